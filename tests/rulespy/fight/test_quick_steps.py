"""`step` skips the working and remembers answers. Neither may show anywhere else."""

import copy
from concurrent.futures import ThreadPoolExecutor

import pytest

from rulespy.cache import MOST_CACHED, memoize
from rulespy.dice import Roller
from rulespy.fight import Refusal
from rulespy.games import MATCH_GAMES, rules_of
from rulespy.match.playing import Match, opening_fight
from rulespy.roanapur import soak_damage

LINES = {
    "endworld": "mech, Focus 3, Agility 2; Cannon damage 14, skill 3, optimum 800",
    "firefight": "REF 7, BODY 6, SP 4; SMG 2d6+1, skill 6, ROF 20, shots 30, range 150",
    "red-markets": "SPD 3, Athletics 2; Rifle kill, skill 3, charges 10",
    "roanapur": "Str 3, Dex 3, Sta 3, Wits 2, Brawl 3",
}


def duel(game):
    return opening_fight(game, [f"Ash: {LINES[game]}"], [f"Bo: {LINES[game]}"])


@pytest.mark.parametrize("game", MATCH_GAMES)
def test_a_watched_fight_has_the_working_of_advance_after_the_same_fight_had_none(game):
    match, record = Match(game, duel(game)), []
    unwatched = match.play(0, 0)
    assert match.play(0, 0, record) == unwatched
    rules, fight = rules_of(game), match.start
    for outcome in record:
        assert rules.step(copy.deepcopy(fight), outcome.action).working == ()
        assert rules.advance(fight, outcome.action).working == outcome.working
        fight = outcome.fight
    assert sum(len(outcome.working) for outcome in record) > len(record)


def test_the_working_is_back_after_a_step_that_raises():
    with pytest.raises(Refusal):
        rules_of("roanapur").step(duel("roanapur"), {"do": "dash", "actor": "f1"})
    assert [step.value for step in soak_damage(5, stamina=2).working] == [5, -2, 3]


def test_another_thread_keeps_its_working_during_a_step():
    rules, fight, seen = rules_of("red-markets"), duel("red-markets"), []

    def choose(*_):
        with ThreadPoolExecutor() as pool:
            seen.append(len(pool.submit(soak_damage, 5, stamina=2).result().working))

    rules.step(
        fight,
        {"do": "attack", "actor": "f1", "target": "f2", "override": True, "black": 9, "red": 2},
        dice=Roller(0),
        choose=choose,
    )
    assert set(seen) == {3}


def test_only_so_many_answers_are_remembered():
    asked = []
    double = memoize(lambda number: asked.append(number) or 2 * number)
    assert [double(1), double(1), double(number=1)] == [2, 2, 2]
    assert asked == [1, 1]
    for number in range(2, MOST_CACHED + 2):
        double(number)
    assert (double(1), asked[-1]) == (2, 1)
