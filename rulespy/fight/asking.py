"""How an action gets its dice and its choices: from its caller's values, from a source, or by asking."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

from rulespy.checks import (
    MAX_AMOUNT,
    MAX_DICE,
    MAX_FIGHTERS,
    RulesError,
    check_dice,
    check_list,
    check_whole,
)
from rulespy.dice import Called, Roller, Throw, check_called
from rulespy.fight.state import Fighter
from rulespy.odds import Chance
from rulespy.words import counted
from rulespy.working import Step, Working

Option = TypeVar("Option", covariant=True)


Chosen = TypeVar("Chosen")
# Faces in the order thrown. A number called out in place of a throw is {"called": 4}.
Faces: TypeAlias = Sequence[int | dict[str, int]]
# The odds of a roll, and the steps that lead up to it. Only worked out for somebody who is asked.
Preview: TypeAlias = Callable[[], tuple[Chance | None, Sequence[Step]]]


@dataclass(frozen=True)
class Question(Generic[Option]):
    """A choice that the rules give somebody in the middle of an action.

    Attributes:
        label: What is asked, with what the chooser needs to know: "Scout misses by 1. Spend Will?"
        options: Each answer, as plain data, with its label.
        default: The answer for a caller who neither gives one nor wants to be asked.
        advised: What a sensible player would answer.
    """

    label: str
    options: Sequence[tuple[Option, str]]
    default: Option
    advised: Option


class NeedsAnswer(RulesError):
    """An action has stopped to ask. Repeat `action`, with the answer added under the key `field`.

    Attributes:
        fighter: The id of whoever rolls or chooses.
        action: The action so far, with any dice that were drawn for it.
        working: The steps so far.
    """

    fighter = ""
    action: dict[str, object]
    working: tuple[Step, ...] = ()


class NeedsDice(NeedsAnswer):
    """An action has stopped for a roll.

    Attributes:
        throw: Which dice.
        faces: The faces of this throw that the action already has.
        of: The name or id that the faces go under, where `field` holds several people's dice. Else empty.
        chance: The chance that the roll goes the roller's way, where there is one.
    """

    throw: Throw
    faces: Sequence[int] = ()
    of = ""
    chance: Chance | None = None


class NeedsChoice(NeedsAnswer):
    """An action has stopped for a choice. Only one that says `"ask": True` does.

    Attributes:
        question: What is asked.
    """

    question: Question[object]


@dataclass(frozen=True)
class Thrown:
    """One throw that an action used.

    Attributes:
        field: The action's key that holds it.
        of: Its name or id under that key, if the key holds several people's dice.
        throw: What was asked for.
        faces: What came up, or was called out.
        fighter: The id of whoever rolled.
    """

    field: str
    of: str
    throw: Throw
    faces: Sequence[int] | Called
    fighter: str = ""


class Asking:
    """The part of a `Play` that hands out dice and choices.

    Attributes:
        action: The action, with each die that was drawn and each choice that was made, so that it replays.
        thrown: The throws so far, if the working is wanted.
        working: The steps for the log.
        rolls_for: Whose dice the source may roll. By default everybody's.
        spare_dice: Dice that the action does not need are no error, as when a modifier is corrected.
    """

    rolls_for: Callable[[Fighter], bool] | None = None
    spare_dice = False

    def __init__(
        self,
        action: dict[str, object],
        dice: Roller | None,
        chooser: Callable[[str, Fighter, Question[object]], object] | None,
    ) -> None:
        self.action = action
        self.thrown: list[Thrown] = []
        self.working = Working()
        self._source = dice
        self._chooser = chooser
        self._used: dict[tuple[str, str], int] = {}

    def can_roll(self, key: str) -> bool:
        """Whether to make now a roll that may stay due, such as a save.

        It is made if its dice are under `key`, if there is a source of dice, or if the action says `ask`.
        """
        return bool(self._source or self.action.get("ask") or self.action.get(key))

    def die(
        self, key: str, who: Fighter, throw: Throw, *, of: str = "", preview: Preview | None = None
    ) -> int:
        """The face of one die, from the action or the source of dice. Raises `NeedsDice` as `roll` does."""
        return self.roll(key, who, throw, of=of, preview=preview)[0]

    def roll(
        self, key: str, who: Fighter, throw: Throw, *, of: str = "", preview: Preview | None = None
    ) -> Sequence[int]:
        """The faces of a throw by `who`: the next under the action's `key`, or else drawn from the source.

        A key may serve several throws in turn, but one that explodes takes all that is there. With `of`,
        the key holds dice by that name or id.

        Raises:
            NeedsDice: They are not all there, and there is no source.
        """
        place = key, of
        given, start = faces_in(self.action, key, of), self._used.get(place, 0)
        faces: Sequence[int] = ()
        missing = throw.count
        if len(given) > start:
            faces, missing = self._given(key, throw, given[start:])
        if missing:
            if self._source is None or (self.rolls_for and not self.rolls_for(who)):
                raise self._needs_dice(key, of, who, throw, faces, preview)
            faces = self._source.roll(throw, faces)
            put_faces(self.action, key, of, list(given[:start]) + faces if start else list(faces))
        self._used[place] = start + len(faces)
        if self.working.wanted:
            self.thrown.append(Thrown(key, of, throw, faces, who["id"]))
        return faces

    def roll_or_call(
        self, key: str, who: Fighter, throw: Throw, *, of: str = "", preview: Preview | None = None
    ) -> Sequence[int] | Called:
        """The faces of a throw, or the number that a player has called out in their place."""
        given, start = faces_in(self.action, key, of), self._used.get((key, of), 0)
        first = given[start] if len(given) > start else None
        if not isinstance(first, dict):
            return self.roll(key, who, throw, of=of, preview=preview)
        called = Called(first["called"])
        if throw.called in ("total", "reading"):
            check_called(key, called, throw.totals[0], throw.totals[-1])
        self._used[key, of] = start + 1
        if self.working.wanted:
            self.thrown.append(Thrown(key, of, throw, called, who["id"]))
        return called

    def choose(self, key: str, who: Fighter, given: Chosen | None, question: Question[Chosen]) -> Chosen:
        """The answer of `who` to a question: the one `given` under the action's `key`, or else a tactic's.

        A question with one option answers itself.

        Raises:
            NeedsChoice: Nobody has answered, and the action says `"ask": True`.
        """
        if given is not None:
            return given
        if len(question.options) == 1:
            return question.options[0][0]
        answer = self._chooser(key, who, question) if self._chooser else None
        for option, _ in question.options:
            if answer is not None and option == answer:
                self.action[key] = option
                return option
        if not self.action.get("ask"):
            return question.default
        stop = NeedsChoice(key, question.label)
        stop.fighter, stop.action, stop.working = who["id"], self.action, self.working.steps
        stop.question = question
        raise stop

    def allow_spare_dice(self, *keys: str) -> None:
        """Accept dice left over under these keys, as when a first failed save makes the rest pointless."""
        self._used = {place: self._used[place] for place in self._used if place[0] not in keys}

    def refuse_spare_dice(self) -> None:
        """Raise a `RulesError` if a key that was rolled from holds more dice than the action needed."""
        for (key, of), used in self._used.items():
            given = len(faces_in(self.action, key, of))
            if given > used and not self.spare_dice:
                raise _too_many(key, used, given)

    def _given(self, key: str, throw: Throw, unused: Faces) -> tuple[Sequence[int], int]:
        """The unused faces that belong to this throw, and how many more it needs."""
        mine = unused if throw.explodes else unused[: throw.count]
        faces = check_dice(key, [each if isinstance(each, int) else 0 for each in mine], None, throw.sides)
        missing = throw.count + (faces.count(throw.sides) if throw.explodes else 0) - len(faces)
        if missing < 0 and not self.spare_dice:
            raise _too_many(key, len(faces) + missing, len(faces))
        while missing < 0:
            faces = faces[:-1]
            missing = throw.count + faces.count(throw.sides) - len(faces)
        return faces, missing

    def _needs_dice(
        self, key: str, of: str, who: Fighter, throw: Throw, faces: Sequence[int], preview: Preview | None
    ) -> NeedsDice:
        chance, steps = preview() if preview else (None, ())
        stop = NeedsDice(key, f"{throw.label}: roll {throw.count}d{throw.sides}.")
        stop.fighter, stop.action, stop.working = who["id"], self.action, self.working.steps + tuple(steps)
        stop.throw, stop.faces, stop.of, stop.chance = throw, faces, of, chance
        return stop


def faces_in(action: Mapping[str, object], key: str, of: str = "") -> Faces:
    """The dice that an action holds under a key, as a list even if it has one face or none."""
    given = action.get(key)
    if given is None:
        return ()
    if type(given) is list and not of:
        return given
    if given and isinstance(given, dict) != bool(of):
        raise RulesError(key, "Needs dice under each name or id." if of else "Needs a list of faces.")
    if isinstance(given, dict):
        given = given.get(of)
    return [given] if isinstance(given, int) else given if isinstance(given, (list, tuple)) else ()


def put_faces(action: dict[str, object], key: str, of: str, faces: Faces) -> None:
    """Replace the dice under a key. What the action held is left as it was, as its caller may share it."""
    if of:
        others = action.get(key)
        by_name = dict(others) if isinstance(others, dict) else {}
        by_name[of] = faces
        action[key] = by_name
    else:
        action[key] = faces


def check_faces(key: str, given: object) -> None:
    """Raise a `RulesError` unless this could be dice: a face, a list of faces, or those by name or id."""
    for faces in given.values() if isinstance(given, dict) and len(given) <= MAX_FIGHTERS else [given]:
        listed = faces if isinstance(faces, (list, tuple)) else [] if faces is None else [faces]
        for face in check_list(key, listed, 0, MAX_DICE):
            if isinstance(face, dict) and list(face) == ["called"]:
                check_whole(key, face["called"], 0, MAX_AMOUNT)
            elif type(face) is not int or face < 1:
                raise RulesError(key, "Needs the faces of dice, as whole numbers.")


def _too_many(key: str, needed: int, given: int) -> RulesError:
    return RulesError(key, f"Needs {counted(needed, 'die', 'dice')}, not {given}.")
