"""The Red Markets tracker: its moves, what is due, and the example fight."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.fight.screen import Screen
from calculators.red_markets.fight.attack_moves import ATTACK_MOVES
from calculators.red_markets.fight.body_moves import BODY_MOVES
from calculators.red_markets.fight.cards import sheet_of, tags_of
from calculators.red_markets.fight.mob_moves import MOB_MOVES, NEW_MOB
from calculators.red_markets.fight.round_moves import INITIATIVE, ROUND_MOVES
from calculators.red_markets.rulings import CRITICAL_DOUBLES, TIES
from rulespy.fight.play import find
from rulespy.red_markets.fight.harm import health_of
from rulespy.red_markets.fight.ordering import unplaced
from rulespy.red_markets.fight.rules import RULES
from rulespy.red_markets.fight.state import WEAPON, is_taker, mobs_in, takers_in
from rulespy.red_markets.mobs import REACH

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from calculators.engine.answer import Tone
    from calculators.engine.html import Html
    from rulespy.fight.shapes import Fight, Fighter


class RedMarketsScreen(Screen):
    def stage(self, fight: Fight) -> str:
        late = fight["turn"] and find(fight, fight["turn"])["late_turn"]
        return super().stage(fight) + (", late tactic" if late else "")

    def due(self, fight: Fight) -> Sequence[tuple[str, str, str]]:
        due = []
        # A table that started without initiative is keeping its own order.
        rolls = not fight["round"] or any(each["initiative"] is not None for each in fight["fighters"])
        if rolls and unplaced(fight):
            due.append(("Roll initiative", "initiative", ""))
        takers = takers_in(fight)
        for taker in takers:
            if taker["task"]["check_due"]:
                due.append((f"{taker['name']}: task check", "task-check", taker["id"]))
            if taker["self_control_level"]:
                due.append((f"{taker['name']}: Self-Control", "self-control", taker["id"]))
        standing = [each["id"] for each in takers]
        for mob in mobs_in(fight):
            ready = fight["turn"] == mob["id"] and mob["tactics"] and mob["doing"] != "feeding"
            if mob["bites_back"] in standing:
                due.append((f"{mob['name']} bites back", "market-attack", mob["id"]))
            elif ready and mob["shamble"] == REACH and mob["victim"] in standing:
                due.append((f"{mob['name']} bites", "market-attack", mob["id"]))
        noisy = [each for each in fight["fighters"] if each["noise"]]
        return due + [(f"{each['name']}'s noise: roll a mob", "noise", each["id"]) for each in noisy]

    def tags(self, fight: Fight, fighter: Fighter) -> Sequence[tuple[str, Tone]]:
        return tags_of(fight, fighter)

    def sheet(self, fight: Fight, fighter: Fighter) -> Sequence[Html | None]:
        return sheet_of(fighter)

    def in_party(self, fighter: Fighter) -> bool:
        return is_taker(fighter) and not health_of(fighter).dead


def _weapon(name: str, **values: Any) -> dict[str, Any]:
    return dict(WEAPON.blank(), name=name, **values)


SCREEN = RedMarketsScreen(
    RULES,
    moves=ATTACK_MOVES + ROUND_MOVES + MOB_MOVES + BODY_MOVES,
    fight_moves=[INITIATIVE, NEW_MOB],
    rulings=[TIES, CRITICAL_DOUBLES],
    asked_on_joining=["kind"],
    example=[
        {
            "do": "add",
            "name": "Scout",
            "spd": 3,
            "athletics": 2,
            "weapons": [_weapon("Rifle", skill=3, loud=True), _weapon("Axe", skill=2, spends="rations")],
        },
        {
            "do": "add",
            "name": "Medic",
            "cha_skill": 2,
            "armor_charges": 10,
            "weapons": [_weapon("Bow", skill=2)],
        },
        {"do": "add", "name": "Raider boss", "kind": "full-time", "weapons": [_weapon("Machete", bonus=1)]},
        {"do": "add", "name": "Raider", "kind": "part-time", "weapons": [_weapon("Club", kind="stun")]},
        {"do": "add", "name": "Mob", "kind": "mob", "mass": 7, "shamble": 4, "victim": "f2"},
        {"do": "initiative", "blacks": {"f1": 8, "f2": 6}, "reds": [10, 4]},
        {"do": "next"},
    ],
)
