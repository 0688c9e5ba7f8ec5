"""The choices made before a roll, for the actions whose plain fields would not do."""

from collections.abc import Callable
from typing import TypeAlias

from calculators.sheet import action_fields
from calculators.sheet.screen import Fields
from rulespy.fight.state import find
from rulespy.roanapur.fight.attacks import Attack
from rulespy.roanapur.fight.derived import shield_of
from rulespy.roanapur.fight.gear import attacks_of, usual_attack
from rulespy.roanapur.fight.state import Fight, Fighter

Ask: TypeAlias = action_fields.Ask[Fight, Fighter]


def _attack(ask: Ask, given: Attack) -> Fields:
    meant = find(ask.fight, given["target"])
    shield = shield_of(ask.fight, ask.actor, meant)
    victim = meant if given["past_shield"] else shield or meant
    return [
        ask.pick("move", attacks_of(ask.actor), usual_attack(ask.actor)[0]),
        ask.target(),
        ask.field("past_shield") if shield else None,
        ask.field("past_cover") if victim["cover"] else None,
        ask.fold("Called shot, ambush, other dice", "called_shot", "ambush", "modifier", "automatic"),
    ]


def _own_roll(ask: Ask, _: object) -> Fields:
    return [ask.fold("Other dice", "modifier")]


def _control(ask: Ask, _: object) -> Fields:
    return [
        ask.fold(
            "Other dice",
            ask.field("modifier", label="Holder"),
            ask.field("target_modifier", label="Held"),
        )
    ]


def _opening(ask: Ask, _: object) -> Fields:
    return [ask.target(), ask.fold("Other dice", "modifier", "target_modifier")]


def _shield(ask: Ask, _: object) -> Fields:
    others = [each for each in ask.fight["fighters"] if each is not ask.actor]
    allies = [each for each in others if each["side"] == ask.actor["side"] and not each["out"]]
    return [ask.fighter("target", allies or others, label="Protect")]


def _add_weapon(ask: Ask, _: object) -> Fields:
    plain = ("name", "attribute", "ability", "accuracy", "damage", "dv_cost", "kind", "adds_strength")
    rest = ask.fold("Style, cover, effects", "style", "unsoakable", "ignores_cover", "effects")
    return [ask.field(key) for key in plain] + [rest]


def _remove_weapon(ask: Ask, _: object) -> Fields:
    return [
        ask.pick(
            "weapon",
            [(number, each["name"]) for number, each in enumerate(ask.actor["weapons"], 1)],
        )
    ]


FORMS: dict[str, Callable[..., Fields]] = {
    "attack": _attack,
    "resist-stun": _own_roll,
    "resist-knockdown": _own_roll,
    "rise": _own_roll,
    "control": _control,
    "surprise": _opening,
    "distraction": _opening,
    "shield": _shield,
    "add-weapon": _add_weapon,
    "remove-weapon": _remove_weapon,
}
