"""Whoever is hit: their armour at each location, and what one hit leaves for the next."""

from collections.abc import Sequence

from calculators.engine.calculator import narrow
from calculators.engine.fields import Field, Numbers, Values
from calculators.engine.next_steps import Carry
from rulespy.firefight.armor import LOCATIONS, MAX_LAYERS, MAX_SP
from rulespy.words import label_of, listed

PLACES = [(slug, label_of(slug)) for slug, _, _ in LOCATIONS]


def field_name(place: str) -> str:
    """The name of the field for one location's armour."""
    return place.replace("-", "_")


def armor_field(name: str, label: str, hint: str = "") -> Field:
    """The SP of each layer, from the skin outward."""
    return narrow(Numbers(name, label, 0, MAX_SP, most=MAX_LAYERS, hint=hint))


def armor_at(values: Values, place: str) -> tuple[int, ...]:
    """A location's own layers, or else those given for the whole body."""
    return tuple(values[field_name(place)] or values["armor"])


def next_hit(values: Values, wounds: int, left: Sequence[tuple[str, tuple[int, ...]]]) -> Carry | None:
    """The damage so far, and those of the layers `left` by location that have worn."""
    worn = [(place, layers) for place, layers in left if layers != armor_at(values, place)]
    if wounds == values["wounds"] and not worn:
        return None
    says = [f"{wounds} damage so far"] + [f"{label_of(at).lower()} SP {listed(sp)}" for at, sp in worn]
    lasting: dict[str, object] = {field_name(place): layers for place, layers in worn}
    shown = says if len(says) < 4 else [says[0], f"armour worn in {len(worn)} places"]
    return Carry("Next hit", ", ".join(shown), dict(lasting, wounds=wounds), ["damage"])
