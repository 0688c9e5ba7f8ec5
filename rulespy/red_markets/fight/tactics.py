"""What a fighter does when nobody chooses for them."""

from __future__ import annotations

from rulespy.fight.play import Action
from rulespy.fight.state import find, foes, usual_target
from rulespy.red_markets.fight.attacks import in_cover
from rulespy.red_markets.fight.gear import charges_for, weapon_number, weapon_of
from rulespy.red_markets.fight.spending import has_tactic, task_of
from rulespy.red_markets.fight.state import Fight, Fighter, is_mob, is_taker
from rulespy.red_markets.mobs import REACH


def next_move(fight: Fight, who: Fighter, target: Fighter | None = None) -> Action | None:
    """Attack the `target` or the usual one, or another if they are in cover. A Taker at a task keeps at it.

    A Taker who cannot pay for the weapon in hand takes another, or else reloads or refreshes their rations.
    Against a mob they prefer a quiet one. A mob bites its victim once they are in reach.
    """
    if not has_tactic(fight, who) or (is_taker(who) and task_of(who)):
        return None
    if is_mob(who):
        return _mob_move(fight, who)
    target = target or usual_target(fight, who, who["target"])
    if target and in_cover(target):
        target = ([each for each in foes(fight, who) if not in_cover(each)] or [target])[0]
    if target is None or in_cover(target):
        return None
    usable = [
        (is_mob(target) and each["loud"], number != weapon_number(who), number)
        for number, each in enumerate(who["weapons"], 1)
        if not is_taker(who) or charges_for(who, each)
    ]
    if usable:
        return {"do": "attack", "actor": who["id"], "target": target["id"], "weapon": min(usable)[2]}
    use = "rations" if weapon_of(who)["spends"] == "rations" else "reload"
    return {"do": "tactic", "actor": who["id"], "use": use}


def _mob_move(fight: Fight, mob: Fighter) -> Action | None:
    victim = find(fight, mob["victim"]) if mob["victim"] else None
    if not victim or victim["out"] or is_mob(victim) or in_cover(victim):
        return None
    bites = mob["shamble"] == REACH and mob["doing"] != "feeding"
    return {"do": "attack", "actor": mob["id"], "target": victim["id"]} if bites else None
