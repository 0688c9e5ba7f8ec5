"""Hit locations, and the stopping power (SP) of layered armour."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rulespy.checks import RulesError, check_choice, check_dice, check_whole
from rulespy.working import Working

MAX_SP = 999
MAX_LAYERS = 10
USUAL_LAYERS = 3

Location = Literal["head", "torso", "right-arm", "left-arm", "right-leg", "left-leg"]
# Each with its lowest and highest face on the d10.
LOCATIONS: tuple[tuple[Location, int, int], ...] = (
    ("head", 1, 1),
    ("torso", 2, 4),
    ("right-arm", 5, 5),
    ("left-arm", 6, 6),
    ("right-leg", 7, 8),
    ("left-leg", 9, 10),
)

# The least difference between two SP values that gives each bonus.
LAYER_BONUSES = ((0, 5), (5, 4), (9, 3), (15, 2), (21, 1), (27, 0))

# The sixths of soft and of hard armour that count against an edge.
_EDGES = {"blade": (3, 6), "monoblade": (2, 4)}
_SLUGS = [slug for slug, _, _ in LOCATIONS]
_BY_FACE = [slug for slug, lowest, highest in LOCATIONS for _ in range(lowest, highest + 1)]


@dataclass(frozen=True)
class Armor:
    """What someone wears: for each location, the SP of each layer from the skin out."""

    head: tuple[int, ...] = ()
    torso: tuple[int, ...] = ()
    right_arm: tuple[int, ...] = ()
    left_arm: tuple[int, ...] = ()
    right_leg: tuple[int, ...] = ()
    left_leg: tuple[int, ...] = ()

    def at(self, location: str) -> tuple[int, ...]:
        """The layers at a location such as `left-arm`."""
        name = location.replace("-", "_") if isinstance(location, str) else ""
        check_choice("location", name.replace("_", "-"), _SLUGS)
        return check_layers(name, getattr(self, name))


def location_of(die: int) -> Location:
    """The slug of the location that a d10 gives."""
    return _BY_FACE[check_dice("die", [die], 1)[0] - 1]


def check_layers(field: str, layers: Sequence[int]) -> tuple[int, ...]:
    """The SP of each layer."""
    if not isinstance(layers, (list, tuple)) or len(layers) > MAX_LAYERS:
        raise RulesError(field, f"Needs the SP of each layer, {MAX_LAYERS} layers at most.")
    return tuple([check_whole(field, sp, 0, MAX_SP) for sp in layers])


def _layer_bonus(inner: int, outer: int) -> int:
    return [bonus for least, bonus in LAYER_BONUSES if abs(inner - outer) >= least][-1]


def combined_sp(armor: Sequence[int], *, cover: int = 0) -> int:
    """The SP of several layers: from the skin out, the larger of two plus a bonus for how alike they are.

    Our rulings: layers combine in the order worn, and cover is one more layer, outermost.
    """
    sp = 0
    for layer in check_layers("armor", armor) + (check_whole("cover", cover, 0, MAX_SP),):
        sp = max(sp, layer) + (_layer_bonus(sp, layer) if sp and layer else 0)
    return sp


def work_out_sp(working: Working, worn: Sequence[int], cover: int, source: str, hard_layer: int) -> int:
    """Combine the layers, with a step for each, after an edge has cut them down. Cover counts as hard."""
    layers = list(worn) + [cover]
    if len([sp for sp in worn if sp]) > USUAL_LAYERS:
        working.note("More layers than the wider game allows", USUAL_LAYERS, "firefight#layers")
    if source in _EDGES:
        soft, hard = _EDGES[source]
        for index, sp in enumerate(layers):
            layers[index] = sp * (hard if index in (hard_layer - 1, len(worn)) else soft) // 6
            if layers[index] != sp:
                working.note(f"SP {sp} against a {source}", layers[index], "firefight#blades")
    sp = 0
    for index, layer in enumerate(layers):
        if sp and layer:
            larger, bonus = max(sp, layer), _layer_bonus(sp, layer)
            outer = "cover " if index == len(worn) else ""
            working.note(
                f"SP {sp} under {outer}{layer}: {larger} + {bonus}", larger + bonus, "firefight#layers"
            )
            sp = larger + bonus
        else:
            sp = max(sp, layer)
    return sp
