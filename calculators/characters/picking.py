"""Filling a calculator's fields from the characters that are picked for it."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Generic, TypeVar

from rulespy.characters.character import add_action
from rulespy.characters.reader import read_character
from rulespy.checks import RulesError
from rulespy.games import rules_of

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any, Literal, TypeAlias

    from calculators.engine.calculator import Calculator
    from calculators.engine.fields import Values

    # The `actor` is whoever a player would be. A role has a label, and gives values by field.
    Role: TypeAlias = tuple[
        Literal["actor", "target"], str, Callable[["Pick[Any, Any]"], Mapping[str, object]]
    ]
    Roles: TypeAlias = Mapping[str, Sequence[Role]]

GameFight = TypeVar("GameFight")
GameFighter = TypeVar("GameFighter")


class Pick(Generic[GameFight, GameFighter]):
    """Someone who is picked.

    Attributes:
        fight: The running fight if they are in it, and otherwise one that holds only them.
        fighter: They, as they stand in that fight.
        watched: The fields that their numbers depend on.
        choices: What else the player may pick for them, as label, options and the place of the one chosen.
    """

    def __init__(
        self, fight: GameFight, fighter: GameFighter, values: Values, chosen: dict[str, int]
    ) -> None:
        self.fight = fight
        self.fighter = fighter
        self._values = values
        self._chosen = chosen
        self.watched: list[str] = []
        self.choices: list[tuple[str, Sequence[str], int]] = []

    def value(self, field: str) -> Any:
        """A value of the form, such as the location that is hit."""
        self.watched.append(field)
        return self._values.get(field)

    def choose(self, label: str, names: Sequence[str], usual: int = 0) -> int:
        """The place of the weapon or sector that the player has picked among these."""
        place = self._chosen.get(label, usual)
        place = place if place < len(names) else usual
        if len(names) > 1:
            self.choices.append((label, names, place))
        return place


def answer(calculator: Calculator, roles: Roles, request: dict[str, Any]) -> dict[str, object]:
    """The text of each field that one pick fills, what it `watched`, and its `choices`. Or a `fault`.

    The request has the form's `pairs`, the running `fight` as stored, and the `pick`: its `role`, its `name`,
    its `line` in the library unless it is in the fight, and what has been `chosen` by label.
    """
    game, _, short = calculator.name.partition("/")
    rules, asked = rules_of(game), request["pick"]
    try:
        if asked.get("line"):
            fight = rules.new_fight()
            rules.step(fight, add_action(read_character(game, asked["line"])))
            fighter = fight["fighters"][0]
        else:
            fight = rules.upgrade(json.loads(request["fight"]))
            fighter = next(each for each in fight["fighters"] if each["name"] == asked["name"])
    except RulesError as error:
        return {"fault": error.message}
    form = calculator.form(request["pairs"])
    form.read()
    pick = Pick(fight, fighter, form.values, asked["chosen"])
    values = {role: fill for role, _, fill in roles[short]}[asked["role"]](pick)
    texts = {name: _text(values[name]) for name in values if name in form.cells or name in form.rows}
    return {"texts": texts, "watched": pick.watched, "choices": pick.choices}


def _text(value: object) -> object:
    """A value as it would be typed. A list of dicts is rows, each as pairs."""
    if isinstance(value, list):
        return [[[name, _text(row[name])] for name in sorted(row)] for row in value]
    if isinstance(value, tuple):
        return ", ".join([str(each) for each in value])
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)
