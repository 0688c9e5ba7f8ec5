"""Marking wounds and lost Humanity."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import RulesError, check_choice, check_whole
from rulespy.red_markets.fight.spending import (
    acting_taker,
    modifier_for,
    pay_will,
    require_dice,
    spend,
)
from rulespy.red_markets.fight.state import is_mob, is_taker
from rulespy.red_markets.humanity import TRACKS, lose_humanity, resolve_self_control
from rulespy.red_markets.locations import LOCATIONS, Hit, location_named
from rulespy.red_markets.skill_checks import MAX_CHARGES
from rulespy.red_markets.wounds import Wound, assess_health
from rulespy.words import listed, spoken

if TYPE_CHECKING:
    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fighter
    from rulespy.red_markets.humanity import HumanityLoss
    from rulespy.red_markets.wounds import Health


def armor_left(fighter: Fighter, location: str = "") -> int:
    """A Taker's armor charges, or a force's armor points on one location."""
    if is_taker(fighter):
        return int(max(0, fighter["armor_charges"] - fighter["armor_charges_spent"]))
    return int(max(0, fighter["armor_points"][location] - fighter["armor_points_spent"][location]))


def health_of(fighter: Fighter, hit: Hit | None = None, armor: int = 0) -> Health:
    """Their wounds, after a hit if one is given. A Taker spends up to `armor` charges where it covers."""
    check_whole("armor", armor, 0, MAX_CHARGES)
    usable = 0
    if hit:
        usable = armor_left(fighter, location_named(hit.location).name)
        if is_taker(fighter):
            usable = min(usable, armor) if hit.location in fighter["armor_covers"] else 0
    marked = fighter["wounds"]
    wounds = [
        Wound(place.name, marked[place.name]["kill"], marked[place.name]["stun"]) for place in LOCATIONS
    ]
    return assess_health(wounds, hit, armor=usable, grade=fighter["kind"])


def hit_told(fighter: Fighter, hit: Hit, health: Health) -> str:
    """Such as "6 Kill, head: Dead"."""
    results = [spoken(status) for location, status in health.statuses if location == hit.location]
    if health.down and not is_taker(fighter) and not health.dead:
        results = ["Drops"]
    if health.armor_spent:
        results.insert(0, f"{health.armor_spent} armor spent" if is_taker(fighter) else "stopped by armor")
    told = f"{hit.damage} {spoken(hit.kind)}, {spoken(hit.location).lower()}"
    return told + (": " + listed(results) if results else "")


def land(play: Play, fighter: Fighter, hit: Hit, armor: int) -> str:
    """Mark a hit, and say what it did."""
    health = health_of(fighter, hit, armor)
    fighter["wounds"] = {each.location: {"kill": each.kill, "stun": each.stun} for each in health.wounds}
    if is_taker(fighter):
        fighter["armor_charges_spent"] += health.armor_spent
    else:
        fighter["armor_points_spent"][hit.location] += health.armor_spent
    fighter["out"] = fighter["out"] or health.down
    play.working.extend(health.working)
    return hit_told(fighter, hit, health)


def hurt(play: Play, *, damage: int, location: str, kind: str = "kill", armor: int = 0) -> str:
    """Mark `kill` or `stun` damage on the actor, from any cause. A Taker spends up to `armor` charges."""
    fighter = play.actor
    if is_mob(fighter):
        raise RulesError("actor", "A mob has no wound boxes. Edit its Mass.")
    return f"{fighter['name']} takes {land(play, fighter, Hit(damage, location, kind), armor)}"


def self_control(
    play: Play,
    *,
    level: int,
    track: str = "detachment",
    modifier: int = 0,
    will: str = "none",
    black: int | None = None,
    red: int | None = None,
) -> str:
    """Roll Self-Control at a level, against a track. It takes the freebie if that is unspent."""
    taker = acting_taker(play)
    if taker["freebies"]:
        spend(play, taker, "freebie")
    total = modifier_for(play.working, taker, "Self-Control", taker["self_control"], modifier)
    require_dice(black, red)
    marked = taker["humanity"][check_choice("track", track, TRACKS)]
    test = resolve_self_control(level, total, black, red, marked=marked, track=track, will=will)
    assert test.humanity is not None
    play.working.extend(test.working)
    pay_will(play, taker, test.check)
    taker["self_control_level"] = 0
    verdict = "passes" if test.check.succeeded else "fails"
    return f"{taker['name']} {verdict} Self-Control and {_mark(taker, test.humanity)}"


def humanity(play: Play, *, loss: int, track: str = "detachment") -> str:
    """Mark a loss that the Market has set on one of the actor's tracks."""
    taker = play.actor
    lost = lose_humanity(loss, marked=taker["humanity"][check_choice("track", track, TRACKS)], track=track)
    play.working.extend(lost.working)
    return f"{taker['name']} {_mark(taker, lost)}"


def _mark(taker: Fighter, lost: HumanityLoss) -> str:
    taker["humanity"][lost.track] = lost.marked
    regrets = ": " + listed([spoken(regret) for regret in lost.regrets]) if lost.regrets else ""
    return f"marks {lost.loss} {spoken(lost.track)}{regrets}"
