"""The tracker, through its screen. In the example the Solo is up, with REF 8 and an SMG at skill 5."""

import pytest

from sitegen.packs import packs_for
from tests.support.micropython import assert_interpreters_agree
from tests.support.tapping import Phone

PACKS = packs_for("tracker-tap", "firefight")


@pytest.fixture
def phone():
    return Phone("firefight").tap("example")


def test_a_shot_with_its_save_is_a_tap_for_the_target_and_one_for_each_die_or_total(phone):
    assert phone.chances["Ganger 1"] == "Attack Ganger 1, 90% to hit"
    phone.attack("Ganger 1").faces(5, 3).tap("call", text=10).faces(6)
    assert phone.last == "Solo hits Ganger 1: 5 damage to the torso, Serious. Ganger 1 is stunned"


def test_actions_are_declared_in_the_first_sheet_and_the_second_shot_asks_for_nothing_again(phone):
    phone.attack("Bouncer", mode="burst", range="medium", actions=2)
    assert "40% chance" in phone.text
    phone.faces(2)
    assert phone.chances["Ganger 2"] == "Attack Ganger 2, 40% to hit"
    assert "actions" not in phone.attack("Ganger 2").cells
    assert phone.faces(2)["Solo"]["weapons"][0]["loaded"] == 24


def test_a_pistol_fires_single_shots_whatever_was_fired_last(phone):
    phone.attack("Bouncer", mode="burst", range="long", actions=2).faces(2)
    phone.press("Add a weapon", "Solo").tap("done").tap("amend", "f1", "rounds_fired")
    phone.fill(rounds_fired=0).tap("done").attack("Bouncer").faces(2)
    assert [each["loaded"] for each in phone["Solo"]["weapons"]] == [27, 9]


def test_once_declared_a_dodge_is_one_tap(phone):
    assert phone.press("Aim", actions=2).tap("done").press("Dodge", "Solo").last == "Solo dodges"


def test_a_refusal_shows_before_the_roll(phone):
    phone.attack("Bouncer", mode="full-auto", rounds=25)
    assert "The rate of fire allows 20 more rounds." in phone.text


def test_full_auto_at_several_targets_leaves_a_chance_on_each_who_is_left(phone):
    phone.attack("Ganger 1", mode="full-auto", range="long", targets=2).faces(2)
    assert list(phone.chances) == ["Ganger 2", "Bouncer"]
    phone.attack("Bouncer").faces(2)
    assert (phone["Solo"]["weapons"][0]["loaded"], phone["Solo"]["targets_left"]) == (10, 0)


def test_a_pasted_line_arms_a_fighter_and_one_roll_settles_all_its_hits(phone):
    phone.press("Add a weapon", "Solo", line="Kestrel RIF +1 N C 5D6+1d3 (5.56) 35 30 VR 400m").tap("done")
    rifle = phone["Solo"]["weapons"][1]
    read = [rifle[key] for key in ("name", "kind", "damage", "rof", "loaded", "reliability", "range")]
    assert read == ["Kestrel", "automatic", "5d6+1d3", 30, 35, "very-reliable", 400]
    phone.tap("amend", "f3", "cover").fill(cover=200).tap("done")
    phone.attack("Ganger 1", mode="full-auto").faces(4).tap("roll")
    assert phone.last == "Solo hits Ganger 1 with 30 rounds: no wound"
    assert_interpreters_agree(phone.asked, PACKS)


def test_edit_reads_a_weapons_notation(phone):
    phone.press("Edit", "Solo").tap("section", text="weapons.0").fill(weapons__0__damage="3d7")
    assert "weapons.0.damage" in phone.shown.errors
    phone.fill(
        weapons__0__damage="4D6 + 1 (12mm)", weapons__0__rof="3/30", weapons__0__reliability="unreliable"
    )
    gun = phone.tap("done")["Solo"]["weapons"][0]
    assert (gun["damage"], gun["rof"], gun["reliability"]) == ("4d6+1", 30, "unreliable")


def test_the_defender_is_asked_to_parry_when_a_blow_comes(phone):
    phone.press("Melee", "Solo", target="Bouncer").faces(4)
    assert "Solo comes at Bouncer with 14. Parry?" in phone.text
    assert phone.tap("option", text=1).faces(4).last == "Bouncer parries Solo"
    assert_interpreters_agree(phone.asked, PACKS)


def test_a_parry_is_offered_on_the_rows_of_foes_who_may_take_it_and_is_not_asked_again(phone):
    def parries():
        return [label for label, _ in phone.moves if label.startswith("Parry, ")]

    assert parries() == []
    phone.tap("move", text='["Edit", {"do": "edit", "changes": {"weapons.0.in_hand": false}}]')
    phone.press("Stunned", "Ganger 2").tap("close")
    assert parries() == ["Parry, Ganger 1", "Parry, Bouncer"]
    assert phone.press("Parry, Bouncer").faces(4, 9).last == "Bouncer parries Solo"
    assert parries() == []
    assert_interpreters_agree(phone.asked, PACKS)


def test_a_delayed_action_is_offered_on_its_row(phone):
    phone.press("Delay", "Solo").tap("done").press("Act now, Solo").faces(2, 3, 1, 1)
    assert phone.last == "Solo hits Ganger 1: no wound to the torso"
    assert "Act now" not in phone.text


def test_a_zone_is_offered_once_the_last_fighter_is_up(phone):
    phone.press("Suppress", "Solo", name="Door", caught="n0").tap("done")
    assert "Fire zone, Ganger 1" not in dict(phone.moves)
    for _ in range(4):
        phone.press("Next")
    # 20 rounds over 2 m need 11, and the Ganger adds 9.
    assert "Avoid with a borrowed action: 90%" in phone.press("Fire zone, Ganger 1").text
    assert phone.tap("option", text=0).faces(2).last == "Ganger 1 avoids Door"
    assert_interpreters_agree(phone.asked, PACKS)


def test_tiebreak_dice_are_asked_only_of_those_who_tie_until_it_is_settled():
    phone = Phone("firefight").add("A", "B", "C").press("Roll initiative").faces(4, 4, 9, 5, 5, 2, 7)
    assert [each["name"] for each in phone.fight["fighters"]] == ["C", "B", "A"]
