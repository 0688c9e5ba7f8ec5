"""The Red Markets tracker, by its taps."""

import pytest

from tests.support.fighting import Table
from tests.support.tapping import Phone


@pytest.fixture
def phone():
    """Scout 11, Raider boss 10, Medic 8, Raider 4, and a mob of 7 at Shamble 4 from the Medic."""
    return Phone("red-markets").tap("example")


def twitchers(phone):
    return [phone[action["actor"]]["name"] for label, action in phone.moves if label.startswith("Twitch, ")]


def test_a_row_has_the_chance_to_hit_whoever_rolls(phone):
    assert "67% to hit" in phone.chances["Raider"]
    # The Scout dodges at +2, which is 59%.
    assert "41% to hit" in phone.press("Next").chances["Scout"]
    assert "100% to hit" in phone.press("Full offense", "Scout").chances["Scout"]


def test_will_is_asked_after_the_dice_and_says_what_it_buys(phone):
    assert "Swap the dice, 1 Will: 7 Kill, right leg" in phone.attack("Raider").faces(1, 7).text
    assert phone.tap("option", text=1).last == "Scout hits Raider for 7 Kill, right leg"
    assert phone["Scout"]["will"] == 1


def test_an_attack_starts_on_the_last_weapon(phone):
    phone.press("Full offense", "Scout").attack("Raider", weapon="2").faces(2, 2)
    for _ in range(5):
        phone.press("Next")
    assert "late tactic" in phone.text
    assert phone.attack("Raider").faces(6, 7).last == "Scout hits Raider for 6 Kill, torso: Drops"
    assert phone["Scout"]["rations"] == 8


def test_a_twitch_is_on_the_row_until_it_is_spent(phone):
    assert twitchers(phone) == ["Scout", "Medic"]
    assert phone.press("Twitch, Medic").faces(8, 2).last == "Medic dives for cover: success"
    assert (twitchers(phone), phone.fight["turn"]) == (["Scout"], "f1")


def test_rolling_for_enemies_stops_for_the_takers_dodge(phone):
    # Medic is the worse at dodging.
    assert "Medic's dodge" in phone.press("Next").tap("auto").text
    assert phone.faces(8, 2).last == "Medic dodges Raider boss"


def test_a_taker_can_take_the_hit_and_is_then_asked_about_armor(phone):
    phone.press("Next").attack("Medic", defense="Take the hit").faces(6, 8)
    assert phone.tap("option", text=1).last.endswith("automatically for 7 Stun, torso: 1 armor spent")


def test_the_gm_can_allow_a_dodge_with_no_twitch(phone):
    phone.press("Full offense", "Scout").press("Next").attack("Scout", defense="Dodge anyway").faces(8, 2)
    assert phone.tap("allow").last == "Scout dodges Raider boss (GM's call)"


def test_a_loud_shot_brings_a_mob_unless_it_is_waived(phone):
    phone.attack("Mob").faces(8, 2).press("Scout's noise")
    assert phone.tap("option", text=0).faces(3, 9).last == "Mob 2 arrives: Mass 3, Shamble 9"
    assert phone.undo().tap("clear").tap("option", text=1).last == "No mob comes for Scout's noise"


def test_peeling_and_chumming_need_nothing_typed(phone):
    assert phone.press("Peel", "Scout").tap("done").last == "Scout peels 3 off Mob, as Mob 2"
    phone.press("Next").press("Next").press("Chum", "Medic").tap("done")
    assert phone.press("Scout: Self-Control").faces(8, 2)["Scout"]["humanity"]["detachment"] == 1
    assert "Medic: Self-Control" in phone.text


def test_a_task_check_is_called_for_when_the_round_ends(phone):
    phone.press("Start a task", "Scout", name="Lock", length=1).tap("done")
    for _ in range(5):
        phone.press("Next")
    assert phone.press("Scout: task check").faces(8, 2).last == "Scout finishes Lock"


def test_a_line_that_says_enemy_makes_a_force():
    assert Phone("red-markets").add("Raider: enemy")["Raider"]["kind"] == "part-time"


def test_a_first_weapon_goes_in_hand():
    phone = Phone("red-markets").add("Scout").press("Add a weapon", "Scout", name="Rifle").tap("done")
    assert phone["Scout"]["weapon"] == 2


@pytest.mark.parametrize("seed", range(5))
def test_a_round_of_four_against_six_takes_thirty_taps_at_most(seed):
    table = Table("red-markets", *"ABCD").do("add", name="Raider", side="enemy", count=6)
    table.do("initiative", blacks={"f1": 8, "f2": 6, "f3": 4, "f4": 1}, reds=[9, 7, 7, 5, 4, 1])
    phone, taps = Phone("red-markets", table.next().fight), 0
    while phone.fight["round"] == 1:
        taps += 1
        if phone.highlighted:
            phone.tap(**phone.highlighted[0], seed=100 * seed + taps)
        else:
            phone.attack(min(phone.chances))
        assert taps <= 30
