"""Building a Check: its PLUS and MINUS dice."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulespy.checks import RulesError, check_flag, check_trait, check_whole
from rulespy.rustpnk.actions import find_action
from rulespy.rustpnk.toughness import MAX_GANG, MAX_TALLIES, toughness_lost
from rulespy.working import Step, Working

POOL_CAP = 10
"""The most dice in either pool."""


@dataclass(frozen=True)
class CheckPools:
    """The d6s to pick up. There are no odds, as we do not know how the game reads them.

    Attributes:
        plus: Advantage dice, 0 to 10.
        minus: Threat dice, 0 to 10.
        working: The steps.
    """

    plus: int
    minus: int
    working: tuple[Step, ...]


def build_check(
    action: str = "attack",
    *,
    skill: int = 0,
    expertise: int = 0,
    gear: int = 0,
    advantages: int = 0,
    exploited: int = 0,
    useful_conditions: int = 0,
    armour: int = 0,
    assisted: bool = False,
    drive: bool = False,
    toughness: int = 0,
    tallies: int = 0,
    gang: Sequence[int] = (),
    disadvantages: int = 0,
    conditions: int = 0,
) -> CheckPools:
    """Count the PLUS and MINUS dice of a Check. Each pool stops at 10.

    Our rulings: Armour helps only `defend`, however much of its track is marked; a useful Condition and a
    weapon's drawback are one die each; the attacker is one of a gang's three.

    Args:
        action: The key of one of `ACTIONS`.
        skill: The rank of the one Skill used.
        expertise: How many Expertises under that Skill apply.
        gear: How many features of weapons, Gear and Augs apply.
        advantages: Helpful circumstances and surroundings, such as position, preparation or cover.
        exploited: The enemy's Conditions that the player makes use of.
        useful_conditions: The character's own Conditions that help here.
        armour: The PLUS that worn Armour gives to defence.
        assisted: Whether any ally helps. More allies add no more dice.
        drive: Whether the character is following their Drive.
        toughness: The opposition's base Toughness, or its current Toughness with `tallies` left at 0.
        tallies: The opposition's tally.
        gang: The current Toughness of up to two more NPCs who gang up with it.
        disadvantages: Harmful circumstances, a weapon's drawbacks and any other MINUS that the GM sets.
        conditions: The character's own Conditions that get in the way.
    """
    find_action(action)
    check_trait("skill", skill)
    bonuses = (
        ("Expertise", check_trait("expertise", expertise), "rustpnk#plus"),
        ("Weapon, Gear and Augs", check_trait("gear", gear), "rustpnk#weapons"),
        ("Position and surroundings", check_trait("advantages", advantages), "rustpnk#plus"),
        ("Enemy Conditions exploited", check_trait("exploited", exploited), "rustpnk#npc-conditions"),
        ("Own useful Conditions", check_trait("useful_conditions", useful_conditions), "rustpnk#conditions"),
        ("Assisted", int(check_flag("assisted", assisted)), "rustpnk#plus"),
        ("Drive", int(check_flag("drive", drive)), "rustpnk#plus"),
    )
    check_trait("armour", armour)
    check_trait("toughness", toughness)
    check_whole("tallies", tallies, 0, MAX_TALLIES)
    if not isinstance(gang, (list, tuple)) or len(gang) >= MAX_GANG:
        raise RulesError("gang", f"Needs the Toughness of at most {MAX_GANG - 1} more NPCs.")
    allies = sum([check_trait("gang", each) for each in gang])
    check_trait("disadvantages", disadvantages)
    check_trait("conditions", conditions)

    working = Working()
    working.start("Skill", skill, "rustpnk#plus")
    for label, dice, rule in bonuses:
        working.add(label, dice, rule)
    worn = armour if action == "defend" else 0
    working.add("Armour", worn, "rustpnk#armour-plus")
    plus = _capped(working, "PLUS dice", skill + worn + sum([each[1] for each in bonuses]), "rustpnk#plus")
    if armour > worn:
        working.note("Armour adds dice only to a defence", "", "rustpnk#armour-plus")
    if not plus:
        working.note("No PLUS: the GM decides what happens", "", "rustpnk#ruling-no-plus")

    lost = toughness_lost(toughness, tallies)
    working.start("Toughness", toughness, "rustpnk#toughness")
    working.add("Lost to tallies", -lost, "rustpnk#falling-toughness")
    working.add("Ganging up", allies, "rustpnk#ganging-up")
    working.add("Disadvantages", disadvantages, "rustpnk#minus")
    working.add("Own Conditions", conditions, "rustpnk#conditions")
    threat = toughness - lost + allies + disadvantages + conditions
    return CheckPools(plus, _capped(working, "MINUS dice", threat, "rustpnk#minus"), working.steps)


def _capped(working: Working, label: str, dice: int, rule: str) -> int:
    working.add(f"Over the cap of {POOL_CAP}", min(0, POOL_CAP - dice), "rustpnk#checks")
    return working.total(label, rule)
