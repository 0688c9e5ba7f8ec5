"""What the tracker keeps for each fighter. The starting numbers are ours: an ordinary person."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import MAX_FIGHTERS, MAX_TRAIT
from rulespy.fight.shapes import FighterId, Flag, ListOf, OneOf, Record, Whole, Words
from rulespy.roanapur.grappling import CHOKE_ROUNDS, GRAPPLE_MOVES
from rulespy.roanapur.moves import DAMAGE_KINDS, EFFECTS
from rulespy.roanapur.pools import DICE_RULES, MAX_BONUS, MAX_STUNT
from rulespy.roanapur.soaking import MAX_ARMOR
from rulespy.roanapur.turns import ACTIONS
from rulespy.roanapur.wounds import HEALTH_LEVELS
from rulespy.words import spoken

if TYPE_CHECKING:
    from rulespy.fight.shapes import Entries, Fighter

MAX_WEAPONS = 12
MAX_INJURIES = 20
ATTRIBUTES = ("strength", "dexterity", "stamina", "wits", "composure", "resolve", "manipulation")
ABILITIES = ("brawl", "athletics", "stealth", "streetwise")


def _dots(label: str, default: int = 0) -> Whole:
    return Whole(label, 0, MAX_TRAIT, default)


def _bonus(label: str) -> Whole:
    return Whole(label, -MAX_BONUS, MAX_BONUS)


def _holding(fighter: Fighter) -> object:
    return fighter["holding"]


WEAPON = Record(
    "Weapon",
    [
        ("name", Words("Weapon", "Pistol")),
        ("attribute", OneOf("Attribute", [(name, spoken(name)) for name in ATTRIBUTES], "dexterity")),
        ("ability", _dots("Ability dots", 2)),
        ("accuracy", Whole("Accuracy", -MAX_BONUS, MAX_BONUS, 1)),
        ("damage", _dots("Damage", 4)),
        ("dv_cost", Whole("DV cost", 0, MAX_BONUS, 1)),
        ("kind", OneOf("Damage kind", [(kind, spoken(kind)) for kind in DAMAGE_KINDS], "lethal")),
        ("adds_strength", OneOf("Adds Strength", [("none", "No"), ("half", "Half"), ("full", "All")])),
        ("style", _dots("Style dice")),
        ("unsoakable", Flag("Unsoakable")),
        ("ignores_cover", Flag("Ignores cover")),
        ("effects", ListOf("On a hit", OneOf("Effect", [row[:2] for row in EFFECTS]), len(EFFECTS))),
    ],
)
SOAK = Record(
    "Armor and soak",
    [
        ("armor_bashing", Whole("Armor, bashing", 0, MAX_ARMOR)),
        ("armor_lethal", Whole("Armor, lethal", 0, MAX_ARMOR)),
        ("lethal_soak", _dots("Lethal soak")),
    ],
)
MERITS = Record(
    "Merits and Styles",
    [
        ("defense", _dots("Defense dice")),
        ("doubled", Flag("Defense doubled")),
        ("initiative", _bonus("Initiative dice")),
        ("style", _dots("Brawl Style dice")),
        ("free_attacks", _dots("Free repeats")),
        ("extra_damage", _bonus("Brawl damage")),
    ],
)
_TRAITS: Entries = [
    (name, _dots(spoken(name), 2 if name in ATTRIBUTES else 1)) for name in ATTRIBUTES + ABILITIES
]
STATS: Entries = list(_TRAITS) + [
    ("soak", SOAK),
    ("merits", MERITS),
    ("weapons", ListOf("Weapons", WEAPON, MAX_WEAPONS)),
]
HARM: Entries = [
    ("bashing", Whole("Bashing marked", 0, len(HEALTH_LEVELS))),
    ("lethal", Whole("Lethal marked", 0, len(HEALTH_LEVELS))),
    ("injuries", ListOf("Crippling injuries", Words("Injury"), MAX_INJURIES)),
]
_HOLDS = [("plain", "Just holding")] + [(row[0], row[1]) for row in GRAPPLE_MOVES if not row[3]]
STATUS: Entries = [
    ("initiative", Whole("Initiative", default=None)),
    ("stunt", Whole("Stunt dice", 0, MAX_STUNT)),
    ("defense_modifier", _bonus("Other DV dice")),
    ("cover", Flag("In cover")),
    ("prone", Flag("Prone")),
    ("stunned", Flag("Loses next turn")),
    ("turn_lost", Flag("Loses this turn")),
    ("rise_failed", Flag("Failed to rise")),
    ("stun_rolls", _dots("Stun rolls due")),
    ("knockdown_rolls", _dots("Knockdowns due")),
    ("crippling_due", Flag("Crippling due")),
    (
        "actions",
        ListOf(
            "Actions since their turn began",
            OneOf("Action", [(each.name, each.label) for each in ACTIONS]),
            MAX_TRAIT,
        ),
    ),
    (
        "weapon_costs",
        ListOf("DV cost of each weapon attack", Whole("Cost", 0, MAX_BONUS), MAX_TRAIT).when(
            lambda fighter: "weapon" in fighter["actions"]
        ),
    ),
    ("aiming_at", FighterId("Aiming for next turn at")),
    ("aimed_at", FighterId("Aim ready against")),
    ("ambushing", ListOf("Has surprised", FighterId("Fighter"), MAX_FIGHTERS)),
    ("shielding", FighterId("Shielding")),
    # A grapple is kept on whoever has control, so that its two halves cannot disagree.
    ("holding", FighterId("Controls a grapple with")),
    ("hold", OneOf("Hold", _HOLDS).when(_holding)),
    ("choke_rounds", Whole("Rounds of Choke", 0, CHOKE_ROUNDS - 1).when(_holding)),
    ("control_due", Flag("Control roll due").when(_holding)),
    ("last_target", FighterId("Last target").when(lambda _: False)),
    ("last_attack", Words("Last attack").when(lambda _: False)),
]
RULINGS: Entries = [
    ("dice_rule", OneOf("Dice", [row[:2] for row in DICE_RULES])),
    ("whole_pool", Flag("DV is the whole pool")),
    ("ties_hit", Flag("Ties hit")),
    ("rolled_damage", Flag("Damage is rolled")),
]
