"""What people type, and what a link may hold."""

import pytest

from tests.support.asking import follow

PUNCH = {
    "move": "punch",
    "strength": "3",
    "dexterity": "4",
    "brawl": "3",
    "defense_pool": "4",
    "stamina": "2",
}


def punch(**changes):
    return follow("roanapur/attack", [list(pair) for pair in {**PUNCH, **changes}.items()])


@pytest.mark.parametrize(
    ("text", "chance"),
    [("2", 59), ("+2", 59), (" + 2 ", 59), ("02", 59), ("\u00a02", 59), ("−1", 41), ("– 1", 41)],
)
def test_numbers_are_read_with_signs_and_stray_spaces(text, chance):
    assert follow("red-markets/attack", [["modifier", text]]).results["chance"] == chance


@pytest.mark.parametrize(
    "dice", ["10 7 2 3 4 5 6 1 1", "0,7,2,3,4,5,6,1,1,", " 10; 7;2 , 3  4\t5 6 1 1 ", "0\n7 2 3 4 5 6 1 1"]
)
def test_dice_are_split_any_way_and_0_is_10(dice):
    assert punch(dice=dice).results["successes"] == 3


@pytest.mark.parametrize("move", ["roundhouse-kick", " Roundhouse Kick ", "ROUNDHOUSE_KICK"])
def test_choices_ignore_case_and_spacing(move):
    assert punch(move=move).results["pool"] == 7


def test_field_names_ignore_case_and_strangers_are_passed_over():
    assert follow("red-markets/attack", "Modifier=2&utm_source=chat").results["chance"] == 59


@pytest.mark.parametrize("text", ["lots", "1.5", "1e1", "1_0", "-1", "31", "9" * 500, "²", "1 2", "--1"])
def test_a_bad_number_is_refused_with_its_limits_and_nothing_is_lost(text):
    shown = punch(strength=text)
    assert shown.errors == {"strength": "Needs a whole number from 0 to 30."}
    assert shown.results == {}
    assert dict(shown.pairs).items() >= {**PUNCH, "strength": text}.items()


@pytest.mark.parametrize(
    ("field", "text", "says"),
    [
        ("dice", "11 7 2 3 4 5 6 1 1", "1 to 10"),
        ("dice", "7 8", "Needs 9 dice, not 2."),
        ("dice", "7 " * 10, "Needs 9 dice, not 10."),
        ("dice", "7 " * 9999, "characters"),
        ("move", "headbutt", "Punch, Kick"),
        ("ties_hit", "maybe", "yes or no"),
    ],
)
def test_other_bad_fields_in_a_link(field, text, says):
    shown = punch(**{field: text})
    assert says in shown.errors[field]
    assert shown.results == {}


def test_every_bad_field_gets_its_own_message():
    assert set(punch(strength="x", stamina="-2").errors) == {"strength", "stamina"}


def test_too_many_rows_are_refused_at_the_first_one_over():
    shown = follow("endworld/initiative", "name=Mech&result=3&" * 500)
    assert shown.errors == {"name": "Takes up to 60 rows. Remove this one."}


def test_a_row_may_leave_fields_out():
    shown = follow("firefight/initiative", "name=Slow&die=2&name=Quick&ref=8&die=1&name=&ref=4&die=1")
    assert shown.results["order"] == ["Quick", "Fighter 3", "Slow"]


def test_names_stay_text():
    name = "<img src=x onerror=\"alert('{0}')\"> & Zoë 🎲"
    shown = follow("firefight/initiative", [["name", name], ["die", "3"]])
    assert shown.results["order"] == [name]
    assert name in shown.text
    assert "img" not in [tag for tag, _ in shown.tags]


ONE_HIT = {"hits": "1", "body": "2", "location_dice": "2"}


@pytest.mark.parametrize(
    ("name", "typed", "results", "read_as"),
    [
        ("firefight/burst", {"damage": "2D6+3 (10mm)", "damage_dice": "2 3"}, {"wound": 8}, "2d6+3"),
        ("firefight/burst", {"damage": "1/2d6", "damage_dice": "4"}, {"wound": 2}, "1d6/2"),
        ("firefight/burst", {"damage": "3D6 (AP)", "damage_dice": "4 4 4"}, {"wound": 6}, "3d6 AP"),
        ("firefight/burst", {"damage": "2D6 + 1", "damage_dice": "4,4"}, {"wound": 9}, None),
        (
            "firefight/burst",
            {"damage": "d3+2d6x2", "hits": "2", "location_dice": "2 2"}
            | {"damage_dice": "1 1 2 3", "damage_d3s": "3 1"},
            {"each_wound": [7, 11]},
            "1d3+2d6×2",
        ),
        (
            "firefight/melee",
            {"move": "weapon", "weapon_damage": "1d10+1d6", "body": "6", "dice": "9", "defender_dice": "2"}
            | {"damage_dice": "2", "damage_d10s": "9"},
            {"damage": 11},
            None,
        ),
        ("firefight/range", {"distance": "20", "weapon_range": "50m"}, {"difficulty": 20}, "50"),
        ("firefight/shot", {"mode": "full-auto", "rounds": "10", "rof": "3/30"}, {}, "30"),
        ("firefight/fumble", {"weapon": "automatic", "reliability": "VR"}, {"jam_chance": 30}, None),
        ("roanapur/roll", {"pool": "3", "dice": "[7!,10!!,1]"}, {"successes": 3}, "7 10 1"),
        ("endworld/check", {"selectors": "2,3@5", "dice": "1,4,5,8,9"}, {"result": 9}, "2, 3"),
        (
            "endworld/targeting",
            {
                "body": "custom",
                "links": "Core connects to Left Arm",
                "dice": "3 3 5 8 9",
                "defender": "left arm",
            },
            {"location": "Left Arm"},
            "Core-Left Arm",
        ),
    ],
)
def test_real_notation_reaches_the_answer_and_the_field_says_what_it_read(name, typed, results, read_as):
    shown = follow(name, [list(pair) for pair in (ONE_HIT | typed if "burst" in name else typed).items()])
    assert not shown.errors
    assert shown.results.items() >= results.items()
    assert f"Read as {read_as} " in shown.text if read_as else "Read as" not in shown.text
