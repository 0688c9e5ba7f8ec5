"""The example fight. Its numbers are ours."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.firefight.fight.shape import PLACES, STATS, WEAPON

if TYPE_CHECKING:
    from typing import Any


def _weapon(name: str, kind: str, damage: str, skill: int, **rest: Any) -> dict[str, Any]:
    weapon = dict(WEAPON.blank(), name=name, kind=kind, damage=damage, skill=skill, **rest)
    return dict(weapon, loaded=weapon["shots"])


def _jacket(sp: int) -> dict[str, list[int]]:
    return {slug: [sp] if slug == "torso" or slug.endswith("arm") else [] for slug, _ in PLACES}


def _skills(**levels: int) -> dict[str, int]:
    return dict(dict(STATS)["skills"].blank(), **levels)


_SMG = _weapon("SMG", "automatic", "2d6+1", 5, rof=20, shots=30, range=150)
_KNIFE = _weapon("Knife", "blade", "1d6", 4)

EXAMPLE: list[dict[str, Any]] = [
    {
        "do": "add",
        "name": "Solo",
        "ref": 8,
        "body": 8,
        "awareness": 5,
        "armor": _jacket(12),
        "weapons": [_SMG],
    },
    {"do": "add", "name": "Medic", "tech": 8, "skills": _skills(medical=6), "armor": _jacket(8)},
    {"do": "add", "name": "Ganger", "ref": 7, "armor": _jacket(4)},
    {"do": "add", "name": "Bouncer", "body": 10, "skills": _skills(brawling=6, melee=4), "weapons": [_KNIFE]},
    {"do": "initiative", "dice": {"f1": 6, "f2": 5, "f3": 7, "f4": 3}},
]
