"""What shots and blows share: a target, and what earlier actions leave on the roll."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import RulesError
from rulespy.fight.play import find

if TYPE_CHECKING:
    from typing import Any

    from rulespy.fight.shapes import Fight, Fighter


def opponent(fight: Fight, attacker: Fighter, target: str) -> Fighter:
    """The target, who must be someone else."""
    victim = find(fight, target)
    if victim["id"] == attacker["id"]:
        raise RulesError("target", "Needs someone else.")
    return victim


def edges(attacker: Fighter, victim: Fighter) -> dict[str, Any]:
    """The resolvers' aim, Dodge and sweeps."""
    return dict(
        {key: attacker[key] for key in ("aim", "swept_target", "was_swept")}, dodging=victim["dodging"]
    )


def attacked(attacker: Fighter, victim: Fighter) -> None:
    """An attack uses up aim and sweeps, hit or miss."""
    attacker["aim"], attacker["swept_target"], attacker["was_swept"] = 0, False, False
    attacker["last_target"] = victim["id"]
    victim["last_target"] = victim["last_target"] or attacker["id"]
