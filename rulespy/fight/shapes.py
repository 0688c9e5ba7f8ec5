"""The shape of a fight's data. One declaration gives its defaults, its checks, the GM's form and its docs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import (
    MAX_AMOUNT,
    MAX_NAME,
    RulesError,
    check_choice,
    check_flag,
    check_list,
    check_whole,
)

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, TypeAlias

    Fight: TypeAlias = dict[str, Any]
    Fighter: TypeAlias = dict[str, Any]
    Entries: TypeAlias = Sequence[tuple[str, "Shape"]]


class Shape:
    """One value.

    Attributes:
        label: What the GM's form and the log call it.
        default: What a new fighter or fight starts with.
    """

    condition: Callable[[Any], object] | None = None
    nests = False

    def __init__(self, label: str, default: Any) -> None:
        self.label = label
        self.default = default

    def when(self, condition: Callable[[Any], object]) -> Shape:
        """Show it in the GM's form only if this holds for the record around it. It is stored regardless."""
        self.condition = condition
        return self

    def blank(self) -> Any:
        """A fresh value."""
        return self.default

    def check(self, value: Any, path: str, ids: Sequence[str]) -> None:
        """Raise a `RulesError` for `path` unless the value fits. `ids` are the fighters that exist."""
        raise NotImplementedError

    def without(self, value: Any, gone: str) -> Any:
        """The value once the fighter `gone` has left."""
        return value

    def copy(self, value: Any) -> Any:
        """A deep copy of a value that fits. On MicroPython it is far quicker than going through JSON."""
        return value


class Whole(Shape):
    """A whole number. With a default of None it may be None."""

    def __init__(self, label: str, low: int = 0, high: int = MAX_AMOUNT, default: int | None = 0) -> None:
        super().__init__(label, default)
        self.low = low
        self.high = high

    def check(self, value: Any, path: str, ids: Sequence[str]) -> None:
        if value is not None or self.default is not None:
            check_whole(path, value, self.low, self.high)


class Flag(Shape):
    """True or false."""

    def __init__(self, label: str, default: bool = False) -> None:
        super().__init__(label, default)

    def check(self, value: Any, path: str, ids: Sequence[str]) -> None:
        check_flag(path, value)


class OneOf(Shape):
    """The code of one option, given as (code, label). The first is the default unless another is named."""

    def __init__(self, label: str, options: Sequence[tuple[str, str]], default: str = "") -> None:
        super().__init__(label, default or options[0][0])
        self.options = options

    def check(self, value: Any, path: str, ids: Sequence[str]) -> None:
        check_choice(path, value, [code for code, _ in self.options])


class Words(Shape):
    """Text."""

    def __init__(self, label: str, default: str = "", longest: int = MAX_NAME) -> None:
        super().__init__(label, default)
        self.longest = longest

    def check(self, value: Any, path: str, ids: Sequence[str]) -> None:
        if not isinstance(value, str) or len(value) > self.longest:
            raise RulesError(path, f"Needs text of up to {self.longest} characters.")


class FighterId(Shape):
    """A fighter's id, or None. When they leave it becomes None, or drops out of its list."""

    def __init__(self, label: str) -> None:
        super().__init__(label, None)

    def check(self, value: Any, path: str, ids: Sequence[str]) -> None:
        if value is not None and value not in ids:
            raise RulesError(path, "Names a fighter who is not in the fight.")

    def without(self, value: Any, gone: str) -> Any:
        return None if value == gone else value


class ListOf(Shape):
    """A list of one shape."""

    nests = True

    def __init__(
        self, label: str, item: Shape, most: int, *, least: int = 0, default: Sequence[Any] = ()
    ) -> None:
        super().__init__(label, default)
        self.item = item
        self.least = least
        self.most = most

    def blank(self) -> Any:
        return list(self.default)

    def check(self, value: Any, path: str, ids: Sequence[str]) -> None:
        for index, each in enumerate(check_list(path, value, self.least, self.most)):
            if each is None:
                raise RulesError(f"{path}.{index}", "Is empty.")
            self.item.check(each, f"{path}.{index}", ids)

    def without(self, value: Any, gone: str) -> Any:
        left = [self.item.without(each, gone) for each in value]
        return [each for each in left if each is not None]

    def copy(self, value: Any) -> Any:
        return [self.item.copy(each) for each in value] if self.item.nests else list(value)


class Record(Shape):
    """Named values, given as (key, shape). None may be missing, and no other may be there."""

    nests = True

    def __init__(self, label: str, entries: Entries) -> None:
        super().__init__(label, None)
        self.entries = entries
        self._nested = [(key, shape) for key, shape in entries if shape.nests]

    def blank(self) -> Any:
        return {key: shape.blank() for key, shape in self.entries}

    def check(self, value: Any, path: str, ids: Sequence[str]) -> None:
        if not isinstance(value, dict):
            raise RulesError(path, "Needs named values.")
        inside = path + "." if path else ""
        for key, shape in self.entries:
            if key not in value:
                raise RulesError(inside + key, "Is missing.")
            shape.check(value[key], inside + key, ids)
        if len(value) > len(self.entries):
            unknown = sorted(set(value) - {key for key, _ in self.entries})
            raise RulesError(inside + unknown[0][:MAX_NAME], "Is not something that this fight keeps.")

    def without(self, value: Any, gone: str) -> Any:
        for key, shape in self.entries:
            value[key] = shape.without(value[key], gone)
        return value

    def copy(self, value: Any) -> Any:
        copied = value.copy()
        for key, shape in self._nested:
            copied[key] = shape.copy(value[key])
        return copied
