# Each target installs what it needs into .venv and node_modules.
PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve site test lint format lock clean

serve: site
	$(BIN)/python -m http.server --bind 127.0.0.1 --directory site $(PORT)

site: .venv/site.installed node_modules/.installed
	$(BIN)/mkdocs build --strict

test: lint site
	$(BIN)/python -m tools.browser
	RULESPY_SITE=site $(BIN)/pytest -q -n auto --maxprocesses 4

lint: .venv/test.installed node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	node_modules/.bin/biome check --error-on-warnings

format: .venv/test.installed node_modules/.installed
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	node_modules/.bin/biome check --write

# uv's output, unlike uv.lock, names no package index.
lock: $(BIN)/pip
	$(BIN)/pip install --quiet uv
	for set in site test; do \
	  $(BIN)/uv pip compile --quiet --universal --generate-hashes --no-header --python-version 3.11 \
	    requirements/$$set.in -o requirements/$$set.txt || exit; \
	done

clean:
	rm -rf .venv node_modules site site-pyodide build dist

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Needs Python 3.11 or newer: set PYTHON=...")'
	$(PYTHON) -m venv .venv

.venv/%.installed: requirements/%.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --require-hashes -r $<
	touch $@

node_modules/.installed: package.json package-lock.json
	npm ci
	touch $@
