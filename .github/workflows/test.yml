name: Test

# On a push, pages.yml calls this before it publishes.
on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: make test
      - run: make test-slow

  precompiled-pyodide:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          # Pyodide's own version, so that the build precompiles.
          python-version: "3.14"
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: make test-pyodide
      - name: Check that precompiling was not left out
        run: unzip -l site-pyodide/assets/rulespy/runtime.*/python_stdlib.zip dataclasses.pyc

  package:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: make dist
      - name: Install it each way, in an empty environment
        run: |
          for source in "$PWD"/dist/*.whl "$PWD"/dist/*.tar.gz "git+file://$PWD@$(git rev-parse HEAD)"; do
            cd "$(mktemp -d)"
            python -m venv env
            env/bin/pip install --quiet "$source"
            env/bin/rulespy export site
            test -s site/index.html
          done
