"""The forms for saves, and for damage from outside the tracked attacks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.fields import Choice, Dice, Die, Switch, amount
from calculators.fight.screen import Move
from calculators.firefight.fight import parts
from calculators.firefight.rulings import HEAD, WEAR
from rulespy.firefight.damage import SOURCES
from rulespy.firefight.fight.shape import PLACES
from rulespy.odds import Chance
from rulespy.words import counted, listed

if TYPE_CHECKING:
    from calculators.engine.fields import Field, Layout, Values
    from rulespy.fight.shapes import Fight, Fighter


def saves_due(fighter: Fighter) -> str:
    """The saves that are waiting, in words. Empty if none is."""
    counts = [(len(fighter[kind + "_saves"]), kind + " save") for kind in ("stun", "death")]
    return listed([name if count == 1 else counted(count, name) for count, name in counts if count])


def _save_field(name: str, label: str, targets: list[int]) -> Field:
    ways = 1
    for target in targets:
        ways *= target
    hint = f"{', then '.join([str(each) for each in targets])} or less: {Chance(ways, 10 ** len(targets))}"
    return Dice(name, label, len(targets), hint=hint)


def _save_fields(_: Fight, fighter: Fighter) -> Layout:
    return [
        _save_field("stun_dice", "Stun save d10", fighter["stun_saves"]),
        _save_field("death_dice", "Death save d10", fighter["death_saves"]),
    ]


def _damage_fields(_: Fight, victim: Fighter) -> Layout:
    def located(values: Values) -> bool:
        return bool(values["source"] != "choke")

    return [
        amount("damage", "Damage rolled"),
        Choice("source", "From", SOURCES),
        Switch("ap", "AP").when(lambda values: values["source"] == "normal"),
        Switch("behind_cover", "Through cover").when(lambda values: victim["cover"] and located(values)),
        parts.Optional("location", "Location", [("none", "Roll for it")] + PLACES).when(located),
        Die("location_die", "Location d10", lambda values: int(located(values) and not values["location"])),
    ]


SAVES = Move("saves", "Saves", fields=_save_fields, offered=lambda _, who: saves_due(who))
DAMAGE = Move("damage", "Take damage", fields=_damage_fields, rulings=[HEAD, WEAR], fold=parts.GEAR)
