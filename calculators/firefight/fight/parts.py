"""Parts that several of the tracker's forms share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.answer import Answer
from calculators.engine.drawings import note
from calculators.engine.fields import Choice, Dice, Group, Number, Numbers
from calculators.firefight.drawings import hits_table, wound_track
from calculators.firefight.weapon_fields import damage_dice_fields
from rulespy.checks import MAX_AMOUNT
from rulespy.firefight.bonus import MAX_ACTIONS
from rulespy.firefight.damage_dice import read_damage
from rulespy.firefight.fight.harm import harm_words
from rulespy.firefight.fight.paying import must_declare, response_from
from rulespy.firefight.fight.shape import is_gun
from rulespy.firefight.fight.weapons import carried, mishap_words
from rulespy.firefight.volley import MAX_HITS
from rulespy.words import counted

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from calculators.engine.fields import Field, Values
    from rulespy.fight.shapes import Fight, Fighter
    from rulespy.firefight.damage import Hit
    from rulespy.firefight.damage_dice import DamageDice
    from rulespy.firefight.fight.shape import Weapon
    from rulespy.firefight.fumbles import Fumble

MORE = "More actions"
GEAR = "Weapons and other damage"
_PAID = {"used": "an action in hand", "owed": "one of this turn's actions", "borrowed": "a borrowed action"}


class Optional(Choice):
    """A choice whose option `none` reads as None."""

    def __init__(self, name: str, label: str, options: Sequence[tuple[str, str]]) -> None:
        super().__init__(name, label, options)
        self.default = self.option_value(options[0][0])

    def option_value(self, code: str) -> Any:
        """The value that an option's code stands for."""
        return None if code == "none" else code

    def read(self, text: str) -> Any:
        return self.option_value(self.option(text)) if text.strip() else self.default

    def write(self, value: Any) -> str:
        return "none" if value is None else str(value)


class Place(Optional):
    """One of a list of weapons or zones, read as its place in the list."""

    def option_value(self, code: str) -> Any:
        return None if code == "none" else int(code)


def unasked(field: Field) -> Field:
    """A field that keeps its default and is never shown."""
    return field.when(lambda _: False)


def actions_field(fight: Fight, fighter: Fighter) -> Field:
    """The declaration, asked with a fighter's first action."""
    if not must_declare(fight, fighter):
        return unasked(Number("actions", "Actions this turn", 1, MAX_ACTIONS, optional=True))
    hint = f"Plus {fighter['owed']} borrowed" if fighter["owed"] else ""
    return Number("actions", "Actions this turn", 1, MAX_ACTIONS, default=1, hint=hint)


def declaration(fight: Fight, fighter: Fighter) -> list[Field]:
    """The form of an action that asks nothing else. Once declared it is empty, so one tap applies it."""
    return [actions_field(fight, fighter)] if must_declare(fight, fighter) else []


def paid_with(fight: Fight, fighter: Fighter) -> str:
    """Where a parry or an Avoid would come from."""
    return _PAID[response_from(fight, fighter)]


def weapon_field(fighter: Fighter, *, guns: bool) -> Field:
    """Which gun or melee weapon. Not asked of a fighter who has only one."""
    options = [(str(place), fighter["weapons"][place]["name"]) for place in carried(fighter, guns=guns)]
    field = Place("weapon", "Weapon", options or [("none", "None")])
    return field if len(options) > 1 else unasked(field)


def has_gun(_: Fight, fighter: Fighter) -> bool:
    """Whether the moves that need one are offered."""
    return any(is_gun(each) for each in fighter["weapons"])


def volley_fields(
    landed: Callable[[Values], tuple[dict[str, Any], int, bool]], after: str
) -> list[Field | Group]:
    """Dice for the rounds that land. `landed` gives the gun, how many, and whether damage is at its most."""

    def locations(values: Values) -> int:
        return max(0, min(landed(values)[1], MAX_HITS) - bool(values.get("called")))

    def damage(values: Values) -> tuple[DamageDice | None, int]:
        gun, hits, maximum = landed(values)
        return read_damage(gun["damage"]), 0 if maximum or values["damage_rolls"] else min(hits, MAX_HITS)

    totals = Numbers("damage_rolls", "Damage totals", 0, MAX_AMOUNT, most=MAX_HITS, hint="One for each hit")
    fields: list[Field | Group] = [Dice("location_dice", "Location d10", locations, after=after)]
    fields.extend(damage_dice_fields(damage, "", after)[:2])
    return fields + [Group("Type damage totals instead", [totals], folded=True)]


def with_faces(values: Values) -> Values:
    """The values, with the fields of d6s and d10s as the one `damage_dice`."""
    merged = {name: values[name] for name in values if name != "damage_d10s"}
    merged["damage_dice"] = values["damage_dice"] or values["damage_d10s"]
    return merged


def volley_dice(values: Values) -> Values:
    """What `volley_on` takes from a form."""
    given = {name: values[name] for name in ("past_cover", "location_dice", "damage_rolls")}
    return dict(given, damage_dice=values["damage_dice"] or values["damage_d10s"])


def harm_answer(victim: Fighter, hits: Sequence[Hit], detail: str) -> Answer:
    """What some hits do, drawn on the victim's track."""
    saves = [save for hit in hits for save in (hit.stun, hit.death) if save and save.passed is None]
    due = f", {counted(len(saves), 'save')} due" if saves and not hits[-1].killed else ""
    words = harm_words(hits)
    return Answer(
        words[0].upper() + words[1:],
        hits_table(hits),
        wound_track(victim["wounds"], hits[-1].wounds),
        detail=detail + due,
        tone="good" if any(hit.wound for hit in hits) else "warn",
    )


def fumble_answer(weapon: Weapon | None, fumble: Fumble) -> Answer:
    """A fumble, as far as its dice go."""
    if not fumble.mishap:
        return Answer("Fumble", detail="Roll for what goes wrong", tone="bad")
    stray = fumble.mishap in ("hits-self", "hits-ally", "goes-off")
    return Answer(
        "Fumble",
        note(f"For whoever it hits, use Take damage, under “{GEAR}”.", "warn") if stray else None,
        detail=mishap_words(weapon, fumble.mishap),
        tone="bad",
    )
