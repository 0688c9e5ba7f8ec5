"""The log as it is copied for posting."""

import json
import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from rulespy.games import rules_of
from tests.support.asking import TRACKERS
from tests.support.tapping import Phone


@pytest.fixture(scope="module")
def played():
    phone = Phone("roanapur").tap("example").attack("Smuggler 1", move="Kick").faces(8, 9, 1, 1, 1, 1, 1)
    return phone.press("Defend").press("Next").press("Health, box 1", "Bouncer")


def test_a_copy_has_a_line_an_action_with_its_dice(played):
    assert played.copied().splitlines() == [
        "Round 1",
        "Example fight.",
        "Boxer's Kick hits Smuggler 1 for 4 bashing. (7d10: 8 9 1 1 1 1 1)",
        "Boxer defends.",
    ]


def test_working_gives_away_no_enemys_numbers_unless_asked(played):
    ours, everything = played.copied(working=True), played.copied(working=True, enemies=True)
    assert "Boxer is left with" in ours
    for secret in ("Stamina", "Bashing marked"):
        assert secret in everything
        assert secret not in ours


def test_the_gms_copy_ends_with_each_enemy_in_the_games_own_numbers(played):
    assert re.search(r"^Smuggler 1: .*\b4 bashing", played.copied(enemies=True), re.MULTILINE)
    assert "harm" not in played.copied(enemies=True)


@pytest.mark.parametrize("game", ["roanapur", "endworld", "firefight"])
def test_an_enemys_dice_are_in_the_gms_copy_alone(game):
    phone = Phone(game).tap("example")
    phone.press("Out of the fight", "f2" if game == "endworld" else "f1")
    while not any(entry["dice"] for entry in phone.log):
        phone.tap("auto") if phone.controls("auto") else phone.press("Nothing")
    assert "d10" in phone.copied(enemies=True)
    assert not re.search(r"\dd\d", phone.copied(working=True))


def test_a_players_save_is_kept_from_an_enemys_shot():
    phone = Phone("firefight").add("Rook: party, BODY 8", "Ganger: enemy, REF 9; Gun 3d6, skill 9")
    phone.press("Give the turn", "Ganger").attack("Rook").faces(5, 2, 2, 2, 2, 4)
    assert phone.copied().splitlines()[-1] == (
        "Ganger hits Rook in the torso for 3. Rook is lightly wounded. (Rook 1d10: 4)"
    )


def test_initiative_gives_the_order_by_name_and_only_the_partys_dice():
    phone = Phone("firefight").add("Rook: party, REF 5", "Ganger: enemy, REF 9")
    phone.tap("move", text=json.dumps(["Initiative", {"do": "initiative"}])).faces(3, 7)
    assert phone.copied(working=True).splitlines()[-1] == "Initiative: Ganger, Rook. (Rook 1d10: 3)"
    assert "Initiative: Ganger, Rook. (Rook 1d10: 3; Ganger 1d10: 7)" in phone.copied(enemies=True)


@pytest.mark.parametrize("enemies", [False, True])
def test_what_happens_as_the_turn_passes_is_told(enemies):
    phone = Phone("red-markets").tap("example")
    phone.press("Start a task", "Scout", name="The lock", measure="no-check", length=1).tap("done")
    for _ in range(5):
        phone.press("Next")
    assert "Mob closes in on Medic." in phone.copied(enemies=enemies)
    assert "Scout finishes The lock." in phone.copied(enemies=enemies)


def test_this_round_is_the_last_in_which_anything_happened():
    phone = Phone("roanapur").tap("example").press("Defend")
    for _ in range(5):
        phone.press("Next")
    assert phone.copied(round=True).splitlines() == ["Round 1", "Example fight.", "Boxer defends."]
    assert phone.press("Dash").copied(round=True).startswith("Round 2\nBoxer dashes")


@pytest.mark.parametrize("game", TRACKERS)
@pytest.mark.parametrize("version", [1, 2])
def test_a_log_of_an_earlier_release_copies_without_a_number_beside_an_enemy(game, version):
    save = json.loads((Path(__file__).parents[2] / "saves" / f"{game}.v{version}.json").read_text("utf-8"))
    phone = Phone(game, rules_of(game).upgrade(save["fight"]))
    phone.steps[-1]["log"] = save["log"]
    fighters = sorted(phone.fight["fighters"], key=lambda each: -len(each["name"]))
    text = phone.copied(working=True)
    for each in fighters:
        text = text.replace(each["name"], "Player" if each["side"] == "party" else "Foe")
    told = [line for line in text.splitlines() if "Foe" in line]
    assert told or all(each["side"] == "party" for each in fighters)
    assert [line for line in told if re.search(r"\d", line)] == []
    assert save["log"][-1]["title"] in phone.copied(enemies=True, working=True) or save["log"][-1]["passing"]


@pytest.mark.parametrize(
    "name", ["*a* _b_ `c` ~~d~~", "[e](http://f) <b>g</b> &amp;", "# h", "1. i", "- j", "> k\\"]
)
def test_names_stay_text_in_markdown(name):
    tokens = MarkdownIt("js-default").parse(Phone("roanapur").add(name).copied("markdown"))
    line = [token for token in tokens if token.type == "inline"][1]
    assert [(part.type, part.content) for part in line.children] == [("text", f"{name} joins.")]


def test_names_stay_text_in_bbcode():
    assert (
        Phone("roanapur").add("[b]Bad\u202e[/b]").copied("bbcode") == "[b]Setup[/b]\n［b］Bad［/b］ joins.\n"
    )
