"""The one door between JavaScript and Python: a request in, a reply out, both JSON."""

from __future__ import annotations

import json
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any


def handle(request: str) -> str:
    """Answer one request from a widget."""
    return json.dumps(_answer(json.loads(request)))


def exchange(request: str) -> str:
    """As `handle`, but the reply's `html` follows on the next line, as MicroPython is slow to escape it."""
    reply = _answer(json.loads(request))
    # MicroPython hands JavaScript a string only up to its first NUL, which pasted text can hold.
    markup = reply.pop("html", "").replace("\0", "\ufffd")
    return "\n".join([json.dumps(reply), markup])


def _answer(asked: dict[str, Any]) -> Any:
    if "batch" in asked:
        return module("match/batches").play_batch(
            asked["name"], asked["batch"], asked["first"], asked["count"]
        )
    if "rules" not in asked["place"]:
        # The build writes this module into the game's pack.
        asked["place"]["rules"] = module(asked["name"].split("/")[0] + "/addresses").RULES
    if "match" in asked:
        return module("match/requests").answer(module(asked["name"] + "/fight/screen").SCREEN, asked)
    if "tracker" in asked or "library" in asked:
        screen = module(asked["name"] + "/fight/screen").SCREEN
        return module("fight/requests" if "tracker" in asked else "library/requests").answer(screen, asked)
    if "pick" in asked:
        roles = module(asked["name"].split("/")[0] + "/characters/roles").ROLES
        return module("characters/picking").answer(module(asked["name"]).CALCULATOR, roles, asked)
    return module("engine/requests").calculate(module(asked["name"]).CALCULATOR, asked)


def module(name: str) -> Any:
    """The module behind `game/name`. Only what a page uses is ever imported."""
    path = "calculators." + name.replace("-", "_").replace("/", ".")
    __import__(path)
    return sys.modules[path]
