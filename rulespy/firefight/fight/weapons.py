"""Weapons: what is in hand, what is loaded, and what a fumble does to them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import MAX_AMOUNT, RulesError, check_list, check_name, check_whole
from rulespy.fight.play import rolled
from rulespy.firefight.fight.paying import pay
from rulespy.firefight.fight.shape import MAX_WEAPONS, WEAPON, is_gun
from rulespy.firefight.fumbles import MISHAPS, resolve_fumble
from rulespy.words import counted, listed

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fighter
    from rulespy.firefight.fight.shape import Weapon
    from rulespy.firefight.fumbles import Fumble

_LIMITS = "firefight#attack-limits"


def carried(fighter: Fighter, *, guns: bool) -> list[int]:
    """The places in the fighter's list of their guns, or of their melee weapons. Those in hand come first."""
    weapons = fighter["weapons"]
    places = [place for place, each in enumerate(weapons) if is_gun(each) == guns]
    return sorted(places, key=lambda at: (not weapons[at]["in_hand"], at != fighter["last_gun"], at))


def pick(fighter: Fighter, place: int | None, *, guns: bool) -> int:
    """The place that an action names, or else that of the weapon most to hand."""
    places = carried(fighter, guns=guns)
    if not places or not (place is None or check_whole("weapon", place, 0, MAX_WEAPONS - 1) in places):
        raise RulesError("weapon", f"Needs a {'gun' if guns else 'melee weapon'} of {fighter['name']}'s.")
    return places[0] if place is None else place


def rof_left(fighter: Fighter) -> int:
    """The rounds that the guns in hand can still fire this turn."""
    rof = sum([each["rof"] for each in fighter["weapons"] if is_gun(each) and each["in_hand"]])
    return int(max(0, rof - fighter["rounds_fired"]))


def require_ready(play: Play, weapon: Weapon) -> None:
    """Refuse a weapon that is not in hand, or is jammed or stuck."""
    name, until = weapon["name"], weapon["jammed_until"]
    play.require(weapon["in_hand"], f"{name} is not in hand.", "firefight#reload")
    play.require(not until, f"{name} is out of use until turn {until} ends.", "firefight#reliability")


def fire(play: Play, shooter: Fighter, place: int, rounds: int) -> None:
    """Spend ammunition, within the rate of fire."""
    gun = shooter["weapons"][place]
    name = gun["name"]
    require_ready(play, gun)
    most = min(gun["rof"], rof_left(shooter)) if gun["in_hand"] else gun["rof"]
    play.require(rounds <= most, f"The rate of fire allows {counted(most, 'more round')}.", _LIMITS)
    play.require(
        rounds <= gun["loaded"], f"{name} holds {counted(gun['loaded'], 'round')}.", "firefight#reload"
    )
    gun["loaded"] = max(0, gun["loaded"] - rounds)
    shooter["rounds_fired"] = min(MAX_AMOUNT, shooter["rounds_fired"] + rounds)
    shooter["last_gun"] = place
    play.working.note(f"{name} fires {rounds}: rounds left", gun["loaded"], "firefight#reload")


def fumble_of(weapon: Weapon | None, die: int | None, reliability: int | None, jam: int | None) -> Fumble:
    """The fumble that these dice give. With no weapon it is a bare-handed one."""
    return resolve_fumble(
        weapon=weapon["kind"] if weapon and is_gun(weapon) else "melee",
        reliability=weapon["reliability"] if weapon else "standard",
        die=die,
        reliability_die=reliability,
        jam_die=jam,
    )


def mishap_words(weapon: Weapon | None, mishap: str) -> str:
    """What went wrong. Bare hands can be neither dropped nor stuck."""
    return MISHAPS["miss" if not weapon and mishap in ("dropped", "stuck") else mishap]


def suffer_fumble(play: Play, weapon: Weapon | None, fumble: Fumble) -> str:
    """Drop or jam the weapon. Whom a stray attack wounds is left to the GM."""
    mishap = rolled("reliability_die" if fumble.tests_reliability else "fumble_die", fumble.mishap)
    play.working.extend(fumble.working)
    if weapon and mishap == "dropped":
        weapon["in_hand"] = False
    if weapon and mishap in ("jammed", "stuck"):
        turns = rolled("jam_die", fumble.jam_turns) if mishap == "jammed" else 1
        weapon["jammed_until"] = min(MAX_AMOUNT, play.fight["round"] + turns)
    return f"{play.actor['name']} fumbles. {mishap_words(weapon, mishap)}"


def reload(play: Play, *, weapon: int | None = None, actions: int | None = None) -> str:
    """Fill a gun. `weapon` is its place in the actor's list, from 0."""
    fighter = pay(play, actions)
    gun = fighter["weapons"][pick(fighter, weapon, guns=True)]
    play.working.note(f"{gun['name']}: rounds loaded", gun["shots"], "firefight#reload")
    gun["loaded"] = gun["shots"]
    return f"{fighter['name']} reloads"


def change_weapon(play: Play, *, in_hand: Sequence[int], actions: int | None = None) -> str:
    """Draw, pick up or put away weapons. `in_hand` lists the places of those held afterwards."""
    fighter = pay(play, actions)
    weapons = fighter["weapons"]
    for place in check_list("in_hand", in_hand, 0, len(weapons)):
        check_whole("in_hand", place, 0, len(weapons) - 1)
    for place, weapon in enumerate(weapons):
        weapon["in_hand"] = place in in_hand
    held = [each["name"] for each in weapons if each["in_hand"]]
    return f"{fighter['name']} now holds {listed(held) or 'nothing'}"


def new_weapon(play: Play, *, name: str, **values: Any) -> str:
    """Give the actor a weapon, fully loaded. Any of a weapon's other values may be given too."""
    fighter = play.actor
    if len(fighter["weapons"]) >= MAX_WEAPONS:
        raise RulesError("name", f"A fighter carries up to {MAX_WEAPONS} weapons.")
    weapon = WEAPON.blank()
    weapon.update(values)
    weapon["name"], weapon["loaded"] = check_name("name", name), values.get("loaded", weapon["shots"])
    WEAPON.check(weapon, "", ())
    if is_gun(weapon):
        fighter["last_gun"] = len(fighter["weapons"])
    fighter["weapons"].append(weapon)
    return f"{fighter['name']} gains {weapon['name']}"


def discard_weapon(play: Play, *, weapon: int) -> str:
    """Take a weapon off the actor's sheet. `weapon` is its place in their list, from 0."""
    fighter = play.actor
    gone = fighter["weapons"].pop(check_whole("weapon", weapon, 0, len(fighter["weapons"]) - 1))
    if weapon == fighter["last_gun"]:
        fighter["targets_left"] = 0
    if weapon < fighter["last_gun"]:
        fighter["last_gun"] -= 1
    return f"{fighter['name']} discards {gone['name']}"
