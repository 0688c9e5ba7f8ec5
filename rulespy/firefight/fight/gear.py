"""Weapons: what is in hand, what is loaded, and what a fumble does to them."""

from __future__ import annotations

from typing import Annotated, TypedDict

from rulespy.checks import MAX_AMOUNT, MAX_NAME, RulesError, check_name, check_whole
from rulespy.dice import Throw
from rulespy.fight.shapes import ListOf, Whole, Words
from rulespy.firefight.fight.actions import Costed, spend_action
from rulespy.firefight.fight.state import MAX_WEAPONS, WEAPON, Fighter, Play, Weapon, is_gun
from rulespy.firefight.fumbles import MISHAPS, resolve_fumble
from rulespy.firefight.modes import BURST_ROUNDS
from rulespy.firefight.weapon_line import read_weapon
from rulespy.words import counted, listed

MAX_LINE = 300
_RELOAD = "firefight#reload"
_STRAYS = {
    "hits-self": "They wound themselves, for the GM to mark",
    "hits-ally": "They wound an ally, for the GM to mark",
}


def weapon_place(label: str) -> Whole:
    """The shape of a place in a fighter's list of weapons, counted from 0."""
    return Whole(label, 0, MAX_WEAPONS - 1)


class Armed(Costed):
    weapon: Annotated[int | None, weapon_place("Weapon").optional()]


class ChangeWeapon(Costed):
    in_hand: Annotated[list[int], ListOf("In hand", weapon_place("Weapon"), MAX_WEAPONS).required()]


class NewWeapon(Weapon):
    line: Annotated[
        str, Words("Its line in a weapon list", longest=MAX_LINE).hinted("Optional. It fills in the rest")
    ]


class Carried(TypedDict):
    weapon: Annotated[int, weapon_place("Weapon").required()]


def is_ready(weapon: Weapon) -> bool:
    """Whether a weapon is in hand, and neither jammed nor stuck."""
    return weapon["in_hand"] and not weapon["jammed_until"]


def carried(fighter: Fighter, *, guns: bool) -> list[int]:
    """The places of a fighter's guns, or of their melee weapons, with the one most to hand first."""
    weapons, last = fighter["weapons"], fighter["last_gun"]
    places = [place for place, each in enumerate(weapons) if is_gun(each) == guns]
    if len(places) < 2:
        return places
    return sorted(
        places, key=lambda at: (not weapons[at]["in_hand"], not is_ready(weapons[at]), at != last, at)
    )


def in_hand(fighter: Fighter, *, guns: bool) -> list[Weapon]:
    """The guns, or the melee weapons, that a fighter holds, with the one most to hand first."""
    weapons = fighter["weapons"]
    return [weapons[place] for place in carried(fighter, guns=guns) if weapons[place]["in_hand"]]


def pick(fighter: Fighter, place: int | None, *, guns: bool) -> int:
    """The place that an action names, or else that of the weapon most to hand."""
    places = carried(fighter, guns=guns)
    if not places or not (place is None or place in places):
        raise RulesError("weapon", f"Needs a {'gun' if guns else 'melee weapon'} of {fighter['name']}'s.")
    return places[0] if place is None else place


def rof_left(fighter: Fighter, gun: Weapon) -> int:
    """The rounds that the rate of fire still allows one attack with this gun."""
    together = 0
    for each in fighter["weapons"]:
        together += each["rof"] * (each["in_hand"] and is_gun(each))
    return max(0, min(gun["rof"], together - fighter["rounds_fired"])) if gun["in_hand"] else gun["rof"]


def most_rounds(fighter: Fighter, gun: Weapon) -> int:
    """The most that one attack with this gun can fire now."""
    return min(rof_left(fighter, gun), gun["loaded"])


def require_ready(play: Play, weapon: Weapon) -> None:
    """Refuse a weapon that is not in hand, or is jammed or stuck."""
    if is_ready(weapon):
        return
    name, until = weapon["name"], weapon["jammed_until"]
    play.require(weapon["in_hand"], f"{name} is not in hand.", _RELOAD)
    play.require(not until, f"{name} is out of use until turn {until} ends.", "firefight#reliability")


def fire(play: Play, place: int, rounds: int) -> None:
    """Spend rounds from one of the actor's guns, within the rate of fire."""
    shooter, gun = play.actor, play.actor["weapons"][place]
    name, most = gun["name"], rof_left(shooter, gun)
    require_ready(play, gun)
    if rounds > most:
        play.require(
            False, f"The rate of fire allows {counted(most, 'more round')}.", "firefight#attack-limits"
        )
    if rounds > gun["loaded"]:
        play.require(False, f"{name} holds {counted(gun['loaded'], 'round')}.", _RELOAD)
    gun["loaded"] = max(0, gun["loaded"] - rounds)
    shooter["rounds_fired"] = min(MAX_AMOUNT, shooter["rounds_fired"] + rounds)
    shooter["last_gun"] = place
    if play.working.wanted:
        play.working.note(f"{name} fires {rounds}: rounds left", gun["loaded"], _RELOAD)


def fumble(play: Play, weapon: Weapon | None, victim: Fighter) -> str:
    """Roll for what goes wrong with the actor's attack. Whom a stray attack wounds is left to the GM."""
    actor, name = play.actor, play.actor["name"]
    kind = weapon["kind"] if weapon and is_gun(weapon) else "melee"
    reliability = weapon["reliability"] if weapon else "standard"
    die = test = turns = None
    if kind != "automatic":
        die = play.die("fumble_die", actor, Throw(f"{name}'s fumble", goal="low is better"))
    if resolve_fumble(weapon=kind, die=die).tests_reliability:
        test = play.die("reliability_die", actor, Throw(f"{name}'s reliability roll", goal="high is better"))
    result = resolve_fumble(weapon=kind, reliability=reliability, die=die, reliability_die=test)
    play.working.extend(result.working)
    mishap = result.mishap or "miss"
    if mishap == "jammed":
        turns = play.die("jam_die", actor, Throw(f"{name}'s jam", sides=6, goal="turns to clear it"))
        play.working.note("Turns to clear the jam", turns, "firefight#reliability")
    if weapon is None:
        mishap = "miss" if mishap in ("dropped", "stuck") else mishap
    elif mishap == "dropped":
        weapon["in_hand"] = False
    elif mishap in ("jammed", "stuck"):
        weapon["jammed_until"] = min(MAX_AMOUNT, play.fight["round"] + (turns or 1))
    lasting = f" for {counted(turns, 'turn')}" if turns else ""
    return f"{name} fumbles against {victim['name']}. {_STRAYS.get(mishap, MISHAPS[mishap])}{lasting}"


def reload(play: Play, given: Armed) -> str:
    """Fill a gun. `weapon` is its place in the actor's list, from 0."""
    fighter = spend_action(play, given)
    gun = fighter["weapons"][pick(fighter, given["weapon"], guns=True)]
    gun["loaded"] = gun["shots"]
    play.working.note(f"{gun['name']}: rounds loaded", gun["shots"], _RELOAD)
    return f"{fighter['name']} reloads"


def change_weapon(play: Play, given: ChangeWeapon) -> str:
    """Draw, pick up or put away weapons. `in_hand` lists the places of those held afterwards."""
    fighter = spend_action(play, given)
    weapons = fighter["weapons"]
    held = [check_whole("in_hand", place, 0, len(weapons) - 1) for place in given["in_hand"]]
    for place, weapon in enumerate(weapons):
        weapon["in_hand"] = place in held
    fighter["last_blow"] = None
    return f"{fighter['name']} now holds {listed([w['name'] for w in weapons if w['in_hand']]) or 'nothing'}"


def weapon_of_line(text: str) -> Weapon:
    """The weapon that a line of the game's lists describes. What it leaves out is as our ordinary pistol's.

    A gun whose rate of fire allows a burst is taken to be automatic.
    """
    weapon = WEAPON.blank()
    if text.strip():
        line = read_weapon(text, "line")
        automatic = (line.rof or 0) >= BURST_ROUNDS
        weapon["kind"] = "melee" if line.type in ("mel", "melee") else "automatic" if automatic else "gun"
        weapon["name"], weapon["damage"] = line.name[:MAX_NAME] or "Weapon", str(line.damage)
        weapon["accuracy"], weapon["range"] = line.accuracy or 0, line.range or weapon["range"]
        weapon["rof"], weapon["shots"] = line.rof or weapon["rof"], line.shots or weapon["shots"]
        weapon["reliability"] = line.reliability or weapon["reliability"]
    return weapon


def add_weapon(play: Play, given: NewWeapon) -> str:
    """Give the actor a weapon, by default fully loaded, and in hand in place of whatever they held.

    Values that are left out come from its `line`, as `read_weapon` reads it.
    """
    fighter, weapon = play.actor, WEAPON.filled(dict(weapon_of_line(given["line"]), **play.action))
    if len(fighter["weapons"]) >= MAX_WEAPONS:
        raise RulesError("name", f"A fighter carries up to {MAX_WEAPONS} weapons.")
    weapon["name"] = check_name("name", weapon["name"])
    if "loaded" not in play.action:
        weapon["loaded"] = weapon["shots"]
    _check_loaded(weapon, "loaded")
    put_away = [each for each in fighter["weapons"] if each["in_hand"] and weapon["in_hand"]]
    for each in put_away:
        each["in_hand"] = False
    if is_gun(weapon):
        fighter["last_gun"], fighter["targets_left"] = len(fighter["weapons"]), 0
    fighter["weapons"].append(weapon)
    fighter["last_blow"] = None
    instead = f", and puts away {listed([each['name'] for each in put_away])}" if put_away else ""
    return f"{fighter['name']} gains {weapon['name']}{instead}"


def remove_weapon(play: Play, given: Carried) -> str:
    """Take a weapon off the actor's sheet. `weapon` is its place in their list, from 0."""
    fighter, place = play.actor, given["weapon"]
    if not fighter["weapons"]:
        raise RulesError("weapon", f"{fighter['name']} has no weapon.")
    gone = fighter["weapons"].pop(check_whole("weapon", place, 0, len(fighter["weapons"]) - 1))
    if place == fighter["last_gun"]:
        fighter["targets_left"] = 0
    if place < fighter["last_gun"]:
        fighter["last_gun"] -= 1
    return f"{fighter['name']} discards {gone['name']}"


def reconcile_weapons(play: Play, fighter: Fighter, before: Fighter) -> None:
    """After an edit, a smaller magazine holds fewer rounds. Before the fight, a full gun stays full."""
    setting_up = before["id"] and not play.fight["round"]
    for place, weapon in enumerate(fighter["weapons"]):
        old = before["weapons"][place] if place < len(before["weapons"]) else WEAPON.blank()
        refilled = setting_up and old["loaded"] == old["shots"]
        if weapon["loaded"] == old["loaded"] and (refilled or weapon["loaded"] > weapon["shots"]):
            weapon["loaded"] = weapon["shots"]
        _check_loaded(weapon, f"weapons.{place}.loaded")


def _check_loaded(weapon: Weapon, field: str) -> None:
    if weapon["loaded"] > weapon["shots"]:
        raise RulesError(field, f"{weapon['name']} holds {counted(weapon['shots'], 'round')} at most.")
