"""A tracker between two taps: the fight, whose card is open, and the move being filled in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine import taps
from calculators.engine.fields import Text
from calculators.engine.form import Form
from calculators.fight import shared_moves
from calculators.fight.attempt import Attempt
from calculators.fight.editing import field_for
from calculators.fight.screen import Move
from rulespy.checks import RulesError
from rulespy.fight.play import Outcome

if TYPE_CHECKING:
    from typing import Any

    from calculators.engine.fields import Field
    from calculators.engine.form import Pairs
    from calculators.fight.screen import Screen
    from rulespy.fight.shapes import Fight, Fighter

_JOIN = "new-"
_NEXT = Move("next", "Next", fold="bar")


class Tracker:
    """Applies taps. The page hands back `view` with each one.

    Attributes:
        chosen: The id of the card that the GM opened. By default it is whose turn it is.
        attempt: The move being filled in.
        outcome: The action that this tap applied, if it applied one.
        restarted: Whether that action began another fight, and so another log.
    """

    def __init__(self, screen: Screen, fight: Fight | None, view: dict[str, Any], remembered: Pairs) -> None:
        self.screen = screen
        self.fight = fight or screen.rules.new_fight()
        usual = Form([], screen.rulings, remembered)
        usual.read()
        self.usual_rulings = usual.values
        if not self.fight["fighters"]:
            self.fight["rulings"].update(self.usual_rulings)
        self.moves = list(screen.moves) + shared_moves.fighter_moves(screen)
        self.fight_moves = list(screen.fight_moves) + shared_moves.fight_moves(screen) + [_NEXT]
        self.chosen: str = view.get("chosen", "")
        self.attempt: Attempt | None = None
        self.outcome: Outcome | None = None
        self.restarted = False
        self.joining = self._joining_form(view.get("joining", []))
        self._open = view.get("move")

    @property
    def open_card(self) -> Fighter:
        """The fighter whose card is open, or `{}`."""
        by_id = {each["id"]: each for each in self.fight["fighters"]}
        if self.chosen == "none":
            return {}
        return by_id.get(self.chosen) or by_id.get(self.fight["turn"]) or {}

    @property
    def view(self) -> dict[str, Any]:
        """What is on screen but no part of the fight."""
        attempt = self.attempt
        move = attempt and [attempt.move.name, attempt.actor.get("id", ""), attempt.form.pairs()]
        return {"chosen": self.chosen, "move": move, "joining": self.joining.pairs()}

    def tap(self, tap: dict[str, Any]) -> None:
        """Apply one tap. `look` only redraws."""
        do, key, text = tap["do"], tap.get("key", ""), tap.get("text", "")
        if do == "choose":
            self.chosen = "none" if text == self.open_card.get("id") else text
        elif do == "move":
            self._begin(text, key)
        elif do == "example":
            self._load_example()
        elif do == "join":
            self._join()
        elif do == "usual-rulings":
            changes = {"rulings." + name: self.usual_rulings[name] for name in self.unusual_rulings()}
            self._commit(self.screen.rules.advance(self.fight, {"do": "edit-fight", "changes": changes}))
        elif key.startswith(_JOIN):
            taps.apply(self.joining, tap)
            self._resume(None)
        elif do != "cancel":
            self._resume(None if do in ("look", "apply", "override") else tap)
            attempt = self.attempt
            if (
                attempt
                and attempt.outcome
                and (do == "override" or (do == "apply" and not attempt.objections))
            ):
                self.restarted = attempt.move.name == "next-fight"
                self._commit(attempt.outcome)

    def unusual_rulings(self) -> list[str]:
        """The switches on which this fight differs from what the device remembers."""
        return [
            name for name in self.usual_rulings if self.usual_rulings[name] != self.fight["rulings"][name]
        ]

    def _attempt(self, name: str, actor: str, pairs: Pairs, tap: dict[str, Any] | None) -> Attempt | None:
        """None if the move has gone, as after an undo or another tab's action."""
        actors = [each for each in self.fight["fighters"] if each["id"] == actor] if actor else [{}]
        for move in self.moves if actor else self.fight_moves:
            if actors and move.name == name and offered(move, self.fight, actors[0]):
                return Attempt(self.screen, move, self.fight, actors[0], pairs, tap)
        return None

    def _resume(self, tap: dict[str, Any] | None) -> None:
        if self._open:
            name, actor, pairs = self._open
            self.attempt = self._attempt(name, actor, pairs, tap)

    def _begin(self, name: str, actor: str) -> None:
        self.attempt = attempt = self._attempt(name, actor, [], None)
        if actor and actor != self.open_card.get("id"):
            self.chosen = actor
        if attempt and attempt.outcome and not (attempt.form.items or attempt.objections):
            self._commit(attempt.outcome)

    def _commit(self, outcome: Outcome) -> None:
        moved_on = self.attempt and self.attempt.move is _NEXT
        # After acting out of turn, the GM wants the current actor back. While setting up, the card stays.
        if moved_on or outcome.fight["turn"] or self.restarted:
            self.chosen = ""
        self.outcome, self.fight, self.attempt = outcome, outcome.fight, None

    def _load_example(self) -> None:
        rules = self.screen.rules
        fight = rules.new_fight()
        for action in self.screen.example:
            fight = rules.advance(fight, action).fight
        fight["rulings"].update(self.usual_rulings)
        self.restarted = True
        self._commit(Outcome(fight, "Example fight", ()))

    def _joining_form(self, pairs: Pairs) -> Form:
        fields: list[Field] = [Text(_JOIN + "name", "Name")]
        for key, shape in self.screen.rules.stats:
            if key in self.screen.asked_on_joining:
                fields.append(field_for(_JOIN + key, shape, shape.blank(), self.fight))
        form = Form(fields, (), pairs)
        form.read()
        return form

    def _join(self) -> None:
        form = self.joining
        action = {name[len(_JOIN) :]: form.values[name] for name in form.values}
        try:
            if not form.refused:
                self._commit(self.screen.rules.advance(self.fight, dict(action, do="add")))
                self.joining = self._joining_form(form.pairs()[1:])
        except RulesError as error:
            form.cells[_JOIN + "name"].refuse(error.message)


def offered(move: Move, fight: Fight, actor: Fighter) -> bool:
    """Whether the move has a button. A fighter whose values make no sense keeps them all."""
    try:
        return move.offered is None or bool(move.offered(fight, actor))
    except RulesError:
        return True
