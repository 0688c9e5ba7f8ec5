"""A Red Markets fight as plain data, and the functions that play it."""

from rulespy.red_markets.fight.rules import RULES

new_fight = RULES.new_fight
advance = RULES.advance
step = RULES.step
upgrade = RULES.upgrade

__all__ = ["advance", "new_fight", "step", "upgrade"]
