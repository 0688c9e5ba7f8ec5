import pytest

from tests.support.asking import follow

TIE = "name=Scout&spd=1&black=6&name=Medic&spd=3&black=4&force=Raider&reds=7"


def ask(name, query):
    return follow("red-markets/" + name, query)


def test_an_odd_pair_misses_whatever_the_modifier():
    results = ask("attack", "modifier=2&black=3&red=3").results
    assert results["outcome"] == "critical-failure"
    assert not {"damage", "location"} & results.keys()


def test_without_dice_an_attack_gives_odds_and_no_outcome():
    results = ask("attack", "modifier=2").results
    assert results["chance"] == 59
    assert "outcome" not in results


def test_tapping_a_row_of_the_odds_spends_those_charges():
    shown = ask("attack", "modifier=2")
    assert "2 extra 74% +7%" in shown.text
    results = shown.tap("set", "extra_charges", 2).results
    assert (results["chance"], results["charges_spent"]) == (74, 3)


@pytest.mark.parametrize(("name", "face"), [("attack", 4), ("dodge", 3)])
def test_the_doubling_switch_changes_damage_and_odds_and_is_shown(name, face):
    on = ask(name, f"black={face}&red={face}")
    off = ask(name, f"black={face}&red={face}&critical_doubles=no")
    assert (on.results["damage"], off.results["damage"]) == (2 * face, face)
    assert off.results["average_damage"] < on.results["average_damage"]
    assert "Ruling: Criticals double damage No" in off.text
    assert "Ruling:" not in on.text


def test_takers_can_win_ties():
    assert ask("initiative", TIE + "&ties=takers").results["order"] == ["Medic", "Scout", "Raider"]


def test_a_reroll_names_who_rolls_and_then_gives_the_order():
    shown = ask("initiative", TIE + "&ties=reroll")
    assert shown.results == {"tied": ["Raider", "Medic", "Scout"]}
    for face in (2, 5, 9):
        shown = shown.tap("face", "rerolls", face)
    assert shown.results["order"] == ["Scout", "Medic", "Raider"]


def test_a_mob_needs_no_red_die():
    assert ask("initiative", "name=Scout&black=1&force=Mob&force_kind=mob").results["order"] == [
        "Scout",
        "Mob",
    ]


def test_a_task_asks_for_dice_only_when_its_check_is_due():
    assert "Black die" not in ask("task", "length=2&progress=0").text
    assert "Black die" in ask("task", "length=2&progress=1").text


@pytest.mark.parametrize(
    ("name", "query", "field"),
    [
        ("attack", "black=11&red=2", "black"),
        ("attack", "charges=2&extra_charges=2", "extra_charges"),
        ("dodge", "charges=0", "charges"),
        ("initiative", "name=Scout&black=4&force=A&force=B&reds=7", "reds"),
        ("wounds", "location=head&kill=6&stun=5", "stun"),
        ("round", "stance=full-offense&other_twitches=1", "other_twitches"),
        ("task", "length=2&progress=2", "progress"),
        ("peel", "mass=4&shamble=3&distance=2&rolled=4", "rolled"),
    ],
)
def test_a_refusal_stands_beside_its_field(name, query, field):
    shown = ask(name, query)
    assert list(shown.errors) == [field]
    assert shown.results == {}
