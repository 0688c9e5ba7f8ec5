"""Public links, switches, refusals and taps."""

import pytest

from rulespy.roanapur import MOVES
from tests.support.asking import follow

PUNCH = (
    "move=punch&strength=3&dexterity=4&brawl=3&earlier_attacks=0"
    "&defense_pool=4&stamina=2&armor_bashing=0&armor_lethal=0"
)
LEVEL = (
    "name=A&wits=1&dexterity=1&dice=7,1&name=B&wits=1&dexterity=1&dice=8,2&name=C&wits=1&dexterity=1&dice=1,1"
)


def attack(query):
    return follow("roanapur/attack", query)


def test_wits_comes_before_a_tiebreak_die_in_a_link():
    query = (
        "name=Boxer&wits=2&dexterity=3&dice=7,8,1,2,3&tiebreak=9"
        "&name=Thief&wits=3&dexterity=2&dice=10,1,2,3,4&tiebreak=1"
    )
    assert follow("roanapur/initiative", query).results["order"] == ["Thief", "Boxer"]


def test_only_tied_fighters_are_asked_for_a_tiebreak_die():
    shown = follow("roanapur/initiative", LEVEL)
    asked = [attrs["data-key"] for _, attrs in shown.tags if attrs.get("name") == "tiebreak"]
    assert (asked, shown.results["tied"]) == (["tiebreak.0", "tiebreak.1"], True)
    settled = shown.tap("face", "tiebreak.0", 3).tap("face", "tiebreak.1", 9)
    assert settled.results == {"order": ["B", "A", "C"], "tied": False}


@pytest.mark.parametrize("seed", range(8))
def test_roll_leaves_no_tie(seed):
    assert follow("roanapur/initiative", LEVEL).tap("roll", seed=seed).results["tied"] is False


def test_soak_leaves_1_bashing():
    query = "move=slap&strength=2&dexterity=2&brawl=1&defense_pool=2&stamina=4&armor_bashing=2&dice=7+8+9+1+1"
    results = attack(query).results
    assert (results["hit"], results["damage"], results["damage_kind"]) == (True, 1, "bashing")


@pytest.mark.parametrize("move", MOVES, ids=lambda move: move.name)
def test_a_move_may_be_named_as_it_is_printed(move):
    assert attack([("move", move.label)]).results["dv_cost"] == move.dv_cost


@pytest.mark.parametrize(
    ("extra", "field"),
    [("dice=7,8", "dice"), ("stunt=4", "stunt"), ("bashing=5&lethal=3", "bashing"), ("brawl=31", "brawl")],
)
def test_refusals_stand_beside_their_field(extra, field):
    assert list(attack(f"{PUNCH}&{extra}").errors) == [field]


@pytest.mark.parametrize(
    ("switch", "dv", "chance"),
    [("dice_rule=again", 2, 22.53), ("ties_hit=yes", 2, 72.78), ("whole_pool=yes&ties_hit=yes", 4, 24.18)],
)
def test_switches_change_the_odds_and_show_in_the_working(switch, dv, chance):
    shown = attack(f"move=kick&dexterity=3&brawl=2&defense_pool=4&{switch}")
    assert (shown.results["dv"], shown.results["hit_chance"]) == (dv, chance)
    assert "Ruling:" in shown.text


def test_ten_again_asks_for_another_die():
    shown = follow("roanapur/roll", "pool=1&dice_rule=again").tap("face", "dice", 10)
    assert "1 more die" in shown.text
    assert shown.tap("face", "dice", 8).results["successes"] == 2


def test_damage_dice_are_asked_for_only_after_a_hit():
    def asks(dice):
        shown = attack(f"{PUNCH}&rolled_damage=yes&dice={dice}")
        return any(attrs.get("name") == "damage_dice" for _, attrs in shown.tags)

    assert asks("7,7,7,1,1,1,1,1,1")
    assert not asks("7,7,1,1,1,1,1,1,1")


def test_roll_throws_the_damage_dice_too():
    assert attack(f"{PUNCH}&rolled_damage=yes&automatic=3").tap("roll").results["damage"] >= 1


def test_a_turn_that_breaks_a_rule_is_answered_with_a_warning():
    shown = follow("roanapur/defense", "wits=1&dexterity=4&merits=7&action=punch&action=kick")
    assert shown.results["pool"] == 5
    assert "No action is left for Kick." in shown.text
