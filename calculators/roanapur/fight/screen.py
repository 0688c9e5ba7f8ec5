"""Roanapur Quest's tracker: its moves in order, what is due, and the example fight."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.fields import Choice, Number, Switch, Text
from calculators.fight.screen import Move, Screen, others, pick_fighter
from calculators.roanapur.fight import cards
from calculators.roanapur.fight.asking import GM_FOLD, MORE_FOLD, pick_target
from calculators.roanapur.fight.attacks import ATTACK, WEAPON_MOVES
from calculators.roanapur.fight.ordering import INITIATIVE
from calculators.roanapur.fight.rolls import RISE, ROLLS
from calculators.roanapur.forms import KINDS
from calculators.roanapur.rulings import RULINGS
from rulespy.roanapur.fight.harm import MAX_DAMAGE
from rulespy.roanapur.fight.ordering import unrolled
from rulespy.roanapur.fight.rules import RULES
from rulespy.roanapur.fight.sheet import MERITS, SOAK
from rulespy.roanapur.fight.standing import actions_left, holder_of
from rulespy.roanapur.grappling import GRAPPLE_MOVES
from rulespy.roanapur.pools import MAX_STUNT
from rulespy.words import counted

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from calculators.engine.answer import Tone
    from calculators.engine.html import Html
    from rulespy.fight.shapes import Fight, Fighter

_DUE = (
    ("stun_rolls", "Stun roll", "resist-stun"),
    ("knockdown_rolls", "knockdown roll", "resist-knockdown"),
    ("crippling_due", "Crippling", "cripple"),
)


class RoanapurScreen(Screen):
    def stage(self, fight: Fight) -> str:
        left = [actions_left(fight, each) for each in fight["fighters"] if each["id"] == fight["turn"]]
        return super().stage(fight) + (f", {counted(left[0], 'action')} left" if left else "")

    def due(self, fight: Fight) -> Sequence[tuple[str, str, str]]:
        fighters, found = fight["fighters"], []
        # A GM who started without initiative has chosen the order, and is not asked again.
        if unrolled(fight) and (
            not fight["round"] or any(each["initiative"] is not None for each in fighters)
        ):
            found.append(("Roll initiative", "initiative", ""))
        for who in fighters:
            found += [(f"{who['name']}: {label}", move, who["id"]) for key, label, move in _DUE if who[key]]
            if who["control_due"] and fight["turn"] in (who["id"], who["holding"]):
                found.append(("Roll for control", "control", fight["turn"]))
        return found

    def tags(self, fight: Fight, fighter: Fighter) -> Sequence[tuple[str, Tone]]:
        return cards.tags(fight, fighter)

    def sheet(self, fight: Fight, fighter: Fighter) -> Sequence[Html | None]:
        return cards.sheet(fight, fighter)


def _grapple_move(name: str, label: str) -> Move:
    return Move(
        name,
        label,
        action=lambda *_: {"do": "grapple-move", "move": name},
        offered=lambda _, who: who["holding"] and who["hold"] != name,
    )


def _free(fight: Fight, who: Fighter) -> bool:
    return holder_of(fight, who) is None


def _footwork(name: str, label: str) -> list[Move]:
    """In a grapple the button moves to a fold, where the GM can still allow it."""
    return [
        Move(name, label, offered=_free),
        Move("held-" + name, label, action=lambda *_: {"do": name}, offered=holder_of, fold=MORE_FOLD),
    ]


_MOVES = (
    [RISE, ATTACK]
    + [_grapple_move(row[0], row[1]) for row in GRAPPLE_MOVES]
    + [
        Move("let-go", "Let go", offered=lambda _, who: who["holding"]),
        Move("defend", "Defend"),
        Move("aim", "Aim", fields=lambda fight, who: [pick_target(fight, who)]),
    ]
    + _footwork("dash", "Dash")
    + _footwork("take-cover", "Take Cover")
    + [
        Move("leave-cover", "Leave cover", offered=lambda _, who: who["cover"]),
        Move(
            "shield",
            "Shield",
            fields=lambda fight, who: [pick_fighter("target", "Protect", others(fight, who))],
            fold=MORE_FOLD,
        ),
    ]
    + ROLLS
    + WEAPON_MOVES
    + [
        Move(
            "stunt",
            "Stunt",
            fields=lambda _, who: [Number("rating", "Stunt dice", 0, MAX_STUNT, default=who["stunt"] or 1)],
            fold=GM_FOLD,
        ),
        Move(
            "damage",
            "Take damage",
            fields=lambda *_: [
                Number("amount", "Before soak", 1, MAX_DAMAGE, default=1),
                Switch("unsoakable", "Unsoakable"),
                Choice("kind", "Damage kind", KINDS),
            ],
            fold=GM_FOLD,
        ),
        Move(
            "cripple",
            "Crippling",
            fields=lambda *_: [
                Text("injury", "Lasting injury", hint="The GM decides. Leave it empty for none.")
            ],
            fold=GM_FOLD,
        ),
    ]
)

_EXAMPLE: list[dict[str, Any]] = [
    {
        "do": "add",
        "name": "Boxer",
        "strength": 3,
        "dexterity": 4,
        "stamina": 3,
        "wits": 3,
        "brawl": 3,
        "merits": dict(MERITS.blank(), defense=3),
    },
    {
        "do": "add",
        "name": "Gunhand",
        "dexterity": 4,
        "wits": 4,
        "athletics": 2,
        "soak": dict(SOAK.blank(), armor_lethal=1),
    },
    {
        "do": "add",
        "name": "Bouncer",
        "strength": 4,
        "stamina": 4,
        "resolve": 3,
        "brawl": 4,
        "merits": dict(MERITS.blank(), defense=2),
        "last_target": "f1",
    },
    {
        "do": "add",
        "name": "Smuggler",
        "dexterity": 3,
        "wits": 3,
        "manipulation": 3,
        "streetwise": 3,
        "last_target": "f2",
    },
    {"do": "edit", "actor": "f1", "changes": {"last_target": "f3"}},
    {"do": "edit", "actor": "f2", "changes": {"last_target": "f4"}},
    {"do": "give-weapon", "actor": "f2", "ability": 3},
    {"do": "give-weapon", "actor": "f4", "name": "Knife", "damage": 1, "adds_strength": "full"},
    {
        "do": "initiative",
        "dice": {
            "f1": [9, 9, 8, 7, 4, 2, 1],
            "f2": [8, 7, 6, 5, 3, 3, 2, 1],
            "f3": [10, 7, 5, 2],
            "f4": [8, 6, 4, 4, 3, 1],
        },
    },
    {"do": "next"},
]

SCREEN = RoanapurScreen(RULES, moves=_MOVES, fight_moves=[INITIATIVE], rulings=RULINGS, example=_EXAMPLE)
