"""One action on its way through a fight."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rulespy.checks import RulesError
from rulespy.working import Working

if TYPE_CHECKING:
    from typing import Any, TypeVar

    from rulespy.fight.rules import FightRules
    from rulespy.fight.shapes import Fight, Fighter
    from rulespy.working import Step

    Rolled = TypeVar("Rolled")

GM_CALL = "GM's call"


class Refusal(RulesError):
    """The rules forbid the action. The GM can repeat it with `"override": True`, and the log says so."""


@dataclass(frozen=True)
class Outcome:
    """What an action led to.

    Attributes:
        fight: The new state. The old one is untouched.
        title: What happened, in one line.
        working: Why.
    """

    fight: dict[str, Any]
    title: str
    working: tuple[Step, ...]


class Play:
    """What an action's function is handed.

    Attributes:
        fight: A copy of the fight, for it to change.
        working: The steps for the log.
        overruled: The refusals that the GM has overridden.
    """

    def __init__(self, rules: FightRules, fight: Fight, actor: str | None, *, override: bool) -> None:
        self.rules = rules
        self.fight = fight
        self.working = Working()
        self.overruled: list[str] = []
        self._actor = actor
        self._override = override

    @property
    def actor(self) -> Fighter:
        """Who acts: the fighter that the action names, or else the one whose turn it is."""
        return find(self.fight, self._actor, "actor")

    def require(self, condition: object, reason: str, rule: str) -> None:
        """Refuse the action unless the condition holds or the GM overrides it."""
        if condition:
            return
        if not self._override:
            raise Refusal("action", reason)
        self.overruled.append(reason)
        self.working.note(f"{GM_CALL}: {reason}", "allowed", rule)


def find(fight: Fight, ident: str | None, field: str = "target") -> Fighter:
    """The fighter with this id."""
    fighters: list[Fighter] = fight["fighters"]
    for fighter in fighters:
        if fighter["id"] == ident:
            return fighter
    raise RulesError(field, "Needs a fighter who is in the fight.")


def rolled(field: str, dice: Rolled | None) -> Rolled:
    """Dice that the action cannot do without. Ask after `require`, so that refusals show before a roll."""
    if dice is None:
        raise RulesError(field, "Roll or enter the dice.")
    return dice
