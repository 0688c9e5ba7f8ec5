"""Paying for an action: out of those declared, delayed, or borrowed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import check_whole
from rulespy.fight.turns import begin_turn
from rulespy.firefight.bonus import FAST_DRAW, MAX_ACTIONS, action_penalty
from rulespy.words import counted, signed

if TYPE_CHECKING:
    from typing import Any

    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fight, Fighter

_SEVERAL = "firefight#several-actions"


def actions_left(fighter: Fighter) -> int:
    """Declared and unspent. Once the fighter's place has passed, these are delayed actions."""
    return int(max(0, fighter["declared"] - fighter["used"]))


def must_declare(fight: Fight, fighter: Fighter) -> bool:
    """Whether their place has come and they have not yet said how many actions they take."""
    return fight["turn"] == fighter["id"] and not fighter["declared"]


def response_from(fight: Fight, fighter: Fighter) -> str:
    """The count that a parry or an Avoid would raise: `used`, `borrowed` or `owed`."""
    if actions_left(fighter):
        return "used"
    return "borrowed" if fighter["id"] in fight["acted"] and not must_declare(fight, fighter) else "owed"


def terms(fighter: Fighter, actions: int | None = None) -> dict[str, Any]:
    """The resolvers' `actions` and `fast_draw` for one of this turn's actions."""
    declared = fighter["declared"] if actions is None else check_whole("actions", actions, 1, MAX_ACTIONS)
    return {
        "actions": min(MAX_ACTIONS, fighter["owed"] + max(1, declared)),
        "fast_draw": fighter["fast_draw"],
    }


def response_terms(fight: Fight, fighter: Fighter) -> dict[str, Any]:
    """The same for a parry or an Avoid, which takes the penalty of the turn that pays for it."""
    if response_from(fight, fighter) == "borrowed":
        return {"actions": min(MAX_ACTIONS, fighter["borrowed"] + 1), "fast_draw": False}
    return terms(fighter)


def penalty(fighter: Fighter, actions: int | None = None) -> int:
    """The modifier on each of this turn's actions."""
    return action_penalty(terms(fighter, actions)["actions"]) - FAST_DRAW * bool(fighter["fast_draw"])


def burden(fighter: Fighter) -> dict[str, Any]:
    """The resolvers' REF, and what lowers it."""
    return {key: fighter[key] for key in ("ref", "wounds", "encumbrance")}


def require_able(play: Play, fighter: Fighter, *, escaping: bool = False) -> None:
    """Refuse a fighter who is in no state to act."""
    name = fighter["name"]
    play.require(not fighter["out"], f"{name} is out of the fight.", "")
    play.require(not fighter["stunned"], f"{name} is stunned.", "firefight#stun-save")
    if not fighter["stunned"]:
        play.require(not fighter["stun_saves"], f"{name} has a stun save to roll.", "firefight#stun-save")
    play.require(escaping or not fighter["held_by"], f"{name} is held and can only escape.", "firefight#hold")


def pay(play: Play, actions: int | None, *, escaping: bool = False) -> Fighter:
    """Spend one of the actor's actions. With nothing declared, `actions` or else 1 is their declaration."""
    fighter = play.actor
    require_able(play, fighter, escaping=escaping)
    if must_declare(play.fight, fighter) or actions not in (None, fighter["declared"]):
        _declare(play, fighter, 1 if actions is None else actions)
    if actions_left(fighter):
        _use(play, fighter)
    elif play.fight["turn"] == fighter["id"]:
        play.require(False, f"{fighter['name']} has no actions left.", _SEVERAL)
    else:
        play.require(False, f"{fighter['name']} is not up, and has no delayed action.", "firefight#delay")
    return fighter


def pay_for_response(play: Play, fighter: Fighter) -> None:
    """Spend an action on a parry or an Avoid, borrowing it if none is left."""
    require_able(play, fighter)
    count = response_from(play.fight, fighter)
    if count == "used":
        _use(play, fighter)
        return
    fighter[count] = min(MAX_ACTIONS, fighter[count] + 1)
    turn = "next turn" if count == "borrowed" else "this turn"
    play.working.note(f"{fighter['name']} borrows from {turn}", fighter[count], "firefight#borrowing")


def _use(play: Play, fighter: Fighter) -> None:
    fighter["used"] += 1
    delayed = play.fight["turn"] != fighter["id"]
    label = f"{fighter['name']}: {'delayed action' if delayed else 'action'}"
    rule = "firefight#delay" if delayed else _SEVERAL
    play.working.note(label, f"{fighter['used']} of {fighter['declared']}", rule)


def _declare(play: Play, fighter: Fighter, actions: int) -> None:
    name = fighter["name"]
    check_whole("actions", actions, 1, MAX_ACTIONS)
    play.require(play.fight["turn"] == fighter["id"], f"{name} is not up.", _SEVERAL)
    play.require(not fighter["used"], f"{name} has already acted on a declaration.", _SEVERAL)
    fighter["declared"] = actions
    if fighter["owed"]:
        play.working.note("Borrowed actions that count too", fighter["owed"], "firefight#borrowing")


def declare(play: Play, *, actions: int) -> str:
    """Say how many `actions` the actor takes this turn, beyond any already borrowed from it."""
    fighter = play.actor
    _declare(play, fighter, actions)
    play.working.note("On every roll", signed(penalty(fighter)), _SEVERAL)
    return f"{fighter['name']} declares {counted(actions, 'action')}"


def delay(play: Play, *, actions: int | None = None) -> str:
    """Keep the actor's unspent actions for later in the turn, and pass on. `actions` declares them first."""
    fighter = play.actor
    require_able(play, fighter)
    if not fighter["declared"] or actions not in (None, fighter["declared"]):
        _declare(play, fighter, 1 if actions is None else actions)
    play.require(actions_left(fighter), f"{fighter['name']} has no actions left.", _SEVERAL)
    if not actions_left(fighter):
        fighter["used"] = fighter["declared"] - 1
    play.working.note("A delayed action rolls at", signed(penalty(fighter)), "firefight#delay")
    waiting = play.rules.queue(play.fight)
    if waiting and play.fight["turn"] == fighter["id"]:
        play.working.note(begin_turn(play, waiting[0]), "", "")
    return f"{fighter['name']} delays {counted(actions_left(fighter), 'action')}"
