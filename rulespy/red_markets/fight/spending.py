"""Paying for an action: the round's allowance, charges, rations and Will."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from rulespy.checks import RulesError, check_modifier, check_whole
from rulespy.fight.play import rolled
from rulespy.red_markets.actions import STANCES, Actions, spend_action
from rulespy.red_markets.fight.state import is_taker
from rulespy.red_markets.skill_checks import MAX_CHARGES, resolve_check
from rulespy.red_markets.tasks import Task, advance_task
from rulespy.words import counted
from rulespy.working import Working

if TYPE_CHECKING:
    from typing import Any

    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fighter
    from rulespy.red_markets.skill_checks import Check

_ALLOWANCE = ("tactics", "twitches", "freebies", "late_tactics", "stance", "twitched")
# What each action draws on, and the rule that says so.
_DRAWS_ON = {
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
    taker = play.actor
    if not is_taker(taker):
        raise RulesError("actor", "Only a Taker can do that.")
    require_up(play, taker)
    return taker


def require_up(play: Play, fighter: Fighter) -> None:
    """Refuse a fighter who is out."""
    play.require(not fighter["out"], f"{fighter['name']} is out of the fight.", "red-markets#statuses")


def require_turn(play: Play, fighter: Fighter) -> None:
    """Refuse a tactic out of the initiative order."""
    reason = f"It is not {fighter['name']}'s turn." if play.fight["round"] else "Start the fight first."
    play.require(play.fight["turn"] == fighter["id"], reason, "red-markets#tactic")


def actions_of(fighter: Fighter) -> Actions:
    """What they have left this round."""
    return Actions(**{key: fighter[key] for key in _ALLOWANCE})


def keep_actions(fighter: Fighter, actions: Actions) -> None:
    """Store what they have left."""
    for key in _ALLOWANCE:
        fighter[key] = getattr(actions, key)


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
    actions = actions_of(fighter)
    try:
        left = spend_action(actions, action)
    except RulesError as error:
        pool, rule = _DRAWS_ON[action]
        play.require(False, f"{fighter['name']}: {error.message}", rule)
        granted: dict[str, Any] = {pool: max(1, fighter[pool])}
        if action in STANCES:
            granted["stance"] = "normal"
        if action == "task":
            granted["twitched"] = False
        left = spend_action(replace(actions, **granted), action)
    keep_actions(fighter, left.actions)
    if is_taker(fighter):
        play.working.extend(left.working)
        if left.interrupts:
            _interrupt(play, fighter, "twitch" if action == "twitch" else "tactic")


def spend_tactic(play: Play, fighter: Fighter) -> None:
    """Spend the tactic of this turn, which on a late turn is the one from full offense."""
    require_turn(play, fighter)
    spend(play, fighter, "late-tactic" if fighter["late_turn"] and not fighter["tactics"] else "tactic")


def require_check_rolled(play: Play, taker: Fighter) -> None:
    """Refuse to go on while the check for earlier work is still to roll."""
    reason = f"Roll {taker['name']}'s task check first."
    play.require(not taker["task"]["check_due"], reason, "red-markets#task-length")


def _interrupt(play: Play, taker: Fighter, event: str) -> None:
    task = task_of(taker)
    if task:
        require_check_rolled(play, taker)
        after = advance_task(task, event)
        taker["task"].update({"progress": after.progress, "check_due": False})
        play.working.extend(after.working)
        if taker["stance"] == "task":
            taker["stance"] = "normal"


def pay(play: Play, holder: dict[str, Any], unit: str, extra: int) -> None:
    """Buy a roll, and any extra, from a weapon's `charges` or a Taker's `rations`."""
    cost, held = 1 + check_whole("extra_charges", extra, 0, MAX_CHARGES), holder[unit]
    reason = f"{holder['name']} has {counted(held, unit[:-1])}, and this takes {cost}."
    play.require(held >= cost, reason, "red-markets#charges")
    holder[unit] = max(0, held - cost)
    play.working.note(f"{holder['name']}: {unit} left", holder[unit], "red-markets#charges")


def modifier_for(work: Working, taker: Fighter, label: str, skill: int, modifier: int) -> int:
    """A skill with the Taker's standing penalty and this roll's modifier, each named in the working."""
    if not check_modifier("modifier", modifier) and not taker["penalty"]:
        work.note(label, skill, "red-markets#skill-check")
        return skill
    work.start(label, skill, "red-markets#skill-check")
    work.add("The Market's penalty", -taker["penalty"], "red-markets#statuses")
    work.add("This roll's modifier", modifier, "red-markets#skill-check")
    return work.total("Modifier", "red-markets#skill-check")


def check_of(taker: Fighter, label: str, skill: int, modifier: int = 0, **roll: Any) -> Check:
    """A Taker's check, with or without its dice. `roll` is as for `resolve_check`."""
    work = Working()
    check = resolve_check(modifier_for(work, taker, label, skill, modifier), **roll)
    return replace(check, working=work.steps + check.working)


def require_dice(black: int | None, red: int | None) -> None:
    """Both dice must be in."""
    rolled("black", black)
    rolled("red", red)


def pay_will(play: Play, taker: Fighter, check: Check) -> None:
    """Take the Will that a check used."""
    if check.will_spent:
        reason = f"{taker['name']} has {taker['will']} Will, and this takes {check.will_spent}."
        play.require(taker["will"] >= check.will_spent, reason, "red-markets#will")
        taker["will"] = max(0, taker["will"] - check.will_spent)
        play.working.note("Will left", taker["will"], "red-markets#will")


def make_check(play: Play, taker: Fighter, check: Check) -> bool:
    """Log a check, which must have its dice, and say whether it succeeded."""
    require_dice(check.black, check.red)
    play.working.extend(check.working)
    pay_will(play, taker, check)
    return bool(check.succeeded)
