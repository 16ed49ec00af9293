# Needs only Python 3.11 to 3.13 and make. Everything is installed into $(VENV).
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo test install install-dev wheel

demo: install
	$(BIN)/subjsense tag corpus_examples/*.txt

test: install-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest

install: $(VENV)/.installed

install-dev: $(VENV)/.installed-dev

wheel: install-dev
	rm -rf dist
	$(BIN)/python -m build

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: setup.cfg pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --editable . py-rattler
	$(BIN)/python scripts/install_pipelines.py en_core_web_sm
	touch $@

# Without --no-deps, spacy-wordnet would hold NLTK at 3.5: see setup.cfg.
$(VENV)/.installed-dev: $(VENV)/.installed
	$(BIN)/pip install --editable ".[dev]"
	$(BIN)/pip install --no-deps spacy-wordnet
	$(BIN)/python scripts/install_pipelines.py en_core_web_md zh_core_web_sm
	touch $@
