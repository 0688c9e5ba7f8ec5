"""Fire zones: filled during the turn, and settled at its end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import MAX_FIGHTERS, RulesError, check_flag, check_list, check_name, check_whole
from rulespy.fight.play import GM_CALL, find, rolled
from rulespy.firefight.fight.harm import take_volley, volley_on
from rulespy.firefight.fight.paying import burden, pay, pay_for_response, response_terms
from rulespy.firefight.fight.shape import MAX_GUNS_A_ZONE, MAX_ZONES
from rulespy.firefight.fight.weapons import fire, pick
from rulespy.firefight.modes import MAX_ROUNDS
from rulespy.firefight.suppression import MAX_WIDTH, USUAL_LEAST_WIDTH, resolve_suppression
from rulespy.order import highest_first
from rulespy.words import counted, listed

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fight, Fighter
    from rulespy.firefight.fight.shape import Zone
    from rulespy.firefight.suppression import Suppression

_ZONES = "firefight#fire-zones"


def zone_at(fight: Fight, place: int, field: str = "zone") -> Zone:
    """The zone at this place in the fight's list."""
    if not fight["zones"]:
        raise RulesError(field, "There is no fire zone.")
    zone: Zone = fight["zones"][check_whole(field, place, 0, len(fight["zones"]) - 1)]
    return zone


def rounds_in(zone: Zone) -> int:
    """Every shooter's rounds together."""
    return sum([gun["rounds"] for gun in zone["fire"]])


def zone_around(fight: Fight, fighter: Fighter) -> Zone:
    """The first zone that the fighter has still to settle."""
    zones: list[Zone] = fight["zones"]
    for zone in zones:
        if fighter["id"] in zone["caught"]:
            return zone
    raise RulesError("action", f"{fighter['name']} is in no fire zone.")


def gun_of(zone: Zone, place: int | None) -> dict[str, Any]:
    """Whose damage a zone's hits do. Our ruling: unless one is named, the gun that fired most."""
    guns: list[dict[str, Any]] = zone["fire"]
    if place is None:
        return highest_first(guns, lambda gun: (gun["rounds"],))[0]
    return guns[check_whole("gun", place, 0, len(guns) - 1)]


def catch(fight: Fight, zone: Zone, idents: Sequence[str]) -> None:
    """Note who was in a zone or crossed it."""
    for ident in check_list("caught", idents, 0, MAX_FIGHTERS):
        if find(fight, ident, "caught")["id"] not in zone["caught"]:
            zone["caught"].append(ident)


def suppress(
    play: Play,
    *,
    rounds: int,
    weapon: int | None = None,
    zone: int | None = None,
    name: str = "",
    width: int = USUAL_LEAST_WIDTH,
    caught: Sequence[str] = (),
    actions: int | None = None,
) -> str:
    """Put `rounds` into the `zone` at that place from 0, or else a new one of this `name` and `width`.

    `caught` lists the ids of those who are in it.
    """
    fight, shooter = play.fight, pay(play, actions)
    place = pick(shooter, weapon, guns=True)
    fire(play, shooter, place, check_whole("rounds", rounds, 1, MAX_ROUNDS))
    if zone is None:
        if len(fight["zones"]) >= MAX_ZONES:
            raise RulesError("zone", f"A turn holds up to {MAX_ZONES} zones.")
        wide_enough = check_whole("width", width, 1, MAX_WIDTH) >= USUAL_LEAST_WIDTH
        play.require(wide_enough, f"A zone is at least {USUAL_LEAST_WIDTH} m wide.", _ZONES)
        zone = len(fight["zones"])
        name = check_name("name", name or f"Zone {zone + 1}")
        fight["zones"].append({"name": name, "width": width, "hits": 0, "caught": [], "fire": []})
    area, gun = zone_at(fight, zone), shooter["weapons"][place]
    if len(area["fire"]) >= MAX_GUNS_A_ZONE:
        raise RulesError("zone", f"A zone takes fire up to {MAX_GUNS_A_ZONE} times.")
    area["fire"].append({"name": gun["name"], "damage": gun["damage"], "ap": gun["ap"], "rounds": rounds})
    catch(fight, area, caught)
    play.working.note(f"Rounds over {area['width']} m", rounds_in(area), _ZONES)
    return f"{shooter['name']} puts {counted(rounds, 'round')} into {area['name']}"


def mark_zone(play: Play, *, zone: int, caught: Sequence[str]) -> str:
    """Say who has been in the `zone` at that place from 0. `caught` lists their ids."""
    area = zone_at(play.fight, zone)
    area["caught"] = []
    catch(play.fight, area, caught)
    names = listed([find(play.fight, each)["name"] for each in area["caught"]])
    return f"In {area['name']}: {names or 'nobody'}"


def lift_zone(play: Play, *, zone: int) -> str:
    """Take away the `zone` at that place from 0, unsettled."""
    name = zone_at(play.fight, zone)["name"]
    play.fight["zones"].pop(zone)
    return f"{GM_CALL}: {name} is lifted"


def suppression_of(
    fight: Fight,
    victim: Fighter,
    avoiding: bool,
    modifier: int,
    dice: Sequence[int] | None,
    hits_die: int | None,
) -> Suppression:
    """What the victim's first zone does to them, before anything is spent."""
    zone = zone_around(fight, victim)
    return resolve_suppression(
        rounds=rounds_in(zone),
        width=zone["width"],
        earlier_hits=min(zone["hits"], rounds_in(zone)),
        athletics=victim["skills"]["athletics"],
        avoiding=avoiding,
        modifier=modifier,
        dice=dice,
        hits_die=hits_die,
        **dict(burden(victim), **response_terms(fight, victim)),
    )


def settle_zone(
    play: Play,
    *,
    avoiding: bool = True,
    gun: int | None = None,
    past_cover: bool = False,
    modifier: int = 0,
    dice: Sequence[int] | None = None,
    hits_die: int | None = None,
    location_dice: Sequence[int] | None = None,
    damage_dice: Sequence[int] | None = None,
    damage_rolls: Sequence[int] | None = None,
) -> str:
    """Settle the first zone that the actor is caught in. `avoiding` spends or borrows an action.

    `gun` is a place in the zone's `fire`, from 0. The rest are as in `resolve_suppression` and `shoot`.
    """
    fight, victim = play.fight, play.actor
    zone = zone_around(fight, victim)
    result = suppression_of(fight, victim, check_flag("avoiding", avoiding), modifier, dice, hits_die)
    play.require(not play.rules.queue(fight), "Zones are settled once everyone has acted.", _ZONES)
    if avoiding:
        pay_for_response(play, victim)
        rolled("dice", dice)
    hits = rolled("hits_die", result.hits)
    play.working.extend(result.working)
    zone["caught"].remove(victim["id"])
    zone["hits"] += hits
    if not hits:
        return f"{victim['name']} {'avoids' if result.avoided else 'is not hit in'} {zone['name']}"
    volley = volley_on(
        fight,
        victim,
        gun_of(zone, gun),
        hits,
        past_cover=past_cover,
        location_dice=location_dice,
        damage_dice=damage_dice,
        damage_rolls=damage_rolls,
    )
    harm = take_volley(play, victim, volley, hits)
    return f"{victim['name']} takes {counted(hits, 'round')} in {zone['name']}: {harm}"
