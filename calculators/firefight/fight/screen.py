"""How a Firefight looks in the tracker."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.drawings import grid, note
from calculators.engine.html import html
from calculators.fight.screen import Screen
from calculators.firefight.drawings import wound_track
from calculators.firefight.fight import brawling, harm, order, other_moves, shooting, zones
from calculators.firefight.fight.example import EXAMPLE
from calculators.firefight.rulings import FULL_AUTO, HEAD, WEAR
from rulespy.fight.play import find
from rulespy.firefight.armor import combined_sp
from rulespy.firefight.bonus import SWEEP
from rulespy.firefight.fight.harm import layers_at
from rulespy.firefight.fight.order import ref_now
from rulespy.firefight.fight.paying import actions_left, penalty
from rulespy.firefight.fight.rules import RULES
from rulespy.firefight.fight.shape import PLACES, is_gun
from rulespy.firefight.fight.zones import rounds_in
from rulespy.firefight.track import body_type, wound_state
from rulespy.words import counted, listed, number, signed, spoken

if TYPE_CHECKING:
    from collections.abc import Sequence

    from calculators.engine.answer import Tone
    from calculators.engine.html import Html
    from rulespy.fight.shapes import Fight, Fighter
    from rulespy.firefight.fight.shape import Weapon

_FLAGS: Sequence[tuple[str, str, Tone]] = (
    ("dying", "Dies this turn", "bad"),
    ("stunned", "Stunned", "bad"),
    ("stabilized", "Stable", "good"),
    ("prone", "Down", "warn"),
    ("fast_draw", "Fast draw", "plain"),
    ("dodging", "Dodging", "good"),
    ("swept_target", f"Sweep +{SWEEP}", "good"),
    ("was_swept", f"Swept −{SWEEP}", "warn"),
)
_COUNTS: Sequence[tuple[str, str, Tone]] = (
    ("aim", "Aim +", "good"),
    ("cover", "Cover ", "good"),
    ("owed", "Spent ahead: ", "warn"),
    ("borrowed", "Borrowed: ", "warn"),
)


def _action_tags(fight: Fight, fighter: Fighter) -> list[tuple[str, Tone]]:
    left, modifier = actions_left(fighter), penalty(fighter)
    at = f" at {signed(modifier)}" if modifier and left else ""
    if fight["turn"] == fighter["id"] and fighter["declared"]:
        return [(f"{left} of {counted(fighter['declared'], 'action')} left{at}", "good" if left else "plain")]
    return [(f"{left} delayed{at}", "good")] if left else []


def _tangle_tags(fight: Fight, fighter: Fighter) -> list[tuple[str, Tone]]:
    tags: list[tuple[str, Tone]] = []
    if fighter["grappling"]:
        tags.append(("Grappling " + find(fight, fighter["grappling"])["name"], "warn"))
    if fighter["held_by"]:
        tags.append(("Held by " + find(fight, fighter["held_by"])["name"], "bad"))
    elif grabbers := [each["name"] for each in fight["fighters"] if each["grappling"] == fighter["id"]]:
        tags.append(("Grabbed by " + listed(grabbers), "warn"))
    for key, words in (("parried", "Parried "), ("goes_before", "Goes before ")):
        if fighter[key]:
            tags.append((words + listed([find(fight, each)["name"] for each in fighter[key]]), "good"))
    return tags + [
        ("In " + zone["name"], "bad") for zone in fight["zones"] if fighter["id"] in zone["caught"]
    ]


def _weapon_line(weapon: Weapon) -> list[object]:
    state = "" if weapon["in_hand"] else " (not in hand)"
    if weapon["jammed_until"]:
        state = f" ({'jammed' if is_gun(weapon) else 'stuck'} to turn {weapon['jammed_until']})"
    if not is_gun(weapon):
        return [weapon["name"] + state, weapon["damage"], "", ""]
    damage = weapon["damage"] + " AP" * weapon["ap"]
    return [weapon["name"] + state, damage, weapon["rof"], f"{weapon['loaded']}/{weapon['shots']}"]


def _armor(fighter: Fighter) -> Html:
    if not any(fighter["armor"].values()):
        return note("No armour.")
    places = [
        html(
            "<div><b>{}</b><span>{}</span></div>",
            combined_sp(layers_at(fighter, slug)),
            name.replace("Right", "R").replace("Left", "L"),
        )
        for slug, name in PLACES
    ]
    return html('<div class="rs-wide firefight-armor" role="group" aria-label="Armour SP">{}</div>', places)


class FirefightScreen(Screen):
    """Initiative, saves and fire zones come up as due."""

    def next_label(self, fight: Fight) -> str:
        if not fight["round"] or (not fight["acted"] and order.initiative_due(fight) and RULES.queue(fight)):
            return "Same order" if fight["round"] else "Start"
        return "Next" if RULES.queue(fight) else "End turn"

    def scene(self, fight: Fight) -> Html | None:
        lines = [[zone["name"], rounds_in(zone), f"{zone['width']} m"] for zone in fight["zones"]]
        return grid("", ["Fire zone", "Rounds", "Width"], lines) if lines else None

    def due(self, fight: Fight) -> Sequence[tuple[str, str, str]]:
        due = []
        settling = fight["zones"] and not RULES.queue(fight)
        for each in fight["fighters"]:
            name, ident = each["name"], each["id"]
            if each["targets_left"]:
                due.append((f"{name}: {counted(each['targets_left'], 'more target')}", "next-target", ident))
            if each["stun_saves"] or each["death_saves"]:
                due.append((f"{name}: {harm.saves_due(each)}", "saves", ident))
            if settling and zones.is_caught(fight, each):
                due.append((f"{name}: fire zone", "settle-zone", ident))
        return due + ([("Roll initiative", "initiative", "")] if order.initiative_due(fight) else [])

    def tags(self, fight: Fight, fighter: Fighter) -> Sequence[tuple[str, Tone]]:
        if fighter["dead"]:
            return [("Dead", "bad")]
        tags: list[tuple[str, Tone]] = []
        if fighter["initiative"] is not None:
            tags.append((f"Init {number(fighter['initiative'])}", "plain"))
        tags += _action_tags(fight, fighter)
        if fighter["wounds"]:
            state = wound_state(fighter["wounds"])
            tags.append((f"{state.name} ({fighter['wounds']})", "bad" if state.stat_divisor > 1 else "warn"))
        tags += [(spoken(limb) + " lost", "bad") for limb in fighter["limbs_lost"]]
        tags += [(text, tone) for key, text, tone in _FLAGS if fighter[key]]
        tags += [(f"{text}{fighter[key]}", tone) for key, text, tone in _COUNTS if fighter[key]]
        for weapon in fighter["weapons"]:
            if weapon["in_hand"] and is_gun(weapon) and (weapon["jammed_until"] or not weapon["loaded"]):
                tags.append((weapon["name"] + (" jammed" if weapon["jammed_until"] else " empty"), "warn"))
        return tags + _tangle_tags(fight, fighter)

    def sheet(self, fight: Fight, fighter: Fighter) -> Sequence[Html | None]:
        ref, body = ref_now(fighter), fighter["body"]
        reflexes = f"REF {ref}" + (f" (of {fighter['ref']})" if ref != fighter["ref"] else "")
        lines = [_weapon_line(each) for each in fighter["weapons"]]
        return [
            note(f"{reflexes}, BODY {body}, BTM {number(-body_type(body).btm)}, MOVE {fighter['move']}"),
            wound_track(fighter["wounds"], fighter["wounds"]),
            _armor(fighter),
            grid("", ["Weapon", "Damage", "ROF", "Loaded"], lines) if lines else None,
        ]


SCREEN = FirefightScreen(
    RULES,
    moves=[harm.SAVES, shooting.SHOOT, brawling.MELEE, brawling.LET_GO]
    + other_moves.COMMON
    + [shooting.NEXT_TARGET, order.DECLARE, order.DELAY, zones.SUPPRESS, zones.SETTLE]
    + other_moves.RARER
    + [harm.DAMAGE]
    + other_moves.WEAPONS,
    fight_moves=[order.INITIATIVE, zones.MARK, zones.LIFT],
    rulings=[FULL_AUTO, HEAD, WEAR],
    example=EXAMPLE,
)
