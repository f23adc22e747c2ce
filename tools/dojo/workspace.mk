# The targets that a team's starter does not have. The Makefile includes this file.
$(foreach name,DIR TEAM,$(call as_text,$(name)))
DOJO_TESTS := $(RUN) pytest -c tools/dojo/pyproject.toml
.PHONY: kata bench dist selftest ci typing

kata: ## Create a team's own repository: DIR=path | Optional: TEAM=file FEATURES=none, check, brief or all
	$(INSTALL) build
	$(RUN) dojo.starter --team="$$TEAM" --features="$$FEATURES" -- "$$DIR"

bench: ## Time the three functions, and make test in a starter
	$(INSTALL) build
	$(INSTALL) test
	.venv/bin/python -I tools/dojo/benchmarks/functions.py
	.venv/bin/python -I tools/dojo/benchmarks/loop.py

dist: ## Build the library's wheel and source archive in dist/
	$(INSTALL) build
	rm -rf dist && mkdir dist
	.venv/bin/python -I -c 'from flit_core.buildapi import *; build_wheel("dist"); build_sdist("dist")'
	ls dist/*

# Here, mypy also checks dojo, so it needs the packages that dojo imports.
lint: typing
typing:
	$(INSTALL) tools
	$(INSTALL) typing
	$(RUN) mypy --config-file=tools/dojo/pyproject.toml

selftest: ## Run the direct tests of dojo, with its branch coverage
	$(INSTALL) build
	$(INSTALL) tools
	$(INSTALL) selftest
	$(DOJO_TESTS) tools/dojo/tests/direct --cov --cov-config=tools/dojo/pyproject.toml

ci: lint test bugs mutate selftest ## Run every gate, and all tests of dojo. They need Chromium
	$(INSTALL) browser
	$(DOJO_TESTS) tools/dojo/tests/journeys
