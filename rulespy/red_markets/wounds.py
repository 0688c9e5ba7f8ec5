"""Kill and Stun boxes, armor, statuses, and when an NPC drops."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulespy.checks import RulesError, check_amount, check_choice, check_list, check_whole
from rulespy.red_markets.locations import DAMAGE_KINDS, LOCATIONS, Hit, Location, location_named
from rulespy.red_markets.skill_checks import MAX_CHARGES
from rulespy.words import counted, label_of
from rulespy.working import Step, Working

GRADES = ("taker", "part-time", "full-time", "management", "vector")
NPC_LIMIT = 10
_NO_HIT = Hit(0, "torso")


@dataclass(frozen=True)
class Wound:
    """The marked boxes of one location.

    Attributes:
        location: A name from `LOCATIONS`.
        kill: Boxes marked Kill.
        stun: Boxes marked Stun.
    """

    location: str
    kill: int = 0
    stun: int = 0


@dataclass(frozen=True)
class Injury:
    """What one hit does to one location.

    Attributes:
        wound: The location's boxes afterwards.
        boxes: How many it has in all.
        status: Such as `hobbled` or `dead`. None while a box is empty.
        down: Whether this location now puts the target out of the fight.
        armor_spent: A Taker's armor charges, or an NPC's armor points, that were used.
        working: The steps.
        through: The hit as it got through the armor.
    """

    wound: Wound
    boxes: int
    status: str | None
    down: bool
    armor_spent: int
    working: tuple[Step, ...]
    through: Hit = _NO_HIT


@dataclass(frozen=True)
class Health:
    """A whole body.

    Attributes:
        wounds: All six locations, in the order of `LOCATIONS`.
        statuses: Pairs of location and status, for each full location.
        down: Whether the fighter is out of the fight: dead, unconscious or a dropped NPC.
        dead: Whether the head or the torso is full of Kill.
        armor_spent: What the hit, if there was one, took from the armor.
        working: The steps.
    """

    wounds: tuple[Wound, ...]
    statuses: tuple[tuple[str, str], ...]
    down: bool
    dead: bool
    armor_spent: int
    working: tuple[Step, ...]


def apply_damage(
    damage: int,
    location: str,
    *,
    kind: str = "kill",
    kill: int = 0,
    stun: int = 0,
    armor: int = 0,
    grade: str = "taker",
    elsewhere: int = 0,
) -> Injury:
    """Mark a hit on one location.

    Both kinds fill empty boxes first. What is left over turns Stun boxes to Kill, one for one, and the
    rest is lost. Our ruling: Stun and Kill count alike toward dropping an NPC.

    Args:
        damage: The hit's damage.
        location: A name from `LOCATIONS`.
        kind: `kill` or `stun`.
        kill: Kill boxes already marked there.
        stun: Stun boxes already marked there.
        armor: For a Taker, the most charges to spend: one turns a Kill hit to Stun, and each other removes
            1 Stun. For an NPC, the armor points on this location: one cancels the hit.
        grade: One of `GRADES`.
        elsewhere: Boxes marked on the other locations, which matter to a part-time NPC.
    """
    check_amount("damage", damage)
    place = _check_wound(Wound(location, kill, stun))
    check_choice("kind", kind, DAMAGE_KINDS)
    check_whole("armor", armor, 0, MAX_CHARGES)
    check_choice("grade", grade, GRADES)
    check_amount("elsewhere", elsewhere)

    work = Working()
    damage, kind, armor_spent = _through_armor(work, damage, kind, armor, grade)
    empty = place.boxes - kill - stun
    filled = min(damage, empty)
    turned = min(damage - filled, stun + (filled if kind == "stun" else 0))
    new_kill = kill + turned + (filled if kind == "kill" else 0)
    wound = Wound(location, new_kill, kill + stun + filled - new_kill)
    status, down = _status(wound), _is_down(wound, grade, elsewhere)
    if work.wanted:
        work.note(f"Empty boxes marked {label_of(kind)}", f"{filled} of {empty}", "red-markets#boxes")
        if turned:
            work.note("Overflow turns Stun boxes to Kill", turned, "red-markets#overflow")
        if damage > filled + turned:
            work.note("No box left for it", damage - filled - turned, "red-markets#overflow")
        work.note(f"{label_of(location)} now", f"{wound.kill} Kill, {wound.stun} Stun", "red-markets#boxes")
        if status:
            label = "Every box is Kill" if wound.kill == place.boxes else "No box is empty"
            work.note(label, label_of(status), "red-markets#statuses")
        if grade != "taker":
            marked = wound.kill + wound.stun + (elsewhere if grade == "part-time" else 0)
            label = f"{label_of(grade)}, with {counted(marked, 'box', 'boxes')} marked"
            work.note(label, "Drops" if down else "Still up", "red-markets#npc-grades")
    return Injury(wound, place.boxes, status, down, armor_spent, work.steps, Hit(damage, location, kind))


def assess_health(
    wounds: Sequence[Wound] = (), hit: Hit | None = None, *, armor: int = 0, grade: str = "taker"
) -> Health:
    """Read a whole body's wounds, after marking a new hit if one is given.

    Args:
        wounds: At most one for each location. Those left out are unhurt.
        hit: The `hit` of a `Blow`, or any other.
        armor: As for `apply_damage`.
        grade: One of `GRADES`.
    """
    check_whole("armor", armor, 0, MAX_CHARGES)
    check_choice("grade", grade, GRADES)
    body = _whole_body(wounds)
    injury = None
    if hit is not None:
        if not isinstance(hit, Hit):
            raise RulesError("hit", "Needs a Hit, or None.")
        index = LOCATIONS.index(location_named(hit.location))
        old = body[index]
        injury = apply_damage(
            hit.damage,
            hit.location,
            kind=hit.kind,
            kill=old.kill,
            stun=old.stun,
            armor=armor,
            grade=grade,
            elsewhere=_marked(body) - _marked([old]),
        )
        body[index] = injury.wound
    statuses = tuple([(wound.location, status) for wound in body for status in [_status(wound)] if status])
    return Health(
        wounds=tuple(body),
        statuses=statuses,
        down=any(_is_down(wound, grade, _marked(body) - _marked([wound])) for wound in body),
        dead=any(status == "dead" for _, status in statuses),
        armor_spent=injury.armor_spent if injury else 0,
        working=injury.working if injury else (),
    )


def _check_wound(wound: Wound) -> Location:
    place = location_named(wound.location)
    check_whole("kill", wound.kill, 0, place.boxes)
    check_whole("stun", wound.stun, 0, place.boxes)
    if wound.kill + wound.stun > place.boxes:
        room = place.boxes - wound.kill
        raise RulesError(
            "stun", f"{wound.kill} Kill in {place.boxes} boxes leaves room for 0 to {room} Stun."
        )
    return place


def _whole_body(wounds: Sequence[Wound]) -> list[Wound]:
    given: dict[str, Wound] = {}
    for row, wound in enumerate(check_list("wounds", wounds, 0, len(LOCATIONS))):
        if not isinstance(wound, Wound):
            raise RulesError("wounds", "Each entry needs to be a Wound.", row)
        try:
            _check_wound(wound)
        except RulesError as error:
            raise RulesError(error.field, error.message, row)
        if wound.location in given:
            raise RulesError("location", "Each location can be listed once.", row)
        given[wound.location] = wound
    return [given.get(place.name, Wound(place.name)) for place in LOCATIONS]


def _marked(wounds: Sequence[Wound]) -> int:
    return sum([wound.kill + wound.stun for wound in wounds])


def _through_armor(work: Working, damage: int, kind: str, armor: int, grade: str) -> tuple[int, str, int]:
    """The damage and kind that get through, and the armor used. No charge is wasted."""
    if not armor or not damage:
        work.note(label_of(kind) + " damage", damage, "red-markets#damage")
        return damage, kind, 0
    work.start(label_of(kind) + " damage", damage, "red-markets#damage")
    if grade != "taker":
        work.add("One armor point cancels the hit", -damage, "red-markets#armor")
        return work.total("Gets through", "red-markets#armor"), kind, 1
    softened = int(kind == "kill")
    removed = min(damage, armor - softened)
    work.add(f"Armor, {counted(removed, 'charge')}", -removed, "red-markets#armor")
    label = "Gets through, as Stun for 1 charge" if softened else "Gets through"
    return work.total(label, "red-markets#armor"), "stun", softened + removed


def _status(wound: Wound) -> str | None:
    place = location_named(wound.location)
    if wound.kill == place.boxes:
        return place.full_of_kill
    return place.full if wound.kill + wound.stun == place.boxes else None


def _is_down(wound: Wound, grade: str, elsewhere: int) -> bool:
    marked = wound.kill + wound.stun
    if grade == "taker":
        return _status(wound) in ("dead", "unconscious")
    if grade == "part-time":
        return marked + elsewhere >= NPC_LIMIT
    if grade == "full-time":
        return marked >= NPC_LIMIT
    return wound.location in ("head", "torso") and _status(wound) is not None
