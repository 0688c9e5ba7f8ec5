"""Where a hit lands: called shots, then the shifts that the roll's resonance grants."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rulespy.checks import RulesError, check_amount, check_choice, check_flag, check_list, check_whole
from rulespy.endworld.counting import KEPT, count_rolls
from rulespy.endworld.maps import INWARD, MECH, OUTWARD, SectorMap, check_map
from rulespy.endworld.selectors import Roll, amplitude, net_dice, pool_size, sort_dice
from rulespy.odds import Chance, Distribution
from rulespy.words import counted, listed
from rulespy.working import Step, Working

MAX_CALLED = 5
MAX_GRANTED = 10
MAX_STEPS = 30
DEFENDER_TOP = 5  # The highest frequency that favours the defender.


@dataclass(frozen=True)
class Spot:
    """A place on a sector map.

    Attributes:
        sector: The sector, or in empty space the one that the hit left from.
        depth: How many shifts out into empty space. 0 is on the target.
    """

    sector: str
    depth: int = 0

    def __str__(self) -> str:
        return f"Empty space, {self.depth} out from {self.sector}" if self.depth else self.sector


@dataclass(frozen=True)
class Targeting:
    """A hit's way across the map. Whatever needs the dice is None without them.

    Attributes:
        pool: How many dice the attack rolls.
        lead: The defender's shifts less the attacker's, over every roll.
        hold_chance: That the attacker has shifts enough to end on the sector called.
        miss_chance: That the defender can force a miss, whatever the attacker does.
        path: Every spot so far, from the sector aimed at.
        spot: The last of them.
        roll: The sorted dice.
        defender_shifts: How many the defender may take.
        attacker_shifts: How many the attacker may take.
        location: The sector hit if nobody shifts further. None also for a miss.
        missed: Whether the hit is now in empty space.
        working: The steps.
    """

    pool: int
    lead: Distribution
    hold_chance: Chance
    miss_chance: Chance
    path: tuple[Spot, ...]
    spot: Spot
    roll: Roll | None = None
    defender_shifts: int | None = None
    attacker_shifts: int | None = None
    location: str | None = None
    missed: bool | None = None
    working: tuple[Step, ...] = ()


def place_hit(
    dice: Sequence[int] | None = None,
    *,
    body: SectorMap = MECH,
    aim: str | None = None,
    called: Sequence[str] = (),
    defender: Sequence[str] = (),
    attacker: Sequence[str] = (),
    bonus: int = 0,
    granted: int = 0,
    net_shifts: bool = False,
) -> Targeting:
    """Follow a hit across a sector map.

    A shift is a neighbouring sector's name, `outward` into or further into empty space, or `inward` back
    toward the sector that the hit left. By our ruling shifts are optional, and only the last spot
    decides a miss.

    Args:
        dice: The attack roll's faces.
        body: The target's map.
        aim: A facing sector. The map's first, if left out.
        called: Up to five shifts made before the roll, for a penalty die each.
        defender: The shifts that the defender takes.
        attacker: The shifts that the attacker then takes.
        bonus: The attack's net bonus dice, apart from the called shot.
        granted: Extra shifts that the Storyteller gives the defender for a defense roll.
        net_shifts: A switchable ruling. When on, the two sides' shifts cancel and only the rest are taken.
    """
    check_map(body)
    path = [Spot(body.facing[0] if aim is None else check_choice("aim", aim, body.facing))]
    check_list("called", called, 0, MAX_CALLED)
    check_list("defender", defender, 0, MAX_STEPS)
    check_list("attacker", attacker, 0, MAX_STEPS)
    check_whole("granted", granted, 0, MAX_GRANTED)
    check_flag("net_shifts", net_shifts)
    if OUTWARD in called:
        raise RulesError("called", "A called shot has to stay on the target.")
    working = Working()
    working.note("Aimed at", path[0].sector, "endworld#facing")
    walk_shifts(working, body, path, "called", called, MAX_CALLED)
    net = net_dice(working, bonus, 1, [("Called shot", len(called), "endworld#called-shots")])
    roll = sort_dice(working, dice, net)
    lead = count_rolls(net, lead_score).map(lambda score: score - KEPT + granted)
    escape = shifts_to_miss(body, path[-1].sector)
    misses = lead.chance(lambda ahead: escape is not None and ahead >= escape)
    odds = Targeting(pool_size(net), lead, lead.at_least(1).opposite, misses, tuple(path), path[-1])
    if roll is None:
        if defender or attacker:
            raise RulesError(
                "defender" if defender else "attacker", "These shifts come from the roll: enter the dice."
            )
        return replace(odds, working=working.steps)
    pushes, pulls = count_shifts(working, roll.kept, granted, net_shifts)
    walk_shifts(working, body, path, "defender", defender, pushes)
    walk_shifts(working, body, path, "attacker", attacker, pulls)
    spot = path[-1]
    if spot.depth:
        working.note("It ends in empty space", "a miss", "endworld#empty-space")
    return replace(
        odds,
        path=tuple(path),
        spot=spot,
        roll=roll,
        defender_shifts=pushes,
        attacker_shifts=pulls,
        location=None if spot.depth else spot.sector,
        missed=spot.depth > 0,
        working=working.steps,
    )


def shifts_from(body: SectorMap, spot: Spot) -> tuple[str, ...]:
    """The shifts that can be taken from a spot, as `place_hit` names them."""
    check_map(body)
    if not isinstance(spot, Spot):
        raise RulesError("spot", "Needs a Spot.")
    check_choice("sector", spot.sector, body.sectors)
    check_amount("depth", spot.depth)
    return _shifts_from(body, spot)


def _shifts_from(body: SectorMap, spot: Spot) -> tuple[str, ...]:
    if spot.depth:
        return (INWARD, OUTWARD)
    return body.neighbours(spot.sector) + ((OUTWARD,) if spot.sector in body.edges else ())


def routes_from(body: SectorMap, start: Spot, shifts: int) -> list[tuple[Spot, tuple[str, ...]]]:
    """Every spot within so many shifts, nearest first, each with the fewest shifts that lead there."""
    routes: list[tuple[Spot, tuple[str, ...]]] = [(start, ())]
    seen = [(start.sector, start.depth)]
    for spot, taken in routes:  # The list grows as it is walked.
        for shift in _shifts_from(body, spot) if len(taken) < shifts else ():
            reached = _shifted(spot, shift)
            if (reached.sector, reached.depth) not in seen:
                seen.append((reached.sector, reached.depth))
                routes.append((reached, taken + (shift,)))
    return routes


def count_shifts(working: Working, kept: Sequence[int], granted: int, net_shifts: bool) -> tuple[int, int]:
    """The defender's shifts and the attacker's."""
    repeats = len(kept) - len(set(kept))
    pushes = repeats and amplitude(kept, 1, DEFENDER_TOP)
    pulls = repeats - pushes
    if working.wanted:
        working.note("Defender's shifts: amplitude of 1 to 5", pushes, "endworld#shifts")
        if granted:
            working.note("Granted for the defense roll", granted, "endworld#shifts")
        working.note("Attacker's shifts: amplitude of 6 to 10", pulls, "endworld#shifts")
    cancelled = min(pushes + granted, pulls) if net_shifts else 0
    if cancelled:
        working.note("Netted, so each side loses", cancelled, "endworld#ruling-net-shifts")
    return pushes + granted - cancelled, pulls - cancelled


def lead_score(face: int, start: int, end: int) -> int:
    """For `count_rolls`: the defender's shifts less the attacker's, plus `KEPT` to keep it from below 0."""
    amplitude = end - start - 1
    return end - start + (amplitude if face <= DEFENDER_TOP else -amplitude)


def shifts_to_miss(body: SectorMap, sector: str) -> int | None:
    """The fewest shifts from a sector into empty space. None if the map has no edge."""
    for distance, ring in enumerate(body.rings(sector)):
        if any(each in body.edges for each in ring):
            return distance + 1
    return None


def _shifted(spot: Spot, shift: str) -> Spot:
    if shift not in (OUTWARD, INWARD):
        return Spot(shift)
    return Spot(spot.sector, spot.depth + (1 if shift == OUTWARD else -1))


def walk_shifts(
    working: Working, body: SectorMap, path: list[Spot], side: str, shifts: Sequence[str], allowed: int
) -> None:
    """Add one side's shifts to a hit's path, if they are within its allowance and follow the map."""
    if len(shifts) > allowed:
        raise RulesError(side, f"This roll gives the {side} {counted(allowed, 'shift')}, not {len(shifts)}.")
    for shift in shifts:
        spot = path[-1]
        options = _shifts_from(body, spot)
        if shift not in options:
            raise RulesError(
                side, f"“{shift}” is not one shift from {spot}. The choices are: {listed(options) or 'none'}."
            )
        path.append(_shifted(spot, shift))
        if side == "called":
            working.note("Called shot moves it to", str(path[-1]), "endworld#called-shots")
        else:
            working.note(f"The {side} moves it to", str(path[-1]), "endworld#shifts")
