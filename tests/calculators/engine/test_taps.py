from collections import Counter

from calculators.engine.fields import Dice
from calculators.engine.taps import Roller
from tests.support.asking import Shown, follow, request

SLAP = "move=slap&strength=2&dexterity=2&brawl=1&defense_pool=2&stamina=4"


def text_of(shown, field):
    return dict(shown.reply["pairs"])[field]


def tapped(shown, field, *faces):
    for face in faces:
        shown = shown.tap("face", field, face)
    return shown


def test_missing_dice_are_a_prompt_while_tapping_and_the_odds_stay():
    shown = tapped(follow("roanapur/attack", SLAP), "dice", 7, 8, 9)
    assert "2 more dice" in shown.text
    assert shown.errors == {}
    assert shown.results["hit_chance"] == 72.78
    assert "hit" not in shown.results
    assert "dice" not in dict(shown.reply["link"])
    assert tapped(shown, "dice", 1, 1).results["successes"] == 3


def test_a_tap_after_a_finished_roll_starts_the_next():
    shown = follow("roanapur/attack", SLAP + "&dice=7,8,9,1,1")
    assert text_of(tapped(shown, "dice", 4), "dice") == "4"
    assert text_of(shown.tap("erase", "dice"), "dice") == "7 8 9 1"
    one_force = follow("red-markets/initiative", "name=Scout&black=3&force=Raider&reds=9")
    assert text_of(tapped(one_force, "reds", 2), "reds") == "2"


def test_a_smaller_pool_does_not_use_the_old_dice():
    shown = follow("roanapur/attack", SLAP + "&dice=7,8,9,1,1").tap("step", "brawl", -1)
    assert shown.errors == {"dice": "Needs 4 dice, not 5."}
    assert shown.results["pool"] == 4
    assert "hit" not in shown.results


def test_a_ten_that_explodes_asks_for_another_die():
    shown = tapped(follow("firefight/shot", "ref=5&skill=3"), "dice", 10)
    assert "1 more die" in shown.text
    assert tapped(shown, "dice", 10, 4).results["total"] == 32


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


def test_rolled_faces_are_even_and_independent():
    d10 = Dice("dice", "Dice")
    rollers = [Roller(seed * 214_013 % 2**32) for seed in range(20_000)]
    pairs = Counter((roll(d10), roll(d10)) for roll in rollers)
    assert set(pairs) == {(a, b) for a in range(1, 11) for b in range(1, 11)}
    # Chi-squared with 99 degrees of freedom passes 149 once in a thousand.
    assert sum((count - 200) ** 2 / 200 for count in pairs.values()) < 149


def test_a_link_ignores_what_is_remembered():
    remembered = {"pairs": [["strength", "9"], ["brawl", "9"]], "rulings": [["ties_hit", "yes"]]}
    linked = Shown(request("roanapur/attack", query=[["dexterity", "3"]], **remembered))
    assert linked.results == follow("roanapur/attack", "dexterity=3").results
    assert linked.results["pool"] == 5
    assert "Ruling: Ties hit Yes" in Shown(request("roanapur/attack", **remembered)).text
    assert "Ruling:" not in linked.text
