"""The Melee form."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.answer import Answer
from calculators.engine.drawings import note
from calculators.engine.fields import Choice, Dice, Die, Group, Switch, modifier
from calculators.fight.screen import Move, others, pick_fighter
from calculators.firefight.fields import check_die, other_modifier
from calculators.firefight.fight import parts
from calculators.firefight.rulings import HEAD, WEAR
from calculators.firefight.weapon_fields import damage_dice_fields
from rulespy.fight.play import find
from rulespy.firefight.fight.brawling import blow_on, melee_of, partners, weapon_of
from rulespy.firefight.fight.weapons import carried, fumble_of
from rulespy.firefight.moves import MOVES
from rulespy.words import number, signed

if TYPE_CHECKING:
    from calculators.engine.fields import Field, Layout, Values
    from rulespy.fight.shapes import Fight, Fighter
    from rulespy.firefight.damage_dice import DamageDice

_PARRIABLE = [move.slug for move in MOVES if not move.needs_grapple]


def _move_field(attacker: Fighter, grappling: bool) -> Field:
    arms = [attacker["weapons"][place] for place in carried(attacker, guns=False)]
    names = {"weapon": arms[0]["name"]} if len(arms) == 1 else {}
    usual = "weapon" if arms and arms[0]["in_hand"] else "strike"
    if grappling:
        usual = "hold" if attacker["grappling"] and not attacker["held_by"] else "escape"
    options = [
        (each.slug, names.get(each.slug, each.name)) for each in MOVES if arms or each.slug != "weapon"
    ]
    return Choice("move", "Move", options, default=usual)


def _disarm_fields(targets: list[Fighter]) -> list[Field]:
    """Which weapon, asked only about a target who holds several."""

    def field(victim: Fighter, held: list[tuple[str, str]]) -> Field:
        return parts.Place("disarmed-" + victim["id"], "Their weapon", held).when(
            lambda values: values["move"] == "disarm" and values["target"] == victim["id"]
        )

    holding = [
        (each, [(str(at), weapon["name"]) for at, weapon in enumerate(each["weapons"]) if weapon["in_hand"]])
        for each in targets
    ]
    return [field(each, held) for each, held in holding if len(held) > 1]


def _asked(values: Values) -> Values:
    asked = parts.with_faces({name: values[name] for name in values if not name.startswith("disarmed-")})
    asked["disarmed"] = values.get("disarmed-" + values["target"])
    return asked


def _fields(fight: Fight, attacker: Fighter) -> Layout:
    def damage(values: Values) -> tuple[DamageDice | None, int]:
        result = melee_of(fight, attacker, _asked(values))
        return result.damage_roll, int(bool(result.success))

    def location(values: Values) -> int:
        roll, landed = damage(values)
        return landed if roll and values["move"] != "choke" else 0

    def fumble(values: Values) -> int:
        return int(values["dice"][0] == 1 and values["move"] != "escape")

    def defence(values: Values) -> int:
        return int(values["parrying"] or not values["dice"] or values["dice"][0] != 1)

    held, targets = partners(fight, attacker), others(fight, attacker)
    usual = (
        attacker["held_by"] or attacker["grappling"] or (held[0]["id"] if held else attacker["last_target"])
    )
    weapon = parts.weapon_field(attacker, guns=False)
    layout: list[Field | Group] = [
        pick_fighter("target", "Target", targets, usual),
        _move_field(attacker, bool(held)),
        weapon if weapon.condition else weapon.when(lambda values: values["move"] == "weapon"),
    ]
    layout.extend(_disarm_fields(targets))
    layout += [
        parts.actions_field(fight, attacker),
        Switch("parrying", "They parry").when(lambda values: values["move"] in _PARRIABLE),
        Group("Modifiers", [other_modifier(), modifier("defender_modifier", "Their modifier")], folded=True),
        check_die("dice", "Attacker's d10"),
        Dice("defender_dice", "Defender's d10", defence, explodes=True),
        Die("fumble_die", "Fumble d10", fumble, after="dice"),
        Die("location_die", "Location d10", location, after="defender_dice"),
    ]
    layout.extend(damage_dice_fields(damage, "", "defender_dice")[:2])
    return layout


def _preview(fight: Fight, attacker: Fighter, values: Values) -> Answer:
    result = melee_of(fight, attacker, _asked(values))
    victim, move = find(fight, values["target"]), result.move
    weapon = weapon_of(attacker, move.slug, values["weapon"])
    if result.success is None:
        return Answer(
            f"{result.chance} to succeed",
            note(f"Damage {result.damage_roll}.") if result.damage_roll else None,
            note(f"The parry costs {parts.paid_with(fight, victim)}.") if values["parrying"] else None,
            detail=f"d10 {signed(result.bonus)} against d10 {signed(result.defense_bonus)}",
            working=result.working,
        )
    if result.fumbled:
        if move.slug == "escape":
            return Answer("Still caught", detail="A 1 always fails", tone="bad")
        return parts.fumble_answer(weapon, fumble_of(weapon, values["fumble_die"], None, None))
    against = f"{number(result.total or 0)} against {number(result.defense_total or 0)}"
    if not result.success:
        return Answer("Parried" if result.parried else "Defended", detail=against, tone="bad")
    if not result.damage_roll:
        return Answer(move.name + " works", detail=f"{against}. {move.effect}", tone="good")
    if result.damage is None or not (values["location_die"] or move.slug == "choke"):
        return Answer(f"Hit: roll {result.damage_roll}", detail=against, tone="good", working=result.working)
    if result.object_damage:
        against += f". The parrying object takes {result.object_damage}"
    return parts.harm_answer(
        victim, [blow_on(fight, victim, result, weapon, values["location_die"])], against
    )


MELEE = Move(
    "melee",
    "Melee",
    fields=_fields,
    preview=_preview,
    action=lambda _, __, values: _asked(values),
    rulings=[HEAD, WEAR],
)
LET_GO = Move("let-go", "Let go", offered=lambda _, who: who["grappling"])
