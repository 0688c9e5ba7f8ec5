"""A Taker's actions in one round: tactic, twitch and freebie, and the trades between them."""

from __future__ import annotations

from dataclasses import dataclass, replace

from rulespy.checks import RulesError, check_choice, check_flag, check_whole
from rulespy.working import Step, Working

STANCES = ("normal", "full-offense", "full-defense", "task")
ACTIONS = ("tactic", "twitch", "freebie", "full-offense", "late-tactic", "full-defense", "task")
MAX_ACTIONS = 9
MAX_ATTACKS = 99


@dataclass(frozen=True)
class Actions:
    """What a Taker still has this round. `Actions()` is a fresh round.

    Attributes:
        tactics: To spend in initiative order.
        twitches: To spend at any time.
        freebies: To spend at any time.
        late_tactics: From full offense, to spend after everyone else.
        stance: One of `STANCES`. A twitch takes `task` back to `normal`.
        twitched: Whether a twitch was spent this round, which rules out a task.
    """

    tactics: int = 1
    twitches: int = 1
    freebies: int = 1
    late_tactics: int = 0
    stance: str = "normal"
    twitched: bool = False


@dataclass(frozen=True)
class ActionsLeft:
    """A Taker's actions after a change.

    Attributes:
        actions: What is left.
        interrupts: Whether the change breaks off any task that the Taker has in hand.
        working: The steps.
    """

    actions: Actions
    interrupts: bool
    working: tuple[Step, ...]


@dataclass(frozen=True)
class RoundPlan:
    """How a stance holds up against the attacks that are coming.

    Attributes:
        tactics: Tactics in initiative order.
        late_tactics: Tactics after everyone else.
        twitches: Twitches to spend.
        dodges: The attacks that the Taker gets a roll against.
        automatic_hits: The attacks that find no twitch.
        task_interrupted: Whether twitching costs the round's work.
        twitches_next_round: 2 when gear keeps one, otherwise 1.
        working: The steps.
    """

    tactics: int
    late_tactics: int
    twitches: int
    dodges: int
    automatic_hits: int
    task_interrupted: bool
    twitches_next_round: int
    working: tuple[Step, ...]


def spend_action(actions: Actions, action: str) -> ActionsLeft:
    """Spend or trade one action, or refuse with the reason.

    Our rulings: full defense leaves two twitches. Full offense needs an unspent twitch and can be called
    at any point. A round has one stance. A Taker at a task may still twitch, and so loses that round's work.

    Args:
        actions: What the Taker has now.
        action: One of `ACTIONS`.
    """
    _check_actions(actions)
    check_choice("action", action, ACTIONS)
    if action in STANCES:
        return _take_stance(actions, action)
    if action == "freebie":
        _require(actions.freebies, "The freebie is already spent this round.")
        left = replace(actions, freebies=actions.freebies - 1)
        return ActionsLeft(left, False, (Step("Freebies left", left.freebies, "red-markets#freebie"),))
    if action == "twitch":
        _require(actions.twitches, "No twitch is left this round, so attacks hit automatically.")
        stance = "normal" if actions.stance == "task" else actions.stance
        left = replace(actions, twitches=actions.twitches - 1, twitched=True, stance=stance)
        step = Step("Twitches left", left.twitches, "red-markets#twitch")
    elif action == "tactic":
        _require(actions.tactics, "The tactic is already spent this round.")
        left = replace(actions, tactics=actions.tactics - 1)
        step = Step("Tactics left", left.tactics, "red-markets#tactic")
    else:
        _require(actions.late_tactics, "A late tactic needs full offense, and is spent once.")
        left = replace(actions, late_tactics=actions.late_tactics - 1)
        step = Step("Late tactics left", left.late_tactics, "red-markets#full-offense")
    return ActionsLeft(left, True, (step,))


def refresh_actions(actions: Actions, *, keeps_twitch: bool = False) -> ActionsLeft:
    """End the round: unspent actions are lost, and a fresh set arrives.

    Args:
        actions: What the Taker had left.
        keeps_twitch: Upgraded gear. Our ruling: it carries one twitch at most, and none out of a round
            that was given to a task.
    """
    _check_actions(actions)
    check_flag("keeps_twitch", keeps_twitch)
    unspent = 0 if actions.stance == "task" else actions.twitches
    kept = min(1, unspent) if keeps_twitch else 0
    work = Working()
    if unspent > kept:
        work.note("Unspent twitches lost", unspent - kept, "red-markets#end-of-round")
    if kept:
        work.note("Gear keeps a twitch", kept, "red-markets#upgraded-gear")
    return ActionsLeft(Actions(twitches=1 + kept), False, work.steps)


def plan_round(
    stance: str = "normal",
    attacks: int = 0,
    *,
    other_twitches: int = 0,
    carried_twitch: bool = False,
    keeps_twitch: bool = False,
) -> RoundPlan:
    """Play out a round in which a Taker twitches against every attack that they can.

    Args:
        stance: One of `STANCES`.
        attacks: How many attacks come at the Taker.
        other_twitches: Twitches spent first on cover, a quick draw and the like.
        carried_twitch: Whether gear kept a twitch from the round before.
        keeps_twitch: Whether gear can keep one for the next.
    """
    check_choice("stance", stance, STANCES)
    check_whole("attacks", attacks, 0, MAX_ATTACKS)
    carried = int(check_flag("carried_twitch", carried_twitch))
    check_flag("keeps_twitch", keeps_twitch)
    fresh = Actions(twitches=1 + carried)
    start = fresh if stance == "normal" else spend_action(fresh, stance).actions
    check_whole("other_twitches", other_twitches, 0, start.twitches)

    work = Working()
    work.start("The round's twitch", 1, "red-markets#twitch")
    work.add("Kept from last round", carried, "red-markets#upgraded-gear")
    work.add("Full offense: traded for a late tactic", -start.late_tactics, "red-markets#full-offense")
    work.add("Full defense: the tactic, traded", int(stance == "full-defense"), "red-markets#full-defense")
    work.add("Spent on other things", -other_twitches, "red-markets#twitch")
    dodges = min(attacks, work.total("Twitches to meet attacks", "red-markets#twitch"))
    if attacks > dodges:
        work.note("Attacks that find no twitch", attacks - dodges, "red-markets#automatic-hit")
    left = start
    for _ in range(other_twitches + dodges):
        left = spend_action(left, "twitch").actions
    interrupted = stance == "task" and left.twitched
    if stance == "task":
        work.note("The round's work", "lost" if interrupted else "counts", "red-markets#interruptions")
    after = refresh_actions(left, keeps_twitch=keeps_twitch)
    work.extend(after.working)
    return RoundPlan(
        tactics=start.tactics,
        late_tactics=start.late_tactics,
        twitches=start.twitches,
        dodges=dodges,
        automatic_hits=attacks - dodges,
        task_interrupted=interrupted,
        twitches_next_round=after.actions.twitches,
        working=work.steps,
    )


def _check_actions(actions: Actions) -> None:
    if not isinstance(actions, Actions):
        raise RulesError("actions", "Needs an Actions.")
    for field in ("tactics", "twitches", "freebies", "late_tactics"):
        check_whole(field, getattr(actions, field), 0, MAX_ACTIONS)
    check_choice("stance", actions.stance, STANCES)
    check_flag("twitched", actions.twitched)


def _require(allowed: object, reason: str) -> None:
    if not allowed:
        raise RulesError("action", reason)


def _take_stance(actions: Actions, stance: str) -> ActionsLeft:
    taken = actions.stance.replace("-", " ")
    _require(
        actions.stance == "normal",
        f"This round is already given to {'a task' if taken == 'task' else taken}.",
    )
    if stance == "full-offense":
        _require(actions.twitches, "Full offense needs an unspent twitch.")
        late = min(MAX_ACTIONS, actions.late_tactics + 1)
        left = replace(actions, twitches=actions.twitches - 1, late_tactics=late, stance=stance)
        return ActionsLeft(
            left, True, (Step("A twitch becomes a late tactic", "", "red-markets#full-offense"),)
        )
    if stance == "full-defense":
        _require(actions.tactics, "Full defense needs an unspent tactic.")
        twitches = min(MAX_ACTIONS, actions.twitches + 1)
        left = replace(actions, tactics=actions.tactics - 1, twitches=twitches, stance=stance)
        return ActionsLeft(left, True, (Step("The tactic becomes a twitch", "", "red-markets#full-defense"),))
    _require(actions.tactics and not actions.twitched, "A task needs a round with no tactic or twitch spent.")
    left = replace(actions, tactics=actions.tactics - 1, stance=stance)
    return ActionsLeft(left, False, (Step("The round goes to a task", "", "red-markets#tasks"),))
