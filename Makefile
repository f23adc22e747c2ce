# Isolated, so that neither PYTHONPATH nor a scratch file here can replace a module.
RUN := .venv/bin/python -I -m
TEST := .venv/test.installed
TOOLS := .venv/tools.installed

# What people type reaches the commands as text: neither make nor the shell expands it.
as_text = $(eval override $(1) := $$(value $(1)))$(eval export $(1))
$(foreach name,HIDDEN GUESS ONLY DRIVER CREW NOTE REDO IN FEATURES PYTHON,$(call as_text,$(name)))

.SILENT:
.PHONY: help check spec test next watch bugs mutate turn team review compare lint format

help: $(if $(PYTHON),$(TEST)) ## List the targets
	awk -F ':.*## ' '/^[a-z]+:.*## / { printf "  make %-8s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

check: $(TEST) ## Check one guess: HIDDEN=ALTEN GUESS=alert
	$(RUN) dojo check -- "$$HIDDEN" "$$GUESS"

spec: $(TEST) ## Show every rule. ONLY=3 runs the feature files with 3 in their name; ARGS="-k word" goes to pytest
	$(RUN) dojo spec --only="$$ONLY" $(ARGS)

test: $(TEST) ## Run the features, the proof and the other tests, with coverage
	$(RUN) dojo test --only="$$ONLY" $(ARGS)

next: $(TEST) ## Start the next rule, and show its failing example. ONLY=5 chooses the feature
	$(RUN) dojo next --only="$$ONLY"

watch: $(TOOLS) ## Do as make test does on every save, without coverage
	$(RUN) dojo watch --only="$$ONLY" $(ARGS)

bugs: $(TEST) ## See whether the examples and tests catch twelve known bugs
	$(RUN) dojo bugs

mutate: $(TOOLS) ## See whether they notice small changes that mutmut makes to the code
	$(RUN) dojo mutate

turn: $(TEST) ## Commit this turn and name the next driver: [NOTE="what we did"] [DRIVER=name] [CREW=name] [REDO=yes]
	$(RUN) dojo turn --driver="$$DRIVER" --crew="$$CREW" --note="$$NOTE" --redo="$$REDO"

team: $(TEST) ## Print the team's record, and write it into docs/team-organization.md
	$(RUN) dojo team

review: $(TOOLS) ## Run every check, and write build/review.html for a reviewer
	$(RUN) dojo review

compare: $(TOOLS) ## Judge the branches, or the solutions in IN=folder, and write build/compare.html
	$(RUN) dojo compare --in="$$IN" --features="$$FEATURES"

lint: $(TOOLS) ## Run ruff and mypy
	$(RUN) ruff check --quiet && $(RUN) ruff format --check --quiet || { echo "make format fixes what ruff can fix itself." >&2; exit 1; }
	$(RUN) mypy

format: $(TOOLS) ## Apply ruff's fixes and its formatting
	$(RUN) ruff check --quiet --fix-only
	$(RUN) ruff format

INSTALLER := $(firstword $(wildcard .dojo/install.py src/dojo/install.py))
PYTHONS := .venv/bin/python python3 python3.14 python3.13 python3.12 python3.11
# If one of these is missing, the install runs again. A copied judge may have an old date, so a
# file in .venv has the name of the one that is installed.
IN_PLACE := .venv/bin/python $(patsubst .dojo/%,.venv/%.judge,$(wildcard .dojo/*.whl))
$(IN_PLACE): ;

.venv/%.installed: pyproject.toml $(wildcard constraints.txt) $(IN_PLACE)
	for python in $(if $(PYTHON),"$$PYTHON",$(PYTHONS)); do \
	  "$$python" -I -c 'import tomllib' 2>/dev/null && exec "$$python" -I $(INSTALLER) $*; \
	done; \
	echo "Install Python 3.11 or newer, or name yours once: make $(MAKECMDGOALS) PYTHON=/path/to/python" >&2; exit 1

# More targets, in the repository that makes starters.
-include workspace.mk
