"""Harm to NPCs: tallies, Trauma, falling Toughness and morale."""

from __future__ import annotations

from dataclasses import dataclass

from rulespy.checks import check_choice, check_flag, check_trait, check_whole
from rulespy.rustpnk.harm import HARM_NAMES, HARMS
from rulespy.rustpnk.toughness import MAX_TALLIES, TALLIES_PER_POINT, tallies_per_trauma, toughness_lost
from rulespy.working import Step, Working

WOUND_TALLIES = (("level-one", 1), ("level-two", 2))
"""The tallies that each Wound adds."""

ELITE_TALLY_RULINGS = ("runs-on", "resets")
"""What becomes of an elite's tally at its first Trauma. The first is the default."""

ELITE_TRAUMAS = 2


@dataclass(frozen=True)
class NpcResult:
    """An NPC after a hit. Pass `tallies` and `extra_traumas` back in with the next one.

    Attributes:
        tallies: The tally now.
        extra_traumas: Traumas that the tally does not show: from a devastating blow, or a tally that reset.
        traumas: All its Traumas, up to the number that defeats it.
        traumas_to_defeat: 1, or 2 for an elite.
        current_toughness: The MINUS on Checks against it.
        per_trauma: The tallies that make one Trauma.
        maximum_wounds: The tallies that defeat it from unhurt.
        to_defeat: The tallies that it can still take, the last one included. 0 once defeated.
        defeated: Whether it is out of the fight.
        may_flee: Whether it is still standing and has cause to run or bargain. Only advice to the GM.
        working: The steps.
    """

    tallies: int
    extra_traumas: int
    traumas: int
    traumas_to_defeat: int
    current_toughness: int
    per_trauma: int
    maximum_wounds: int
    to_defeat: int
    defeated: bool
    may_flee: bool
    working: tuple[Step, ...]


def harm_npc(
    toughness: int,
    *,
    elite: bool = False,
    tallies: int = 0,
    extra_traumas: int = 0,
    hit: str = "none",
    healed: int = 0,
    outmatched: bool = False,
    elite_tally: str = "runs-on",
) -> NpcResult:
    """Apply a hit to an NPC, or with no hit read off how it stands.

    Toughness falls by one for each full four tallies, and never below 0. Maximum Wounds stays tied to base
    Toughness. Our rulings: Toughness 0 falls to its first tally; a devastating blow is one Trauma; removing
    tallies restores Toughness but never undoes a Trauma; morale needs strictly more than half.

    Args:
        toughness: Base Toughness.
        elite: Whether it takes two Traumas to defeat.
        tallies: The tally before this hit.
        extra_traumas: Earlier Traumas that the tally does not show.
        hit: The new harm, from `HARMS`. `trauma` is a devastating blow.
        healed: Tallies removed before the hit lands.
        outmatched: Whether the odds against it are hopeless, which is also cause to flee.
        elite_tally: `runs-on`, or `resets`: the first Trauma wipes the tally, and the rest of that hit with
            it. A tally given at or past the first Trauma is then read as counted from the fight's start.
    """
    check_trait("toughness", toughness)
    check_flag("elite", elite)
    check_whole("tallies", tallies, 0, MAX_TALLIES)
    check_whole("extra_traumas", extra_traumas, 0, ELITE_TRAUMAS)
    check_choice("hit", hit, HARMS)
    check_whole("healed", healed, 0, MAX_TALLIES)
    check_flag("outmatched", outmatched)
    check_choice("elite_tally", elite_tally, ELITE_TALLY_RULINGS)

    working = Working()
    limit = ELITE_TRAUMAS if elite else 1
    per_trauma = _maximum_wounds(working, toughness, limit)
    resets = elite and elite_tally == "resets"
    tallies, extra_traumas = _tally(working, per_trauma, limit, tallies, extra_traumas, hit, healed, resets)

    traumas = min(limit, extra_traumas + tallies // per_trauma)
    defeated = traumas == limit
    working.note(
        "Traumas", f"{traumas} of {limit}" + (": defeated" if defeated else ""), "rustpnk#npc-trauma"
    )
    working.start("Base Toughness", toughness, "rustpnk#toughness")
    lost = toughness_lost(toughness, tallies)
    working.add(f"One for each {TALLIES_PER_POINT} tallies", -lost, "rustpnk#falling-toughness")
    current = working.total("Current Toughness", "rustpnk#falling-toughness")

    maximum = per_trauma * limit
    suffered = min(maximum, tallies + extra_traumas * per_trauma)
    shaken = 2 * suffered > maximum
    if shaken and not defeated:
        working.note("Past half, so it may flee", f"{suffered} of {maximum}", "rustpnk#fleeing")
    elif outmatched and not defeated:
        working.note("Outmatched, so it may flee", "", "rustpnk#fleeing")
    return NpcResult(
        tallies=tallies,
        extra_traumas=extra_traumas,
        traumas=traumas,
        traumas_to_defeat=limit,
        current_toughness=current,
        per_trauma=per_trauma,
        maximum_wounds=maximum,
        to_defeat=maximum - suffered,
        defeated=defeated,
        may_flee=(shaken or outmatched) and not defeated,
        working=working.steps,
    )


def _maximum_wounds(working: Working, toughness: int, limit: int) -> int:
    per_trauma = tallies_per_trauma(toughness)
    if toughness:
        working.note(f"Maximum Wounds: {toughness} × 2", per_trauma, "rustpnk#maximum-wounds")
    else:
        working.note("Maximum Wounds at Toughness 0", per_trauma, "rustpnk#ruling-toughness-zero")
    if limit > 1:
        working.note("Doubled for an elite", per_trauma * limit, "rustpnk#elites")
    return per_trauma


def _tally(
    working: Working,
    per_trauma: int,
    limit: int,
    tallies: int,
    extra: int,
    hit: str,
    healed: int,
    resets: bool,
) -> tuple[int, int]:
    """The tally and the Traumas beside it, after healing and the hit."""
    working.start("Tallies so far", tallies, "rustpnk#tallies")
    if resets and not extra and tallies >= per_trauma:
        working.add("Wiped by the first Trauma", -per_trauma, "rustpnk#ruling-elite-tally")
        tallies, extra = tallies - per_trauma, 1
    removed = min(healed, tallies % per_trauma)
    working.add("Removed", -removed, "rustpnk#ruling-healing-npcs")
    added = min(dict(WOUND_TALLIES).get(hit, 0), MAX_TALLIES - tallies + removed)
    working.add(HARM_NAMES[hit], added, "rustpnk#tallies")
    after = tallies - removed + added
    blows = 1 if hit == "trauma" else 0
    wiped = resets and not extra and (blows > 0 or after >= per_trauma)
    if wiped:
        working.add("Wiped by the first Trauma", -after, "rustpnk#ruling-elite-tally")
    after = working.total("Tallies", "rustpnk#tallies")

    if removed < min(healed, tallies):
        working.note("Tallies that made a Trauma stay", "", "rustpnk#ruling-healing-npcs")
    if hit == "condition":
        working.note("A Condition adds no tally", "", "rustpnk#npc-conditions")
    if extra:
        working.note("Traumas off the tally", min(limit, extra), "rustpnk#npc-trauma")
    if blows:
        working.note("Devastating blow", "1 Trauma", "rustpnk#devastating-blow")
    return after, min(limit, extra + (1 if wiped else blows))
