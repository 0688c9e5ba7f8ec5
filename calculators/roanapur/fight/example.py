"""The example fight. Its people are our own."""

from rulespy.fight.play import Action
from rulespy.roanapur.fight.state import MERITS, SOAK

_BOXER = {
    "strength": 3,
    "dexterity": 4,
    "stamina": 3,
    "wits": 3,
    "brawl": 3,
    "merits": MERITS.filled({"defense": 3}),
}
_GUNHAND = {"dexterity": 4, "wits": 4, "athletics": 2, "soak": SOAK.filled({"armor_lethal": 1})}
_BOUNCER = {"strength": 4, "stamina": 4, "resolve": 3, "brawl": 4, "merits": MERITS.filled({"defense": 2})}

EXAMPLE: list[Action] = [
    dict(_BOXER, do="add", name="Boxer", side="party"),
    dict(_GUNHAND, do="add", name="Gunhand", side="party"),
    dict(_BOUNCER, do="add", name="Bouncer", side="enemy"),
    {"do": "add", "name": "Smuggler", "side": "enemy", "count": 2, "dexterity": 3, "wits": 3},
    {"do": "add-weapon", "actor": "f2", "ability": 3},
    {"do": "add-weapon", "actor": "f4", "name": "Knife", "damage": 1, "adds_strength": "full"},
    {"do": "initiative", "dice": {f"f{at + 1}": [{"called": won}] for at, won in enumerate((4, 2, 3, 1, 0))}},
    {"do": "next"},
]
