"""A Taker's tactics against a mob: running, peeling, luring and chumming."""

from __future__ import annotations

from typing import Annotated, TypedDict

from rulespy.checks import MAX_AMOUNT, RulesError, check_whole
from rulespy.fight.shapes import FighterId, Flag, Whole
from rulespy.fight.state import fighter_ids
from rulespy.red_markets.fight.mobs import join_mob, mob_of
from rulespy.red_markets.fight.rolls import Check, PaidRoll, Roll
from rulespy.red_markets.fight.spending import acting_taker, pay, spend, spend_tactic
from rulespy.red_markets.fight.state import MAX_NOISE, Play, charges, is_taker, one_of
from rulespy.red_markets.humanity import TRACK_BOXES, TRACKS
from rulespy.red_markets.maneuvers import CHUM_LEVEL, chum_mob, lure_mob, peel_mob
from rulespy.red_markets.mobs import MAX_SHAMBLE, REACH, Mob, shamble_after
from rulespy.words import label_of, listed


class Run(PaidRoll):
    mobs: Annotated[list[str], fighter_ids("Run from").required()]


class Near(TypedDict):
    mob: Annotated[str, FighterId("Mob").required()]
    distance: Annotated[int, Whole("Distance, in Shambles", REACH, MAX_SHAMBLE).required()]


class Peel(Near):
    peeled: Annotated[int | None, Whole("How many turn, if not half", 1, MAX_AMOUNT).optional()]


class Lure(Near, Roll):
    terrain: Annotated[int, charges("Extra rations a round")]
    vehicle: Annotated[bool, Flag("In a vehicle")]


class Chum(Near):
    watchers: Annotated[list[str], fighter_ids("Who watches")]
    level: Annotated[int, Whole("Self-Control level", CHUM_LEVEL, TRACK_BOXES)]
    track: Annotated[str, one_of("Against", TRACKS)]


def run(play: Play, given: Run) -> str:
    """Run from these `mobs`, for a tactic and a ration. Passing Athletics adds SPD to each Shamble."""
    taker, extra = acting_taker(play), given["extra_charges"]
    chasers = [each for each in play.fight["fighters"] if each["id"] in given["mobs"]]
    if not chasers:
        raise RulesError("mobs", "Needs a mob to run from.")
    for mob in chasers:
        mob_of(mob, "mobs")
        chased = mob["victim"] in (None, taker["id"])
        play.require(chased, f"{mob['name']} is after someone else.", "red-markets#mobs")
    spend_tactic(play, taker)
    pay(play, taker, 1 + extra)
    if not Check(play, taker, ("Athletics", taker["athletics"]), given, extra).roll("run").succeeded:
        return f"{taker['name']} fails to get away"
    taker["in_cover"] = False
    for mob in chasers:
        mob["shamble"] = shamble_after(play.working, mob["shamble"], ran=taker["spd"], moves=False)
    gaps = [f"{mob['name']} at Shamble {mob['shamble']}" for mob in chasers]
    return f"{taker['name']} runs: {listed(gaps)}"


def peel(play: Play, given: Peel) -> str:
    """Split a `mob` from a `distance`, for a tactic and a freebie. Half turn, or `peeled` of them."""
    taker, crowd, peeled = acting_taker(play), play.find(given["mob"], "mob"), given["peeled"]
    whole = mob_of(crowd)
    if whole.mass == 1:
        raise RulesError("mob", "A lone Casualty cannot be split. Lure it.")
    if peeled is not None:
        check_whole("peeled", peeled, 1, whole.mass - 1)
    reason = f"{crowd['name']} is already after {taker['name']}."
    play.require(crowd["victim"] != taker["id"], reason, "red-markets#peeling")
    near = given["distance"] < whole.shamble
    play.require(near, f"Peeling needs nearer than Shamble {whole.shamble}.", "red-markets#peeling")
    spend_tactic(play, taker)
    spend(play, taker, "freebie")
    # Where the GM has waived the distance, it splits as if that were met.
    split = peel_mob(
        whole if near else Mob(whole.mass, REACH + 1), given["distance"] if near else REACH, rolled=peeled
    )
    assert split.peeled is not None
    play.working.extend([step for step in split.working if near or step.role != "note"])
    crowd["mass"], taker["in_cover"] = split.staying.mass, False
    turned = join_mob(play, Mob(split.peeled.mass, given["distance"]), taker["id"], crowd["side"])
    if crowd["id"] in play.fight["acted"]:
        play.fight["acted"].append(turned["id"])
    return f"{taker['name']} peels {turned['mass']} off {crowd['name']}, as {turned['name']}"


def lure(play: Play, given: Lure) -> str:
    """Draw a whole `mob` from a `distance` with a CHA check, for a tactic. A success is noise.

    On each of the mob's turns the lurer then pays a ration, plus `terrain`, unless in a `vehicle`.
    """
    taker, crowd, distance = acting_taker(play), play.find(given["mob"], "mob"), given["distance"]
    whole = mob_of(crowd)
    spend_tactic(play, taker)
    check = Check(play, taker, ("CHA skill", taker["cha_skill"]), given)
    black, red, will = check.throw("lure")
    drawn = lure_mob(whole, distance, check.modifier, black, red, will=will)
    play.working.extend(drawn.working)
    if not drawn.check.succeeded:
        return f"{crowd['name']} ignores {taker['name']}"
    crowd.update({"victim": taker["id"], "shamble": distance, "doing": "lured"})
    crowd["terrain"], crowd["vehicle"] = given["terrain"], given["vehicle"]
    taker["noise"] = min(MAX_NOISE, taker["noise"] + 1)
    return f"{taker['name']} lures {crowd['name']}, at Shamble {distance}"


def stop_luring(play: Play) -> str:
    """The actor stops paying to stay ahead, and the mobs that they lead close in again."""
    for mob in play.fight["fighters"]:
        if mob["victim"] == play.actor["id"] and mob["doing"] == "lured":
            mob["doing"] = "hunting"
    return f"{play.actor['name']} stops luring"


def chum(play: Play, given: Chum) -> str:
    """Feed a `mob` live bait at a `distance`, for a tactic. The `watchers` then owe Self-Control."""
    taker, crowd = acting_taker(play), play.find(given["mob"], "mob")
    shamble, level, track = mob_of(crowd).shamble, given["level"], given["track"]
    bait = chum_mob(given["distance"], shamble, level=level)
    play.require(bait.taken, f"The bait needs to be nearer than Shamble {shamble}.", "red-markets#chumming")
    spend_tactic(play, taker)
    play.working.note(f"Bait at {given['distance']}, Shamble {shamble}", "Taken", "red-markets#chumming")
    crowd.update({"doing": "feeding", "bites_back": None})
    for watcher in [play.find(ident) for ident in given["watchers"]]:
        if not is_taker(watcher):
            raise RulesError("watchers", "Only Takers roll Self-Control.")
        watcher.update({"self_control_level": level, "self_control_track": track})
        owed = f"level {level}, {label_of(track)}"
        play.working.note(f"{watcher['name']} owes Self-Control", owed, "red-markets#chumming")
    return f"{taker['name']} chums {crowd['name']}"
