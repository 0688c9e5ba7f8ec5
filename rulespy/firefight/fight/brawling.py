"""Melee moves, and the grapples, sweeps and parries that outlast them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import RulesError, check_choice, check_whole
from rulespy.fight.play import rolled
from rulespy.firefight.armor import location_of
from rulespy.firefight.bonus import MAX_ACTIONS
from rulespy.firefight.fight.attacks import attacked, edges, opponent
from rulespy.firefight.fight.harm import hit_on, take_hit
from rulespy.firefight.fight.paying import burden, pay, pay_for_response, response_terms, terms
from rulespy.firefight.fight.shape import is_gun
from rulespy.firefight.fight.weapons import fumble_of, pick, require_ready, suffer_fumble
from rulespy.firefight.melee import Defender, resolve_melee
from rulespy.firefight.moves import MOVES
from rulespy.firefight.turn import check_melee
from rulespy.working import Working

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fight, Fighter
    from rulespy.firefight.damage import Hit
    from rulespy.firefight.fight.shape import Weapon
    from rulespy.firefight.melee import Melee

_COUNTS = {"strike": "strikes", "weapon": "swings", "kick": "kicks"}
_DEFENCES = ("dodge", "melee", "fencing", "athletics", "martial_art")
_VERBS = {"disarm": "disarms", "sweep": "sweeps", "grapple": "grabs", "escape": "escapes", "hold": "holds"}
_VERBS.update({"throw": "throws", "choke": "chokes", "kick": "kicks"})


def in_grapple(one: Fighter, other: Fighter) -> bool:
    """Whether either has hold of the other."""
    return bool(one["grappling"] == other["id"] or other["grappling"] == one["id"])


def partners(fight: Fight, fighter: Fighter) -> list[Fighter]:
    """Everyone in a grapple with the fighter."""
    return [each for each in fight["fighters"] if in_grapple(fighter, each)]


def tidy_grapples(fight: Fight) -> None:
    """Our ruling: whoever is stunned or out lets go, and a hold ends with its grapple."""
    by_id = {each["id"]: each for each in fight["fighters"]}
    for each in fight["fighters"]:
        grabbed = by_id.get(each["grappling"])
        if grabbed and (grabbed is each or grabbed["out"] or each["out"] or each["stunned"]):
            each["grappling"] = None
    for each in fight["fighters"]:
        holder = by_id.get(each["held_by"])
        if holder and (holder["stunned"] or not in_grapple(each, holder)):
            each["held_by"] = None


def weapon_of(attacker: Fighter, move: str, place: int | None) -> Weapon | None:
    """The weapon that a move swings, if it swings one."""
    return attacker["weapons"][pick(attacker, place, guns=False)] if move == "weapon" else None


def _defender(fight: Fight, victim: Fighter, asked: dict[str, Any]) -> Defender:
    skills, given = victim["skills"], burden(victim)
    skill = skills["brawling"] if asked["move"] == "escape" else max([skills[name] for name in _DEFENCES])
    if asked["parrying"]:
        skill = skills["melee"]
        given.update(response_terms(fight, victim))
    return Defender(skill=skill, parrying=asked["parrying"], modifier=asked["defender_modifier"], **given)


def melee_of(fight: Fight, attacker: Fighter, asked: dict[str, Any]) -> Melee:
    """The rolls that the values of a `melee` action come to. Each side uses the best skill allowed."""
    move = check_choice("move", asked["move"], [each.slug for each in MOVES])
    victim, skills = opponent(fight, attacker, asked["target"]), attacker["skills"]
    weapon = weapon_of(attacker, move, asked["weapon"])
    other = {"strike": "martial_art", "kick": "martial_art", "escape": "dodge"}.get(move, "brawling")
    given = {key: asked[key] for key in ("modifier", "dice", "defender_dice", "damage_dice")}
    for known in (terms(attacker, asked["actions"]), burden(attacker), edges(attacker, victim)):
        given.update(known)
    return resolve_melee(
        move=move,
        skill=weapon["skill"] if weapon else max(skills["brawling"], skills[other]),
        martial_art=skills["martial_art"] >= skills["brawling"],
        weapon_damage=weapon["damage"] if weapon else "1d6",
        body=attacker["body"],
        defender=_defender(fight, victim, asked),
        **given,
    )


def blow_on(fight: Fight, victim: Fighter, result: Melee, weapon: Weapon | None, die: int | None) -> Hit:
    """What a move that worked does to its victim. `die` is the location's."""
    move = result.move.slug
    source = move if move in ("throw", "choke") else "normal"
    if weapon and weapon["kind"] != "melee":
        source = weapon["kind"]
    location = "torso" if move == "choke" else location_of(rolled("location_die", die))
    return hit_on(fight, victim, rolled("damage_dice", result.damage), location, source)


def _count_blow(play: Play, attacker: Fighter, move: str) -> None:
    count = _COUNTS[move]
    attacker[count] = min(MAX_ACTIONS, attacker[count] + 1)
    # Only the limits that this blow bears on: one that the GM waived earlier is not raised again.
    slugs = ["kick"] * attacker["kicks"]
    if move != "kick":
        slugs = ["strike"] * attacker["strikes"] + [move] * attacker["swings"]
    hands = 2 - len([limb for limb in attacker["limbs_lost"] if limb.endswith("arm")])
    held = [each for each in attacker["weapons"] if each["in_hand"] and not is_gun(each)]
    problems = Working()
    check_melee(problems, slugs, hands, max(1, len(held)))
    for step in problems.steps:
        play.require(False, f"{step.label}: {step.value}.", step.rule)


def _part(one: Fighter, other: Fighter) -> None:
    for holder, held in ((one, other), (other, one)):
        if holder["grappling"] == held["id"]:
            holder["grappling"] = None


def _disarm(play: Play, victim: Fighter, place: int | None) -> None:
    weapons = victim["weapons"]
    if place is not None:
        weapons = [weapons[check_whole("disarmed", place, 0, len(weapons) - 1)]]
    for weapon in [each for each in weapons if each["in_hand"]][:1]:
        weapon["in_hand"] = False
        play.working.note("Out of their hand", weapon["name"], "firefight#disarm")


def _leave_mark(attacker: Fighter, victim: Fighter, move: str) -> None:
    if move == "sweep":
        attacker["swept_target"] = victim["was_swept"] = True
    if move in ("sweep", "throw"):
        victim["prone"] = True
    if move == "grapple" or (move == "hold" and not in_grapple(attacker, victim)):
        attacker["grappling"] = victim["id"]
    if move == "hold":
        victim["held_by"] = attacker["id"]
    if move in ("escape", "throw"):
        _part(attacker, victim)


def _pay_for(
    play: Play, victim: Fighter, result: Melee, weapon: Weapon | None, asked: dict[str, Any]
) -> None:
    move = result.move
    attacker = pay(play, asked["actions"], escaping=move.slug == "escape")
    if move.needs_grapple:
        reason = f"{attacker['name']} is not in a grapple with {victim['name']}."
        play.require(in_grapple(attacker, victim), reason, "firefight#grapple")
    if move.slug == "disarm":
        armed = any(each["in_hand"] for each in victim["weapons"])
        play.require(armed, f"{victim['name']} has no weapon in hand.", move.rule)
    if weapon:
        require_ready(play, weapon)
    if move.blow:
        _count_blow(play, attacker, move.slug)
    if asked["parrying"]:
        pay_for_response(play, victim)


def melee(
    play: Play,
    *,
    target: str,
    move: str = "strike",
    weapon: int | None = None,
    disarmed: int | None = None,
    parrying: bool = False,
    modifier: int = 0,
    defender_modifier: int = 0,
    actions: int | None = None,
    dice: Sequence[int] | None = None,
    defender_dice: Sequence[int] | None = None,
    damage_dice: Sequence[int] | None = None,
    location_die: int | None = None,
    fumble_die: int | None = None,
) -> str:
    """Try one of `MOVES` on a `target`, who may be `parrying` with an action of their own.

    `weapon` is a place in the actor's list, and `disarmed` one in the target's, from 0. Each defaults to the
    first in hand. The rest are as in `resolve_melee`.
    """
    fight, attacker = play.fight, play.actor
    asked = {
        "target": target,
        "move": move,
        "weapon": weapon,
        "parrying": parrying,
        "modifier": modifier,
        "defender_modifier": defender_modifier,
        "actions": actions,
        "dice": dice,
        "defender_dice": defender_dice,
        "damage_dice": damage_dice,
    }
    result = melee_of(fight, attacker, asked)
    victim, swung = opponent(fight, attacker, target), weapon_of(attacker, move, weapon)
    _pay_for(play, victim, result, swung, asked)
    rolled("dice", dice)
    rolled("defender_dice", result.success)
    play.working.extend(result.working)
    if move != "escape":
        attacked(attacker, victim)
    if result.parried and attacker["id"] not in victim["parried"]:
        victim["parried"].append(attacker["id"])
    name, other = attacker["name"], victim["name"]
    if result.fumbled and move != "escape":
        return suffer_fumble(play, swung, fumble_of(swung, fumble_die, None, None))
    if not result.success:
        how = "parries" if result.parried else "keeps hold of" if move == "escape" else "fends off"
        return f"{other} {how} {name}"
    _leave_mark(attacker, victim, move)
    if move == "disarm":
        _disarm(play, victim, disarmed)
    title = f"{name} {_VERBS.get(move, 'hits')} {other}"
    if result.damage_roll:
        title += ": " + take_hit(play, victim, blow_on(fight, victim, result, swung, location_die))
    return title


def let_go(play: Play) -> str:
    """Release whoever the actor has grabbed. Our ruling: it takes no action."""
    fighter = play.actor
    if not fighter["grappling"]:
        raise RulesError("action", f"{fighter['name']} has hold of nobody.")
    fighter["grappling"] = None
    return f"{fighter['name']} lets go"
