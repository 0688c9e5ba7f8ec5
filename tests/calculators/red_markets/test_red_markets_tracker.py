"""The Red Markets tracker, by what is on its screen."""

import pytest

from tests.support.fighting import Table


@pytest.fixture
def table():
    """Scout 11, Raider boss 10, Medic 8, Raider 4, and a mob of 7 at Shamble 4 from the Medic."""
    return Table("red-markets").tap("example")


def test_names_alone_make_takers_and_a_turn_counter():
    table = Table("red-markets").add("Scout", "Medic")
    for _ in range(5):
        table.do("next")
    assert (table.fight["round"], table.log[-1]["title"], table["Medic"]["kind"]) == (
        3,
        "Scout is up",
        "taker",
    )
    assert "Roll initiative" not in table.shown.text


def test_tied_fighters_reroll_under_that_ruling():
    table = Table("red-markets", [["ties", "reroll"]]).add("Scout", "Medic")
    assert "Reroll the tie" in table.open("initiative", f1=5, f2=5).shown.text
    assert not table.can("apply")
    table.tap("set", "rerolls", "2 9").tap("apply")
    assert [each["name"] for each in table.fight["fighters"]] == ["Medic", "Scout"]


def test_the_odds_hold_what_the_tracker_knows(table):
    assert "67% to hit" in table.open("attack", "Scout").shown.text
    table.do("edit", "Scout", penalty=3).do("edit", "Raider boss", advantage=1)
    assert "41% to hit" in table.open("attack", "Scout").shown.text


def test_the_last_target_and_weapon_are_offered_again(table):
    table.do("full-offense", "Scout").do("attack", "Scout", target="Raider", weapon="Axe", black=4, red=1)
    for _ in range(5):
        table.do("next")
    assert "late tactic" in table.shown.text
    table.do("attack", "Scout", black=6, red=7)
    assert table.log[-1]["title"] == "Scout hits Raider for 6 Kill, torso: Drops"
    assert table["Scout"]["rations"] == 8


def test_the_markets_attack_is_a_dodge_or_an_automatic_hit_in_one_form(table):
    table.do("full-offense", "Scout").do("next")
    assert "50% to dodge" in table.open("market-attack", "Raider boss", target="Medic").shown.text
    assert "Scout has no twitch" in table.tap("set", "target", "Scout").shown.text
    assert "59% to dodge" in table.tap("set", "anyway", "yes").shown.text
    assert "The GM can allow it" in table.shown.text
    table.do("market-attack", "Raider boss", target="Medic", defense="none", black=6, red=8, armor=3)
    assert table["Medic"]["wounds"]["torso"] == {"kill": 0, "stun": 6 + 1 - 2}


def test_acting_out_of_turn_keeps_the_turn(table):
    table.do("twitch", "Medic", black=8, red=2)
    table.do("freebie", "Medic", use="awareness", check="yes", skill=2, black=3, red=5)
    assert [entry["title"] for entry in table.log[-2:]] == [
        "Medic dives for cover: success",
        "Medic looks around: failure",
    ]
    assert table.fight["turn"] == table["Scout"]["id"]


def test_a_loud_shot_leaves_a_reminder_that_can_be_waived(table):
    table.do("attack", "Scout", target="Mob", black=8, red=2)
    assert "noise: roll a mob" in table.shown.text
    table.do("noise", "Scout", comes="no")
    assert "noise: roll a mob" not in table.shown.text


def test_peeling_and_chumming_need_nothing_typed(table):
    assert table.do("peel", "Scout").log[-1]["title"] == "Scout peels 3 off Mob, as Mob 2"
    table.do("next").do("next").do("chum", "Medic")
    table.do("self-control", "Scout", black=8, red=2)
    assert table["Scout"]["humanity"]["detachment"] == 1
    assert "Medic: Self-Control" in table.shown.text


def test_a_task_check_is_called_for_when_the_round_ends(table):
    table.do("start-task", "Scout", name="Lock", length=1)
    for _ in range(5):
        table.do("next")
    assert "Scout: task check" in table.shown.text
    assert table.do("task-check", "Scout", black=8, red=2).log[-1]["title"] == "Scout finishes Lock"
