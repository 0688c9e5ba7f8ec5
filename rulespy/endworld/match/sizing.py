"""Sizing up an attack before making it."""

from __future__ import annotations

from rulespy.endworld.attack import damage_dealt
from rulespy.endworld.counting import KEPT, SIDES
from rulespy.endworld.fight.attacks import Aim, reaches
from rulespy.endworld.fight.bodies import as_weapon, breakdown, parts
from rulespy.endworld.fight.rules import RULES
from rulespy.endworld.fight.state import MAX_INNER_LAYERS, Fight, Fighter, Weapon
from rulespy.validate import MAX_AMOUNT
from rulespy.working import Working

_WORST_ARMOR_DICE = [1] * KEPT * (MAX_INNER_LAYERS + 1)


def usable_weapons(fighter: Fighter) -> list[int]:
    """The numbers of the weapons that work, and that reach at the fighter's distance."""
    return [
        number
        for number, weapon in enumerate(fighter["weapons"], 1)
        if (weapon["melee"] or reaches(weapon, fighter["distance"])) and not breakdown(fighter, weapon)
    ]


def can_harm(fight: Fight, fighter: Fighter, weapon: Weapon, foe: Fighter) -> bool:
    """Whether the best attack, against no dodge and the worst armor roll, would leave any mark on the foe."""
    still = foe.copy()
    still["dodge"] = 0
    needed = Aim(fight, weapon, still, None if weapon["melee"] else fighter["distance"]).needed(False)
    best = SIDES * (3 if fighter["third"] else 2)
    if best < needed:
        return False
    damage = max(weapon["blast"], damage_dealt(Working(), as_weapon(weapon), 0, best - needed + 1, KEPT))
    hit = {
        "do": "damage",
        "actor": foe["id"],
        "damage": min(damage, MAX_AMOUNT),
        "kinetic": weapon["kinetic"],
        "armor_piercing": weapon["armor_piercing"],
        "armor_dice": _WORST_ARMOR_DICE,
    }
    trial = RULES.new_fight()
    trial["fighters"] = [RULES.fighter.copy(foe)]
    for part in parts(foe):
        if parts(RULES.step(trial, dict(hit, sector=part["name"])).fight["fighters"][0]) != parts(foe):
            return True
    return False
