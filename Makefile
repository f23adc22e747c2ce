PYTHON ?= python3
RUN := .venv/bin/python -m
TEST := .venv/test.installed
TOOLS := .venv/tools.installed

.SILENT:
.PHONY: help test lint

help: ## List the targets
	awk -F ':.*## ' '/^[a-z]+:.*## / { printf "  make %-7s %s\n", $$1, $$2 }' Makefile

test: $(TEST) ## Run the features
	$(RUN) pytest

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
.PHONY: bench

bench: $(TEST) ## Time the three functions
	$(RUN) dojo.bench
