"""Exact odds: whole-number weights, formatted without floats, which MicroPython rounds differently."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from rulespy.checks import RulesError, check_integer


class Ratio:
    """An exact fraction, such as an average.

    Attributes:
        numerator: The top. The fraction is not reduced.
        denominator: The bottom, above 0.
    """

    def __init__(self, numerator: int, denominator: int) -> None:
        if type(denominator) is not int or denominator < 1:
            raise RulesError("denominator", "Needs a whole number above 0.")
        self.numerator = check_integer("numerator", numerator)
        self.denominator = denominator

    def scaled(self, factor: int) -> int:
        """The fraction times `factor`, to the nearest whole number. Halves round up."""
        check_integer("factor", factor)
        return (2 * factor * self.numerator + self.denominator) // (2 * self.denominator)

    def __str__(self) -> str:
        return decimal(self.scaled(100))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.numerator}, {self.denominator})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ratio) and self._against(other) == 0

    def __hash__(self) -> int:
        return hash(self.scaled(10000))

    def __lt__(self, other: Ratio) -> bool:
        return self._against(other) < 0

    def __le__(self, other: Ratio) -> bool:
        return self._against(other) <= 0

    def __gt__(self, other: Ratio) -> bool:
        return self._against(other) > 0

    def __ge__(self, other: Ratio) -> bool:
        return self._against(other) >= 0

    def _against(self, other: Ratio) -> int:
        return self.numerator * other.denominator - other.numerator * self.denominator


class Chance(Ratio):
    """An exact probability. As text it is a percentage, and only a certainty reads 0% or 100%."""

    @property
    def percent(self) -> float:
        """The percentage, to two decimals."""
        return self.scaled(10000) / 100

    @property
    def opposite(self) -> Chance:
        """The chance that it does not happen."""
        return Chance(self.denominator - self.numerator, self.denominator)

    def __str__(self) -> str:
        hundredths = self.scaled(10000)
        if hundredths == 0 and self.numerator:
            return "<0.01%"
        if hundredths == 10000 and self.numerator != self.denominator:
            return ">99.99%"
        return decimal(hundredths) + "%"


class Distribution:
    """The whole-number outcomes of a roll, each with the number of ways that it comes up.

    Attributes:
        weights: Pairs of outcome and ways, lowest outcome first. Impossible outcomes are left out.
        total: The sum of the ways.
    """

    def __init__(self, weights: Iterable[tuple[int, int]]) -> None:
        merged: dict[int, int] = {}
        try:
            for outcome, ways in weights:
                if ways:
                    merged[outcome] = merged.get(outcome, 0) + ways
            self.total = sum(merged.values())
            # One fraction spoils a sum, so two sums check every number.
            whole = type(self.total + sum(merged)) is int and not isinstance(weights, (str, dict))
        except (TypeError, ValueError):
            whole = False
        if not whole:
            raise RulesError("weights", "Needs pairs of whole numbers: an outcome and its ways.")
        self.weights = tuple([(outcome, merged[outcome]) for outcome in sorted(merged)])

    def chance(self, wanted: Callable[[int], bool]) -> Chance:
        """The chance of an outcome that passes the test."""
        _check_function("wanted", wanted)
        return Chance(sum([ways for outcome, ways in self.weights if wanted(outcome)]), self.total)

    def at_least(self, target: int) -> Chance:
        """The chance of the target or more."""
        check_integer("target", target)
        return self.chance(lambda outcome: outcome >= target)

    def exactly(self, target: int) -> Chance:
        """The chance of this outcome alone."""
        check_integer("target", target)
        return self.chance(lambda outcome: outcome == target)

    @property
    def mean(self) -> Ratio:
        """The average outcome."""
        return Ratio(sum([outcome * ways for outcome, ways in self.weights]), self.total)

    def map(self, change: Callable[[int], int]) -> Distribution:
        """The distribution after each outcome is changed."""
        _check_function("change", change)
        return Distribution([(change(outcome), ways) for outcome, ways in self.weights])

    def __add__(self, other: Distribution) -> Distribution:
        return Distribution([(a + b, m * n) for a, m in self.weights for b, n in other.weights])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Distribution) and (
            [(outcome, ways * other.total) for outcome, ways in self.weights]
            == [(outcome, ways * self.total) for outcome, ways in other.weights]
        )

    def __hash__(self) -> int:
        return hash(tuple([outcome for outcome, _ in self.weights]))

    def __repr__(self) -> str:
        return f"Distribution({self.weights})"


def _check_function(field: str, value: object) -> None:
    if not callable(value):
        raise RulesError(field, "Needs a function of an outcome.")


def die(sides: int) -> Distribution:
    """One fair die."""
    return Distribution([(face, 1) for face in range(1, sides + 1)])


def binomials(count: int) -> list[int]:
    """The ways to choose 0, 1, ... `count` things out of `count`."""
    row = [1]
    for chosen in range(count):
        row.append(row[-1] * (count - chosen) // (chosen + 1))
    return row


def decimal(hundredths: int, minus: str = "−") -> str:
    """Hundredths as text, without trailing zeros."""
    whole, part = divmod(abs(hundredths), 100)
    return (minus if hundredths < 0 else "") + f"{whole}.{part:02d}".rstrip("0").rstrip(".")
