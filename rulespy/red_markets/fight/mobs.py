"""Mobs in a fight: their arrival, their victim, their turn and their bite."""

from __future__ import annotations

from typing import Annotated, TypedDict

from rulespy.checks import MAX_FIGHTERS, RulesError
from rulespy.dice import Throw
from rulespy.fight.asking import Question
from rulespy.fight.roster import add_fighter
from rulespy.fight.shapes import FighterId, Flag, Whole
from rulespy.fight.state import Side, foes
from rulespy.red_markets.fight.spending import spend_tactic
from rulespy.red_markets.fight.state import (
    MAX_NOISE,
    Fight,
    Fighter,
    Play,
    has_body,
    is_mob,
    mobs_in,
    takers_in,
)
from rulespy.red_markets.maneuvers import keep_luring
from rulespy.red_markets.mobs import MAX_SHAMBLE, REACH, Mob, gather_mob, mass_after, shamble_after


class Arrival(TypedDict):
    victim: Annotated[str | None, FighterId("It is after")]


class Noise(TypedDict):
    comes: Annotated[bool | None, Flag("A fresh mob comes").optional()]


class Hunt(Arrival):
    shamble: Annotated[int | None, Whole("Shamble", REACH, MAX_SHAMBLE).optional()]


def mob_of(fighter: Fighter, field: str = "mob") -> Mob:
    """The fighter as a mob."""
    if not is_mob(fighter) or not fighter["mass"]:
        raise RulesError(field, "Needs a mob with a Casualty left in it.")
    return Mob(fighter["mass"], fighter["shamble"])


def prey_of(fight: Fight, mob: Fighter) -> list[Fighter]:
    """The foes that a mob could go after. Those whom no mob is after come first."""
    hunted = [each["victim"] for each in mobs_in(fight)]
    prey = [each for each in foes(fight, mob) if has_body(each)]
    return [each for each in prey if each["id"] not in hunted] + [
        each for each in prey if each["id"] in hunted
    ]


def find_victim(play: Play, mob: Fighter) -> None:
    """Set a hunting mob that has no victim on a foe, if there is one."""
    prey = prey_of(play.fight, mob) if mob["doing"] == "hunting" and not mob["victim"] else []
    if prey:
        mob["victim"] = prey[0]["id"]
        play.working.note(f"{mob['name']} is after", prey[0]["name"], "red-markets#ruling-victims")


def join_mob(play: Play, mob: Mob, victim: str | None, side: Side = "enemy") -> Fighter:
    """Put a mob on the roster."""
    joining = play.rules.fighter.blank()
    joining.update({"name": "Mob", "kind": "mob", "side": side, "victim": victim})
    joining["mass"], joining["shamble"] = mob.mass, mob.shamble
    return add_fighter(play, joining)


def add_mob(play: Play, given: Arrival) -> str:
    """A mob arrives, after the `victim` or else a foe whom no mob is after. `dice` are Mass, then Shamble."""
    market = play.rules.fighter.filled({"name": "The Market", "side": "enemy"})
    came = gather_mob(play.roll("dice", market, Throw("The new mob", 2, goal="Mass, then Shamble")))
    assert came.mob is not None
    play.working.extend(came.working)
    mob = join_mob(play, came.mob, given["victim"])
    return f"{mob['name']} arrives: Mass {mob['mass']}, Shamble {mob['shamble']}"


def make_noise(play: Play, fighter: Fighter) -> None:
    """A loud weapon: the Market has a fresh mob to roll."""
    fighter["noise"] = min(MAX_NOISE, fighter["noise"] + 1)
    play.working.note("The noise brings a fresh mob", "roll Mass and Shamble", "red-markets#noise")


def noise(play: Play, given: Noise) -> str:
    """Settle one noise that the actor made: a fresh mob `comes` for them, unless the Market waives it."""
    fight, fighter = play.fight, play.actor
    fighter["noise"] = max(0, fighter["noise"] - 1)
    options = [(True, "Roll a mob")] * (len(fight["fighters"]) < MAX_FIGHTERS) + [(False, "None comes")]
    question = Question(f"Does {fighter['name']}'s noise bring a mob?", options, True, True)
    if not play.choose("comes", fighter, given["comes"], question):
        return f"No mob comes for {fighter['name']}'s noise"
    return add_mob(play, {"victim": None if fighter["out"] else fighter["id"]})


def hunt(play: Play, given: Hunt) -> str:
    """The acting mob goes after a `victim`, from a `shamble` or where it is. That ends any lure or meal."""
    mob, victim = play.actor, given["victim"]
    shamble = given["shamble"] or mob["shamble"]
    mob_of(mob, "actor")
    options = [(each["id"], each["name"]) for each in prey_of(play.fight, mob)]
    if options:
        question = Question(f"Whom does {mob['name']} go after?", options, options[0][0], options[0][0])
        victim = play.choose("victim", mob, victim, question)
    prey = play.other(victim, "victim")
    mob.update({"victim": victim, "shamble": shamble, "doing": "hunting"})
    return f"{mob['name']} hunts {prey['name']}, at Shamble {shamble}"


def take_mob_turn(play: Play, mob: Fighter) -> None:
    """It closes in, unless it is feeding or its lurer pays to stay ahead."""
    if mob["doing"] == "feeding":
        play.working.note("The mob is feeding", "It stays put", "red-markets#chumming")
    elif not (mob["doing"] == "lured" and _stay_ahead(play, mob)):
        mob["doing"] = "hunting"
        mob["shamble"] = shamble_after(play.working, mob["shamble"], ran=0, moves=True)


def thin(play: Play, mob: Fighter, kills: int) -> str:
    """Put Casualties down, and say what is left."""
    mass = mass_after(play.working, mob["mass"], kills)
    play.report(mob, hit=True, harm=mob["mass"] - mass)
    mob["mass"], mob["out"] = mass, mob["out"] or not mass
    return f"Mass {mass}" if mass else "none left"


def provoke(play: Play, target: Fighter, attacker: Fighter) -> str:
    """A mob bites back at a victim who misses it at close quarters. Returns the end of the log's line."""
    close = is_mob(target) and target["shamble"] == REACH and target["doing"] != "feeding"
    if not close or target["victim"] not in (None, attacker["id"]):
        return ""
    target["bites_back"] = attacker["id"]
    play.working.note("A miss at close quarters", "It bites back", "red-markets#fighting-a-mob")
    return ", which bites back"


def bite(play: Play, mob: Fighter, prey: Fighter) -> None:
    """Biting back after a miss is free. Otherwise it is the mob's tactic, and needs its victim in reach."""
    if mob["bites_back"] == prey["id"]:
        mob["bites_back"] = None
        return
    name = mob["name"]
    play.require(mob["doing"] != "feeding", f"{name} is feeding.", "red-markets#chumming")
    if mob["victim"] in (None, prey["id"]):
        play.require(mob["shamble"] == REACH, f"{name} is not in reach yet.", "red-markets#mob-turn")
    else:
        play.require(False, f"{name} is after someone else.", "red-markets#mobs")
    spend_tactic(play, mob)
    mob["victim"] = mob["victim"] or prey["id"]


def _stay_ahead(play: Play, mob: Fighter) -> bool:
    for lurer in takers_in(play.fight):
        if lurer["id"] == mob["victim"]:
            cost = keep_luring(1, lurer["rations"], terrain=mob["terrain"], vehicle=mob["vehicle"])
            if cost.rounds_led:
                lurer["rations"] = cost.rations_left
                play.working.extend(cost.working)
                return True
    play.working.note("The lurer cannot stay ahead", "The lure ends", "red-markets#keep-luring")
    return False
