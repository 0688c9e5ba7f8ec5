"""Rustpnk's tracker, by what is on its screen."""

import pytest

from rulespy.rustpnk.results import RESULTS
from tests.support.fighting import Table
from tests.support.tapping import Phone


@pytest.fixture
def phone():
    return Phone("rustpnk").tap("example")


def pick(phone, start):
    """Taps the option whose label starts so."""
    labels = [label for _, label in phone.dialog.stop.question.options]
    return phone.tap("option", text=next(at for at, label in enumerate(labels) if label.startswith(start)))


def test_names_alone_make_a_turn_counter():
    phone = Phone("rustpnk").add("Scout", "Medic").press("Start").press("Pass").press("Pass")
    assert [entry["title"] for entry in phone.log[2:]] == ["Scout is up", "Medic is up", "Scout is up"]


def test_an_attack_is_the_foe_and_the_outcome_and_then_an_enemy_is_up(phone):
    assert "Scout rolls 4 PLUS, 2 MINUS" in phone.attack("Ganger 2").text
    assert phone.controls("roll") == phone.highlighted == []
    assert pick(phone, "Minor: Level One Wound; lose Momentum")["Ganger 2"]["tallies"] == 1
    assert "Enemies' Momentum Ganger 1" in phone.text
    assert list(phone.chances) == ["Scout", "Medic", "Hacker"]
    assert not phone.controls("auto")


def test_a_round_of_four_against_six_takes_twenty_taps_once_begun():
    table = Table("rustpnk").do("add", name="Runner", count=4, armour_track=3)
    phone = Phone("rustpnk", table.do("add", name="Ganger", side="enemy", count=6).next().fight)
    before = len(phone.asked)
    for result in ("Major", "Major", "Minor: Stunned", "Failure"):
        pick(phone.attack(next(iter(phone.chances))), result)
    for target in (1, 2, 3, 4, 1):
        pick(phone.tap("attack", f"f{target}", RESULTS.index("hollow")), "Mark 1")
    # The first Ganger fell to two Major Successes, so one of the others goes twice.
    pick(phone.attack("Runner 2"), "Minor")
    assert len(phone.log) == 10
    assert len(phone.asked) - before == 20


def test_the_last_skill_is_not_asked_again_and_a_condition_can_be_left_out(phone):
    pick(phone.attack("Ripperdoc", skill=5, condition="Burning"), "Major: Burning")
    assert "7 PLUS, 2 MINUS" in phone.press("Go now, Scout").attack("Ripperdoc").text
    assert "6 PLUS, 2 MINUS" in phone.fill(exploited=0).text


def test_a_refusal_shows_before_the_roll(phone):
    assert "The players hold Momentum." in phone.press("Attack", "Ganger 1").text
    assert pick(phone.tap("allow"), "Major").last.endswith("(GM's call)")


@pytest.mark.parametrize("from_the_player", [False, True])
def test_a_reaction_from_either_side(phone, from_the_player):
    phone.press("Shift Momentum")
    (phone.press("React", "Medic") if from_the_player else phone.attack("Medic")).fill(
        feature="Inflict Knocked Down", suffered="Bleeding"
    )
    medic = pick(pick(phone, "Failure"), "Mark 2: Bleeding")["Medic"]
    assert (medic["armour_marked"], medic["conditions"]) == (2, ["Knocked Down", "Bleeding"])


def test_ganging_up_is_offered_once(phone):
    phone.press("Shift Momentum").attack("Scout", gang="n0")
    assert [label for _, label in phone.cells["feature"].field.options] == ["None", "Inflict Knocked Down"]
    assert "2 PLUS, 4 MINUS" in phone.text
    assert pick(phone, "Major")["Ganger 1"]["features"][1]["used"] == 1


def test_a_disarm_always_has_a_target(phone):
    options = phone.press("Disarm", "Scout").cells["target"].field.options
    assert [label for _, label in options] == ["Ganger 1", "Ganger 2", "Ripperdoc"]


def test_seize_stands_on_the_rows_of_those_who_may_and_outlasts_an_action_with_no_check(phone):
    def offered():
        return [label for label, _ in phone.moves if label.startswith("Seize,")]

    assert offered() == []
    phone.press("Shift Momentum")
    assert offered() == ["Seize, Scout", "Seize, Medic", "Seize, Hacker"]
    pick(pick(phone.press("Seize, Medic"), "Hacker").press("Reposition"), "No Check")
    assert "Momentum Seized" in phone.text
    assert "Position +1" in phone.text
    phone.press("Shift Momentum").tap("allow")
    assert offered() == ["Seize, Scout", "Seize, Hacker"]


def test_a_tap_on_the_tally_can_shake_or_defeat_an_enemy(phone):
    assert "May flee" not in phone.press("Tallies, box 2", "Ganger 1").text
    assert "May flee" in phone.press("Tallies, box 3", "Ganger 1").text
    assert phone.press("Tallies, box 4", "Ganger 1")["Ganger 1"]["out"]


def test_a_condition_in_the_tables_own_words_stays_text(phone):
    phone.tap("amend", "f1", "conditions").fill(conditions="<b>Dazed").tap("done")
    assert "<b>Dazed" not in phone.shown.reply["html"]
    assert pick(phone.press("Recover", "Scout"), "Major").last.endswith("Scout is no longer <b>Dazed")
