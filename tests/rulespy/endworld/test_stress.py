"""Sector stress, malfunctions and repair."""

from dataclasses import replace
from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulespy.endworld import Sector, System, repair_sector, repair_system, sector_stress, stack_malfunctions

COOLED = Sector(damage=8, heat=2, systems=[System("Cannon", "base", "damaged")])
SEVERITY = ["intact", "damaged", "disabled", "destroyed"]


def test_heat_and_damage_together_trigger_damaged_and_cooling_undoes_nothing():
    hot = sector_stress(Sector(damage=8, heat=6, systems=[System("Cannon")]))
    assert (hot.stress, hot.systems[0].newly, hot.systems[0].to_next, hot.penalty_dice) == (
        14,
        ("damaged",),
        11,
        1,
    )
    cool = sector_stress(replace(hot.sector, heat=2))
    assert (cool.stress, cool.systems[0].status, cool.systems[0].newly) == (10, "damaged", ())
    assert cool.systems[0].to_next == 15


def test_the_stress_floor_gives_thirteen():
    assert sector_stress(COOLED, stress_floor=True).systems[0].to_next == 13
    assert sector_stress(COOLED, hit=13, stress_floor=True).systems[0].status == "disabled"
    assert sector_stress(COOLED, hit=13).systems[0].status == "damaged"


@pytest.mark.parametrize(
    ("tech", "levels"),
    [
        ("base", (12, 25, 50)),
        ("low", (10, 22, 40)),
        ("mid", (8, 18, 35)),
        ("high", (6, 15, 30)),
        ("experimental", (5, 12, 25)),
    ],
)
def test_a_threshold_triggers_on_being_reached(tech, levels):
    for index, level in enumerate(levels):
        below, at = (
            sector_stress(Sector(surge=n, systems=[System("Radar", tech)])) for n in (level - 1, level)
        )
        assert (below.systems[0].status, at.systems[0].status) == (SEVERITY[index], SEVERITY[index + 1])


def test_one_hit_can_trigger_several_thresholds_of_several_systems():
    systems = [
        System("Radar", "experimental"),
        System("Cannon", "base"),
        System("Frame", thresholds=[30, 60, 90]),
    ]
    stress = sector_stress(Sector(contamination=3, other=-1, systems=systems), hit=23)
    assert [state.newly for state in stress.systems] == [tuple(SEVERITY[1:]), ("damaged", "disabled"), ()]
    assert [state.to_next for state in stress.systems] == [None, 25, 5]
    assert (stress.penalty_dice, stress.malfunctions_due, stress.sector.damage) == (2, 2, 23)


def test_stress_is_never_negative():
    assert sector_stress(Sector(damage=2, other=-9)).stress == 0


@settings(derandomize=True, deadline=None)
@given(st.integers(0, 49), st.sampled_from(["none", "damaged", "disabled"]), st.booleans())
def test_to_next_is_exactly_the_hit_that_triggers_something(heat, triggered, floor):
    now = sector_stress(Sector(heat=heat, systems=[System("Cannon", "base", triggered)]), stress_floor=floor)
    needed = now.systems[0].to_next
    assert sector_stress(now.sector, hit=needed - 1, stress_floor=floor).systems[0].newly == ()
    assert len(sector_stress(now.sector, hit=needed, stress_floor=floor).systems[0].newly) == 1


def test_malfunctions_stack():
    picked = [
        "power-leak",
        "fcs-error",
        "power-leak",
        "circuits-frying",
        "structural-weakness",
        "fcs-error",
        "actuator-jam",
    ]
    total = stack_malfunctions(picked, per_weakness=3)
    assert (total.sensing_dice, total.movement_dice, total.ranged_dice) == (0, 1, 2)
    assert (total.energy_percent, total.heat, total.weakness) == (20, 2, 3)


def test_a_hurried_repair_rolls_penalty_dice_against_the_tech_level():
    repair = repair_system([3, 4], "mid", [2, 4, 5, 6, 9, 10, 10], haste=2)
    assert (repair.minutes, repair.result, repair.degrees, repair.outcome) == (
        30,
        11,
        2,
        "Works, with a quirk",
    )


def test_repair_odds_match_icepool():
    degrees = icepool.d10.pool([0, 1, 1, 0, 0, 0]).sum().map(lambda n: (n >= 7) + (n >= 13) + (n >= 18))
    chances = repair_system([2, 3], "high", haste=1).outcome_chances
    assert [Fraction(c.numerator, c.denominator) for c in chances] == [
        degrees.probability(n) for n in range(4)
    ]


@pytest.mark.parametrize(("damage", "left"), [(20, 9), (4, 0)])
def test_sector_repair_takes_the_result_off_the_damage(damage, left):
    assert repair_sector([3, 4], damage, [2, 4, 5, 6, 9]).damage_left == left
