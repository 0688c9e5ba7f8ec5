"""A Firefight combat as plain data, and the functions that play it."""

from rulespy.firefight.fight.rules import RULES

new_fight = RULES.new_fight
advance = RULES.advance
step = RULES.step
upgrade = RULES.upgrade

__all__ = ["advance", "new_fight", "step", "upgrade"]
