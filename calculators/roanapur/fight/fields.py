"""The choices made before a roll, for the actions whose plain fields would not do."""

from typing import TypeAlias

from calculators.engine.fields import Field
from calculators.sheet import action_fields
from calculators.sheet.action_fields import Fields, Fold, Forms, named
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
        "target",
        "past_shield" if shield else None,
        "past_cover" if victim["cover"] else None,
        Fold("Called shot, ambush, other dice", "called_shot", "ambush", "modifier", "automatic"),
    ]


def _control(ask: Ask, _: object) -> Fields:
    sides = ask.field("modifier", label="Holder"), ask.field("target_modifier", label="Held")
    return [Fold("Other dice", *sides)]


def _shielded(ask: Ask) -> Field | None:
    others = [each for each in ask.fight["fighters"] if each is not ask.actor]
    allies = [each for each in others if each["side"] == ask.actor["side"] and not each["out"]]
    return ask.pick("target", named(allies or others), label="Protect")


def _weapon(ask: Ask) -> Field | None:
    return ask.pick("weapon", [(at, each["name"]) for at, each in enumerate(ask.actor["weapons"], 1)])


_OWN_ROLL = [Fold("Other dice", "modifier")]
_OPENING = ("target", Fold("Other dice", "modifier", "target_modifier"))
_WEAPON = ("name", "attribute", "ability", "accuracy", "damage", "dv_cost", "kind", "adds_strength")

FORMS: Forms = {
    "attack": _attack,
    "resist-stun": _OWN_ROLL,
    "resist-knockdown": _OWN_ROLL,
    "rise": _OWN_ROLL,
    "control": _control,
    "surprise": _OPENING,
    "distraction": _OPENING,
    "shield": [_shielded],
    "add-weapon": _WEAPON
    + (Fold("Style, cover, effects", "style", "unsoakable", "ignores_cover", "effects"),),
    "remove-weapon": [_weapon],
}
