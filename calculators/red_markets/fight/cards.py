"""A fighter at a glance, and their open card."""

from typing import TypeAlias

from calculators.common.buttons import chips
from calculators.common.drawings import Tone, note
from calculators.common.html import Html
from calculators.red_markets.parts.drawings import wound_boxes
from calculators.sheet import buttons
from calculators.sheet.screen import Row
from rulespy.fight.state import find
from rulespy.red_markets.fight.gear import charges_for, weapon_of
from rulespy.red_markets.fight.harm import armor_left, health_of
from rulespy.red_markets.fight.spending import task_of
from rulespy.red_markets.fight.state import PLACES, Fight, Fighter, Weapon, is_mob, is_taker
from rulespy.red_markets.fight.tasks import task_name
from rulespy.red_markets.humanity import TRACK_BOXES, TRACKS
from rulespy.red_markets.locations import LOCATIONS
from rulespy.red_markets.mobs import REACH
from rulespy.red_markets.wounds import NPC_LIMIT
from rulespy.words import counted, label_of, listed, signed

# Each is (whether it applies, its words, its tone).
States: TypeAlias = list[tuple[object, str, Tone]]

_ROW_BOXES = 5


def row(fight: Fight, who: Fighter) -> Row:
    """The boxes show the worst location, or for a part-time NPC all of them, as that is what drops one."""
    if is_mob(who):
        return Row((0, 0), [(text, tone) for applies, text, tone in _mob_states(fight, who) if applies])
    marked = [who["wounds"][name]["kill"] + who["wounds"][name]["stun"] for name in PLACES]
    full = any(count >= place.boxes for count, place in zip(marked, LOCATIONS))
    statuses = sorted({label_of(status) for _, status in health_of(who).statuses}) if full else []
    if who["out"]:
        return Row((_ROW_BOXES, _ROW_BOXES), [(listed(statuses) or "Out", "bad")])
    states: States = [(True, status, "bad") for status in statuses]
    states += _taker_states(who) if is_taker(who) else [(True, _grade(who), "plain")]
    states += [
        (sum(marked), counted(sum(marked), "box", "boxes"), "warn"),
        (who["initiative"] is not None and not fight["round"], f"Initiative {who['initiative']}", "plain"),
    ]
    counts = [sum(marked)] if who["kind"] == "part-time" else marked
    limits = [NPC_LIMIT if who["kind"] in ("part-time", "full-time") else each.boxes for each in LOCATIONS]
    worst = max([-(-count * _ROW_BOXES // limit) for count, limit in zip(counts, limits)])
    tags = [(text, tone) for applies, text, tone in states if applies]
    return Row((min(worst, _ROW_BOXES - 1), _ROW_BOXES), tags)


def _taker_states(taker: Fighter) -> States:
    weapon, task = weapon_of(taker), taker["task"]
    return [
        (not taker["twitches"], "No twitch", "bad"),
        (taker["twitches"] > 1, f"{taker['twitches']} twitches", "good"),
        (not taker["rations"], "No rations", "bad"),
        (weapon["spends"] == "charges" and not weapon["charges"], weapon["name"] + " empty", "bad"),
        (taker["in_cover"], "In cover", "good"),
        (taker["late_tactics"], "Late tactic", "warn"),
        (task_of(taker), f"{task_name(taker)} {task['progress']}/{task['length']}", "warn"),
        (taker["finished"], taker["finished"] + " done", "good"),
        (taker["penalty"], signed(-taker["penalty"]) + " to checks", "bad"),
        (True, f"{taker['will']} Will", "plain"),
    ]


def _mob_states(fight: Fight, mob: Fighter) -> States:
    victim = find(fight, mob["victim"])["name"] if mob["victim"] else "nobody"
    chase = {"hunting": f"After {victim}", "lured": f"Lured by {victim}", "feeding": "Feeding"}[mob["doing"]]
    return [
        (True, f"Mass {mob['mass']}", "plain"),
        (not mob["out"], f"Shamble {mob['shamble']}", "bad" if mob["shamble"] == REACH else "plain"),
        (not mob["out"], chase, "warn" if mob["doing"] == "hunting" else "good"),
    ]


def _grade(who: Fighter) -> str:
    return label_of(who["kind"]).replace(" ", "-")


def describe_weapon(who: Fighter, weapon: Weapon) -> str:
    """Its name, and what a Taker has left to use it with, or else its damage."""
    left = counted(charges_for(who, weapon), weapon["spends"][:-1])
    return f"{weapon['name']}, {left if is_taker(who) else _damage(weapon)}"


def _damage(weapon: Weapon) -> str:
    bonus = f" {signed(weapon['bonus'])}" if weapon["bonus"] else ""
    return label_of(weapon["kind"]) + bonus + ", loud" * weapon["loud"]


def card(fight: Fight, who: Fighter) -> list[Html | None]:
    """Wounds and every count that a fight wears down, each a tap from being changed."""
    kind = buttons.amount(who, "Kind", _grade(who), "kind")
    if is_mob(who):
        size = [
            buttons.amount(who, "Mass", who["mass"], "mass"),
            buttons.amount(who, "Shamble", who["shamble"], "shamble"),
        ]
        return [chips(size, kind), None if who["out"] else note(_mob_outlook(who))]
    wounds = [
        buttons.amount(
            who, label_of(each.location), wound_boxes(each), *_paths(f"wounds.{each.location}", "kill stun")
        )
        for each in health_of(who).wounds
    ]
    counts = _taker_counts(who) if is_taker(who) else _force_counts(who)
    return [chips(wounds), chips(counts, kind)]


def _paths(record: str, keys: str) -> list[str]:
    return [f"{record}.{key}" for key in keys.split(" ")]


def _taker_counts(who: Fighter) -> list[Html]:
    counts = [
        buttons.amount(who, each["name"], f"{each['charges']}/{each['capacity']}", f"weapons.{at}.charges")
        for at, each in enumerate(who["weapons"])
        if each["spends"] == "charges"
    ]
    actions = [
        ("tactic", who["tactics"] + who["late_tactics"]),
        ("twitch", who["twitches"]),
        ("freebie", who["freebies"]),
    ]
    counts += [
        buttons.amount(who, "Rations", who["rations"], "rations"),
        buttons.amount(who, "Will", who["will"], "will"),
        buttons.amount(who, "Armor", armor_left(who), "armor_charges", "armor_charges_spent", "armor_covers"),
        buttons.amount(who, "Penalty", who["penalty"], "penalty"),
        buttons.toggle(who, "In cover", "in_cover", who["in_cover"]),
        buttons.amount(
            who,
            "Left",
            listed([name for name, left in actions if left]) or "nothing",
            "tactics",
            "twitches",
            "freebies",
            "late_tactics",
        ),
    ]
    if task_of(who):
        done = f"{who['task']['progress']} of {who['task']['length']}, {who['task']['focus']}"
        counts.append(buttons.amount(who, task_name(who), done, *_paths("task", "progress length")))
    marks = who["humanity"]
    return counts + [
        buttons.amount(who, label_of(track), f"{marks[track]}/{TRACK_BOXES}", "humanity." + track)
        for track in TRACKS
        if marks[track]
    ]


def _force_counts(who: Fighter) -> list[Html]:
    armor = listed(
        [f"{label_of(name).lower()} {armor_left(who, name)}" for name in PLACES if armor_left(who, name)]
    )
    weapons = [
        buttons.amount(who, each["name"], _damage(each), *_paths(f"weapons.{at}", "name kind bonus loud"))
        for at, each in enumerate(who["weapons"])
    ]
    return weapons + [
        buttons.amount(who, "Advantage", who["advantage"], "advantage"),
        buttons.amount(who, "Armor", armor or "none", *["armor_points." + name for name in PLACES]),
    ]


def _mob_outlook(mob: Fighter) -> str:
    if mob["doing"] == "feeding":
        return "It stays put until you pick its next victim."
    if mob["doing"] == "lured":
        cost = f"for {counted(1 + mob['terrain'], 'ration')} a round"
        return f"Its lurer stays ahead, {'while the fuel lasts' if mob['vehicle'] else cost}."
    if mob["shamble"] == REACH:
        return "In reach: it can bite."
    return f"In reach after {counted(mob['shamble'] - REACH, 'more move')}. It moves as its turn begins."
