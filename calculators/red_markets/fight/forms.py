"""The fields and previews that several moves share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.answer import Answer, figure
from calculators.engine.fields import Choice, Group, Number, modifier
from calculators.red_markets.rolling import WILL, black_die, red_die, tone_of, verdict_of
from rulespy.red_markets.fight.gear import weapon_number
from rulespy.red_markets.fight.spending import check_of, task_of
from rulespy.red_markets.fight.state import is_taker
from rulespy.red_markets.skill_checks import MAX_CHARGES

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from calculators.engine.fields import Field, Values, When
    from calculators.engine.html import Html
    from rulespy.fight.shapes import Fight, Fighter
    from rulespy.red_markets.skill_checks import Check


def always(_: Values) -> bool:
    return True


def for_takers(_: Fight, fighter: Fighter) -> bool:
    return is_taker(fighter) and not fighter["out"]


def pick_weapon(fighter: Fighter, shown: When = always) -> Field:
    """Hidden while there is only one. It reads as the weapon's number, in text."""
    carried = [(str(index + 1), each["name"]) for index, each in enumerate(fighter["weapons"])]
    field = Choice("weapon", "Weapon", carried, default=str(weapon_number(fighter)))
    return field.when(lambda values: len(carried) > 1 and shown(values))


def armor_field(shown: When) -> Field:
    hint = "Where it covers: 1 turns Kill to Stun, each other removes 1"
    return Number("armor", "Armor charges to spend", 0, MAX_CHARGES, default=1, hint=hint).when(shown)


def roll_fields(checked: When = always, *, dice: When | None = None, more: Sequence[Field] = ()) -> list[Any]:
    """The dice, then what seldom changes a check. `dice` is for a roll that may be no check."""
    needed = dice or checked

    def count(values: Values) -> int:
        return 1 if needed(values) else 0

    seldom = [
        modifier("modifier", "Modifier", "For this roll").when(checked),
        Choice(WILL.name, WILL.label, WILL.options).when(checked),
    ]
    return [black_die(count), red_die(count), Group("Modifier and Will", seldom + list(more), folded=True)]


def roll_of(values: Values) -> dict[str, Any]:
    """The values that a resolver's roll takes."""
    return {key: values[key] for key in ("black", "red", "will", "extra_charges") if key in values}


def with_weapon(_: Fight, __: Fighter, values: Values) -> dict[str, Any]:
    return dict(values, weapon=int(values["weapon"]))


def previewed(taker: Fighter, label: str, skill: int, values: Values, *, buy_roll: bool = False) -> Check:
    return check_of(taker, label, skill, values["modifier"], buy_roll=buy_roll, **roll_of(values))


def check_answer(check: Check, aim: str, *parts: Html | None, detail: str = "") -> Answer:
    """The odds, and after the dice the verdict."""
    return Answer(
        verdict_of(check) or f"{check.chance} to {aim}",
        figure("chance", "To " + aim, check.chance),
        *parts,
        detail=detail,
        tone=tone_of(check),
        working=check.working,
    )


def task_warning(taker: Fighter) -> str:
    """For the end of a line about a tactic or a twitch."""
    return ". Interrupts the task" if task_of(taker) else ""
