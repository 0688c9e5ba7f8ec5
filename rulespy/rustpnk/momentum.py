"""Momentum: which side acts, and which must wait or react."""

from __future__ import annotations

from dataclasses import dataclass

from rulespy.checks import RulesError, check_choice, check_flag, check_whole
from rulespy.words import label_of
from rulespy.working import Step, Working

SIDES = ("players", "enemies")
"""Who can hold Momentum."""

MOMENTUM_EVENTS = ("stays", "shifts", "seize")
"""The GM's two calls after a Check, and a player's Seize."""

SEIZE_COST = 1
MAX_ACTION_POINTS = 99


@dataclass(frozen=True)
class MomentumResult:
    """Momentum after a Check or a Seize. Pass `holder` and `seized` back in with the next event.

    Attributes:
        holder: `players` or `enemies`.
        change: As the players see it: `gained`, `kept`, `lost`, `seized`, or `denied` if the enemies keep it.
        seized: Whether the next Check is safe from losing Momentum.
        action_points: The spender's Action Points afterwards.
        working: The steps.
    """

    holder: str
    change: str
    seized: bool
    action_points: int
    working: tuple[Step, ...]


def move_momentum(holder: str, event: str, *, seized: bool = False, action_points: int = 0) -> MomentumResult:
    """Settle who holds Momentum after a Check, or Seize it for one Action Point.

    A Seize protects one Check. Our ruling: it does so even when that Check fails.

    Args:
        holder: Who holds it now: `players` or `enemies`.
        event: `stays` or `shifts`, as the GM calls it after a Check; or `seize`, when the enemies hold it.
        seized: Whether this Check is the first since a Seize. It counts only while the players hold Momentum.
        action_points: What the player who would Seize has to spend.
    """
    check_choice("holder", holder, SIDES)
    check_choice("event", event, MOMENTUM_EVENTS)
    check_flag("seized", seized)
    check_whole("action_points", action_points, 0, MAX_ACTION_POINTS)

    working = Working()
    working.note("Momentum was with", label_of(holder), "rustpnk#momentum")
    if event == "seize":
        return _seize(working, holder, action_points)
    shifts = event == "shifts"
    if seized and holder == "players":
        working.note("First Check after a Seize", "Momentum cannot be lost", "rustpnk#seize")
        shifts = False
    else:
        working.note(
            "The GM's call", "It changes hands" if shifts else "It stays", "rustpnk#shifting-momentum"
        )
    if holder == "players":
        holder, change = ("enemies", "lost") if shifts else ("players", "kept")
    else:
        holder, change = ("players", "gained") if shifts else ("enemies", "denied")
    if holder == "players":
        working.note("Next", "A player acts", "rustpnk#acting")
    else:
        working.note("Next", "An enemy acts, a player reacts", "rustpnk#reacting")
    return MomentumResult(holder, change, False, action_points, working.steps)


def _seize(working: Working, holder: str, action_points: int) -> MomentumResult:
    if holder == "players":
        raise RulesError("event", "The players hold Momentum already, so there is nothing to Seize.")
    if action_points < SEIZE_COST:
        raise RulesError("action_points", f"A Seize costs {SEIZE_COST} Action Point, and there is none left.")
    working.start("Action Points", action_points, "rustpnk#seize")
    working.add("Seize", -SEIZE_COST, "rustpnk#seize")
    left = working.total("Action Points left", "rustpnk#seize")
    working.note("Next", "The spender picks who acts", "rustpnk#seize")
    return MomentumResult("players", "seized", True, left, working.steps)
