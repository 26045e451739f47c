PYTHON ?= python3
BIN := .venv/bin
COMPILED := $(shell find core service -name '*.pyx' -o -name '*.pxd')
PURE_MODE := $(addprefix core/hanakado/,_state.py _rules/contract.py _rules/storage.py)
BUILT_FROM := pyproject.toml setup.py clients/python/VERSION $(COMPILED) $(PURE_MODE)
STUBBED = $(subst /,.,$(shell cd core && find . -name '*.pyi' | sed 's:^\./::; s:\.pyi$$::'))
INSTALL := $(BIN)/python -W 'ignore:Editable installation' -m pip install --quiet --editable
FUZZ_SECONDS ?= 600
# The benchmarks compare the search with that of this git revision, which is release 2.0.
BASELINE ?= 8d596f3
BASELINE_PYTHON ?= build/baseline-$(BASELINE)/bin/python
QUICK := not (network or toolchains or browsers or slow)
IN_PARALLEL := --numprocesses auto --maxprocesses 8 --dist worksteal

.PHONY: help run test lint facts openapi clean fuzz fuzz-build fuzz-nekonoko fuzz-detective
.PHONY: test-slow test-platforms test-installs test-clients test-browsers test-image test-schemathesis
.PHONY: bench bench-guesses bench-limits bench-overload bench-strength bench-workers

help:
	@sed -n 's/^\([a-z-]*\):.*## /\1:/p' Makefile | awk -F: '{ printf "%-18s %s\n", $$1, $$2 }'

run: .venv/has-core  ## Set everything up and serve
	$(BIN)/hanakado serve

test: .venv/has-test  ## Set everything up and run the tests
	$(BIN)/pytest $(IN_PARALLEL) -m '$(QUICK) and not timed'
	$(BIN)/pytest -m '$(QUICK) and timed'

lint: .venv/has-dev  ## ruff, cython-lint, mypy, stubtest and hadolint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	PATH="$(BIN):$$PATH" cython-lint $(COMPILED)
	$(BIN)/mypy
	$(BIN)/stubtest --mypy-config-file pyproject.toml --ignore-missing-stub \
	    --allowlist tests/stubtest.txt $(STUBBED)
	$(BIN)/hadolint Dockerfile

test-slow: .venv/has-dev  ## Games in Chromium, a short Schemathesis run, and training a bot
	$(BIN)/pytest $(IN_PARALLEL) -m 'slow and not timed'
	$(BIN)/pytest -m 'slow and timed'

test-platforms: .venv/has-test  ## The core with clang on Python 3.14, and on arm64 (micromamba, qemu)
	rm -rf build/platform
	micromamba create --yes --quiet --prefix "$(CURDIR)/build/platform/python" \
	    --channel conda-forge python=3.14 pip
	mkdir -p build/platform/source
	git ls-files -z | xargs -0 cp --parents --target-directory build/platform/source
	CC=clang LDSHARED='clang -shared' build/platform/python/bin/pip install --quiet \
	    'build/platform/source[numpy]' Cython setuptools pytest pytest-xdist requests
	build/platform/python/bin/pytest $(IN_PARALLEL) tests/core
	tests/arm64/check.sh

test-installs: .venv/has-dev  ## Install from an sdist and from git, and with the oldest libraries
	$(BIN)/pytest -m network

test-clients: .venv/has-dev  ## Lint the spec, and play with clients generated from it (Node, Go, Java)
	$(BIN)/pytest -m toolchains

test-browsers: .venv/has-dev  ## The playground in depth (Chromium, Firefox, WebKit, nginx, npm)
	$(BIN)/pytest -m browsers

test-image:  ## Build the container image and serve from it (root, buildah, debootstrap)
	deploy/check-image.sh

test-schemathesis: .venv/has-test  ## A long Schemathesis run
	$(BIN)/pytest tests/service/test_openapi.py -m slow --thorough -rP

fuzz: fuzz-nekonoko fuzz-detective  ## Fuzz each game under ASan and UBSan (clang)

fuzz-build: .venv/has-fuzz
	HANAKADO_CHECKED_BUILD=1 CC=clang LDSHARED='clang -shared' \
	    $(BIN)/python setup.py --quiet build --build-lib build/fuzz --build-temp build/fuzz-objects

fuzz-nekonoko fuzz-detective: fuzz-%: fuzz-build
	mkdir -p build/corpus-$*
	runtime=$$($(BIN)/python -c 'import atheris; print(atheris.path())')/asan_with_fuzzer.so; \
	LD_PRELOAD=$$runtime ASAN_OPTIONS=detect_leaks=0:malloc_context_size=2 \
	    PYTHONMALLOC=malloc PYTHONPATH=build/fuzz:. \
	    $(BIN)/python tests/fuzz/fuzz.py $* build/corpus-$* -artifact_prefix=build/ \
	    -max_total_time=$(FUZZ_SECONDS) -max_len=200 -len_control=0 -detect_leaks=0 -timeout=20

bench: .venv/has-bench $(BASELINE_PYTHON)  ## Speed of the core and the service, as ratios (wrk)
	$(BIN)/python -m benchmarks.core
	$(BIN)/python -m benchmarks.search $(BASELINE_PYTHON)
	$(BIN)/python -m benchmarks.vector
	$(BIN)/python -m benchmarks.expand
	$(BIN)/python -m benchmarks.service

bench-limits: .venv/has-bench  ## Time and memory of the worst requests, and memory over time
	$(BIN)/python -m benchmarks.limits

bench-overload: .venv/has-bench  ## One worker under a crowd
	$(BIN)/python -m benchmarks.overload

bench-strength: .venv/has-bench .venv/has-ppo $(BASELINE_PYTHON)  ## The search, levels, reviews, the arena and PPO
	$(BIN)/python -m benchmarks.truth $(BASELINE_PYTHON)
	$(BIN)/python -m benchmarks.strength $(BASELINE_PYTHON)
	$(BIN)/python -m benchmarks.levels
	$(BIN)/python -m benchmarks.detective_levels
	$(BIN)/python -m benchmarks.margins
	$(BIN)/python -m benchmarks.arena
	$(BIN)/python -m benchmarks.luck
	$(BIN)/python -m benchmarks.ppo

bench-guesses: .venv/has-bench  ## How often a guessed rule changes the winner, and slips are noticed
	$(BIN)/python -m benchmarks.guesses

bench-workers: .venv/has-bench  ## gunicorn's worker classes and parsers (wrk)
	$(BIN)/python -m benchmarks.workers

facts:  ## Write each game's _facts.pxd again from its _facts.py
	$(PYTHON) tools/write_facts.py

openapi: .venv/has-core  ## Write openapi.yaml and the Python client's types.py again
	$(BIN)/python -m hanakado_service._http.openapi > .venv/openapi.yaml
	mv .venv/openapi.yaml openapi.yaml
	$(BIN)/python tools/write_client_types.py

clean:  ## Remove everything that was built or installed
	rm -rf .venv build dist
	find core service -name '*.so' -delete

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Set PYTHON to 3.11 or later")'
	$(PYTHON) -m venv .venv

build/baseline-%/bin/python:
	$(PYTHON) -m venv build/baseline-$*
	$@ -m pip install --quiet 'git+file://$(CURDIR)@$*' || { rm -r build/baseline-$*; false; }

.venv/has-core: $(BUILT_FROM) | $(BIN)/python
	@echo 'Installing and compiling, which takes a minute or two.'
	$(INSTALL) .
	touch $@

.venv/has-%: $(BUILT_FROM) | $(BIN)/python
	$(INSTALL) '.[$*]'
	touch .venv/has-core $@ $(if $(filter dev,$*),.venv/has-test)
