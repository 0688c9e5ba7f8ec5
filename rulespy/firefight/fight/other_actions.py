"""Actions that attack nobody."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import MAX_AMOUNT, check_amount, check_list, check_whole
from rulespy.fight.play import find, rolled
from rulespy.firefight.armor import MAX_SP
from rulespy.firefight.bonus import DODGE, MAX_AIM
from rulespy.firefight.fight.brawling import partners
from rulespy.firefight.fight.harm import is_mortal
from rulespy.firefight.fight.paying import pay, terms
from rulespy.firefight.fight.shape import MAX_ZONES
from rulespy.firefight.fight.zones import catch, zone_at
from rulespy.firefight.tasks import resolve_jury_rig, resolve_stabilize, resolve_task
from rulespy.firefight.turn import movement_limit
from rulespy.words import counted, signed

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fighter
    from rulespy.firefight.tasks import Task


def metres_limit(fighter: Fighter, actions: int | None = None) -> int:
    """What all of this turn's moves must stay under."""
    return movement_limit(move=fighter["move"], actions=terms(fighter, actions)["actions"])


def move(
    play: Play, *, metres: int = 0, cover: int = 0, zones: Sequence[int] = (), actions: int | None = None
) -> str:
    """Go some `metres`, getting up first if need be, and end behind `cover` of that SP.

    `zones` lists the places, from 0, of the fire zones crossed.
    """
    fight, fighter = play.fight, pay(play, actions)
    name, limit = fighter["name"], metres_limit(fighter)
    total = min(MAX_AMOUNT, fighter["metres"] + check_amount("metres", metres))
    if metres:
        play.require(not partners(fight, fighter), f"{name} is in a grapple.", "firefight#grapple")
        play.require(total < limit, f"{total} m this turn is not under {limit} m.", "firefight#movement")
    play.working.note(f"Metres this turn, to stay under {limit}", total, "firefight#movement")
    for place in check_list("zones", zones, 0, MAX_ZONES):
        zone = zone_at(fight, place, "zones")
        catch(fight, zone, [fighter["id"]])
        play.working.note("Crosses", zone["name"], "firefight#fire-zones")
    if check_whole("cover", cover, 0, MAX_SP) != fighter["cover"]:
        play.working.note("Cover's SP", cover, "firefight#layers")
    said = ["gets up"] * fighter["prone"] + [f"moves {metres} m"] * bool(metres)
    fighter["metres"], fighter["cover"], fighter["prone"] = total, cover, False
    return f"{name} {' and '.join(said) or 'moves'}"


def dodge(play: Play, *, actions: int | None = None) -> str:
    """Hinder every attack on the actor for the rest of the turn."""
    fighter = pay(play, actions)
    fighter["dodging"] = True
    play.working.note("Attacks on them this turn", signed(-DODGE), "firefight#dodge")
    return f"{fighter['name']} dodges"


def aim(play: Play, *, actions: int | None = None) -> str:
    """Add a turn of aiming to the actor's next attack."""
    fighter = pay(play, actions)
    play.require(not fighter["aimed"], f"{fighter['name']} has already aimed this turn.", "firefight#aim")
    fighter["aim"], fighter["aimed"] = min(MAX_AIM, fighter["aim"] + 1), True
    return f"{fighter['name']} aims: +{fighter['aim']}"


def needs_stabilizing(patient: Fighter) -> bool:
    """Whether medical aid has death saves to end."""
    return is_mortal(patient) and not (patient["stabilized"] or patient["dead"])


def check_terms(
    fighter: Fighter, actions: int | None, modifier: int, dice: Sequence[int] | None
) -> dict[str, Any]:
    """What every check against a difficulty is given."""
    return dict(terms(fighter, actions), modifier=modifier, dice=dice)


def aid_of(medic: Fighter, patient: Fighter, care: str, given: dict[str, Any]) -> Task:
    """The roll to stabilise. `given` is from `check_terms`."""
    skill = medic["skills"]["medical"]
    return resolve_stabilize(wounds=patient["wounds"], tech=medic["tech"], skill=skill, care=care, **given)


def repair_of(fighter: Fighter, difficulty: int, duration_die: int | None, given: dict[str, Any]) -> Task:
    """The roll to jury-rig. `given` is from `check_terms`."""
    tech, skill = fighter["tech"], fighter["skills"]["repair"]
    return resolve_jury_rig(difficulty=difficulty, tech=tech, skill=skill, duration_die=duration_die, **given)


def aid(
    play: Play,
    *,
    target: str,
    care: str = "none",
    modifier: int = 0,
    actions: int | None = None,
    dice: Sequence[int] | None = None,
) -> str:
    """Treat a `target`. One who is Mortal is stabilised by a roll, as in `resolve_stabilize`."""
    medic, patient = pay(play, actions), find(play.fight, target)
    if not needs_stabilizing(patient):
        return f"{medic['name']} treats {patient['name']}"
    rule = "firefight#stabilize"
    play.require(patient is not medic, "Stabilising takes someone else.", rule)
    play.require(not patient["dying"], f"{patient['name']} has already failed a death save.", rule)
    result = aid_of(medic, patient, care, check_terms(medic, None, modifier, rolled("dice", dice)))
    play.working.extend(result.working)
    if not result.success:
        return f"{medic['name']} fails to stabilise {patient['name']}"
    patient["stabilized"], patient["dying"], patient["death_saves"] = True, False, []
    return f"{medic['name']} stabilises {patient['name']}"


def repair(
    play: Play,
    *,
    difficulty: int,
    modifier: int = 0,
    actions: int | None = None,
    dice: Sequence[int] | None = None,
    duration_die: int | None = None,
) -> str:
    """Jury-rig something whose proper repair has this `difficulty`, as in `resolve_jury_rig`."""
    fighter = pay(play, actions)
    given = check_terms(fighter, None, modifier, rolled("dice", dice))
    result = repair_of(fighter, difficulty, duration_die, given)
    play.working.extend(result.working)
    if not result.success:
        return f"{fighter['name']}'s jury-rig fails"
    turns = rolled("duration_die", result.turns)
    return (
        f"{fighter['name']}'s jury-rig holds {counted(turns, 'turn')}, to turn {play.fight['round'] + turns}"
    )


def task(
    play: Play,
    *,
    difficulty: int | None = None,
    stat: int = 0,
    skill: int = 0,
    modifier: int = 0,
    actions: int | None = None,
    dice: Sequence[int] | None = None,
) -> str:
    """Do anything else. With a `difficulty` it is a check, as in `resolve_task`."""
    fighter = pay(play, actions)
    if difficulty is None:
        return f"{fighter['name']} spends an action on a task"
    given = check_terms(fighter, None, modifier, rolled("dice", dice))
    result = resolve_task(difficulty=difficulty, stat=stat, skill=skill, **given)
    play.working.extend(result.working)
    return f"{fighter['name']} {'succeeds' if result.success else 'fails'} at a task"


def vehicle(play: Play, *, actions: int | None = None) -> str:
    """Get on or off a vehicle."""
    return f"{pay(play, actions)['name']} mounts or dismounts"
