"""An enemy's move and the reaction to it: one form, opened from either card."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.fields import Checklist, Choice, Group
from calculators.fight.screen import Move, pick_fighter
from calculators.rustpnk.fight.exchange import MOMENTUM, Exchange, waiting
from calculators.rustpnk.fight.fields import (
    HARM_OPTIONS,
    condition_fields,
    condition_named,
    feature_options,
    spend_field,
)
from calculators.rustpnk.fight.sheets import spend_grid
from calculators.rustpnk.fight.verdict import verdict
from calculators.rustpnk.rulings import ELITE_TALLY
from rulespy.fight.play import find
from rulespy.rustpnk.actions import ACTIONS
from rulespy.rustpnk.features import WOUNDS
from rulespy.rustpnk.fight.harm import through_armour
from rulespy.rustpnk.fight.state import armour_left, find_on, is_enemy, is_player, members
from rulespy.rustpnk.fight.turns import longest_waiting
from rulespy.rustpnk.harm import lowered

if TYPE_CHECKING:
    from typing import Any

    from calculators.engine.answer import Answer
    from calculators.engine.fields import Field, Layout, Values
    from rulespy.fight.shapes import Fight, Fighter

_REACTIONS = [(each.key, each.name) for each in ACTIONS if each.reaction]
_KEYS = [key for key, _ in _REACTIONS]
_SUGGESTED = "suggested"
_NO_FEATURE = "none"


def _feature(check: Exchange, values: Values) -> int | None:
    enemy = check.enemy(values)
    code = values.get(check.key("feature", enemy)) if enemy else None
    return None if code in (None, _NO_FEATURE) else int(code or 0)


def _hit(check: Exchange, values: Values) -> str:
    """The harm that reaches the Armour."""
    harm: str = check.outcome(values).harm_taken if values["harm"] in (None, _SUGGESTED) else values["harm"]
    enemy, place = check.enemy(values), _feature(check, values)
    if enemy and place is not None and harm in WOUNDS:
        return lowered(harm, -enemy["features"][place]["wound_shift"])
    return harm


def _spend(check: Exchange, values: Values) -> int:
    spends = [values.get(check.key("spend", each)) or 0 for each in check.players]
    return max(spends + [0])


def _fields(fight: Fight, card: Fighter) -> Layout:
    check = Exchange(fight, card, _KEYS)
    if is_player(card):
        target = pick_fighter("target", "Attacker", check.enemies, fight["turn"])
    else:
        owed = longest_waiting(fight, check.players)
        target = pick_fighter("target", "Target", check.players, owed[0]["id"] if owed else None)
    gang = [
        (each["id"], each["name"])
        for each in members(fight, "enemies")
        if not each["out"] and each is not card
    ]
    layout: list[Field | Group] = [target, Choice("action", "Reaction", _REACTIONS)]
    layout += check.pool_fields([Checklist("gang", "Ganging up", gang)] if gang else [])
    layout += check.result_fields()

    def rolled(values: Values) -> bool:
        return not waiting(values)

    layout.append(Choice("harm", "The hit", [(_SUGGESTED, "As suggested")] + HARM_OPTIONS).when(rolled))
    for enemy in check.enemies:
        if enemy["features"]:
            options = [(_NO_FEATURE, "None")] + feature_options(enemy)
            layout.append(check.own(Choice("feature", "Feature used", options), enemy, rolled))
    for player in check.players:
        if armour_left(player):
            spend = spend_field("spend", player)
            layout.append(check.own(spend, player, lambda values: _hit(check, values) != "none"))
    layout += condition_fields(
        "suffered",
        "Condition taken",
        lambda values: lowered(_hit(check, values), _spend(check, values)) == "condition",
    )
    return layout + list(check.dealt_fields() + [MOMENTUM])


def _gang(check: Exchange, values: Values) -> list[str]:
    return [each for each in values.get("gang", ()) if each != values["target"]]


def _action(fight: Fight, card: Fighter, values: Values) -> dict[str, Any]:
    check = Exchange(fight, card, _KEYS)
    return dict(
        check.settled(values),
        do="react",
        attacker=card["id"] if is_enemy(card) else values["target"],
        gang=_gang(check, values),
        harm=None if values["harm"] == _SUGGESTED else values["harm"],
        feature=_feature(check, values),
        spend=_spend(check, values),
        suffered=condition_named(values, "suffered"),
    )


def _preview(fight: Fight, card: Fighter, values: Values) -> Answer:
    check = Exchange(fight, card, _KEYS)
    if is_player(card):
        find_on("enemies", fight, values["target"], "target")
    if waiting(values):
        return check.dice(values, [find(fight, each) for each in _gang(check, values)])
    player = check.player(values)
    hit = through_armour(player, _hit(check, values), _spend(check, values))
    return verdict(fight, _action(fight, card, values), spend_grid(hit, check.key("spend", player)))


def _reaction(name: str, label: str, *, of_player: bool) -> Move:
    return Move(
        name,
        label,
        fields=_fields,
        preview=_preview,
        action=_action,
        waiting=waiting,
        offered=lambda _, who: is_player(who) == of_player,
        rulings=[ELITE_TALLY],
    )


REACT = _reaction("react", "React", of_player=True)
ENEMY_ATTACK = _reaction("enemy-attack", "Attack", of_player=False)
