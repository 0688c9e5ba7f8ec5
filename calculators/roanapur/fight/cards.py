"""A fighter at a glance, and their open card."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.answer import figure
from calculators.engine.drawings import note
from calculators.roanapur.pictures import choke_track, health_track
from rulespy.fight.play import find
from rulespy.roanapur.fight.standing import actions_left, defense_of, health_of, holder_of
from rulespy.roanapur.grappling import CHOKE_ROUNDS
from rulespy.roanapur.turns import find_actions
from rulespy.roanapur.wounds import HEALTH_LEVELS
from rulespy.words import counted, listed, number, signed, spoken

if TYPE_CHECKING:
    from calculators.engine.answer import Tone
    from calculators.engine.html import Html
    from rulespy.fight.shapes import Fight, Fighter

_HOLDING = {"plain": "Holds", "restrain": "Restrains", "choke": "Chokes", "human-shield": "Behind"}
_HELD = {"plain": "Held by", "restrain": "Restrained by", "choke": "Choked by", "human-shield": "Shield for"}
_TOWARD = (("aiming_at", "Aiming at"), ("aimed_at", "Aimed at"), ("shielding", "Shields"))


def tags(fight: Fight, who: Fighter) -> list[tuple[str, Tone]]:
    """DV first, as it is what everyone else asks."""
    if who["out"]:
        return _wounds(who)
    guard = defense_of(fight, who, cover=who["cover"])
    lowered = guard.dv < guard.refreshed_dv or who["prone"] or holder_of(fight, who)
    found: list[tuple[str, Tone]] = [(f"DV {guard.dv}", "warn" if lowered else "plain")]
    if fight["turn"] == who["id"]:
        left = actions_left(fight, who)
        found.append((counted(left, "action") + " left", "good" if left else "warn"))
    if who["initiative"] is not None and not fight["round"]:
        found.append((f"Initiative {who['initiative']}", "plain"))
    states: list[tuple[object, str, Tone]] = [
        (who["stunned"] or who["turn_lost"], "Stunned", "bad"),
        (who["prone"], "Prone", "bad"),
        (who["injuries"], "Crippled", "bad"),
        (who["cover"], "In cover", "good"),
        ("defend" in who["actions"], "Defending", "good"),
        (who["stunt"], "Stunt " + signed(who["stunt"]), "good"),
    ]
    found += _wounds(who) + [(text, tone) for applies, text, tone in states if applies]
    found += [(f"{words} {find(fight, who[key])['name']}", "good") for key, words in _TOWARD if who[key]]
    found += [("Can ambush " + find(fight, ident)["name"], "good") for ident in who["ambushing"]]
    return found + _grapple(fight, who)


def _wounds(who: Fighter) -> list[tuple[str, Tone]]:
    marked = who["bashing"] + who["lethal"]
    if not marked:
        return []
    health = health_of(who)
    if health.state != "hurt":
        return [(spoken(health.state), "bad")]
    penalty = f", {number(-health.wound_penalty)}" if health.wound_penalty else ""
    return [(f"Hurt {marked}/{len(HEALTH_LEVELS)}{penalty}", "bad" if health.wound_penalty > 1 else "warn")]


def _grapple(fight: Fight, who: Fighter) -> list[tuple[str, Tone]]:
    holder = holder_of(fight, who)
    if holder is None:
        return []
    count = f", {holder['choke_rounds']}/{CHOKE_ROUNDS}" if holder["hold"] == "choke" else ""
    if holder is who:
        return [(f"{_HOLDING[who['hold']]} {find(fight, who['holding'])['name']}{count}", "warn")]
    return [(f"{_HELD[holder['hold']]} {holder['name']}{count}", "bad")]


def sheet(fight: Fight, who: Fighter) -> list[Html | None]:
    """The defense pool, what has lowered it, and the tracks."""
    guard, holder = defense_of(fight, who, cover=who["cover"]), holder_of(fight, who)
    done = listed([action.label for action in find_actions(who["actions"])])
    acting = fight["turn"] == who["id"]
    return [
        figure("defense_pool", "Defense pool", guard.pool),
        figure("refreshed_dv", "DV next turn", guard.refreshed_dv),
        figure("attacks", "Attacks made", guard.turn.attacks) if acting else None,
        note(f"{'This' if acting else 'Last'} turn: {done}.") if done else None,
        health_track("Health", health_of(who)),
        choke_track(holder["choke_rounds"]) if holder and holder["hold"] == "choke" else None,
        note("Crippled: " + listed(who["injuries"]), "bad") if who["injuries"] else None,
    ]
