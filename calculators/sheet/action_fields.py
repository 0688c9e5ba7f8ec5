"""The fields of an action's dialog: the shapes of its values, limited to what the fight offers."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeAlias

from calculators.engine.fields import Field, Group, Number
from rulespy import reading
from rulespy.fight.play import Action, GameFight, GameFighter
from rulespy.fight.shapes import FighterId, ListOf, OneOf, Record, Shape
from rulespy.fight.state import Fighter, foes

# Values of any kind, each with its label.
Offered: TypeAlias = Sequence[tuple[object, str]]
# The key of a value stands for its own field, where its shape is shown. None stands for no field.
Item: TypeAlias = str | Field | Callable[["Ask[Any, Any]"], "Field | None"] | None


class Fold:
    """Fields that most rolls do not need. With none, it is left out."""

    def __init__(self, label: str, *items: Item) -> None:
        self.label = label
        self.items = items


Fields: TypeAlias = Sequence[Item | Fold]
# By action, its fields, or a function that gives them from an `Ask` and the action's values so far.
Forms: TypeAlias = Mapping[str, Fields | Callable[..., Fields]]


def _code(value: object) -> str:
    return reading.slug(str(value)).replace(",", "-").replace(";", "-") or "-"


class Pick(OneOf):
    """One of several values of any kind. A choice that is no longer offered falls back to the default.

    `numbered` is for the items of a list, whose codes are their places, and which have no default.
    """

    def __init__(self, name: str, label: str, options: Offered, default: object, *, numbered: bool = False):
        self._codes: list[str] = []
        for at, (value, _) in enumerate(options):
            code = f"n{at}" if numbered else _code(value)
            self._codes.append(f"{code}-{at}" if code in self._codes else code)
        super().__init__(label, [(code, text) for code, (_, text) in zip(self._codes, options)], "-")
        self.name, self.values = name, [value for value, _ in options]
        self.default = default if numbered or default in self.values else self.values[0]

    def read(self, text: str) -> object:
        return self.values[self._codes.index(text)] if text in self._codes else self.default

    def write(self, value: object) -> str:
        return self._codes[self.values.index(value)]


def among(name: str, shape: Shape, options: Offered, start: Any) -> Field:
    """The field for a value that is one of these options, or for a list, any number of them."""
    if not isinstance(shape, ListOf):
        return Pick(name, shape.label, options, start)
    ticks = ListOf(shape.label, Pick(name, "", options, None, numbered=True), len(options))
    return ticks.as_field(name, [value for value, _ in options if value in (start or ())])


def named(fighters: Sequence[Fighter]) -> list[tuple[object, str]]:
    """Fighters as options."""
    return [(each["id"], each["name"] + " (out)" * each["out"]) for each in fighters]


def has_field(shape: Shape) -> bool:
    """Whether one field can hold this value. A record needs several, as does a list of records or lists."""
    return not (isinstance(shape, Record) or (isinstance(shape, ListOf) and shape.item.nests))


def field_for(name: str, shape: Shape, start: object, fighters: Sequence[Fighter]) -> Field:
    """A shape as a field. One that names fighters or options offers them, with None if it may be that."""
    item = shape.item if isinstance(shape, ListOf) else shape
    if not isinstance(item, (OneOf, FighterId)):
        return shape.as_field(name, start)
    options: Offered = item.options or named(fighters)
    if item is shape and (shape.nullable if shape.options else not (shape.needed and fighters)):
        options = [(None, "None")] + list(options)
    return among(name, shape, options, start)


class Ask(Generic[GameFight, GameFighter]):
    """Makes the fields of one action. Each starts at what the button settled, or else at its default.

    Attributes:
        fight: The fight before the action.
    """

    def __init__(
        self, fight: GameFight, actor: GameFighter | None, takes: Record[object], settled: Action
    ) -> None:
        self.fight = fight
        self._actor = actor
        self._shapes = takes.shapes
        self._settled = settled

    @property
    def actor(self) -> GameFighter:
        """Who acts. A move of the whole fight has nobody."""
        assert self._actor
        return self._actor

    def layout(self, items: Fields, given: object) -> list[Field | Group]:
        """The fields and folds that a form's items stand for. `given` is the action's values so far."""
        made: list[Field | Group | None] = []
        for item in items:
            if isinstance(item, Fold):
                fields = [each for each in self.layout(item.items, given) if isinstance(each, Field)]
                made.append(Group(item.label, fields, folded=True) if fields else None)
            elif item == "target" and self._actor:
                made.append(self.target())
            elif isinstance(item, str):
                made.append(self.field(item) if self._shapes[item].shown(given) else None)
            else:
                made.append(item(self) if callable(item) else item)
        return [each for each in made if each]

    def field(self, key: str, default: object = None, *, label: str = "", hint: str = "") -> Field:
        """The value's own field, with another default, label or hint."""
        field = field_for(key, self._shapes[key], self._start(key, default), self.fight["fighters"])
        field.label, field.hint = label or field.label, hint or field.hint
        return field

    def number(self, key: str, low: int, high: int, default: int) -> Field:
        """A number within limits that the fight sets, such as the rounds in a gun."""
        return Number(key, self._shapes[key].label, low, high, default=self._start(key, default))

    def pick(self, key: str, options: Offered, default: object = None, *, label: str = "") -> Field | None:
        """One of these (value, label), or for a list any number. With no options there is no field."""
        if not options:
            return None
        field = among(key, self._shapes[key], options, self._start(key, default))
        field.label = label or field.label
        return field

    def target(self) -> Field | None:
        """Anyone but the actor, foes first."""
        against = foes(self.fight, self.actor)
        listed = [each["id"] for each in against] + [self.actor["id"]]
        rest = [each for each in self.fight["fighters"] if each["id"] not in listed]
        return self.pick("target", named(against + rest))

    def _start(self, key: str, default: object) -> Any:
        if key in self._settled:
            return self._settled[key]
        return self._shapes[key].blank() if default is None else default
