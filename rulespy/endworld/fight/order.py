"""Who declares and resolves when. A fighter has a turn for each offensive action, or else an early one."""

from __future__ import annotations

from typing import TypeAlias

from rulespy.checks import RulesError
from rulespy.endworld.fight.bodies import breakdown
from rulespy.endworld.fight.state import HINDRANCES, Declared, Fight, Fighter, Play, Weapon
from rulespy.endworld.selectors import read_all
from rulespy.endworld.tactical import AVERAGED
from rulespy.fight.state import STAND_IN, find
from rulespy.words import label_of

# A result, whose it is, and the attack unless it is some other offensive action.
Offensive: TypeAlias = tuple[int, Fighter, Declared | None]

_ALL_WAIVED = list(HINDRANCES)


def declaring(fight: Fight) -> bool:
    """Whether a round has begun and is still taking declarations."""
    return fight["round"] > 0 and fight["turn"] is None and not fight["acted"]


def has_to_declare(fighter: Fighter) -> bool:
    """Whether they have an action left that they have not let go."""
    has_left = len(fighter["declared"]) < fighter["actions"]
    return has_left and not (fighter["out"] or fighter["passed"] or fighter["id"] == STAND_IN)


def rolled_result(attack: Declared) -> int:
    """What a declared attack rolled, with its modifier. A sniping bonus is no part of the roll."""
    return read_all(attack["selectors"], sorted(attack["dice"])) + attack["modifier"]


def is_averaged(attack: Declared) -> bool:
    """Whether the attack counts as the average of three rolls."""
    return len(attack["averaged_with"]) == AVERAGED - 1


def attack_result(attack: Declared) -> int:
    """The result that places a declared attack in the round."""
    if attack["averaged_with"] and is_averaged(attack):
        return (rolled_result(attack) + sum(attack["averaged_with"])) // AVERAGED + attack["sniping"]
    return rolled_result(attack) + attack["sniping"]


def next_attack(fighter: Fighter) -> Declared:
    """Of a fighter's declared attacks, the one to resolve first."""
    if not fighter["attacks"]:
        raise RulesError("action", f"{fighter['name']} has no attack to resolve.")
    first = []
    for each in fighter["attacks"]:
        if each["due"]:
            first.append(each)
    first = first or fighter["attacks"]
    return first[0] if len(first) == 1 else max(first, key=attack_result)


def still_to_act(fight: Fight) -> list[Fighter]:
    """Those with a turn to come: first whoever does nothing offensive, then from the highest result down."""
    found = _not_offensive(fight)
    for _, fighter, _ in _offensives(fight):
        if not fighter["out"] and fighter["id"] not in [each["id"] for each in found]:
            found.append(fighter)
    return found


def next_to_act(play: Play) -> Fighter | None:
    """The first of `still_to_act`."""
    for fighter in _not_offensive(play.fight):
        return fighter
    for _, fighter, _ in play.for_round(_offensives):
        if not fighter["out"]:
            return fighter
    return None


def _not_offensive(fight: Fight) -> list[Fighter]:
    """Those who have had no turn, and have no offensive result to wait for."""
    found, acted = [], fight["acted"]
    for each in fight["fighters"]:
        if not (each["id"] in acted or each["out"] or each["offensive"]):
            for attack in each["attacks"]:
                if not attack["due"]:
                    break
            else:
                found += [each] * (each["id"] != STAND_IN)
    return found


def _offensives(fight: Fight) -> list[Offensive]:
    """The offensive actions whose turn has not come, from the highest result down, and then by the roster."""
    by_result: dict[int, list[Offensive]] = {}
    for each in fight["fighters"]:
        if each["id"] != STAND_IN:
            for result in each["offensive"]:
                by_result.setdefault(result, []).append((result, each, None))
            for attack in each["attacks"]:
                if not attack["due"]:
                    result = attack_result(attack)
                    by_result.setdefault(result, []).append((result, each, attack))
    return [each for result in sorted(by_result, reverse=True) for each in by_result[result]]


def hindrances(fighter: Fighter, target: Fighter, weapon: Weapon) -> list[tuple[str, str]]:
    """Why the rules refuse this attack now, each as one of `HINDRANCES` and a sentence."""
    broken = breakdown(fighter, weapon)
    found = [("weapon", f"{fighter['name']}'s {weapon['name']} is {label_of(broken)}.")] if broken else []
    if not (fighter["out"] or target["out"]):
        return found
    sides = (("attacker", fighter), ("target", target))
    return [(what, f"{who['name']} is out of the fight.") for what, who in sides if who["out"]] + found


def new_hindrances(fight: Fight, fighter: Fighter, attack: Declared) -> list[tuple[str, str]]:
    """The `hindrances` of a declared attack, except those that it lands despite."""
    if attack["waived"] == _ALL_WAIVED:
        return []
    target, held, at = find(fight, attack["target"]), fighter["weapons"], attack["weapon"] - 1
    found = hindrances(fighter, target, held[at]) if at < len(held) else [("weapon", "Its weapon is gone.")]
    return found and [each for each in found if each[0] not in attack["waived"]]


def call_up(play: Play, fighter: Fighter) -> None:
    """Make the fighter's best action due, and with it every attack of the same result."""
    waiting = play.for_round(_offensives)
    at = 0
    while at < len(waiting) and waiting[at][1] is not fighter:
        at += 1
    if at == len(waiting):
        return
    result = waiting[at][0]
    if play.working.wanted:
        play.working.note("Offensive, with a result of", result, "endworld#detailed-combat")
    if fighter["offensive"]:
        fighter["offensive"] = [each for each in fighter["offensive"] if each != result]
    together, at = [], 0
    while at < len(waiting) and waiting[at][0] >= result:
        rolled, each, attack = waiting[at]
        if rolled == result and (each is fighter or (attack and not each["out"])):
            # A match keeps the list for the rest of the round.
            del waiting[at]
            together += [(each, attack)] if attack else []
        else:
            at += 1
    for each, attack in together:
        attack["due"] = True
        if len(together) > 1:
            # Attacks of the same moment cannot stop one another.
            already, attack["waived"] = new_hindrances(play.fight, each, attack), list(HINDRANCES)
            for what, _ in already:
                attack["waived"].remove(what)
            if play.working.wanted:
                play.working.note(each["name"] + "'s attack", "simultaneous", "endworld#ruling-order")
