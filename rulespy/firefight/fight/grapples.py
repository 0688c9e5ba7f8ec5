"""Grapples and holds, which outlast the moves that begin them."""

from __future__ import annotations

from rulespy.checks import RulesError
from rulespy.firefight.fight.state import Fight, Fighter, Play


def in_grapple(one: Fighter, other: Fighter) -> bool:
    """Whether either of two fighters has hold of the other."""
    return one["grappling"] == other["id"] or other["grappling"] == one["id"]


def partners(fight: Fight, fighter: Fighter) -> list[Fighter]:
    """Everyone in a grapple with a fighter."""
    return [each for each in fight["fighters"] if in_grapple(fighter, each)]


def part(one: Fighter, other: Fighter) -> None:
    """End the grapple between two fighters."""
    for holder, held in ((one, other), (other, one)):
        if holder["grappling"] == held["id"]:
            holder["grappling"] = None


def tidy_grapples(play: Play) -> None:
    """Our ruling: whoever is stunned or out lets go, and a hold ends with its grapple."""
    involved = [each for each in play.fight["fighters"] if each["grappling"] or each["held_by"]]
    for each in involved:
        grabbed = play.find(each["grappling"]) if each["grappling"] else None
        if grabbed and (grabbed is each or grabbed["out"] or each["out"] or each["stunned"]):
            each["grappling"] = None
    for each in involved:
        holder = play.find(each["held_by"]) if each["held_by"] else None
        if holder and (holder["stunned"] or not in_grapple(each, holder)):
            each["held_by"] = None


def let_go(play: Play) -> str:
    """Release whoever the actor has grabbed. Our ruling: it takes no action."""
    fighter = play.actor
    if not fighter["grappling"]:
        raise RulesError("action", f"{fighter['name']} has hold of nobody.")
    grabbed, fighter["grappling"] = play.find(fighter["grappling"]), None
    return f"{fighter['name']} lets go of {grabbed['name']}"
