from wordle_kata.cli import main

raise SystemExit(main())
