"""EndWorld's fight tracker."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.endworld.fight import attacking, cards, declaring, fitting, harming, landing
from calculators.endworld.rulings import NET_SHIFTS, STRESS_FLOOR
from calculators.engine.drawings import note
from calculators.fight.screen import Move, Screen
from rulespy.endworld.fight import order
from rulespy.endworld.fight.bodies import systems
from rulespy.endworld.fight.rules import RULES
from rulespy.order import highest_first
from rulespy.words import counted, listed, number

if TYPE_CHECKING:
    from collections.abc import Sequence

    from calculators.engine.answer import Tone
    from calculators.engine.html import Html
    from rulespy.fight.shapes import Fight, Fighter

_NAMED = 6


def _some(names: list[str]) -> str:
    return listed(names[:_NAMED]) + (f" and {len(names) - _NAMED} more" if names[_NAMED:] else "")


class EndWorldScreen(Screen):
    """Declarations first, then each attack as its turn comes."""

    def stage(self, fight: Fight) -> str:
        if not fight["round"]:
            return "Setting up"
        scale = f", Tactical, {counted(fight['minutes'], 'minute')}" if fight["tactical"] else ""
        return f"Round {fight['round']}{scale}" + (": declare" if order.declaring(fight) else "")

    def next_label(self, fight: Fight) -> str:
        return "Resolve" if fight["round"] and order.declaring(fight) else super().next_label(fight)

    def scene(self, fight: Fight) -> Html | None:
        standing = [each for each in fight["fighters"] if not each["out"]]
        if order.declaring(fight):
            waiting = [each["name"] for each in standing if len(each["declared"]) < each["actions"]]
            if waiting:
                return note(f"Tap a fighter to declare and roll. Still to declare: {_some(waiting)}.")
        results = [(order.waiting_result(each), each["name"]) for each in standing]
        ranked = highest_first(
            [each for each in results if each[0] is not None], lambda each: (each[0] or 0,)
        )
        said = _some([f"{name} {number(result or 0)}" for result, name in ranked])
        return note(f"Offensive actions to come: {said}.") if ranked else None

    def due(self, fight: Fight) -> Sequence[tuple[str, str, str]]:
        found = []
        for fighter in fight["fighters"]:
            if fighter["attacks"] and any(attack["due"] for attack in fighter["attacks"]):
                found.append((f"Resolve {fighter['name']}'s attack", "resolve", fighter["id"]))
            if not fighter["out"] and any(system["malfunction_due"] for system in systems(fighter)):
                found.append((f"Pick {fighter['name']}'s malfunction", "malfunction", fighter["id"]))
        return found

    def tags(self, fight: Fight, fighter: Fighter) -> Sequence[tuple[str, Tone]]:
        return cards.tags(fight, fighter)

    def sheet(self, fight: Fight, fighter: Fighter) -> Sequence[Html | None]:
        return cards.sheet(fight, fighter)


SCREEN = EndWorldScreen(
    RULES,
    moves=[
        landing.RESOLVE,
        attacking.ATTACK,
        attacking.SECOND_SHOT,
        declaring.DODGE,
        declaring.COVER,
        declaring.LEAVE_COVER,
        attacking.SNIPE,
        declaring.OTHER,
        declaring.RESTART_SHIELD,
        Move("call-off", "Call off attack", offered=lambda _, who: who["attacks"], fold=declaring.MORE),
    ]
    + harming.MOVES
    + fitting.MOVES,
    fight_moves=declaring.SCALES,
    rulings=[STRESS_FLOOR, NET_SHIFTS],
    asked_on_joining=["kind"],
    example=[
        {"do": "add", "name": "Lancer", "focus": 4},
        {"do": "weapon", "actor": "f1", "name": "Heavy Laser", "skill": 3, "sector": "Limbs", "tech": "mid"},
        {"do": "shield", "actor": "f1", "shield": 3, "sectors": ["Front", "Torso"]},
        {"do": "add", "name": "Sniper", "kind": "person", "perception": 4, "sniping_skill": 3},
        {"do": "weapon", "actor": "f2", "name": "Sniper Rifle", "skill": 3},
        {"do": "armor", "actor": "f2", "protection": 1, "structure": 1},
        {"do": "add", "name": "Tank", "agility": 2},
        {"do": "weapon", "actor": "f3", "name": "Gauss Cannon", "sector": "Torso", "tech": "high"},
        {"do": "armor", "actor": "f3", "protection": 3, "structure": 2},
        {"do": "add", "name": "Raider", "agility": 4, "deflector": 1},
        {"do": "weapon", "actor": "f4", "name": "Rocket Pod", "sector": "Rear"},
        {"do": "edit-fight", "changes": {"round": 1}},
    ],
)
