"""Who resolves when. A fighter has a turn for each offensive action, or one early turn if they have none."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.endworld.fight.acting import counts_as
from rulespy.endworld.rounds import Declaration, order_actions
from rulespy.endworld.selectors import Roll, reading
from rulespy.endworld.tactical import AVERAGED
from rulespy.order import highest_first

if TYPE_CHECKING:
    from rulespy.endworld.fight.bodies import Stored
    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fight, Fighter


def rolled_result(attack: Stored) -> int:
    """What a declared attack rolled, with its bonuses and before range."""
    roll = Roll(tuple(sorted(attack["dice"])), (), ())
    read = sum([reading(each, roll) for each in attack["selectors"]])
    return int(read + attack["modifier"] + attack["sniping"])


def is_averaged(attack: Stored) -> bool:
    """Whether the attack counts as the average of three rolls."""
    return len(attack["averaged_with"]) == AVERAGED - 1


def attack_result(attack: Stored) -> int:
    """The result that places a declared attack in the round."""
    return counts_as(attack["averaged_with"], rolled_result(attack))


def next_attack(fighter: Fighter) -> Stored:
    """Of a fighter's declared attacks, the one to resolve first."""
    attacks: list[Stored] = fighter["attacks"]
    return highest_first(attacks, lambda each: (1 if each["due"] else 0, attack_result(each)))[0]


def waiting_result(fighter: Fighter) -> int | None:
    """The fighter's highest offensive result whose turn has not come."""
    results = [attack_result(each) for each in fighter["attacks"] if not each["due"]] + fighter["offensive"]
    return max(results) if results else None


def still_to_act(fight: Fight) -> list[Fighter]:
    """Those with a turn to come, in order."""
    fighters, declarations = [], []
    for fighter in fight["fighters"]:
        result = waiting_result(fighter)
        if not fighter["out"] and (result is not None or fighter["id"] not in fight["acted"]):
            fighters.append(fighter)
            declarations.append(Declaration(fighter["name"], result is not None, result))
    return [fighters[turn.index] for turn in order_actions(declarations).turns]


def call_up(play: Play, fighter: Fighter) -> None:
    """Make the fighter's best action due, and with it every attack of the same result."""
    result = waiting_result(fighter)
    if result is None:
        return
    play.working.note("Offensive, with a result of", result, "endworld#detailed-combat")
    fighter["offensive"] = [each for each in fighter["offensive"] if each != result]
    for each in play.fight["fighters"]:
        for attack in each["attacks"]:
            if not attack["due"] and (each is fighter or not each["out"]) and attack_result(attack) == result:
                attack["due"] = True
                if each is not fighter:
                    play.working.note(each["name"] + "'s attack", "simultaneous", "endworld#ruling-order")


def declaring(fight: Fight) -> bool:
    """Whether the round is still taking declarations."""
    return fight["turn"] is None and not fight["acted"]
