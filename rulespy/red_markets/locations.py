"""Where a hit lands, and what each part of the body can take."""

from __future__ import annotations

from dataclasses import dataclass

from rulespy.checks import check_choice, check_whole

DAMAGE_KINDS = ("kill", "stun")


@dataclass(frozen=True)
class Location:
    """One row of the hit location table.

    Attributes:
        name: Such as `left-arm`.
        lowest_red: The first Red face that lands here.
        highest_red: The last one.
        boxes: How much damage it holds.
        full: The status once no box is empty.
        full_of_kill: The status once every box is Kill.
    """

    name: str
    lowest_red: int
    highest_red: int
    boxes: int
    full: str
    full_of_kill: str


@dataclass(frozen=True)
class Hit:
    """A blow that has landed, before armor.

    Attributes:
        damage: How many boxes it marks.
        location: A name from `LOCATIONS`.
        kind: `kill` or `stun`.
    """

    damage: int
    location: str
    kind: str = "kill"


LOCATIONS = (
    Location("right-leg", 1, 2, 10, "hobbled", "lamed"),
    Location("left-leg", 3, 4, 10, "hobbled", "lamed"),
    Location("right-arm", 5, 5, 10, "winged", "maimed"),
    Location("left-arm", 6, 6, 10, "winged", "maimed"),
    Location("torso", 7, 9, 20, "gassed", "dead"),
    Location("head", 10, 10, 10, "unconscious", "dead"),
)
_NAMES = [place.name for place in LOCATIONS]
_BY_RED = {red: place for place in LOCATIONS for red in range(place.lowest_red, place.highest_red + 1)}


def hit_location(red: int) -> Location:
    """The location that a natural Red face hits."""
    return _BY_RED[check_whole("red", red, 1, 10)]


def location_named(location: str) -> Location:
    """The table's row for a name such as `left-arm`."""
    return LOCATIONS[_NAMES.index(check_choice("location", location, _NAMES))]
