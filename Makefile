# The commands of the kata. "make help" lists them all.
#
# The included file installs the packages into .venv. It also has the commands for a session,
# such as "make next" and "make turn". DOJO_PLUGIN shows the result as a red or green light.
include tools/dojo/dojo.mk

.PHONY: test spec mutate lint format

test: test-packages ## Run the scenarios and the tests, with coverage | ONLY=3 selects a feature file. ARGS="-k x" is for pytest
	$(VENV_PYTHON) -m pytest --cov $(DOJO_PLUGIN) $(ARGS)

spec: test-packages ## Run the scenarios, and show every rule | It takes ONLY and ARGS too
	$(VENV_PYTHON) -m pytest --examples-only $(DOJO_PLUGIN) $(ARGS)

mutate: mutmut-package ## See whether the tests notice small changes to the code
	$(DOJO) prepare-mutants
	$(MUTMUT) run
	$(DOJO) survivors

lint: lint-packages ## Check the style with ruff, and the types with mypy
	$(VENV_PYTHON) -m ruff check --quiet || $(SUGGEST_MAKE_FORMAT)
	$(VENV_PYTHON) -m ruff format --check --quiet || $(SUGGEST_MAKE_FORMAT)
	$(VENV_PYTHON) -m mypy

format: ruff-package ## Apply ruff's fixes and its formatting
	$(VENV_PYTHON) -m ruff check --quiet --fix-only
	$(VENV_PYTHON) -m ruff format
