"""The example fight. Its player characters are our own."""

from rulespy.fight.play import Action

EXAMPLE: list[Action] = [
    {
        "do": "add",
        "name": "Scout",
        "attack_skill": 3,
        "weapon_plus": 1,
        "armour_track": 2,
        "action_points": 2,
    },
    {"do": "add", "name": "Medic", "other_skill": 3, "armour_plus": 1, "armour_track": 3},
    {"do": "add", "name": "Hacker", "attack_skill": 1, "other_skill": 4, "armour_track": 1},
    {"do": "add", "name": "Ganger", "side": "enemy", "count": 2},
    {"do": "add", "name": "Ripperdoc", "side": "enemy", "elite": True},
    {"do": "next"},
]
