"""The check, and the order and cost of a round's actions."""

from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulespy.endworld import Declaration, Resonance, action_penalty, make_check, order_actions

seeded = settings(derandomize=True, max_examples=60, deadline=None)
any_selectors = st.lists(st.integers(0, 10), min_size=1, max_size=4)


def fractions(spread):
    return {outcome: Fraction(ways, spread.total) for outcome, ways in spread.weights}


def test_selectors_count_from_the_lowest_die():
    check = make_check([2, 4], [9, 3, 5, 8, 3], target=11)
    assert (check.result, check.success, check.chance.percent) == (11, True, 56.25)
    assert check.roll.resonances == (Resonance(3, 1),)


@pytest.mark.parametrize(
    ("selectors", "result"), [([3, 3], 10), ([0, 1], 2), ([9], 9), ([0], 0), ([1, 2, 3, 5], 20)]
)
def test_equal_zero_and_high_selectors(selectors, result):
    assert make_check(selectors, [2, 4, 5, 7, 9]).result == result


def test_penalty_dice_keep_the_lowest_and_bonus_dice_the_highest():
    dice = [1, 2, 4, 6, 7, 10]
    worse = make_check([3, 5], dice, bonus=-1, target=10)
    assert (worse.result, worse.chance.percent, worse.roll.dropped) == (11, 83.05, (10,))
    assert make_check([3, 5], dice, bonus=1).result == 16


def test_dropped_dice_do_not_resonate():
    assert make_check([1], [1, 2, 3, 4, 9, 9, 9], bonus=-2).roll.resonances == ()


def test_each_threshold_reached_is_a_degree():
    assert make_check([5], [1, 2, 3, 4, 9], thresholds=[17, 3, 7]).degrees == 2
    assert make_check([5], [1, 2, 3, 4, 7], thresholds=[7]).degrees == 1


def test_without_dice_there_are_odds_but_no_result():
    check = make_check([1], target=10, bonus=2, actions=2)
    assert (check.pool, check.result, check.success) == (5, None, None)
    assert Fraction(check.chance.numerator, check.chance.denominator) == Fraction(1, 10**5)


def test_odds_match_every_roll_of_five_dice():
    counts = Counter(roll[1] + 2 * roll[3] for roll in map(sorted, product(range(1, 11), repeat=5)))
    assert dict(make_check([2, 4, 4]).distribution.weights) == counts


@pytest.mark.parametrize("bonus", [-12, -5, -2, -1, 0, 1, 3, 5, 12])
@pytest.mark.parametrize("selectors", [[1], [2, 4], [3, 3, 0], [1, 2, 5, 8]])
def test_odds_match_icepool(selectors, bonus):
    kept = [sum(1 for each in selectors if min(each, 5) == place) for place in range(1, 6)]
    spare = [0] * abs(bonus)
    oracle = icepool.d10.pool(spare + kept if bonus > 0 else kept + spare).sum()
    expected = {outcome: Fraction(ways, oracle.denominator()) for outcome, ways in oracle.items() if ways}
    assert fractions(make_check(selectors, bonus=bonus).distribution) == expected


@seeded
@given(any_selectors, st.integers(-30, 29), st.integers(0, 41))
def test_a_bonus_die_never_hurts_and_every_roll_is_counted(selectors, bonus, target):
    fewer, more = (make_check(selectors, bonus=each, target=target) for each in (bonus, bonus + 1))
    assert fewer.chance <= more.chance
    assert fewer.distribution.total == 10**fewer.pool


@seeded
@given(any_selectors, st.lists(st.integers(1, 10), min_size=7, max_size=7), st.sampled_from([-2, 2]))
def test_the_order_of_the_dice_does_not_matter(selectors, dice, bonus):
    assert make_check(selectors, dice, bonus=bonus) == make_check(selectors, dice[::-1], bonus=bonus)


def test_each_extra_action_costs_two_dice():
    assert [action_penalty(count) for count in (1, 2, 3)] == [0, 2, 4]
    assert make_check([3], actions=2).net_bonus == -2


def test_non_offensive_actions_come_first_then_the_highest_result():
    declared = [
        Declaration("Lancer", True, 11),
        Declaration("Tank", True, 15),
        Declaration("Scout", False, 4),
    ]
    assert order_actions(declared).order == ("Scout", "Tank", "Lancer")


def test_ties_share_a_place_and_keep_the_order_given():
    declared = [Declaration(name, True, result) for name, result in zip("ABCD", (12, 15, 12, 3))]
    turns = order_actions(declared).turns
    assert [(turn.index, turn.place, turn.simultaneous) for turn in turns] == [
        (1, 1, False),
        (0, 2, True),
        (2, 2, True),
        (3, 3, False),
    ]


def test_an_unrolled_attack_waits_at_the_end():
    round_ = order_actions(
        [Declaration("Tank"), Declaration("Lancer", True, -1), Declaration("Scout", False)]
    )
    assert round_.order is None
    assert [(turn.declaration.name, turn.place) for turn in round_.turns] == [
        ("Scout", 1),
        ("Lancer", 2),
        ("Tank", None),
    ]
