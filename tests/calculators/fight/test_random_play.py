"""Seeded random fights in every tracker, on both interpreters."""

import copy
import json

import pytest

from calculators.page import handle
from rulespy import RulesError
from tests.support.asking import GAMES, TRACKERS, request
from tests.support.fighting import Table, random_play
from tests.support.micropython import assert_interpreters_agree

pytestmark = pytest.mark.parametrize("game", TRACKERS)


def save_of(table):
    return {
        "format": "rulespy-fight",
        "version": 1,
        "game": table.game,
        "fight": table.fight,
        "log": table.log,
    }


@pytest.mark.parametrize("seed", range(6))
def test_state_stays_valid_and_exports_open(game, seed):
    rules = GAMES[game].screen.rules
    for table in random_play(game, seed, 100):
        rules.check(table.fight)
        assert "<kbd>" not in table.shown.reply["html"]
    assert table.log
    assert json.loads(handle(json.dumps(request(game, tracker="check-save", save=save_of(table))))) == {}
    assert {step[2] for entry in table.log for step in entry["working"]} <= {"", *GAMES[game].rules}


@pytest.mark.parametrize("seed", range(3))
def test_both_interpreters_play_the_same_fight(game, seed):
    *_, table = random_play(game, seed, 100)
    closing = [
        request(game, tracker="check-save", save=save_of(table)),
        request(game, tracker="log", log=table.log, count=len(table.log)),
        request(game, tracker="markdown", log=table.log, round_before=None),
    ]
    assert_interpreters_agree(table.asked + closing, ["core", "fight", game, f"{game}-fight"])


def test_an_action_leaves_the_old_state_for_undo_and_plays_the_same_after_export(game):
    rules = GAMES[game].screen.rules
    for table in random_play(game, 1, 40):
        fight = table.fight
        kept = copy.deepcopy(fight)
        resaved = json.loads(json.dumps(fight, sort_keys=True, indent=2))
        try:
            outcome = rules.advance(fight, {"do": "next", "override": True})
        except RulesError:
            assert not fight["fighters"]
        else:
            assert rules.advance(resaved, {"do": "next", "override": True}) == outcome
        assert fight == kept


@pytest.mark.parametrize("example", [False, True], ids=["names only", "example"])
def test_every_move_opens(game, example):
    table = Table(game).tap("example") if example else Table(game).add("First", "Second")
    state = table.fight
    for fighter in table.fight["fighters"]:
        table.fight, table.view = state, {"chosen": fighter["id"]}
        for move, actor in table.tap("look").buttons:
            table.fight, table.view = state, None
            table.tap("move", actor, move)
            assert table.view["move"] or "entry" in table.shown.reply, move
            ids = [tag["id"] for _, tag in table.shown.tags if "id" in tag]
            assert len(ids) == len(set(ids)), move
