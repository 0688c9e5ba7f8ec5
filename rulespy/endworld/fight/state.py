"""What an EndWorld fight keeps. These keys are the export format."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import MAX_AMOUNT, MAX_MODIFIER
from rulespy.endworld.counting import KEPT, MAX_SELECTORS, SIDES
from rulespy.endworld.malfunctions import MALFUNCTIONS
from rulespy.endworld.maps import HUMANOID, MAX_LINKS, MAX_SECTORS
from rulespy.endworld.rounds import MAX_ACTIONS
from rulespy.endworld.selectors import MAX_BONUS, MAX_SELECTOR
from rulespy.endworld.sniping import MAX_CARRIED
from rulespy.endworld.stress import MAX_SYSTEMS, STRESS_THRESHOLDS, TRIGGERS
from rulespy.endworld.tactical import AVERAGED
from rulespy.endworld.weapons import MAX_CLOSE_PENALTY, MAX_DISTANCE, MAX_PER_LEFTOVER
from rulespy.fight.shapes import FighterId, Flag, ListOf, OneOf, Record, Whole, Words
from rulespy.words import spoken

if TYPE_CHECKING:
    from rulespy.fight.shapes import Entries, Fighter, Shape

MAX_WEAPONS = 12
MAX_DECLARED = 2 * MAX_ACTIONS  # Each action may bring a second shot.
MAX_WOUNDS = 50
MAX_FAULTS = 6
FAILURES = [("wears", "Wears"), ("blocks", "Blocks"), ("burns-out", "Blocks, is lost")]
USES = [
    ("nothing", "No roll"),
    ("weapon", "The weapon of its name"),
    ("attacks", "Every attack"),
    ("movement", "Movement and melee"),
    ("sensing", "Sensing and aiming"),
    ("everything", "Every roll"),
]
STRESS_KINDS = ("damage", "heat", "contamination", "surge", "other")


def is_mech(fighter: Fighter) -> bool:
    """A mech has sectors and stress. A person has zones and wounds."""
    return bool(fighter["kind"] == "mech")


def _selector(label: str, default: int = 0) -> Whole:
    return Whole(label, 0, MAX_SELECTOR, default)


def _result(label: str) -> Whole:
    return Whole(label, -MAX_AMOUNT, MAX_AMOUNT)


def _of_map(shape: Shape) -> Shape:
    # Names, links and edges must change together, which the `map` action sees to.
    return shape.when(lambda _: False)


WEAPON = Record(
    "Weapon",
    [
        ("name", Words("Called")),
        ("skill", _selector("Weapon skill", 2)),
        ("damage", Whole("Damage")),
        ("minimum", Whole("Minimum, m", 0, MAX_DISTANCE)),
        ("optimum", Whole("Optimum, m", 0, MAX_DISTANCE)),
        ("drop", Whole("Drop, m", 0, MAX_DISTANCE)),
        ("heat", Whole("Heat")),
        ("blast", Whole("Blast")),
        ("per_leftover", Whole("Leftover damage", 0, MAX_PER_LEFTOVER)),
        ("kinetic", Flag("Kinetic", True)),
        ("armor_piercing", Flag("Armor Piercing")),
        ("rapid_fire", Flag("Rapid Fire")),
        ("melee", Flag("Melee")),
        ("tens_repeat", Flag("10s repeat")),
    ],
)
SYSTEM = Record(
    "System",
    [
        ("name", Words("Called")),
        ("tech", OneOf("Tech level", [(tech, spoken(tech)) for tech, _ in STRESS_THRESHOLDS])),
        ("thresholds", ListOf("Own thresholds", Whole("Threshold", 1), 3)),
        ("used_for", OneOf("Used for", USES)),
        ("triggered", OneOf("Triggered", [(each, spoken(each)) for each in TRIGGERS])),
        (
            "malfunctions",
            ListOf("Malfunctions", OneOf("Malfunction", [(m.key, m.name) for m in MALFUNCTIONS]), MAX_FAULTS),
        ),
        ("malfunction_due", Flag("Malfunction due")),
    ],
)
_LAYERS: list[tuple[str, Shape]] = [
    ("name", _of_map(Words("Called"))),
    ("protection", Whole("Protection, new", 0, MAX_SELECTOR, None)),
    ("wear", Whole("Protection lost", 0, MAX_SELECTOR + 1)),
    ("structure", _selector("Structure")),
    ("failure", OneOf("Armor that fails", FAILURES)),
    ("shield", Whole("Shield")),
    ("shield_blocks", Flag("Shield has Block").when(lambda part: part["shield"])),
    ("reboot", Whole("Reboot, rounds", 0, MAX_MODIFIER).when(lambda part: part["shield"])),
    ("shield_down", Flag("Shield is down").when(lambda part: part["shield"])),
    ("rebooting", Whole("Rounds until up", 0, MAX_MODIFIER).when(lambda part: part["shield_down"])),
]
_STRESS: list[tuple[str, Shape]] = [
    ("damage", Whole("Damage")),
    ("heat", Whole("Heat")),
    ("contamination", Whole("Contamination")),
    ("surge", Whole("Surge")),
    ("other", _result("Other stress")),
    ("systems", ListOf("Systems", SYSTEM, MAX_SYSTEMS)),
]
SECTOR = Record("Sector", _LAYERS + _STRESS)
ZONE = Record("Zone", _LAYERS + [("wounds", ListOf("Wounds", Whole("Severity", 1), MAX_WOUNDS))])
ATTACK = Record(
    "Attack",
    [
        ("target", FighterId("Target")),
        ("weapon", Whole("Weapon number", 1, MAX_WEAPONS, 1)),
        ("sector", Words("Aimed at")),
        ("distance", Whole("Distance, m", 0, MAX_DISTANCE, None)),
        ("selectors", ListOf("Selectors", _selector("Selector"), MAX_SELECTORS, least=1)),
        ("dice", ListOf("Dice kept", Whole("Die", 1, SIDES, 1), KEPT, least=KEPT)),
        ("modifier", Whole("Modifier", -MAX_MODIFIER, MAX_MODIFIER)),
        ("sniping", Whole("Sniping bonus", 0, MAX_CARRIED)),
        ("overcharge", Whole("Overcharge")),
        ("flanking", Flag("Flanks the cover")),
        ("averaged_with", ListOf("Averaged with", _result("Result"), AVERAGED - 1)),
        ("due", Flag("Its turn has come")),
    ],
)

STATS: Entries = [
    ("kind", OneOf("Kind", [("mech", "Mech"), ("person", "Person")])),
    ("focus", _selector("Focus", 3).when(is_mech)),
    ("dexterity", _selector("Dexterity", 3).when(lambda fighter: not is_mech(fighter))),
    ("third", _selector("Third selector")),
    ("agility", _selector("Agility", 3)),
    ("dodge_skill", _selector("Dodging skill", 2)),
    ("cover_skill", _selector("Cover skill", 2)),
    ("perception", _selector("Perception", 3)),
    ("sniping_skill", _selector("Sniping skill", 1)),
    ("deflector", Whole("Deflectors", 0, MAX_MODIFIER)),
    ("dampener", Whole("Dampeners")),
    ("weapons", ListOf("Weapons", WEAPON, MAX_WEAPONS)),
    ("sectors", ListOf("Sectors", SECTOR, MAX_SECTORS).when(is_mech)),
    ("links", _of_map(ListOf("Links", ListOf("Link", Words("Sector"), 2, least=2), MAX_LINKS))),
    ("facing", _of_map(ListOf("Facing sectors", Words("Sector"), MAX_SECTORS))),
    ("edges", _of_map(ListOf("Next to empty space", Words("Sector"), MAX_SECTORS))),
    ("zones", ListOf("Zones", ZONE, len(HUMANOID.sectors)).when(lambda fighter: not is_mech(fighter))),
]
HARM: Entries = [("penalty", Whole("Penalty dice", 0, MAX_BONUS))]
# What the end of a round wipes.
THIS_ROUND: Entries = [
    ("actions", Whole("Actions", 1, MAX_ACTIONS, 1)),
    ("declared", ListOf("Declared", Words("Action"), MAX_DECLARED)),
    ("attacks", ListOf("Attacks to resolve", ATTACK, MAX_DECLARED)),
    ("offensive", ListOf("Other offensive results", _result("Result"), MAX_DECLARED)),
    ("second_shot", Flag("Has a second shot")),
    ("dodge", Whole("Dodge", 0, MAX_MODIFIER)),
]
STATUS: Entries = list(THIS_ROUND) + [
    ("cover", Whole("Cover", 0, MAX_MODIFIER)),
    ("full_cover", Whole("Full cover", 0, MAX_MODIFIER)),
    ("sniping", Whole("Sniping bonus", 0, MAX_CARRIED)),
    ("target", FighterId("Last target")),
    ("weapon", Whole("Last weapon", 1, MAX_WEAPONS, 1)),
    ("distance", Whole("Last distance, m", 0, MAX_DISTANCE, None)),
    (
        "rolls",
        Record(
            "Last three rolls",
            [
                (kind, ListOf(spoken(kind), _result("Result"), AVERAGED))
                for kind in ("attack", "dodge", "other")
            ],
        ),
    ),
    ("banked", Record("Carried over", [(kind, Whole(spoken(kind))) for kind in ("attack", "other")])),
    (
        "task",
        Record(
            "Last other action",
            [
                ("what", Words("What")),
                ("selectors", ListOf("Selectors", _selector("Selector"), MAX_SELECTORS, default=(3, 2))),
                ("threshold", Whole("Threshold", 1, MAX_AMOUNT, None)),
            ],
        ),
    ),
]
SCENE: Entries = [
    ("tactical", Flag("Tactical Combat")),
    ("minutes", Whole("Interval, minutes", 1, MAX_AMOUNT, 5)),
    ("share", Whole("Carry over, %", 0, 100)),
    ("close_penalty", Whole("Too close, dice", 0, MAX_CLOSE_PENALTY, 1)),
    ("per_weakness", Whole("Weakness, damage", 0, MAX_MODIFIER, 1)),
]
RULINGS: Entries = [("stress_floor", Flag("Stress floor")), ("net_shifts", Flag("Net the shifts"))]
