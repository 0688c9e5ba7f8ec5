"""The queries for our library. They run on MicroPython, argument checks and working included."""

from __future__ import annotations

from rulespy.endworld.attack import resolve_attack as mech_attack
from rulespy.endworld.damage import Layers
from rulespy.endworld.weapons import Weapon
from rulespy.firefight.armor import Armor
from rulespy.firefight.modes import full_auto_odds
from rulespy.firefight.volley import resolve_volley
from rulespy.odds import Ratio
from rulespy.red_markets.attacks import resolve_attack
from rulespy.roanapur.choosing import compare_moves
from rulespy.roanapur.sides import Attacker, Target


def _millionths(figures: list[Ratio]) -> list[int]:
    return [figure.scaled(10**6) for figure in figures]


def red_markets() -> list[int]:
    """An attack with 3 extra charges: its average damage, and its chance with 0 to 8 of them."""
    blow = resolve_attack(1, extra_charges=3, weapon_bonus=1)
    assert blow.check is not None
    return _millionths([blow.average_damage] + [each.chance for each in blow.check.charge_odds])


def firefight() -> list[int]:
    """The average hits of 1 to 30 rounds of full auto, and the chance that 6d10 gets through armour."""
    chart = full_auto_odds(range="close", base_bonus=8, rounds=list(range(1, 31)))
    armor = Armor((14,), (25,), (18,), (18,), (10,), (10,))
    volley = resolve_volley(hits=10, damage="6d10", body=8, armor=armor)
    return _millionths([each.mean_hits for each in chart] + [volley.wound_chance])


def endworld() -> list[int]:
    """Ten dice, with a weapon that repeats on 10s, against a dodge, a shield and the armor's roll."""
    weapon = Weapon("Cannon", 6, 0, 100, 10, tens_repeat=True, per_leftover=1)
    layers = Layers(shield=3, protection=3, structure=2)
    attack = mech_attack([2, 4], weapon, bonus=5, dodge=12, layers=layers)
    return _millionths([attack.hit_chance, attack.through_chance, attack.distribution.mean])


def roanapur() -> list[int]:
    """Which move? Twelve attacks under 10-again and rolled damage: their chances, then their damage."""
    moves = compare_moves(Attacker(4, 5, 5), Target(6, 3), dice_rule="again", rolled_damage=True).options
    chances = _millionths([each.attack.hit_chance for each in moves])
    return sorted(chances) + sorted(_millionths([each.attack.average_damage for each in moves]))
