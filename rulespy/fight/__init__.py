"""What the five fight trackers share.

A fight is plain JSON data. Each game's `rulespy.<game>.fight` has `new_fight()` and `advance(fight, action)`.
"""

from rulespy.fight.play import Outcome, Refusal
from rulespy.fight.saves import SAVE_VERSION

__all__ = ["SAVE_VERSION", "Outcome", "Refusal"]
