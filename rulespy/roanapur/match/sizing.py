"""Sizing up an attack before making it."""

from __future__ import annotations

from rulespy.fight.shapes import Record
from rulespy.roanapur import hits
from rulespy.roanapur.fight.attacks import Attack, Strike
from rulespy.roanapur.fight.gear import attacks_of
from rulespy.roanapur.fight.state import Fight, Fighter
from rulespy.roanapur.moves import MOVES

_ATTACK: Record[Attack] = Record("Attack", Attack)
_CLEAN_MOVES = [move.name for move in MOVES if move.group != "dirty"]


def best_attack(fight: Fight, fighter: Fighter, foe: Fighter) -> str:
    """The code of the weapon with the most average damage or, if none does any, of the clean move."""
    weapons = [code for code, _ in attacks_of(fighter)[: len(fighter["weapons"])]]
    for codes in (weapons, _CLEAN_MOVES):
        means = [_planned(fight, fighter, foe, code).average_damage for code in codes]
        if means and max(means).numerator:
            return codes[means.index(max(means))]
    # Nothing can land yet, so the most accurate move has the best hope.
    return "knifehand-strike"


def can_hit(fight: Fight, fighter: Fighter, foe: Fighter, move: str) -> bool:
    """Whether the first attack of a turn could hit the foe as they now stand."""
    fresh = fighter.copy()
    fresh["actions"] = []
    known = move in [code for code, _ in attacks_of(fighter)]
    return not known or _planned(fight, fresh, foe, move).hit_chance.numerator > 0


def _planned(fight: Fight, fighter: Fighter, foe: Fighter, move: str) -> hits.Attack:
    return Strike(fight, fighter, foe, _ATTACK.filled({"target": foe["id"], "move": move})).resolve()
