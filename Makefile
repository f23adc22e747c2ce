PYTHON ?= python3
# Isolated, so that neither PYTHONPATH nor a scratch file here can stand in for a module.
RUN := .venv/bin/python -I -m
TEST := .venv/test.installed
TOOLS := .venv/tools.installed

# What people type reaches the commands as text: neither make nor the shell expands it.
TYPED := HIDDEN GUESS ONLY DRIVER IN FEATURES DIR TEAM
$(foreach name,$(TYPED),$(eval override $(name) := $$(value $(name)))$(eval export $(name)))

.SILENT:
.PHONY: help check spec test watch bugs mutate turn team review compare lint format

help: ## List the targets
	awk -F ':.*## ' '/^[a-z]+:.*## / { printf "  make %-8s %s\n", $$1, $$2 }' Makefile

check: $(TEST) ## Check one guess: HIDDEN=ALTEN GUESS=alert
	$(RUN) dojo check -- "$$HIDDEN" "$$GUESS"

spec: $(TEST) ## Run the features; ONLY=3 or ONLY=case runs one, and ARGS="-k word" goes to pytest
	$(RUN) dojo spec --only="$$ONLY" $(ARGS)

test: $(TEST) ## Run the features, the proof and the other tests, with coverage
	$(RUN) dojo test --only="$$ONLY" $(ARGS)

watch: $(TOOLS) ## Run the features on every save
	$(RUN) dojo watch --only="$$ONLY" $(ARGS)

bugs: $(TEST) ## Try twelve known wrong scorers against the features
	$(RUN) dojo bugs

mutate: $(TOOLS) ## Try mutmut's small changes to the code against the features and unit tests
	$(RUN) dojo mutate

turn: $(TEST) ## Commit this turn and name the next driver; DRIVER=name says who drove
	$(RUN) dojo turn --driver="$$DRIVER"

team: $(TEST) ## Print the team's record, and write it into docs/team-organization.md
	$(RUN) dojo team

review: $(TOOLS) ## Run every check, and write build/review.html for a reviewer
	$(RUN) dojo review

compare: $(TOOLS) ## Judge the branches, or what lies in IN=folder, and write build/compare.html
	$(RUN) dojo compare --in="$$IN" --features="$$FEATURES"

lint: $(TOOLS) ## Run ruff and mypy
	$(RUN) ruff check --quiet && $(RUN) ruff format --check --quiet || { echo "make format mends what ruff can mend itself." >&2; exit 1; }
	$(RUN) mypy

format: $(TOOLS) ## Apply ruff's fixes and its formatting
	$(RUN) ruff check --quiet --fix-only
	$(RUN) ruff format

.venv/%.installed: pyproject.toml constraints.txt .venv/bin/python
	"$(PYTHON)" -I -c 'import tomllib' 2>/dev/null || { echo "Install Python 3.11 or newer, or name yours: make PYTHON=python3.13" >&2; exit 1; }
	"$(PYTHON)" -I src/dojo/install.py $*

# If the Python behind .venv has gone, this makes the install run again.
.venv/bin/python: ;

# Everything below stays out of a team's starter.
PLAYWRIGHT := .venv/browser.installed
.PHONY: kata bench dist selftest ci

kata: $(TEST) ## Create a team's own repository: DIR=path [TEAM=file] [FEATURES=check|brief|all]
	$(RUN) dojo.starter --team="$$TEAM" --features="$$FEATURES" -- "$$DIR"

bench: $(TEST) ## Time the three functions
	$(RUN) dojo.evidence.bench

dist: $(TEST) ## Build the library's wheel and source archive in dist/
	rm -rf dist && mkdir dist
	.venv/bin/python -I -c 'from flit_core.buildapi import *; build_wheel("dist"); build_sdist("dist")'
	ls dist/*

selftest: $(TOOLS) .venv/selftest.installed ## Run the direct tests of dojo, with its branch coverage
	$(RUN) pytest -c tests/dojo/pytest.toml tests/dojo/direct --cov --cov-config=tests/dojo/coverage.ini

ci: lint test bugs mutate selftest $(PLAYWRIGHT) ## Run every gate, and the tests of dojo (they need Chromium)
	$(RUN) pytest -c tests/dojo/pytest.toml tests/dojo --ignore=tests/dojo/direct
