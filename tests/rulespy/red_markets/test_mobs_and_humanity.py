import pytest

from rulespy.red_markets import (
    Mob,
    advance_mob,
    chum_mob,
    keep_luring,
    lose_humanity,
    lure_mob,
    peel_mob,
    resolve_self_control,
)


@pytest.mark.parametrize(
    ("shamble", "options", "after", "rounds"),
    [
        (4, {"kills": 2}, Mob(4, 3), 2),
        (2, {}, Mob(6, 1), 0),
        (1, {}, Mob(6, 1), 0),
        (1, {"ran": 3}, Mob(6, 3), 2),
        (4, {"kills": 9}, None, None),
    ],
)
def test_a_mob_closes_one_shamble_and_stops_in_reach(shamble, options, after, rounds):
    result = advance_mob(Mob(6, shamble), **options)
    assert (result.mob, result.rounds_to_reach, result.in_reach) == (after, rounds, rounds == 0)


@pytest.mark.parametrize(
    ("mass", "distance", "rolled", "staying", "peeled"),
    [(7, 3, None, 4, Mob(3, 3)), (7, 4, None, 7, None), (7, 1, 6, 1, Mob(6, 1)), (1, 2, None, 1, None)],
)
def test_peeling_needs_to_be_strictly_nearer(mass, distance, rolled, staying, peeled):
    peel = peel_mob(Mob(mass, 4), distance, rolled=rolled)
    assert (peel.staying, peel.peeled) == (Mob(staying, 4), peeled)


def test_a_lure_resets_shamble_and_its_noise_brings_a_mob():
    lure = lure_mob(Mob(8, 2), 5, 1, 7, 3, noise=[4, 9])
    assert (lure.mob, lure.fresh_mob) == (Mob(8, 5), Mob(4, 9))


def test_a_failed_lure_changes_nothing():
    lure = lure_mob(Mob(8, 2), 5, 1, 3, 7, noise=[4, 9])
    assert (lure.mob, lure.fresh_mob) == (Mob(8, 2), None)


@pytest.mark.parametrize(
    ("options", "expected"), [({}, (4, 4, 3)), ({"terrain": 1}, (8, 3, 1)), ({"vehicle": True}, (0, 4, 7))]
)
def test_luring_costs_rations_on_foot(options, expected):
    cost = keep_luring(4, 7, **options)
    assert (cost.cost, cost.rounds_led, cost.rations_left) == expected


def test_chum_must_be_alive_and_nearer():
    assert [chum_mob(2, 3).taken, chum_mob(3, 3).taken, chum_mob(2, 3, alive=False).taken] == [
        True,
        False,
        False,
    ]


def test_watching_is_level_two_against_detachment():
    humanity = chum_mob(2, 3, 0, 2, 8, marked=3).self_control.humanity
    assert (humanity.track, humanity.loss, humanity.regrets) == ("detachment", 2, ("crack",))


def test_passing_self_control_loses_one_less():
    assert [resolve_self_control(3, 0, black, 5).humanity.loss for black in (9, 1)] == [2, 3]
    assert resolve_self_control(3).humanity is None


@pytest.mark.parametrize(
    ("marked", "loss", "expected"),
    [
        (0, 4, (4, (), 1)),
        (5, 1, (6, (), 4)),
        (4, 6, (10, ("crack", "crumble"), 5)),
        (14, 5, (15, ("break",), None)),
        (15, 1, (15, (), None)),
    ],
)
def test_each_regret_is_reached_once(marked, loss, expected):
    result = lose_humanity(loss, marked=marked)
    assert (result.marked, result.regrets, result.to_next_regret) == expected
