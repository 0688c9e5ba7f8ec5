"""Rustpnk's tracker: Momentum above the roster, and the spotlight in place of an order."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.drawings import note
from calculators.engine.html import html
from calculators.fight.screen import Screen
from calculators.rustpnk.drawings import momentum_bar
from calculators.rustpnk.fight import acting, reacting, sheets, upkeep
from calculators.rustpnk.rulings import ELITE_TALLY
from rulespy.rustpnk.fight.rules import RULES
from rulespy.rustpnk.fight.state import is_player, members, standing

if TYPE_CHECKING:
    from collections.abc import Sequence

    from calculators.engine.answer import Tone
    from calculators.engine.html import Html
    from rulespy.fight.shapes import Fight, Fighter


class RustpnkScreen(Screen):
    """Says who holds Momentum and who is owed a turn."""

    def stage(self, fight: Fight) -> str:
        if not fight["round"]:
            return super().stage(fight)
        if fight["seized"]:
            return "Players Seized Momentum"
        return "Players have Momentum" if fight["momentum"] == "players" else "Enemies have Momentum"

    def scene(self, fight: Fight) -> Html | None:
        return html("{}{}", momentum_bar(fight["momentum"]), note(_advice(fight)))

    def due(self, fight: Fight) -> Sequence[tuple[str, str, str]]:
        # Harm puts an enemy out by itself, but an edit of its tally does not.
        present = [each for each in members(fight, "enemies") if not each["out"]]
        beaten = [each for each in present if standing(fight, each).defeated]
        return [(f"Take out {each['name']}: defeated", "drop", each["id"]) for each in beaten]

    def tags(self, fight: Fight, fighter: Fighter) -> Sequence[tuple[str, Tone]]:
        return sheets.tags(fight, fighter)

    def sheet(self, fight: Fight, fighter: Fighter) -> Sequence[Html | None]:
        return sheets.sheet(fight, fighter)

    def in_party(self, fighter: Fighter) -> bool:
        return is_player(fighter)


def _advice(fight: Fight) -> str:
    if not fight["round"]:
        return "Give Momentum to the side that starts the fight."
    enemies = members(fight, "enemies")
    if enemies and all(each["out"] for each in enemies):
        return "No enemy is left."
    if fight["seized"]:
        return "The next Check cannot lose Momentum."
    queue = RULES.queue(fight)
    owed = [each for each in queue if each["id"] != fight["turn"]] or queue
    return f"Next is {owed[0]['name']}, unless the story picks another." if owed else "Nobody is left."


SCREEN = RustpnkScreen(
    RULES,
    moves=[
        acting.ATTACK,
        reacting.REACT,
        reacting.ENEMY_ATTACK,
        acting.OTHER_ACTION,
        acting.RECOVER,
        acting.ASSIST,
    ]
    + upkeep.MOVES,
    fight_moves=upkeep.FIGHT_MOVES,
    rulings=[ELITE_TALLY],
    asked_on_joining=["kind"],
    example=[
        {
            "do": "add",
            "name": "Scout",
            "attack_skill": 3,
            "weapon_plus": 1,
            "armour_track": 2,
            "action_points": 2,
        },
        {"do": "add", "name": "Medic", "other_skill": 3, "armour_plus": 1, "armour_track": 3},
        {"do": "add", "name": "Hacker", "attack_skill": 1, "other_skill": 4, "armour_track": 1},
        {"do": "add", "name": "Ganger", "kind": "enemy"},
        {"do": "add", "name": "Bodyguard", "kind": "enemy", "elite": True},
        {"do": "next"},
    ],
)
