"""What a fighter does when nobody chooses for them."""

from __future__ import annotations

from rulespy.endworld.fight.bodies import is_beaten, shields_down, usual_weapon
from rulespy.endworld.fight.order import declaring, has_to_declare
from rulespy.endworld.fight.state import Fight, Fighter
from rulespy.fight.play import Action
from rulespy.fight.state import usual_target


def next_move(fight: Fight, who: Fighter, target: Fighter | None = None) -> Action | None:
    """Give up if beaten. Attack the `target`, or the usual one. With no weapon, see to a shield or dodge."""
    if not has_to_declare(who):
        return None
    ident, target = who["id"], target or usual_target(fight, who, who["target"])
    if target is None:
        return {"do": "pass", "actor": ident} if declaring(fight) else None
    if is_beaten(who):
        return {"do": "drop", "actor": ident}
    if usual_weapon(who):
        return {"do": "attack", "actor": ident, "target": target["id"]}
    for part in shields_down(who):
        return {"do": "restart-shield", "actor": ident, "sector": part["name"]}
    return {"do": "dodge", "actor": ident}
