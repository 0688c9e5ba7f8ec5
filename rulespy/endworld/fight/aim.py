"""A weapon pointed at a target: its range, their defense, and whether a result gets past both."""

from __future__ import annotations

from rulespy.cache import memoize
from rulespy.checks import MAX_AMOUNT
from rulespy.endworld.attack import Outcome, meet_defense
from rulespy.endworld.defense import Defense, total_defense
from rulespy.endworld.fight.order import attack_result, is_averaged, rolled_result
from rulespy.endworld.fight.state import Declared, Fight, Fighter, Play, Weapon
from rulespy.endworld.tactical import tactical_interval
from rulespy.endworld.weapons import Range, range_modifier
from rulespy.working import Step

_IN_RANGE = range_modifier(0, optimum=0, drop=0)


class Aim:
    """A weapon pointed at a target.

    Attributes:
        distance: None within the optimum, and also for a target out of reach that the GM allows.
    """

    def __init__(self, fight: Fight, weapon: Weapon, target: Fighter, distance: int | None) -> None:
        self.weapon = weapon
        self.target = target
        self.distance = distance if distance is None or reaches(weapon, distance) else None
        if self.distance is None:
            self.metres, self.reach = weapon["optimum"], _IN_RANGE
        else:
            self.metres = self.distance
            self.reach = _reach(
                self.metres, weapon["optimum"], weapon["drop"], weapon["minimum"], fight["close_penalty"]
            )
        self.too_close = ("Inside minimum range", self.reach.penalty_dice, "endworld#range")

    def defense(self, flanking: bool) -> Defense:
        """The target's defense as it now stands."""
        target = self.target
        return _defense(
            target["dodge"],
            target["cover"],
            target["full_cover"],
            target["deflector"],
            flanking,
            self.weapon["melee"],
        )

    def needed(self, flanking: bool) -> int:
        """The lowest result that hits, given range and defense."""
        return min(self.defense(flanking).value + 1 - self.reach.modifier, MAX_AMOUNT)

    def working(self, flanking: bool) -> tuple[Step, ...]:
        """The steps of range and defense."""
        return (() if self.distance is None else self.reach.working) + self.defense(flanking).working


@memoize
def _reach(metres: int, optimum: int, drop: int, minimum: int, close_penalty: int) -> Range:
    return range_modifier(metres, optimum=optimum, drop=drop, minimum=minimum, close_penalty=close_penalty)


@memoize
def _defense(dodge: int, cover: int, full: int, deflector: int, flanked: bool, melee: bool) -> Defense:
    return total_defense(
        dodge=dodge, cover=cover, full_cover=full, deflector=deflector, flanked=flanked, melee=melee
    )


def reaches(weapon: Weapon, distance: int | None) -> bool:
    """Whether a weapon can attack at this distance."""
    return distance is None or distance <= weapon["optimum"] or weapon["drop"] > 0


def carried_over(fighter: Fighter, declared: Declared) -> int | None:
    """What earlier failures add to an attack, or None if it has no part in carrying over."""
    banks = declared["averaged_with"] and is_averaged(declared) and fighter["target"] == declared["target"]
    return fighter["banked"]["attack"] if banks else None


def judge(play: Play, aim: Aim, declared: Declared, flanking: bool) -> tuple[int, Outcome, int | None]:
    """The attack value of the actor's attack, its outcome and, for a hit, what is left over."""
    working = play.working
    carried = carried_over(play.actor, declared) if declared["averaged_with"] else None
    if working.wanted:
        working.extend(aim.working(flanking))
    if carried is not None:
        _carry_over(play, declared, aim.needed(flanking))
    working.start("Result, as declared", attack_result(declared), "endworld#attack-roll")
    if carried:
        working.add("Carried over", carried, "endworld#carry-over")
    if aim.reach.modifier:
        working.add("Range", aim.reach.modifier, "endworld#range")
    value = working.total("Attack value", "endworld#attack-roll")
    outcome, leftover = meet_defense(working, value, aim.defense(flanking))
    return value, outcome, leftover


def _carry_over(play: Play, declared: Declared, needed: int) -> None:
    banked, share = play.actor["banked"], play.fight["share"]
    # A sniping bonus lowers what this one shot needs, and is neither averaged nor banked.
    needed -= declared["sniping"]
    rolls = declared["averaged_with"] + [rolled_result(declared)]
    interval = tactical_interval(rolls, threshold=max(1, needed), carried=banked["attack"], share=share)
    play.working.extend(interval.working)
    banked["attack"] = 0 if interval.average + banked["attack"] >= needed else interval.carried or 0
