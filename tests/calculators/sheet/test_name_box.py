"""The tracker's Name box."""

from tests.support.characters import DOCK_BOSS
from tests.support.tapping import Phone


def roster(phone, *keys):
    return [tuple(each[key] for key in keys) for each in phone.fight["fighters"]]


def test_typing_shows_what_was_read_skipped_and_defaulted_and_adds_nobody():
    phone = Phone("firefight").tap("set", "new-name", DOCK_BOSS)
    for shown in ("Read REF 6, TECH 3", "Skipped INT [4] · COOL [7]", "Default party, Brawling 2"):
        assert shown in phone.text
    assert phone.fight["fighters"] == []


def test_several_lines_join_as_one_step():
    phone = Phone("roanapur").add("Boxer: party, Str 4\n2x Thug: enemy")
    assert roster(phone, "name", "side") == [("Boxer", "party"), ("Thug 1", "enemy"), ("Thug 2", "enemy")]
    assert (phone.last, len(phone.log)) == ("Boxer joins, Thug 1 to Thug 2 join", 2)
    assert "Str 4" not in phone.text
    assert phone.undo().fight["fighters"] == []


def test_nobody_joins_unless_everybody_can_and_the_text_is_kept():
    for text, said in (
        ("A: Str 4\nB: Str 99", "B: Str 99: Needs"),
        ("40x A\n40x B", "up to 60"),
        ("", "a name"),
    ):
        phone = Phone("roanapur").add(text)
        assert said in phone.shown.errors["new-name"]
        assert (phone.fight["fighters"], phone.view["joining"][0][1]) == ([], text)


def test_side_and_kind_stay_for_the_next_name_but_the_count_does_not():
    phone = Phone("red-markets").tap("set", "new-side", "enemy").tap("set", "new-kind", "mob")
    phone.tap("step", "new-count", 1).add("Herd", "Pack").tap("set", "new-side", "party").add("Scout")
    assert roster(phone, "name", "kind") == [
        ("Herd 1", "mob"),
        ("Herd 2", "mob"),
        ("Pack", "mob"),
        ("Scout", "taker"),
    ]


def test_a_namesake_takes_the_side_and_kind_of_those_in_the_fight_unless_one_is_picked():
    phone = Phone("red-markets").add("3x Ganger: enemy, full-time", "Scout").add("Ganger")
    phone.tap("set", "new-side", "party").add("Ganger").add("Medic")
    assert roster(phone, "side", "kind")[4:] == [
        ("enemy", "full-time"),
        ("party", "taker"),
        ("party", "taker"),
    ]


def test_in_mid_fight_a_newcomer_is_an_enemy_unless_named_for_a_player():
    phone = Phone("firefight").tap("example").add("Ganger", "Sniper", "Medic")
    assert roster(phone, "side")[-3:] == [("enemy",), ("enemy",), ("party",)]


def test_text_stays_text():
    html = Phone("rustpnk").tap("set", "new-name", "</textarea><b>: AP 2, <i>").shown.reply["html"]
    assert "<b>:" not in html
    assert "<i>" not in html
