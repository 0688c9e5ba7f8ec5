"""Who declares and resolves when. A fighter has a turn for each offensive action, or else an early one."""

from __future__ import annotations

from rulespy.endworld.fight.bodies import breakdown
from rulespy.endworld.fight.state import HINDRANCES, Declared, Fight, Fighter, Play, Weapon
from rulespy.endworld.selectors import read_all
from rulespy.endworld.tactical import AVERAGED
from rulespy.fight.state import STAND_IN, find
from rulespy.validate import RulesError
from rulespy.words import label_of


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
    first = [each for each in fighter["attacks"] if each["due"]] or fighter["attacks"]
    return first[0] if len(first) == 1 else max(first, key=attack_result)


def waiting_result(fighter: Fighter) -> int | None:
    """The fighter's highest offensive result whose turn has not come."""
    highest = max(fighter["offensive"]) if fighter["offensive"] else None
    for attack in fighter["attacks"]:
        if not attack["due"]:
            result = attack_result(attack)
            if highest is None or result > highest:
                highest = result
    return highest


def still_to_act(fight: Fight) -> list[Fighter]:
    """Those with a turn to come: first whoever does nothing offensive, then from the highest result down."""
    fighters, first, offensive = fight["fighters"], [], []
    for place, each in enumerate(fighters):
        if not each["out"] and each["id"] != STAND_IN:
            result = waiting_result(each)
            if result is not None:
                offensive.append((-result, place))
            elif each["id"] not in fight["acted"]:
                first.append(each)
    return first + [fighters[place] for _, place in sorted(offensive)]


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
    target, held = find(fight, attack["target"]), fighter["weapons"][attack["weapon"] - 1 :]
    found = hindrances(fighter, target, held[0]) if held else [("weapon", "Its weapon is gone.")]
    return found and [each for each in found if each[0] not in attack["waived"]]


def call_up(play: Play, fighter: Fighter) -> None:
    """Make the fighter's best action due, and with it every attack of the same result."""
    result = waiting_result(fighter)
    if result is None:
        return
    play.working.note("Offensive, with a result of", result, "endworld#detailed-combat")
    if fighter["offensive"]:
        fighter["offensive"] = [each for each in fighter["offensive"] if each != result]
    together = []
    for each in play.fight["fighters"]:
        if each["attacks"] and (each is fighter or not each["out"]):
            for attack in each["attacks"]:
                if not attack["due"] and attack_result(attack) == result:
                    together.append((each, attack))
    for each, attack in together:
        attack["due"] = True
        if len(together) > 1:
            # Attacks of the same moment cannot stop one another.
            already = [what for what, _ in new_hindrances(play.fight, each, attack)]
            attack["waived"] = [what for what in HINDRANCES if what not in already]
            if play.working.wanted:
                play.working.note(each["name"] + "'s attack", "simultaneous", "endworld#ruling-order")
