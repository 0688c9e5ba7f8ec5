"""Estimates, held to a Roanapur Quest duel that is solved exactly from the rules text.

Both have Dexterity and Wits 3. So each has three actions and DV 1, and is as likely as the other to go first.
"""

from functools import cache, partial
from math import comb
from random import Random

import pytest

from rulespy.match import Tally, play_match
from rulespy.match.playing import Match, opening_fight
from rulespy.match.stopping import Goal

ACCURACY_AND_DAMAGE = {"punch": (2, 1), "kick": (0, 3), "elbow-strike": (1, 2), "knifehand-strike": (3, 0)}
# The dice lost at each number of levels marked. Seven is out.
PENALTY = [0, 0, 1, 1, 2, 2, 4]
STAMINA = DEXTERITY = ACTIONS = 3


def chance_to_hit(pool, ties_hit):
    """A 7 to 9 is a success, and a 10 is two. An empty pool rolls one die, on which only a 10 counts."""
    if pool <= 0:
        return 0.1
    return 1 - 0.6**pool - (0 if ties_hit else pool * 0.3 * 0.6 ** (pool - 1))


def solve(a, b, ties_hit=False):
    """The chance that a wins. Each is (move, Strength, Brawl)."""

    def turn(fighter, own, other):
        """The chance of each number of levels that the other has marked once this turn is over."""
        (accuracy, damage), marks = ACCURACY_AND_DAMAGE[fighter[0]], {other: 1.0}
        for earlier in range(ACTIONS):
            hit = chance_to_hit(DEXTERITY + fighter[2] + accuracy - earlier - PENALTY[own], ties_hit)
            after = dict.fromkeys(range(other, 8), 0.0)
            for marked, chance in marks.items():
                after[marked] += chance * (1 - hit)
                after[min(7, marked + max(1, fighter[1] + damage - STAMINA))] += chance * hit
            marks = after
        return marks

    @cache
    def wins(on_a, on_b):
        """With a to act, and with b."""
        if 7 in (on_a, on_b):
            return (float(on_b == 7),) * 2
        by_a, by_b = turn(a, on_a, on_b), turn(b, on_b, on_a)
        a_misses, b_misses = by_a.pop(on_b), by_b.pop(on_a)
        a_lands = sum(chance * wins(on_a, marked)[1] for marked, chance in by_a.items())
        b_lands = sum(chance * wins(marked, on_b)[0] for marked, chance in by_b.items())
        # Two turns of misses lead back here.
        a_first = (a_lands + a_misses * b_lands) / (1 - a_misses * b_misses)
        return a_first, b_lands + b_misses * a_first

    return sum(wins(0, 0)) / 2


def line(fighter):
    return f"Duellist: Str {fighter[1]}, Dex 3, Sta 3, Wits 3, Brawl {fighter[2]}"


def test_always_kicking_beats_always_punching_seven_times_in_eight():
    assert solve(("kick", 3, 3), ("punch", 3, 3)) == pytest.approx(0.875, abs=0.0005)


@pytest.mark.parametrize(
    ("a", "b", "ties_hit"),
    [
        (("kick", 3, 3), ("punch", 3, 3), False),
        (("elbow-strike", 3, 3), ("kick", 4, 0), False),
        (("knifehand-strike", 5, 1), ("kick", 3, 0), True),
    ],
)
def test_the_estimate_is_the_exact_chance(a, b, ties_hit):
    fights, exact = 500, solve(a, b, ties_hit)
    tally = play_match(
        "roanapur",
        [line(a)],
        [line(b)],
        tactic_a=a[0],
        tactic_b=b[0],
        fights=fights,
        rulings={"ties_hit": ties_hit},
    )
    assert tally.won + tally.lost == fights
    assert abs(tally.won / fights - exact) < 3 * (exact * (1 - exact) / fights) ** 0.5


def test_over_many_seeds_the_interval_holds_the_true_chance():
    a, b = ("kick", 7, 3), ("kick", 7, 0)
    match = Match(
        "roanapur", opening_fight("roanapur", [line(a)], [line(b)]), tactic_a="kick", tactic_b="kick"
    )
    tallies, exact = [match.tally(seed, 0, 40) for seed in range(100)], 100 * solve(a, b)
    held = sum(abs(each.a_wins.percent - exact) <= each.margin.percent for each in tallies)
    assert 88 <= held <= 99


@pytest.mark.parametrize("true", [0.5, 0.875, 0.05])
def test_the_interval_holds_95_in_100_of_all_that_the_dice_could_do(true):
    fights, held = 1000, 0
    for won in range(fights + 1):
        tally = Tally(fights, won, fights - won, 0, 0, (), (), ())
        if abs(tally.a_wins.percent - 100 * true) <= tally.margin.percent:
            held += comb(fights, won) * true**won * (1 - true) ** (fights - won)
    assert held == pytest.approx(0.95, abs=0.01)


def test_a_match_that_stops_when_it_is_known_still_holds_the_true_chance():
    a, b = ("kick", 7, 3), ("kick", 7, 1)
    fight = opening_fight("roanapur", [line(a)], [line(b)])
    match, exact = Match("roanapur", fight, tactic_a="kick", tactic_b="kick"), 100 * solve(a, b)
    tallies = [Goal(9).reach(partial(match.tally, seed)) for seed in range(100)]
    assert all(each.margin.percent <= 9 for each in tallies)
    assert len({each.fights for each in tallies}) > 1
    assert 89 <= sum(abs(each.a_wins.percent - exact) <= each.margin.percent for each in tallies) <= 99


@pytest.mark.parametrize(("true", "most_fights"), [(0.5, 1100), (0.875, 800), (0.92, 600), (0.03, 300)])
def test_stopping_keeps_the_interval_honest_and_spares_uneven_matches(true, most_fights):
    rng = Random(0)

    def play(first, count):
        won = sum(rng.random() < true for _ in range(count))
        return Tally(count, won, count - won, 0, 0, (), (), ())

    tallies = [Goal().reach(play) for _ in range(1000)]
    assert max(each.margin.percent for each in tallies) <= 3
    assert max(each.fights for each in tallies) <= most_fights
    assert 925 <= sum(abs(each.a_wins.percent - 100 * true) <= each.margin.percent for each in tallies) <= 970


def test_a_sure_win_goes_on_until_its_cost_is_known():
    sure = Tally(300, 300, 0, 0, 0, (), (), ())
    assert Goal().wanted(sure) == 300
    # 1.96² × 0.5 × 0.5 / 0.03² is 1,067.
    assert 1067 <= Goal().wanted(Tally(300, 300, 0, 0, 0, (), (), (), 150, 150)) <= 1100


def test_no_win_in_2000_still_has_a_margin():
    # 1.96² / 2 / (2000 + 1.96²) is 0.096%.
    assert Tally(2000, 0, 2000, 0, 0, (), (), ()).margin.percent == 0.1
