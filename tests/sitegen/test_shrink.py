from sitegen.shrink import shrink

SOURCE = '''"""Goes."""
from __future__ import annotations
from dataclasses import dataclass
from typing import TypeAlias, TypedDict, TypeVar
from math import floor, goes_too
import goes

Goes: TypeAlias = goes.Amount | None
AlsoGoes = TypeVar("AlsoGoes", bound=Goes)

class GoesToo(TypedDict):
    damage: goes_too

@dataclass(frozen=True)
class Hit:
    """Goes."""
    damage: goes.Amount  # goes
    where: goes.Place = "torso"

def nothing(a: goes.Thing) -> goes.Thing:
    """Goes."""

def said(hit: goes.Hit):
    return ("é", f"{floor(hit.damage):+d} to the "
        f"{ {'torso': 'body'}[hit.where] }")
'''


def test_only_what_runs_is_left_and_it_runs_the_same():
    small = shrink(SOURCE)
    assert "goes" not in small.lower()
    module = {}
    exec(small, module)
    assert module["said"](module["Hit"](3)) == ("é", "+3 to the body")
    assert module["Hit"]._fields == ("damage", "where")
    assert module["nothing"](1) is None


def test_a_name_that_is_imported_for_other_modules_stays():
    scope = {}
    exec(shrink("from math import ceil, floor\n__all__ = ['floor']"), scope)
    assert "floor" in scope
    assert "ceil" not in scope
