"""Actions that attack nobody."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Annotated, TypedDict

from rulespy.checks import MAX_AMOUNT
from rulespy.dice import Throw
from rulespy.fight.shapes import ListOf, OneOf, Whole
from rulespy.firefight import tasks
from rulespy.firefight.armor import MAX_SP
from rulespy.firefight.bonus import DODGE, MAX_AIM
from rulespy.firefight.fight.actions import Checked, Costed, actions_counted, roll_check, spend_action
from rulespy.firefight.fight.attacks import Targeted
from rulespy.firefight.fight.grapples import partners
from rulespy.firefight.fight.saves import is_mortal
from rulespy.firefight.fight.state import MAX_ZONES, Fighter, Play, trait
from rulespy.firefight.fight.zones import catch, zone_at, zone_place
from rulespy.firefight.turn import movement_limit
from rulespy.words import counted, signed


class _Terms(TypedDict):
    actions: int
    fast_draw: bool
    modifier: int
    dice: Sequence[int] | None


class Move(Costed):
    metres: Annotated[int, Whole("Metres")]
    cover: Annotated[int, Whole("Ends behind cover of SP", 0, MAX_SP)]
    zones: Annotated[list[int], ListOf("Fire zones crossed", zone_place(), MAX_ZONES)]


class Aid(Targeted):
    care: Annotated[str, OneOf("Care", [row[:2] for row in tasks.CARE])]


class Repair(Checked):
    difficulty: Annotated[int, Whole("A proper repair's difficulty", 0, tasks.MAX_DIFFICULTY, 15).required()]


class Task(Checked):
    difficulty: Annotated[int | None, Whole("Difficulty, if rolled", 0, tasks.MAX_DIFFICULTY).optional()]
    stat: Annotated[int, trait("Stat")]
    skill: Annotated[int, trait("Skill")]


def move(play: Play, given: Move) -> str:
    """Go some `metres`, getting up first if need be, and end behind `cover` of that SP.

    `zones` lists the places, from 0, of the fire zones crossed.
    """
    fight, fighter, metres, cover = play.fight, spend_action(play, given), given["metres"], given["cover"]
    name, total = fighter["name"], min(MAX_AMOUNT, fighter["metres"] + metres)
    limit = movement_limit(move=fighter["move"], actions=actions_counted(fighter))
    if metres:
        play.require(not partners(fight, fighter), f"{name} is in a grapple.", "firefight#grapple")
        play.require(total < limit, f"{total} m this turn is not under {limit} m.", "firefight#movement")
    play.working.note(f"Metres this turn, to stay under {limit}", total, "firefight#movement")
    for zone in [zone_at(fight, place, "zones") for place in given["zones"]]:
        catch(zone, [fighter["id"]])
        play.working.note("Crosses", zone["name"], "firefight#fire-zones")
    said = ["gets up"] * fighter["prone"] + [f"moves {metres} m"] * bool(metres)
    if cover != fighter["cover"]:
        said.append(f"takes cover of SP {cover}" if cover else "leaves cover")
    fighter["metres"], fighter["cover"], fighter["prone"] = total, cover, False
    return f"{name} {' and '.join(said) or 'moves'}"


def dodge(play: Play, given: Costed) -> str:
    """Hinder every attack on the actor for the rest of the turn."""
    fighter = spend_action(play, given)
    fighter["dodging"] = True
    if play.silent:
        return ""
    play.working.note("Attacks on them this turn", signed(-DODGE), "firefight#dodge")
    return f"{fighter['name']} dodges"


def aim(play: Play, given: Costed) -> str:
    """Add a turn of aiming to the actor's next attack."""
    fighter = spend_action(play, given)
    play.require(not fighter["aimed"], f"{fighter['name']} has already aimed this turn.", "firefight#aim")
    fighter["aim"], fighter["aimed"] = min(MAX_AIM, fighter["aim"] + 1), True
    return f"{fighter['name']} aims: +{fighter['aim']}"


def needs_stabilizing(patient: Fighter) -> bool:
    """Whether medical aid has death saves to end."""
    return is_mortal(patient) and not (patient["stabilized"] or patient["dead"])


def aid(play: Play, given: Aid) -> str:
    """Treat a `target`. One who is Mortal is stabilised by a roll, as in `resolve_stabilize`."""
    medic, patient = spend_action(play, given), play.find(given["target"])
    if not needs_stabilizing(patient):
        return f"{medic['name']} treats {patient['name']}"
    rule = "firefight#stabilize"
    play.require(patient is not medic, "Stabilising takes someone else.", rule)
    play.require(not patient["dying"], f"{patient['name']} has already failed a death save.", rule)

    def resolve(terms: _Terms) -> tasks.Task:
        wounds, skill = patient["wounds"], medic["skills"]["medical"]
        return tasks.resolve_stabilize(
            wounds=wounds, tech=medic["tech"], skill=skill, care=given["care"], **terms
        )

    result = resolve(_roll(play, given, "roll to stabilise", resolve))
    play.working.extend(result.working)
    if not result.success:
        return f"{medic['name']} fails to stabilise {patient['name']}"
    patient["stabilized"], patient["dying"], patient["death_saves"] = True, False, []
    return f"{medic['name']} stabilises {patient['name']}"


def repair(play: Play, given: Repair) -> str:
    """Jury-rig something whose proper repair has this `difficulty`, as in `resolve_jury_rig`."""
    fighter = spend_action(play, given)
    name, tech, skill = fighter["name"], fighter["tech"], fighter["skills"]["repair"]

    def resolve(terms: _Terms, die: int | None = None) -> tasks.Task:
        return tasks.resolve_jury_rig(
            difficulty=given["difficulty"], tech=tech, skill=skill, duration_die=die, **terms
        )

    rolled = _roll(play, given, "jury-rig", resolve)
    result = resolve(rolled)
    if result.success:
        result = resolve(rolled, play.die("duration_die", fighter, Throw("How long it holds", sides=6)))
    play.working.extend(result.working)
    if not result.turns:
        return f"{name}'s jury-rig fails"
    last = play.fight["round"] + result.turns
    return f"{name}'s jury-rig holds {counted(result.turns, 'turn')}, to turn {last}"


def task(play: Play, given: Task) -> str:
    """Do anything else. With a `difficulty` it is a check, as in `resolve_task`."""
    name, difficulty = spend_action(play, given)["name"], given["difficulty"]
    if difficulty is None:
        return f"{name} spends an action on a task"

    def resolve(terms: _Terms) -> tasks.Task:
        return tasks.resolve_task(difficulty=difficulty, stat=given["stat"], skill=given["skill"], **terms)

    result = resolve(_roll(play, given, "task", resolve))
    play.working.extend(result.working)
    return f"{name} {'succeeds' if result.success else 'fails'} at a task"


def vehicle(play: Play, given: Costed) -> str:
    """Get on or off a vehicle."""
    return f"{spend_action(play, given)['name']} mounts or dismounts"


def _roll(play: Play, given: Checked, what: str, resolve: Callable[[_Terms], tasks.Task]) -> _Terms:
    """Roll the actor's check against a difficulty, and return its terms with the dice."""
    who = play.actor
    terms: _Terms = {
        "actions": actions_counted(who),
        "fast_draw": who["fast_draw"],
        "modifier": given["modifier"],
        "dice": None,
    }
    planned = resolve(terms)
    goal = f"{max(2, planned.difficulty - planned.bonus)}+ succeeds"
    terms["dice"] = roll_check(play, "dice", who, what, goal, lambda: (planned.chance, planned.working))
    return terms
