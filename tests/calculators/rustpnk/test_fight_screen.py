"""Rustpnk's tracker, by what is on its screen."""

import pytest

from tests.support.fighting import Table


@pytest.fixture
def table():
    return Table("rustpnk").tap("example")


def test_names_alone_make_a_turn_counter():
    table = Table("rustpnk").add("Scout", "Medic")
    for _ in range(3):
        table.do("next")
    assert [entry["title"] for entry in table.log[2:]] == ["Scout is up", "Medic is up", "Scout is up"]
    assert "Needs an enemy" in table.open("attack", "Scout").shown.text


def test_the_pools_show_first_and_apply_waits_for_a_result(table):
    table.open("attack", "Scout", target="f5")
    assert "4 PLUS, 3 MINUS" in table.shown.text
    assert not table.can("apply")
    assert not table.can("roll")
    table.tap("set", "result", "minor").tap("apply")
    assert table["Bodyguard"]["tallies"] == 1
    assert "Enemies have Momentum" in table.shown.text


def test_the_last_target_and_skill_are_not_asked_again(table):
    table.do("attack", "Scout", target="f5", skill=5, result="major", attack_major=1, condition="burning")
    assert "7 PLUS, 3 MINUS" in table.open("attack", "Scout").shown.text
    assert "6 PLUS, 3 MINUS" in table.tap("toggle", "exploited_f5", "c0").shown.text


def test_a_refusal_shows_before_the_roll(table):
    assert "The players hold Momentum." in table.open("enemy-attack", "Ganger").shown.text
    table.tap("set", "result", "major").tap("override")
    assert table.log[-1]["title"].endswith("(GM's call)")


@pytest.mark.parametrize(
    ("move", "card", "fields"),
    [
        ("enemy-attack", "Ganger", {"target": "f2", "spend_f2": 2, "feature": 0}),
        ("react", "Medic", {"spend": 2, "feature_f4": 0}),
    ],
)
def test_a_reaction_from_either_card(table, move, card, fields):
    table.do("shift-momentum")
    table.do(move, card, result="failure", suffered="other", suffered_name="<b>Dazed", **fields)
    assert (table["Medic"]["armour_marked"], table["Medic"]["conditions"]) == (
        2,
        ["Knocked Down", "<b>Dazed"],
    )
    assert "<b>Dazed" not in table.shown.reply["html"]


def test_armour_picked_for_one_target_is_not_spent_by_another(table):
    table.do("shift-momentum").open("enemy-attack", "Ganger", target="f2", result="failure", spend_f2=1)
    table.tap("set", "target", "f1").tap("apply")
    assert (table["Scout"]["armour_marked"], table["Scout"]["level_two_wounds"]) == (0, 1)


def test_an_unnamed_condition_is_asked_for(table):
    table.open("suffer", "Scout", condition="other")
    assert "Needs a name" in table.shown.text
    assert not table.can("apply")


def test_an_action_with_no_check_keeps_a_seize(table):
    table.do("shift-momentum").do("seize")
    table.do("other-action", "Scout", no_check="yes")
    assert "Players Seized Momentum" in table.shown.text
    assert "Position +1" in table.shown.text


def test_the_roster_says_who_has_waited(table):
    table.do("next").do("next")
    assert "Waited 1" in table.shown.text
    assert "Next is Scout" in table.shown.text


def test_an_enemy_past_half_may_flee_and_an_edit_can_defeat_it(table):
    assert "May flee" not in table.do("suffer", "Ganger", harm="level-two").shown.text
    assert "May flee" in table.do("suffer", "Ganger", harm="level-one").shown.text
    assert "Take out Ganger" in table.do("edit", "Ganger", tallies=4).shown.text
