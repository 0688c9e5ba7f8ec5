"""The tracker's attack, and its weapons."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.fields import Choice, Dice, Group, Switch
from calculators.fight.editing import field_for
from calculators.fight.screen import Move
from calculators.roanapur.fight.asking import GM_FOLD, pick_target, rolled_pool
from calculators.roanapur.forms import bonus, count
from calculators.roanapur.rulings import RULINGS
from calculators.roanapur.strikes import strike_answer
from rulespy.checks import RulesError
from rulespy.roanapur.fight.attacks import attacks_of, explained, strike, victim_of
from rulespy.roanapur.fight.sheet import WEAPON

if TYPE_CHECKING:
    from calculators.engine.answer import Answer
    from calculators.engine.fields import Layout, Values
    from rulespy.fight.shapes import Fight, Fighter

_PLAIN_WEAPON_FIELDS = 8


def _fields(fight: Fight, who: Fighter) -> Layout:
    def victim(values: Values, past_shield: bool) -> Fighter:
        try:
            return victim_of(fight, who, values["target"], past_shield)
        except RulesError:
            return {}

    def shielded(values: Values) -> bool:
        return victim(values, False) is not victim(values, True) and bool(victim(values, True))

    options = attacks_of(who)
    usual = who["last_attack"] if who["last_attack"] in dict(options) else ""
    damage = Dice(
        "damage_dice",
        "Damage dice",
        lambda values: strike(fight, who, **values).damage_pool or 0,
        after="dice",
    )
    extras = [
        Switch("called_shot", "Called shot"),
        Switch("ambush", "Ambush"),
        bonus("modifier", "Other dice"),
        count("automatic", "Auto successes"),
    ]
    return [
        Choice("move", "Move", options, default=usual),
        pick_target(fight, who),
        Switch("past_shield", "Past the shield").when(shielded),
        Switch("past_cover", "Past the cover").when(
            lambda values: victim(values, values["past_shield"]).get("cover")
        ),
        Group("Called shot, ambush, other dice", extras, folded=True),
        rolled_pool(fight, "dice", "Attack dice", lambda values: strike(fight, who, **values).pool),
        damage.when(lambda _: fight["rulings"]["rolled_damage"]),
    ]


def _preview(fight: Fight, who: Fighter, values: Values) -> Answer:
    result = strike(fight, who, **values)
    victim = victim_of(fight, who, values["target"], values["past_shield"])
    answer = strike_answer(result, dict(values, **fight["rulings"]))
    answer.working = explained(fight, victim, result)
    if victim["id"] != values["target"]:
        answer.detail = f"{victim['name']} is in the way. {answer.detail}"
    if result.health and result.health.state != "hurt":
        answer.detail += f". {victim['name']} is {result.health.state}"
    return answer


def _weapon_fields(fight: Fight, _: Fighter) -> Layout:
    fields = [field_for(key, shape, shape.blank(), fight) for key, shape in WEAPON.entries]
    return [
        Group("Weapon or Style attack", fields[:_PLAIN_WEAPON_FIELDS]),
        Group("Style, cover, effects", fields[_PLAIN_WEAPON_FIELDS:], folded=True),
    ]


def _carried(_: Fight, who: Fighter) -> Layout:
    labels = [label for _, label in attacks_of(who)[: len(who["weapons"])]]
    return [Choice("weapon", "Weapon", [(str(at + 1), label) for at, label in enumerate(labels)])]


ATTACK = Move("attack", "Attack", fields=_fields, preview=_preview, rulings=RULINGS)
WEAPON_MOVES = [
    Move("give-weapon", "Give a weapon", fields=_weapon_fields, fold=GM_FOLD),
    Move(
        "drop-weapon",
        "Drop a weapon",
        fields=_carried,
        action=lambda _, __, values: {"weapon": int(values["weapon"])},
        offered=lambda _, who: who["weapons"],
        fold=GM_FOLD,
    ),
]
