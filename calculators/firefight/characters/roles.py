"""Who can be picked in each calculator, and the fields that they fill."""

from typing import TypeAlias

from calculators.library.picking import Pick, Roles
from rulespy.firefight.armor import location_of
from rulespy.firefight.damage_dice import read_damage
from rulespy.firefight.fight.gear import carried
from rulespy.firefight.fight.harm import layers_at
from rulespy.firefight.fight.melee import defending_skill, unarmed_skill
from rulespy.firefight.fight.state import Fight, Fighter, Weapon

Picked: TypeAlias = Pick[Fight, Fighter]


def _weapon(pick: Picked, *, guns: bool) -> Weapon | None:
    weapons = [pick.fighter["weapons"][place] for place in carried(pick.fighter, guns=guns)]
    return weapons[pick.choose("Weapon", [each["name"] for each in weapons])] if weapons else None


def _person(pick: Picked) -> dict[str, object]:
    who = pick.fighter
    return {
        "ref": who["ref"],
        "body": who["body"],
        "athletics": who["skills"]["athletics"],
        "encumbrance": who["encumbrance"],
        "wounds": who["wounds"],
    }


def _shooter(pick: Picked) -> dict[str, object]:
    values, gun = _person(pick), _weapon(pick, guns=True)
    if gun:
        values.update({"skill": gun["skill"], "accuracy": gun["accuracy"], "weapon_range": gun["range"]})
        values.update({"rof": gun["rof"], "loaded": gun["loaded"]})
        values.update({} if gun["kind"] == "automatic" else {"mode": "single"})
        # Situations are the moment's, so only a gun that has sights says anything of them.
        values.update({"situations": tuple(gun["sights"])} if gun["sights"] else {})
    return values


def _gun(pick: Picked) -> dict[str, object]:
    gun = _weapon(pick, guns=True)
    return {"damage": gun["damage"], "ap": gun["ap"] or read_damage(gun["damage"]).ap} if gun else {}


def _brawler(pick: Picked) -> dict[str, object]:
    values, move, skills = _person(pick), pick.value("move"), pick.fighter["skills"]
    weapon = _weapon(pick, guns=False) if move == "weapon" else None
    values["skill"] = weapon["skill"] if weapon else unarmed_skill(skills, move)
    values["martial_art"] = skills["martial_art"] >= skills["brawling"]
    return dict(values, weapon_damage=weapon["damage"]) if weapon else values


def _defender(pick: Picked) -> dict[str, object]:
    values, parrying = _person(pick), pick.value("defender_parrying")
    values["skill"] = defending_skill(pick.fighter["skills"], pick.value("move"), parrying=parrying)
    return {"defender_" + name: value for name, value in values.items()}


def _victim(pick: Picked) -> dict[str, object]:
    """With the armour of every location, for a burst."""
    armor = {
        place.replace("-", "_"): tuple(layers_at(pick.fighter, place)) for place in pick.fighter["armor"]
    }
    return dict(_person(pick), cover=pick.fighter["cover"], **armor)


def _hit(pick: Picked) -> dict[str, object]:
    values, location, die = _victim(pick), pick.value("location"), pick.value("location_die")
    if location == "rolled":
        if not die:
            return values
        location = location_of(die)
    return dict(
        values,
        armor=tuple(layers_at(pick.fighter, location)),
        hard_layer=pick.fighter["hard_layer"][location],
    )


ROLES: Roles = {
    "shot": [("actor", "Shooter", _shooter)],
    "melee": [("actor", "Attacker", _brawler), ("target", "Defender", _defender)],
    "damage": [("target", "Target", _hit)],
    "burst": [("actor", "Shooter", _gun), ("target", "Target", _victim)],
    "suppression": [("actor", "Character", _person)],
    "saves": [("target", "Character", _person)],
}
