"""What every tracker promises the GM."""

import json

import pytest

from tests.support.asking import TRACKERS
from tests.support.fighting import Table
from tests.support.tapping import Phone

pytestmark = pytest.mark.parametrize("game", TRACKERS)


def finish(phone, seed=1):
    """Presses what is highlighted, or else the first option, until the dialog has closed."""
    for _ in range(40):
        if not phone.view["dialog"]:
            return phone
        taps = [tap for tap in phone.highlighted if tap["do"] in ("roll", "option", "done")]
        taps += [{"do": "option", "text": 0}] * bool(phone.controls("option"))
        assert taps, phone.text
        phone.tap(**taps[0], seed=seed)
    raise AssertionError(phone.text)


@pytest.fixture
def phone(game):
    return Phone(game).tap("example")


def first_foe(phone):
    return next(iter(phone.chances))


def test_the_example_opens_on_a_player_with_a_chip_on_each_foe_and_no_other(game, phone):
    enemies = [
        each["name"] for each in phone.fight["fighters"] if each["side"] == "enemy" and not each["out"]
    ]
    assert list(phone.chances) == enemies
    assert not any("if the GM allows" in label for label in phone.chances.values())
    assert all(("% to hit" in label) == (game != "rustpnk") for label in phone.chances.values())


def test_the_foe_and_one_more_tap_make_an_attack(phone):
    phone.attack(first_foe(phone))
    assert len(phone.steps) == 2
    finish(phone)
    assert [entry["do"] for entry in phone.log[1:]] == ["attack"]


def test_a_row_shows_the_chance_of_the_dialog(game, phone):
    foe = first_foe(phone)
    chance = phone.chances[foe].partition(", ")[2].removesuffix(" to hit")
    assert f"{chance} chance" in phone.attack(foe).text or game == "rustpnk"


@pytest.mark.parametrize("seed", range(4))
def test_undo_reopens_an_attack_with_its_dice_and_shows_what_will_happen(phone, seed):
    before = phone.fight
    finish(phone.attack(first_foe(phone)), seed)
    after, title = phone.fight, phone.last
    assert phone.undo().fight == before
    assert " ".join(title.split()) in phone.text
    assert phone.tap("done").fight == after


def test_an_unfinished_edit_survives_next_and_another_card(phone):
    phone.press("Edit", "f1", name="Halfway").card("f2").tap(
        "move", text=json.dumps(["Next", {"do": "next"}])
    )
    assert "Unfinished" in phone.tap("show", text="").text
    assert phone.press("Edit", "f1").tap("done")["f1"]["name"] == "Halfway"
    assert "Unfinished" not in phone.text


def test_an_open_edit_leaves_alone_what_another_tab_has_changed(game, phone):
    phone.press("Edit", "f1", name="Renamed")
    phone.steps[-1]["fight"] = json.dumps(Table(game, fight=phone.fight).edit("f1", side="enemy").fight)
    assert (phone.tap("done")["f1"]["name"], phone["f1"]["side"]) == ("Renamed", "enemy")


def test_an_enemy_who_joins_the_party_is_no_target(phone):
    foe = first_foe(phone)
    assert foe not in phone.press("Join the party", foe).chances


def test_a_fighter_with_no_side_gets_one_in_one_tap(game):
    fight = Table(game, "A").fight
    fight["fighters"][0]["side"] = "none"
    assert Phone(game, fight).press("Enemy")["A"]["side"] == "enemy"


def test_those_who_are_out_fold_away(phone):
    foe = first_foe(phone)
    assert "Out of the fight: 1" in phone.press("Out of the fight", foe).text
    assert foe not in phone.chances


def test_the_example_says_when_it_replaces_a_fight(game):
    assert not Phone(game).tap("example").steps[-1]["replaced"]
    phone = Phone(game).add("Mine").tap("example")
    assert (phone.last, len(phone.controls("undo"))) == ("Example fight, in place of yours", 2)


def test_a_bad_name_is_refused_and_kept(game):
    phone = Phone(game).add("x" * 61)
    assert "60" in phone.shown.errors["new-name"]
    assert phone.fight["fighters"] == []
    assert "x" * 61 in phone.shown.reply["html"]


def test_a_name_cannot_reverse_the_rest_of_its_line(game):
    assert "\u202e" not in Phone(game).add("Bad\u202eguy").shown.reply["html"]


def test_once_no_foe_stands_the_next_step_is_a_new_fight(phone):
    for foe in list(phone.chances):
        phone.press("Out of the fight", foe)
    assert [json.loads(tap["text"])[0] for tap in phone.highlighted] == ["New fight"]
