"""From any stat line and any state, no tactic is refused or goes round in circles."""

import random

import pytest

from rulespy import Roller, RulesError
from rulespy.characters import ready_enemies
from rulespy.characters.character import add_action
from rulespy.fight.shapes import FighterId, ListOf
from rulespy.fight.tactics import next_action
from rulespy.games import MATCH_GAMES, rules_of
from rulespy.match import playing
from rulespy.match.playing import Match, opening_fight, plan_of
from tests.support.characters import character_for, value_for

pytestmark = [pytest.mark.parametrize("game", MATCH_GAMES), pytest.mark.parametrize("seed", range(12))]
ROUNDS = 4


class Record(list):
    """Stops a fight that is going nowhere."""

    def append(self, outcome):
        assert len(self) < 3000, [each.title for each in self[-10:]]
        super().append(outcome)


def play_on(game, fight, rng, monkeypatch):
    monkeypatch.setattr(playing, "MAX_ROUNDS", ROUNDS)
    habits = plan_of(game).habits
    plain = [rng.choice(habits[0].options[1:])[0]] + [rng.choice(each.options)[0] for each in habits[1:]]
    a, b = rng.sample(["best", ", ".join(plain)], 2)
    match, record = Match(game, fight, tactic_a=a, tactic_b=b), Record()
    seed = rng.randrange(99)
    last, played = match.play(seed, 0, record)
    assert match.play(seed, 0) == (last, played), "A fight that nobody reads ends as one that is explained"
    assert rules_of(game).upgrade(last) == last
    assert record
    # The tracker plays `best` too, but by the table's own rules of reach.
    rules, dice = rules_of(game), Roller(0)
    for _ in range(12):
        action = plan_of(game).called_for(next_action(rules, fight))
        fight = rules.advance(fight, action, dice=dice).fight
    assert not any(each.result.overruled for each in record)


def any_action(rules, fight, rng):
    def value(shape):
        if isinstance(shape, ListOf) and isinstance(shape.item, FighterId):
            return []
        return rng.choice(fight["fighters"])["id"] if isinstance(shape, FighterId) else value_for(shape, rng)

    name = rng.choice([each for each in rules.actions if each not in ("add", "next-fight", "remove", "heal")])
    takes = rules.actions[name].takes.entries
    action = {key: value(shape) for key, shape in takes if shape.needed or rng.random() < 0.3}
    if rng.random() < 0.3:
        action["actor"] = rng.choice(fight["fighters"])["id"]
    return {**action, "do": name, "override": rng.random() < 0.3}


def test_any_characters_fight(game, seed, monkeypatch):
    rng, plan = random.Random(seed), plan_of(game)
    fight = plan.rules.new_fight()
    for side in ["party", "enemy"] * rng.randint(1, 2):
        action = {**add_action(character_for(game, rng)), "side": side, "override": True}
        fight = plan.rules.advance(fight, action).fight
    fight["rulings"] = value_for(plan.rules.rulings, rng)
    plan.open(fight, value_for(plan.opening, rng) if seed % 2 else plan.opening.blank())
    play_on(game, fight, rng, monkeypatch)


def test_any_running_fight_plays_on(game, seed, monkeypatch):
    rng, rules, dice = random.Random(seed), rules_of(game), Roller(seed)
    fight = opening_fight(
        game, rng.sample(ready_enemies(game), 2) + ["Hero"], rng.sample(ready_enemies(game), 3)
    )
    for _ in range(rng.randint(5, 80)):
        try:
            action = next_action(rules, fight) if rng.random() < 0.3 else any_action(rules, fight, rng)
            after = rules.advance(fight, action, dice=dice).fight
            Match(game, after)
        except RulesError:
            continue
        fight = after
    play_on(game, fight, rng, monkeypatch)
