"""A whole EndWorld fight: declarations, attacks in order of result, and each sector's stress."""

from rulespy.endworld.fight.rules import RULES

new_fight = RULES.new_fight
advance = RULES.advance

__all__ = ["advance", "new_fight"]
