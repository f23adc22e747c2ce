# The commands of the kata. "make help" lists them all.
#
# The included file defines the variables below, and the targets that install packages into .venv.
# It also has the commands for a team, such as "make next" and "make turn".
# DOJO_PLUGIN is a pytest plugin that shows one failure at a time.
# MUTMUT starts mutmut with the tests that pass, and then lists the changes that they did not notice.
include tools/dojo/dojo.mk

.PHONY: test spec mutate lint format

##@ The kata

test: test-packages ## Run the scenarios and the tests. Optional: ONLY=3 ARGS="-k x"
	$(VENV_PYTHON) -m pytest --cov $(DOJO_PLUGIN) $(ARGS)

spec: test-packages ## Run the scenarios, and show every rule
	$(VENV_PYTHON) -m pytest --examples-only $(DOJO_PLUGIN) $(ARGS)

mutate: mutmut-package ## See whether the tests notice small changes to the code
	$(MUTMUT) run

lint: lint-packages ## Check the style with ruff, and the types with mypy
	$(VENV_PYTHON) -m ruff check --quiet || $(SUGGEST_MAKE_FORMAT)
	$(VENV_PYTHON) -m ruff format --check --quiet || $(SUGGEST_MAKE_FORMAT)
	$(VENV_PYTHON) -m mypy

format: ruff-package ## Apply ruff's fixes and its formatting
	$(VENV_PYTHON) -m ruff check --quiet --fix-only
	$(VENV_PYTHON) -m ruff format
