"""Range, defense, shields, armor and the whole attack."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations_with_replacement
from math import factorial, prod

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulespy import Chance
from rulespy.endworld import (
    HUMANOID,
    MECH,
    WEAPONS,
    Layers,
    Sector,
    System,
    Weapon,
    hit_chance_after_shifts,
    range_modifier,
    resolve_attack,
    take_damage,
    total_defense,
)

seeded = settings(derandomize=True, max_examples=80, deadline=None)
five_dice = st.lists(st.integers(1, 10), min_size=5, max_size=5)
any_layers = st.builds(
    Layers,
    dampener=st.integers(0, 6),
    shield=st.integers(0, 9),
    shield_blocks=st.booleans(),
    protection=st.none() | st.integers(0, 6),
    structure=st.integers(0, 5),
    failure=st.sampled_from(["wears", "blocks", "burns-out"]),
    weakness=st.integers(0, 2),
)
ARSENAL = {weapon.name: weapon for weapon in WEAPONS}
DICE = [2, 4, 6, 8, 9]


def exact(chance):
    return Fraction(chance.numerator, chance.denominator)


@pytest.mark.parametrize(
    ("distance", "modifier", "dice"),
    [(49, 0, 1), (50, 0, 0), (400, 0, 0), (401, -1, 0), (500, -1, 0), (501, -2, 0)],
)
def test_range_bands(distance, modifier, dice):
    reach = range_modifier(distance, minimum=50, optimum=400, drop=100)
    assert (reach.modifier, reach.penalty_dice) == (modifier, dice)


@pytest.mark.parametrize(
    ("options", "value"),
    [
        ({"dodge": 7, "cover": 5, "deflector": 1}, 8),
        ({"dodge": 7, "cover": 5, "full_cover": 3}, 8),
        ({"dodge": 2, "cover": 5, "full_cover": 3, "flanked": True}, 2),
        ({"dodge": 4, "deflector": 3, "melee": True}, 4),
    ],
)
def test_defense_is_the_better_of_dodge_and_cover_plus_deflectors(options, value):
    assert total_defense(**options).value == value


def test_shield_then_armor_then_stress():
    hit = take_damage(22, Layers(shield=4, protection=3, structure=2), DICE)
    assert (hit.stress_added, hit.shield_up, hit.protection_left) == (8, False, 2)
    assert hit.layers == Layers(shield=0, protection=2, structure=2)


@pytest.mark.parametrize(
    ("damage", "layers", "added", "after"),
    [
        (4, Layers(shield=4, protection=3), 0, Layers(shield=4, protection=3)),
        (10, Layers(protection=3, structure=2), 0, Layers(protection=3, structure=2)),
        (9, Layers(protection=0, structure=2), 5, Layers(structure=2)),
        (9, Layers(dampener=5, shield=4), 0, Layers(dampener=5, shield=4)),
        (30, Layers(shield=1, shield_blocks=True, protection=2), 0, Layers(shield_blocks=True, protection=2)),
        (30, Layers(protection=4, failure="blocks"), 0, Layers(protection=3, failure="blocks")),
        (30, Layers(protection=5, failure="burns-out"), 0, Layers(failure="burns-out")),
        (5, Layers(shield=4, weakness=2), 3, Layers(weakness=2)),
        (4, Layers(shield=4, weakness=2), 0, Layers(shield=4, weakness=2)),
    ],
)
def test_layers_hold_wear_and_block(damage, layers, added, after):
    hit = take_damage(damage, layers, DICE)
    assert (hit.stress_added, hit.layers) == (added, after)


def test_armor_piercing_keeps_the_rounded_up_half():
    assert take_damage(14, Layers(protection=5, structure=1), DICE, armor_piercing=True).stress_added == 8


def test_dice_are_awaited_only_if_the_armor_has_something_to_roll():
    waiting = take_damage(9, Layers(shield=4, protection=1))
    assert (waiting.reaches_armor, waiting.shield_up, waiting.stress_added) == (5, False, None)
    assert take_damage(3, Layers(shield=4, protection=1)).stress_added == 0
    assert take_damage(3, Layers(protection=0)).armor_destroyed is True


@pytest.mark.parametrize(
    ("distance", "cover", "outcome", "at_risk"),
    [
        (1600, 0, "miss", False),
        (1500, 1, "vicinity", True),
        (400, 12, "vicinity", True),
        (400, 11, "hit", False),
    ],
)
def test_the_value_must_stay_above_zero_twice(distance, cover, outcome, at_risk):
    attack = resolve_attack([2, 4], ARSENAL["Autocannon"], DICE, distance=distance, cover=cover)
    assert (attack.result, attack.outcome, attack.cover_at_risk) == (12, outcome, at_risk)


def test_a_whole_attack_reaches_the_sectors_systems():
    attack = resolve_attack(
        [3, 2, 1],
        ARSENAL["Railgun"],
        [3, 3, 5, 8, 9],
        distance=1600,
        dodge=6,
        deflector=1,
        layers=Layers(shield=4, protection=3, structure=2),
        armor_dice=DICE,
        sector=Sector(damage=4, heat=2, systems=[System("Radar", "mid")]),
    )
    assert (attack.attack_value, attack.leftover, attack.defender_shifts, attack.heat) == (10, 3, 1, 3)
    assert (attack.impact.stress_added, attack.stress.stress, attack.stress.malfunctions_due) == (13, 19, 1)
    assert attack.stress.sector == Sector(damage=17, heat=2, systems=(System("Radar", "mid", "disabled"),))


def test_penalty_dice_add_up():
    attack = resolve_attack(
        [3], ARSENAL["Autocannon"], distance=5, bonus=3, impaired=1, actions=2, called=2, second_shot=True
    )
    assert (attack.net_bonus, attack.pool) == (-4, 9)


def test_overcharge_tens_and_leftover_raise_the_damage():
    rifle = replace(ARSENAL["Sniper Rifle"], per_leftover=2)
    attack = resolve_attack([1], rifle, [4, 5, 10, 10, 10], overcharge=1, carried=3, dodge=2)
    assert (attack.damage, attack.heat) == (21 * 3 + 5 * 2, 1)


def test_a_sword_ignores_deflectors():
    assert resolve_attack([1], ARSENAL["Mech Sword"], DICE, deflector=3).outcome == "hit"


@pytest.mark.parametrize("bonus", [-1, 0, 1])
def test_attack_odds_match_icepool(bonus):
    pool = icepool.d10.pool(5 + abs(bonus))
    rolls = (pool.highest(5) if bonus > 0 else pool.lowest(5)).expand()
    armor = icepool.d10.pool([0, 1, 1, 0, 0]).sum()
    stress, hits, near = Counter(), 0, 0
    for kept, ways in rolls.items():
        value = kept[1] + kept[3] - 6
        hits += ways * (value > 4)
        near += ways * (0 < value <= 4)
        damage = 6 * max(1, kept.count(10)) + value - 4 if value > 4 else 0
        for stop, armor_ways in armor.items():
            stress[max(0, damage - 3 - (stop + 1) // 2)] += ways * armor_ways
    weapon = Weapon("Test", 6, 0, 100, 10, armor_piercing=True, tens_repeat=True, per_leftover=1)
    layers = Layers(shield=3, protection=3, structure=2)
    attack = resolve_attack([2, 4], weapon, distance=155, dodge=4, bonus=bonus, layers=layers)
    total = sum(stress.values())
    assert exact(attack.hit_chance) == Fraction(hits, rolls.denominator())
    assert exact(attack.vicinity_chance) == Fraction(near, rolls.denominator())
    assert exact(attack.through_chance) == 1 - Fraction(stress[0], total)
    assert {n: exact(attack.distribution.exactly(n)) for n in stress} == {
        n: Fraction(w, total) for n, w in stress.items()
    }


@seeded
@given(st.integers(0, 40), any_layers, five_dice, st.booleans())
def test_a_result_is_among_the_odds_and_more_shield_never_hurts(damage, layers, dice, piercing):
    hit = take_damage(damage, layers, dice, armor_piercing=piercing)
    stronger = take_damage(damage, replace(layers, shield=layers.shield + 1), dice, armor_piercing=piercing)
    assert hit.distribution.exactly(hit.stress_added).numerator > 0
    assert stronger.stress_added <= hit.stress_added


@seeded
@given(st.sampled_from(WEAPONS), any_layers, five_dice, five_dice, st.integers(0, 20))
def test_the_working_adds_up_and_getting_through_needs_a_hit(weapon, layers, dice, armor_dice, dodge):
    attack = resolve_attack(
        [3, 4], weapon, dice, dodge=dodge, layers=layers, armor_dice=armor_dice, sector=Sector(3)
    )
    assert attack.through_chance <= attack.hit_chance
    assert (attack.stress is not None) == (attack.outcome == "hit")
    running = None
    for step in attack.working:
        if step.role in ("start", "term"):
            running = step.value + (running if step.role == "term" else 0)
        elif step.role == "total":
            assert step.value == running


@pytest.mark.parametrize("bonus", [-1, 0, 1])
@pytest.mark.parametrize(("body", "way_out"), [(HUMANOID, 1), (MECH, 2)])
def test_the_chance_after_shifts_matches_listing_the_rolls(bonus, body, way_out):
    count, hits = 5 + abs(bonus), 0
    for faces in combinations_with_replacement(range(1, 11), count):
        kept = faces[-5:] if bonus > 0 else faces[:5]
        lead = sum((kept.count(face) - 1) * (1 if face <= 5 else -1) for face in set(kept))
        if kept[2] + kept[1] + 1 > 9 and lead < way_out:
            hits += factorial(count) // prod(factorial(faces.count(face)) for face in set(faces))
    attack = resolve_attack((3, 2), Weapon("Gun", 5, 0, 100, 10), bonus=bonus, modifier=1, dodge=9)
    assert hit_chance_after_shifts((3, 2), attack, body) == Chance(hits, 10**count)
