# The plumbing of the Makefile, and the commands for a session.

DOJO_FOLDER := $(dir $(lastword $(MAKEFILE_LIST)))

# Isolated, so that PYTHONPATH has no effect.
VENV_PYTHON := .venv/bin/python -I
DOJO := $(VENV_PYTHON) -m dojo
DOJO_PLUGIN = -p dojo.loop.plugin --dojo-only="$$ONLY" $(if $(ARGS),--dojo-args)
MUTMUT := $(DOJO) mutate --mutmut
SUGGEST_MAKE_FORMAT := { echo "make format fixes some of these." >&2; exit 1; }

# What people type reaches the commands as text: neither make nor the shell expands it.
as_text = $(eval override $(1) := $$(value $(1)))$(eval export $(1))
PYTHON_WAS_TYPED := $(if $(findstring command,$(origin PYTHON)),yes)
$(foreach name,HIDDEN GUESS ONLY DRIVER CREW NOTE REDO IN FEATURES PYTHON,$(call as_text,$(name)))

# With these, dojo refuses a mistake such as driver=Ann, or NOTE=two words without quotes.
export TYPED_VARIABLES := $(foreach name,$(.VARIABLES),$(if $(findstring command,$(origin $(name))),$(name)))
export TYPED_GOALS := $(MAKECMDGOALS)
export READ_MAKEFILES = $(MAKEFILE_LIST)

# Without ARGS, the light depends only on the files.
ifeq ($(ARGS),)
unexport $(filter PYTEST_% COV_% COVERAGE_%,$(.VARIABLES))
endif

# This installs the packages that a command needs, unless they are there.
INSTALL := PYTHON_WAS_TYPED=$(PYTHON_WAS_TYPED) sh $(DOJO_FOLDER)install.sh

.DEFAULT_GOAL := help
.SILENT:
.NOTPARALLEL:
.PHONY: help next watch check turn bugs team review compare
.PHONY: test-packages mutmut-package lint-packages ruff-package

test-packages:
	$(INSTALL) test

mutmut-package:
	$(INSTALL) tools mutmut

lint-packages:
	$(INSTALL) tools ruff mypy

ruff-package:
	$(INSTALL) tools ruff

bugs: test-packages ## See whether the examples and tests catch twelve known bugs
	$(DOJO) bugs

check: test-packages ## Check one guess: HIDDEN=ALTEN GUESS=alert
	$(DOJO) check -- "$$HIDDEN" "$$GUESS"

watch: ## Do as make test does, after every save
	$(INSTALL) tools watchfiles
	$(DOJO) watch --only="$$ONLY" $(ARGS)

help: ## List the commands
	$(if $(PYTHON_WAS_TYPED),$(INSTALL) test)
	awk -F ':.*## | \\| ' '/^##@ / { printf "%s%s\n", gap, substr($$0, 5); gap = "\n" } \
	  /^[a-z]+:.*## / { printf "  make %-9s%s\n", $$1, $$2; if ($$3) printf "%16s%s\n", "", $$3 }' \
	  $(MAKEFILE_LIST)

##@ A team's session

next: test-packages ## Start the next rule, and show its failing example | ONLY=5 chooses a rule from feature file 5
	$(DOJO) next --only="$$ONLY"

turn: test-packages ## Commit this turn, and name the next driver | Optional: NOTE="what we did" DRIVER=name CREW=name REDO=yes
	$(DOJO) turn --driver="$$DRIVER" --crew="$$CREW" --note="$$NOTE" --redo="$$REDO"

team: test-packages ## Print the turns, and write them into docs/team-organization.md
	$(DOJO) team

review: ## Run every check, and write build/review.html for a reviewer
	$(INSTALL) tools
	$(DOJO) review

compare: ## Judge several solutions, and write build/compare.html | It compares the branches, or the solutions in IN=folder
	$(INSTALL) tools jinja2 markdown-it-py pygments
	$(DOJO) compare --in="$$IN" --features="$$FEATURES"

# The repository that makes starters has more commands.
-include $(DOJO_FOLDER)maintainers.mk
