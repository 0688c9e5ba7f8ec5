import random

import pytest

from rulespy import RulesError
from rulespy.rustpnk import ACTIONS, RESULTS, build_check, read_result

PLUS = ["skill", "expertise", "gear", "advantages", "exploited", "useful_conditions", "armour"]
MINUS = ["toughness", "disadvantages", "conditions"]


def pools(*arguments, **options):
    check = build_check(*arguments, **options)
    return check.plus, check.minus


def offers(action, result, **options):
    choices = read_result(action, result, **options).choices
    return [(each.wound, each.condition, each.harm_taken, each.momentum) for each in choices]


def test_every_cause_lands_in_its_own_pool():
    assert [pools("defend", **{field: 2}) for field in PLUS] == [(2, 0)] * len(PLUS)
    assert [pools("defend", **{field: 2}) for field in MINUS] == [(0, 2)] * len(MINUS)
    assert pools(assisted=True) == pools(drive=True) == (1, 0)


def test_armour_helps_only_a_defence():
    assert [each.key for each in ACTIONS if pools(each.key, armour=2) != (0, 0)] == ["defend"]


def test_minus_follows_current_toughness():
    assert [pools(toughness=5, tallies=n)[1] for n in (3, 4, 7, 8, 99)] == [5, 4, 4, 3, 0]


def test_a_gang_adds_its_toughness_up_to_the_cap():
    assert pools(toughness=2, gang=[2, 1]) == (0, 5)
    assert pools(toughness=4, gang=[4, 4]) == (0, 10)


def test_an_empty_plus_pool_is_left_to_the_gm():
    assert "rustpnk#ruling-no-plus" in [step.rule for step in build_check().working]
    assert "rustpnk#ruling-no-plus" not in [step.rule for step in build_check(skill=1).working]


def test_pools_are_capped_sums():
    rng = random.Random(3)
    for _ in range(300):
        dice = {field: rng.randint(0, 4) for field in PLUS + MINUS}
        assert pools("defend", **dice) == tuple(min(10, sum(dice[f] for f in pool)) for pool in (PLUS, MINUS))


@pytest.mark.parametrize(
    ("field", "value"),
    [(field, value) for field in PLUS + MINUS for value in (-1, 31)]
    + [("action", "fly"), ("drive", "no"), ("assisted", 2), ("tallies", -1)]
    + [("gang", [1, 1, 1]), ("gang", [31]), ("gang", 2)],
)
def test_bad_pool_arguments_are_refused(field, value):
    with pytest.raises(RulesError) as refusal:
        build_check(**{field: value})
    assert refusal.value.field == field


def test_an_attack_offers_harm_against_momentum():
    assert [offers("attack", result) for result in RESULTS] == [
        [("level-two", False, "none", "players"), ("level-one", True, "none", "players")],
        [("level-one", False, "none", "enemies"), ("none", True, "none", "players")],
        [("none", True, "none", "enemies")],
        [("none", False, "none", "enemies")],
    ]


def test_a_better_defence_lets_less_through():
    assert [offers("defend", result) for result in RESULTS] == [
        [("none", False, "none", "players")],
        [("none", False, "condition", "players")],
        [("none", False, "level-one", "enemies")],
        [("none", False, "level-two", "enemies")],
    ]


def test_a_counter_takes_more_than_a_defence_and_hits_back():
    assert [offers("counter", result)[0][:3] for result in RESULTS] == [
        ("level-two", False, "condition"),
        ("level-one", False, "level-one"),
        ("none", True, "level-two"),
        ("none", False, "level-two"),
    ]


def test_only_a_major_success_disarms():
    disarms = [any("disarmed" in each.effect for each in read_result("disarm", r).choices) for r in RESULTS]
    assert disarms == [True, False, False, False]


def test_talk_deals_a_condition_and_recover_clears_one():
    assert read_result("talk", "major").choices[0].condition
    assert read_result("recover", "major").choices[0].clears_condition
    assert not read_result("recover", "failure").choices[0].clears_condition


@pytest.mark.parametrize("action", [each.key for each in ACTIONS])
def test_a_major_wins_momentum_and_a_failure_loses_it(action):
    assert {each[3] for each in offers(action, "major")} == {"players"}
    assert {each[3] for each in offers(action, "failure")} == {"enemies"}


@pytest.mark.parametrize("action", [each.key for each in ACTIONS])
def test_a_seize_changes_momentum_and_nothing_else(action):
    for result in RESULTS:
        assert offers(action, result, seized=True) == [
            (*each[:3], "players") for each in offers(action, result)
        ]


@pytest.mark.parametrize(("field", "value"), [("action", None), ("result", "critical"), ("seized", "yes")])
def test_bad_result_arguments_are_refused(field, value):
    with pytest.raises(RulesError) as refusal:
        read_result(**{"action": "attack", "result": "major", field: value})
    assert refusal.value.field == field
