"""One action of a planned turn, and its odds at a given penalty."""

from __future__ import annotations

from dataclasses import dataclass

from rulespy.checks import MAX_AMOUNT, check_choice, check_modifier, check_trait, check_whole
from rulespy.firefight.actions import ACTIONS
from rulespy.firefight.exploding import chance_of, chance_to_beat, chance_to_parry
from rulespy.firefight.modes import BURST_ROUNDS, MAX_ROUNDS, MODES, mode_modifier, needed_to_land
from rulespy.firefight.moves import MOVES
from rulespy.firefight.ranges import band_named
from rulespy.firefight.tasks import JURY_RIG, MAX_DIFFICULTY
from rulespy.odds import Chance

# A plan says which blow it means, and lets the range decide between the two kinds of full auto.
_SPLIT = {
    "attack": (("weapon", "Melee weapon"), ("strike", "Strike"), ("kick", "Kick")),
    "auto-near": (("full-auto", "Full auto"),),
    "auto-far": (),
}
PLANS = tuple([plan for each in ACTIONS for plan in _SPLIT.get(each.slug, ((each.slug, each.name),))])

SHOTS = tuple([slug for slug, _ in MODES])
OPPOSED = tuple([move.slug for move in MOVES])
TASKS = ("repair", "aid", "task")


@dataclass(frozen=True)
class Plan:
    """One action that a character means to take. Each action reads only the attributes that concern it.

    Attributes:
        action: A slug from `PLANS`.
        skill: The skill that it rolls.
        range: The band, for a shot.
        rounds: Rounds fired, for full auto and suppression.
        metres: The distance, for a move.
        opponent: The opponent's whole bonus, REF and skill included, for a melee move or a parry.
        difficulty: The total to reach, for an Avoid or a task. A repair adds its own 5.
        stat: The stat that a task rolls. REF if left out.
        modifier: Anything else.
    """

    action: str
    skill: int = 0
    range: str = "close"
    rounds: int = 1
    metres: int = 0
    opponent: int = 10
    difficulty: int = 15
    stat: int | None = None
    modifier: int = 0


def check_plan(plan: Plan) -> None:
    """Refuse a plan with any attribute outside its limits."""
    check_choice("action", plan.action, [slug for slug, _ in PLANS])
    check_trait("skill", plan.skill)
    band_named(plan.range)
    check_whole("rounds", plan.rounds, 1, MAX_ROUNDS)
    check_whole("metres", plan.metres, 0, MAX_AMOUNT)
    check_modifier("opponent", plan.opponent)
    check_whole("difficulty", plan.difficulty, 0, MAX_DIFFICULTY)
    check_trait("stat", 0 if plan.stat is None else plan.stat)
    check_modifier("modifier", plan.modifier)


def rounds_fired(plan: Plan) -> int:
    """The ammunition that a plan spends."""
    spent = {"single": 1, "burst": BURST_ROUNDS, "full-auto": plan.rounds, "suppress": plan.rounds}
    return spent.get(plan.action, 0)


def is_attack(plan: Plan) -> bool:
    """Whether it is an attack roll, and so uses up any aim."""
    return plan.action in SHOTS + OPPOSED and plan.action != "escape"


def plan_bonus(plan: Plan, ref: int, per_ten_rounds: bool) -> int | None:
    """What the plan adds to its die before the turn's penalty, or None if it rolls nothing."""
    bonus = plan.skill + plan.modifier
    if plan.action in SHOTS:
        return ref + bonus + mode_modifier(plan.action, band_named(plan.range), plan.rounds, per_ten_rounds)
    if plan.action in TASKS:
        return bonus + (ref if plan.stat is None else plan.stat)
    return ref + bonus if plan.action in OPPOSED + ("parry", "avoid") else None


def plan_chance(plan: Plan, bonus: int) -> Chance:
    """The chance that a plan which rolls succeeds with this whole bonus."""
    if plan.action in SHOTS:
        return chance_of(needed_to_land(plan.action, band_named(plan.range), bonus))
    if plan.action in OPPOSED:
        return chance_to_beat(bonus - plan.opponent)
    if plan.action == "parry":
        return chance_to_parry(plan.opponent - bonus)
    return chance_of(plan.difficulty + JURY_RIG * (plan.action == "repair") - bonus)
