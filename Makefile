# Each target installs what it needs into $(VENV) and node_modules.
PYTHON ?= python3
PORT ?= 8000
# Not ?=, as some shells and conda export a HOST of their own.
HOST = 127.0.0.1
# What `make bench` compares with.
RELEASED = cf51006
VENV = .venv
BIN = $(VENV)/bin
PYTEST = RULESPY_SITE=site RULESPY_PYODIDE_SITE=site-pyodide $(BIN)/pytest -q
IN_PARALLEL = -n auto --maxprocesses 4 --dist loadgroup
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve site site-pyodide dist test test-slow test-pyodide screenshots bench engines browser lint format lock clean
.NOTPARALLEL:

serve: site
	$(BIN)/python -m launcher serve --site site --host $(HOST) --port $(PORT)

site: $(VENV)/site.installed node_modules/.site.installed
	RULESPY_RUNTIME=micropython $(BIN)/mkdocs build --strict

site-pyodide: $(VENV)/site.installed $(VENV)/pyodide.installed node_modules/.all.installed
	RULESPY_RUNTIME=pyodide $(BIN)/mkdocs build --strict --site-dir site-pyodide

dist: $(VENV)/dist.installed
	$(BIN)/python -m build

test: lint site browser
	$(PYTEST) $(IN_PARALLEL) -m "not slow"

test-slow: site site-pyodide browser
	$(PYTEST) $(IN_PARALLEL) -m slow

test-pyodide: site-pyodide site browser
	$(PYTEST) tests/browser/test_pyodide.py

screenshots: site browser
	$(BIN)/python -m tools.screenshots

# ROWS="warm tap" measures only those rows.
bench: site site-pyodide build/$(RELEASED) browser
	$(BIN)/python -m benchmarks --released build/$(RELEASED) $(ROWS)

# The baseline: the last release, built by its own Makefile. Biome would refuse a second biome.json.
build/$(RELEASED):
	@git cat-file -e $(RELEASED) || { echo "The baseline needs the history: run git fetch --unshallow." >&2; exit 1; }
	folder=$$(mktemp -d) && trap 'rm -rf "$$folder"' EXIT && git archive $(RELEASED) | tar -x -C "$$folder" && \
	  $(MAKE) -C "$$folder" site site-pyodide VENV=.venv && rm -r "$$folder/.venv" "$$folder/biome.json" && mkdir -p build && mv "$$folder" $@

engines: site
	$(BIN)/python -m tools.engines

browser: $(VENV)/test.installed
	$(BIN)/python -m tools.browser

lint: $(VENV)/test.installed node_modules/.all.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	node_modules/.bin/biome check --error-on-warnings
	mkdir -p build && $(BIN)/python -m tools.protocol > build/protocol.d.ts
	node_modules/.bin/tsc
	node_modules/.bin/tsc --project tsconfig.worker.json

format: $(VENV)/test.installed node_modules/.all.installed
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	node_modules/.bin/biome check --write

# uv's output, unlike uv.lock, names no package index.
lock: $(BIN)/pip
	$(BIN)/pip install --quiet uv
	for set in site test dist pyodide; do \
	  $(BIN)/uv pip compile --quiet --universal --generate-hashes --no-header --python-version 3.11 \
	    requirements/$$set.in -o requirements/$$set.txt || exit; \
	done

clean:
	rm -rf .venv .venv-* node_modules site site-pyodide build dist

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Needs Python 3.11 or newer: set PYTHON=...")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/%.installed: requirements/%.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --require-hashes -r $<
	touch $@

NEED_NPM = @command -v npm >/dev/null || { echo "Building needs Node.js 20 or newer, with npm." >&2; exit 1; }

# Without Pyodide and the tools that only checks use.
node_modules/.site.installed: package.json package-lock.json
	$(NEED_NPM)
	npm ci --omit=dev
	touch $@

node_modules/.all.installed: package.json package-lock.json
	$(NEED_NPM)
	npm ci --include=dev
	touch $@ node_modules/.site.installed
