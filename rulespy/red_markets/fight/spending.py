"""Paying for an action: the round's allowance, charges and rations."""

from __future__ import annotations

from typing import Literal, TypeAlias

from rulespy.cache import memoize
from rulespy.checks import RulesError
from rulespy.red_markets.actions import STANCES, Actions, ActionsLeft, refresh_actions, spend_action
from rulespy.red_markets.fight.state import Fight, Fighter, Play, Weapon, is_taker
from rulespy.red_markets.tasks import Task, advance_task
from rulespy.words import counted

# The fields of `Actions`.
Left: TypeAlias = tuple[int, int, int, int, str, bool]

# What each action draws on, and the rule that says so.
_DRAWS_ON: dict[str, tuple[Literal["tactics", "twitches", "freebies", "late_tactics"], str]] = {
    "tactic": ("tactics", "red-markets#tactic"),
    "twitch": ("twitches", "red-markets#twitch"),
    "freebie": ("freebies", "red-markets#freebie"),
    "late-tactic": ("late_tactics", "red-markets#full-offense"),
    "full-offense": ("twitches", "red-markets#full-offense"),
    "full-defense": ("tactics", "red-markets#full-defense"),
    "task": ("tactics", "red-markets#tasks"),
}


def acting_taker(play: Play) -> Fighter:
    """The actor, who must be a Taker and still up."""
    if not is_taker(play.actor):
        raise RulesError("actor", "Only a Taker can do that.")
    play.require_standing(play.actor)
    return play.actor


def require_turn(play: Play, fighter: Fighter) -> None:
    """Refuse a tactic out of the initiative order."""
    if play.fight["turn"] != fighter["id"]:
        reason = f"It is not {fighter['name']}'s turn." if play.fight["round"] else "Start the fight first."
        play.require(False, reason, "red-markets#tactic")


def require_check_rolled(play: Play, taker: Fighter) -> None:
    """Refuse to go on while the check for earlier work is still to roll."""
    reason = f"Roll {taker['name']}'s task check first."
    play.require(not taker["task"]["check_due"], reason, "red-markets#task-length")


def has_tactic(fight: Fight, who: Fighter) -> bool:
    """Whether it is their turn, and they have a tactic to spend in it."""
    return fight["turn"] == who["id"] and bool(who["tactics"] or (who["late_turn"] and who["late_tactics"]))


def refresh(who: Fighter) -> None:
    """Give them the next round's actions."""
    _keep(who, _refreshed(_actions_of(who), is_taker(who) and who["keeps_twitch"]).actions)


def _actions_of(who: Fighter) -> Left:
    return (
        who["tactics"],
        who["twitches"],
        who["freebies"],
        who["late_tactics"],
        who["stance"],
        who["twitched"],
    )


def _keep(who: Fighter, left: Actions) -> None:
    who["tactics"], who["twitches"], who["freebies"] = left.tactics, left.twitches, left.freebies
    who["late_tactics"], who["stance"], who["twitched"] = left.late_tactics, left.stance, left.twitched


@memoize
def _refreshed(left: Left, keeps_twitch: bool) -> ActionsLeft:
    return refresh_actions(Actions(*left), keeps_twitch=keeps_twitch)


@memoize
def _spent(left: Left, action: str) -> ActionsLeft:
    return spend_action(Actions(*left), action)


def task_of(taker: Fighter) -> Task | None:
    """The task in hand, if there is one."""
    task = taker["task"]
    if task["measure"] == "none":
        return None
    successes = task["length"] if task["measure"] == "successes" else 0
    progress = min(task["progress"], task["length"] - 1)
    return Task(task["length"] - successes, successes, task["focus"], task["measure"] != "no-check", progress)


def spend(play: Play, fighter: Fighter, action: str) -> None:
    """Spend one of `ACTIONS`, and interrupt a task if it does. What the GM allows costs nothing further."""
    try:
        left = _spent(_actions_of(fighter), action)
    except RulesError as error:
        pool, rule = _DRAWS_ON[action]
        play.require(False, f"{fighter['name']}: {error.message}", rule)
        fighter[pool] = max(1, fighter[pool])
        fighter["stance"] = "normal" if action in STANCES else fighter["stance"]
        fighter["twitched"] = fighter["twitched"] and action != "task"
        left = _spent(_actions_of(fighter), action)
    _keep(fighter, left.actions)
    if is_taker(fighter):
        play.working.extend(left.working)
        if left.interrupts:
            _interrupt(play, fighter, "twitch" if action == "twitch" else "tactic")


def spend_tactic(play: Play, fighter: Fighter) -> None:
    """Spend the tactic of this turn, which on a late turn is the one from full offense."""
    require_turn(play, fighter)
    spend(play, fighter, "late-tactic" if fighter["late_turn"] and not fighter["tactics"] else "tactic")


def pay(play: Play, taker: Fighter, cost: int, weapon: Weapon | None = None) -> None:
    """Pay in a weapon's charges, if one is given that uses them, or else in the Taker's rations."""
    if weapon and weapon["spends"] == "charges":
        weapon["charges"] = _left(play, weapon["name"], "charge", weapon["charges"], cost)
    else:
        taker["rations"] = _left(play, taker["name"], "ration", taker["rations"], cost)


def _left(play: Play, holder: str, unit: str, held: int, cost: int) -> int:
    if held < cost:
        play.require(
            False, f"{holder} has {counted(held, unit)}, and this takes {cost}.", "red-markets#charges"
        )
    if play.working.wanted:
        play.working.note(f"{holder}: {unit}s left", max(0, held - cost), "red-markets#charges")
    return max(0, held - cost)


def _interrupt(play: Play, taker: Fighter, event: str) -> None:
    task = task_of(taker)
    if task:
        require_check_rolled(play, taker)
        after = advance_task(task, event)
        taker["task"].update({"progress": after.progress or 0, "check_due": False})
        play.working.extend(after.working)
        if taker["stance"] == "task":
            taker["stance"] = "normal"
