"""Mobs in a fight: their arrival and their turn, and running, peeling, luring and chumming."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import MAX_FIGHTERS, RulesError, check_choice, check_flag, check_list, check_whole
from rulespy.fight.play import find, rolled
from rulespy.fight.roster import enlist
from rulespy.red_markets.fight.spending import (
    acting_taker,
    check_of,
    make_check,
    modifier_for,
    pay,
    pay_will,
    require_dice,
    spend,
    spend_tactic,
)
from rulespy.red_markets.fight.state import MAX_NOISE, is_mob, is_taker, takers_in
from rulespy.red_markets.humanity import TRACKS
from rulespy.red_markets.maneuvers import CHUM_LEVEL, chum_mob, keep_luring, lure_mob, peel_mob
from rulespy.red_markets.mobs import REACH, Mob, advance_mob, check_distance, gather_mob
from rulespy.red_markets.skill_checks import MAX_CHARGES
from rulespy.words import listed, spoken

if TYPE_CHECKING:
    from collections.abc import Sequence

    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fighter

# `advance_mob` begins with the sum for Mass, which is these two steps when nobody is put down.
_MASS_STEPS = 2


def mob_of(fighter: Fighter, field: str = "mob") -> Mob:
    """The fighter as a mob."""
    if not is_mob(fighter) or not fighter["mass"]:
        raise RulesError(field, "Needs a mob with a Casualty left in it.")
    return Mob(fighter["mass"], fighter["shamble"])


def make_noise(play: Play, fighter: Fighter) -> None:
    """A loud weapon: the Market has a fresh mob to roll."""
    fighter["noise"] = min(MAX_NOISE, fighter["noise"] + 1)
    play.working.note("The noise brings a fresh mob", "roll Mass and Shamble", "red-markets#noise")


def take_mob_turn(play: Play, mob: Fighter) -> None:
    """It closes in, unless it is feeding or its lurer pays to stay ahead."""
    if mob["doing"] == "feeding":
        play.working.note("The mob is feeding", "It stays put", "red-markets#chumming")
    elif not (mob["doing"] == "lured" and _stay_ahead(play, mob)):
        mob["doing"] = "hunting"
        _set_shamble(play, mob, 0, moves=True)


def _stay_ahead(play: Play, mob: Fighter) -> bool:
    lurers = [each for each in takers_in(play.fight) if each["id"] == mob["victim"]]
    if lurers:
        cost = keep_luring(1, lurers[0]["rations"], terrain=mob["terrain"], vehicle=mob["vehicle"])
        if cost.rounds_led:
            lurers[0]["rations"] = cost.rations_left
            play.working.extend(cost.working)
            return True
    play.working.note("The lurer cannot stay ahead", "The lure ends", "red-markets#keep-luring")
    return False


def _set_shamble(play: Play, mob: Fighter, ran: int, *, moves: bool) -> None:
    after = advance_mob(mob_of(mob), ran=ran, moves=moves)
    assert after.mob is not None
    mob["shamble"] = after.mob.shamble
    play.working.extend(after.working[_MASS_STEPS:])


def new_mob(play: Play, *, victim: str | None = None, dice: Sequence[int] | None = None) -> str:
    """A mob arrives, after the fighter `victim` if one is given. Its two dice are Mass, then Shamble."""
    if victim is not None:
        find(play.fight, victim, "victim")
    came = gather_mob(rolled("dice", dice))
    assert came.mob is not None
    play.working.extend(came.working)
    mob = _enlist_mob(play, came.mob, victim)
    return f"{mob['name']} arrives: Mass {mob['mass']}, Shamble {mob['shamble']}"


def _enlist_mob(play: Play, mob: Mob, victim: str | None) -> Fighter:
    return enlist(play, "Mob", {"kind": "mob", "mass": mob.mass, "shamble": mob.shamble, "victim": victim})


def noise(play: Play, *, comes: bool = True, dice: Sequence[int] | None = None) -> str:
    """Settle one noise that the actor made: a fresh mob comes for them, unless the Market waives it."""
    fighter = play.actor
    fighter["noise"] = max(0, fighter["noise"] - 1)
    if not check_flag("comes", comes):
        return f"No mob comes for {fighter['name']}'s noise"
    return new_mob(play, victim=fighter["id"], dice=dice)


def hunt(play: Play, *, victim: str, shamble: int) -> str:
    """The acting mob goes after a victim, from this Shamble. That ends any lure or meal."""
    mob, prey = play.actor, find(play.fight, victim, "victim")
    mob_of(mob, "actor")
    mob.update({"victim": victim, "shamble": check_distance("shamble", shamble), "doing": "hunting"})
    return f"{mob['name']} hunts {prey['name']}, at Shamble {shamble}"


def run(
    play: Play,
    *,
    mobs: Sequence[str],
    modifier: int = 0,
    extra_charges: int = 0,
    will: str = "none",
    black: int | None = None,
    red: int | None = None,
) -> str:
    """Run from these mobs, for a tactic and a ration. Passing Athletics adds SPD to each Shamble."""
    taker = acting_taker(play)
    if not mobs:
        raise RulesError("mobs", "Needs a mob to run from.")
    chasers = [find(play.fight, ident, "mobs") for ident in check_list("mobs", mobs, 1, MAX_FIGHTERS)]
    for mob in chasers:
        mob_of(mob, "mobs")
        chased = mob["victim"] in (None, taker["id"])
        play.require(chased, f"{mob['name']} is after someone else.", "red-markets#mobs")
    spend_tactic(play, taker)
    pay(play, taker, "rations", extra_charges)
    roll = {"black": black, "red": red, "buy_roll": True, "extra_charges": extra_charges, "will": will}
    if not make_check(play, taker, check_of(taker, "Athletics", taker["athletics"], modifier, **roll)):
        return f"{taker['name']} fails to get away"
    taker["in_cover"] = False
    for mob in chasers:
        _set_shamble(play, mob, taker["spd"], moves=False)
    return f"{taker['name']} runs: " + listed(
        [f"{mob['name']} at Shamble {mob['shamble']}" for mob in chasers]
    )


def peel(play: Play, *, mob: str, distance: int, peeled: int | None = None) -> str:
    """Split a mob from `distance` Shambles, for a tactic and a freebie. Half turn, or `peeled` of them."""
    taker, crowd = acting_taker(play), find(play.fight, mob, "mob")
    whole = mob_of(crowd)
    if whole.mass == 1:
        raise RulesError("mob", "A lone Casualty cannot be split. Lure it.")
    if peeled is not None:
        check_whole("peeled", peeled, 1, whole.mass - 1)
    split = peel_mob(whole, distance, rolled=peeled)
    reason = f"{crowd['name']} is already after {taker['name']}."
    play.require(crowd["victim"] != taker["id"], reason, "red-markets#peeling")
    play.require(
        split.close_enough, f"Peeling needs nearer than Shamble {whole.shamble}.", "red-markets#peeling"
    )
    spend_tactic(play, taker)
    spend(play, taker, "freebie")
    play.working.extend(split.working)
    if not split.close_enough:
        # The GM has waived the distance, so split it as if that were met.
        split = peel_mob(Mob(whole.mass, REACH + 1), REACH, rolled=peeled)
        play.working.extend(split.working[1:])
    assert split.peeled is not None
    crowd["mass"], taker["in_cover"] = split.staying.mass, False
    turned = _enlist_mob(play, Mob(split.peeled.mass, distance), taker["id"])
    if mob in play.fight["acted"]:
        play.fight["acted"].append(turned["id"])
    return f"{taker['name']} peels {turned['mass']} off {crowd['name']}, as {turned['name']}"


def lure(
    play: Play,
    *,
    mob: str,
    distance: int,
    terrain: int = 0,
    vehicle: bool = False,
    modifier: int = 0,
    will: str = "none",
    black: int | None = None,
    red: int | None = None,
) -> str:
    """Draw a whole mob from `distance` Shambles with a CHA check, for a tactic. A success is noise.

    On each of the mob's turns the lurer then pays a ration, plus `terrain`, unless in a `vehicle`.
    """
    taker, crowd = acting_taker(play), find(play.fight, mob, "mob")
    whole = mob_of(crowd)
    check_whole("terrain", terrain, 0, MAX_CHARGES)
    check_flag("vehicle", vehicle)
    spend_tactic(play, taker)
    total = modifier_for(play.working, taker, "CHA skill", taker["cha_skill"], modifier)
    require_dice(black, red)
    drawn = lure_mob(whole, distance, total, black, red, will=will)
    play.working.extend(drawn.working)
    pay_will(play, taker, drawn.check)
    if not drawn.check.succeeded:
        return f"{crowd['name']} ignores {taker['name']}"
    crowd.update(
        {"victim": taker["id"], "shamble": distance, "doing": "lured", "terrain": terrain, "vehicle": vehicle}
    )
    taker["noise"] = min(MAX_NOISE, taker["noise"] + 1)
    return f"{taker['name']} lures {crowd['name']}, at Shamble {distance}"


def stop_luring(play: Play) -> str:
    """The actor stops paying to stay ahead, and the mobs that they lead close in again."""
    taker = play.actor
    for mob in play.fight["fighters"]:
        if mob["victim"] == taker["id"] and mob["doing"] == "lured":
            mob["doing"] = "hunting"
    return f"{taker['name']} stops luring"


def chum(
    play: Play,
    *,
    mob: str,
    distance: int,
    watchers: Sequence[str] = (),
    level: int = CHUM_LEVEL,
    track: str = "detachment",
) -> str:
    """Feed a mob live bait at `distance` Shambles, for a tactic. The `watchers` then owe Self-Control."""
    taker, crowd = acting_taker(play), find(play.fight, mob, "mob")
    shamble = mob_of(crowd).shamble
    check_choice("track", track, TRACKS)
    bait = chum_mob(check_distance("distance", distance), shamble, level=level)
    play.require(bait.taken, f"The bait needs to be nearer than Shamble {shamble}.", "red-markets#chumming")
    spend_tactic(play, taker)
    play.working.extend(bait.working[:1])
    crowd.update({"doing": "feeding", "bites_back": None})
    for ident in check_list("watchers", watchers, 0, MAX_FIGHTERS):
        watcher = find(play.fight, ident, "watchers")
        if not is_taker(watcher):
            raise RulesError("watchers", "Only Takers roll Self-Control.")
        watcher.update({"self_control_level": level, "self_control_track": track})
        owed = f"level {level}, {spoken(track)}"
        play.working.note(f"{watcher['name']} owes Self-Control", owed, "red-markets#chumming")
    return f"{taker['name']} chums {crowd['name']}"
