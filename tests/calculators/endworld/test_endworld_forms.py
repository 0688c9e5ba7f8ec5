"""What EndWorld's forms do beyond their worked examples: refusals, switches and taps."""

import pytest

from tests.support.asking import follow

CANNON = "system=Cannon&tech=base&triggered=none"


def offered(shown):
    """The shifts that the map offers, by their spoken names."""
    return {attrs["aria-label"]: attrs for tag, attrs in shown.tags if tag == "g" and "data-do" in attrs}


def shift(shown, name):
    target = offered(shown)[name]
    return shown.tap("set", target["data-key"], target["data-text"])


def press(shown, field):
    """Tap the first button in the answer that sets this field."""
    button = next(
        a
        for tag, a in shown.tags
        if tag == "button" and (a.get("data-do"), a.get("data-key")) == ("set", field)
    )
    return shown.tap("set", field, button["data-text"])


@pytest.mark.parametrize(
    ("name", "query", "field"),
    [
        ("stress", f"damage=lots&heat=0&contamination=0&surge=0&{CANNON}", "damage"),
        ("stress", f"heat=-1&{CANNON}", "heat"),
        ("stress", f"own_thresholds=yes&{CANNON}&thresholds=9,5,20", "thresholds"),
        ("check", "selectors=11", "selectors"),
        ("check", "selectors=2,4&bonus=9999", "bonus"),
        ("check", "selectors=2,4&bonus=1&dice=1,2,3,4,5", "dice"),
        ("sniping", "distance=900&optimum=800&drop=0&roll=9", "distance"),
        ("attack", "minimum=50&optimum=10", "minimum"),
        ("targeting", "dice=3,3,5,8,9&defender=Head", "defender"),
        ("targeting", "dice=3,3,5,8,9&attacker=Limbs", "attacker"),
        ("targeting", "body=custom&links=A-B,C-D", "links"),
        ("targeting", "body=custom&links=A-Outward", "links"),
        ("targeting", "body=custom&links=A-B&edges=C", "edges"),
        ("tactical", "rolls=4,5", "rolls"),
    ],
)
def test_bad_input_is_refused_beside_its_field(name, query, field):
    shown = follow("endworld/" + name, query)
    assert list(shown.errors) == [field]
    assert shown.results == {}


def test_a_threshold_stays_triggered_when_the_sector_cools():
    cooled = follow("endworld/stress", f"damage=8&heat=6&{CANNON}").tap("carry").tap("set", "heat", 2)
    assert (cooled.results["status"], cooled.results["to_next"]) == (["damaged"], [15])
    assert "Cannon stays Damaged" in cooled.text


def test_a_corrected_tech_level_triggers_nothing_for_good():
    wrong = follow("endworld/stress", "damage=8&system=Cannon&tech=high").tap("step", "heat", 1)
    assert wrong.results["status"] == ["damaged"]
    assert wrong.tap("set", "tech.0", "base").results["status"] == ["intact"]


def test_next_hit_adds_the_last_one_to_the_sector():
    second = follow("endworld/stress", f"damage=8&hit=5&{CANNON}").tap("carry").tap("set", "hit", 12)
    assert dict(second.pairs).items() >= {"damage": "13", "triggered": "damaged"}.items()
    assert (second.results["stress"], second.results["status"]) == (25, ["disabled"])


def test_actions_that_happen_together_share_their_number():
    shown = follow("endworld/initiative", "name=A&result=9&name=B&result=12&name=C&result=9&name=D&result=3")
    assert all(line in shown.text for line in ("1 B", "2 A", "2 C", "3 D"))


def test_the_stress_floor_shows_in_the_working_and_travels_in_the_link():
    shown = follow("endworld/stress", "stress_floor=yes&damage=10&hit=13&system=Cannon&triggered=damaged")
    assert shown.results["status"] == ["disabled"]
    assert "Ruling: Stress floor" in shown.text
    assert ["stress_floor", "yes"] in shown.reply["link"]


def test_an_attack_asks_for_armor_dice_only_on_a_hit():
    query = "weapon=railgun&attribute=3&protection=2&dice=1,2,3,4,5"
    assert "Armor dice" in follow("endworld/attack", query).text
    assert "Armor dice" not in follow("endworld/attack", query + "&dodge=3").text


def test_shifts_are_tapped_out_in_turn_and_can_be_taken_back():
    shown = follow("endworld/targeting", "dice=2,2,2,7,7")
    assert set(offered(shown)) == {"Shift to Torso", "Shift to Limbs"}
    shown = shift(shift(shown, "Shift to Limbs"), "Shift out into empty space")
    assert shown.results["missed"] is True
    shown = shift(shown, "Shift toward Limbs")
    assert (shown.results["location"], offered(shown)) == ("Limbs", {})
    assert press(shown, "attacker").results["missed"] is True


def test_a_defender_may_stop_early():
    shown = press(follow("endworld/targeting", "dice=2,2,2,7,7"), "attacker")
    assert {each["data-key"] for each in offered(shown).values()} == {"attacker"}
    assert shift(shown, "Shift to Torso").results["location"] == "Torso"


def test_tapped_shifts_lapse_with_a_new_roll_or_target():
    shown = shift(follow("endworld/targeting", "dice=3,3,5,8,9"), "Shift to Limbs")
    assert shown.tap("set", "dice", "1 2 3 4 5").results["location"] == "Front"
    assert shown.tap("set", "body", "humanoid").results["location"] == "Torso"


def test_before_the_roll_a_tap_calls_the_shot():
    shown = shift(follow("endworld/targeting", "body=humanoid"), "Shift to Arms")
    assert shown.results["pool"] == 6
    assert set(offered(shown)) == {"Shift to Head", "Shift to Torso"}


def test_own_sector_names_take_any_case_and_stay_text():
    links = "Left Arm - <b>Core - Rear; <B>core-A, <b>core-B, <b>core-C"
    shown = follow(
        "endworld/targeting",
        [["body", "custom"], ["links", links], ["facing", "left arm"], ["dice", "1 1 3 4 5"]],
    )
    assert shift(shown, "Shift to <b>Core").results["location"] == "<b>Core"
    assert "<b>Core" not in shown.reply["html"]


@pytest.mark.parametrize("query", ["aim=front", "aim=rear", "body=humanoid"])
def test_a_standard_map_stands_as_on_the_sheet_with_three_sectors_abreast(query):
    tops = [int(attrs["y"]) for tag, attrs in follow("endworld/targeting", query).tags if tag == "rect"]
    # The last row is empty space.
    assert [tops.count(top) for top in sorted(set(tops))] == [1, 3, 1, 1]
