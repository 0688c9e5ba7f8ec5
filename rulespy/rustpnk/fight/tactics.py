"""What a fighter does when nobody chooses for them."""

from __future__ import annotations

from rulespy.fight.play import Action
from rulespy.fight.state import usual_target
from rulespy.rustpnk.fight.order import may_move, queue, turn_used
from rulespy.rustpnk.fight.state import Fight, Fighter


def next_move(fight: Fight, who: Fighter) -> Action | None:
    """Attack their usual target, once. Take Momentum from a side that has nobody left."""
    target = usual_target(fight, who, who["target"])
    if target is None or turn_used(fight):
        return None
    if may_move(fight, who):
        return {"do": "attack", "actor": who["id"], "target": target["id"]}
    return None if may_move(fight, queue(fight)[0]) else {"do": "shift-momentum"}
