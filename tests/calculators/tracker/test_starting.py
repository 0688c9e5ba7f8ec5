"""Start and initiative in the games that roll it, and the taps that real dice save."""

import json

import pytest

from tests.support.fighting import Table
from tests.support.tapping import Phone

ROLLING = pytest.mark.parametrize("game", ["firefight", "roanapur", "red-markets"])


def order(phone):
    return [each["name"] for each in phone.fight["fighters"]]


def roll_initiative(phone, seed):
    phone.tap("move", text=json.dumps(["Initiative", {"do": "initiative"}])).tap("roll", seed=seed)
    return phone.tap("allow") if phone.controls("allow") else phone


@ROLLING
def test_start_rolls_initiative_and_begins_with_its_leader_as_one_step(game):
    phone = Phone(game).add("Ash", "Bo", "Crow: enemy")
    (start,) = phone.highlighted
    assert phone.tap(**start).fight["round"] == 0
    phone.tap("roll")
    assert None not in [each["initiative"] for each in phone.fight["fighters"]]
    assert (phone.fight["round"], phone.fight["turn"]) == (1, phone.fight["fighters"][0]["id"])
    assert phone.said == f"Initiative: {', '.join(order(phone))}."
    assert phone.undo().fight["round"] == 0


@ROLLING
def test_only_the_menu_skips_initiative(game):
    phone = Phone(game).add("Ash", "Crow: enemy").press("Skip initiative")
    assert (phone.fight["turn"], phone["Ash"]["initiative"]) == ("f1", None)


@ROLLING
def test_a_fighter_pinned_without_a_number_keeps_their_place_and_never_rolls(game):
    phone = Phone(game).add("Ash", "Fire: enemy", "Bo", "Crow: enemy").press("Pin initiative", "Fire")
    orders = {tuple(order(roll_initiative(phone, seed))) for seed in range(8)}
    assert len(orders) > 1
    assert {each[1] for each in orders} == {"Fire"}
    assert phone["Fire"]["initiative"] is None
    assert "Roll initiative" not in [json.loads(tap["text"] or '[""]')[0] for tap in phone.highlighted]


@ROLLING
def test_a_fighter_pinned_at_a_number_keeps_it_and_is_placed_by_it(game):
    count = {"firefight": 12, "roanapur": 2, "red-markets": 7}[game]
    phone = Phone(game).add("Ash", "Fire: enemy", "Bo", "Crow: enemy").press("Pin initiative", "Fire")
    phone.tap("amend", "f2", "initiative").fill(initiative=count).tap("done")
    for seed in range(8):
        counts = [each["initiative"] for each in roll_initiative(phone, seed).fight["fighters"]]
        assert counts == sorted(counts, reverse=True)
        assert phone["Fire"]["initiative"] == count


def test_a_pinned_number_outlasts_a_firefight_turn():
    table = Table("firefight", "Ash", "Fire").edit("Fire", pinned=True, initiative=20)
    table.do("initiative", dice={"f1": 3}).next().next().do("initiative", dice={"f1": 4})
    assert (table.fight["round"], table.up, table["Fire"]["initiative"]) == (2, "Fire", 20)


def test_an_endworld_dodge_and_armor_take_a_reading_in_one_tap():
    phone = Phone("endworld").tap("example").press("Dodge").tap("call", text=13)
    assert phone["Lancer"]["dodge"] == 13
    table = Table("endworld", "Ash").do("armor", "Ash", protection=2, structure=3)
    table.do("damage", "Ash", sector="Torso", damage=15, armor_dice=[{"called": 9}])
    assert table.outcome.result.blows[0].harm == 15 - 9


def test_a_rustpnk_defence_is_one_tap_and_armour_against_a_condition_is_an_afterthought():
    phone = Phone("rustpnk").add("Vex: party, Armour track 3", "Thug: enemy, Toughness 3").press("Start")
    phone.press("Shift Momentum")
    (minor,) = [tag for tag in phone.controls("attack") if tag["aria-label"].startswith("Minor. Vex defends")]
    phone.tap("attack", minor["data-key"], minor["data-text"])
    assert (len(phone["Vex"]["conditions"]), phone["Vex"]["armour_marked"]) == (1, 0)
    assert "Mark Armour" in phone.text
    phone.undo().tap("erase").tap("option", text=1)
    assert (phone["Vex"]["conditions"], phone["Vex"]["armour_marked"]) == ([], 1)


def test_will_is_asked_for_at_once_where_it_would_turn_a_miss_into_a_hit():
    assert "Spend it?" in Phone("red-markets").tap("example").attack("Raider").faces(1, 9).text
