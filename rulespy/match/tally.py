"""The sum of many fights. It holds only whole numbers, so parts add up the same in any order."""

from __future__ import annotations

from dataclasses import dataclass

from rulespy.odds import Chance, Ratio


@dataclass(frozen=True)
class Tally:
    """What some fights of a match came to. Tallies of the same match add with `+`.

    Attributes:
        fights: How many were played.
        won: How many side A won.
        lost: How many side B won. The rest were undecided.
        all_rounds: Their rounds, added up.
        actions: Their actions, added up.
        names: The fighters of side A.
        downs: For each of them, the fights that they ended unable to fight.
        deaths: For each of them, the fights that they ended dead or dying.
        any_down: The fights that at least one of them ended unable to fight.
        any_death: The fights that at least one of them ended dead or dying.
    """

    fights: int
    won: int
    lost: int
    all_rounds: int
    actions: int
    names: tuple[str, ...]
    downs: tuple[int, ...]
    deaths: tuple[int, ...]
    any_down: int = 0
    any_death: int = 0

    def __add__(self, other: Tally) -> Tally:
        return Tally(
            self.fights + other.fights,
            self.won + other.won,
            self.lost + other.lost,
            self.all_rounds + other.all_rounds,
            self.actions + other.actions,
            self.names,
            tuple([a + b for a, b in zip(self.downs, other.downs)]),
            tuple([a + b for a, b in zip(self.deaths, other.deaths)]),
            self.any_down + other.any_down,
            self.any_death + other.any_death,
        )

    @property
    def a_wins(self) -> Chance:
        """The share of the fights that side A won."""
        return Chance(self.won, self.fights)

    @property
    def b_wins(self) -> Chance:
        """The share that side B won."""
        return Chance(self.lost, self.fights)

    @property
    def undecided(self) -> Chance:
        """The share that reached the limit on rounds, or left nobody standing."""
        return Chance(self.fights - self.won - self.lost, self.fights)

    @property
    def rounds(self) -> Ratio:
        """The mean length of a fight."""
        return Ratio(self.all_rounds, self.fights)

    @property
    def margin(self) -> Chance:
        """Half the width of the 95% interval of `a_wins`."""
        return self.margin_of(self.won)

    def margin_of(self, count: int) -> Chance:
        """The margin for what happened in `count` of the fights."""
        return margin_of(count, self.fights)


def margin_of(count: int, fights: int) -> Chance:
    """Half the width of Wilson's 95% interval for what happened `count` times, rounded up to 0.01%.

    Unlike the usual formula, it is not 0 for what never happened.
    """
    # z √(k(n − k)/n + z²/4) / (n + z²), with z = 1.96, in whole numbers.
    under_root = (10_000 * count * (fights - count) + 9604 * fights) * 10**8 // fights
    return Chance(-(-196 * _root(under_root) // (10_000 * fights + 38_416)), 10_000)


def _root(value: int) -> int:
    """The whole square root, which MicroPython lacks."""
    root = value
    while root * root > value:
        root = (root + value // root) // 2
    return root
