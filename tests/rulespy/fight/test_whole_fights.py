"""Seeded fights of every game, played to their end by the games' tactics."""

import copy
import json
from collections import Counter
from dataclasses import replace

import pytest

from rulespy.dice import Roller
from rulespy.fight import NeedsChoice, NeedsDice
from rulespy.fight.asking import faces_in, put_faces
from rulespy.fight.state import foes, standing
from rulespy.fight.tactics import advised, next_action
from rulespy.games import GAMES, rules_of
from tests.support.asking import GAMES as SITE

pytestmark = [pytest.mark.parametrize("game", GAMES), pytest.mark.parametrize("seed", range(3))]
LONGEST = 150


def played(game, seed):
    """Yields (fight, action, outcome) for each action of the example's people, from before initiative."""
    rules, dice = rules_of(game), Roller(seed)
    fight = rules.new_fight()
    for action in SITE[game].screen.example:
        fight = rules.advance(fight, action).fight
    fight = rules.advance(
        fight, {"do": "next-fight", "keep": [each["id"] for each in fight["fighters"]]}
    ).fight
    fight["one_initiative"] = seed == 2
    for _ in range(LONGEST):
        if not foes(fight, standing(fight)[0]):
            break
        action = next_action(rules, fight)
        outcome = rules.advance(fight, action, dice=dice, choose=advised)
        yield fight, action, outcome
        fight = outcome.fight
        if not standing(fight):
            break


def test_step_and_advance_agree_and_advance_leaves_the_old_state(game, seed):
    rules, dice, quick, blows = rules_of(game), Roller(seed), None, 0
    for before, action, outcome in played(game, seed):
        quick = quick or copy.deepcopy(before)
        assert before == quick
        stepped = rules.step(quick, action, dice=dice, choose=advised)
        assert (stepped.fight, stepped.title, stepped.result) == (
            outcome.fight,
            outcome.title,
            replace(outcome.result, thrown=[]),
        )
        blows += len(outcome.result.blows)
    assert blows > 2


def test_every_state_saves_and_opens_and_every_action_replays(game, seed):
    rules = rules_of(game)
    for before, _, outcome in played(game, seed):
        resaved, action = json.loads(json.dumps([before, outcome.action], sort_keys=True))
        assert rules.upgrade(resaved) == before
        again = rules.advance(resaved, action)
        assert (again.fight, again.title, again.working) == (outcome.fight, outcome.title, outcome.working)


def test_an_action_asks_for_exactly_the_dice_that_it_goes_on_to_use(game, seed):
    rules = rules_of(game)
    for before, action, outcome in played(game, seed):
        action, asked = dict(action, ask=True), []
        while True:
            try:
                assert rules.advance(before, action).fight == outcome.fight
                break
            except NeedsChoice as stop:
                action[stop.field] = stop.question.advised
            except NeedsDice as stop:
                used = outcome.result.thrown[len(asked)]
                asked.append((stop.field, stop.of, stop.throw))
                put_faces(action, stop.field, stop.of, [*faces_in(action, stop.field, stop.of), *used.faces])
        assert asked == [(each.field, each.of, each.throw) for each in outcome.result.thrown]


def test_working_out_the_chances_changes_nothing(game, seed):
    rules = rules_of(game)
    for fight, _, _ in played(game, seed):
        up, kept = rules.up(fight), copy.deepcopy(fight)
        for foe in foes(fight, up) if up else ():
            if attack := rules.attack_on(fight, up, foe):
                rules.chance(fight, attack)
        assert fight == kept


def test_nobody_is_skipped(game, seed):
    rules, turns = rules_of(game), Counter()
    for before, action, outcome in played(game, seed):
        fight = outcome.fight
        if game != "rustpnk" and before["round"] and fight["round"] > before["round"]:
            assert action["do"] == "next"
            passed_over = [each for each in standing(before) if not turns[each["id"]]]
            # Firefight passes over the stunned.
            assert [each["name"] for each in passed_over if not each.get("stunned")] == []
            assert rules.queue({**before, "turn": None}) == []
            turns.clear()
        turns[fight["turn"]] += 1
    assert turns or fight["round"]
