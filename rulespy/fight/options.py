"""Every attack that is open to a fighter, with its odds and its cost. Each game lists its own."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Generic

from rulespy.fight.asking import NeedsAnswer
from rulespy.fight.play import Action, GameFight, GameFighter, Play
from rulespy.fight.shapes import Record
from rulespy.odds import Chance, Ratio

NO_HARM = Ratio(0, 1)


@dataclass(frozen=True)
class Option:
    """One attack that a fighter could make now.

    Attributes:
        label: Its weapon, and whatever sets it apart: "SMG, burst, at the head".
        action: What makes it, for `advance`.
        chance: The chance to hit. None in a game without odds.
        harm: The average harm, with a miss as 0. The game's `harm_note` says exactly what is counted.
        cost: What it uses up.
        effect: What it does that `harm` does not tell.
        later: The action only prepares an attack, as aiming does. The odds are those of that later attack.
    """

    label: str
    action: Action
    chance: Chance | None
    harm: Ratio | None
    cost: str
    effect: str = ""
    later: bool = False


class Trial(Generic[GameFight, GameFighter]):
    """An action played on copies of its actor and target, as far as its first roll.

    Attributes:
        allowed: Whether the rules allow it.
        stop: The roll or question that it stopped at, if any.
        chance: The chance to hit, if that roll gives one.
    """

    allowed = False
    stop: NeedsAnswer | None = None
    chance: Chance | None = None

    def __init__(self, play: Play[GameFight, GameFighter]) -> None:
        self.play = play


class Listing(Generic[GameFight, GameFighter]):
    """What a game is handed to list one fighter's options against one target.

    Attributes:
        given: Values that the caller has fixed, such as the range.
        trial: Tries an action without changing the fight.
    """

    def __init__(
        self,
        fight: GameFight,
        fighter: GameFighter,
        target: GameFighter,
        given: Mapping[str, object],
        takes: Callable[[str], Record[object]],
        trial: Callable[[Action], Trial[GameFight, GameFighter]],
    ) -> None:
        self.fight, self.fighter, self.target, self.given = fight, fighter, target, given
        self.trial, self._takes = trial, takes

    def action(self, do: str, **own: object) -> dict[str, object]:
        """The fighter's action with its `own` values, and whatever it takes of the target and the `given`."""
        takes, offered = self._takes(do), dict(self.given, target=self.target["id"])
        action = {key: offered[key] for key in offered if key in takes.shapes}
        action.update(own)
        takes.check_some(action, "", [self.fighter["id"], self.target["id"]])
        return dict(action, do=do, actor=self.fighter["id"])


def product(one: Ratio, other: Ratio) -> Ratio:
    """Two fractions multiplied."""
    return Ratio(one.numerator * other.numerator, one.denominator * other.denominator)


def total(ratios: Iterable[Ratio]) -> Ratio:
    """Fractions added up."""
    top, bottom = 0, 1
    for each in ratios:
        if each.denominator == bottom:
            top += each.numerator
        else:
            top, bottom = top * each.denominator + each.numerator * bottom, bottom * each.denominator
    return Ratio(top, bottom)
