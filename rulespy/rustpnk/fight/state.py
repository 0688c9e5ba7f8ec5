"""What a Rustpnk fight keeps, and what follows from it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import MAX_AMOUNT, MAX_TRAIT, RulesError
from rulespy.fight.play import find
from rulespy.fight.shapes import FighterId, Flag, ListOf, OneOf, Record, Whole, Words
from rulespy.rustpnk.armour import MAX_BOXES
from rulespy.rustpnk.features import MAX_USES
from rulespy.rustpnk.momentum import MAX_ACTION_POINTS, SIDES
from rulespy.rustpnk.npc import ELITE_TALLY_RULINGS, ELITE_TRAUMAS, NpcResult, harm_npc
from rulespy.rustpnk.toughness import MAX_TALLIES
from rulespy.words import spoken

if TYPE_CHECKING:
    from rulespy.fight.shapes import Entries, Fight, Fighter

MAX_CONDITIONS = 99
MAX_FEATURES = 12
MAX_WOUNDS = 99

WOUND_COUNTS = (("level-one", "level_one_wounds"), ("level-two", "level_two_wounds"), ("trauma", "traumas"))
"""Where a player character's sheet counts each lasting harm."""


def is_player(fighter: Fighter) -> bool:
    """Whether this is a player character."""
    return bool(fighter["kind"] == "player")


def is_enemy(fighter: Fighter) -> bool:
    """Whether this is an NPC."""
    return not is_player(fighter)


FEATURE = Record(
    "Feature",
    [
        ("name", Words("Feature")),
        ("uses", Whole("Uses a combat", 1, MAX_USES, None)),
        ("used", Whole("Used", 0, MAX_USES)),
        ("inflicts", Words("Condition inflicted")),
        ("wound_shift", Whole("Wound levels added", -1, 1)),
        ("heals", Whole("Tallies healed", 0, MAX_TALLIES)),
        ("gangs_up", Flag("Gangs up")),
    ],
)
STATS: Entries = [
    ("kind", OneOf("Side", [("player", "Player"), ("enemy", "Enemy")])),
    ("attack_skill", Whole("Skill to attack", 0, MAX_TRAIT, 2).when(is_player)),
    ("reaction_skill", Whole("Skill to react", 0, MAX_TRAIT, 2).when(is_player)),
    ("other_skill", Whole("Skill otherwise", 0, MAX_TRAIT, 2).when(is_player)),
    ("weapon_plus", Whole("Weapon's PLUS", 0, MAX_TRAIT).when(is_player)),
    ("armour_plus", Whole("Armour's PLUS", 0, MAX_TRAIT).when(is_player)),
    ("armour_track", Whole("Armour boxes", 0, MAX_BOXES).when(is_player)),
    ("action_points", Whole("Action Points", 0, MAX_ACTION_POINTS, 1).when(is_player)),
    ("toughness", Whole("Base Toughness", 0, MAX_TRAIT, 2).when(is_enemy)),
    ("elite", Flag("Elite or boss").when(is_enemy)),
    ("features", ListOf("Features", FEATURE, MAX_FEATURES).when(is_enemy)),
]
HARM: Entries = [
    ("armour_marked", Whole("Armour marked", 0, MAX_BOXES).when(is_player)),
    ("level_one_wounds", Whole("Level One Wounds", 0, MAX_WOUNDS).when(is_player)),
    ("level_two_wounds", Whole("Level Two Wounds", 0, MAX_WOUNDS).when(is_player)),
    ("traumas", Whole("Traumas", 0, MAX_WOUNDS).when(is_player)),
    ("tallies", Whole("Tallies", 0, MAX_TALLIES).when(is_enemy)),
    ("extra_traumas", Whole("Traumas off the tally", 0, ELITE_TRAUMAS).when(is_enemy)),
    ("conditions", ListOf("Conditions", Words("Condition"), MAX_CONDITIONS)),
]
STATUS: Entries = [
    ("last_turn", Whole("Last had turn number", 0, MAX_AMOUNT, None)),
    ("position", Whole("PLUS from position", 0, MAX_TRAIT).when(is_player)),
    ("assisted", Flag("Assisted").when(is_player)),
    ("target", FighterId("Last target").when(is_player)),
]
SCENE: Entries = [
    ("momentum", OneOf("Momentum", [(side, spoken(side)) for side in SIDES])),
    ("seized", Flag("Just Seized")),
]
RULINGS: Entries = [
    ("elite_tally", OneOf("An elite's tally after one Trauma", [(r, spoken(r)) for r in ELITE_TALLY_RULINGS]))
]


def side_of(fighter: Fighter) -> str:
    """`players` or `enemies`."""
    return "players" if is_player(fighter) else "enemies"


def members(fight: Fight, side: str) -> list[Fighter]:
    """One side's fighters, those who are out included."""
    return [each for each in fight["fighters"] if side_of(each) == side]


def find_on(side: str, fight: Fight, ident: str | None, field: str) -> Fighter:
    """The fighter with this id, who must be of this side."""
    if ident not in [each["id"] for each in members(fight, side)]:
        who = "a player character" if side == "players" else "an enemy"
        raise RulesError(field, f"Needs {who}. Add one, or change a fighter's side under Edit.")
    return find(fight, ident)


def armour_left(player: Fighter) -> int:
    """The clear boxes of an Armour Track."""
    return max(0, int(player["armour_track"] - player["armour_marked"]))


def standing(fight: Fight, enemy: Fighter, hit: str = "none", healed: int = 0) -> NpcResult:
    """How an NPC stands, now or after a hit or healing."""
    return harm_npc(
        enemy["toughness"],
        elite=enemy["elite"],
        tallies=enemy["tallies"],
        extra_traumas=enemy["extra_traumas"],
        hit=hit,
        healed=healed,
        elite_tally=fight["rulings"]["elite_tally"],
    )
