"""The shape of a fight's data: one declaration gives its types, defaults, checks, forms and docs.

A record is a `TypedDict` whose every key is `Annotated` with a `Shape`. Shapes stand at the door, where
values are still raw JSON, so this is the one module of the fight engine that handles `Any`.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, Generic, Self, TypeAlias, TypeVar, get_type_hints

from rulespy.validate import (
    MAX_AMOUNT,
    MAX_NAME,
    RulesError,
    check_choice,
    check_flag,
    check_list,
    check_whole,
)

Entries: TypeAlias = Sequence[tuple[str, "Shape"]]
Values: TypeAlias = Mapping[str, object]

Data = TypeVar("Data")


class Shape:
    """One value.

    Attributes:
        label: What forms and the log call it.
        default: What it starts as, and what an action that leaves it out gets.
        nullable: It may be None.
        needed: An action must give it.
        version: The save format that first had it.
    """

    nullable = needed = nests = False
    version = 1
    condition: tuple[str, tuple[object, ...]] | Callable[[Any], object] | None = None

    def __init__(self, label: str, default: Any) -> None:
        self.label = label
        self.default = default

    def optional(self) -> Self:
        """Let it be None, and start so."""
        self.nullable, self.default = True, None
        return self

    def required(self) -> Self:
        """Refuse an action that leaves it out."""
        self.needed = True
        return self

    def since(self, version: int) -> Self:
        """Mark a key that older saves lack. Upgrading gives them its default."""
        self.version = version
        return self

    def when(self, test: str | Callable[[Any], object], *values: object) -> Self:
        """Show it in forms only if a test of the record around it holds. It is stored regardless.

        The test is a named function, or a key that must be truthy, or a key and the values it may have.
        Never a lambda: mypy does not look inside `Annotated`.
        """
        self.condition = (test, values) if isinstance(test, str) else test
        return self

    def hidden(self) -> Self:
        """Keep it out of forms, as bookkeeping."""
        return self.when(lambda _: False)

    def shown(self, record: Any) -> bool:
        """Whether a form for this record has a field for it."""
        if isinstance(self.condition, tuple):
            key, values = self.condition
            return record[key] in values if values else bool(record[key])
        return self.condition is None or bool(self.condition(record))

    def blank(self) -> Any:
        """A fresh copy of the default."""
        return self.copy(self.default)

    def check(self, value: Any, path: str, ids: Collection[str] = ()) -> None:
        """Raise a `RulesError` for `path` unless the value fits. `ids` are the fighters that exist."""
        if value is not None or not self.nullable:
            self.check_given(value, path, ids)

    def check_given(self, value: Any, path: str, ids: Collection[str]) -> None:
        """What a kind of shape asks of a value that may not be None."""
        raise NotImplementedError

    def copy(self, value: Any) -> Any:
        """A deep copy of a value that fits. On MicroPython it is far quicker than going through JSON."""
        return value

    def without(self, value: Any, gone: str) -> Any:
        """The value once the fighter with the id `gone` has left."""
        return value

    def upgraded(self, value: Any, version: int) -> Any:
        """A copy of an unchecked value of an older format, with the keys that it lacks at their defaults."""
        return value


class Whole(Shape):
    """A whole number."""

    def __init__(self, label: str, low: int = 0, high: int = MAX_AMOUNT, default: int | None = None) -> None:
        super().__init__(label, max(0, low) if default is None else default)
        self.low = low
        self.high = high

    def check_given(self, value: Any, path: str, ids: Collection[str]) -> None:
        if type(value) is not int or not self.low <= value <= self.high:
            check_whole(path, value, self.low, self.high)


class Flag(Shape):
    """True or false."""

    def __init__(self, label: str, default: bool = False) -> None:
        super().__init__(label, default)

    def check_given(self, value: Any, path: str, ids: Collection[str]) -> None:
        check_flag(path, value)


class OneOf(Shape):
    """The code of one option, given as (code, label). The first is the default unless another is named."""

    def __init__(self, label: str, options: Sequence[tuple[str, str]], default: str = "") -> None:
        super().__init__(label, default or options[0][0])
        self.options = options
        self._codes = [code for code, _ in options]

    def check_given(self, value: Any, path: str, ids: Collection[str]) -> None:
        if value not in self._codes:
            check_choice(path, value, self._codes)


class Words(Shape):
    """Text."""

    def __init__(self, label: str, default: str = "", longest: int = MAX_NAME) -> None:
        super().__init__(label, default)
        self.longest = longest

    def check_given(self, value: Any, path: str, ids: Collection[str]) -> None:
        if not isinstance(value, str) or len(value) > self.longest:
            raise RulesError(path, f"Needs text of up to {self.longest} characters.")


class FighterId(Shape):
    """A fighter's id, or None unless it is required. When they leave it becomes None, or leaves its list."""

    def __init__(self, label: str) -> None:
        super().__init__(label, None)

    def check(self, value: Any, path: str, ids: Collection[str] = ()) -> None:
        if (value is not None or self.needed) and not (isinstance(value, str) and value in ids):
            raise RulesError(path, "Needs a fighter who is in the fight.")

    def without(self, value: Any, gone: str) -> Any:
        return None if value == gone else value


class ListOf(Shape):
    """A list of one shape."""

    nests = True

    def __init__(
        self, label: str, item: Shape, most: int, *, least: int = 0, default: Sequence[object] = ()
    ) -> None:
        super().__init__(label, default)
        self.item = item
        self.least = least
        self.most = most

    def check_given(self, value: Any, path: str, ids: Collection[str]) -> None:
        for index, each in enumerate(check_list(path, value, self.least, self.most)):
            if each is None:
                raise RulesError(f"{path}.{index}", "Is empty.")
            self.item.check(each, f"{path}.{index}", ids)

    def copy(self, value: Any) -> Any:
        if value is None:
            return None
        return [self.item.copy(each) for each in value] if self.item.nests else list(value)

    def without(self, value: Any, gone: str) -> Any:
        left = [self.item.without(each, gone) for each in value]
        return [each for each in left if each is not None]

    def upgraded(self, value: Any, version: int) -> Any:
        return [self.item.upgraded(each, version) for each in value] if isinstance(value, list) else value


class Record(Shape, Generic[Data]):
    """Named values, from a `TypedDict` or a list of (key, shape). None may be missing, and none added."""

    nests = True

    def __init__(self, label: str, keys: type[Data] | Entries) -> None:
        self.entries = entries_of(keys)
        self.shapes = dict(self.entries)
        super().__init__(label, {key: shape.default for key, shape in self.entries})
        self._nested = [(key, shape) for key, shape in self.entries if shape.nests]
        self._defaults = self.default

    def blank(self) -> Data:
        """A fresh record of defaults."""
        return self.copy(self.default)

    def filled(self, values: Values) -> Data:
        """A record of defaults, and of these values where it has their keys. They must fit."""
        record = self._defaults.copy()
        for key in values:
            if key in record:
                record[key] = values[key]
        return self.copy(record)

    def check_given(self, value: Any, path: str, ids: Collection[str]) -> None:
        self.check_some(value, path, ids)
        if len(value) < len(self.entries):
            missing = next(key for key, _ in self.entries if key not in value)
            raise RulesError(_within(path, missing), "Is missing.")

    def check_some(self, value: Any, path: str, ids: Collection[str]) -> None:
        """Check a record that may leave out any key that is not required."""
        if not isinstance(value, dict):
            raise RulesError(path, "Needs named values.")
        known = 0
        for key, shape in self.entries:
            if key in value:
                known += 1
                try:
                    shape.check(value[key], key, ids)
                except RulesError as error:
                    raise RulesError(_within(path, error.field), error.message)
            elif shape.needed:
                raise RulesError(_within(path, key), "Is missing.")
        if known < len(value):
            unknown = min([str(key) for key in value if key not in self.shapes])
            raise RulesError(_within(path, unknown[:MAX_NAME]), "Is not a value that belongs here.")

    def copy(self, value: Any) -> Data:
        copied: Any = value and value.copy()
        for key, shape in self._nested if value else ():
            copied[key] = shape.copy(value[key])
        record: Data = copied
        return record

    def without(self, value: Any, gone: str) -> Any:
        for key, shape in self.entries if value else ():
            value[key] = shape.without(value[key], gone)
        return value

    def upgraded(self, value: Any, version: int) -> Any:
        if not isinstance(value, dict):
            return value
        record = dict(value)
        for key, shape in self.entries:
            if key in record:
                record[key] = shape.upgraded(record[key], version)
            elif shape.version > version:
                record[key] = shape.blank()
        return record

    def reset(self, record: Any) -> None:
        """Put these keys back to their defaults, in a record that may have more."""
        record.update(self.copy(self._defaults))

    def taken(self, record: Values) -> Data:
        """A copy of these keys, from a record that may have more."""
        return self.copy({key: record[key] for key in self.shapes})


class SomeOf(Record[Data]):
    """Named values within an action, of which it may give any or none. The rest take their defaults."""

    def check_given(self, value: Any, path: str, ids: Collection[str]) -> None:
        self.check_some(value, path, ids)

    def copy(self, value: Any) -> Data:
        return super().copy(value and dict(self._defaults, **value))


def entries_of(keys: type | Entries) -> list[tuple[str, Shape]]:
    """A record's keys and shapes, in order. In the browser's bundle, a `TypedDict` is that list."""
    if isinstance(keys, type):
        # With no locals, an inherited key's names are looked up only in the module that declared it.
        hints = get_type_hints(keys, localns={}, include_extras=True)
        return [(key, hint.__metadata__[0]) for key, hint in hints.items()]
    return list(keys)


def _within(path: str, key: str) -> str:
    return f"{path}.{key}" if path else key
