"""A weapon's damage as its stat line gives it: 2d6+3, 6d10, 1d6/2."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rulespy.checks import RulesError, check_dice
from rulespy.dice import Called, check_called
from rulespy.odds import Distribution
from rulespy.words import signed

if TYPE_CHECKING:
    from collections.abc import Sequence

    from rulespy.dice import Rolled

MAX_DAMAGE_DICE = 20


@dataclass(frozen=True)
class DamageDice:
    """Dice that are added up, divided (rounding up) and then modified. The result is never below 0.

    Attributes:
        count: How many dice.
        sides: 6 or 10.
        plus: The modifier.
        divisor: 2 for 1d6/2.
    """

    count: int
    sides: int
    plus: int = 0
    divisor: int = 1

    def __str__(self) -> str:
        share = f"/{self.divisor}" if self.divisor > 1 else ""
        return f"{self.count}d{self.sides}{share}{signed(self.plus) if self.plus else ''}"

    def _from_sum(self, pips: int) -> int:
        return max(0, (pips + self.divisor - 1) // self.divisor + self.plus)

    def total(self, faces: Rolled, field: str = "damage_dice") -> int:
        """The damage that these faces, or their `Called` sum, give. A refusal bears the name `field`."""
        if isinstance(faces, Called):
            return self._from_sum(check_called(field, faces, self.count, self.count * self.sides))
        return self._from_sum(sum(check_dice(field, faces, self.count, self.sides)))

    def totals(self, faces: Sequence[int]) -> tuple[int, ...]:
        """The damage of each of several hits whose dice are listed one hit after another."""
        return tuple([self.total(faces[at : at + self.count]) for at in range(0, len(faces), self.count)])

    @property
    def highest(self) -> int:
        """The most damage."""
        return self._from_sum(self.count * self.sides)

    def distribution(self) -> Distribution:
        """The exact odds of each amount of damage."""
        ways = [1]
        for _ in range(self.count):
            # A sliding sum adds one die in a single pass.
            padded, ways, window = ways + [0] * (self.sides - 1), [], 0
            for index, entering in enumerate(padded):
                window += entering - (padded[index - self.sides] if index >= self.sides else 0)
                ways.append(window)
        return Distribution([(self._from_sum(self.count + index), n) for index, n in enumerate(ways)])


def _digits(text: str) -> int:
    """The number, or −1 for anything but one or two plain digits."""
    return int(text) if 1 <= len(text) <= 2 and all(each in "0123456789" for each in text) else -1


def read_damage(text: str, field: str = "damage") -> DamageDice:
    """Read a stat line such as `4D6 + 1`. Anything else is refused under the name `field`."""
    if isinstance(text, str) and len(text) <= 40:
        plain = text.replace("−", "-").replace("D", "d").replace("\u00a0", " ").strip()
        sign = "-" if "-" in plain else "+"
        dice, has_plus, plus = plain.partition(sign)
        dice, has_divisor, divisor = dice.partition("/")
        count, _, sides = dice.partition("d")
        # An unescaped plus in a link arrives as a space.
        if not has_plus and len(sides.split()) == 2:
            has_plus, (sides, plus) = "+", sides.split()
        how_many, faces = _digits(count.strip() or "1"), _digits(sides.strip())
        extra = _digits(plus.strip()) if has_plus else 0
        share = _digits(divisor.strip()) if has_divisor else 1
        if 1 <= how_many <= MAX_DAMAGE_DICE and faces in (6, 10) and extra >= 0 and 1 <= share <= 3:
            return DamageDice(how_many, faces, -extra if sign == "-" else extra, share)
    raise RulesError(field, f"Needs 1 to {MAX_DAMAGE_DICE} d6 or d10, written like 2d6+1, 6d10 or 1d6/2.")
