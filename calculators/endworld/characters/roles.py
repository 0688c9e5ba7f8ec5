"""Who can be picked in each calculator, and the fields that they fill."""

from typing import TypeAlias

from calculators.library.picking import Pick, Roles
from rulespy.endworld.fight import bodies
from rulespy.endworld.fight.state import STRESS_KINDS, Fight, Fighter, Part, is_mech

Picked: TypeAlias = Pick[Fight, Fighter]


def _attacker(pick: Picked) -> dict[str, object]:
    who, weapons = pick.fighter, pick.fighter["weapons"]
    values: dict[str, object] = {
        "attribute": who["focus"] if is_mech(who) else who["dexterity"],
        "third": who["third"],
        "perception": who["perception"],
        "sniping": who["sniping_skill"],
    }
    if weapons:
        usual = (bodies.usual_weapon(who) or 1) - 1
        weapon = weapons[pick.choose("Weapon", [each["name"] for each in weapons], usual)]
        traits = (
            ("armor-piercing", weapon["armor_piercing"]),
            ("rapid-fire", weapon["rapid_fire"]),
            ("melee", weapon["melee"]),
            ("tens", weapon["tens_repeat"]),
        )
        values.update(weapon)
        values.update({"weapon": "custom", "traits": tuple([code for code, has in traits if has])})
    return values


def _part(pick: Picked) -> Part:
    parts = bodies.parts(pick.fighter)
    names = [each["name"] for each in parts]
    facing = names.index(bodies.as_map(pick.fighter).facing[0])
    return parts[pick.choose("Sector" if is_mech(pick.fighter) else "Zone", names, facing)]


def _armor(pick: Picked, part: Part) -> dict[str, object]:
    """Of several layers, the outermost that still stands."""
    layers = [each for each in bodies.armor_layers(part) if bodies.protection_left(each) is not None]
    return {
        "armor": "custom",
        "protection": bodies.protection_left(layers[0]) if layers else None,
        "structure": layers[0]["structure"] if layers else 0,
        "failure": (layers[0] if layers else part)["failure"],
        "shield": 0 if part["shield_down"] else part["shield"],
        "shield_blocks": part["shield_blocks"],
        "dampener": pick.fighter["dampener"],
    }


def _stress(pick: Picked, part: Part) -> dict[str, object]:
    values: dict[str, object] = dict.fromkeys(STRESS_KINDS, 0)
    values["systems"] = []
    for sector in [each for each in bodies.sectors(pick.fighter) if each is part]:
        values.update({kind: sector[kind] for kind in STRESS_KINDS})
        values["own_thresholds"] = any(each["thresholds"] for each in sector["systems"])
        values["systems"] = [
            {
                "system": each["name"],
                "tech": each["tech"],
                "triggered": each["triggered"],
                "thresholds": tuple(each["thresholds"]),
            }
            for each in sector["systems"]
        ]
    return values


def _target(pick: Picked) -> dict[str, object]:
    who, part = pick.fighter, _part(pick)
    values = dict(_armor(pick, part), **_stress(pick, part))
    values.update({"sector_damage": values.pop("damage"), "sector_heat": values.pop("heat")})
    values.update({"dodge": who["dodge"], "cover": who["cover"], "full_cover": who["full_cover"]})
    return dict(values, deflector=who["deflector"])


ROLES: Roles = {
    "attack": [("actor", "Attacker", _attacker), ("target", "Target", _target)],
    "sniping": [("actor", "Sniper", _attacker)],
    "damage": [("target", "Target", lambda pick: _armor(pick, _part(pick)))],
    "stress": [("target", "Mech", lambda pick: _stress(pick, _part(pick)))],
}
