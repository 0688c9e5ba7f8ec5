"""Tasks: jobs that take whole rounds, and what breaks them off."""

from __future__ import annotations

from dataclasses import dataclass

from rulespy.checks import RulesError, check_choice, check_flag, check_whole
from rulespy.odds import Chance, binomials
from rulespy.red_markets.skill_checks import Check, resolve_check
from rulespy.words import counted
from rulespy.working import Step, Working

FOCUSES = ("uninterrupted", "cumulative")
TASK_EVENTS = ("work", "tactic", "twitch")
MAX_TASK = 30

_TRIES_SHOWN = 5


@dataclass(frozen=True)
class Task:
    """A task as the Market quotes it: in rounds or in successes, never both.

    Attributes:
        rounds: Rounds of work needed, or 0.
        successes: Successful checks needed, or 0.
        focus: `uninterrupted` or `cumulative`.
        needs_check: False for a task in rounds that cannot fail.
        progress: The rounds or successes so far.
    """

    rounds: int = 0
    successes: int = 0
    focus: str = "uninterrupted"
    needs_check: bool = True
    progress: int = 0


@dataclass(frozen=True)
class TaskRound:
    """One round of a task.

    Attributes:
        progress: The rounds or successes afterwards. None while a check that is due has no dice.
        goal: The rounds or successes needed.
        done: Whether the task is finished. None like `progress`.
        check: The check that is due this round, if one is.
        finish_odds: Pairs of further rounds and the chance of being done by then, if nothing interrupts.
            They count from after this round, or include it while its check has no dice. Empty once done.
        working: The steps.
    """

    progress: int | None
    goal: int
    done: bool | None
    check: Check | None
    finish_odds: tuple[tuple[int, Chance], ...]
    working: tuple[Step, ...]


def advance_task(
    task: Task,
    event: str = "work",
    *,
    modifier: int = 0,
    black: int | None = None,
    red: int | None = None,
    will: str = "none",
) -> TaskRound:
    """Settle one round of a task. A freebie changes nothing, so a round with one is still `work`.

    Our rulings: an interrupted round adds nothing, and wipes an uninterrupted task's progress. A task in
    rounds has its check at the end of the last round, and starts over if that fails. A task in successes
    has a check each round, and a failure takes nothing away.

    Args:
        task: The task before this round.
        event: `work`, or the `tactic` or `twitch` that interrupted it.
        modifier: The skill, with any bonus or penalty.
        black: The Black die, read only when a check is due.
        red: The Red die.
        will: As for `resolve_check`.
    """
    goal = _check_task(task)
    check_choice("event", event, TASK_EVENTS)
    check = resolve_check(modifier, black, red, will=will)
    unit = "Rounds" if task.rounds else "Successes"
    due = event == "work" and task.needs_check and (not task.rounds or task.progress + 1 == goal)

    work = Working(check.working if due else ())
    if due and check.succeeded is None:
        work.note(f"{unit} so far; a check is due", f"{task.progress} of {goal}", "red-markets#task-length")
        return TaskRound(None, goal, None, check, _finish_odds(task, task.progress, check.chance), work.steps)
    work.start(f"{unit} so far", task.progress, "red-markets#task-length")
    if event != "work":
        lost = task.progress if task.focus == "uninterrupted" else 0
        work.add(f"A {event} breaks the focus", -lost, "red-markets#interruptions")
    elif not due or check.succeeded:
        work.add("A round of work" if task.rounds else "A success", 1, "red-markets#task-length")
    elif task.rounds:
        work.add("The check fails: start over", -task.progress, "red-markets#task-length")
    progress = work.total(f"{unit} now, of {goal}", "red-markets#task-length")
    if event != "work":
        kept = ", but earlier work stands" if task.focus == "cumulative" else ""
        work.note(f"The {event} costs this round{kept}", "", "red-markets#interruptions")
    elif task.rounds and task.needs_check and not due:
        work.note("The check comes after", counted(goal - progress, "more round"), "red-markets#task-length")
    odds = _finish_odds(task, progress, check.chance) if progress < goal else ()
    return TaskRound(progress, goal, progress == goal, check if due else None, odds, work.steps)


def _check_task(task: Task) -> int:
    """The task's goal."""
    if not isinstance(task, Task):
        raise RulesError("task", "Needs a Task.")
    check_whole("rounds", task.rounds, 0, MAX_TASK)
    check_whole("successes", task.successes, 0, MAX_TASK)
    check_choice("focus", task.focus, FOCUSES)
    check_flag("needs_check", task.needs_check)
    if task.rounds and task.successes:
        raise RulesError("successes", "A task takes rounds or successes, never both. Set one of them to 0.")
    if not task.rounds and not task.successes:
        raise RulesError("rounds", f"Needs from 1 to {MAX_TASK} rounds, or as many successes.")
    if task.successes and not task.needs_check:
        raise RulesError("needs_check", "A task with no check is counted in rounds, not successes.")
    goal = task.rounds or task.successes
    check_whole("progress", task.progress, 0, goal - 1)
    return goal


def _finish_odds(task: Task, progress: int, chance: Chance) -> tuple[tuple[int, Chance], ...]:
    left = (task.rounds or task.successes) - progress
    if not task.needs_check:
        return ((left, Chance(1, 1)),)
    tries = range(_TRIES_SHOWN)
    if task.rounds:
        return tuple([(left + again * task.rounds, _at_least(1, again + 1, chance)) for again in tries])
    return tuple([(left + spare, _at_least(left, left + spare, chance)) for spare in tries])


def _at_least(successes: int, checks: int, chance: Chance) -> Chance:
    good, bad = chance.numerator, chance.denominator - chance.numerator
    row = binomials(checks)
    ways = sum([row[count] * good**count * bad ** (checks - count) for count in range(successes, checks + 1)])
    return Chance(ways, chance.denominator**checks)
