PYTHON ?= python3
BIN := .venv/bin
COMPILED := $(shell find core -name '*.pyx' -o -name '*.pxd')

.PHONY: run test lint openapi clean

run: .venv/has-core  ## Set everything up and serve
	$(BIN)/hanakado serve

test: .venv/has-test  ## Set everything up and run the tests
	$(BIN)/pytest

lint: .venv/has-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/cython-lint $(COMPILED)
	$(BIN)/mypy

openapi: .venv/has-core  ## Write openapi.yaml anew from the schemas
	$(BIN)/python -m hanakado_service._openapi > openapi.yaml

clean:
	rm -rf .venv build dist
	find core -name '*.so' -delete

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit("Hanakado needs Python 3.11 or later: set PYTHON" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/has-core: pyproject.toml setup.py $(COMPILED) | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/has-test .venv/has-dev: .venv/has-%: pyproject.toml setup.py $(COMPILED) | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	touch .venv/has-core .venv/has-test $@
