import pytest

from tests.support.asking import Shown, follow, request

SLAP = "move=slap&strength=2&dexterity=2&brawl=1&defense_pool=2&stamina=4"


def text_of(shown, field):
    return dict(shown.pairs)[field]


def tapped(shown, *faces):
    for face in faces:
        shown = shown.tap("face", text=face)
    return shown


def test_missing_dice_are_a_prompt_while_tapping_and_the_odds_stay():
    shown = tapped(follow("roanapur/attack", SLAP), 7, 8, 9)
    assert "2 more dice" in shown.text
    assert shown.errors == {}
    assert shown.results["hit_chance"] == 72.78
    assert "hit" not in shown.results
    assert "dice" not in dict(shown.reply["link"])
    assert tapped(shown, 1, 1).results["successes"] == 3


def test_a_tap_after_a_finished_roll_starts_the_next():
    shown = follow("roanapur/attack", SLAP + "&dice=7,8,9,1,1")
    assert text_of(tapped(shown, 4), "dice") == "4"
    assert text_of(shown.tap("erase"), "dice") == "7 8 9 1"
    one_force = follow("red-markets/initiative", "name=Scout&black=3&force=Raider&reds=9")
    assert text_of(tapped(one_force.tap("aim", "reds"), 2), "reds") == "2"


def test_a_smaller_pool_does_not_use_the_old_dice():
    shown = follow("roanapur/attack", SLAP + "&dice=7,8,9,1,1").tap("step", "brawl", -1)
    assert shown.errors == {"dice": "Needs 4 dice, not 5."}
    assert shown.results["pool"] == 4
    assert "hit" not in shown.results


def test_a_ten_that_explodes_asks_for_another_die():
    shown = tapped(follow("firefight/shot", "ref=5&skill=3"), 10)
    assert "1 more die" in shown.text
    assert tapped(shown, 10, 4).results["total"] == 32


def test_steppers_reach_below_zero_and_stop_at_the_limits():
    shown = follow("red-markets/attack", "modifier=0")
    assert text_of(shown.tap("step", "modifier", -1), "modifier") == "-1"
    assert text_of(follow("roanapur/attack", "brawl=0").tap("step", "brawl", -1), "brawl") == "0"
    assert text_of(follow("roanapur/attack", "brawl=99").tap("step", "brawl", -1), "brawl") == "30"


def test_rows_come_and_go_without_disturbing_the_others():
    shown = follow("firefight/initiative", "name=A&die=1&name=B&die=2&name=C&die=3")
    shown = shown.tap("remove-row", "fighters", 1).tap("add-row", "fighters").tap("face", "die.2", 2)
    assert shown.results["order"] == ["C", "Fighter 3", "A"]


def test_roll_settles_every_tie():
    level = follow("roanapur/initiative", "name=&wits=1&dexterity=1&" * 8)
    for seed in range(20):
        assert level.tap("roll", seed=seed).results["tied"] is False


TIE = (
    "name=A&wits=1&dexterity=1&dice=7 1&name=B&wits=1&dexterity=1&dice=8 2&name=C&wits=1&dexterity=1&dice=9 3"
)


def texts_of(shown, field):
    return [text for name, text in shown.pairs if name == field]


def test_tiebreak_dice_that_match_are_rolled_again_between_those_fighters_alone():
    shown = tapped(follow("roanapur/initiative", TIE), 7, 7, 3)
    assert "A's tiebreak" in shown.text
    assert follow("roanapur/initiative", shown.reply["link"]).results["tied"] is True
    shown = tapped(shown, 1, 2)
    assert (shown.results["order"], shown.results["tied"]) == (["B", "A", "C"], False)


def test_a_tiebreak_goes_with_its_tie_but_waits_for_a_latecomer():
    settled = tapped(follow("firefight/initiative", "name=A&die=5&name=B&die=5"), 3, 8)
    assert tapped(settled.tap("add-row", "fighters"), 1).results["order"] == ["B", "A", "Fighter 3"]
    assert texts_of(settled.tap("step", "ref.0", 1).tap("step", "ref.0", -1), "tiebreak") == ["", ""]
    rerolled = follow("red-markets/initiative", "ties=reroll&name=A&black=5&name=B&black=5&rerolls=3 8")
    assert text_of(rerolled.tap("set", "black.0", 6).tap("set", "black.1", 6), "rerolls") == ""


@pytest.mark.parametrize(("field", "text"), [("damage", 30), ("body", 7), ("wounds", 2), ("armor", 3)])
def test_the_next_target_rolls_its_own_saves(field, text):
    dying = tapped(follow("firefight/damage", "damage=25&body=6"), 9, 9)
    assert dying.results["dying"] is True
    other = dying.tap("set", field, text)
    assert not other.results.get("dying")
    assert "Stun save: 1d10," in other.text
    assert other.tap("same-dice").results["dying"] is True


def test_a_corrected_modifier_finds_the_same_events_dice_again():
    missed = follow("firefight/shot", "mode=burst&ref=5&dice=7&burst_die=6").tap("step", "ref", -1)
    assert missed.results["hits"] == 0
    assert missed.tap("step", "skill", 1).results["hits"] == 3


def test_another_move_starts_its_roll_afresh():
    punch = tapped(follow("roanapur/attack", SLAP + "&dice=7,8,9,1,1").tap("set", "move", "punch"), 4, 4)
    assert text_of(punch, "dice") == "4 4"


def test_the_tray_can_be_turned_to_any_row():
    shown = follow("firefight/initiative", "name=A&die=1&name=B&die=&name=C&die=")
    assert "B's initiative: 1d10" in shown.text
    assert texts_of(tapped(shown.tap("aim", "die.2"), 9, 4), "die") == ["1", "4", "9"]
    assert texts_of(tapped(shown.tap("aim", "die.0"), 9), "die") == ["9", "", ""]
    assert [bool(die) for die in texts_of(shown.tap("aim", "die.2").tap("roll"), "die")] == [
        True,
        False,
        True,
    ]


def test_called_successes_are_one_tap_and_may_be_typed():
    called = follow("roanapur/attack", SLAP).tap("call", text=4)
    assert (called.results["successes"], text_of(called, "dice")) == (4, "4 successes")
    assert called.tap("call", text=0).results["hit"] is False
    assert follow("roanapur/attack", SLAP + "&dice=4 Successes").results == called.results
    assert follow("roanapur/attack", SLAP + "&dice=11 successes").errors == {
        "dice": "These dice give 0 to 10, not 11."
    }


def test_each_hit_of_a_burst_takes_its_faces_or_their_sum():
    burst = "damage=2d6%2B1&hits=3&body=2&location_dice=2 2 2"
    shown = tapped(follow("firefight/burst", burst).tap("call", text=7), 1, 2)
    assert "Damage roll 3 of 3: 2d6" in shown.text
    shown = shown.tap("call", text=5)
    assert text_of(shown, "damage_dice") == "sum 7, 1 2, sum 5"
    assert shown.results["each_wound"] == [8, 4, 6]


def test_will_is_not_spent_again_on_the_next_roll():
    swapped = follow("red-markets/check", "black=3&red=8&will=swap")
    assert text_of(tapped(swapped, 4), "will") == "none"


def test_a_link_ignores_what_is_remembered():
    remembered = {"state": {"pairs": [["strength", "9"], ["brawl", "9"]]}, "rulings": [["ties_hit", "yes"]]}
    linked = Shown(request("roanapur/attack", query=[["dexterity", "3"]], **remembered))
    assert linked.results == follow("roanapur/attack", "dexterity=3").results
    assert linked.results["pool"] == 5
    assert "Ruling: Ties hit Yes" in Shown(request("roanapur/attack", **remembered)).text
    assert "Ruling:" not in linked.text
