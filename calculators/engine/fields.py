"""The kinds of field that a form is declared with, and how each reads its text."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Literal, Self, TypeAlias

from calculators.common.html import Html
from rulespy import reading
from rulespy.dice import Called
from rulespy.validate import (
    MAX_AMOUNT,
    MAX_FIGHTERS,
    MAX_MODIFIER,
    MAX_NAME,
    MAX_TRAIT,
    RulesError,
    check_whole,
)
from rulespy.words import counted

Values: TypeAlias = dict[str, Any]
When: TypeAlias = Callable[[Values], object]
Options: TypeAlias = Sequence[tuple[str, str]]


class Field:
    """One input.

    Attributes:
        name: Its name in links and in the values. A promise: it never changes.
        label: What the player sees.
        default: Its value when blank, left out of a link, or hidden.
        hint: A few words under the control.
        drawn: By cell, the state that its control was last drawn in, and the HTML.
    """

    kind = "text"
    condition: When | None = None
    lapses: Literal["", "event", "dice"] = ""

    def __init__(self, name: str, label: str, default: Any = None, hint: str = "") -> None:
        self.name = name
        self.label = label
        self.default = default
        self.hint = hint
        self.drawn: dict[str, tuple[object, Html]] = {}

    def when(self, condition: When) -> Field:
        """Show the field only if the condition holds for the rulings and the fields above it."""
        self.condition = condition
        return self

    def lapsing(self, *, with_dice: bool = False) -> Self:
        """Clear the field when the player starts a new event, as it holds a result of the last one.

        `with_dice` is for a choice made about the dice, which also goes when they are rolled again.
        """
        self.lapses = "dice" if with_dice else "event"
        return self

    def read(self, text: str) -> Any:
        """The value of the text, or a `RulesError`."""
        raise NotImplementedError

    def write(self, value: Any) -> str:
        """The text for a value."""
        return "" if value is None else str(value)

    def understood(self, text: str) -> str:
        """What text that this field accepts was read as. Empty if that is plain from the text itself."""
        if self.kind in ("switch", "choice", "checklist") or not text or reading.is_digits(text):
            return ""
        written = self.write(self.read(text))
        return "" if not text.strip() or _gist(written) == _gist(text) else written


def _gist(text: str) -> list[str]:
    """The text without the differences that need no remark: spacing, case, and the style of a sign."""
    text = reading.lower(text).replace("−", "-").replace("×", "x")
    return reading.items(text.replace(" + ", "+").replace(" - ", "-").lstrip("+ "))


class Number(Field):
    """A whole number with steppers. Without a default it must be filled in, unless it is optional."""

    kind = "number"

    def __init__(
        self,
        name: str,
        label: str,
        low: int,
        high: int,
        *,
        default: int | None = None,
        optional: bool = False,
        step: int = 1,
        hint: str = "",
    ) -> None:
        super().__init__(name, label, default, hint)
        self.low = low
        self.high = high
        self.optional = optional
        self.step = step

    def read(self, text: str) -> int | None:
        if reading.tidy(text):
            return reading.read_number(self.name, text, self.low, self.high, self.label)
        return None if self.optional else check_whole(self.name, self.default, self.low, self.high)

    def stepped(self, text: str, direction: int) -> str:
        """The text after a tap on a stepper."""
        value = reading.whole(text, self.label)
        if value is None:
            value = self.default or 0
        return str(max(self.low, min(self.high, value + direction * self.step)))


def trait(name: str, label: str, hint: str = "") -> Number:
    """An attribute or a skill."""
    return Number(name, label, 0, MAX_TRAIT, default=0, hint=hint)


def modifier(name: str, label: str, hint: str = "") -> Number:
    """A bonus or a penalty."""
    return Number(name, label, -MAX_MODIFIER, MAX_MODIFIER, default=0, hint=hint)


def amount(name: str, label: str, hint: str = "") -> Number:
    """Damage, heat, boxes and the like."""
    return Number(name, label, 0, MAX_AMOUNT, default=0, hint=hint)


class Numbers(Field):
    """A short list of whole numbers, read as a tuple."""

    def __init__(
        self, name: str, label: str, low: int, high: int, *, least: int = 0, most: int, hint: str = ""
    ) -> None:
        super().__init__(name, label, (), hint)
        self.low = low
        self.high = high
        self.least = least
        self.most = most

    def read(self, text: str) -> tuple[int, ...]:
        return reading.read_numbers(
            self.name, text, self.low, self.high, least=self.least, most=self.most, label=self.label
        )

    def write(self, value: Sequence[int]) -> str:
        return ", ".join([str(each) for each in value])


class Text(Field):
    """A name or a short note. Left blank in a row, it reads as "Fighter 2" or the like."""

    def __init__(self, name: str, label: str, *, longest: int = MAX_NAME, hint: str = "") -> None:
        super().__init__(name, label, "", hint)
        self.longest = longest

    def read(self, text: str) -> str:
        text = reading.tidy(text)
        if len(text) > self.longest:
            raise RulesError(self.name, f"Takes up to {self.longest} characters.")
        return text


class Switch(Field):
    """Yes or no."""

    kind = "switch"
    options = (("no", "No"), ("yes", "Yes"))

    def __init__(self, name: str, label: str, *, default: bool = False, hint: str = "") -> None:
        super().__init__(name, label, default, hint)

    def read(self, text: str) -> bool:
        return reading.read_flag(self.name, text) if reading.tidy(text) else bool(self.default)

    def write(self, value: bool) -> str:
        return "yes" if value else "no"


class Choice(Field):
    """One of several options, given as (code, label). The first is the default unless another is named."""

    kind = "choice"

    def __init__(self, name: str, label: str, options: Options, *, default: str = "", hint: str = "") -> None:
        super().__init__(name, label, default or options[0][0], hint)
        self.options = options

    def read(self, text: str) -> Any:
        return self.option(text) if reading.tidy(text) else self.default

    def option(self, text: str) -> str:
        """The code of the option that the text names, by code or by label."""
        return reading.read_choice(self.name, text, self.options)


class Checklist(Choice):
    """Any number of the options, read as a tuple of codes in the options' order."""

    kind = "checklist"

    def __init__(
        self, name: str, label: str, options: Options, *, default: Sequence[str] = (), hint: str = ""
    ) -> None:
        super().__init__(name, label, options, hint=hint)
        self.default = tuple(default)

    def read(self, text: str) -> tuple[str, ...]:
        ticked = [self.option(item) for item in reading.items(text)]
        return tuple([code for code, _ in self.options if code in ticked])

    def write(self, value: Sequence[str]) -> str:
        return ",".join(value)


class Dice(Field):
    """Dice to tap, type or roll. Read as a tuple of faces, or None until all of them are there.

    Attributes:
        count: How many, or a function of the values, which hold every other field and the dice above.
            With a count of 0 the field is hidden.
        explodes: Whether each top face calls for one more die, or a function of the values that says so.
        spare: How many dice beyond the count are accepted when typed.
        after: The dice that these follow from. They are hidden until those are in, and cleared with them.
        about: The fields that say which event these dice are for, such as the move. A change to one clears
            the dice. Any other field is a modifier, and keeps them.
        called: What may be called out in place of the faces. The value is then a `Called`.
        each: For a field that holds several rolls in a row, the dice in one, or 0 if none may be called.
            The value is a tuple of faces and calls.
        goal: What the roller hopes for, such as "6 or under".
        colour: `black` or `red`, for a game that tells its dice apart.
    """

    kind = "dice"
    single = False

    def __init__(
        self,
        name: str,
        label: str,
        count: int | Callable[[Values], int] = 1,
        *,
        sides: int = 10,
        explodes: bool | When = False,
        spare: int = 0,
        after: str = "",
        about: Sequence[str] = (),
        called: Literal["", "total", "successes"] = "",
        each: Callable[[Values], int] | None = None,
        goal: Callable[[Values], str] | None = None,
        colour: str = "",
        hint: str = "",
    ) -> None:
        super().__init__(name, label, None, hint)
        self.count = count
        self.sides = sides
        self.explodes = explodes
        self.spare = spare
        self.after = after
        self.about = about
        self.called = called
        self.each = each
        self.goal = goal
        self.colour = colour

    def read(self, text: str) -> list[int | Called]:
        pieces = text.split(",") if self.each else [text]
        calls = [self._call(piece) for piece in pieces if self.called]
        if not any(calls):
            return list(reading.read_faces(self.name, text, self.sides))
        entered: list[int | Called] = []
        for piece, call in zip(pieces, calls):
            entered.extend([call] if call else reading.read_faces(self.name, piece, self.sides))
        return entered

    def _call(self, text: str) -> Called | None:
        words = reading.lower(text).split()
        marks = ("sum",) if self.called == "total" else ("success", "successes")
        rest = [word for word in words if word not in marks]
        if len(words) == 2 and len(rest) == 1:
            return Called(reading.read_number(self.name, rest[0], 0, MAX_AMOUNT))
        return None

    def write(self, value: Sequence[int | Called] | None) -> str:
        text = ""
        for entry in value or ():
            if not isinstance(entry, Called):
                text += f" {entry}"
            elif self.called == "total":
                text = f"{text.rstrip(',')}, sum {entry.value},"
            else:
                text = f"{text.rstrip(',')}, {counted(entry.value, 'success', 'successes')},"
        return text.strip(", ")


class Die(Dice):
    """One die, read as a number or None. A count of 0 or 1 says whether it is needed."""

    single = True


class Tiebreak(Dice):
    """A row's dice for a tie: one, and another for as long as it matches a rival's.

    Read as a tuple of the faces so far, or None.

    Attributes:
        ties: Gives the rows of each tie from the form's values, or None while other dice are still to come.
    """

    def __init__(self, ties: Callable[[Values], Sequence[Sequence[int]] | None], *, after: str) -> None:
        super().__init__("tiebreak", "Tiebreak", after=after)
        self.ties = ties


class Rows:
    """Fields that repeat, one row a fighter or a system. Read as a list of values.

    The fields' names must differ from every other name in the form. Their conditions and dice counts
    see the row's values on top of the form's.
    """

    def __init__(
        self, name: str, label: str, fields: Sequence[Field], *, least: int = 1, most: int = MAX_FIGHTERS
    ) -> None:
        self.name = name
        self.label = label
        self.fields = fields
        self.least = least
        self.most = most
        self.condition: When | None = None

    def when(self, condition: When) -> Rows:
        """Show the rows only if the condition holds. Hidden, they read as an empty list."""
        self.condition = condition
        return self


class Group:
    """Fields under a heading. Fold those that most rolls do not need."""

    def __init__(self, label: str, fields: Sequence[Field], *, folded: bool = False) -> None:
        self.label = label
        self.fields = fields
        self.folded = folded


class Ruling:
    """A `Choice` or `Switch` that settles an open point, and the rule that explains it.

    Rulings are remembered per game, travel in links, and enter the working when not at their default.
    """

    def __init__(self, field: Choice | Switch, rule: str) -> None:
        self.field = field
        self.rule = rule


Layout: TypeAlias = Sequence[Field | Rows | Group]
