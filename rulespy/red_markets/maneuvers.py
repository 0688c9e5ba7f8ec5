"""The tactics that only work on Casualties: peeling, luring and chumming."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulespy.checks import RulesError, check_amount, check_dice, check_flag, check_whole
from rulespy.red_markets.humanity import TRACK_BOXES, SelfControl, resolve_self_control
from rulespy.red_markets.mobs import Mob, check_distance, check_mob
from rulespy.red_markets.skill_checks import MAX_CHARGES, Check, resolve_check
from rulespy.words import counted
from rulespy.working import Step, Working

CHUM_LEVEL = 2


@dataclass(frozen=True)
class Peel:
    """A try at splitting a mob.

    Attributes:
        close_enough: Whether the peeler is nearer than the victim.
        staying: The mob that keeps after its victim.
        peeled: The mob that turns on the peeler, if any does.
        working: The steps.
    """

    close_enough: bool
    staying: Mob
    peeled: Mob | None
    working: tuple[Step, ...]


@dataclass(frozen=True)
class Lure:
    """A try at drawing a whole mob.

    Attributes:
        check: The CHA check. On a success the mob follows the lurer, and the noise brings another.
        mob: The mob afterwards. None without dice.
        fresh_mob: The mob that the noise brings, once its dice are given.
        working: The steps.
    """

    check: Check
    mob: Mob | None
    fresh_mob: Mob | None
    working: tuple[Step, ...]


@dataclass(frozen=True)
class LureCost:
    """The price of staying just ahead of a lured mob.

    Attributes:
        cost: Rations for all the rounds asked for.
        rounds_led: How many of those rounds the rations pay for.
        rations_left: After those rounds.
        working: The steps.
    """

    cost: int
    rounds_led: int
    rations_left: int
    working: tuple[Step, ...]


@dataclass(frozen=True)
class Chum:
    """A sacrifice offered to a mob.

    Attributes:
        taken: Whether the mob goes for it.
        self_control: One onlooker's check. None if the mob does not.
        working: The steps.
    """

    taken: bool
    self_control: SelfControl | None
    working: tuple[Step, ...]


def peel_mob(mob: Mob, distance: int, *, rolled: int | None = None) -> Peel:
    """Split a mob, for a tactic and a freebie. The peeler must be strictly nearer than its victim.

    Args:
        mob: The mob.
        distance: The peeler's distance from it, in Shambles, after moving.
        rolled: How many peel off, if the Market rolls for it: at least one goes and one stays.
            Otherwise half do, rounded down by our ruling.
    """
    check_mob(mob)
    check_distance("distance", distance)
    if rolled is not None:
        if mob.mass == 1:
            raise RulesError("rolled", "A lone Casualty cannot be split. Leave this empty.")
        check_whole("rolled", rolled, 1, mob.mass - 1)
    work = Working()
    close_enough = distance < mob.shamble
    verdict = "Nearer" if close_enough else "Not nearer"
    work.note(f"Peeler at {distance}, victim at {mob.shamble}", verdict, "red-markets#peeling")
    if not close_enough:
        return Peel(False, mob, None, work.steps)
    mass = mob.mass // 2 if rolled is None else rolled
    work.note("Costs", "tactic and freebie", "red-markets#peeling")
    work.start("Mass", mob.mass, "red-markets#mobs")
    work.add(
        "Half peel off, rounded down" if rolled is None else "Rolled to peel off",
        -mass,
        "red-markets#peeling",
    )
    staying = Mob(work.total("Still after the victim", "red-markets#peeling"), mob.shamble)
    return Peel(True, staying, Mob(mass, distance) if mass else None, work.steps)


def lure_mob(
    mob: Mob,
    distance: int,
    modifier: int = 0,
    black: int | None = None,
    red: int | None = None,
    *,
    noise: Sequence[int] | None = None,
    will: str = "none",
) -> Lure:
    """Draw a whole mob with a CHA skill, for a tactic.

    Our rulings: its Shamble becomes the lurer's distance, and only a success is loud enough to bring more.

    Args:
        mob: The mob.
        distance: The lurer's distance from it, in Shambles.
        modifier: The CHA skill, with any bonus or penalty.
        black: The Black die.
        red: The Red die.
        noise: Two d10 for the fresh mob, Mass and then Shamble. Read only after a success.
        will: As for `resolve_check`.
    """
    check_mob(mob)
    check_distance("distance", distance)
    dice = None if noise is None else check_dice("noise", noise, 2)
    check = resolve_check(modifier, black, red, will=will)
    work = Working(check.working)
    if check.succeeded is None:
        return Lure(check, None, None, work.steps)
    if not check.succeeded:
        work.note("The mob keeps after its victim", f"Shamble {mob.shamble}", "red-markets#luring")
        return Lure(check, mob, None, work.steps)
    work.note("The whole mob turns on the lurer", f"Shamble {distance}", "red-markets#luring")
    fresh = Mob(dice[0], dice[1]) if dice else None
    size = f"Mass {fresh.mass}, Shamble {fresh.shamble}" if fresh else "roll Mass and Shamble"
    work.note("The noise brings a fresh mob", size, "red-markets#noise")
    return Lure(check, Mob(mob.mass, distance), fresh, work.steps)


def keep_luring(rounds: int, rations: int, *, terrain: int = 0, vehicle: bool = False) -> LureCost:
    """Lead a lured mob at one ration a round.

    Args:
        rounds: How long to lead it.
        rations: The rations held.
        terrain: Further rations a round that the Market asks for hard going.
        vehicle: A driver spends no rations. Road and fuel are the Market's call.
    """
    check_amount("rounds", rounds)
    check_whole("rations", rations, 0, MAX_CHARGES)
    check_whole("terrain", terrain, 0, MAX_CHARGES)
    work = Working()
    if check_flag("vehicle", vehicle):
        work.note("In a vehicle, while road and fuel last", "no rations", "red-markets#keep-luring")
        return LureCost(0, rounds, rations, work.steps)
    work.start("Staying close", 1, "red-markets#keep-luring")
    work.add("Hard going", terrain, "red-markets#keep-luring")
    rate = work.total("Rations a round", "red-markets#keep-luring")
    led = min(rounds, rations // rate)
    work.start("Rations held", rations, "red-markets#keep-luring")
    work.add(counted(led, "round") + " of luring", -led * rate, "red-markets#keep-luring")
    return LureCost(rounds * rate, led, work.total("Rations left", "red-markets#keep-luring"), work.steps)


def chum_mob(
    victim_distance: int,
    taker_distance: int,
    modifier: int = 0,
    black: int | None = None,
    red: int | None = None,
    *,
    alive: bool = True,
    level: int = CHUM_LEVEL,
    marked: int = 0,
    track: str = "detachment",
    will: str = "none",
) -> Chum:
    """Offer a mob a victim, for a tactic. It needs no check, but watching it calls for Self-Control.

    Args:
        victim_distance: From the mob to the victim, in Shambles.
        taker_distance: From the mob to the nearest Taker. The victim must be strictly nearer.
        modifier: An onlooker's Self-Control, with any bonus or penalty.
        black: That onlooker's Black die.
        red: Their Red die.
        alive: Casualties ignore the dead.
        level: 2, or more if the Market finds it worse.
        marked: Boxes already marked on the onlooker's track.
        track: Detachment, unless the Market names another.
        will: As for `resolve_check`.
    """
    check_distance("victim_distance", victim_distance)
    check_distance("taker_distance", taker_distance)
    check_flag("alive", alive)
    check_whole("level", level, CHUM_LEVEL, TRACK_BOXES)
    watching = resolve_self_control(level, modifier, black, red, marked=marked, track=track, will=will)
    work = Working()
    if not alive:
        work.note("The bait is dead", "Ignored", "red-markets#chumming")
        return Chum(False, None, work.steps)
    taken = victim_distance < taker_distance
    label = f"Victim at {victim_distance}, nearest Taker at {taker_distance}"
    work.note(label, "Taken" if taken else "Not nearer", "red-markets#chumming")
    if not taken:
        return Chum(False, None, work.steps)
    work.extend(watching.working)
    return Chum(True, watching, work.steps)
