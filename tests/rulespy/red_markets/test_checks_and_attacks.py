from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulespy import Chance, Ratio
from rulespy.red_markets import (
    Hit,
    hit_location,
    resolve_attack,
    resolve_automatic_hit,
    resolve_check,
    resolve_dodge,
    resolve_untrained,
)

ROLLS = list(product(range(1, 11), repeat=2))
faces = st.integers(1, 10)


def fraction(ratio):
    return Fraction(ratio.numerator, ratio.denominator)


@pytest.mark.parametrize(
    ("modifier", "black", "red", "outcome"),
    [
        (2, 6, 7, "success"),
        (1, 6, 7, "failure"),
        (0, 2, 1, "success"),
        (-1, 2, 1, "failure"),
        (9, 3, 3, "critical-failure"),
        (-9, 4, 4, "critical-success"),
        (0, 10, 10, "critical-success"),
    ],
)
def test_black_must_beat_red_and_pairs_are_read_first(modifier, black, red, outcome):
    assert resolve_check(modifier, black, red).outcome == outcome


def test_chances_from_minus_one_to_plus_nine():
    chances = [resolve_check(modifier).chance.percent for modifier in range(-1, 10)]
    assert chances == [41, 50, 50, 59, 67, 74, 80, 85, 89, 92, 94]


@pytest.mark.parametrize("modifier", range(-11, 12))
def test_attack_odds_agree_with_icepool(modifier):
    def damage(black, red):
        if black == red:
            return 0 if black % 2 else 2 * black + 1
        return black + 1 if black + modifier > red + 2 else 0

    expected = icepool.map(damage, icepool.d10, icepool.d10)
    blow = resolve_attack(modifier, advantage=2, weapon_bonus=1)
    assert fraction(blow.hit_chance) == expected.probability(">", 0)
    assert fraction(blow.average_damage) == expected.mean()


@pytest.mark.parametrize("resolve", [resolve_attack, resolve_dodge])
@pytest.mark.parametrize(("modifier", "bonus", "doubles"), [(0, 0, True), (3, -4, True), (-2, 2, False)])
def test_odds_agree_with_resolving_every_roll(resolve, modifier, bonus, doubles):
    options = {"weapon_bonus": bonus, "critical_doubles": doubles, "extra_charges": 1}
    hits = [hit for roll in ROLLS if (hit := resolve(modifier, *roll, **options).hit)]
    blow = resolve(modifier, **options)
    assert blow.hit is None
    assert blow.hit_chance == Chance(len(hits), 100)
    assert blow.average_damage == Ratio(sum(hit.damage for hit in hits), 100)


def test_the_first_charge_buys_the_roll_and_each_other_adds_one():
    check = resolve_attack(0, extra_charges=2, charges=4).check
    assert (check.chance.percent, check.charges_spent, check.charges_left) == (59, 3, 1)
    rows = [(row.extra_charges, row.chance.percent, row.gain.percent) for row in check.charge_odds]
    assert rows == [(0, 50, 0), (1, 50, 0), (2, 59, 9), (3, 67, 8)]


def test_a_free_check_spends_only_its_extra_charges():
    assert resolve_check(0, extra_charges=2, charges=2).charges_left == 0


def test_red_gives_the_location():
    names = [hit_location(red).name for red in range(1, 11)]
    assert names == ["right-leg"] * 2 + ["left-leg"] * 2 + ["right-arm", "left-arm"] + ["torso"] * 3 + [
        "head"
    ]


@pytest.mark.parametrize(
    ("roll", "options", "hit"),
    [
        ((6, 7), {}, Hit(6, "torso")),
        ((6, 7), {"extra_charges": 3, "advantage": 3, "kind": "stun"}, Hit(6, "torso", "stun")),
        ((6, 7), {"extra_charges": 3, "charges_add_damage": True}, Hit(9, "torso")),
        ((4, 4), {"weapon_bonus": 1, "extra_charges": 2, "charges_add_damage": True}, Hit(11, "left-leg")),
        ((4, 4), {"critical_doubles": False}, Hit(4, "left-leg")),
        ((2, 1), {"weapon_bonus": -5}, Hit(0, "right-leg")),
        ((3, 3), {}, None),
        ((2, 9), {}, None),
        ((2, 9), {"will": "swap"}, Hit(9, "right-leg")),
        ((2, 9), {"will": "swap-and-promote"}, Hit(18, "right-leg")),
    ],
)
def test_an_attack_deals_natural_black_where_red_says(roll, options, hit):
    assert resolve_attack(2, *roll, **options).hit == hit


@pytest.mark.parametrize(
    ("roll", "options", "hit"),
    [
        ((8, 2), {}, None),
        ((4, 4), {}, None),
        ((3, 10), {}, Hit(3, "head")),
        ((5, 5), {}, Hit(10, "right-arm")),
        ((5, 5), {"will": "demote"}, Hit(5, "right-arm")),
        ((5, 5), {"critical_doubles": False}, Hit(5, "right-arm")),
    ],
)
def test_a_failed_dodge_is_hurt_by_its_own_dice(roll, options, hit):
    assert resolve_dodge(1, *roll, **options).hit == hit


def test_an_automatic_hit_cannot_miss_and_never_doubles():
    assert resolve_automatic_hit(1, 10).hit == Hit(1, "head")
    assert resolve_automatic_hit(8, 8, weapon_bonus=1).hit == Hit(9, "torso")
    assert resolve_automatic_hit().average_damage == Ratio(11, 2)


@pytest.mark.parametrize(
    ("roll", "will", "outcome", "cost"),
    [
        ((2, 9), "promote", "failure", 0),
        ((9, 2), "promote", "critical-success", 1),
        ((3, 3), "swap", "critical-failure", 0),
        ((9, 2), "demote", "success", 0),
        ((2, 9), "swap-and-promote", "critical-success", 2),
    ],
)
def test_will_costs_a_point_only_for_a_change(roll, will, outcome, cost):
    check = resolve_check(0, *roll, will=will)
    assert (check.outcome, check.will_spent) == (outcome, cost)


def test_one_die_alone_settles_nothing():
    assert resolve_check(2, 6).outcome is None


def test_untrained_must_roll_below_the_potential():
    assert [resolve_untrained(3, die).succeeded for die in (2, 3)] == [True, False]
    assert [resolve_untrained(potential).chance.percent for potential in (0, 1, 3, 12)] == [0, 0, 20, 100]


@settings(derandomize=True, max_examples=100)
@given(st.integers(-12, 12), faces, faces, st.integers(0, 8), st.integers(-12, 5))
def test_another_charge_never_spoils_a_hit_or_changes_its_damage(modifier, black, red, extra, bonus):
    fewer = resolve_attack(modifier, black, red, extra_charges=extra, weapon_bonus=bonus)
    more = resolve_attack(modifier, black, red, extra_charges=extra + 1, weapon_bonus=bonus)
    assert more.hit_chance >= fewer.hit_chance
    if fewer.hit:
        assert more.hit == fewer.hit
        assert [step.value for step in fewer.working if step.role == "total"][-1] == fewer.hit.damage
