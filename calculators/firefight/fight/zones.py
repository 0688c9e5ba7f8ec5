"""The forms for fire zones."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.answer import Answer
from calculators.engine.drawings import note
from calculators.engine.fields import Checklist, Dice, Die, Group, Number, Switch, Text
from calculators.fight.screen import Move, others
from calculators.firefight.fields import other_modifier
from calculators.firefight.fight import parts
from calculators.firefight.fight.shooting import most_rounds
from calculators.firefight.rulings import HEAD, WEAR
from rulespy.firefight.fight.harm import volley_on
from rulespy.firefight.fight.order import standing
from rulespy.firefight.fight.zones import gun_of, suppression_of, zone_around
from rulespy.firefight.modes import MAX_ROUNDS
from rulespy.firefight.suppression import MAX_WIDTH, USUAL_LEAST_WIDTH
from rulespy.words import counted, number, signed

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from calculators.engine.fields import Field, Layout, Values
    from rulespy.fight.shapes import Fight, Fighter
    from rulespy.firefight.suppression import Suppression


def zone_options(fight: Fight) -> list[tuple[str, str]]:
    """Each zone by its place."""
    return [(str(place), zone["name"]) for place, zone in enumerate(fight["zones"])]


def _people(name: str, fighters: Sequence[Fighter], ticked: Sequence[str] = ()) -> Field:
    options = [(each["id"], each["name"]) for each in fighters]
    inside = [code for code, _ in options if code in ticked]
    return Checklist(name, "In it, or crossed it", options, default=inside)


def _suppress_fields(fight: Fight, shooter: Fighter) -> Layout:
    def new(values: Values) -> bool:
        return values["zone"] is None

    zone = parts.Place("zone", "Zone", [("none", "New zone")] + zone_options(fight))
    targets = [each for each in others(fight, shooter) if not each["out"]]
    fields = [
        parts.weapon_field(shooter, guns=True),
        zone if fight["zones"] else parts.unasked(zone),
        Number("rounds", "Rounds", 1, MAX_ROUNDS, default=most_rounds(shooter)),
        Number("width", "Width, m", 1, MAX_WIDTH, default=USUAL_LEAST_WIDTH).when(new),
        parts.actions_field(fight, shooter),
        Text("name", "Where", hint="Such as Doorway. May be left blank").when(new),
    ]
    return fields + ([_people("caught", targets)] if targets else [])


def _zone_field(fight: Fight) -> Field:
    return parts.Place("zone", "Zone", zone_options(fight) or [("none", "None")])


def _mark_fields(fight: Fight, _: Fighter) -> Layout:
    def caught(place: int) -> Field:
        field = _people(f"caught-{place}", standing(fight), fight["zones"][place]["caught"])
        return field.when(lambda values: values["zone"] == place)

    return [_zone_field(fight)] + [caught(place) for place in range(len(fight["zones"]))]


def _suppression(fight: Fight, victim: Fighter, values: Values) -> Suppression:
    avoiding, modifier = values["avoiding"], values["modifier"]
    return suppression_of(fight, victim, avoiding, modifier, values["dice"], values["hits_die"])


def _settle_fields(fight: Fight, victim: Fighter) -> Layout:
    zone = zone_around(fight, victim)

    def hits_die(values: Values) -> int:
        result = _suppression(fight, victim, values)
        return int(result.avoided is False and result.hits is None)

    def landed(values: Values) -> tuple[dict[str, Any], int, bool]:
        return gun_of(zone, values["gun"]), _suppression(fight, victim, values).hits or 0, False

    guns = [(str(place), f"{gun['name']}, {gun['damage']}") for place, gun in enumerate(zone["fire"])]
    able = not (victim["stunned"] or victim["held_by"])
    layout: list[Field | Group] = [
        Switch("avoiding", "Takes Avoid", default=able),
        Switch("past_cover", "Past their cover").when(lambda _: victim["cover"]),
        other_modifier().when(lambda values: values["avoiding"]),
        parts.Place("gun", "Hit by", [("none", "The gun that fired most")] + guns).when(lambda _: guns[1:]),
        Dice("dice", "Avoid d10", lambda values: int(values["avoiding"]), explodes=True),
        Die("hits_die", "Hits d6", hits_die, sides=6),
    ]
    return layout + parts.volley_fields(landed, "hits_die")


def _settle_preview(fight: Fight, victim: Fighter, values: Values) -> Answer:
    zone, result = zone_around(fight, victim), _suppression(fight, victim, values)
    if result.avoided is None:
        return Answer(
            f"{result.avoid_chance} to avoid",
            note(f"Avoiding {zone['name']} costs {parts.paid_with(fight, victim)}."),
            detail=f"d10 {signed(result.bonus)} must reach {result.needed}",
            working=result.working,
        )
    detail = "No Avoid" if result.total is None else f"{number(result.total)}, needing {result.needed}"
    if result.hits is None:
        return Answer("Caught: roll the d6", detail=detail, tone="bad", working=result.working)
    if not result.hits:
        return Answer("Avoided" if result.avoided else "No rounds left", detail=detail, tone="good")
    gun = gun_of(zone, values["gun"])
    volley = volley_on(fight, victim, gun, result.hits, **parts.volley_dice(values))
    if volley.complete:
        return parts.harm_answer(victim, volley.hits, f"{detail}: {counted(result.hits, 'hit')}")
    headline = counted(result.hits, "round hits", "rounds hit")
    return Answer(headline, detail=f"{detail}. Damage {gun['damage']}", tone="bad", working=result.working)


def is_caught(fight: Fight, fighter: Fighter) -> bool:
    """Whether they have a zone to settle."""
    return any(fighter["id"] in zone["caught"] for zone in fight["zones"])


SUPPRESS = Move("suppress", "Suppress", fields=_suppress_fields, offered=parts.has_gun, fold=parts.MORE)
SETTLE = Move(
    "settle-zone",
    "Settle the fire zone",
    fields=_settle_fields,
    preview=_settle_preview,
    action=lambda _, __, values: parts.with_faces(values),
    offered=is_caught,
    rulings=[HEAD, WEAR],
    fold=parts.MORE,
)
MARK = Move(
    "mark-zone",
    "Who is in a zone",
    fields=_mark_fields,
    action=lambda _, __, values: {"zone": values["zone"], "caught": values[f"caught-{values['zone']}"]},
    offered=lambda fight, _: fight["zones"] and standing(fight),
)
LIFT = Move(
    "lift-zone",
    "Lift a zone",
    fields=lambda fight, _: [_zone_field(fight)],
    offered=lambda fight, _: fight["zones"],
    fold="zones",
)
