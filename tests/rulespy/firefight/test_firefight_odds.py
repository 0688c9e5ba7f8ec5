"""The closed forms, against icepool and against listing the rolls."""

from fractions import Fraction
from itertools import product

import icepool
import pytest

from rulespy.firefight import (
    Armor,
    Defender,
    Plan,
    full_auto_odds,
    plan_turn,
    read_damage,
    resolve_melee,
    resolve_shot,
    resolve_suppression,
    resolve_volley,
)

# Only a first roll of 1 totals 1. Cutting the chain off leaves an error far below ERROR in opposed rolls.
D10 = icepool.d10.explode(depth=14)
ERROR = Fraction(1, 10**12)
NUMBERS = {"point-blank": 10, "close": 15, "medium": 20, "long": 25, "extreme": 30}


def exact(ratio):
    return Fraction(ratio.numerator, ratio.denominator)


def landed(mode, band, bonus, rounds, per_ten):
    size = rounds // 10 if per_ten else rounds
    if mode == "full-auto":
        bonus += size if NUMBERS[band] <= 15 else -size
    if mode == "burst" and band in ("close", "medium"):
        bonus += 3

    def count(roll):
        margin = roll + bonus - NUMBERS[band]
        if roll == 1 or margin < 0:
            return 0
        return {"single": 1, "burst": icepool.d3, "full-auto": min(margin, rounds)}[mode]

    return D10.map(count)


@pytest.mark.parametrize("band", NUMBERS)
@pytest.mark.parametrize("per_ten", [False, True])
@pytest.mark.parametrize(
    ("mode", "rounds"), [("single", 1), ("burst", 3), ("full-auto", 1), ("full-auto", 9), ("full-auto", 30)]
)
def test_shot_odds_match_icepool(mode, rounds, band, per_ten):
    for skill in (0, 3, 9, 10, 14, 25):
        shot = resolve_shot(mode=mode, range=band, ref=4, skill=skill, rounds=rounds, per_ten_rounds=per_ten)
        hits = landed(mode, band, 4 + skill, rounds, per_ten)
        assert exact(shot.hit_chance) == hits.probability(">", 0)
        assert exact(shot.mean_hits) == hits.mean()


def test_the_full_auto_chart_matches_icepool():
    for odds in full_auto_odds(range="medium", base_bonus=22, rounds=list(range(1, 31))):
        hits = landed("full-auto", "medium", 22, odds.rounds, False)
        assert (exact(odds.hit_chance), exact(odds.mean_hits)) == (hits.probability(">", 0), hits.mean())


def test_the_figures_on_the_rulings_page():
    def thirty(band, per_ten):
        return resolve_shot(mode="full-auto", range=band, ref=8, skill=6, rounds=30, per_ten_rounds=per_ten)

    assert [thirty("close", per_ten).mean_hits.scaled(10) for per_ten in (False, True)] == [270, 78]
    assert [str(thirty("medium", per_ten).hit_chance) for per_ten in (False, True)] == ["0.04%", "10%"]


@pytest.mark.parametrize("lead", [-45, -21, -10, -9, -1, 0, 1, 2, 8, 9, 10, 11, 19, 20, 21, 47])
def test_opposed_odds_match_icepool(lead):
    wins = icepool.map(lambda a, d: a != 1 and (d == 1 or a + lead > d), D10, D10).probability(True)
    melee = resolve_melee(move="disarm", ref=5, skill=5, modifier=lead, defender=Defender(5, 5))
    assert abs(exact(melee.chance) - wins) < ERROR

    parries = icepool.map(lambda a, d: d != 1 and (a == 1 or d >= a + lead), D10, D10).probability(True)
    turn = plan_turn([Plan("parry", skill=5, opponent=10 + lead)], ref=5, move=5)
    assert abs(exact(turn.prospects[0].chance) - parries) < ERROR


def test_an_even_opposed_roll_is_exact():
    # A tie has the chance 9 × (1/100 + 1/10000 + ...) = 1/11, and the attacker wins half of the rest.
    assert exact(resolve_melee(move="hold", ref=5, skill=5, defender=Defender(5, 5)).chance) == Fraction(
        5, 11
    )


@pytest.mark.parametrize(("rounds", "width"), [(3, 2), (30, 2), (31, 2), (100, 3), (5, 9)])
def test_suppression_odds_match_icepool(rounds, width):
    zone = resolve_suppression(rounds=rounds, width=width, ref=6, athletics=4)
    hits = D10.map(
        lambda roll: 0 if roll != 1 and (roll + 10) * width > rounds else icepool.d6.clip(1, rounds)
    )
    assert (exact(zone.avoid_chance), exact(zone.mean_hits)) == (hits.probability(0), hits.mean())


@pytest.mark.parametrize(
    ("line", "dice"),
    [
        ("4d6+1", 4 @ icepool.d6 + 1),
        ("6d10", 6 @ icepool.d10),
        ("1d6/2", icepool.d3),
        ("1/2d6", icepool.d3),
        ("2d6+1d3+1", 2 @ icepool.d6 + icepool.d3 + 1),
        ("(2d6-3)x2", (2 @ icepool.d6 * 2 - 6).clip(0, 99)),
        ("1d6/2+1d10x3-5", (icepool.d3 + icepool.d10 * 3 - 5).clip(0, 99)),
        ("1d6-3", (icepool.d6 - 3).clip(0, 9)),
    ],
)
def test_damage_dice_match_icepool(line, dice):
    spread = read_damage(line).distribution()
    assert {n: Fraction(ways, spread.total) for n, ways in spread.weights} == {
        n: dice.probability(n) for n in dice.outcomes()
    }


@pytest.mark.parametrize("ap", [False, True])
def test_the_chance_to_wound_matches_listing_every_roll(ap):
    target = {
        "hits": 1,
        "damage": "2d6+3",
        "body": 6,
        "ap": ap,
        "armor": Armor((14,), (4, 10), left_leg=(7,)),
    }
    wounds = sum(
        resolve_volley(**target, location_dice=[place], damage_rolls=[a + b + 3]).wound > 0
        for place, a, b in product(range(1, 11), range(1, 7), range(1, 7))
    )
    assert exact(resolve_volley(**target).wound_chance) == Fraction(wounds, 360)
