"""The search for a fair number of enemies, on fights whose chances are known."""

from random import Random

import pytest

from rulespy.match import Tally
from rulespy.match.fairness import Search
from rulespy.match.playing import read_side
from rulespy.match.stopping import Goal


def searched(start, **limits):
    """Each enemy takes 10 points off the party's wins, and adds 10 to the chance of a death."""
    party, enemies = read_side("roanapur", "a", ["4x Ash"]), read_side("roanapur", "b", [f"{start}x Thug"])
    search, tallies, rng = Search("roanapur", party, enemies, Goal(), **limits), {}, Random(start)
    nothing = Tally(0, 0, 0, 0, 0, (), (), ())
    while step := search.wanted(tallies):
        count, so_far = step[0], tallies.get(step[0], nothing)
        fights = step[1] - so_far.fights
        assert fights > 0
        won, deaths = [sum(rng.random() < p for _ in range(fights)) for p in (1 - 0.1 * count, 0.1 * count)]
        tallies[count] = so_far + Tally(fights, won, fights - won, 0, 0, (), (), (), deaths, deaths)
    return search.answer(tallies), tallies


@pytest.mark.parametrize("start", [1, 6, 40])
@pytest.mark.parametrize(
    ("limits", "expected"),
    [
        ({"wins": 55, "deaths": 100}, 4),
        ({"wins": 55, "deaths": 25}, 2),
        ({"wins": 0, "deaths": 1}, 0),
        ({"wins": 0, "deaths": 100}, 56),
        ({"wins": 50, "deaths": 100, "up_to": 3}, 3),
    ],
)
def test_the_stricter_limit_decides_and_the_answer_is_known_to_the_margin(start, limits, expected):
    answer, tallies = searched(start, **limits)
    assert answer == expected
    assert tallies[answer or 1].margin.percent <= 3


def test_it_spends_its_fights_near_the_answer():
    answer, tallies = searched(40, wins=55, deaths=100)
    near = tallies[answer].fights + tallies[answer + 1].fights
    assert len(tallies) <= 10
    assert near > 2 * (sum(each.fights for each in tallies.values()) - near)
