"""Shifts on a sector map, sniping and Tactical Combat."""

from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulespy.endworld import HUMANOID, MECH, SectorMap, Spot, place_hit, shifts_from, snipe, tactical_interval

seeded = settings(derandomize=True, max_examples=60, deadline=None)


def exact(chance):
    return Fraction(chance.numerator, chance.denominator)


def test_a_low_pair_lets_the_defender_move_the_hit_one_sector():
    hit = place_hit([3, 3, 5, 8, 9], defender=["Limbs"])
    assert (hit.defender_shifts, hit.attacker_shifts, hit.location, hit.missed) == (1, 0, "Limbs", False)


def test_each_called_shift_costs_a_die():
    hit = place_hit([1, 2, 3, 4, 9, 9, 9], called=["Torso", "Head"])
    assert (hit.pool, hit.attacker_shifts, hit.location) == (7, 0, "Head")


def test_only_the_last_spot_decides_a_miss():
    dice = [2, 2, 2, 7, 7]
    assert place_hit(dice, defender=["Limbs", "outward"]).missed is True
    assert place_hit(dice, defender=["Limbs", "outward"], attacker=["inward"]).location == "Limbs"
    far = place_hit(dice, body=HUMANOID, defender=["outward", "outward"], attacker=["inward"])
    assert (far.spot, far.location) == (Spot("Torso", 1), None)


def test_netted_shifts_cancel():
    hit = place_hit([2, 2, 2, 7, 7], net_shifts=True, granted=1)
    assert (hit.defender_shifts, hit.attacker_shifts) == (2, 0)


def test_a_map_with_no_edge_cannot_be_missed():
    tank = SectorMap(["Hull", "Turret"], [("Turret", "Hull")], ["Hull"])
    assert shifts_from(tank, Spot("Hull")) == ("Turret",)
    assert place_hit(body=tank).miss_chance.numerator == 0


@pytest.mark.parametrize("bonus", [-2, 0, 1])
def test_shift_odds_match_icepool(bonus):
    pool = icepool.d10.pool(5 + abs(bonus))
    rolls = (pool.highest(5) if bonus > 0 else pool.lowest(5)).expand()
    lead = rolls.map(
        lambda kept: sum((kept.count(f) - 1) * (1 if f <= 5 else -1) for f in set(kept)), star=False
    )
    assert exact(place_hit(bonus=bonus).hold_chance) == lead.probability("<=", 0)
    assert exact(place_hit(bonus=bonus).miss_chance) == lead.probability(">=", 2)
    assert exact(place_hit(bonus=bonus, body=HUMANOID).miss_chance) == lead.probability(">=", 1)


@seeded
@given(st.lists(st.integers(1, 10), min_size=5, max_size=5), st.sampled_from([MECH, HUMANOID]), st.data())
def test_every_offered_shift_is_accepted(dice, body, data):
    hit = place_hit(dice, body=body)
    taken = {"defender": [], "attacker": []}
    for side in ["defender"] * hit.defender_shifts + ["attacker"] * hit.attacker_shifts:
        taken[side].append(data.draw(st.sampled_from(shifts_from(body, hit.spot))))
        hit = place_hit(dice, body=body, **taken)
    assert len(hit.path) == 1 + 5 - len(set(dice))


@pytest.mark.parametrize(("distance", "modifier"), [(100, 0), (800, 0), (801, -1), (1100, -1), (1101, -2)])
def test_sniping_triples_the_drop_interval(distance, modifier):
    assert snipe(distance, optimum=800, drop=100).distance_modifier == modifier


@pytest.mark.parametrize(("roll", "earlier", "carried"), [(12, 0, 6), (6, 0, 3), (5, 0, 0), (12, 6, 9)])
def test_sniping_earns_half_the_result_from_the_threshold_up(roll, earlier, carried):
    assert snipe(801, optimum=800, drop=100, roll=roll, carried=earlier).carried == carried


def test_sniping_from_dice_inside_minimum_range():
    aim = snipe(
        50, minimum=100, optimum=800, drop=100, selectors=[2, 3, 5], dice=[1, 2, 3, 4, 5, 10], modifier=-3
    )
    assert (aim.result, aim.carried) == (7, 4)
    assert exact(aim.chance) == icepool.d10.pool([0, 1, 1, 0, 1, 0]).sum().probability(">=", 8)


def test_the_last_three_rolls_are_averaged_rounding_down():
    interval = tactical_interval([20, 9, 12, 8])
    assert (interval.rolls, interval.average, interval.met) == ((9, 12, 8), 9, None)
    assert tactical_interval([9, 12, 8], selectors=[5], dice=[1, 2, 3, 4, 5]).rolls == (12, 8, 5)


def test_the_chance_of_an_interval_counts_the_two_rolls_that_stay():
    interval = tactical_interval([1, 12, 8], selectors=[2, 4], threshold=12, carried=2)
    oracle = icepool.d10.pool([0, 1, 0, 1, 0]).sum().map(lambda fresh: (20 + fresh) // 3 + 2 >= 12)
    assert exact(interval.chance) == oracle.probability(True)


def test_with_no_share_a_near_miss_never_lands():
    interval = tactical_interval([9, 9, 9], threshold=10, minutes=5)
    assert (interval.met, interval.carried, interval.intervals, interval.minutes) == (False, 0, None, None)


@seeded
@given(st.integers(4, 20), st.integers(1, 40), st.integers(25, 100))
def test_the_forecast_matches_playing_the_intervals_out(roll, threshold, share):
    options = {"threshold": threshold, "share": share, "minutes": 5}
    first = now = tactical_interval([roll] * 3, **options)
    played = 1
    while not now.met:
        now = tactical_interval(now.rolls, carried=now.carried, **options)
        played += 1
    assert (first.intervals, first.minutes, now.carried) == (played, played * 5, 0)
