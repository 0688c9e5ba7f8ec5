"""What an action led to: the new fight, the working, and what happened as data."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from rulespy.fight.asking import Thrown
from rulespy.working import Step

State = TypeVar("State", covariant=True)


@dataclass(frozen=True)
class Blow:
    """An attack, or harm from elsewhere, as it came out for one target.

    Attributes:
        target: The target's id.
        hit: Whether it landed.
        harm: What got through, in the game's own measure: wounds, boxes, stress or tallies.
    """

    target: str
    hit: bool
    harm: int


@dataclass(frozen=True)
class Result:
    """What an action did, as data for programs.

    Attributes:
        blows: Each attack or other harm, in order.
        out: The ids of those whom the action put out of the fight.
        overruled: Why the rules would have refused it, if the GM overrode them.
        thrown: Each throw of dice, in order.
    """

    blows: Sequence[Blow] = ()
    out: Sequence[str] = ()
    overruled: Sequence[str] = ()
    thrown: Sequence[Thrown] = ()


_NOTHING = Result()


@dataclass(frozen=True)
class Outcome(Generic[State]):
    """What an action led to.

    Attributes:
        fight: The fight after the action.
        title: What happened, in one sentence.
        working: The steps that explain the outcome.
        result: What happened, as data.
        action: The action with all its dice and choices. Given to `advance`, it has the same outcome.
    """

    fight: State
    title: str
    working: tuple[Step, ...]
    result: Result = _NOTHING
    action: Mapping[str, object] | None = None
