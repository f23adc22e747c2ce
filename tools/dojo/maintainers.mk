# The commands that a team's starter does not have. dojo.mk includes this file.

$(foreach name,DIR TEAM,$(call as_text,$(name)))
DOJO_SETTINGS := tools/dojo/pyproject.toml
DOJO_TESTS := $(VENV_PYTHON) -m pytest -c $(DOJO_SETTINGS)
.PHONY: kata bench dist selftest ci lint-dojo

kata: ## Create a starter, in which a team runs next, turn and team | DIR=path. Optional: TEAM=file FEATURES=none, check, brief, all
	$(INSTALL) build
	$(VENV_PYTHON) -m dojo.starter --team="$$TEAM" --features="$$FEATURES" -- "$$DIR"

##@ Changing this project

bench: test-packages ## Time the three functions, and make test in a starter
	$(INSTALL) build
	$(VENV_PYTHON) tools/dojo/benchmarks/functions.py
	$(VENV_PYTHON) tools/dojo/benchmarks/loop.py

dist: ## Build the library's wheel and source archive in dist/
	$(INSTALL) build
	rm -rf dist && mkdir dist
	$(VENV_PYTHON) -c 'from flit_core.buildapi import *; build_wheel("dist"); build_sdist("dist")'
	ls dist/*

# ruff finds the settings of dojo by itself, and mypy does not.
lint: lint-dojo
lint-dojo:
	$(INSTALL) tools
	$(INSTALL) typing
	$(VENV_PYTHON) -m mypy --config-file=$(DOJO_SETTINGS)

selftest: ## Run the direct tests of dojo, with its branch coverage
	$(INSTALL) build
	$(INSTALL) tools
	$(INSTALL) selftest
	$(DOJO_TESTS) tools/dojo/tests/direct --cov --cov-config=$(DOJO_SETTINGS)

ci: lint test bugs mutate selftest ## Run every gate, and all tests of dojo. They need Chromium
	$(INSTALL) browser
	$(DOJO_TESTS) tools/dojo/tests/journeys
