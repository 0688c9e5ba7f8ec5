import pickle

import pytest

from rulespy import Chance, Ratio, RulesError
from rulespy.checks import check_choice, check_dice, check_flag, check_whole
from rulespy.odds import binomials, die
from rulespy.order import highest_first, roll_off
from rulespy.working import Working


@pytest.mark.parametrize(
    ("ways", "total", "text"),
    [
        (1, 3, "33.33%"),
        (2, 3, "66.67%"),
        (1, 2, "50%"),
        (1, 800, "0.13%"),
        (0, 7, "0%"),
        (7, 7, "100%"),
        (1, 10**400, "<0.01%"),
        (10**400 - 1, 10**400, ">99.99%"),
    ],
)
def test_chances_read_as_percentages(ways, total, text):
    assert str(Chance(ways, total)) == text


def test_ratios_compare_by_value():
    assert Ratio(1, 2) == Ratio(3, 6)
    assert hash(Ratio(1, 2)) == hash(Ratio(3, 6))
    assert Ratio(1, 3) < Ratio(1, 2) <= Ratio(2, 4)
    assert str(Ratio(-7, 2)) == "−3.5"


def test_two_d6():
    roll = die(6) + die(6)
    assert roll.exactly(7) == Chance(1, 6)
    assert roll.at_least(11) == Chance(3, 36)
    assert roll.mean == Ratio(7, 1)
    assert die(6).map(lambda face: (face + 1) // 2) == die(3)


def test_binomials():
    assert binomials(4) == [1, 4, 6, 4, 1]


def test_equal_ranks_keep_their_order():
    rolls = {"A": 12, "B": 15, "C": 12, "D": 12}
    assert highest_first(list(rolls), lambda name: (rolls[name],)) == ["B", "A", "C", "D"]


def test_a_sum_leaves_out_zeros():
    working = Working()
    working.start("REF", 8, "game#rule")
    working.add("Aim", 0, "game#rule")
    working.add("Two actions", -3, "game#rule")
    assert working.total("Total", "game#rule") == 5
    assert [step.label for step in working.steps] == ["REF", "Two actions", "Total"]


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda: check_whole("x", True, 0, 3), "from 0 to 3"),
        (lambda: check_whole("x", 1.0, -3, 3), "from −3 to 3"),
        (lambda: check_flag("x", "no"), "yes or no"),
        (lambda: check_choice("x", "c", ["b", "a"]), "a, b"),
        (lambda: check_dice("x", [7], 1, sides=6), "from 1 to 6"),
        (lambda: check_dice("x", [1, 2], 3), "3 dice, not 2"),
    ],
)
def test_refusals_name_the_argument_and_its_limits(call, says):
    with pytest.raises(RulesError, match=says) as refused:
        call()
    assert pickle.loads(pickle.dumps(refused.value)).field == "x"


def test_a_roll_off_is_repeated_only_among_those_who_matched():
    assert roll_off([[7, 1], [7, 2], [3]]) == [[1], [0], [2]]
    assert roll_off([[7], [7, 2], [9]]) == [[2], [0, 1]]
    assert roll_off([[7], [], [9]]) == [[0, 1, 2]]
