"""Rolls against Stun and knockdown, and to rise. By our ruling, one success passes each."""

from __future__ import annotations

from rulespy.checks import check_trait
from rulespy.dice import Rolled
from rulespy.roanapur.contests import build_pool
from rulespy.roanapur.pools import DiceRule, Roll, check_bonus, check_count, check_rule, settle
from rulespy.working import Working

SUCCESSES_TO_RESIST = 1


def resist_stun(
    composure: int,
    resolve: int,
    dice: Rolled | None = None,
    *,
    modifier: int = 0,
    dice_rule: DiceRule = "double",
) -> Roll:
    """Roll Composure + Resolve. Failing costs every action of the next turn. Wounds do not count."""
    traits = [
        ("Composure", check_trait("composure", composure)),
        ("Resolve", check_trait("resolve", resolve)),
    ]
    return _roll(traits, dice, modifier, 0, dice_rule, "roanapur#stun")


def resist_knockdown(
    dexterity: int,
    athletics: int,
    dice: Rolled | None = None,
    *,
    modifier: int = 0,
    wound_penalty: int = 0,
    dice_rule: DiceRule = "double",
) -> Roll:
    """Roll Dexterity + Athletics, less `wound_penalty`. Failing leaves the fighter prone."""
    return _roll(
        _agility(dexterity, athletics), dice, modifier, wound_penalty, dice_rule, "roanapur#knockdown"
    )


def rise(
    dexterity: int,
    athletics: int,
    dice: Rolled | None = None,
    *,
    modifier: int = 0,
    wound_penalty: int = 0,
    dice_rule: DiceRule = "double",
) -> Roll:
    """Get up, rolling Dexterity + Athletics, less `wound_penalty`. Passing allows one more action.

    Our ruling: the fighter stands either way, and failing ends their turn.
    """
    return _roll(_agility(dexterity, athletics), dice, modifier, wound_penalty, dice_rule, "roanapur#rise")


def _agility(dexterity: int, athletics: int) -> list[tuple[str, int]]:
    return [
        ("Dexterity", check_trait("dexterity", dexterity)),
        ("Athletics", check_trait("athletics", athletics)),
    ]


def _roll(
    traits: list[tuple[str, int]],
    dice: Rolled | None,
    modifier: int,
    wound_penalty: int,
    dice_rule: DiceRule,
    rule: str,
) -> Roll:
    check_rule(dice_rule)
    check_bonus("modifier", modifier)
    check_count("wound_penalty", wound_penalty)
    working = Working()
    pool = build_pool(working, "Pool", traits, modifier, wound_penalty, rule)
    working.note("Successes needed", SUCCESSES_TO_RESIST, rule)
    return settle(working, pool, SUCCESSES_TO_RESIST, dice, dice_rule)
