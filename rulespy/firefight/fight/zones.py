"""Fire zones: filled during the turn, and settled at its end."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, TypedDict

from rulespy.checks import RulesError, check_name, check_whole
from rulespy.dice import Throw
from rulespy.fight.asking import Question
from rulespy.fight.play import GM_CALL
from rulespy.fight.shapes import Flag, Whole, Words
from rulespy.fight.state import fighter_ids, names_of
from rulespy.firefight.fight import actions
from rulespy.firefight.fight.attacks import require_shares_rolled
from rulespy.firefight.fight.gear import Armed, fire, pick
from rulespy.firefight.fight.harm import take_volley
from rulespy.firefight.fight.state import MAX_GUNS_A_ZONE, MAX_ZONES, Fight, Fighter, Play, Zone, modifier
from rulespy.firefight.modes import MAX_ROUNDS
from rulespy.firefight.suppression import MAX_WIDTH, USUAL_LEAST_WIDTH, Suppression, resolve_suppression
from rulespy.order import highest_first
from rulespy.words import counted

_ZONES = "firefight#fire-zones"


def zone_place() -> Whole:
    """The shape of a place in the fight's list of zones, counted from 0."""
    return Whole("Zone", 0, MAX_ZONES - 1)


class Suppress(Armed):
    rounds: Annotated[int, Whole("Rounds", 1, MAX_ROUNDS).required()]
    zone: Annotated[int | None, zone_place().optional()]
    name: Annotated[str, Words("Name of the zone").hinted("Such as Doorway. May be left blank")]
    width: Annotated[int, Whole("Width, m", 1, MAX_WIDTH, USUAL_LEAST_WIDTH)]
    caught: Annotated[list[str], fighter_ids("Who is in it")]


class LiftZone(TypedDict):
    zone: Annotated[int, zone_place().required()]


class MarkZone(LiftZone):
    caught: Annotated[list[str], fighter_ids("Who is in it").required()]


class SettleZone(TypedDict):
    avoiding: Annotated[bool | None, Flag("Avoid").optional()]
    gun: Annotated[int | None, Whole("Whose damage", 0, MAX_GUNS_A_ZONE - 1).optional()]
    past_cover: Annotated[bool, Flag("Past the cover")]
    modifier: Annotated[int, modifier("Other modifier")]


def zone_at(fight: Fight, place: int, field: str = "zone") -> Zone:
    """The zone at this place in the fight's list."""
    if not fight["zones"]:
        raise RulesError(field, "There is no fire zone.")
    return fight["zones"][check_whole(field, place, 0, len(fight["zones"]) - 1)]


def rounds_in(zone: Zone) -> int:
    """Every shooter's rounds in a zone together."""
    return sum([gun["rounds"] for gun in zone["fire"]])


def zones_around(fight: Fight, fighter: Fighter) -> list[Zone]:
    """The zones that a fighter has still to settle."""
    return [zone for zone in fight["zones"] if fighter["id"] in zone["caught"]]


def catch(zone: Zone, idents: Sequence[str]) -> None:
    """Note who was in a zone or crossed it."""
    for ident in idents:
        if ident not in zone["caught"]:
            zone["caught"].append(ident)


def suppress(play: Play, given: Suppress) -> str:
    """Put `rounds` into the `zone` at that place from 0, or else a new one of this `name` and `width`.

    `caught` lists the ids of those who are in it.
    """
    require_shares_rolled(play, play.actor)
    zones, shooter, rounds = play.fight["zones"], actions.spend_action(play, given), given["rounds"]
    place = pick(shooter, given["weapon"], guns=True)
    fire(play, place, rounds)
    if given["zone"] is None:
        if len(zones) >= MAX_ZONES:
            raise RulesError("zone", f"A turn holds up to {MAX_ZONES} zones.")
        name, width = check_name("name", given["name"] or f"Zone {len(zones) + 1}"), given["width"]
        play.require(width >= USUAL_LEAST_WIDTH, f"A zone is at least {USUAL_LEAST_WIDTH} m wide.", _ZONES)
        zones.append({"name": name, "width": width, "hits": 0, "caught": [], "fire": []})
    zone = zones[-1] if given["zone"] is None else zone_at(play.fight, given["zone"])
    if len(zone["fire"]) >= MAX_GUNS_A_ZONE:
        raise RulesError("zone", f"A zone takes fire up to {MAX_GUNS_A_ZONE} times.")
    gun = shooter["weapons"][place]
    zone["fire"].append({"name": gun["name"], "damage": gun["damage"], "ap": gun["ap"], "rounds": rounds})
    catch(zone, given["caught"])
    play.working.note(f"Rounds over {zone['width']} m", rounds_in(zone), _ZONES)
    return f"{shooter['name']} puts {counted(rounds, 'round')} into {zone['name']}"


def mark_zone(play: Play, given: MarkZone) -> str:
    """Say who has been in the `zone` at that place from 0. `caught` lists their ids."""
    zone = zone_at(play.fight, given["zone"])
    zone["caught"] = []
    catch(zone, given["caught"])
    return f"In {zone['name']}: {names_of([play.find(each) for each in zone['caught']]) or 'nobody'}"


def lift_zone(play: Play, given: LiftZone) -> str:
    """Take away the `zone` at that place from 0, unsettled."""
    name = zone_at(play.fight, given["zone"])["name"]
    play.fight["zones"].pop(given["zone"])
    return f"{GM_CALL}: {name} is lifted"


def settle_zone(play: Play, given: SettleZone) -> str:
    """Settle the first zone that the actor is caught in. `avoiding` spends or borrows an action.

    `gun` is a place in the zone's `fire`, from 0. Our ruling: by default it is the one that fired most. The
    rest are as in `resolve_suppression` and `attack`.
    """
    fight, victim, name = play.fight, play.actor, play.actor["name"]
    if not zones_around(fight, victim):
        raise RulesError("action", f"{name} is in no fire zone.")
    zone, terms = zones_around(fight, victim)[0], actions.response_terms(fight, victim)
    gun = highest_first(zone["fire"], lambda each: (each["rounds"],))[0]
    if given["gun"] is not None:
        gun = zone["fire"][check_whole("gun", given["gun"], 0, len(zone["fire"]) - 1)]
    play.require(not play.rules.queue(fight), "Zones are settled once everyone has acted.", _ZONES)

    def resolve(avoiding: bool, dice: Sequence[int] | None = None, die: int | None = None) -> Suppression:
        return resolve_suppression(
            rounds=rounds_in(zone),
            width=zone["width"],
            earlier_hits=min(zone["hits"], rounds_in(zone)),
            athletics=victim["skills"]["athletics"],
            avoiding=avoiding,
            modifier=given["modifier"],
            dice=dice,
            hits_die=die,
            **terms,
        )

    planned, dice = resolve(True), None
    options = [(False, "Take the fire: 1d6 rounds hit")]
    if actions.can_respond(victim) and zone["hits"] < rounds_in(zone):
        paid = actions.PAID_WITH[actions.response_from(fight, victim)]
        options.insert(0, (True, f"Avoid with {paid}: {planned.avoid_chance}"))
    question = Question(f"{name} is in {zone['name']}. Avoid?", options, True, True)
    avoiding = play.choose("avoiding", victim, given["avoiding"], question)
    if avoiding:
        actions.require_can_act(play, victim)
        actions.spend_response(play, victim)
        goal = f"{max(2, planned.needed - planned.bonus)}+ escapes"
        dice = actions.roll_check(
            play, "dice", victim, "Avoid", goal, lambda: (planned.avoid_chance, planned.working)
        )
    result = resolve(avoiding, dice)
    if result.hits is None:
        throw = Throw(f"Rounds that hit {name}", sides=6)
        result = resolve(avoiding, dice, play.die("hits_die", victim, throw))
    play.working.extend(result.working)
    zone["caught"].remove(victim["id"])
    if not result.hits:
        play.report(victim, hit=False)
        return f"{name} {'avoids' if result.avoided else 'is not hit in'} {zone['name']}"
    zone["hits"] += result.hits
    cover = 0 if given["past_cover"] else victim["cover"]
    harm = take_volley(play, victim, victim, gun, result.hits, cover=cover)
    return f"{name} takes {counted(result.hits, 'round')} in {zone['name']}: {harm}"
