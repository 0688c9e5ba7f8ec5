"""The search for the most enemies of one kind that leave a fight no more dangerous than the GM wants."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from rulespy.checks import MAX_FIGHTERS, RulesError, check_whole
from rulespy.fight.play import Action
from rulespy.match.playing import plan_of
from rulespy.match.stopping import Goal
from rulespy.match.tally import Tally

USUAL_WINS, USUAL_DEATHS = 80, 10
_FIRST_FIGHTS = 40


class Search:
    """Tries one number of enemies at a time. It takes it that more enemies are never safer.

    Args:
        game: The game's slug.
        party: The `add` actions of side A.
        enemies: Those of side B.
        goal: How well the answer is to be known.
        enemy: Which of the `enemies` to count, from 1.
        others: Whether the rest of the enemies stay in the fight.
        wins: The party is to win at least this percentage of its fights.
        deaths: At most this percentage is to cost a death, or where no rule kills, someone going down.
        up_to: If given, every number from 1 to this is tried, and no more.

    Attributes:
        most: The highest number that can be tried.
    """

    def __init__(
        self,
        game: str,
        party: Sequence[Action],
        enemies: Sequence[Action],
        goal: Goal,
        *,
        enemy: int = 1,
        others: bool = False,
        wins: int = USUAL_WINS,
        deaths: int = USUAL_DEATHS,
        up_to: int | None = None,
    ) -> None:
        self.goal, self._tells_death = goal, plan_of(game).tells_death
        self.wins, self.deaths = check_whole("wins", wins, 0, 100), check_whole("deaths", deaths, 0, 100)
        at = check_whole("enemy", enemy, 1, len(enemies)) - 1
        self._before, self._after = (list(enemies[:at]), list(enemies[at + 1 :])) if others else ([], [])
        self._counted, self.name = enemies[at], str(enemies[at]["name"])
        room = MAX_FIGHTERS - sum([_count(each) for each in list(party) + self._before + self._after])
        if up_to is not None and check_whole("up_to", up_to, 1, MAX_FIGHTERS) > room:
            raise RulesError("up_to", f"Up to {room}, as a fight holds {MAX_FIGHTERS} fighters.")
        self.most = up_to or room
        self._firsts = range(1, up_to + 1) if up_to else [min(_count(self._counted), room)]

    def enemies(self, count: int) -> list[Action]:
        """The `add` actions of side B, with this many of the enemy."""
        return self._before + [dict(self._counted, count=count)] + self._after

    def feared(self, tally: Tally) -> int:
        """The fights that count against `deaths`."""
        return tally.any_death if self._tells_death else tally.any_down

    def is_fair(self, tally: Tally) -> bool:
        """Whether these fights were no more dangerous than was asked."""
        return (
            100 * tally.won >= self.wins * tally.fights
            and 100 * self.feared(tally) <= self.deaths * tally.fights
        )

    def answer(self, tallies: Mapping[int, Tally]) -> int:
        """The highest number so far that is fair, and below any that is not. It is 0 if there is none."""
        unfair = self._least_unfair(tallies)
        return max([0] + [count for count in tallies if count < unfair])

    def wanted(self, tallies: Mapping[int, Tally]) -> tuple[int, int] | None:
        """The number to try next, and how many fights it is then to have had. None once the answer is known.

        `tallies` holds, by number of enemies, all the fights that were wanted before.
        """
        first = min(_FIRST_FIGHTS, self.goal.wanted())
        for count in self._firsts:
            if count not in tallies:
                return count, first
        fair, unfair = self.answer(tallies), self._least_unfair(tallies)
        if unfair - fair > 1:
            further = min(fair + (fair + 1) // 2, self.most)
            return further if unfair > self.most else (fair + unfair) // 2, first
        for count in (fair, unfair):
            tally = tallies.get(count)
            if tally and not self._is_clear(tally) and self.goal.wanted(tally) > tally.fights:
                return count, min(2 * tally.fights, self.goal.wanted(tally))
        tally = tallies[fair or unfair]
        return (fair or unfair, self.goal.wanted(tally)) if self.goal.wanted(tally) > tally.fights else None

    def _least_unfair(self, tallies: Mapping[int, Tally]) -> int:
        return min([self.most + 1] + [count for count in tallies if not self.is_fair(tallies[count])])

    def _is_clear(self, tally: Tally) -> bool:
        """Whether more fights would hardly change `is_fair`. It takes 1.5 margins, as it looks often."""
        leads = []
        for count, limit, sign in ((tally.won, self.wins, 1), (self.feared(tally), self.deaths, -1)):
            lead = sign * (10_000 * count // tally.fights - 100 * limit)
            doubt = 3 * tally.margin_of(count).scaled(10_000) // 2
            no_limit = limit == (0 if sign > 0 else 100)
            leads.append(1 if lead > doubt or no_limit else -1 if lead < -doubt else 0)
        return -1 in leads or 0 not in leads


def _count(action: Action) -> int:
    count = action.get("count")
    return count if isinstance(count, int) else 1
