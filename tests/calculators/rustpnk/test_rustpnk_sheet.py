"""A Rustpnk player's own sheet. Each box of Armour takes a hit one step down the harm ladder."""

import pytest

from rulespy.characters import add_action, read_character
from rulespy.games import rules_of
from sitegen.packs import packs_for
from tests.support.micropython import assert_interpreters_agree
from tests.support.playing import Player

VEX = "Vex: Attack 3, React 2, Other skill 1, Weapon PLUS 1, Armour PLUS 1, Armour track 3, AP 2"
RULES = rules_of("rustpnk")


@pytest.fixture
def vex():
    return Player("rustpnk", VEX)


def answer(player, words):
    """Taps the one answer that begins with these words."""
    (at,) = [at for at, label in enumerate(player.shown.labels("option")) if label.startswith(words)]
    return player.tap("option", text=at)


def test_wounds_and_marked_armour_add_up_from_hit_to_hit(vex):
    vex.hit("level-two", spend=1)
    assert vex.last == "Vex marks 1 Armour and takes a Level One Wound"
    vex.hit("trauma", spend=2).hit("level-two")
    harm = [vex.me[key] for key in ("armour_marked", "level_one_wounds", "level_two_wounds", "traumas")]
    assert harm == [3, 2, 1, 0]
    assert "Level Two, Level One × 2" in vex.text
    assert "spend" not in vex.tap("hit").fields


def test_a_hit_eased_to_a_condition_takes_the_one_named_and_costs_a_die(vex):
    vex.hit("level-one", spend=1, condition="bleeding")
    assert vex.me["conditions"] == ["Bleeding"]
    assert "MINUS 1 Bleeding" in vex.text
    assert "4 PLUS, 4 MINUS" in vex.attack(target_toughness=3).text


@pytest.mark.parametrize(
    ("result", "told"),
    [
        ("Major: Level Two", "(Major Success): deal a Level Two Wound"),
        ("Major: a Condition and", "(Major Success): deal a Level One Wound and a Condition"),
        ("Minor: Level One", "(Minor Success): deal a Level One Wound. Momentum to the enemies"),
        ("Failure", "(Failure): Deal no harm. Momentum to the enemies"),
    ],
)
def test_an_attack_ends_in_what_to_tell_the_gm_and_marks_nobody(vex, result, told):
    # Toughness 0 would fall to any Wound, were it marked.
    assert answer(vex.attack(target_toughness=0), result).last == "Vex attacks " + told
    target = vex.fight["fighters"][-1]
    assert (target["tallies"], target["conditions"], target["out"]) == (0, [], False)
    assert "4 PLUS, 0 MINUS" in vex.attack().text
    assert not vex.controls("allow")


def test_a_reaction_has_armours_plus_and_asks_about_armour_after_the_result(vex):
    assert "3 PLUS, 2 MINUS" in vex.press("React").text
    answer(answer(vex, "Failure"), "Mark 1")
    assert (vex.me["armour_marked"], vex.me["level_one_wounds"]) == (1, 1)
    assert answer(vex.press("React"), "Major").last.endswith("Vex is unhurt. Momentum to the players")


@pytest.mark.parametrize(("acts", "safe"), [("Vex", True), ("Another player", False)])
def test_a_seize_costs_a_point_and_protects_only_the_check_of_whoever_acts(vex, acts, safe):
    assert answer(vex.press("Seize Momentum"), acts).me["action_points"] == 1
    assert ("Momentum to the enemies" not in answer(vex.attack(), "Failure").last) is safe
    assert "Momentum to the enemies" in answer(vex.attack(), "Failure").last


def test_position_is_gained_against_nobody_and_help_lasts_one_check(vex):
    assert "1 PLUS, 0 MINUS" in vex.press("Reposition").text
    answer(vex, "No Check").press("Assisted")
    assert "Attack PLUS 6 Skill 3, +1 weapon, +1 position, +1 help" in vex.text
    assert "Attack PLUS 5" in answer(vex.attack(), "Major: Level Two").text
    assert answer(vex.press("Assist"), "Major").last == "Vex assists an ally: 1 PLUS on their next Check"


def test_recovering_healing_and_corrections(vex):
    vex.hit("level-two", spend=1).press("Stunned")
    assert vex.last == "Vex is Stunned"
    answer(vex.press("Recover"), "No Check").press("Repair Armour").press("Heal a Level One Wound")
    assert (vex.me["conditions"], vex.me["armour_marked"], vex.me["level_one_wounds"]) == ([], 0, 0)
    for count in range(1, 5):
        assert vex.press(f"Trauma, box {count}").me["traumas"] == count
    assert not vex.me["out"]
    assert not vex.controls("end-turn")


def in_a_fight(*actions):
    fight = RULES.advance(RULES.new_fight(), add_action(read_character("rustpnk", VEX))).fight
    for action in [{"do": "add", "name": "Brute", "side": "enemy", "toughness": 9}, *actions]:
        fight = RULES.advance(fight, action).fight
    return fight


def test_the_same_results_give_the_same_character_as_in_the_tracker_on_both_interpreters(vex):
    answer(vex.attack(target_toughness=9), "Minor: Level One")
    answer(answer(vex.press("React"), "Failure"), "Mark 1")
    answer(vex.press("Seize Momentum"), "Vex")
    answer(vex.press("Reposition"), "Major").hit("level-one", spend=1)
    me = {"actor": "f1"}
    tracked = in_a_fight(
        {"do": "attack", **me, "target": "f2", "result": "minor"},
        {"do": "react", **me, "attacker": "f2", "result": "failure", "spend": 1},
        {"do": "seize", **me},
        {"do": "act", **me, "action": "reposition", "result": "major"},
        {"do": "damage", **me, "harm": "level-one", "spend": 1},
    )["fighters"][0]
    for part in (RULES.stats, RULES.harm):
        assert part.taken(vex.me) == part.taken(tracked)
    assert (vex.me["position"], vex.me["conditions"]) == (tracked["position"], ["Stunned"])
    assert_interpreters_agree(vex.asked, packs_for("sheet-tap", "rustpnk"))


def test_in_the_running_fight_the_sheet_wounds_the_real_foe_and_reacts_to_it():
    vex = Player("rustpnk", "Vex", in_a_fight({"do": "next"}))
    answer(vex.attack(), "Minor: Level One")
    assert (vex.fight["fighters"][1]["tallies"], vex.fight["momentum"]) == (1, "enemies")
    assert "3 PLUS, 9 MINUS" in vex.press("React").text


def test_the_header_calls_a_wound_a_wound_and_healing_says_what_changed():
    jax = Player("rustpnk", "Jax: Armour track 3, AP 2").hit("level-two")
    assert jax.header == "Jax Level Two Wound"
    assert jax.press("Heal a Level Two Wound").last == "Level Two Wounds: 1 → 0"
