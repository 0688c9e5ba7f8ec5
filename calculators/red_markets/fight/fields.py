"""The choices made before a roll, for the actions whose plain fields would not do."""

from typing import TypeAlias

from calculators.engine.fields import Field
from calculators.red_markets.fight.cards import describe_weapon
from calculators.sheet import action_fields
from calculators.sheet.action_fields import Fields, Fold, Forms, Item, named
from rulespy.fight.state import find
from rulespy.red_markets.fight.actions import Tactic, Twitch
from rulespy.red_markets.fight.attacks import Attack, can_dodge
from rulespy.red_markets.fight.gear import weapon_number, weapon_of
from rulespy.red_markets.fight.harm import armor_left
from rulespy.red_markets.fight.maneuvers import Near
from rulespy.red_markets.fight.mobs import prey_of
from rulespy.red_markets.fight.state import (
    PLACES,
    WEAPON,
    Fight,
    Fighter,
    has_body,
    is_mob,
    is_taker,
    mobs_in,
    takers_in,
)
from rulespy.red_markets.humanity import TRACK_BOXES, TRACKS
from rulespy.red_markets.mobs import MAX_SHAMBLE, REACH
from rulespy.words import label_of

Ask: TypeAlias = action_fields.Ask[Fight, Fighter]

_ANSWERS = [(None, "Dodge"), ("block", "Block"), ("none", "Take the hit")]
_ANYWHERE = [(None, "Every location")] + [(each, label_of(each)) for each in PLACES]
_MODIFIER = Fold("Modifier", "modifier")
_NO_ANSWER = [(None, "Take the hit"), ("dodge", "Dodge anyway"), ("block", "Block anyway")]


def weapon_field(ask: Ask) -> Field | None:
    who = ask.actor
    carried = [(at, describe_weapon(who, each)) for at, each in enumerate(who["weapons"], 1)]
    return ask.pick("weapon", carried, weapon_number(who)) if len(carried) > 1 and has_body(who) else None


def extra_field(ask: Ask, unit: str = "rations") -> Field:
    return ask.field("extra_charges", label=f"Extra {unit}")


def _armor(who: Fighter) -> str | None:
    return "armor" if is_taker(who) and armor_left(who) else None


def _attack(ask: Ask, given: Attack) -> Fields:
    actor, target = ask.actor, find(ask.fight, given["target"])
    fields: list[Item | Fold] = [weapon_field, "target"]
    rolls = True
    if is_taker(actor):
        number = min(given["weapon"] or actor["weapon"], len(actor["weapons"]))
        fields.append(extra_field(ask, weapon_of(actor, number)["spends"]))
    elif is_taker(target):
        answers = _ANSWERS if can_dodge(target) else _NO_ANSWER
        rolls = given["defense"] != "none" and bool(given["defense"] or can_dodge(target))
        fields.append(ask.pick("defense", answers, label=f"{target['name']}'s answer"))
        fields.append(extra_field if rolls else None)
    seldom = ["modifier" if rolls else None, "kills" if is_mob(target) else None, _armor(target)]
    return fields + [Fold("Modifier and more", *seldom)]


def _deed(ask: Ask, given: Tactic, usual: str | None = None) -> Fields:
    handled = weapon_field(ask) if given["use"] in ("reload", "draw") else None
    check = Fold("With a check", "skill", "buy_roll", extra_field, "modifier")
    return [ask.field("use", usual), handled, check]


def _twitch(ask: Ask, given: Twitch) -> Fields:
    if given["use"] == "cover":
        return [ask.field("use", "cover"), extra_field, _MODIFIER]
    return _deed(ask, given, "cover")


def _self_control(ask: Ask, _: object) -> Fields:
    taker = ask.actor
    return [
        ask.number("level", 1, TRACK_BOXES, taker["self_control_level"] or 1),
        ask.pick("track", [(each, label_of(each)) for each in TRACKS], taker["self_control_track"]),
        _MODIFIER,
    ]


def _add_weapon(ask: Ask, _: object) -> Fields:
    who = ask.actor
    keys = ["kind", "bonus", "loud"] + ["skill", "spends", "capacity", "charges_add_damage"] * is_taker(who)
    unarmed = weapon_of(who)["name"] == WEAPON.blank()["name"]
    name = ask.field("name", f"Weapon {len(who['weapons']) + 1}")
    return (name,) + tuple(keys) + (ask.field("in_hand", unarmed),)


def _mobs(ask: Ask) -> list[tuple[str, str]]:
    return [
        (each["id"], f"{each['name']}: Mass {each['mass']}, Shamble {each['shamble']}")
        for each in mobs_in(ask.fight)
    ]


def _near(ask: Ask, given: Near, label: str, nearer: int) -> list[Item | Fold]:
    """A mob, by default one that is after someone else, and a distance from it."""
    mobs = mobs_in(ask.fight)
    chosen = [each for each in mobs if each["id"] == given["mob"]]
    usual = (chosen + [each for each in mobs if each["victim"] != ask.actor["id"]] + mobs + [ask.actor])[0]
    distance = ask.field("distance", max(REACH, usual["shamble"] - nearer), label=label, hint="In Shambles")
    return [ask.pick("mob", _mobs(ask), usual["id"]), distance]


def _run(ask: Ask, _: object) -> Fields:
    chasing = [each["id"] for each in mobs_in(ask.fight) if each["victim"] in (None, ask.actor["id"])]
    return [ask.pick("mobs", _mobs(ask), chasing), extra_field, _MODIFIER]


def _peel(ask: Ask, given: Near) -> Fields:
    return _near(ask, given, "Peeler's distance", 1) + ["peeled"]


def _lure(ask: Ask, given: Near) -> Fields:
    going = Fold("Terrain, vehicle, modifier", "terrain", "vehicle", "modifier")
    return _near(ask, given, "Lurer's distance", 0) + [going]


def _chum(ask: Ask, given: Near) -> Fields:
    takers = [(each["id"], each["name"]) for each in takers_in(ask.fight)]
    watchers = ask.pick("watchers", takers, [ident for ident, _ in takers])
    return _near(ask, given, "Live bait's distance", 1) + [watchers, "level", "track"]


def _hunt(ask: Ask, _: object) -> Fields:
    mob, prey = ask.actor, prey_of(ask.fight, ask.actor)
    rest = [each for each in ask.fight["fighters"] if has_body(each) and not each["out"] and each not in prey]
    return [
        ask.pick("victim", named(prey + rest), mob["victim"]),
        ask.number("shamble", REACH, MAX_SHAMBLE, mob["shamble"]),
    ]


def _prey(ask: Ask) -> Field | None:
    bodies = [each for each in ask.fight["fighters"] if has_body(each) and not each["out"]]
    return ask.pick("victim", [(None, "A foe with no mob")] + named(bodies))


FORMS: Forms = {
    "initiative": [],
    "attack": _attack,
    "tactic": _deed,
    "twitch": _twitch,
    "freebie": _deed,
    "task-check": [_MODIFIER],
    "self-control": _self_control,
    "damage": lambda ask, _: ["damage", "kind", "location", _armor(ask.actor)],
    "check": ["what", "skill", "buy_roll", extra_field, _MODIFIER],
    "recover": lambda ask, _: [ask.pick("location", _ANYWHERE), "stun", "kill"],
    "add-weapon": _add_weapon,
    "remove-weapon": [weapon_field],
    "add-mob": [_prey],
    "noise": [],
    "hunt": _hunt,
    "run": _run,
    "peel": _peel,
    "lure": _lure,
    "chum": _chum,
}
