"""What a fight keeps. The starting numbers are ours: an ordinary person with an ordinary pistol."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import MAX_AMOUNT, MAX_FIGHTERS, MAX_MODIFIER, MAX_TRAIT
from rulespy.fight.shapes import FighterId, Flag, ListOf, OneOf, Record, Whole, Words
from rulespy.firefight.armor import LOCATIONS, MAX_LAYERS, MAX_SP
from rulespy.firefight.bonus import MAX_ACTIONS, MAX_AIM
from rulespy.firefight.damage_dice import read_damage
from rulespy.firefight.fumbles import RELIABILITIES
from rulespy.firefight.modes import MAX_ROUNDS, MODES
from rulespy.firefight.ranges import BANDS, SITUATIONS
from rulespy.firefight.shot import MAX_TARGETS
from rulespy.firefight.suppression import MAX_WIDTH
from rulespy.words import spoken

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, TypeAlias

    from rulespy.fight.shapes import Entries, Shape

    Weapon: TypeAlias = dict[str, Any]
    Zone: TypeAlias = dict[str, Any]

MAX_WEAPONS = 10
MAX_ZONES = 10
MAX_GUNS_A_ZONE = 30
MAX_SAVES = 100
PLACES = [(slug, spoken(slug)) for slug, _, _ in LOCATIONS]
# The situations that come with a gun, and so apply to its every shot.
SIGHTS = ("smartgun", "smartgoggles", "telescopic-extreme", "telescopic-medium", "laser", "scope")
_KINDS = (
    ("gun", "Gun"),
    ("automatic", "Automatic gun"),
    ("melee", "Blunt weapon"),
    ("blade", "Blade"),
    ("monoblade", "Monoblade"),
)


class _Damage(Words):
    """A stat line such as 2d6+1."""

    def check(self, value: Any, path: str, ids: Sequence[str]) -> None:
        read_damage(value, path)


def is_gun(weapon: Weapon) -> bool:
    """Whether it fires rounds."""
    return weapon["kind"] in ("gun", "automatic")


def _trait(label: str, default: int) -> Whole:
    return Whole(label, 0, MAX_TRAIT, default)


def _by_location(label: str, shape: Callable[[str], Shape]) -> Record:
    return Record(label, [(slug, shape(name)) for slug, name in PLACES])


def _people(label: str) -> ListOf:
    return ListOf(label, FighterId("Fighter"), MAX_FIGHTERS)


def _saves(label: str) -> ListOf:
    return ListOf(label, Whole("Target", 1, 9, 1), MAX_SAVES)


_SIGHT = OneOf("Sight", [(each.slug, each.name) for each in SITUATIONS if each.slug in SIGHTS])
_RELIABILITY = OneOf("Reliability", [(slug, name) for slug, name, _ in RELIABILITIES], "standard")

WEAPON = Record(
    "Weapon",
    [
        ("name", Words("Weapon", "Pistol")),
        ("kind", OneOf("Kind", _KINDS)),
        ("damage", _Damage("Damage", "2d6")),
        ("skill", _trait("Skill with it", 3)),
        ("accuracy", Whole("Accuracy", -30, 30).when(is_gun)),
        ("range", Whole("Range, m", 1, MAX_AMOUNT, 50).when(is_gun)),
        ("rof", Whole("ROF", 1, MAX_ROUNDS, 2).when(is_gun)),
        ("shots", Whole("Rounds when full", 1, MAX_AMOUNT, 10).when(is_gun)),
        ("loaded", Whole("Rounds loaded", 0, MAX_AMOUNT, 10).when(is_gun)),
        ("ap", Flag("AP rounds").when(is_gun)),
        ("in_hand", Flag("In hand", True)),
        ("reliability", _RELIABILITY.when(is_gun)),
        ("sights", ListOf("Sights", _SIGHT, len(SIGHTS)).when(is_gun)),
        ("jammed_until", Whole("Jammed to turn").when(lambda weapon: weapon["jammed_until"])),
    ],
)

STATS: Entries = [
    ("ref", _trait("REF", 6)),
    ("body", _trait("BODY", 6)),
    ("move", _trait("MOVE", 6)),
    ("awareness", _trait("Awareness", 2)),
    ("encumbrance", _trait("Encumbrance", 0)),
    ("initiative_modifier", Whole("Initiative bonus", -MAX_MODIFIER, MAX_MODIFIER)),
    ("tech", _trait("TECH", 6)),
    (
        "skills",
        Record(
            "Skills",
            [
                ("brawling", _trait("Brawling", 2)),
                ("dodge", _trait("Dodge/Escape", 2)),
                ("melee", _trait("Melee", 2)),
                ("athletics", _trait("Athletics", 2)),
                ("fencing", _trait("Fencing", 0)),
                ("martial_art", _trait("Martial art", 0)),
                ("medical", _trait("Medical skill", 0)),
                ("repair", _trait("Repair skill", 0)),
            ],
        ),
    ),
    (
        "armor",
        _by_location("Armour SP, skin outward", lambda at: ListOf(at, Whole("SP", 0, MAX_SP), MAX_LAYERS)),
    ),
    (
        "hard_layer",
        _by_location("Which layer is hard", lambda at: Whole(at, 0, MAX_LAYERS)).when(
            lambda fighter: any(fighter["armor"].values())
        ),
    ),
    ("weapons", ListOf("Weapons", WEAPON, MAX_WEAPONS, default=[WEAPON.blank()])),
]

HARM: Entries = [
    ("wounds", Whole("Damage taken")),
    ("stabilized", Flag("Stabilised")),
    ("dead", Flag("Dead").when(lambda fighter: fighter["out"])),
    ("limbs_lost", ListOf("Limbs lost", OneOf("Limb", PLACES[2:]), 4)),
    ("wear", _by_location("SP lost to wear", lambda at: Whole(at, 0, MAX_SP))),
]

# These start afresh each turn.
THIS_TURN: Entries = [
    ("initiative", Whole("Initiative", -999, 999, None)),
    ("fast_draw", Flag("Fast draw")),
    ("declared", Whole("Actions declared", 0, MAX_ACTIONS)),
    ("used", Whole("Of those, used", 0, MAX_ACTIONS)),
    ("owed", Whole("Spent in advance", 0, MAX_ACTIONS)),
    ("borrowed", Whole("From next turn", 0, MAX_ACTIONS)),
    ("dodging", Flag("Dodging")),
    ("aimed", Flag("Aimed this turn")),
    ("metres", Whole("Metres moved")),
    ("rounds_fired", Whole("Rounds fired")),
    ("strikes", Whole("Strikes", 0, MAX_ACTIONS)),
    ("swings", Whole("Swings", 0, MAX_ACTIONS)),
    ("kicks", Whole("Kicks", 0, MAX_ACTIONS)),
    ("targets_left", Whole("Full auto targets", 0, MAX_TARGETS).when(lambda f: f["targets_left"])),
    ("rounds_each", Whole("Rounds at each", 1, MAX_ROUNDS, 1).when(lambda f: f["targets_left"])),
    ("parried", _people("Parried this turn")),
    ("goes_before", _people("Goes before, for a parry")),
]

STATUS: Entries = list(THIS_TURN) + [
    ("aim", Whole("Turns aimed", 0, MAX_AIM)),
    ("cover", Whole("Cover's SP", 0, MAX_SP)),
    ("swept_target", Flag("Landed a sweep")),
    ("was_swept", Flag("Was swept")),
    ("prone", Flag("On the ground")),
    ("stunned", Flag("Stunned")),
    ("dying", Flag("Dies this turn")),
    ("stun_saves", _saves("Stun saves due, by target")),
    ("death_saves", _saves("Death saves due, by target")),
    ("grappling", FighterId("Has grabbed")),
    ("held_by", FighterId("Held by")),
    ("last_target", FighterId("Last target")),
    ("last_gun", Whole("Last gun, from 0", 0, MAX_WEAPONS - 1)),
    ("last_mode", OneOf("Last fire mode", MODES)),
    ("last_range", OneOf("Last range", [(band.slug, band.name) for band in BANDS], "close")),
]

_FIRE = Record(
    "Gun",
    [
        ("name", Words("Gun")),
        ("damage", _Damage("Damage", "2d6")),
        ("ap", Flag("AP rounds")),
        ("rounds", Whole("Rounds", 1, MAX_ROUNDS, 1)),
    ],
)
_ZONE = Record(
    "Zone",
    [
        ("name", Words("Zone")),
        ("width", Whole("Width, m", 1, MAX_WIDTH, 2)),
        ("hits", Whole("Hits so far")),
        ("caught", _people("Still to settle")),
        ("fire", ListOf("Fire", _FIRE, MAX_GUNS_A_ZONE, least=1)),
    ],
)
SCENE: Entries = [("zones", ListOf("Fire zones", _ZONE, MAX_ZONES))]

RULINGS: Entries = [
    ("per_ten_rounds", Flag("Full auto: ±1 per ten rounds")),
    ("head_before_btm", Flag("Head: double before BTM")),
    ("armor_wear", Flag("Armour wears", True)),
]
