"""What the five games' fights share.

A fight is plain JSON data. Each `rulespy.<game>.fight` has `new_fight`, `advance`, `step` and `upgrade`.
"""

from rulespy.fight.asking import NeedsAnswer, NeedsChoice, NeedsDice, Question, Thrown
from rulespy.fight.options import Option
from rulespy.fight.outcome import Blow, Outcome, Result
from rulespy.fight.play import Refusal
from rulespy.fight.save_file import SAVE_VERSION

__all__ = [
    "SAVE_VERSION",
    "Blow",
    "NeedsAnswer",
    "NeedsChoice",
    "NeedsDice",
    "Option",
    "Outcome",
    "Question",
    "Refusal",
    "Result",
    "Thrown",
]
