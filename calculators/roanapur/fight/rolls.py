"""The tracker's other rolls: Stun, knockdown, rising, and the contests."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.fields import Group
from calculators.fight.screen import Move
from calculators.roanapur.fight.asking import MORE_FOLD, pick_target, rolled_pool
from calculators.roanapur.forms import bonus
from calculators.roanapur.opposed import DISTRACTION_WORDS, SURPRISE_WORDS, contest_answer
from calculators.roanapur.pictures import choke_track
from calculators.roanapur.resist import resist_answer
from calculators.roanapur.rulings import DICE
from rulespy.roanapur.fight.harm import own_roll
from rulespy.roanapur.fight.holds import control_roll, pair
from rulespy.roanapur.fight.openings import opening
from rulespy.roanapur.fight.standing import holder_of

if TYPE_CHECKING:
    from collections.abc import Callable

    from calculators.engine.answer import Answer
    from calculators.engine.fields import Layout, Values
    from rulespy.fight.shapes import Fight, Fighter
    from rulespy.roanapur.contests import Contest


def _own(name: str, label: str, roll: str, fold: str, offered: Callable[[Fight, Fighter], object]) -> Move:
    def fields(fight: Fight, who: Fighter) -> Layout:
        return [
            bonus("modifier", "Other dice"),
            rolled_pool(fight, "dice", "Dice", lambda values: own_roll(fight, who, roll, **values).pool),
        ]

    def preview(fight: Fight, who: Fighter, values: Values) -> Answer:
        result = own_roll(fight, who, roll, **values)
        return resist_answer(result, dict(values, roll=roll, **fight["rulings"]))

    return Move(name, label, fields=fields, preview=preview, offered=offered, rulings=[DICE], fold=fold)


def _contest_fields(fight: Fight, side: str, other: str, resolve: Callable[[Values], Contest]) -> Layout:
    return [
        Group("Other dice", [bonus("modifier", side), bonus("target_modifier", other)], folded=True),
        rolled_pool(fight, "dice", side + "'s dice", lambda values: resolve(values).pool),
        rolled_pool(fight, "target_dice", other + "'s dice", lambda values: resolve(values).target_pool),
    ]


def _opening(kind: str, label: str, side: str, words: tuple[str, str, str]) -> Move:
    def fields(fight: Fight, who: Fighter) -> Layout:
        rest = _contest_fields(
            fight, who["name"], "Target", lambda values: opening(fight, who, kind, **values)
        )
        target: Layout = [pick_target(fight, who)]
        return list(target) + list(rest)

    def preview(fight: Fight, who: Fighter, values: Values) -> Answer:
        return contest_answer(
            opening(fight, who, kind, **values), dict(values, **fight["rulings"]), side, words
        )

    return Move(kind, label, fields=fields, preview=preview, rulings=[DICE], fold=MORE_FOLD)


def _control_fields(fight: Fight, who: Fighter) -> Layout:
    holder, held = pair(fight, who)
    return _contest_fields(
        fight, holder["name"], held["name"], lambda values: control_roll(fight, who, **values).contest
    )


def _control_preview(fight: Fight, who: Fighter, values: Values) -> Answer:
    holder, held = pair(fight, who)
    control = control_roll(fight, who, **values)
    kept = held["name"] + " is choked out" if control.choked_out else holder["name"] + " keeps control"
    return contest_answer(
        control.contest,
        dict(values, **fight["rulings"]),
        "Holder",
        ("to hold", kept, held["name"] + " takes control"),
        choke_track(control.choke_rounds) if holder["hold"] == "choke" else None,
        working=control.working,
    )


RISE = _own("rise", "Rise", "rise", "", lambda _, who: who["prone"])
ROLLS = [
    _opening("distraction", "Distraction", "Trickster", DISTRACTION_WORDS),
    _opening("surprise", "Surprise", "Ambusher", SURPRISE_WORDS),
    _own("resist-stun", "Stun roll", "stun", MORE_FOLD, lambda _, who: not who["out"]),
    _own("resist-knockdown", "Knockdown roll", "knockdown", MORE_FOLD, lambda _, who: not who["out"]),
    Move(
        "control",
        "Control roll",
        fields=_control_fields,
        preview=_control_preview,
        offered=holder_of,
        rulings=[DICE],
        fold=MORE_FOLD,
    ),
]
