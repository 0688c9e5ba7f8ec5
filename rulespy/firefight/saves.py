"""Stun and death saves."""

from __future__ import annotations

from dataclasses import dataclass

from rulespy.checks import check_modifier, check_trait
from rulespy.firefight.exploding import check_die
from rulespy.firefight.track import WoundState, current_ref, wound_state
from rulespy.odds import Chance
from rulespy.working import Step, Working

THROW_STUN = 2


@dataclass(frozen=True)
class Save:
    """A plain d10 that must not come up above its target.

    Attributes:
        target: The highest face that passes. At 0 or less nothing does.
        chance: The chance of passing.
        die: The face, if rolled.
        passed: None while the die is still wanted. A save that no face could change is settled without one.
    """

    target: int
    chance: Chance
    die: int | None
    passed: bool | None


@dataclass(frozen=True)
class Condition:
    """Where a total of damage leaves a character.

    Attributes:
        state: The slug of the wound state.
        ref: REF after encumbrance and wounds, if a REF was given.
        stun: The stun save. None for the dead.
        death: The death save. None unless the state is Mortal.
        working: The steps.
    """

    state: str
    ref: int | None
    stun: Save | None
    death: Save | None
    working: tuple[Step, ...]


def roll_save(working: Working, label: str, target: int, die: int | None, rule: str) -> Save:
    """Hold a die against a save's target."""
    faces = max(0, min(target, 10))
    passed = {0: False, 10: True}.get(faces) if die is None else die <= target
    if passed is not None and working.wanted:
        verdict = "Passed" if passed else "Failed"
        working.note(f"{label}, whatever the die" if die is None else f"{label}, d10: {die}", verdict, rule)
    return Save(target, Chance(faces, 10), die, passed)


def stun_save(
    working: Working, body: int, state: WoundState, die: int | None, thrown: bool = False, modifier: int = 0
) -> Save:
    """Work out a stun save at a wound state."""
    working.start("BODY", body, "firefight#stun-save")
    working.add(state.name, -state.stun_penalty, "firefight#wound-track")
    working.add("Thrown", -THROW_STUN * thrown, "firefight#throw")
    working.add("Other modifier", modifier, "firefight#stun-save")
    target = working.total("Stun save, at most", "firefight#stun-save")
    return roll_save(working, "Stun save", target, die, "firefight#stun-save")


def death_save(working: Working, body: int, level: int, die: int | None) -> Save:
    """Work out a death save at a Mortal level."""
    working.start("BODY", body, "firefight#death-save")
    working.add(f"Mortal {level}", -level, "firefight#wound-track")
    target = working.total("Death save, at most", "firefight#death-save")
    return roll_save(working, "Death save", target, die, "firefight#death-save")


def resolve_saves(
    *,
    body: int,
    wounds: int,
    ref: int | None = None,
    encumbrance: int = 0,
    stun_modifier: int = 0,
    stun_die: int | None = None,
    death_die: int | None = None,
) -> Condition:
    """The saves of a later turn: to shake off stun, and to stay alive while Mortal.

    Our ruling: a die equal to the target passes, and a target of 0 or less always fails.

    Args:
        body: The BODY stat.
        wounds: Total damage on the track.
        ref: Unhurt REF, to have it reduced too.
        encumbrance: What armour takes from REF.
        stun_modifier: Added to the stun save's target.
        stun_die: The stun save's d10.
        death_die: The death save's d10. Unused unless the state is Mortal.
    """
    check_trait("body", body)
    check_trait("encumbrance", encumbrance)
    check_modifier("stun_modifier", stun_modifier)
    check_die("stun_die", stun_die)
    check_die("death_die", death_die)
    state = wound_state(wounds)
    reduced = None if ref is None else current_ref(ref, wounds=wounds, encumbrance=encumbrance)

    working = Working()
    working.note(f"{wounds} damage", state.name, "firefight#wound-track")
    if reduced is not None:
        working.note(f"REF {ref} counts as", reduced, "firefight#reduced-ref")
    stun = death = None
    if state.slug != "dead":
        stun = stun_save(working, body, state, stun_die, modifier=stun_modifier)
    if state.death_penalty is not None:
        death = death_save(working, body, state.death_penalty, death_die)
    return Condition(state.slug, reduced, stun, death, working.steps)
