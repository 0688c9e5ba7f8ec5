"""A hit's way through dampeners, shield and armor."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from rulespy.cache import memoize
from rulespy.checks import RulesError, check_amount, check_choice, check_flag, check_whole
from rulespy.dice import Called, Rolled
from rulespy.endworld.counting import selector_odds
from rulespy.endworld.selectors import MAX_SELECTOR, Roll, keep_dice, read_all, reading
from rulespy.odds import Chance, Distribution
from rulespy.words import listed
from rulespy.working import Step, Working

Failure = Literal["wears", "blocks", "burns-out"]
FAILURES = ("wears", "blocks", "burns-out")


@dataclass(frozen=True)
class Layers:
    """What lies between a hit and one sector.

    Attributes:
        dampener: What dampeners take off. Give 0 if the damage is not kinetic.
        shield: The shield's protection, or 0 if there is none or it is down.
        shield_blocks: Whether the shield stops all of the hit that overwhelms it.
        protection: The armor's first selector, or None if there is no armor.
        structure: Its second selector.
        failure: What the armor does when its roll falls short. It `wears`, losing 1 Protection; or `blocks`,
            stopping the hit as it wears; or `burns-out`, stopping the hit and being destroyed.
        weakness: Extra damage on a hit that gets through, from Structural Weakness.
    """

    dampener: int = 0
    shield: int = 0
    shield_blocks: bool = False
    protection: int | None = None
    structure: int = 0
    failure: Failure = "wears"
    weakness: int = 0


BARE = Layers()
# A fight meets the same few layers at every hit.
layers_of = memoize(Layers)
# A mech's Structure comes from the roll to fit its armor, so these leave it at 0.
MECH_ARMOR = (
    ("Sheetmetal", Layers(protection=0)),
    ("Metal Plating", Layers(protection=2)),
    ("Composite Plating", Layers(protection=3)),
    ("Ultra High Density Composite", Layers(protection=4, failure="blocks")),
    ("Ion Armor", Layers(protection=5, failure="burns-out")),
)
PERSONAL_ARMOR = (
    ("Hazard suit", Layers(protection=0, structure=0)),
    ("Armored clothes", Layers(protection=1, structure=0)),
    ("Light armor", Layers(protection=1, structure=1)),
    ("Combat armor", Layers(protection=2, structure=2)),
    ("Assistive suit", Layers(protection=2, structure=3)),
    ("Heavy unpowered armor", Layers(protection=4, structure=4)),
)
# Each with the rounds that it takes to reboot.
SHIELDS = (
    ("Standard", Layers(shield=3), 5),
    ("Flash", Layers(shield=1, shield_blocks=True), 0),
    ("Advanced", Layers(shield=4, shield_blocks=True), 1),
)


@dataclass(frozen=True)
class Damage:
    """What a hit does. Whatever depends on the armor's roll is None until that is known.

    Attributes:
        distribution: The stress that it may add.
        through_chance: Of adding any.
        reaches_armor: The damage left after dampeners and shield.
        shield_up: Whether a shield is still running.
        needs_roll: Whether the armor has to roll.
        roll: The armor's dice, if they were needed.
        stress_added: The damage that gets through. For a living target, the wound's severity.
        protection_left: The armor's Protection afterwards: 0 if it is destroyed or there was none.
        armor_destroyed: Whether this hit destroyed it.
        layers: The sector's layers afterwards, ready for the next hit.
        working: The steps.
    """

    distribution: Distribution
    through_chance: Chance
    reaches_armor: int
    shield_up: bool
    needs_roll: bool
    roll: Roll | None = None
    stress_added: int | None = None
    protection_left: int | None = None
    armor_destroyed: bool | None = None
    layers: Layers | None = None
    working: tuple[Step, ...] = ()


def take_damage(
    damage: int, layers: Layers = BARE, dice: Sequence[int] | None = None, *, armor_piercing: bool = False
) -> Damage:
    """Send damage through dampeners, then the shield, then the armor.

    Our rulings: a shield holds against damage equal to its protection, and an overwhelmed one still takes its
    protection off. Armor rolls Protection and Structure as selectors. If damage is left it loses
    1 Protection, or is destroyed if it had none to lose.

    Args:
        damage: The hit's damage.
        layers: The sector's dampeners, shield and armor.
        dice: The armor's five dice. They are not needed if nothing reaches it.
        armor_piercing: Halves the armor's roll, rounding up.
    """
    check_amount("damage", damage)
    check_layers(layers)
    check_flag("armor_piercing", armor_piercing)
    return land_hit(damage, layers, None if dice is None else keep_dice(dice, 0), armor_piercing)


def land_hit(damage: int, layers: Layers, roll: Roll | None, armor_piercing: bool) -> Damage:
    """`take_damage`, for arguments that are already checked."""
    working = Working()
    left, shield_up = meet_shield(working, damage, layers)
    after = layers if shield_up else replace(layers, shield=0)
    needs_roll = left > 0 and layers.protection is not None and layers.protection + layers.structure > 0
    spread = stress_odds(Distribution([(damage, 1)]), layers, armor_piercing)
    unrolled = Damage(spread, spread.at_least(1), left, shield_up, needs_roll)
    if needs_roll and roll is None:
        working.total("Reaches the armor", "endworld#armor")
        return replace(unrolled, working=working.steps)
    roll = roll if needs_roll else None
    through, after = meet_armor(working, left, after, roll.kept if roll else (), armor_piercing)
    working.add("Structural Weakness", layers.weakness if through else 0, "endworld#malfunctions")
    added = working.total("Stress added", "endworld#damage-flow")
    destroyed = layers.protection is not None and after.protection is None
    if after.protection != layers.protection:
        change = "destroyed" if destroyed else f"Protection {layers.protection} drops to {after.protection}"
        working.note("The armor fails", change, "endworld#armor")
    return replace(
        unrolled,
        roll=roll,
        stress_added=added,
        protection_left=after.protection or 0,
        armor_destroyed=destroyed,
        layers=after,
        working=working.steps,
    )


def stress_odds(damages: Distribution, layers: Layers, armor_piercing: bool) -> Distribution:
    """The stress added by a hit of uncertain damage, over every roll of the armor."""
    if layers.protection is None:
        stops = Distribution([(0, 1)])
    elif layers.failure != "wears":
        return damages.map(lambda _: 0)
    else:
        stops = selector_odds((layers.protection, layers.structure), 0)
        stops = stops.map(_halved) if armor_piercing else stops
    arriving = damages.map(lambda damage: _before_armor(damage, layers)[1])
    extra = layers.weakness
    return Distribution(
        [
            (left - stop + extra if left > stop else 0, m * n)
            for left, m in arriving.weights
            for stop, n in stops.weights
        ]
    )


def check_layers(layers: Layers) -> Layers:
    """The layers, if all their numbers are usable."""
    if not isinstance(layers, Layers):
        raise RulesError("layers", "Needs a Layers.")
    for field in ("dampener", "shield", "weakness"):
        check_amount(field, getattr(layers, field))
    check_flag("shield_blocks", layers.shield_blocks)
    if layers.protection is not None:
        check_whole("protection", layers.protection, 0, MAX_SELECTOR)
    check_whole("structure", layers.structure, 0, MAX_SELECTOR)
    check_choice("failure", layers.failure, FAILURES)
    return layers


def _halved(stopped: int) -> int:
    return (stopped + 1) // 2


def _before_armor(damage: int, layers: Layers) -> tuple[int, int]:
    """The damage left after the dampeners, and after the shield."""
    dampened = max(0, damage - layers.dampener)
    return dampened, 0 if layers.shield and layers.shield_blocks else max(0, dampened - layers.shield)


def meet_shield(working: Working, damage: int, layers: Layers) -> tuple[int, bool]:
    """Begin a hit's sum. Returns the damage that passes dampeners and shield, and whether a shield is up."""
    dampened, left = _before_armor(damage, layers)
    shield_up = layers.shield > 0 and dampened <= layers.shield
    working.start("Damage", damage, "endworld#damage-flow")
    working.add("Dampeners", dampened - damage, "endworld#dampeners")
    fails = "Shield blocks and shuts down" if layers.shield_blocks else "Shield is overwhelmed"
    working.add("Shield holds" if shield_up else fails, left - dampened, "endworld#shields")
    return left, shield_up


def meet_armor(
    working: Working, left: int, layers: Layers, kept: Rolled, piercing: bool
) -> tuple[int, Layers]:
    """The damage that passes the armor, and the layers afterwards. `kept` is empty if it does not roll."""
    if not left or layers.protection is None:
        return left, layers
    if kept:
        read = (
            kept.value if isinstance(kept, Called) else read_all((layers.protection, layers.structure), kept)
        )
        stop = _halved(read) if piercing else read
        label = ""
        if working.wanted:
            label = f"Armor reads {read}"
            if not isinstance(kept, Called):
                first = reading(layers.protection, kept)
                label = f"Armor reads {first} + {read - first} from {listed(kept)}"
            label += f", halved to {stop} by Armor Piercing" if piercing else ""
        working.add(label, -min(stop, left), "endworld#armor")
        left = max(0, left - stop)
    if not left:
        return 0, layers
    destroyed = layers.protection == 0 or layers.failure == "burns-out"
    protection = None if destroyed else layers.protection - 1
    after = layers_of(
        layers.dampener,
        layers.shield,
        layers.shield_blocks,
        protection,
        layers.structure,
        layers.failure,
        layers.weakness,
    )
    if layers.failure == "wears":
        return left, after
    working.add("Armor blocks the rest", -left, "endworld#armor")
    return 0, after
