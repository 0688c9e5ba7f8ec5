"""What goes wrong after an attack's first die shows a 1."""

from __future__ import annotations

from dataclasses import dataclass

from rulespy.checks import check_choice
from rulespy.firefight.exploding import check_die
from rulespy.odds import Chance
from rulespy.working import Step, Working

WEAPON_KINDS = (("gun", "Gun"), ("automatic", "Automatic"), ("melee", "Melee"))

# Each with the highest d10 that fails its reliability roll.
RELIABILITIES = (
    ("very-reliable", "Very reliable", 3),
    ("standard", "Standard", 5),
    ("unreliable", "Unreliable", 8),
)

# The lowest and highest d10, then the mishap for a gun and for a melee attack.
FUMBLES = (
    (1, 4, "miss", "miss"),
    (5, 5, "dropped", "dropped"),
    (6, 6, "goes-off", "harmless"),
    (7, 7, "jammed", "stuck"),
    (8, 8, "hits-self", "hits-self"),
    (9, 10, "hits-ally", "hits-ally"),
)

MISHAPS = {
    "miss": "Only a miss",
    "dropped": "Weapon dropped",
    "goes-off": "The gun goes off",
    "harmless": "The blow does no harm",
    "jammed": "The gun jams",
    "stuck": "Weapon stuck for a turn",
    "hits-self": "You wound yourself",
    "hits-ally": "You wound an ally",
}

TESTS_RELIABILITY = ("goes-off", "jammed")


@dataclass(frozen=True)
class Fumble:
    """The outcome of a fumbled attack.

    Attributes:
        jam_chance: The chance of a jam, before any of these dice.
        tests_reliability: Whether the dice so far call for a reliability roll.
        mishap: A key of `MISHAPS`. None while a d10 is still wanted.
        jam_turns: Turns needed to clear a jam, once its d6 is rolled.
        working: The steps.
    """

    jam_chance: Chance
    tests_reliability: bool
    mishap: str | None
    jam_turns: int | None
    working: tuple[Step, ...]


def resolve_fumble(
    *,
    weapon: str = "gun",
    reliability: str = "standard",
    die: int | None = None,
    reliability_die: int | None = None,
    jam_die: int | None = None,
) -> Fumble:
    """Read the fumble table. An automatic weapon skips the table and only tests for a jam.

    Args:
        weapon: `gun`, `automatic` or `melee`.
        reliability: `very-reliable`, `standard` or `unreliable`.
        die: The d10 on the fumble table.
        reliability_die: The d10 for a gun that might jam or go off.
        jam_die: The d6 for the turns that a jam lasts.
    """
    check_choice("weapon", weapon, [slug for slug, _ in WEAPON_KINDS])
    limits = {slug: highest for slug, _, highest in RELIABILITIES}
    fails = limits[check_choice("reliability", reliability, limits)]
    check_die("die", die)
    check_die("reliability_die", reliability_die)
    check_die("jam_die", jam_die, 6)

    working = Working()
    mishap = None
    if weapon == "automatic":
        mishap = "jammed"
        working.note("Automatic weapon", "Tests for a jam", "firefight#reliability")
    elif die is not None:
        row = next(row for row in FUMBLES if die <= row[1])
        mishap = row[3] if weapon == "melee" else row[2]
        risk = ", if it fails" if mishap in TESTS_RELIABILITY else ""
        working.note(f"Fumble d10: {die}", MISHAPS[mishap] + risk, "firefight#fumbles")
    tested = mishap in TESTS_RELIABILITY
    if tested:
        working.note("Reliability fails on", f"1 to {fails}", "firefight#reliability")
        if reliability_die is None:
            mishap = None
        else:
            failed = reliability_die <= fails
            verdict = "Fails" if failed else "Holds"
            working.note(f"Reliability d10: {reliability_die}", verdict, "firefight#reliability")
            mishap = mishap if failed else "miss"
    turns = jam_die if mishap == "jammed" else None
    if turns is not None:
        working.note("Turns to clear the jam", turns, "firefight#reliability")
    chance = Chance(0 if weapon == "melee" else fails, 10 if weapon == "automatic" else 100)
    return Fumble(chance, tested, mishap, turns, working.steps)
