"""What a fighter does when nobody chooses for them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.fight.state import usual_target
from rulespy.roanapur.fight.standing import actions_left

if TYPE_CHECKING:
    from rulespy.fight.play import Action
    from rulespy.roanapur.fight.state import Fight, Fighter


def next_move(fight: Fight, who: Fighter) -> Action | None:
    """Rise if prone. Then spend every action on their usual attack and target."""
    target = usual_target(fight, who, who["last_target"])
    if target is None or not actions_left(fight, who):
        return None
    if who["prone"]:
        return {"do": "rise", "actor": who["id"]}
    return {"do": "attack", "actor": who["id"], "target": target["id"]}
