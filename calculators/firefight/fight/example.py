"""The example fight. Its people are our own."""

from rulespy.fight.play import Action
from rulespy.firefight.fight.state import PLACES, SKILLS, WEAPON


def _jacket(sp: int) -> dict[str, list[int]]:
    return {slug: [sp] if slug == "torso" or slug.endswith("arm") else [] for slug, _ in PLACES}


_SMG = {"name": "SMG", "kind": "automatic", "damage": "2d6+1", "skill": 5, "rof": 20, "range": 150}
_KNIFE = {"name": "Knife", "kind": "blade", "damage": "1d6", "skill": 4}
_SOLO = {"ref": 8, "body": 8, "awareness": 5, "weapons": [WEAPON.filled(dict(_SMG, shots=30, loaded=30))]}
_MEDIC = {"tech": 8, "skills": SKILLS.filled({"medical": 6})}
_BOUNCER = {
    "body": 10,
    "skills": SKILLS.filled({"brawling": 6, "melee": 4}),
    "weapons": [WEAPON.filled(_KNIFE)],
}

EXAMPLE: list[Action] = [
    dict(_SOLO, do="add", name="Solo", side="party", armor=_jacket(12)),
    dict(_MEDIC, do="add", name="Medic", side="party", armor=_jacket(8)),
    {"do": "add", "name": "Ganger", "side": "enemy", "count": 2, "ref": 7, "armor": _jacket(4)},
    dict(_BOUNCER, do="add", name="Bouncer", side="enemy"),
    {"do": "initiative", "dice": {"f1": 6, "f2": 5, "f3": 7, "f4": 6, "f5": 3}},
]
