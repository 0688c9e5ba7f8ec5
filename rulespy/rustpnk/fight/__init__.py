"""A Rustpnk fight: Momentum, the spotlight, Armour, Wounds and NPC tallies."""

from rulespy.rustpnk.fight.rules import RULES

new_fight = RULES.new_fight
advance = RULES.advance

__all__ = ["advance", "new_fight"]
