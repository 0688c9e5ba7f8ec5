"""A shot, from the roll to hit to the last save, and what it shares with a blow."""

from __future__ import annotations

from typing import Annotated, TypedDict

from rulespy.cache import memoize
from rulespy.checks import RulesError
from rulespy.dice import Throw
from rulespy.fight.shapes import FighterId, Flag, ListOf, OneOf, Whole
from rulespy.fight.state import foes, is_stand_in
from rulespy.firefight.armor import Location
from rulespy.firefight.exploding import is_fumble
from rulespy.firefight.fight import gear
from rulespy.firefight.fight.actions import (
    Checked,
    can_respond,
    require_can_act,
    roll_check,
    spend_action,
    terms,
)
from rulespy.firefight.fight.harm import take_volley
from rulespy.firefight.fight.state import PLACES, RANGES, Fight, Fighter, Play, Weapon
from rulespy.firefight.modes import BURST_ROUNDS, MAX_ROUNDS, MODES
from rulespy.firefight.ranges import SITUATIONS
from rulespy.firefight.shot import MAX_TARGETS, Shot, resolve_shot, roll_shot, rounds_landed
from rulespy.words import counted
from rulespy.working import Working


class Edges(TypedDict):
    """What earlier actions leave on an attack, as the resolvers take it."""

    aim: int
    dodging: bool
    swept_target: bool
    was_swept: bool


_SITUATION = OneOf("Situation", [(each.slug, each.name) for each in SITUATIONS])
_SHARES = "firefight#several-targets"
_resolve_shot = memoize(resolve_shot)


class Targeted(Checked):
    target: Annotated[str, FighterId("Target").required()]


class Attack(Targeted):
    weapon: Annotated[int | None, gear.weapon_place("Weapon").optional()]
    mode: Annotated[str | None, OneOf("Fire mode", MODES).optional()]
    rounds: Annotated[int | None, Whole("Rounds", 1, MAX_ROUNDS).optional()]
    targets: Annotated[int, Whole("Targets", 1, MAX_TARGETS)]
    next_target: Annotated[bool, Flag("Another share of full auto")]
    range: Annotated[str | None, OneOf("Range", RANGES).optional()]
    distance: Annotated[int | None, Whole("Distance, m").optional().hinted("In place of the range band")]
    situations: Annotated[list[str], ListOf("Situations", _SITUATION, len(SITUATIONS))]
    called: Annotated[Location | None, OneOf("Called location", PLACES).optional()]
    past_cover: Annotated[bool, Flag("Past the cover")]


def edges(attacker: Fighter, victim: Fighter) -> Edges:
    """The aim, Dodge and sweeps that bear on an attack."""
    return {
        "aim": attacker["aim"],
        "dodging": victim["dodging"],
        "swept_target": attacker["swept_target"],
        "was_swept": attacker["was_swept"],
    }


def note_attack(attacker: Fighter, victim: Fighter) -> None:
    """Use up aim and sweeps, hit or miss, and remember who is fighting whom."""
    attacker["aim"], attacker["swept_target"], attacker["was_swept"] = 0, False, False
    attacker["last_target"] = victim["id"]
    victim["last_target"] = victim["last_target"] or attacker["id"]


def usual_mode(shooter: Fighter, gun: Weapon) -> str:
    """The fire mode that a fighter last used, or single shots if this gun cannot manage that now."""
    return shooter["last_mode"] if gear.most_rounds(shooter, gun) >= BURST_ROUNDS else "single"


def usual_rounds(shooter: Fighter, gun: Weapon) -> int:
    """The length of a fighter's last full auto, or as near as this gun can manage now."""
    return max(1, min(shooter["last_rounds"] or MAX_ROUNDS, gear.most_rounds(shooter, gun)))


def next_targets(fight: Fight, shooter: Fighter) -> list[Fighter]:
    """The foes who could take a share of a fighter's full auto that is still to be rolled."""
    if not (shooter["targets_left"] and can_respond(shooter)):
        return []
    place = shooter["last_gun"]
    ready = place in gear.carried(shooter, guns=True) and gear.is_ready(shooter["weapons"][place])
    return [each for each in foes(fight, shooter) if ready and each["id"] not in shooter["shot_at"]]


def require_shares_rolled(play: Play, shooter: Fighter) -> None:
    """Refuse to go on while full auto has shares to roll. If the GM overrides that, they are dropped."""
    if shooter["targets_left"] and next_targets(play.fight, shooter):
        more = counted(shooter["targets_left"], "more target")
        play.require(False, f"{shooter['name']}'s full auto has {more} to roll for.", _SHARES)
    shooter["targets_left"] = 0


def plan_shot(
    fight: Fight,
    shooter: Fighter,
    victim: Fighter,
    gun: Weapon,
    given: Attack,
    mode: str,
    rounds: int,
    targets: int = 1,
) -> Shot:
    """A shot before its dice, with what the fight knows filled in. It changes nothing."""
    situations = given["situations"] + gun["sights"] + ["called"] * bool(given["called"])
    return _resolve_shot(
        skill=gun["skill"],
        accuracy=gun["accuracy"],
        mode=mode,
        rounds=rounds if mode == "full-auto" else None,
        targets=targets,
        range=(given["range"] or shooter["last_range"]) if given["distance"] is None else None,
        distance=given["distance"],
        weapon_range=gun["range"],
        situations=tuple(set(situations)) if situations else (),
        modifier=given["modifier"],
        per_ten_rounds=fight["rulings"]["per_ten_rounds"],
        **terms(shooter),
        **edges(shooter, victim),
    )


def attack(play: Play, given: Attack) -> str:
    """Fire at a `target`, and mark the ammunition, armour, wounds and saves.

    `weapon` is a place in the actor's list, from 0. It, `mode`, `rounds` and `range` default to the last
    used. Full auto at several `targets` rolls for the first: repeat with `next_target` for each of the
    others. The saves may be left for later. The rest are as in `resolve_shot`.
    """
    shooter, victim, another = play.actor, play.other(given["target"]), given["next_target"]
    if another and not shooter["targets_left"]:
        raise RulesError("next_target", "No full auto is waiting for another target.")
    place = gear.pick(shooter, shooter["last_gun"] if another else given["weapon"], guns=True)
    gun, name, whom = shooter["weapons"][place], shooter["name"], victim["name"]
    mode = given["mode"] or usual_mode(shooter, gun)
    rounds, targets = given["rounds"] or usual_rounds(shooter, gun), given["targets"]
    if another:
        mode, rounds, targets = "full-auto", shooter["rounds_each"], 1
        require_can_act(play, shooter)
    else:
        require_shares_rolled(play, shooter)
        spend_action(play, given)
    play.require_standing(victim)
    planned = plan_shot(play.fight, shooter, victim, gun, given, mode, rounds, targets)
    if another:
        _take_share(play, gun, victim)
    else:
        gear.fire(play, place, planned.rounds_spent)
        shooter["last_mode"], shooter["rounds_each"] = mode, planned.rounds_at_target
        if mode == "full-auto":
            shooter["last_rounds"], shooter["targets_left"] = rounds, targets - 1
            # A stand-in may be each of the targets in turn.
            shooter["shot_at"] = [] if is_stand_in(victim) else [victim["id"]]
    goal = "" if play.silent else f"{planned.needed}+ hits {whom}"
    dice = roll_check(play, "dice", shooter, "shot", goal, lambda: (planned.hit_chance, planned.working))
    burst_die, hits = None, rounds_landed(Working(), planned, mode, dice)
    if hits is None:
        throw = Throw(f"{name}'s burst", sides=6, goal="half as many rounds land")
        burst_die = play.die("burst_die", shooter, throw)
        hits = rounds_landed(Working(), planned, mode, dice, burst_die)
    if play.working.wanted:
        play.working.extend(roll_shot(planned, mode, dice, burst_die).working)
    note_attack(shooter, victim)
    shooter["last_range"] = planned.range
    if not hits:
        play.report(victim, hit=False)
        if is_fumble(dice):
            return gear.fumble(play, gun, victim)
        return "" if play.silent else f"{name} misses {whom}"
    harm = take_volley(
        play,
        shooter,
        victim,
        gun,
        hits,
        cover=0 if given["past_cover"] else victim["cover"],
        called=given["called"],
        point_blank=planned.maximum_damage,
    )
    if play.silent:
        return ""
    if is_stand_in(victim):
        return f"{name} lands {counted(hits, 'hit')}: {harm}"
    times = f" with {hits} rounds" if hits > 1 else ""
    return f"{name} hits {whom}{times}: {harm}"


def _take_share(play: Play, gun: Weapon, victim: Fighter) -> None:
    shooter = play.actor
    gear.require_ready(play, gun)
    fresh = victim["id"] not in shooter["shot_at"]
    play.require(fresh, f"{victim['name']} has had their share of this full auto.", _SHARES)
    shooter["shot_at"] += [victim["id"]] * (fresh and not is_stand_in(victim))
    shooter["targets_left"] -= 1
