import random

import icepool
import pytest

from rulespy import Chance, RulesError
from rulespy.red_markets import (
    Actions,
    Force,
    Taker,
    Task,
    advance_task,
    order_initiative,
    plan_round,
    refresh_actions,
    spend_action,
)

TIED = [Taker("Scout", 1, 6), Taker("Medic", 3, 4), Taker("Driver", 1, 6)]
PASS, FAIL = {"black": 9, "red": 1}, {"black": 1, "red": 9}


def test_reds_go_to_forces_from_the_highest_and_the_spare_is_dropped():
    takers = [Taker("Scout", 3, 8), Taker("Medic", 2, 6), Taker("Driver", 2, 5)]
    result = order_initiative(takers, [Force("Raider A"), Force("Raider B")], [4, 1, 10])
    assert result.order == ("Scout", "Raider A", "Medic", "Driver", "Raider B")
    assert [slot.score for slot in result.slots] == [11, 10, 8, 7, 4]
    assert result.dropped == (1,)


@pytest.mark.parametrize(
    ("options", "order"),
    [
        ({}, "Raider Medic Scout Driver"),
        ({"ties": "takers"}, "Medic Scout Driver Raider"),
        ({"ties": "reroll"}, "Raider Medic Scout Driver"),
        ({"ties": "reroll", "rerolls": [2, 5, 5, 9]}, "Driver Medic Scout Raider"),
    ],
)
def test_ties(options, order):
    assert order_initiative(TIED, [Force("Raider")], [7], **options).order == tuple(order.split())


def test_a_mob_takes_no_die_and_acts_last_and_a_vector_adds_murder():
    result = order_initiative([Taker("Scout", 0, 4)], [Force("Mob", mob=True), Force("Vector", 3)], [2])
    assert [(slot.name, slot.index, slot.score) for slot in result.slots] == [
        ("Vector", 1, 5),
        ("Scout", 0, 4),
        ("Mob", 0, None),
    ]


def test_there_is_no_order_until_every_die_is_in():
    assert order_initiative([Taker("Scout")]).order is None
    assert order_initiative(TIED, [Force("Raider")]).order is None


def test_everyone_gets_one_slot_in_falling_order():
    rng = random.Random(3)
    for _ in range(100):
        takers = [Taker("Same", rng.randint(0, 4), rng.randint(1, 10)) for _ in range(rng.randint(0, 8))]
        reds = [rng.randint(1, 10) for _ in range(6)]
        slots = order_initiative(
            takers, [Force("Same")] * 4, reds, ties=rng.choice(["market", "takers"])
        ).slots
        expected = [taker.black + taker.spd for taker in takers] + sorted(reds)[2:]
        assert [slot.score for slot in slots] == sorted(expected, reverse=True)
        assert len({(slot.side, slot.index) for slot in slots}) == len(expected)


def after(*spends):
    actions = Actions()
    for action in spends:
        actions = spend_action(actions, action).actions
    return actions


def test_full_defense_and_full_offense_trade_one_action_for_the_other():
    assert after("full-defense") == Actions(0, 2, 1, 0, "full-defense")
    assert after("tactic", "full-offense") == Actions(0, 0, 1, 1, "full-offense")


@pytest.mark.parametrize(
    "spends",
    [
        "tactic tactic",
        "twitch twitch",
        "freebie freebie",
        "late-tactic",
        "twitch full-offense",
        "full-offense twitch",
        "tactic full-defense",
        "full-defense full-offense",
        "twitch task",
        "task tactic",
        "full-offense late-tactic late-tactic",
        "task full-offense",
    ],
)
def test_an_action_that_is_gone_is_refused(spends):
    *allowed, last = spends.split()
    actions = after(*allowed)
    with pytest.raises(RulesError, match="action"):
        spend_action(actions, last)


def test_only_a_freebie_leaves_a_task_alone():
    assert not spend_action(after("task"), "freebie").interrupts
    assert spend_action(after("task"), "twitch").interrupts
    assert spend_action(Actions(), "tactic").interrupts


@pytest.mark.parametrize(
    ("spends", "gear", "twitches"),
    [("", False, 1), ("", True, 2), ("twitch", True, 1), ("full-defense", True, 2), ("task", True, 1)],
)
def test_only_gear_keeps_a_twitch(spends, gear, twitches):
    assert refresh_actions(after(*spends.split()), keeps_twitch=gear).actions == Actions(twitches=twitches)


@pytest.mark.parametrize(
    ("stance", "options", "expected"),
    [
        ("normal", {}, (1, 2, False)),
        ("full-offense", {}, (0, 3, False)),
        ("full-defense", {}, (2, 1, False)),
        ("full-defense", {"carried_twitch": True}, (3, 0, False)),
        ("normal", {"other_twitches": 1}, (0, 3, False)),
        ("task", {}, (1, 2, True)),
    ],
)
def test_attacks_beyond_the_twitches_hit_automatically(stance, options, expected):
    plan = plan_round(stance, 3, **options)
    assert (plan.dodges, plan.automatic_hits, plan.task_interrupted) == expected


@pytest.mark.parametrize(
    ("task", "event", "dice", "progress", "done"),
    [
        (Task(rounds=2), "work", FAIL, 1, False),
        (Task(rounds=2, progress=1), "work", {}, None, None),
        (Task(rounds=2, progress=1), "work", PASS, 2, True),
        (Task(rounds=2, progress=1), "work", FAIL, 0, False),
        (Task(rounds=2, progress=1), "twitch", PASS, 0, False),
        (Task(rounds=2, progress=1, needs_check=False), "work", {}, 2, True),
        (Task(successes=2, focus="cumulative", progress=1), "tactic", PASS, 1, False),
        (Task(successes=2, progress=1), "work", FAIL, 1, False),
        (Task(successes=2, progress=1), "work", PASS, 2, True),
    ],
)
def test_a_round_of_a_task(task, event, dice, progress, done):
    result = advance_task(task, event, **dice)
    assert (result.progress, result.done) == (progress, done)


def test_odds_of_finishing_by_successes_agree_with_icepool():
    check = icepool.Die({1: 59, 0: 41})
    odds = advance_task(Task(successes=4, progress=1), modifier=2).finish_odds
    assert [rounds for rounds, _ in odds] == [3, 4, 5, 6, 7]
    for rounds, chance in odds:
        expected = (rounds @ check).probability(">=", 3)
        assert chance == Chance(expected.numerator, expected.denominator)


def test_a_task_in_rounds_gets_a_new_try_each_time_through():
    odds = advance_task(Task(rounds=3)).finish_odds
    assert odds[:3] == ((2, Chance(1, 2)), (5, Chance(3, 4)), (8, Chance(7, 8)))
