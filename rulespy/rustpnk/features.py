"""NPC features, with their uses a combat, and the example threats that carry them."""

from __future__ import annotations

from dataclasses import dataclass

from rulespy.checks import RulesError, check_amount, check_choice, check_flag, check_name, check_whole
from rulespy.rustpnk.harm import HARM_NAMES, lowered
from rulespy.words import counted
from rulespy.working import Step, Working

MAX_USES = 99
WOUNDS = ("level-one", "level-two")


@dataclass(frozen=True)
class Feature:
    """An NPC's special move.

    Attributes:
        name: What it does, in a few words.
        uses: How often it can be used in one combat. None for no limit.
        wound_shift: 1 if it makes a Wound a level worse, -1 if a level milder, or else 0.
        inflicts: The Condition that it gives a player character, if any.
        heals: The tallies that it removes from its user.
        gangs_up: Whether it lets other NPCs join an attack.
    """

    name: str
    uses: int | None = None
    wound_shift: int = 0
    inflicts: str = ""
    heals: int = 0
    gangs_up: bool = False


@dataclass(frozen=True)
class Threat:
    """A ready-made NPC.

    Attributes:
        name: Its name in the game's list.
        toughness: Base Toughness.
        features: Its special moves. None where we do not know them.
    """

    name: str
    toughness: int
    features: tuple[Feature, ...] | None = ()


def _inflict(condition: str, uses: int | None = None) -> Feature:
    return Feature("Inflict " + condition, uses, inflicts=condition)


THREATS = (
    Threat("Civilian", 0),
    Threat("Corporate Suit", 0),
    Threat("Hoodlum", 1, (Feature("Gang up", gangs_up=True), _inflict("Grappled"))),
    Threat("Ganger", 2, (_inflict("Knocked Down"), Feature("Gang up", 2, gangs_up=True))),
    Threat("Ripperdoc", 2, (_inflict("Bleeding"), Feature("Make a Wound a level worse", 2, 1))),
    Threat(
        "Cultist", 2, (Feature("Shed 2 Wounds", 1, heals=2), Feature("Blow up, wounding anyone close", 1))
    ),
    Threat("Fixer", 2),
    Threat("Ripper", 2, (_inflict("Stunned"),)),
    Threat("Security Guard", 2, (_inflict("Stunned"), Feature("Disarm"))),
    Threat("Pyromaniac", 2, (_inflict("Burning", 2),)),
    Threat("Beat Cop", 2, (Feature("Cuff someone Grappled or Knocked Down", 1),)),
    Threat("Bodyguard", 3, (Feature("Take an ally's Wound, a level milder", 3, -1),)),
    Threat("Cerberus Enforcer", 4, None),
)
"""Example NPCs from the wider game, weakest first. The game's own list is longer."""


@dataclass(frozen=True)
class FeatureResult:
    """A feature, used once more.

    Attributes:
        used: Its uses in this combat, this one included.
        uses_left: The uses that remain. None for no limit.
        harm: What the Wound became, from `HARMS`. None unless the feature changed one.
        working: The steps.
    """

    used: int
    uses_left: int | None
    harm: str | None
    working: tuple[Step, ...]


def use_feature(feature: Feature, *, used: int = 0, wound: str | None = None) -> FeatureResult:
    """Spend one use of an NPC's feature. A feature with none left is refused.

    Our ruling: a changed Wound follows the harm ladder, so it can become a Trauma or a Condition.

    Args:
        feature: One from `THREATS`, or your own.
        used: How often it has been used in this combat.
        wound: `level-one` or `level-two`, for a feature that changes a Wound's level.
    """
    if not isinstance(feature, Feature):
        raise RulesError("feature", "Needs a Feature.")
    name = check_name("name", feature.name)
    check_whole("wound_shift", feature.wound_shift, -1, 1)
    if not isinstance(feature.inflicts, str):
        raise RulesError("inflicts", "Needs a Condition's name, or empty text.")
    check_amount("heals", feature.heals)
    check_flag("gangs_up", feature.gangs_up)
    check_whole("used", used, 0, MAX_USES)
    if wound is not None:
        check_choice("wound", wound, WOUNDS)
    if feature.uses is not None and used >= check_whole("uses", feature.uses, 1, MAX_USES):
        raise RulesError("used", f"None left: this feature has {counted(feature.uses, 'use')} a combat.")

    working = Working()
    left = harm = None
    if feature.uses is None:
        working.note(name, "No limit", "rustpnk#features")
    else:
        working.start("Uses a combat", feature.uses, "rustpnk#features")
        working.add("Used before", -used, "rustpnk#features")
        working.add(name, -1, "rustpnk#features")
        left = working.total("Uses left", "rustpnk#features")
    if wound is not None and feature.wound_shift:
        harm = lowered(wound, -feature.wound_shift)
        working.note(HARM_NAMES[wound] + " becomes", HARM_NAMES[harm], "rustpnk#ruling-shifted-wounds")
    return FeatureResult(min(MAX_USES, used + 1), left, harm, working.steps)
