"""The example fight. Its mechs and people are our own."""

from rulespy.fight.play import Action

EXAMPLE: list[Action] = [
    {"do": "add", "name": "Lancer", "side": "party", "focus": 4},
    {"do": "add-weapon", "actor": "f1", "name": "Heavy Laser", "skill": 3, "sector": "Limbs", "tech": "mid"},
    {"do": "shield", "actor": "f1", "model": "Standard", "sectors": ["Front", "Torso"]},
    {"do": "add", "name": "Sniper", "side": "party", "kind": "person", "perception": 4, "sniping_skill": 3},
    {"do": "add-weapon", "actor": "f2", "name": "Sniper Rifle", "skill": 3},
    {"do": "armor", "actor": "f2", "model": "Light armor"},
    {"do": "add", "name": "Tank", "side": "enemy", "agility": 2},
    {"do": "add-weapon", "actor": "f3", "name": "Gauss Cannon", "sector": "Torso", "tech": "high"},
    {"do": "armor", "actor": "f3", "protection": 3, "structure": 2},
    {"do": "add", "name": "Raider", "side": "enemy", "agility": 4, "deflector": 3},
    {"do": "add-weapon", "actor": "f4", "name": "Rocket Pod", "sector": "Rear"},
    {"do": "next"},
]
