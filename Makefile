PYTHON ?= python3
RUN := .venv/bin/python -m
TEST := .venv/test.installed
TOOLS := .venv/tools.installed

# What people type reaches the commands as text: neither make nor the shell expands it.
$(foreach name,HIDDEN GUESS DRIVER DIR TEAM FEATURES,$(eval override export $(name) := $$(value $(name))))
# Cached bytecode can miss a second edit within one second.
export PYTHONDONTWRITEBYTECODE := 1

.SILENT:
.PHONY: help check spec test watch bugs mutate turn team review lint

help: ## List the targets
	awk -F ':.*## ' '/^[a-z]+:.*## / { printf "  make %-7s %s\n", $$1, $$2 }' Makefile

check: $(TEST) ## Check one guess: HIDDEN=ALTEN GUESS=alert
	$(RUN) dojo check -- "$$HIDDEN" "$$GUESS"

spec: $(TEST) ## Run the features; ARGS="-k word -x" goes to pytest
	$(RUN) dojo spec $(ARGS)

test: $(TEST) ## Run the features, then the proof and the other tests, with coverage
	$(RUN) dojo test $(ARGS)

watch: $(TOOLS) ## Run the features on every save
	$(RUN) dojo watch $(ARGS)

bugs: $(TEST) ## Try twelve known wrong scorers against the features
	$(RUN) dojo bugs

mutate: $(TOOLS) ## Try mutmut's small changes to the code against the features
	$(RUN) dojo mutate

turn: $(TEST) ## Commit this turn and name the next driver; DRIVER=name says who drove
	$(RUN) dojo turn --driver "$$DRIVER"

team: $(TEST) ## Print the team's record, and write it into docs/team-organization.md
	$(RUN) dojo team

review: $(TOOLS) ## Run every check, and write build/review.html for a reviewer
	$(RUN) dojo review

lint: $(TOOLS) ## Run ruff and mypy
	$(RUN) ruff check --quiet
	$(RUN) ruff format --check --quiet
	$(RUN) mypy

.venv/%.installed: pyproject.toml constraints.txt .venv/bin/python
	"$(PYTHON)" -c 'import tomllib' 2>/dev/null || { echo "Install Python 3.11 or newer, or name yours: make PYTHON=python3.13" >&2; exit 1; }
	"$(PYTHON)" -I src/dojo/install.py $*

# If the Python behind .venv has gone, this makes the install run again.
.venv/bin/python: ;

# Everything below stays out of a team's starter.
PLAYWRIGHT := .venv/browser.installed
.PHONY: kata bench ci

kata: $(TEST) ## Create a team's own repository: DIR=path [TEAM=file] [FEATURES=all]
	$(RUN) dojo.starter --team "$$TEAM" --features "$$FEATURES" -- "$$DIR"

bench: $(TEST) ## Time the three functions
	$(RUN) dojo.evidence.bench

ci: lint test bugs mutate $(PLAYWRIGHT) ## Run every gate, and the tests of dojo (they need Chromium)
	$(RUN) pytest tests/dojo
