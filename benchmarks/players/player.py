"""Plays fights of a match, tactics and dice included. It runs alike on this build and on the release."""

from __future__ import annotations

import json

from rulespy.match.playing import Match, opening_fight

with open("given.json") as file:
    GAME, PARTY, ENEMIES = json.loads(file.read())
MATCH = Match(GAME, opening_fight(GAME, PARTY, [ENEMIES]))


def play(first: int, count: int) -> int:
    """Returns the number of actions."""
    return MATCH.tally(0, first, count).actions
