"""No side is favoured, and a sample fight is one that the tracker would play."""

import json

import pytest

from rulespy.characters import ready_enemies
from rulespy.games import MATCH_GAMES, rules_of
from rulespy.match import play_match
from rulespy.match.playing import Match, opening_fight
from tests.support.matches import SIDES

pytestmark = pytest.mark.parametrize("game", MATCH_GAMES)
FIGHTS = 200
# Three standard deviations of wins less losses, between twins.
LUCK = 3 * FIGHTS**0.5


def test_twins_win_equally(game):
    twin = SIDES[game][0]
    tally = play_match(game, [twin], [twin], fights=FIGHTS)
    assert tally.won + tally.lost > 0.8 * FIGHTS
    assert abs(tally.won - tally.lost) < LUCK


def test_swapped_sides_mirror(game):
    strong, weak = SIDES[game]
    one = play_match(game, [strong], [weak], fights=FIGHTS)
    other = play_match(game, [weak], [strong], fights=FIGHTS, seed=1)
    assert one.won - one.lost > LUCK
    assert abs(one.won - other.lost) < LUCK / 2**0.5
    assert abs(one.lost - other.won) < LUCK / 2**0.5


def test_an_enemy_who_changes_sides_raises_the_odds(game):
    fight = opening_fight(game, [SIDES[game][1]], ["2x " + SIDES[game][1]])
    turn = {"do": "edit", "actor": "f3", "changes": {"side": "party"}}
    turned = rules_of(game).advance(fight, turn).fight
    assert Match(game, fight).tally(0, 0, 40).won < 20 < Match(game, turned).tally(0, 0, 40).won


@pytest.mark.parametrize("number", range(2))
def test_a_sample_fight_replays_through_advance(game, number):
    match, record = Match(game, opening_fight(game, [SIDES[game][0]] * 2, ready_enemies(game)[:3])), []
    last, played = match.play(5, number, record)
    fight = match.start
    for outcome in record:
        again = rules_of(game).advance(fight, json.loads(json.dumps(outcome.action)))
        fight = again.fight
        assert (again.title, fight) == (outcome.title, outcome.fight)
    assert fight == last == match.play(5, number)[0]
    assert played == len(record)
    assert any(each["out"] for each in fight["fighters"])
