"""A tracker's tap with a full roster, early and late in a fight."""

from __future__ import annotations

import json
from statistics import median

from benchmarks import people
from benchmarks.rig import Phone, Rig, Row
from benchmarks.rounds import Gm, table_fight
from rulespy.checks import MAX_FIGHTERS
from rulespy.fight.save_file import log_entry
from rulespy.games import rules_of

# Its states are the largest. The history and the log are the same code in every game.
GAME = "endworld"
SHORT, LONG = 200, 2000
TIMED = 31
FLAT = 1.25


def long_against_short(rig: Rig) -> Row:
    """Each fight is imported with most of its log. Its last actions are played, to fill the history."""
    fight = table_fight(GAME, MAX_FIGHTERS - len(people.NAMES))
    entry = log_entry(rules_of(GAME).advance(fight, {"do": "next"}))
    with rig.stranger() as one, rig.stranger() as other:
        gms = [Gm(Phone(profile), rig.url, GAME) for profile in (one, other)]
        for gm, length in zip(gms, (SHORT, LONG)):
            gm.begin(fight, [entry] * (length - SHORT))
            gm.phone.probe("play", [{"do": "move", "text": json.dumps(["Next", {"do": "next"}])}] * SHORT)
        # In turn, so that a slow spell of the machine falls on both.
        for gm in gms * TIMED:
            gm.press(".rs-onward")
        if (logged := gms[1].phone.probe("actions")) != LONG + TIMED:
            raise SystemExit(f"The log has {logged} actions, not {LONG + TIMED}.")
    short, long = (median(gm.times["move"]) for gm in gms)
    growth = long / short
    return Row(
        f"A tracker's tap with {MAX_FIGHTERS} fighters, at {LONG:,} actions against {SHORT}",
        f"{growth:.2f} times as long: {long:.0f} ms against {short:.0f} ms",
        f"Flat within {FLAT - 1:.0%}",
        growth <= FLAT,
    )
