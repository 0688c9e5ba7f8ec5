"""The example fight. Its people are our own."""

from rulespy.fight.play import Action
from rulespy.red_markets.fight.state import WEAPON

_RIFLE = WEAPON.filled({"name": "Rifle", "skill": 3, "loud": True})
_AXE = WEAPON.filled({"name": "Axe", "skill": 2, "spends": "rations"})
_BOW = WEAPON.filled({"name": "Bow", "skill": 2})
_MACHETE = WEAPON.filled({"name": "Machete", "bonus": 1, "spends": "rations"})
_CLUB = WEAPON.filled({"name": "Club", "kind": "stun", "spends": "rations"})

EXAMPLE: list[Action] = [
    {"do": "add", "name": "Scout", "spd": 3, "athletics": 2, "weapons": [_RIFLE, _AXE]},
    {"do": "add", "name": "Medic", "cha_skill": 2, "armor_charges": 10, "weapons": [_BOW]},
    {"do": "add", "name": "Raider boss", "kind": "full-time", "weapons": [_MACHETE]},
    {"do": "add", "name": "Raider", "kind": "part-time", "weapons": [_CLUB]},
    {"do": "add", "name": "Mob", "kind": "mob", "mass": 7, "shamble": 4, "victim": "f2"},
    {"do": "initiative", "blacks": {"f1": 8, "f2": 6}, "reds": [10, 4]},
    {"do": "next"},
]
