"""The fields of a sheet, made from the shapes of the values that they fill."""

from collections.abc import Sequence
from typing import Generic, TypeAlias

from calculators.engine.fields import Checklist, Choice, Field, Group, Number, Numbers, Switch, Text
from rulespy import reading
from rulespy.fight.play import Action, GameFight, GameFighter
from rulespy.fight.shapes import FighterId, Flag, ListOf, OneOf, Record, Shape, Whole, Words
from rulespy.fight.state import Fighter, foes

Options: TypeAlias = Sequence[tuple[object, str]]


def _code(value: object) -> str:
    return reading.slug(str(value)).replace(",", "-").replace(";", "-") or "-"


class Pick(Choice):
    """One of several values of any kind. A choice that is no longer offered falls back to the default."""

    def __init__(self, name: str, label: str, options: Options, default: object) -> None:
        self._values = [value for value, _ in options]
        codes = [_code(value) for value in self._values]
        self._codes = [f"{code}-{at}" if code in codes[:at] else code for at, code in enumerate(codes)]
        super().__init__(name, label, [(code, text) for code, (_, text) in zip(self._codes, options)])
        self.default = default if default in self._values else self._values[0]

    def read(self, text: str) -> object:
        return self._values[self._codes.index(text)] if text in self._codes else self.default

    def write(self, value: object) -> str:
        return self._codes[self._values.index(value)]


class Picks(Checklist):
    """Any number of several values of any kind. Its own value is their codes, which `picked` turns back."""

    def __init__(self, name: str, label: str, options: Options, default: Sequence[object]) -> None:
        self._values = [value for value, _ in options]
        ticked = [f"n{at}" for at, value in enumerate(self._values) if value in default]
        super().__init__(
            name, label, [(f"n{at}", text) for at, (_, text) in enumerate(options)], default=ticked
        )

    def read(self, text: str) -> tuple[str, ...]:
        ticked = reading.items(text)
        return tuple([code for code, _ in self.options if code in ticked])

    def picked(self, codes: Sequence[str]) -> list[object]:
        """The values behind these codes."""
        return [self._values[int(code[1:])] for code in codes]


class _Phrases(Text):
    """Short texts with commas between them."""

    def read(self, text: str) -> tuple[str, ...]:  # type: ignore[override]
        return tuple([reading.tidy(phrase) for phrase in text.split(",") if reading.tidy(phrase)])

    def write(self, value: Sequence[str]) -> str:
        return ", ".join(value)


def plain_value(field: Field, value: object) -> object:
    """A field's value as an action takes it."""
    if isinstance(value, tuple):
        return field.picked(value) if isinstance(field, Picks) else list(value)
    return value


def has_field(shape: Shape) -> bool:
    """Whether one field can hold this value. A record needs several, as does a list of records or lists."""
    return not (isinstance(shape, Record) or (isinstance(shape, ListOf) and shape.item.nests))


def field_for(name: str, shape: Shape, value: object, fighters: Sequence[Fighter]) -> Field:
    """The field for one value, with that value as its default."""
    people: list[tuple[object, str]] = [
        (each["id"], each["name"] + " (out)" * each["out"]) for each in fighters
    ]
    nothing: list[tuple[object, str]] = [(None, "None")]
    field: Field
    if isinstance(shape, ListOf):
        item, values = shape.item, tuple(value) if isinstance(value, (list, tuple)) else ()
        if isinstance(item, Whole):
            field = Numbers(name, shape.label, item.low, item.high, least=shape.least, most=shape.most)
        elif isinstance(item, Words):
            field = _Phrases(name, shape.label, hint="With commas between them.")
        else:
            return Picks(name, shape.label, item.options if isinstance(item, OneOf) else people, values)
        value = values
    elif isinstance(shape, Whole):
        field = Number(name, shape.label, shape.low, shape.high, optional=shape.nullable)
    elif isinstance(shape, Flag):
        field = Switch(name, shape.label)
    elif isinstance(shape, OneOf):
        return Pick(name, shape.label, nothing * shape.nullable + list(shape.options), value)
    elif isinstance(shape, FighterId):
        return Pick(name, shape.label, (people if shape.needed else nothing + people) or nothing, value)
    else:
        assert isinstance(shape, Words)
        field = Text(name, shape.label, longest=shape.longest)
    field.default = value
    return field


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

    def field(self, key: str, default: object = None, *, label: str = "", hint: str = "") -> Field:
        """The field that the value's shape calls for."""
        field = field_for(key, self._shapes[key], self._start(key, default), self.fight["fighters"])
        field.label, field.hint = label or field.label, hint or field.hint
        return field

    def number(self, key: str, low: int, high: int, default: int | None = None, *, label: str = "") -> Field:
        """A number within limits that the fight sets, such as the rounds in a gun."""
        field = Number(key, label or self._shapes[key].label, low, high)
        field.default = self._start(key, default)
        return field

    def pick(self, key: str, options: Options, default: object = None, *, label: str = "") -> Field | None:
        """One of these (value, label). With no options there is no field."""
        label = label or self._shapes[key].label
        return Pick(key, label, options, self._start(key, default)) if options else None

    def picks(
        self, key: str, options: Options, default: Sequence[object] = (), *, label: str = ""
    ) -> Field | None:
        """Any number of these (value, label)."""
        start = self._start(key, default or None)
        label = label or self._shapes[key].label
        return (
            Picks(key, label, options, start if isinstance(start, (list, tuple)) else ()) if options else None
        )

    def fighter(
        self, key: str, fighters: Sequence[Fighter], default: str | None = None, *, label: str = ""
    ) -> Field | None:
        """One of these fighters."""
        return self.pick(
            key,
            [(each["id"], each["name"] + " (out)" * each["out"]) for each in fighters],
            default,
            label=label,
        )

    def target(self) -> Field | None:
        """Anyone but the actor, foes first."""
        against = foes(self.fight, self.actor)
        listed = [each["id"] for each in against] + [self.actor["id"]]
        return self.fighter(
            "target", against + [each for each in self.fight["fighters"] if each["id"] not in listed]
        )

    def fold(self, label: str, *fields: str | Field | None) -> Group:
        """Fields that most rolls do not need. A key stands for its plain `field`."""
        made = [self.field(each) if isinstance(each, str) else each for each in fields]
        return Group(label, [each for each in made if each], folded=True)

    def _start(self, key: str, default: object) -> object:
        if key in self._settled:
            return self._settled[key]
        return self._shapes[key].blank() if default is None else default
