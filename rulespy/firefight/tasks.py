"""Checks against a difficulty: jury-rigging, stabilising the dying, and any other task."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulespy.checks import check_choice, check_trait, check_whole
from rulespy.firefight.bonus import add_die, add_skill, add_turn
from rulespy.firefight.exploding import chance_of, check_die, check_exploding, is_fumble
from rulespy.firefight.track import LAST_BOX, WOUND_STATES
from rulespy.odds import Chance
from rulespy.working import Step, Working

JURY_RIG = 5
MAX_DIFFICULTY = 99
FIRST_MORTAL_BOX = min([state.lowest for state in WOUND_STATES if state.death_penalty is not None])

# Each with its bonus to a roll to stabilise.
CARE = (("none", "In the field", 0), ("trauma-team", "Trauma team or tank", 3), ("hospital", "Hospital", 5))


@dataclass(frozen=True)
class Task:
    """A check against a difficulty.

    Attributes:
        difficulty: The total to reach.
        bonus: Everything added to the die.
        chance: The chance of success.
        total: The die plus the bonus.
        success: None while the die is wanted.
        margin: The points by which a success passes the difficulty.
        turns: How long a jury-rig holds, once its d6 is rolled.
        working: The steps.
    """

    difficulty: int
    bonus: int
    chance: Chance
    total: int | None
    success: bool | None
    margin: int | None
    turns: int | None
    working: tuple[Step, ...]


def _finish(working: Working, difficulty: int, dice: Sequence[int] | None, duration_die: int | None) -> Task:
    faces = check_exploding("dice", dice)
    bonus = working.total("Added to the die", "firefight#checks")
    total = add_die(working, faces)
    success = None if total is None else total >= difficulty and not is_fumble(faces)
    margin = total - difficulty if total is not None and success else None
    turns = None
    if margin is not None and duration_die is not None:
        points = max(1, margin)
        turns = duration_die * points
        working.note(f"Turns that it holds: d6 of {duration_die} × {points}", turns, "firefight#jury-rig")
    return Task(
        difficulty, bonus, chance_of(difficulty - bonus), total, success, margin, turns, working.steps
    )


def resolve_task(
    *,
    difficulty: int,
    stat: int,
    skill: int,
    actions: int = 1,
    fast_draw: bool = False,
    modifier: int = 0,
    dice: Sequence[int] | None = None,
) -> Task:
    """Roll d10 + stat + skill to reach a difficulty.

    Args:
        difficulty: The referee's number.
        stat: The stat as it stands now.
        skill: The skill.
        actions: Actions declared this turn.
        fast_draw: Whether a fast draw was declared.
        modifier: Anything else.
        dice: The d10, and one more after each 10.
    """
    working = Working()
    working.note("Difficulty", check_whole("difficulty", difficulty, 0, MAX_DIFFICULTY), "firefight#checks")
    working.start("Stat", check_trait("stat", stat), "firefight#checks")
    add_skill(working, "skill", "Skill", skill)
    add_turn(working, actions, fast_draw, modifier)
    return _finish(working, difficulty, dice, None)


def resolve_jury_rig(
    *,
    difficulty: int,
    tech: int,
    skill: int,
    actions: int = 1,
    fast_draw: bool = False,
    modifier: int = 0,
    dice: Sequence[int] | None = None,
    duration_die: int | None = None,
) -> Task:
    """Patch something in mid-fight, at 5 above the difficulty of a proper repair.

    Our rulings: the stat is TECH. It holds for one d6 times the margin, and a margin of 0 counts as 1.

    Args:
        difficulty: The difficulty of a proper repair.
        tech: The TECH stat.
        skill: The repair skill.
        actions: Actions declared this turn.
        fast_draw: Whether a fast draw was declared.
        modifier: Anything else.
        dice: The d10, and one more after each 10.
        duration_die: The d6 for how long it holds.
    """
    check_die("duration_die", duration_die, 6)
    working = Working()
    working.start("Repair", check_whole("difficulty", difficulty, 0, MAX_DIFFICULTY), "firefight#jury-rig")
    working.add("Jury-rig", JURY_RIG, "firefight#jury-rig")
    needed = working.total("Difficulty", "firefight#jury-rig")
    working.start("TECH", check_trait("tech", tech), "firefight#jury-rig")
    add_skill(working, "skill", "Skill", skill)
    add_turn(working, actions, fast_draw, modifier)
    return _finish(working, needed, dice, duration_die)


def resolve_stabilize(
    *,
    wounds: int,
    tech: int,
    skill: int,
    care: str = "none",
    actions: int = 1,
    fast_draw: bool = False,
    modifier: int = 0,
    dice: Sequence[int] | None = None,
) -> Task:
    """Stop a Mortal patient's death saves, by reaching their total damage with d10 + TECH + a medical skill.

    Args:
        wounds: The patient's total damage, from 13 to 40.
        tech: The medic's TECH.
        skill: The medic's skill.
        care: `none`, `trauma-team` or `hospital`.
        actions: Actions that the medic declared this turn.
        fast_draw: Whether the medic declared a fast draw.
        modifier: Anything else.
        dice: The d10, and one more after each 10.
    """
    check_whole("wounds", wounds, FIRST_MORTAL_BOX, LAST_BOX)
    slugs = [slug for slug, _, _ in CARE]
    _, place, help_given = CARE[slugs.index(check_choice("care", care, slugs))]
    working = Working()
    working.note("Difficulty: the patient's damage", wounds, "firefight#stabilize")
    working.start("TECH", check_trait("tech", tech), "firefight#stabilize")
    add_skill(working, "skill", "Medical skill", skill)
    working.add(place, help_given, "firefight#stabilize")
    add_turn(working, actions, fast_draw, modifier)
    return _finish(working, wounds, dice, None)
