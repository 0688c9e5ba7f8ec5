"""Range bands, and the situations that make a shot easier or harder."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulespy.checks import MAX_AMOUNT, RulesError, check_amount, check_choice, check_list, check_whole
from rulespy.working import Working

POINT_BLANK_METRES = 1


@dataclass(frozen=True)
class Band:
    """A range band.

    Attributes:
        slug: Its name in arguments and links.
        name: Its label.
        difficulty: The total that a shot must reach.
        quarters: How far it reaches, in quarters of the weapon's range. Point blank has 0: it is always 1 m.
    """

    slug: str
    name: str
    difficulty: int
    quarters: int


BANDS = (
    Band("point-blank", "Point blank", 10, 0),
    Band("close", "Close", 15, 1),
    Band("medium", "Medium", 20, 2),
    Band("long", "Long", 25, 4),
    Band("extreme", "Extreme", 30, 8),
)

WEAPON_RANGES = (("Handgun or shotgun", 50), ("SMG", 150), ("Rifle", 400))


@dataclass(frozen=True)
class Situation:
    """A circumstance that modifies a shot.

    Attributes:
        slug: Its name in arguments and links.
        name: Its label.
        modifier: Added to the roll.
        group: Situations of one group exclude each other.
        band: The only range band where it counts, if there is one.
    """

    slug: str
    name: str
    modifier: int
    group: str = ""
    band: str = ""


SITUATIONS = (
    Situation("ambush", "Ambush", 5),
    Situation("immobile", "Immobile target", 4, "motion"),
    Situation("large", "Large target", 4, "size"),
    Situation("silhouetted", "Silhouetted target", 2),
    Situation("smartgun", "Smartgun", 2),
    Situation("smartgoggles", "Smartgoggles", 2),
    Situation("telescopic-extreme", "Telescopic sight, at Extreme", 2, band="extreme"),
    Situation("telescopic-medium", "Telescopic sight, at Medium", 1, band="medium"),
    Situation("laser", "Laser sight", 1),
    Situation("scope", "Targeting scope", 1),
    Situation("turning", "Turning to face", -2),
    Situation("hip", "Shoulder weapon from the hip", -2),
    Situation("running", "Running", -3),
    Situation("blinded", "Blinded", -3),
    Situation("two-weapons", "Two weapons", -3),
    Situation("moving-10", "Moving target, REF over 10", -3, "motion"),
    Situation("moving-12", "Moving target, REF over 12", -4, "motion"),
    Situation("moving-14", "Moving target, REF over 14", -5, "motion"),
    Situation("called", "Called location", -4),
    Situation("small", "Small target", -4, "size"),
    Situation("ricochet", "Ricochet", -5),
    Situation("tiny", "Tiny target", -6, "size"),
)


def band_named(slug: str) -> Band:
    """The band that a `range` argument names."""
    slugs = [band.slug for band in BANDS]
    return BANDS[slugs.index(check_choice("range", slug, slugs))]


def band_reach(weapon_range: int) -> tuple[tuple[Band, int], ...]:
    """Each band, with the farthest whole metre that is still inside it for a weapon of this listed range."""
    check_whole("weapon_range", weapon_range, 1, MAX_AMOUNT)
    return tuple([(band, max(POINT_BLANK_METRES, weapon_range * band.quarters // 4)) for band in BANDS])


def band_at(distance: int, weapon_range: int) -> Band:
    """The band for a distance in metres. More than twice the weapon's range is refused."""
    check_amount("distance", distance)
    for band, reach in band_reach(weapon_range):
        if distance <= reach:
            return band
    raise RulesError("distance", f"Out of range: this weapon reaches {2 * weapon_range} m at most.")


def add_situations(working: Working, slugs: Sequence[str], band: Band) -> None:
    """Add each named situation once, in the table's order."""
    known = [situation.slug for situation in SITUATIONS]
    for slug in check_list("situations", slugs, 0, len(known)):
        check_choice("situations", slug, known)
    taken: dict[str, str] = {}
    for situation in [each for each in SITUATIONS if each.slug in slugs]:
        if situation.group in taken:
            raise RulesError("situations", f"Pick one: “{taken[situation.group]}” or “{situation.name}”.")
        if situation.group:
            taken[situation.group] = situation.name
        if situation.band in ("", band.slug):
            working.add(situation.name, situation.modifier, "firefight#situations")
