"""Fights that earlier releases saved open whole, today and once the format has been raised again."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import rulespy
from rulespy import RulesError
from rulespy.fight.save_file import open_save
from rulespy.fight.state import VERSION
from rulespy.games import GAMES, rules_of

SAVES = Path(__file__).parents[2] / "saves"
# Whoever raises the format must add a file of the one before, for each game.
OLDER = range(1, VERSION)


def released(game, version):
    return json.loads((SAVES / f"{game}.v{version}.json").read_text("utf-8"))


def holds(now, then):
    """Whether every value of `then` is in `now`, but for the format's number."""
    if isinstance(then, dict):
        return all(holds(now[key], then[key]) for key in then if key != "version")
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("version", OLDER)
@pytest.mark.parametrize("game", GAMES)
def test_a_file_of_an_older_format_opens_whole_and_plays_on(game, version):
    save, rules = released(game, version), rules_of(game)
    fight = open_save(rules, save)
    assert save == released(game, version)
    assert holds(fight, save["fight"])
    assert fight["version"] == VERSION
    assert not any(each["hidden"] or each["pinned"] for each in fight["fighters"])
    assert rules.upgrade(fight) == fight
    action = {"do": "next", "override": True}
    assert rules.advance(save["fight"], action).fight == rules.advance(fight, action).fight


@pytest.mark.parametrize("game", GAMES)
def test_version_1_fighters_get_a_side_only_from_a_kind_that_gives_one(game):
    sides = {"taker": "party", "player": "party", "mech": "none", "person": "none", None: "none"}
    for fighter in rules_of(game).upgrade(released(game, 1)["fight"])["fighters"]:
        assert fighter["side"] == sides.get(fighter.get("kind"), "enemy")


@pytest.mark.parametrize("game", GAMES)
def test_an_older_fight_that_lacks_a_key_of_its_own_format_is_refused(game):
    fight = released(game, 2)["fight"]
    del fight["fighters"][0]["side"]
    with pytest.raises(RulesError) as refused:
        rules_of(game).upgrade(fight)
    assert refused.value.field == "fighters.0.side"


@pytest.mark.parametrize("version", [0, -1, "2", 2.0, True, None, VERSION + 1], ids=repr)
def test_a_format_that_there_never_was_is_refused(version):
    with pytest.raises(RulesError) as refused:
        rules_of("roanapur").upgrade({**released("roanapur", 2)["fight"], "version": version})
    assert refused.value.field == "version"


@pytest.mark.parametrize("game", GAMES)
def test_a_fighter_can_be_added_hidden_and_pinned(game):
    rules = rules_of(game)
    add = {"do": "add", "name": "Sniper", "hidden": True, "pinned": True}
    (sniper,) = rules.advance(rules.new_fight(), add).fight["fighters"]
    assert (sniper["hidden"], sniper["pinned"]) == (True, True)


def test_every_format_opens_after_the_next_is_added_as_the_manual_says(tmp_path):
    package = shutil.copytree(Path(rulespy.__file__).parent, tmp_path / "rulespy")
    state, play = package / "fight" / "state.py", package / "fight" / "play.py"
    key = f'    luck: Annotated[int, Whole("Luck", default=3).since({VERSION + 1})]\n'
    raised = state.read_text("utf-8").replace(f"VERSION = {VERSION}", f"VERSION = {VERSION + 1}")
    state.write_text(raised.replace("    out: Annotated", key + "    out: Annotated"), "utf-8")
    # The new step reads the side, which the step from format 1 derives in two games.
    hook = f"""
    def upgrade_from_{VERSION}(self, fight):
        for each in fight["fighters"]:
            each["luck"] += each["side"] == "party"
"""
    play.write_text(play.read_text("utf-8") + hook, "utf-8")
    fights = [released(game, version)["fight"] for game in GAMES for version in OLDER]
    today = [rules_of(each["game"]).upgrade(each) for each in fights]
    program = """import json, sys
from rulespy.games import rules_of
json.dump([rules_of(each["game"]).upgrade(each) for each in json.load(sys.stdin)], sys.stdout)"""
    given = json.dumps(fights + today)
    opened = subprocess.check_output([sys.executable, "-c", program], input=given, cwd=tmp_path, text=True)
    for now, then in zip(json.loads(opened), today * 2, strict=True):
        assert now["version"] == VERSION + 1
        assert holds(now, then)
        assert all(each["luck"] == (4 if each["side"] == "party" else 3) for each in now["fighters"])
