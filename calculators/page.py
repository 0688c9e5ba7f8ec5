"""The one door between JavaScript and Python: a request in, a reply out, both JSON."""

from __future__ import annotations

import json
import sys
from typing import TYPE_CHECKING

from calculators.engine.requests import calculate

if TYPE_CHECKING:
    from typing import Any


def handle(request: str) -> str:
    """Answer one request from a widget."""
    asked = json.loads(request)
    if "rules" not in asked["place"]:
        # The build writes this module into the game's pack.
        asked["place"]["rules"] = module(asked["name"].split("/")[0] + "/addresses").RULES
    if "tracker" in asked:
        screen = module(asked["name"] + "/fight/screen").SCREEN
        return json.dumps(module("fight/requests").answer(screen, asked))
    return json.dumps(calculate(module(asked["name"]).CALCULATOR, asked))


def module(name: str) -> Any:
    """The module behind `game/name`. Only what a page uses is ever imported."""
    path = "calculators." + name.replace("-", "_").replace("/", ".")
    __import__(path)
    return sys.modules[path]
