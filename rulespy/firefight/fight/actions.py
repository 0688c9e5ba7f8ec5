"""Spending an action: one of those declared, a delayed one, or a borrowed one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Literal, TypedDict

from rulespy.dice import EXPLODING_D10, Throw
from rulespy.fight.asking import Preview
from rulespy.fight.shapes import Whole
from rulespy.fight.turns import next_turn
from rulespy.firefight.bonus import FAST_DRAW, MAX_ACTIONS, action_penalty
from rulespy.firefight.fight.state import Fight, Fighter, Play, modifier
from rulespy.words import counted, signed


class Terms(TypedDict):
    """What the resolvers need to know of anyone who rolls REF."""

    ref: int
    wounds: int
    encumbrance: int
    actions: int
    fast_draw: bool


PAID_WITH = {"used": "an action in hand", "owed": "an action of this turn", "borrowed": "a borrowed action"}
_SEVERAL = "firefight#several-actions"


class Declare(TypedDict):
    actions: Annotated[int, Whole("Actions this turn", 1, MAX_ACTIONS).required()]


class Costed(TypedDict):
    """With a fighter's first action, `actions` declares how many they take. By default it is one."""

    actions: Annotated[int | None, Whole("Actions this turn", 1, MAX_ACTIONS).optional()]


class Checked(Costed):
    modifier: Annotated[int, modifier("Other modifier")]


def actions_left(fighter: Fighter) -> int:
    """Actions declared and unspent. Once the fighter's place has passed, they are delayed actions."""
    return max(0, fighter["declared"] - fighter["used"])


def must_declare(fight: Fight, fighter: Fighter) -> bool:
    """Whether a fighter is up, and has not yet said how many actions they take."""
    return fight["turn"] == fighter["id"] and not fighter["declared"]


def has_action(fight: Fight, fighter: Fighter) -> bool:
    """Whether a fighter has an action to spend now, in their place or delayed."""
    return bool(actions_left(fighter)) or must_declare(fight, fighter)


def can_act(fighter: Fighter) -> bool:
    """Whether a fighter is in a state to do anything, if only to escape a hold."""
    return not (fighter["out"] or fighter["stunned"] or fighter["stun_saves"])


def can_respond(fighter: Fighter) -> bool:
    """Whether a fighter is in a state to parry or Avoid."""
    return can_act(fighter) and not fighter["held_by"]


def actions_counted(fighter: Fighter, declaring: int | None = None) -> int:
    """The number of actions that sets this turn's penalty, or would with a declaration still to be made."""
    return min(MAX_ACTIONS, fighter["owed"] + (declaring or fighter["declared"] or 1))


def penalty(fighter: Fighter) -> int:
    """The modifier on each of this turn's actions."""
    return action_penalty(actions_counted(fighter)) - FAST_DRAW * fighter["fast_draw"]


def terms(fighter: Fighter) -> Terms:
    """The terms on which a fighter rolls one of this turn's actions."""
    return {
        "ref": fighter["ref"],
        "wounds": fighter["wounds"],
        "encumbrance": fighter["encumbrance"],
        "actions": actions_counted(fighter),
        "fast_draw": fighter["fast_draw"],
    }


def response_from(fight: Fight, fighter: Fighter) -> Literal["used", "borrowed", "owed"]:
    """Which of a fighter's counts a parry or an Avoid would raise."""
    if actions_left(fighter):
        return "used"
    return "borrowed" if fighter["id"] in fight["acted"] and not must_declare(fight, fighter) else "owed"


def response_terms(fight: Fight, fighter: Fighter) -> Terms:
    """The terms of a parry or an Avoid, which takes the penalty of the turn that pays for it."""
    found = terms(fighter)
    if response_from(fight, fighter) == "borrowed":
        found["actions"], found["fast_draw"] = min(MAX_ACTIONS, fighter["borrowed"] + 1), False
    return found


def roll_check(play: Play, key: str, who: Fighter, what: str, goal: str, preview: Preview) -> Sequence[int]:
    """The faces of a check's d10, which rolls again on a 10."""
    throw = EXPLODING_D10 if play.silent else Throw(f"{who['name']}'s {what}", explodes=True, goal=goal)
    return play.roll(key, who, throw, preview=preview)


def require_can_act(play: Play, fighter: Fighter, *, escaping: bool = False) -> None:
    """Refuse a fighter who is in no state to act."""
    if can_respond(fighter):
        return
    name, rule = fighter["name"], "firefight#stun-save"
    play.require_standing(fighter)
    play.require(not fighter["stunned"], f"{name} is stunned.", rule)
    play.require(fighter["stunned"] or not fighter["stun_saves"], f"{name} has a stun save to roll.", rule)
    play.require(escaping or not fighter["held_by"], f"{name} is held and can only escape.", "firefight#hold")


def spend_action(play: Play, given: Costed, *, escaping: bool = False) -> Fighter:
    """Spend one of the actor's actions, declaring them first if need be. Returns the actor."""
    fighter = play.actor
    require_can_act(play, fighter, escaping=escaping)
    if must_declare(play.fight, fighter) or given["actions"] not in (None, fighter["declared"]):
        _declare(play, given["actions"] or 1)
    if actions_left(fighter):
        _use(play, fighter)
    elif play.in_turn:
        play.require(False, f"{fighter['name']} has no actions left.", _SEVERAL)
    else:
        play.require(False, f"{fighter['name']} is not up, and has no delayed action.", "firefight#delay")
    return fighter


def spend_response(play: Play, fighter: Fighter) -> None:
    """Spend an action on a parry or an Avoid, borrowing it if none is left."""
    count = response_from(play.fight, fighter)
    if count == "used":
        _use(play, fighter)
        return
    fighter[count] = min(MAX_ACTIONS, fighter[count] + 1)
    turn = "next turn" if count == "borrowed" else "this turn"
    play.working.note(f"{fighter['name']} borrows from {turn}", fighter[count], "firefight#borrowing")


def declare(play: Play, given: Declare) -> str:
    """Say how many `actions` the actor takes this turn, beyond any already borrowed from it."""
    _declare(play, given["actions"])
    play.working.note("On every roll", signed(penalty(play.actor)), _SEVERAL)
    return f"{play.actor['name']} declares {counted(given['actions'], 'action')}"


def delay(play: Play, given: Costed) -> str:
    """Keep the actor's unspent actions for later in the turn, and pass on."""
    fighter = play.actor
    require_can_act(play, fighter)
    if not fighter["declared"] or given["actions"] not in (None, fighter["declared"]):
        _declare(play, given["actions"] or 1)
    play.require(actions_left(fighter), f"{fighter['name']} has no actions left.", _SEVERAL)
    fighter["used"] = min(fighter["used"], fighter["declared"] - 1)
    play.working.note("A delayed action rolls at", signed(penalty(fighter)), "firefight#delay")
    if play.in_turn and play.rules.queue(play.fight):
        play.working.note(next_turn(play), "", "")
    return f"{fighter['name']} delays {counted(actions_left(fighter), 'action')}"


def _use(play: Play, fighter: Fighter) -> None:
    fighter["used"] += 1
    if not play.working.wanted:
        return
    delayed = play.fight["turn"] != fighter["id"]
    kind, rule = ("delayed action", "firefight#delay") if delayed else ("action", _SEVERAL)
    play.working.note(f"{fighter['name']}: {kind}", f"{fighter['used']} of {fighter['declared']}", rule)


def _declare(play: Play, actions: int) -> None:
    fighter = play.actor
    if not play.in_turn:
        play.require(False, f"{fighter['name']} is not up.", _SEVERAL)
    if fighter["used"]:
        play.require(False, f"{fighter['name']} has already acted on a declaration.", _SEVERAL)
    fighter["declared"] = actions
    if fighter["owed"]:
        play.working.note("Borrowed actions that count too", fighter["owed"], "firefight#borrowing")
