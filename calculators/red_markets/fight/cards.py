"""How a fighter looks in the roster: tags at a glance, and the sheet of the open card."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.drawings import boxes, note, tracks
from calculators.red_markets.sheet import humanity_track, wound_tracks
from rulespy.fight.play import find
from rulespy.red_markets.fight.gear import weapon_of
from rulespy.red_markets.fight.harm import armor_left, health_of
from rulespy.red_markets.fight.spending import task_of
from rulespy.red_markets.fight.state import is_mob, is_taker
from rulespy.red_markets.fight.tasking import task_name
from rulespy.red_markets.humanity import TRACKS
from rulespy.red_markets.locations import LOCATIONS
from rulespy.red_markets.mobs import REACH
from rulespy.words import counted, listed, signed, spoken

if TYPE_CHECKING:
    from typing import Any, TypeAlias

    from calculators.engine.answer import Tone
    from calculators.engine.html import Html
    from rulespy.fight.shapes import Fight, Fighter

    Tags: TypeAlias = list[tuple[str, Tone]]


def tags_of(fight: Fight, fighter: Fighter) -> Tags:
    if is_mob(fighter):
        return _mob_tags(fight, fighter)
    tags: Tags = []
    if not fighter["out"]:
        if fighter["initiative"] is not None:
            tags.append((f"Init {fighter['initiative']}", "plain"))
        if is_taker(fighter):
            tags += _round_tags(fight, fighter)
        else:
            tags.append((spoken(fighter["kind"]).replace(" ", "-"), "plain"))
    return tags + _wound_tags(fighter)


def _round_tags(fight: Fight, taker: Fighter) -> Tags:
    tags: Tags = []
    if taker["tactics"] and (fight["turn"] == taker["id"] or taker["id"] not in fight["acted"]):
        tags.append(("Tactic", "good"))
    twitches = taker["twitches"]
    tags.append(
        ("Twitch" if twitches == 1 else f"{twitches} twitches", "good") if twitches else ("No twitch", "bad")
    )
    if taker["freebies"]:
        tags.append(("Freebie", "good"))
    if taker["late_tactics"]:
        tags.append(("Late tactic", "warn"))
    elif taker["stance"] in ("full-offense", "full-defense"):
        tags.append((spoken(taker["stance"]), "warn"))
    if taker["in_cover"]:
        tags.append(("In cover", "good"))
    if task_of(taker):
        tags.append((f"{task_name(taker)} {taker['task']['progress']}/{taker['task']['length']}", "warn"))
    if taker["finished"]:
        tags.append((taker["finished"] + " done", "good"))
    if taker["penalty"]:
        tags.append((signed(-taker["penalty"]) + " to checks", "bad"))
    if not taker["rations"]:
        tags.append(("No rations", "bad"))
    weapon = weapon_of(taker)
    if weapon["spends"] == "charges" and not weapon["charges"]:
        tags.append((weapon["name"] + " empty", "bad"))
    return tags


def _wound_tags(fighter: Fighter) -> Tags:
    tags: Tags = []
    for kind in ("kill", "stun"):
        marked = sum([wound[kind] for wound in fighter["wounds"].values()])
        if marked:
            tags.append((f"{marked} {spoken(kind)}", "bad" if kind == "kill" else "warn"))
    wounds = fighter["wounds"]
    if any(wounds[place.name]["kill"] + wounds[place.name]["stun"] >= place.boxes for place in LOCATIONS):
        for _, status in health_of(fighter).statuses:
            if (spoken(status), "bad") not in tags:
                tags.append((spoken(status), "bad"))
    return tags


def _mob_tags(fight: Fight, mob: Fighter) -> Tags:
    tags: Tags = [(f"Mass {mob['mass']}", "plain")]
    if mob["out"] or not mob["mass"]:
        return tags
    tags.append((f"Shamble {mob['shamble']}", "bad" if mob["shamble"] == REACH else "plain"))
    if mob["doing"] == "feeding":
        tags.append(("Feeding", "good"))
    elif mob["victim"]:
        chase = "Lured by " if mob["doing"] == "lured" else "After "
        tags.append((chase + find(fight, mob["victim"])["name"], "warn"))
    return tags


def sheet_of(fighter: Fighter) -> list[Html | None]:
    if is_mob(fighter):
        return [note(_mob_outlook(fighter))] if fighter["mass"] and not fighter["out"] else []
    hurt = [wound for wound in health_of(fighter).wounds if wound.kill or wound.stun]
    parts: list[Html | None] = [note(_supplies(fighter)), wound_tracks("Wounds", hurt) if hurt else None]
    if is_taker(fighter):
        marked = fighter["humanity"]
        parts += [humanity_track(spoken(track), marked[track]) for track in TRACKS if marked[track]]
        parts.append(_task_track(fighter) if task_of(fighter) else None)
    return parts


def _mob_outlook(mob: Fighter) -> str:
    if mob["doing"] == "feeding":
        return "It stays put until you pick its next victim."
    if mob["doing"] == "lured":
        cost = (
            "while the fuel lasts"
            if mob["vehicle"]
            else f"for {counted(1 + mob['terrain'], 'ration')} a round"
        )
        return f"Its lurer stays ahead, {cost}."
    if mob["shamble"] == REACH:
        return "In reach: it can bite."
    return f"In reach after {counted(mob['shamble'] - REACH, 'more move')}. It moves as its turn begins."


def _supplies(fighter: Fighter) -> str:
    taker = is_taker(fighter)
    lines = [_weapon_words(weapon, taker=taker) for weapon in fighter["weapons"]]
    if taker:
        held = [counted(fighter["rations"], "ration"), f"{fighter['will']} Will"]
        if fighter["armor_charges"]:
            held.append(counted(armor_left(fighter), "armor charge"))
        lines.append(listed(held))
    else:
        points = [(place.name, armor_left(fighter, place.name)) for place in LOCATIONS]
        armor = [f"{spoken(name).lower()} {left}" for name, left in points if left]
        lines += ["Armor: " + listed(armor)] if armor else []
        lines += [f"Advantage {fighter['advantage']}"] if fighter["advantage"] else []
    return ". ".join(lines) + "."


def _weapon_words(weapon: dict[str, Any], *, taker: bool) -> str:
    facts = [spoken(weapon["kind"]) + (" " + signed(weapon["bonus"]) if weapon["bonus"] else "")]
    if taker:
        facts.append(f"skill {weapon['skill']}")
        facts += [counted(weapon["charges"], "charge")] if weapon["spends"] == "charges" else []
    return f"{weapon['name']}: {listed(facts + (['loud'] if weapon['loud'] else []))}"


def _task_track(taker: Fighter) -> Html:
    task = taker["task"]
    done, length = task["progress"], task["length"]
    marks = boxes(f"{done} of {length}", ["full"] * done + ["empty"] * (length - done))
    caption = f"{task_name(taker)}, {task['focus']}. Work goes on unless they take a tactic or twitch"
    return tracks(caption, [("Successes" if task["measure"] == "successes" else "Rounds", marks)])
