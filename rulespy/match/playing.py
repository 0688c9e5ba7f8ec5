"""Setting a match up, and playing its fights through `step`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

from rulespy.characters.character import add_action
from rulespy.characters.reader import check_reading
from rulespy.dice import Roller
from rulespy.fight import state
from rulespy.fight.asking import Question
from rulespy.fight.outcome import Outcome
from rulespy.fight.play import Action
from rulespy.fight.state import foes, standing
from rulespy.fight.tactics import NEXT
from rulespy.games import MATCH_GAMES, module_of
from rulespy.match.plan import Plan
from rulespy.match.tally import Tally
from rulespy.validate import MAX_AMOUNT, MAX_FIGHTERS, RulesError, check_choice, check_list, check_whole

Fight: TypeAlias = state.Fight[state.Fighter]

MAX_FIGHTS = 1_000_000
MAX_ROUNDS = 50
USUAL_FIGHTS = 2000
# Rounds between looks at whether anybody can still hurt anybody.
_PATIENCE = 3


def plan_of(game: str) -> Plan[Fight, state.Fighter]:
    """A game's plan for matches."""
    if game == "rustpnk":
        raise RulesError("game", "Rustpnk has no matches, as we have not seen how it reads its dice.")
    plan: Plan[Fight, state.Fighter] = module_of(check_choice("game", game, MATCH_GAMES), "match.plan").PLAN
    return plan


def opening_fight(
    game: str,
    a: Sequence[str],
    b: Sequence[str],
    *,
    rulings: Mapping[str, object] | None = None,
    opening: Mapping[str, object] | None = None,
    strict: bool = False,
) -> Fight:
    """The fight that a match starts from. `a` and `b` are stat lines, whose own sides do not count.

    With `strict` nothing in them may be skipped, for a caller that cannot show what was.
    """
    plan = plan_of(game)
    rules, fight = plan.rules, plan.rules.new_fight()
    rules.rulings.check_some({} if rulings is None else rulings, "rulings", ())
    plan.opening.check_some({} if opening is None else opening, "opening", ())
    rules.rulings_of(fight).update(rulings or {})
    for field, lines, side in (("a", a, "party"), ("b", b, "enemy")):
        try:
            for line in check_list(field, lines, 0, MAX_FIGHTERS):
                for read in plan.read(line, side):
                    character = check_reading(field, read, strict=strict)
                    rules.step(fight, dict(add_action(character, read.count), side=side))
        except RulesError as error:
            raise RulesError(field, error.message)
    plan.open(fight, plan.opening.filled(opening or {}))
    return fight


class Match:
    """A fight as it stands, and a tactic for each side. Side A is the party, and side B the enemies."""

    def __init__(self, game: str, fight: object, *, tactic_a: str = "", tactic_b: str = "") -> None:
        self.plan = plan = plan_of(game)
        self.start = start = plan.rules.upgrade(fight)
        self.tactics = {
            "party": plan.read_tactic("tactic_a", tactic_a),
            "enemy": plan.read_tactic("tactic_b", tactic_b),
        }
        if start["round"] > MAX_AMOUNT - MAX_ROUNDS:
            raise RulesError("fight", f"Needs a round of {MAX_AMOUNT - MAX_ROUNDS} at most.")
        plan.prepare(start)
        sides = _sides_standing(start)
        if "none" in sides:
            raise RulesError("fight", "Give every fighter a side first.")
        for field, side in (("a", "party"), ("b", "enemy")):
            if side not in sides:
                raise RulesError(field, "Needs at least one fighter who can fight.")
        self._moves = {side: plan.moves(start, side, self.tactics[side]) for side in ("party", "enemy")}

    def tally(self, seed: int, first: int, count: int) -> Tally:
        """Play `count` fights, from number `first`. Each has its own dice, so any split adds up alike."""
        plan = self.plan
        party = [each for each in self.start["fighters"] if each["side"] == "party"]
        won = lost = rounds = actions = 0
        downs, deaths = [0] * len(party), [0] * len(party)
        for number in range(first, first + count):
            fight, played, lasted = self._play(Roller(seed, number), None)
            sides, ended = _sides_standing(fight), {each["id"]: each for each in fight["fighters"]}
            won, lost = won + (sides == {"party"}), lost + (sides == {"enemy"})
            rounds, actions = rounds + lasted, actions + played
            for place, fighter in enumerate(party):
                downs[place] += plan.is_down(ended[fighter["id"]])
                deaths[place] += plan.is_dying(ended[fighter["id"]])
        names = tuple([each["name"] for each in party])
        return Tally(count, won, lost, rounds, actions, names, tuple(downs), tuple(deaths))

    def play(self, seed: int, number: int, record: list[Outcome[Fight]] | None = None) -> tuple[Fight, int]:
        """Play fight `number` to its end, and return its last state and how many actions it took.

        `record` gains each action's outcome, with a copy of the fight as it then stood.
        """
        fight, played, _ = self._play(Roller(seed, number), record)
        return fight, played

    def actions(self, fight: Fight, dice: Roller, *, explain: bool) -> Iterator[tuple[Outcome[Fight], int]]:
        """Play a copy of `start` in place, an action at a time. Yields its outcome, and the rounds so far."""
        plan, rules = self.plan, self.plan.rules
        before, opposed = max(0, fight["round"] - 1), len(_sides_standing(fight)) > 1
        while fight["round"] - before <= MAX_ROUNDS:
            if not opposed and not plan.outcome_pending(fight):
                break
            action, rounds = self._next_action(fight), max(1, fight["round"] - before)
            if action is NEXT and not rounds % _PATIENCE and self._ends_in_stalemate(fight):
                break
            outcome = rules.step(fight, action, dice=dice, choose=self._answer, explain=explain)
            if outcome.result.out:
                opposed = len(_sides_standing(fight)) > 1
            yield outcome, rounds

    def _play(self, dice: Roller, record: list[Outcome[Fight]] | None) -> tuple[Fight, int, int]:
        """A fight's last state, its actions and its rounds."""
        copy = self.plan.rules.shape.copy
        fight, played, rounds = copy(self.start), 0, 1
        for done, so_far in self.actions(fight, dice, explain=record is not None):
            played, rounds = played + 1, so_far
            if record is not None:
                record.append(Outcome(copy(fight), done.title, done.working, done.result, done.action))
        return fight, played, rounds

    def _next_action(self, fight: Fight) -> Action:
        plan = self.plan
        due = plan.rules.due(fight)
        if due:
            return plan.called_for(due[0][1])
        up = plan.rules.up(fight)
        return (self._moves[up["side"]](fight, up) if up and not up["out"] else None) or NEXT

    def _ends_in_stalemate(self, fight: Fight) -> bool:
        """Whether the round is over, and nobody can hurt anybody."""
        plan = self.plan
        if plan.rules.queue(fight) or plan.outcome_pending(fight):
            return False
        return not any(
            plan.can_hurt(fight, fighter, foe, self.tactics[fighter["side"]])
            for fighter in standing(fight)
            for foe in foes(fight, fighter)
        )

    def _answer(self, key: str, who: state.Fighter, question: Question[object]) -> object:
        # Someone who was out before the match began may have no side.
        return self.plan.answer(key, question, self.tactics["party" if who["side"] == "party" else "enemy"])


def play_match(
    game: str,
    a: Sequence[str],
    b: Sequence[str],
    *,
    tactic_a: str = "",
    tactic_b: str = "",
    fights: int = USUAL_FIGHTS,
    seed: int = 0,
    rulings: Mapping[str, object] | None = None,
    opening: Mapping[str, object] | None = None,
) -> Tally:
    """Play two sides against each other many times. The same arguments always give the same tally.

    Args:
        game: `endworld`, `firefight`, `red-markets` or `roanapur`.
        a: The stat lines of the party. Anything in them that cannot be read is refused.
        b: Those of the enemies. The two sides have up to 60 fighters in all.
        tactic_a: Codes of the game's tactics, with commas between them.
        tactic_b: The same for the enemies.
        fights: How many, up to `MAX_FIGHTS`. One that outlasts `MAX_ROUNDS` is undecided.
        seed: Another seed gives other dice.
        rulings: Any of the fight's `rulings` that are not at their default.
        opening: Likewise what the game sets before the first round, such as range.
    """
    check_whole("fights", fights, 1, MAX_FIGHTS)
    fight = opening_fight(game, a, b, rulings=rulings, opening=opening, strict=True)
    return Match(game, fight, tactic_a=tactic_a, tactic_b=tactic_b).tally(seed, 0, fights)


def _sides_standing(fight: Fight) -> set[str]:
    return {each["side"] for each in fight["fighters"] if not each["out"]}
