"""Who can be picked in each calculator, and the fields that they fill."""

from typing import TypeAlias

from calculators.library.picking import Pick, Roles
from rulespy.red_markets.fight.gear import charges_for, weapon_number
from rulespy.red_markets.fight.harm import armor_left
from rulespy.red_markets.fight.state import Fight, Fighter, Weapon, has_body, is_force

Picked: TypeAlias = Pick[Fight, Fighter]


def _weapon(pick: Picked) -> Weapon:
    weapons = pick.fighter["weapons"]
    return weapons[pick.choose("Weapon", [each["name"] for each in weapons], weapon_number(pick.fighter) - 1)]


def _attacker(pick: Picked) -> dict[str, object]:
    weapon = _weapon(pick)
    return {
        "modifier": weapon["skill"],
        "kind": weapon["kind"],
        "weapon_bonus": weapon["bonus"],
        "charges": charges_for(pick.fighter, weapon),
        "charges_add_damage": weapon["charges_add_damage"],
    }


def _opponent(pick: Picked) -> dict[str, object]:
    return {"advantage": pick.fighter["advantage"] if is_force(pick.fighter) else 0}


def _dodger(pick: Picked) -> dict[str, object]:
    return {"modifier": pick.fighter["athletics"], "charges": pick.fighter["rations"]}


def _force(pick: Picked) -> dict[str, object]:
    weapon = _weapon(pick)
    return dict(_opponent(pick), kind=weapon["kind"], weapon_bonus=weapon["bonus"])


def _wounded(pick: Picked) -> dict[str, object]:
    who, location = pick.fighter, pick.value("location")
    if not has_body(who):
        return {}
    elsewhere = sum([each["kill"] + each["stun"] for at, each in who["wounds"].items() if at != location])
    values: dict[str, object] = {
        "grade": who["kind"],
        "armor": armor_left(who, location),
        "elsewhere": elsewhere,
    }
    values.update(who["wounds"][location])
    return values


def _shaken(pick: Picked) -> dict[str, object]:
    return {"modifier": pick.fighter["self_control"], "marked": pick.fighter["humanity"][pick.value("track")]}


def _mob(pick: Picked) -> dict[str, object]:
    return (
        {} if has_body(pick.fighter) else {"mass": pick.fighter["mass"], "shamble": pick.fighter["shamble"]}
    )


ROLES: Roles = {
    "attack": [("actor", "Taker", _attacker), ("target", "Target", _opponent)],
    "dodge": [("actor", "Taker", _dodger), ("target", "Attacker", _force)],
    "wounds": [("target", "Who is hit", _wounded)],
    "self-control": [("actor", "Taker", _shaken)],
    "mob": [("target", "Mob", _mob)],
}
