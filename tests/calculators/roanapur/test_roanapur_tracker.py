"""Roanapur Quest's tracker, by its taps. The example opens on Boxer: Dexterity 4, Brawl 3, Strength 3."""

import json

import pytest

from rulespy.roanapur.fight import advance
from tests.support.tapping import Phone


@pytest.fixture
def phone():
    return Phone("roanapur").tap("example")


def test_called_successes_settle_an_attack_in_one_tap(phone):
    # Strength 3 + Punch 1, less Stamina 2.
    assert (
        phone.attack("Smuggler 1").tap("call", text=4).last == "Boxer's Punch hits Smuggler 1 for 2 bashing"
    )


def test_the_last_die_commits(phone):
    assert len(phone.attack("Bouncer", move="Kick").faces(1, 1, 1, 1, 1, 1).steps) == 2
    assert phone.faces(1).last == "Boxer's Kick misses Bouncer"


def test_a_forgotten_modifier_keeps_the_dice(phone):
    phone.attack("Smuggler 1", move="Kick").faces(8, 1, 1, 1, 1, 1, 1).undo().fill(modifier=1)
    assert "1 more die" in phone.text
    assert phone.faces(9).last == "Boxer's Kick hits Smuggler 1 for 4 bashing"


def test_an_attack_starts_on_the_last_move(phone):
    phone.attack("Bouncer", move="Kick").tap("call", text=0)
    assert "Boxer's Kick: 6d10" in phone.attack("Smuggler 2").text


def test_half_tapped_dice_survive_a_detour_but_not_into_the_next_round(phone):
    phone.attack("Bouncer").faces(7, 7).card("Gunhand")
    assert "7 more dice" in phone.attack("Bouncer").text
    phone.tap("close")
    for _ in range(5):
        phone.press("Next")
    assert "more dice" not in phone.attack("Bouncer").text
    assert "Unfinished. Boxer: Attack" in phone.text


def test_a_refusal_shows_before_the_roll_and_waits_for_the_gm(phone):
    assert "not prone" in phone.attack("Bouncer", move="Stomp").text
    assert len(phone.tap("roll").steps) == 2
    assert phone.tap("allow").last.endswith("(GM's call)")


def test_cover_and_shields_are_asked_about_only_when_there(phone):
    assert not {"past_cover", "past_shield"} & set(phone.attack("Bouncer").cells)
    assert "past_cover" in phone.press("In cover", "Bouncer").attack("Bouncer").cells


def test_a_tap_on_a_box_marks_it_and_another_clears_it(phone):
    assert phone.press("Health, box 3", "Bouncer")["Bouncer"]["bashing"] == 3
    assert phone.press("Health, box 3", "Bouncer")["Bouncer"]["bashing"] == 2


def with_a_sap(phone, effects):
    """At the table, an enemy who has a weapon keeps to it."""
    sap = {"do": "add-weapon", "actor": phone["Bouncer"]["id"], "name": "Sap", "damage": 1, "accuracy": 9}
    phone.steps[-1]["fight"] = json.dumps(advance(phone.fight, dict(sap, effects=effects)).fight)
    return phone


def test_enemies_play_up_to_the_next_player_in_one_step(phone):
    with_a_sap(phone, []).press("Defend").tap("auto", seed=3)
    assert phone[phone.fight["turn"]]["name"] == "Gunhand"
    assert [line.startswith("Bouncer's Sap") for line in phone.last.split("\n")] == [True, True]
    assert phone[phone.undo().fight["turn"]]["name"] == "Boxer"


def test_enemies_stop_for_a_players_dice_and_still_take_one_undo(phone):
    with_a_sap(phone, ["stun-roll"]).press("Defend").tap("auto", seed=3)
    steps = len(phone.steps)
    assert "Gunhand's Stun roll" in phone.text
    while phone.view["dialog"]:
        phone.tap("call", text=2)
    assert (len(phone.steps), phone[phone.fight["turn"]]["name"]) == (steps, "Gunhand")
    assert "Gunhand resists Stun" in phone.last


def test_initiative_asks_players_for_their_dice_and_only_the_tied_for_a_tiebreak():
    phone = Phone("roanapur").add("A", "B", "C").press("Roll initiative")
    phone.tap("call", text=1).tap("call", text=3).tap("call", text=1)
    assert "A's tiebreak" in phone.text
    phone.faces(5, 5, 2, 9)
    assert [each["name"] for each in phone.fight["fighters"]] == ["B", "C", "A"]


def test_editing_a_trait_keeps_repeated_actions(phone):
    phone.attack("Bouncer").tap("call", text=0).attack("Bouncer").tap("call", text=0)
    assert phone.press("Edit", "Boxer", strength=5).tap("done")["Boxer"]["actions"] == ["punch", "punch"]
