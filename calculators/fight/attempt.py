"""A move with its form filled in, tried on a copy of the fight so that the GM sees what Apply would do."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine import taps
from calculators.engine.answer import Answer
from calculators.engine.answer_view import ruling_steps
from calculators.engine.fields import Dice
from calculators.engine.form import Form
from rulespy.checks import RulesError
from rulespy.fight.play import Outcome

if TYPE_CHECKING:
    from typing import Any

    from calculators.engine.form import Pairs
    from calculators.fight.screen import Move, Screen
    from rulespy.fight.shapes import Fight, Fighter


class Attempt:
    """One try at a move.

    Attributes:
        outcome: What applying it would do, or None while dice are missing or a field is refused.
        objections: Why the rules refuse it. Applying it anyway is the GM's call.
        answer: The move's own preview, if it has one.
    """

    def __init__(
        self,
        screen: Screen,
        move: Move,
        fight: Fight,
        actor: Fighter,
        pairs: Pairs,
        tap: dict[str, Any] | None = None,
    ) -> None:
        self.move = move
        self.actor = actor
        self.outcome: Outcome | None = None
        self.objections: list[str] = []
        self.answer: Answer | None = None
        self.form = Form([], (), [])
        try:
            self.form = Form(move.fields(fight, actor) if move.fields else [], (), pairs)
            if tap:
                taps.apply(self.form, tap)
            else:
                self.form.read()
            if not self.form.refused:
                self.answer = move.preview(fight, actor, self.form.values) if move.preview else None
                self._try(screen, fight)
        except RulesError as error:
            self.form.refuse(error)

    @property
    def waiting(self) -> str:
        """The dice that are still wanted, in words."""
        for cell in self.form.all_cells():
            if cell.shown and isinstance(cell.field, Dice) and cell.value is None:
                return f"{cell.field.label}: {cell.error or cell.prompt}"
        return self.move.waiting(self.form.values) if self.move.waiting else ""

    def _try(self, screen: Screen, fight: Fight) -> None:
        move, values = self.move, self.form.values
        action = {"do": move.name, "actor": self.actor.get("id", fight["turn"]), "override": True}
        action.update(move.action(fight, self.actor, values) if move.action else values)
        play = screen.rules.begin(fight, action)
        self.objections = play.overruled
        try:
            outcome = screen.rules.finish(play, fight, action)
        except RulesError:
            # Whatever else is wrong can be said once the dice are in.
            if self.waiting:
                return
            raise
        if not self.waiting:
            in_force = Form([], move.rulings, ruling_pairs(screen, fight))
            in_force.read()
            self.outcome = Outcome(
                outcome.fight, outcome.title, tuple(ruling_steps(in_force)) + outcome.working
            )


def ruling_pairs(screen: Screen, fight: Fight) -> list[list[str]]:
    """The fight's rulings, as the calculators remember them."""
    return [[each.field.name, each.field.write(fight["rulings"][each.field.name])] for each in screen.rulings]
