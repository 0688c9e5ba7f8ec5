"""The interpreter as the site ships it."""

from dataclasses import replace

import pytest

from sitegen import BuildError
from sitegen.precompile import for_micropython
from sitegen.runtime import MICROPYTHON
from tests.support.micropython import evaluate_on_micropython


def test_the_shipped_interpreter_loads_our_bytecode_and_its_json_keeps_any_shape():
    value = {"rows": [{"name": 'Zoë "Z"', "tags": [], "deep": {"er": [{"still": None}]}}], "none": {}}
    source = "import json\ndef echo(value): return json.loads(json.dumps(value))"
    assert evaluate_on_micropython(source, "echo", [[value]], ["core"]) == [value]


def test_what_micropython_cannot_compile_fails_the_build():
    with pytest.raises(BuildError, match=r"cannot compile new\.py"):
        for_micropython({"new.py": b"match 1:\n    case 1: pass"})


def test_a_cut_that_no_longer_applies_fails_the_build():
    with pytest.raises(BuildError, match=r"micropython\.mjs has changed"):
        replace(MICROPYTHON, cuts=(("micropython.mjs", b"no such passage"),)).contents()
