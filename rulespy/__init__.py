"""Combat rules for five tabletop games, as pure functions that show their working.

Each game is a package, such as `rulespy.roanapur`. Only the names in a package's `__all__` are public:
the modules behind them may move.
"""

from rulespy.checks import RulesError
from rulespy.dice import Called, Roller, Throw
from rulespy.odds import Chance, Distribution, Ratio
from rulespy.working import Step

__all__ = ["Called", "Chance", "Distribution", "Ratio", "Roller", "RulesError", "Step", "Throw"]
