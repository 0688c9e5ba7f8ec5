"""Replays recorded actions through the released `advance`, each from the state that it was played in."""

from __future__ import annotations

import json
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

with open("given.json") as file:
    GIVEN = json.loads(file.read())
MODULE = "rulespy." + GIVEN["game"].replace("-", "_") + ".fight.rules"
__import__(MODULE)
RULES = sys.modules[MODULE].RULES
CALLS: list[tuple[object, object]] = []


def _trimmed(shape: Any, value: Any) -> Any:
    """A value without the keys that were added after the release."""
    if isinstance(value, dict):
        return {key: _trimmed(inner, value[key]) for key, inner in shape.entries}
    return [_trimmed(shape.item, each) for each in value] if isinstance(value, list) else value


def learn(line: str) -> int:
    """Keep those of some (fight, action) pairs that the release can play. Returns how many they are."""
    before = len(CALLS)
    for fight, action in json.loads(line):
        call = _trimmed(RULES.shape, fight), action
        try:
            RULES.advance(*call)
        except (TypeError, ValueError):
            continue
        CALLS.append(call)
    return len(CALLS) - before


def play(batch: int) -> int:
    """Replay this batch's share of the calls. Returns the number of actions."""
    share = CALLS[batch :: GIVEN["batches"]]
    for fight, action in share:
        RULES.advance(fight, action)
    return len(share)
