"""The tracker, through its screen. In the example the Solo is up, with REF 8 and an SMG at skill 5."""

import pytest

from tests.support.fighting import Table
from tests.support.micropython import assert_interpreters_agree


@pytest.fixture
def table():
    return Table("firefight").tap("example")


def shown_fields(table):
    return {tag["name"] for _, tag in table.shown.tags if "name" in tag} - {"new-name"}


def test_the_odds_show_with_every_penalty_before_any_dice(table):
    table.open("shoot", "Solo", target="Ganger", mode="burst", range="medium", actions=2)
    assert "40% to hit" in table.shown.text
    assert not table.can("apply")


def test_a_second_shot_asks_for_nothing_again(table):
    table.do("shoot", "Solo", target="Bouncer", mode="burst", range="long", actions=2, dice=2)
    table.open("shoot", "Solo")
    assert "actions" not in shown_fields(table)
    table.tap("set", "dice", 2).tap("apply")
    assert table.log[-1]["title"] == "Solo misses Bouncer"
    assert (table["Solo"]["weapons"][0]["loaded"], table["Solo"]["last_range"]) == (24, "long")


def test_a_pistol_fires_single_shots_whatever_was_fired_last(table):
    table.do("shoot", "Solo", mode="burst", range="long", actions=2, dice=2).do("new-weapon", "Solo")
    table.do("shoot", "Solo", dice=2)
    assert [each["loaded"] for each in table["Solo"]["weapons"]] == [27, 9]


def test_once_declared_a_dodge_is_one_tap(table):
    table.do("aim", "Solo", actions=2).open("dodge", "Solo")
    assert table.log[-1]["title"] == "Solo dodges"


def test_a_refusal_shows_before_the_roll(table):
    table.open("shoot", "Solo", mode="full-auto", rounds=25)
    assert "The rate of fire allows 20 more rounds." in table.shown.text


def test_saves_stay_due_until_they_are_rolled(table):
    table.do("shoot", "Solo", target="Ganger", dice=5, location_dice=3, damage_rolls=11).do("next")
    assert "Ganger: stun save" in table.shown.text
    table.do("saves", "Ganger", stun_dice=6)
    assert table["Ganger"]["stunned"]
    assert "Ganger: stun save" not in table.shown.text


@pytest.mark.parametrize("damage", ["5d6", "9d10"])
def test_one_roll_settles_thirty_hits_from_a_rifle(table, damage):
    table.do("new-weapon", "Solo", name="Rifle", kind="automatic", damage=damage, rof=30, shots=30, skill=8)
    table.do("edit", "Ganger", cover=200).open("shoot", "Solo", target="Ganger", mode="full-auto")
    table.tap("set", "dice", 2).tap("roll", "location_dice")
    table.tap("roll", "damage_dice" if damage == "5d6" else "damage_d10s").tap("apply")
    assert table.log[-1]["title"] == "Solo hits Ganger with 30 rounds: no wound"
    assert_interpreters_agree(table.asked, ["core", "fight", "firefight", "firefight-fight"])


def test_the_other_targets_of_full_auto_come_up_as_due(table):
    table.do("shoot", "Solo", target="Ganger", mode="full-auto", range="long", targets=2, dice=2)
    assert "Solo: 1 more target" in table.shown.text
    table.do("next-target", "Solo", target="Bouncer", dice=2)
    assert (table["Solo"]["weapons"][0]["loaded"], table["Solo"]["targets_left"]) == (10, 0)


def test_a_zone_comes_up_when_the_last_fighter_does(table):
    table.do("suppress", "Solo", name="Door").do("mark-zone", **{"caught-0": "f3"})
    assert "Ganger: fire zone" not in table.shown.text
    table.do("next").do("next").do("next")
    assert "Ganger: fire zone" in table.shown.text
    # 20 rounds over 2 m need 11, and the Ganger adds 9.
    assert "90% to avoid" in table.open("settle-zone", "Ganger").shown.text


def test_tiebreak_dice_are_asked_only_of_those_who_tie():
    table = Table("firefight").add("A", "B", "C").open("initiative", f1=4, f2=4, f3=9)
    assert {name for name in shown_fields(table) if name.startswith("tie")} == {"tie-f1", "tie-f2"}
    table.tap("set", "tie-f1", 2).tap("set", "tie-f2", 7).tap("apply")
    assert [each["name"] for each in table.fight["fighters"]] == ["C", "B", "A"]


def test_a_disarm_asks_which_of_two_weapons(table):
    table.do("new-weapon", "Bouncer", name="Shotgun")
    picked = {"disarmed-f4": "Shotgun"}
    table.do("melee", "Solo", target="Bouncer", move="disarm", dice=9, defender_dice=2, **picked)
    assert [each["in_hand"] for each in table["Bouncer"]["weapons"]] == [True, False]


def test_a_bad_damage_line_is_refused_beside_its_field(table):
    table.open("edit", "Solo", **{"weapons.0.damage": "3d7"})
    assert "d6 or d10" in table.shown.errors["weapons.0.damage"]
