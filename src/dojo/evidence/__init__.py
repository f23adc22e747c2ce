"""Why an answer can be trusted: the proof, tests, coverage, known bugs, mutants and timing."""
