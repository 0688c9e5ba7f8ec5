"""A whole Red Markets fight as plain data: `new_fight()`, then `advance(fight, action)`."""

from rulespy.red_markets.fight.rules import RULES

new_fight = RULES.new_fight
advance = RULES.advance

__all__ = ["advance", "new_fight"]
