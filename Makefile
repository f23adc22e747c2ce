# Isolated, so that neither PYTHONPATH nor a scratch file here can replace a module.
RUN := .venv/bin/python -I -m

# This installs the packages that a command needs, unless they are there. It uses the first of
# these Pythons that is new enough.
INSTALLER := $(firstword $(wildcard .dojo/install.py tools/dojo/install.py))
PYTHONS := .venv/bin/python python3 python3.14 python3.13 python3.12 python3.11
INSTALL = install() { \
  for python in $(if $(PYTHON),"$$PYTHON",$(PYTHONS)); do \
    "$$python" -I -S -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && \
      exec "$$python" -I $(INSTALLER) "$$@"; \
  done; \
  echo "Install Python 3.11 or newer, or name yours once: make $@ PYTHON=/path/to/python" >&2; \
  exit 1; }; install

# What people type reaches the commands as text: neither make nor the shell expands it.
as_text = $(eval override $(1) := $$(value $(1)))$(eval export $(1))
$(foreach name,HIDDEN GUESS ONLY DRIVER CREW NOTE REDO IN FEATURES PYTHON,$(call as_text,$(name)))

# With these, dojo refuses a mistake such as driver=Ann, or NOTE=two words without quotes.
export TYPED_VARIABLES := $(foreach name,$(.VARIABLES),$(if $(findstring command,$(origin $(name))),$(name)))
export TYPED_GOALS := $(MAKECMDGOALS)
export READ_MAKEFILES = $(MAKEFILE_LIST)

.SILENT:
.NOTPARALLEL:
.PHONY: help check spec test next watch bugs mutate turn team review compare lint format

help: ## List the commands
	$(if $(PYTHON),$(INSTALL) test)
	awk -F ':.*## | \\| ' '/^[a-z]+:.*## / { \
	  printf "  make %-9s%s\n", $$1, $$2; if ($$3) printf "%16s%s\n", "", $$3 }' $(MAKEFILE_LIST)

next: ## Start the next rule, and show its failing example | ONLY=5 chooses a rule from feature file 5
	$(INSTALL) test
	$(RUN) dojo next --only="$$ONLY"

test: ## Run the examples, the tests and the proof, and show the light | It takes ONLY and ARGS, as make spec does
	$(INSTALL) test
	$(RUN) dojo test --only="$$ONLY" $(ARGS)

watch: ## Do as make test does after every save, without coverage
	$(INSTALL) tools watchfiles
	$(RUN) dojo watch --only="$$ONLY" $(ARGS)

spec: ## Run the examples, and show every rule. ARGS="-k x" is for pytest | ONLY=3 runs the feature files that have 3 in their name
	$(INSTALL) test
	$(RUN) dojo spec --only="$$ONLY" $(ARGS)

check: ## Check one guess: HIDDEN=ALTEN GUESS=alert
	$(INSTALL) test
	$(RUN) dojo check -- "$$HIDDEN" "$$GUESS"

turn: ## Commit this turn, and name the next driver | Optional: NOTE="what we did" DRIVER=name CREW=name REDO=yes
	$(INSTALL) test
	$(RUN) dojo turn --driver="$$DRIVER" --crew="$$CREW" --note="$$NOTE" --redo="$$REDO"

bugs: ## See whether the examples and tests catch twelve known bugs
	$(INSTALL) test
	$(RUN) dojo bugs

mutate: ## See whether they notice small changes to the code
	$(INSTALL) tools mutmut
	$(RUN) dojo mutate

format: ## Apply ruff's fixes and its formatting
	$(INSTALL) tools ruff
	$(RUN) ruff check --quiet --fix-only
	$(RUN) ruff format

lint: ## Run ruff and mypy
	$(INSTALL) tools ruff mypy
	$(RUN) ruff check --quiet && $(RUN) ruff format --check --quiet || { echo "make format fixes some of these." >&2; exit 1; }
	$(RUN) mypy

team: ## Print the turns, and write them into docs/team-organization.md
	$(INSTALL) test
	$(RUN) dojo team

review: ## Run every check, and write build/review.html for a reviewer
	$(INSTALL) tools
	$(RUN) dojo review

compare: ## Judge several solutions, and write build/compare.html | It compares the branches, or the solutions in IN=folder
	$(INSTALL) tools jinja2 markdown-it-py pygments
	$(RUN) dojo compare --in="$$IN" --features="$$FEATURES"

# The repository that makes starters has more targets.
-include tools/dojo/workspace.mk
