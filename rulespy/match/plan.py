"""What a game supplies for matches: its tactics, how a fight opens, and who counts as down."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeAlias

from rulespy import reading
from rulespy.characters.reader import Reading, read_characters
from rulespy.checks import RulesError
from rulespy.fight.asking import Question
from rulespy.fight.best import Best
from rulespy.fight.play import Action, GameFight, GameFighter
from rulespy.fight.rules import FightRules
from rulespy.fight.shapes import Entries, Record
from rulespy.fight.state import find, foes

# The code of each habit's option, by the habit's key. `best` makes every choice, and so has only `target`.
Tactic: TypeAlias = Mapping[str, str]


class Habit:
    """One part of a tactic, such as whom to attack.

    Attributes:
        options: Each as (code, label, a sentence that says what the side does). The first is the default. No
            two options of a game share a code, so a tactic is written as a few codes.
    """

    def __init__(self, key: str, label: str, options: Sequence[tuple[str, str, str]]) -> None:
        self.key = key
        self.label = label
        self.options = options


BEST = "best"
_TARGETS = [
    ("spread", "Spread out", "They spread over the foes whom they can harm, and keep to one each."),
    ("gang-up", "Gang up", "Of the foes whom they can harm, they all attack the most hurt."),
]


class Plan(Generic[GameFight, GameFighter]):
    """A game's matches. `rulespy/<game>/match/plan.py` subclasses it and registers one as `PLAN`.

    It holds no rule: it only picks actions and answers for `step`.

    Attributes:
        habits: First the choice between `best` and the plain tactics, then the parts of a plain one.
        opening: What is set before the first round, such as range and cover.
        notes: Sentences for beside the answer: what every fighter does, and what is left out.
        tells_death: False for a game in which no rule kills, so that `is_dying` says nothing.
    """

    tells_death = True

    def __init__(
        self,
        rules: FightRules[GameFight, GameFighter],
        *,
        best: type[Best[GameFight, GameFighter]],
        habits: Sequence[Habit],
        notes: Sequence[str],
        opening: type | Entries = (),
    ) -> None:
        self.rules = rules
        self.best = best
        self.habits = [Habit("target", "Tactic", [(BEST, "Best attack", best.says)] + _TARGETS)] + list(
            habits
        )
        self.notes = notes
        self.opening: Record[Mapping[str, object]] = Record("Opening", opening)

    def read_tactic(self, field: str, text: object) -> Tactic:
        """The tactic that some codes name, such as `kick, weakest`. With none it is `best`.

        Any other code names a plain tactic, in which the habits that are left out take their defaults.
        """
        if not isinstance(text, str):
            raise RulesError(field, "Needs text.")
        habit_of = {code: habit for habit in self.habits for code, _, _ in habit.options}
        named: dict[str, str] = {}
        codes: list[str] = []
        for part in text.split(","):
            whole = reading.slug(part)
            codes += [whole] if whole in habit_of else [reading.slug(each) for each in reading.items(part)]
        for code in codes:
            if code not in habit_of:
                known = [code for habit in self.habits for code, _, _ in habit.options]
                raise RulesError(field, f"Knows no tactic {code[:40]}. Needs any of: {', '.join(known)}.")
            habit = habit_of[code]
            if named.setdefault(habit.key, code) != code:
                raise RulesError(field, f"{habit.label}: needs {named[habit.key]} or {code}, not both.")
        if named.setdefault("target", _TARGETS[0][0] if named else BEST) != BEST:
            return {habit.key: named.get(habit.key, habit.options[0][0]) for habit in self.habits}
        if len(named) > 1:
            raise RulesError(field, f"{BEST} makes every choice itself, so it goes with no other tactic.")
        return named

    def describe(self, tactic: Tactic) -> list[str]:
        """A sentence for each habit."""
        return [
            says for habit in self.habits for code, _, says in habit.options if tactic.get(habit.key) == code
        ]

    def read(self, text: str, side: str) -> Sequence[Reading]:
        """The characters that some stat lines make on this side."""
        return read_characters(self.rules.game, text, side=side)

    def open(self, fight: GameFight, opening: Mapping[str, object]) -> None:
        """Apply the opening to a fight that has its fighters and has not begun."""

    def prepare(self, fight: GameFight) -> None:
        """Ready the fight that every one of a match starts from. It may be under way."""

    def moves(
        self, start: GameFight, side: str, tactic: Tactic
    ) -> Callable[[GameFight, GameFighter], Action | None]:
        """What picks the actions of one side, in every fight that is played from `start`."""
        if tactic["target"] == BEST:
            return self.best(self.rules, start, in_match=True).move
        return _Plain(self, start, tactic).move

    def most_hurt(self, fighters: Sequence[GameFighter]) -> GameFighter | None:
        """Of these, the first who is as hurt as any."""
        ranks = [self.hurt(each) for each in fighters]
        return fighters[ranks.index(max(ranks))] if fighters else None

    def hurt(self, fighter: GameFighter) -> int:
        """How far a fighter is toward going down. A side that gangs up attacks the highest."""
        raise NotImplementedError

    def called_for(self, action: Action) -> Action:
        """An action that is due, with whatever the GM would have to decide for it."""
        return action

    def move(
        self, fight: GameFight, fighter: GameFighter, tactic: Tactic, target: GameFighter | None
    ) -> Action | None:
        """Under a plain tactic, what whoever is up does about the `target`, or else their usual one."""
        raise NotImplementedError

    def answer(self, key: str, question: Question[object], tactic: Tactic) -> object:
        """How a side answers a choice that follows a roll."""
        return question.advised

    def can_hurt(self, fight: GameFight, fighter: GameFighter, foe: GameFighter, tactic: Tactic) -> bool:
        """Whether the luckiest attack could tell, as the two now stand. In doubt it is True."""
        return True

    def outcome_pending(self, fight: GameFight) -> bool:
        """Whether something is under way that may yet put a fighter out, so that it is too soon to judge."""
        return False

    def is_down(self, fighter: GameFighter) -> bool:
        """Whether they can no longer fight, as a fight ends."""
        return fighter["out"]

    def is_dying(self, fighter: GameFighter) -> bool:
        """Whether they are dead, or will be without help, as a fight ends."""
        return False


class _Plain(Generic[GameFight, GameFighter]):
    """A side that keeps to its habits."""

    def __init__(self, plan: Plan[GameFight, GameFighter], start: GameFight, tactic: Tactic) -> None:
        self._plan, self._start, self._tactic = plan, start, tactic
        self._could_hurt: dict[tuple[str, str], bool] = {}

    def move(self, fight: GameFight, fighter: GameFighter) -> Action | None:
        """What their tactic calls for. An attack that could do nothing goes to a foe whom they can hurt."""
        plan, tactic = self._plan, self._tactic
        target = plan.most_hurt(foes(fight, fighter)) if tactic["target"] == "gang-up" else None
        move = plan.move(fight, fighter, tactic, target)
        if move and "target" in move and not self._has_hope(fighter["id"], str(move["target"])):
            others = [each for each in foes(fight, fighter) if self._has_hope(fighter["id"], each["id"])]
            return plan.move(fight, fighter, tactic, plan.most_hurt(others)) if others else move
        return move

    def _has_hope(self, ident: str, against: str) -> bool:
        """Whether one fighter could hurt another as the match began, which is the same for every fight."""
        pair, start = (ident, against), self._start
        if pair not in self._could_hurt:
            self._could_hurt[pair] = self._plan.can_hurt(
                start, find(start, ident), find(start, against), self._tactic
            )
        return self._could_hurt[pair]
