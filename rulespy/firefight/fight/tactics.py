"""What a fighter does when nobody chooses for them."""

from __future__ import annotations

from rulespy.fight.play import Action
from rulespy.fight.state import foes, usual_target
from rulespy.firefight.fight import gear
from rulespy.firefight.fight.actions import can_act, has_action
from rulespy.firefight.fight.attacks import usual_mode
from rulespy.firefight.fight.melee import usual_blow
from rulespy.firefight.fight.state import Fight, Fighter, Weapon
from rulespy.firefight.modes import BURST_ROUNDS


def next_move(fight: Fight, who: Fighter, target: Fighter | None = None) -> Action | None:
    """One action a turn, unless more were declared, against the `target` or their usual one.

    Escape a hold. Shoot, or reload an empty gun. With nothing that works in hand, draw something that does.
    Otherwise get up, and fight hand to hand.
    """
    ident, target = who["id"], target or _target(fight, who)
    if target is None or not (can_act(who) and has_action(fight, who)):
        return None
    if who["held_by"]:
        return {"do": "melee", "actor": ident, "target": who["held_by"], "move": "escape"}
    guns = [each for each in gear.in_hand(who, guns=True) if gear.is_ready(each)]
    if guns and not guns[0]["loaded"]:
        return {"do": "reload", "actor": ident}
    if guns:
        shot = {"do": "attack", "actor": ident, "target": target["id"], "mode": _mode(who, guns[0])}
        return shot if gear.most_rounds(who, guns[0]) else None
    weapons = who["weapons"]
    if not any(gear.is_ready(each) for each in weapons):
        for place in gear.carried(who, guns=True) + gear.carried(who, guns=False):
            if not weapons[place]["jammed_until"]:
                return {"do": "change-weapon", "actor": ident, "in_hand": [place]}
    if who["prone"]:
        return {"do": "move", "actor": ident, "cover": who["cover"]}
    blow = usual_blow(who)
    return {"do": "melee", "actor": ident, "target": target["id"], "move": blow} if blow else None


def _target(fight: Fight, who: Fighter) -> Fighter | None:
    """Their usual target, unless that one is stunned or dying and another is still a threat."""
    usual = usual_target(fight, who, who["last_target"])
    if usual and (usual["stunned"] or usual["dying"]):
        threats = [each for each in foes(fight, who) if not (each["stunned"] or each["dying"])]
        return threats[0] if threats else usual
    return usual


def _mode(who: Fighter, gun: Weapon) -> str:
    """An automatic fires bursts, unless full auto was last chosen for it and the range still favours that."""
    mode = usual_mode(who, gun)
    if mode == "full-auto" and who["last_range"] in ("point-blank", "close"):
        return mode
    automatic = mode != "single" or gun["kind"] == "automatic"
    return "burst" if automatic and gear.most_rounds(who, gun) >= BURST_ROUNDS else "single"
