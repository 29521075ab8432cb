PYTHON ?= python3
BIN = .venv/bin

.PHONY: demo test quick lint accuracy bench

demo: .venv/installed
	$(BIN)/python fixtures/demo.py

test: .venv/installed-test
	$(BIN)/python -m pytest -n auto

quick: .venv/installed-test
	$(BIN)/python -m pytest -n auto -m "not end_to_end and not hypothesis"

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict brasileirao
	$(BIN)/lint-imports --no-cache --no-logo

# Needs a folder of labelled pages: see docs/accuracy.md.
CORPUS ?= ../shared
accuracy: .venv/installed-dev
	$(BIN)/python -m benchmarks.accuracy $(CORPUS)

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks.speed $(CORPUS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: make PYTHON=python3.11 ...")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/installed-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[all,$*]"
	touch $@
