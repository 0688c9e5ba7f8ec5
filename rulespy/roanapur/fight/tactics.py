"""What a fighter does when nobody chooses for them."""

from __future__ import annotations

from rulespy.fight.play import Action
from rulespy.fight.state import usual_target
from rulespy.roanapur.fight.derived import actions_left, holder_of, shield_of
from rulespy.roanapur.fight.state import Fight, Fighter


def next_move(fight: Fight, who: Fighter, target: Fighter | None = None) -> Action | None:
    """Rise if prone. Then spend every action on their usual attack, at the `target` or their usual one."""
    target = target or usual_target(fight, who, who["last_target"])
    if target is None or not actions_left(fight, who):
        return None
    if who["prone"]:
        return {"do": "rise", "actor": who["id"]}
    attack = {"do": "attack", "actor": who["id"], "target": target["id"]}
    if any("grappled" in each["effects"] for each in who["weapons"]) and not can_grab(fight, who, target):
        free = [at for at, each in enumerate(who["weapons"], 1) if "grappled" not in each["effects"]]
        attack["move"] = f"weapon-{free[0]}" if free else "punch"
    return attack


def can_grab(fight: Fight, who: Fighter, target: Fighter) -> bool:
    """Whether neither they, nor whoever would take the attack, is in a grapple already."""
    return not (holder_of(fight, who) or holder_of(fight, shield_of(fight, who, target) or target))
