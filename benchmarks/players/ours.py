"""Plays new fights of a match, tactics and dice included."""

from __future__ import annotations

import json

from rulespy.match.playing import Match

with open("given.json") as file:
    GIVEN = json.loads(file.read())
MATCH = Match(GIVEN["game"], GIVEN["fight"])


def play(batch: int) -> int:
    """Returns the number of actions."""
    return MATCH.tally(batch, 0, GIVEN["fights"]).actions
