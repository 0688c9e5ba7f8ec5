"""Who would win: two sides play many fights by the tracker's own rules.

This is the one place where Rulespy estimates a chance, so each answer has its margin.
"""

from rulespy.match.playing import MAX_ROUNDS, play_match
from rulespy.match.stopping import MAX_FIGHTS
from rulespy.match.tally import Tally

__all__ = ["MAX_FIGHTS", "MAX_ROUNDS", "Tally", "play_match"]
