"""Fields that several moves share, each with the function that reads it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.fields import Choice, Number, Text
from rulespy.reading import slug
from rulespy.rustpnk.fight.enemies import uses_left
from rulespy.rustpnk.fight.state import armour_left
from rulespy.rustpnk.harm import CONDITIONS, HARMS, SHORT_HARM

if TYPE_CHECKING:
    from typing import Any

    from calculators.engine.fields import Field, Values, When
    from rulespy.fight.shapes import Fighter

NOBODY = "nobody"
HARM_OPTIONS = [(harm, SHORT_HARM[harm]) for harm in HARMS]
_OTHER = "other"
_NAMES = sorted([each.name for each in CONDITIONS] + ["Grappled", "Knocked Down"])
_CONDITION_OPTIONS = [(slug(name), name) for name in _NAMES]


def condition_fields(name: str, label: str, shown: When) -> list[Field]:
    """A Condition from the usual ones, or in the table's own words."""
    return [
        Choice(name, label, _CONDITION_OPTIONS + [(_OTHER, "Something else")], default="stunned").when(shown),
        Text(name + "_name", "Call it").when(lambda values: values[name] == _OTHER),
    ]


def condition_named(values: Values, name: str) -> str:
    """What `condition_fields` came to."""
    return str(dict(_CONDITION_OPTIONS).get(values[name]) or values[name + "_name"])


def condition_options(fighter: Fighter) -> list[tuple[str, str]]:
    """A fighter's Conditions, coded by place, as their names are free text."""
    return [(f"c{place}", name) for place, name in enumerate(fighter["conditions"])]


def spend_field(name: str, player: Fighter) -> Number:
    """How many boxes to mark."""
    left = armour_left(player)
    return Number(name, "Mark Armour", 0, left, default=0, hint=f"{left} clear")


def feature_label(record: dict[str, Any]) -> str:
    """A feature with the uses that it has left."""
    left = uses_left(record)
    return str(record["name"]) + ("" if left is None else f" ({left} left)")


def feature_options(enemy: Fighter) -> list[tuple[str, str]]:
    """An NPC's features, coded by place."""
    return [(str(place), feature_label(each)) for place, each in enumerate(enemy["features"])]


def someone(code: str) -> str | None:
    """The id from a choice that allows nobody."""
    return None if code == NOBODY else code
