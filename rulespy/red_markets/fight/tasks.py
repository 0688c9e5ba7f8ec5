"""Tasks in a fight. A round's work is counted when the round ends, as a twitch may yet undo it."""

from __future__ import annotations

from typing import Annotated, TypedDict

from rulespy.checks import RulesError, check_name
from rulespy.fight.shapes import OneOf, Whole, Words
from rulespy.red_markets.fight.rolls import Check, Roll
from rulespy.red_markets.fight.spending import (
    acting_taker,
    require_check_rolled,
    require_turn,
    spend,
    task_of,
)
from rulespy.red_markets.fight.state import MEASURES, TASK, Fighter, Play, one_of, trait
from rulespy.red_markets.tasks import FOCUSES, MAX_TASK, TaskRound, advance_task


class NewTask(TypedDict):
    name: Annotated[str, Words("The job", "Task")]
    measure: Annotated[str, OneOf("It takes", MEASURES)]
    length: Annotated[int, Whole("How many", 1, MAX_TASK, 2).required()]
    focus: Annotated[str, one_of("Focus", FOCUSES)]
    skill: Annotated[int, trait("Skill").when("measure", "rounds", "successes")]


def start_task(play: Play, given: NewTask) -> str:
    """Give this round to a new task, of `length` `rounds`, `successes` or rounds with `no-check`.

    Its `focus` is `uninterrupted` or `cumulative`. The Taker works on in each round that they leave free.
    """
    taker = acting_taker(play)
    given["name"] = check_name("name", given["name"])
    require_turn(play, taker)
    require_check_rolled(play, taker)
    if taker["stance"] != "task":
        spend(play, taker, "task")
    taker["task"] = TASK.filled(given)
    return f"{taker['name']} starts on {given['name']}"


def drop_task(play: Play) -> str:
    """Give up the actor's task, with its progress."""
    taker = play.actor
    name, taker["task"] = task_name(taker), TASK.blank()
    return f"{taker['name']} gives up {name}"


def task_check(play: Play, given: Roll) -> str:
    """Roll the check that the actor's last round of work has earned."""
    taker = acting_taker(play)
    task = task_of(taker)
    if not task or not taker["task"]["check_due"]:
        raise RulesError("actor", "No task check is due.")
    check = Check(play, taker, ("Skill", taker["task"]["skill"]), given)
    black, red, will = check.throw(f"check for {task_name(taker)}")
    return _record(play, taker, advance_task(task, modifier=check.modifier, black=black, red=red, will=will))


def task_name(taker: Fighter) -> str:
    """What to call their task."""
    return taker["task"]["name"] or "Task"


def keep_working(play: Play, taker: Fighter) -> None:
    """As their turn ends, a Taker who did nothing else has given the round to their task."""
    if task_of(taker) and taker["stance"] == "normal" and taker["tactics"] and not taker["twitched"]:
        spend(play, taker, "task")


def count_work(play: Play, taker: Fighter) -> None:
    """As the round ends, count it, or leave its check due."""
    taker["finished"] = ""
    task = task_of(taker)
    if task and taker["stance"] == "task":
        require_check_rolled(play, taker)
        worked = advance_task(task)
        if worked.check:
            taker["task"]["check_due"] = True
            play.working.note(f"{taker['name']}: {task_name(taker)}", "check due", "red-markets#task-length")
        else:
            play.working.note(_record(play, taker, worked), "", "red-markets#task-length")


def _record(play: Play, taker: Fighter, worked: TaskRound) -> str:
    play.working.extend(worked.working)
    name = task_name(taker)
    if worked.done:
        taker.update({"task": TASK.blank(), "finished": name})
        return f"{taker['name']} finishes {name}"
    taker["task"].update({"progress": worked.progress or 0, "check_due": False})
    verb = "fails at" if worked.check and not worked.check.succeeded else "works on"
    return f"{taker['name']} {verb} {name}: {worked.progress} of {worked.goal}"
