"""A Roanapur Quest fight as plain data, and the function that advances it."""

from rulespy.roanapur.fight.rules import RULES

new_fight = RULES.new_fight
advance = RULES.advance

__all__ = ["advance", "new_fight"]
