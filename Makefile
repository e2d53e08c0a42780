PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PYTEST := $(BIN)/pytest -q -n auto --dist worksteal

.PHONY: run demo test test-slow lint format catalogue pictures constraints

run: $(VENV)/installed
	@$(BIN)/bisley-bot

demo: $(VENV)/installed-demo
	@$(BIN)/bisley-bot demo

test: $(VENV)/installed-dev
	$(PYTEST) -m "not slow"

test-slow: $(VENV)/installed-dev
	$(PYTEST) -m slow

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: $(VENV)/installed-dev
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

# Lists every sentence that a player can see, and adds the new ones to each language.
catalogue: $(VENV)/installed-dev
	$(BIN)/pybabel -q extract --omit-header --add-comments=Translators: --strip-comment-tags --add-location=file --sort-by-file \
		-o bot/locales/messages.pot bot engine render
	for file in bot/locales/*.po; do \
		$(BIN)/pybabel -q update --ignore-obsolete --ignore-pot-creation-date --no-fuzzy-matching \
			-i bot/locales/messages.pot -o $$file -l $$(basename $$file .po); \
	done

# The screenshots in the README and the docs. Needs Chromium on the PATH.
pictures: $(VENV)/installed-dev
	$(BIN)/python -m docs.make_pictures

# Pins whatever is now installed.
constraints: $(VENV)/installed-dev
	$(BIN)/pip freeze --exclude-editable > constraints.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "bisley-bot needs Python 3.11 or later: try make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install -q -c constraints.txt -e .
	@touch $@

$(VENV)/installed-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install -q -c constraints.txt -e '.[$*]'
	@touch $@ $(VENV)/installed
