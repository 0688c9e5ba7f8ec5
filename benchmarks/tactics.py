"""The `best` tactic against the plain ones, with the same fighters on both sides."""

from __future__ import annotations

from benchmarks.rig import Rig, Row, note
from rulespy.games import MATCH_GAMES
from rulespy.match import play_match
from rulespy.match.playing import plan_of

FIGHTS = 300
GOAL = 60
# A fighter of each game who has choices to make, and can hurt their own twin.
TWINS = {
    "endworld": "mech, Focus 4, Agility 2; Railgun damage 12, skill 3, optimum 800",
    "firefight": "REF 7, BODY 6, SP 10, head SP 0; SMG 2d6+1, skill 3, ROF 20, shots 30, range 150",
    "red-markets": "SPD 3, Athletics 2; Rifle kill, skill 3, charges 10",
    "roanapur": "Str 3, Dex 3, Sta 3, Wits 2, Brawl 3",
}


def against_plain(rig: Rig) -> Row:
    """Four against four. Each other tactic is `spread`, the former default, with one habit changed."""
    against_spread, beaten = {}, False
    for game in MATCH_GAMES:
        side = ["4x Twin: " + TWINS[game]]
        codes = [code for habit in plan_of(game).habits for code, _, _ in habit.options[1:]]
        tallies = {code: play_match(game, side, side, tactic_b=code, fights=FIGHTS) for code in codes}
        note(
            f"{game}: " + ", ".join(f"{code} {tally.a_wins.percent:.0f}%" for code, tally in tallies.items())
        )
        against_spread[game] = tallies["spread"].a_wins.percent
        beaten |= any(
            each.b_wins.percent - each.a_wins.percent > 2 * each.margin.percent for each in tallies.values()
        )
    mean = sum(against_spread.values()) / len(against_spread)
    return Row(
        "Wins of `best` against `spread`, with like fighters",
        ", ".join(f"{game} {wins:.0f}%" for game, wins in against_spread.items()) + f"; mean {mean:.0f}%",
        f"{GOAL}% on average, and no loss to any plain tactic",
        mean >= GOAL and not beaten,
    )
