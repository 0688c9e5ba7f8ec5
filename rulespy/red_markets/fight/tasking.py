"""Tasks in a fight. A round's work is counted when the round ends, as a twitch may yet undo it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import RulesError, check_choice, check_name
from rulespy.red_markets.fight.spending import (
    acting_taker,
    modifier_for,
    pay_will,
    require_check_rolled,
    require_dice,
    require_turn,
    spend,
    task_of,
)
from rulespy.red_markets.fight.state import MEASURES, TASK
from rulespy.red_markets.tasks import advance_task

if TYPE_CHECKING:
    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fighter
    from rulespy.red_markets.tasks import TaskRound


def start_task(
    play: Play,
    *,
    length: int,
    measure: str = "rounds",
    focus: str = "uninterrupted",
    skill: int = 0,
    name: str = "Task",
) -> str:
    """Give this round to a new task, of `length` `rounds`, `successes` or rounds with `no-check`.

    Its focus is `uninterrupted` or `cumulative`. The Taker works on in each round that they leave free.
    """
    taker = acting_taker(play)
    check_choice("measure", measure, [code for code, _ in MEASURES])
    task = TASK.blank()
    task.update({"length": length, "measure": measure, "focus": focus, "skill": skill})
    task["name"] = check_name("name", name)
    TASK.check(task, "", ())
    require_turn(play, taker)
    require_check_rolled(play, taker)
    if taker["stance"] != "task":
        spend(play, taker, "task")
    taker["task"] = task
    return f"{taker['name']} starts on {task['name']}"


def drop_task(play: Play) -> str:
    """Give up the actor's task, with its progress."""
    taker = play.actor
    name, taker["task"] = task_name(taker), TASK.blank()
    return f"{taker['name']} gives up {name}"


def task_check(
    play: Play, *, modifier: int = 0, will: str = "none", black: int | None = None, red: int | None = None
) -> str:
    """Roll the check that the actor's last round of work has earned."""
    taker = acting_taker(play)
    task = task_of(taker)
    if not task or not taker["task"]["check_due"]:
        raise RulesError("actor", "No task check is due.")
    total = modifier_for(play.working, taker, "Skill", taker["task"]["skill"], modifier)
    require_dice(black, red)
    worked = advance_task(task, modifier=total, black=black, red=red, will=will)
    if worked.check:
        pay_will(play, taker, worked.check)
    return _record(play, taker, worked)


def task_name(taker: Fighter) -> str:
    """What to call their task."""
    return str(taker["task"]["name"] or "Task")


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
    taker["task"].update({"progress": worked.progress, "check_due": False})
    verb = "fails at" if worked.check and not worked.check.succeeded else "works on"
    return f"{taker['name']} {verb} {name}: {worked.progress} of {worked.goal}"
