"""Each game's latest fight, held between taps, so that only what has changed crosses to or from the page.

Reading and writing a whole fight as JSON would cost MicroPython more than the rest of a tap.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

    from calculators.fight.screen import AnyScreen, Fight

# By game, the page's token for the fight, and the fight.
_held: dict[str, tuple[object, Fight]] = {}


class NotHeld(Exception):
    """The request builds on a fight that is not here, as after the worker's restart."""


def fight_of(screen: AnyScreen, request: dict[str, Any]) -> Fight:
    """The fight that a request is about, checked, and held from now on under the request's `token`.

    The request has the stored `fight` as text, of any released format, or None for an empty one. Or it has
    `since`, the token of the held one, with any `changes` to it.
    """
    rules = screen.rules
    if "since" not in request:
        text = request.get("fight")
        fight = rules.new_fight() if text is None else rules.upgrade(json.loads(text))
    elif rules.game not in _held or _held[rules.game][0] != request["since"]:
        raise NotHeld
    else:
        fight = _held[rules.game][1]
        if "changes" in request:
            known, sound = {each["id"]: each for each in fight["fighters"]}, fight["fighters"]
            changed = request["changes"]
            changed["fighters"] = [
                known[each] if isinstance(each, str) else each for each in changed["fighters"]
            ]
            rules.check(changed, sound)
            fight = changed
    hold(request, fight)
    return fight


def hold(request: dict[str, Any], fight: Fight) -> None:
    """Keep a fight under the request's token, if it has one."""
    if "token" in request:
        _held[fight["game"]] = request["token"], fight


def changes(before: Fight, after: Fight) -> dict[str, object]:
    """A fight in which each fighter who is as they were is only their id."""
    known = {each["id"]: each for each in before["fighters"]}
    return dict(
        after, fighters=[each["id"] if known.get(each["id"]) == each else each for each in after["fighters"]]
    )
