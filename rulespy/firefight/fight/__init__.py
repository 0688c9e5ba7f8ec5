"""A whole Firefight combat, as plain data that `advance` takes from one action to the next."""

from rulespy.firefight.fight.rules import RULES

new_fight = RULES.new_fight
advance = RULES.advance

__all__ = ["advance", "new_fight"]
