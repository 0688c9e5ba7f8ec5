"""A weapon's damage as its stat line gives it: 2d6+3, 1d6/2, 2d6+1d3+1, 4d10×2."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulespy.checks import MAX_DICE, RulesError, check_dice, check_list, check_whole
from rulespy.dice import Called, Rolled, check_called
from rulespy.firefight.damage_text import DamageText
from rulespy.odds import Distribution
from rulespy.words import signed

_REMEMBERED = 200


@dataclass(frozen=True)
class DamageDice:
    """Dice that are added up, divided (rounding up), multiplied and then modified. Damage is never below 0.

    To roll it, throw each of `groups` in order, and give all the faces to `total`.

    Attributes:
        count: How many dice of the first kind.
        sides: Their sides.
        plus: The modifier.
        divisor: 2 for 1d6/2.
        times: 2 for 4d10×2.
        more: Further kinds of dice, such as the 1d3 of 2d6+1d3. Each has its own divisor and multiplier.
        ap: Whether the stat line marks the weapon as armour-piercing.
    """

    count: int
    sides: int
    plus: int = 0
    divisor: int = 1
    times: int = 1
    more: tuple[DamageDice, ...] = ()
    ap: bool = False

    def __str__(self) -> str:
        dice = "+".join([kind._written() for kind in (self,) + self.more])
        return dice + (signed(self.plus) if self.plus else "") + (" AP" if self.ap else "")

    def _written(self) -> str:
        share = f"/{self.divisor}" if self.divisor > 1 else ""
        return f"{self.count}d{self.sides}{share}" + (f"×{self.times}" if self.times > 1 else "")

    def _scaled(self, pips: int) -> int:
        return (pips + self.divisor - 1) // self.divisor * self.times

    @property
    def groups(self) -> tuple[tuple[int, int], ...]:
        """The dice of one hit, as pairs of count and sides: ((2, 6), (1, 3)) for 2d6+1d3."""
        return tuple([(kind.count, kind.sides) for kind in (self,) + self.more])

    @property
    def dice_count(self) -> int:
        """How many dice one hit takes, of all kinds."""
        return sum([count for count, _ in self.groups])

    @property
    def takes_sum(self) -> bool:
        """Whether one sum of all the faces settles the damage. It does not if only some are scaled."""
        return not self.more or all(kind.divisor == kind.times == 1 for kind in (self,) + self.more)

    def from_sums(self, sums: Sequence[int]) -> int:
        """The damage, given what the faces of each of `groups` add up to."""
        groups = self.groups
        for pips, (count, sides) in zip(check_list("sums", sums, len(groups), len(groups)), groups):
            check_whole("sums", pips, count, count * sides)
        return self._damage(sums)

    def _damage(self, sums: Sequence[int]) -> int:
        return max(0, sum([kind._scaled(pips) for kind, pips in zip((self,) + self.more, sums)]) + self.plus)

    def total(self, faces: Rolled, field: str = "damage_dice") -> int:
        """The damage of these faces, in the order of `groups`, or of their `Called` sum.

        A refusal bears the name `field`.
        """
        if isinstance(faces, Called):
            if not self.takes_sum:
                raise RulesError(field, f"One sum does not settle {self}. Give each die.")
            most = sum([count * sides for count, sides in self.groups])
            return self._damage([check_called(field, faces, self.dice_count, most)])
        if not self.more:
            return max(0, self._scaled(sum(check_dice(field, faces, self.count, self.sides))) + self.plus)
        check_dice(field, faces, self.dice_count, max([sides for _, sides in self.groups]))
        sums, at = [], 0
        for count, sides in self.groups:
            own = faces[at : at + count]
            if max(own) > sides:
                raise RulesError(field, f"A d{sides} cannot show {max(own)}. List the dice as in {self}.")
            sums.append(sum(own))
            at += count
        return self._damage(sums)

    def totals(self, faces: Sequence[int], field: str = "damage_dice") -> tuple[int, ...]:
        """The damage of each of several hits whose dice are listed one hit after another."""
        faces, each = check_list(field, faces, 0, MAX_DICE), self.dice_count
        return tuple([self.total(faces[at : at + each], field) for at in range(0, len(faces), each)])

    @property
    def highest(self) -> int:
        """The most damage."""
        return self._damage([count * sides for count, sides in self.groups])

    def distribution(self) -> Distribution:
        """The exact odds of each amount of damage."""
        spread = self._own_distribution()
        for kind in self.more:
            spread += kind._own_distribution()
        return spread.map(lambda scaled: max(0, scaled + self.plus))

    def _own_distribution(self) -> Distribution:
        ways = [1]
        for _ in range(self.count):
            # A sliding sum adds one die in a single pass.
            padded, ways, window = ways + [0] * (self.sides - 1), [], 0
            for index, entering in enumerate(padded):
                window += entering - (padded[index - self.sides] if index >= self.sides else 0)
                ways.append(window)
        return Distribution([(self._scaled(self.count + index), n) for index, n in enumerate(ways)])


# A fight reads the same few weapons at every hit.
_read: dict[str, DamageDice] = {}


def read_damage(text: str, field: str = "damage") -> DamageDice:
    """Read damage such as `4D6 + 1`, `1/2d6`, `2D6+3 (10mm)` or `3d6 AP`, alone or in a weapon's whole line.

    What is ambiguous, such as a shotgun's `4d6/3d6/2d6`, is refused under the name `field`.
    """
    if isinstance(text, str) and text in _read:
        return _read[text]
    found = DamageText(text, field)
    kinds = [DamageDice(count, sides, 0, divisor, times) for count, sides, divisor, times in found.dice]
    count, sides, divisor, times = found.dice[0]
    if len(_read) >= _REMEMBERED:
        _read.clear()
    _read[text] = DamageDice(count, sides, found.plus, divisor, times, tuple(kinds[1:]), found.ap)
    return _read[text]
