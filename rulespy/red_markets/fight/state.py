"""What a fight keeps about each Taker, force and mob. The starting numbers are ours."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import MAX_AMOUNT, MAX_MODIFIER, MAX_TRAIT
from rulespy.fight.shapes import FighterId, Flag, ListOf, OneOf, Record, Whole, Words
from rulespy.red_markets.actions import MAX_ACTIONS, STANCES
from rulespy.red_markets.humanity import TRACK_BOXES, TRACKS
from rulespy.red_markets.locations import DAMAGE_KINDS, LOCATIONS
from rulespy.red_markets.mobs import MAX_SHAMBLE, REACH
from rulespy.red_markets.skill_checks import FULL_CHARGES, MAX_CHARGES
from rulespy.red_markets.tasks import FOCUSES, MAX_TASK
from rulespy.red_markets.wounds import GRADES
from rulespy.words import spoken

if TYPE_CHECKING:
    from collections.abc import Sequence

    from rulespy.fight.shapes import Entries, Fight, Fighter, Shape

MAX_WEAPONS = 8
MAX_NOISE = 99
MEASURES = (("rounds", "Rounds, then a check"), ("successes", "Successes"), ("no-check", "Rounds, no check"))


def is_taker(fighter: Fighter) -> bool:
    """A player's character."""
    return bool(fighter["kind"] == "taker")


def is_mob(fighter: Fighter) -> bool:
    """A crowd of Casualties."""
    return bool(fighter["kind"] == "mob")


def is_force(fighter: Fighter) -> bool:
    """One of the Market's NPCs or Vectors."""
    return not is_taker(fighter) and not is_mob(fighter)


def has_body(fighter: Fighter) -> bool:
    """Whether they have wound boxes and weapons."""
    return not is_mob(fighter)


def takers_in(fight: Fight) -> list[Fighter]:
    """The Takers who are still up."""
    return [each for each in fight["fighters"] if is_taker(each) and not each["out"]]


def mobs_in(fight: Fight) -> list[Fighter]:
    """The mobs that still have a Casualty in them."""
    return [each for each in fight["fighters"] if is_mob(each) and each["mass"] and not each["out"]]


def _one_of(label: str, codes: Sequence[str]) -> OneOf:
    return OneOf(label, [(code, spoken(code)) for code in codes])


def _trait(label: str, default: int = 0) -> Whole:
    return Whole(label, 0, MAX_TRAIT, default)


def _charges(label: str, default: int = 0) -> Whole:
    return Whole(label, 0, MAX_CHARGES, default)


def _by_location(label: str) -> Shape:
    return Record(label, [(place.name, _charges(spoken(place.name))) for place in LOCATIONS]).when(is_force)


WEAPON = Record(
    "Weapon",
    [
        ("name", Words("Called", "Weapon")),
        ("skill", _trait("Taker's skill", 1)),
        ("kind", _one_of("Damage kind", DAMAGE_KINDS)),
        ("bonus", Whole("Damage bonus", -MAX_MODIFIER, MAX_MODIFIER)),
        ("spends", _one_of("A Taker pays in", ("charges", "rations"))),
        ("charges", _charges("Charges left", FULL_CHARGES)),
        ("capacity", _charges("Charges when full", FULL_CHARGES)),
        ("loud", Flag("Loud")),
        ("charges_add_damage", Flag("Charges add damage")),
    ],
)
TASK = Record(
    "Task",
    [
        ("name", Words("Called")),
        ("measure", OneOf("The task takes", (("none", "No task"),) + MEASURES)),
        ("length", Whole("How many", 1, MAX_TASK, 1)),
        ("focus", _one_of("Focus", FOCUSES)),
        ("skill", _trait("Skill")),
        ("progress", Whole("Done so far", 0, MAX_TASK - 1)),
        ("check_due", Flag("Its check is due")),
    ],
)
_WOUNDS = [
    (
        place.name,
        Record(
            spoken(place.name),
            [("kill", Whole("Kill", 0, place.boxes)), ("stun", Whole("Stun", 0, place.boxes))],
        ),
    )
    for place in LOCATIONS
]
_LOCATION = _one_of("Location", [place.name for place in LOCATIONS])

STATS: Entries = [
    ("kind", OneOf("Kind", [(code, spoken(code).replace(" ", "-")) for code in GRADES + ("mob",)])),
    ("spd", _trait("SPD", 2).when(is_taker)),
    ("athletics", _trait("Athletics", 1).when(is_taker)),
    ("block", _trait("Blocking skill", 1).when(is_taker)),
    ("self_control", _trait("Self-Control", 1).when(is_taker)),
    ("cha_skill", _trait("Best CHA skill", 1).when(is_taker)),
    ("will", _trait("Will left", 2).when(is_taker)),
    ("keeps_twitch", Flag("Gear keeps a twitch").when(is_taker)),
    ("armor_charges", _charges("Armor charges when full").when(is_taker)),
    ("armor_covers", ListOf("Armor covers", _LOCATION, len(LOCATIONS), default=["torso"]).when(is_taker)),
    ("advantage", _trait("Advantage").when(is_force)),
    ("murder", _trait("Murder Modifier").when(lambda fighter: fighter["kind"] == "vector")),
    ("mass", Whole("Mass", 0, MAX_AMOUNT, 5).when(is_mob)),
    ("shamble", Whole("Shamble", REACH, MAX_SHAMBLE, 5).when(is_mob)),
    ("weapons", ListOf("Weapons", WEAPON, MAX_WEAPONS, least=1, default=[WEAPON.blank()]).when(has_body)),
    ("armor_points", _by_location("Armor points")),
]
HARM: Entries = [
    ("penalty", Whole("Penalty on every check", 0, MAX_TRAIT).when(is_taker)),
    ("rations", _charges("Rations left", FULL_CHARGES).when(is_taker)),
    ("armor_charges_spent", _charges("Armor charges spent").when(is_taker)),
    ("armor_points_spent", _by_location("Armor points spent")),
    ("wounds", Record("Wounds", _WOUNDS).when(has_body)),
    ("humanity", Record("Humanity", [(t, Whole(spoken(t), 0, TRACK_BOXES)) for t in TRACKS]).when(is_taker)),
]
STATUS: Entries = [
    ("initiative", Whole("Initiative", 0, MAX_MODIFIER, None).when(has_body)),
    ("tactics", Whole("Tactics left", 0, MAX_ACTIONS, 1)),
    ("twitches", Whole("Twitches left", 0, MAX_ACTIONS, 1).when(is_taker)),
    ("freebies", Whole("Freebies left", 0, MAX_ACTIONS, 1).when(is_taker)),
    ("late_tactics", Whole("Late tactics left", 0, MAX_ACTIONS).when(is_taker)),
    ("stance", _one_of("This round", STANCES).when(is_taker)),
    ("twitched", Flag("Has twitched").when(is_taker)),
    ("late_turn", Flag("Late turn has come").when(is_taker)),
    ("in_cover", Flag("In cover").when(is_taker)),
    ("noise", Whole("Mobs to roll for their noise", 0, MAX_NOISE).when(has_body)),
    ("self_control_level", Whole("Self-Control due, at level", 0, TRACK_BOXES).when(is_taker)),
    ("self_control_track", _one_of("Self-Control due, against", TRACKS).when(is_taker)),
    ("target", FighterId("Last target").when(has_body)),
    ("weapon", Whole("Weapon in hand, from 1", 1, MAX_WEAPONS, 1).when(has_body)),
    ("task", TASK.when(is_taker)),
    ("finished", Words("Task just finished").when(is_taker)),
    ("victim", FighterId("Victim").when(is_mob)),
    ("doing", _one_of("The mob is", ("hunting", "lured", "feeding")).when(is_mob)),
    ("terrain", _charges("Lurer's extra rations a round").when(is_mob)),
    ("vehicle", Flag("Lured by a vehicle").when(is_mob)),
    ("bites_back", FighterId("Bites back at").when(is_mob)),
]
RULINGS: Entries = [
    (
        "ties",
        OneOf(
            "Initiative ties", [("market", "Market first"), ("takers", "Takers first"), ("reroll", "Reroll")]
        ),
    ),
    ("critical_doubles", Flag("Criticals double damage", True)),
]
