"""When a match has played enough fights. The rule reads only their numbers, so it stops alike everywhere."""

from __future__ import annotations

from collections.abc import Callable

from rulespy.checks import check_whole
from rulespy.match.tally import Tally, margin_of

MAX_FIGHTS = 1_000_000
USUAL_MARGIN, MAX_MARGIN = 3, 10
# The first look is after this many fights, divided by the margin. Sooner, a lucky run would end a match.
_FIRST_LOOK = 900
_STEP = 20


class Goal:
    """How many fights to play: enough for a `margin` in points, or else exactly `fights`."""

    def __init__(self, margin: int = USUAL_MARGIN, fights: int | None = None) -> None:
        self.margin = check_whole("margin", margin, 1, MAX_MARGIN)
        self.fights = None if fights is None else check_whole("fights", fights, 1, MAX_FIGHTS)

    def wanted(self, tally: Tally | None = None) -> int:
        """How many fights to have played by the next look. Once the answer is known, those of the tally.

        Ask again only when all of them are in. The answer is known when the margin holds for either side's
        win, for someone of the party going down, and for a death.
        """
        if self.fights:
            return self.fights
        first = -(-_FIRST_LOOK // self.margin)
        if not tally or tally.fights < first:
            return first
        fights, counts = tally.fights, (tally.won, tally.lost, tally.any_down, tally.any_death)
        nearest_even = max([min(count, fights - count) for count in counts])
        if margin_of(nearest_even, fights).scaled(10_000) <= 100 * self.margin:
            return fights
        # By the usual formula, 1.96² p (1 − p) / margin², if the shares stay as they are.
        needed = 38_416 * nearest_even * (fights - nearest_even) // (fights * self.margin) ** 2
        return max(fights, needed) // _STEP * _STEP + _STEP

    def reach(self, play: Callable[[int, int], Tally]) -> Tally:
        """Have `play(first, count)` play fights until there are enough, and add them up."""
        tally = play(0, self.wanted())
        while self.wanted(tally) > tally.fights:
            tally += play(tally.fights, self.wanted(tally) - tally.fights)
        return tally
