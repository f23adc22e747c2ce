# The targets that a team's starter does not have. The Makefile includes this file.
$(foreach name,DIR TEAM,$(call as_text,$(name)))
DOJO_TESTS := $(RUN) pytest -c tests/dojo/pytest.toml
.PHONY: kata bench dist selftest ci

kata: $(TEST) ## Create a team's own repository: DIR=path [TEAM=file] [FEATURES=none|check|brief|all]
	$(RUN) dojo.starter --team="$$TEAM" --features="$$FEATURES" -- "$$DIR"

bench: $(TEST) ## Time the three functions, and make test in a starter
	$(RUN) dojo.bench
	$(RUN) dojo.bench_loop

dist: $(TEST) ## Build the library's wheel and source archive in dist/
	rm -rf dist && mkdir dist
	.venv/bin/python -I -c 'from flit_core.buildapi import *; build_wheel("dist"); build_sdist("dist")'
	ls dist/*

selftest: $(TOOLS) .venv/selftest.installed ## Run the direct tests of dojo, with its branch coverage
	$(DOJO_TESTS) tests/dojo/direct --cov --cov-config=tests/dojo/coverage.ini

ci: lint test bugs mutate selftest .venv/browser.installed ## Run every gate, and all tests of dojo (they need Chromium)
	$(DOJO_TESTS) tests/dojo/journeys
