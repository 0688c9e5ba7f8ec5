"""A Check's pools and outcome, from what the fight already knows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import MAX_TRAIT, RulesError, check_choice, check_whole
from rulespy.rustpnk.actions import find_action
from rulespy.rustpnk.check import build_check
from rulespy.rustpnk.fight.state import standing
from rulespy.rustpnk.results import RESULTS, read_result

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fight, Fighter
    from rulespy.rustpnk.check import CheckPools
    from rulespy.rustpnk.results import Outcome

NO_CHECK = "no-check"
"""In place of a result, for an action that the GM lets work without a roll."""

CHECK_OPTIONAL = ("reposition", "gear", "scene", "recover", "gear-reaction", "resist")
CAUSES = (
    "skill",
    "expertise",
    "gear",
    "advantages",
    "exploited",
    "useful_conditions",
    "assisted",
    "drive",
    "disadvantages",
    "conditions",
)
"""The arguments of `build_check` that an action may set. The rest always come from the fight."""


def skill_key(action: str) -> str:
    """Which of a player's three Skill ranks an action starts from."""
    if find_action(action).reaction:
        return "reaction_skill"
    return "attack_skill" if action == "attack" else "other_skill"


def pools(
    fight: Fight,
    player: Fighter,
    action: str,
    enemy: Fighter | None,
    causes: dict[str, Any],
    gang: Sequence[Fighter] = (),
) -> CheckPools:
    """The PLUS and MINUS of a Check. Every Condition on either side counts, unless `causes` says not."""
    known = {
        "skill": player[skill_key(action)],
        "gear": player["weapon_plus"] if action == "attack" else 0,
        "advantages": player["position"],
        "assisted": player["assisted"],
        "armour": player["armour_plus"] if action == "defend" else 0,
        "conditions": min(MAX_TRAIT, len(player["conditions"])),
        "gang": [standing(fight, each).current_toughness for each in gang],
    }
    if enemy:
        known["toughness"], known["tallies"] = enemy["toughness"], standing(fight, enemy).tallies
        known["exploited"] = min(MAX_TRAIT, len(enemy["conditions"]))
    for key in sorted(causes):
        known[check_choice("causes", key, CAUSES)] = causes[key]
    return build_check(action, **known)


def roll_check(
    play: Play,
    action: str,
    enemy: Fighter | None,
    result: str | None,
    causes: dict[str, Any] | None,
    gang: Sequence[Fighter] = (),
) -> str:
    """Log the actor's pools, remember their Skill and use up any help. Returns the result to read."""
    if result is None:
        raise RulesError("result", "Roll, then pick the result.")
    if result == NO_CHECK and action in CHECK_OPTIONAL:
        play.working.note("No Check is needed", "", "rustpnk#acting")
        return RESULTS[0]
    check_choice("result", result, RESULTS)
    if not isinstance(causes, (dict, type(None))):
        raise RulesError("causes", "Needs named values, such as skill.")
    player, causes = play.actor, causes or {}
    play.working.extend(pools(play.fight, player, action, enemy, causes, gang).working)
    player[skill_key(action)] = causes.get("skill", player[skill_key(action)])
    if action == "attack":
        player["weapon_plus"] = causes.get("gear", player["weapon_plus"])
    player["assisted"] = False
    return result


def pick_outcome(play: Play, action: str, result: str, choice: int, *, logged: bool) -> Outcome:
    """One of the outcomes that a result offers, counted from 0."""
    read = read_result(action, result, seized=play.fight["seized"])
    outcome = read.choices[check_whole("choice", choice, 0, len(read.choices) - 1)]
    if logged:
        play.working.extend(read.working)
    return outcome
