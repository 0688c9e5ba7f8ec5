"""Roanapur Quest's tactics for a match."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.match.plan import Habit, Plan
from rulespy.roanapur.fight.rules import RULES
from rulespy.roanapur.moves import MOVES
from rulespy.roanapur.wounds import HEALTH_LEVELS

if TYPE_CHECKING:
    from rulespy.fight.play import Action
    from rulespy.match.plan import Tactic
    from rulespy.roanapur.fight.state import Fight, Fighter

_MOVE = Habit(
    "move",
    "Attack with",
    [("usual", "Usual attack", "They spend every action on their weapon, or else on a punch.")]
    + [
        (move.name, move.label, f"They spend every action on {move.label}.")
        for move in MOVES
        if move.damage is not None and not move.needs_prone
    ],
)


class RoanapurPlan(Plan["Fight", "Fighter"]):
    def move(self, fight: Fight, fighter: Fighter, tactic: Tactic) -> Action | None:
        action = RULES.tactic(fight, fighter)
        if action and action["do"] == "attack" and tactic["move"] != "usual":
            return dict(action, move=tactic["move"])
        return action

    def is_dying(self, fighter: Fighter) -> bool:
        return fighter["lethal"] == len(HEALTH_LEVELS)


PLAN = RoanapurPlan(RULES, habits=[_MOVE], notes=["Movement, morale, stunts and grapples are left out."])
