"""The odds, against icepool and against listing every roll."""

from fractions import Fraction
from itertools import product

import icepool
import pytest

from rulespy.roanapur import (
    Attacker,
    Grappler,
    Target,
    Weapon,
    attack,
    grapple_control,
    roll_pool,
    surprise,
    weapon_attack,
)

DOUBLE = icepool.Die([0] * 6 + [1] * 3 + [2])
DEPTH = 22
AGAIN = icepool.Die([0] * 7 + [1] * 2 + [1 + icepool.Again], again_depth=DEPTH)
CHANCE = {
    "double": icepool.Die([0] * 9 + [2]),
    "again": icepool.Die([0] * 9 + [1 + icepool.Again], again_depth=DEPTH),
}
# icepool cuts 10-again off at a depth, so endless sums agree only this closely.
CLOSE = Fraction(1, 10**15)
RULES = ["double", "again"]


def exact(ratio):
    return Fraction(ratio.numerator, ratio.denominator)


def oracle(pool, rule):
    return pool @ (DOUBLE if rule == "double" else AGAIN) if pool else CHANCE[rule]


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("pool", [0, 1, 2, 5, 13])
def test_chances_equal_icepools(pool, rule):
    die = oracle(pool, rule)
    for needed in range(1, 16):
        assert exact(roll_pool(pool, needed=needed, dice_rule=rule).chance) == die.probability(">=", needed)


def test_ten_again_stays_exact_far_beyond_the_pool():
    assert exact(roll_pool(1, needed=60, dice_rule="again").chance) == Fraction(3, 10**60)


@pytest.mark.parametrize("pool", [0, 1, 3])
def test_counting_dice_agrees_with_the_odds(pool):
    rolls = list(product(range(1, 11), repeat=max(1, pool)))
    passed = sum(roll_pool(pool, dice, needed=2).passed for dice in rolls)
    assert exact(roll_pool(pool, needed=2).chance) == Fraction(passed, len(rolls))


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize(("mine", "theirs"), [(0, 0), (0, 3), (3, 0), (1, 1), (6, 4), (3, 7)])
def test_contests_equal_icepools(mine, theirs, rule):
    margin = oracle(mine, rule) - oracle(theirs, rule)
    sneak = surprise(mine, 0, theirs, 0, dice_rule=rule)
    hold = grapple_control(Grappler(mine, 0, 0), Grappler(0, theirs, 0), dice_rule=rule).contest
    slack = CLOSE if rule == "again" else 0
    assert abs(exact(sneak.chance) - margin.probability(">", 0)) <= slack
    assert abs(exact(hold.chance) - margin.probability(">=", 0)) <= slack


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("ties_hit", [False, True])
@pytest.mark.parametrize(("pool", "damage", "soak"), [(4, 4, 0), (5, 6, 3), (0, 1, 1), (2, 2, 9)])
def test_average_rolled_damage_equals_icepools(pool, damage, soak, ties_hit, rule):
    point = icepool.Die([0, 0, 0, 1, 1])

    def dealt(successes):
        if successes < (2 if ties_hit else 3):
            return 0
        return ((damage + successes - 2) @ point).map(lambda rolled: max(1, rolled - soak))

    result = weapon_attack(
        Weapon(damage=damage),
        pool,
        0,
        Attacker(),
        Target(4, armor_lethal=soak),
        dice_rule=rule,
        ties_hit=ties_hit,
        rolled_damage=True,
    )
    slack = CLOSE if rule == "again" else 0
    assert abs(exact(result.average_damage) - oracle(pool, rule).map(dealt).mean()) <= slack


def test_average_listed_damage_is_chance_times_damage():
    result = attack("kick", Attacker(3, 3, 3, automatic=1), Target(6, 2))
    assert exact(result.average_damage) == 4 * (6 @ DOUBLE).probability(">=", 3)
