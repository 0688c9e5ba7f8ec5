"""A weapon that was typed or read once can be picked for anybody, and the library leaves as CSV."""

import json
import random

import pytest

from rulespy.characters import read_character, read_characters, ready_enemies, write_character
from rulespy.characters.weapons import weapons_of
from sitegen.packs import packs_for
from tests.calculators.library.test_library_page import Library, ask, entry
from tests.support.asking import TRACKERS, request
from tests.support.characters import character_for
from tests.support.micropython import assert_interpreters_agree
from tests.support.tapping import Phone

# What the holder brings to a weapon.
PERSONAL = ("skill", "ability", "in_hand")


def gained(game, *now, before=()):
    return ask(game, "weapons-gained", now=now, before=before)["weapons"]


def picked(game, own):
    return json.dumps(ask(game, "weapon-values", line=own["name"])["values"])


def impersonal(weapon):
    """A weapon's own values, as a form tidies them. Damage in words is left to the tests below."""
    tidy = {list: lambda ticks: sorted(set(ticks)), str: lambda text: " ".join(text.split())}
    return {
        key: tidy.get(type(value), repr)(value)
        for key, value in weapon.items()
        if key not in PERSONAL and not (key == "damage" and isinstance(value, str))
    }


def listing(game):
    library = Library(game, {"name": "Gate", "members": []})
    return library.tap("discard")


@pytest.mark.parametrize("game", TRACKERS)
def test_any_weapon_comes_out_of_the_list_as_it_went_in_and_micropython_agrees(game):
    rng, asked = random.Random(game), []
    do = "add-feature" if game == "rustpnk" else "add-weapon"
    lines = [write_character(character_for(game, rng)) for _ in range(6)] + list(ready_enemies(game))
    for line in lines:
        carried = [impersonal(each) for each in weapons_of(read_character(game, line))]
        for own in gained(game, line)[:2]:
            library = Library(game, entry(game, "Holder: enemy")).fit(do)
            library.tap("own-weapon", text=picked(game, own)).tap("close")
            last = weapons_of(read_character(game, library.job["save"]["entry"]["line"]))[-1]
            assert impersonal(last) in carried
            assert last["name"] == own["weapon"]
            asked = [*library.asked, request(game, "weapons-gained", now=[line], before=[])]
    assert asked
    assert_interpreters_agree(asked, packs_for("library-tap", game))


def test_a_weapon_picked_in_a_fight_is_loaded_and_takes_its_new_holders_skill():
    (own,) = gained("firefight", "Vex: Viper 2d6+3, skill 9, ROF 20, shots 40")
    phone = Phone("firefight").add("Moth")
    phone.tap("move", text=json.dumps(["Add a weapon", {"do": "add-weapon", "actor": "f1"}]))
    phone.tap("set", "skill", "2").tap("set", "damage", "1d6").tap(
        "own-weapon", text=picked("firefight", own)
    )
    weapon = phone.tap("set", "rof", "25").tap("done")["Moth"]["weapons"][-1]
    expected = {"name": "Viper", "damage": "2d6+3", "skill": 2, "rof": 25, "shots": 40, "loaded": 40}
    assert {key: weapon[key] for key in expected} == expected


def test_one_weapon_in_two_hands_is_listed_once_and_two_of_one_name_both_stay():
    lines = ["A: Viper 2d6, skill 9", "B: Viper 2d6, skill 1", "C: Viper 3d6"]
    assert len({each["name"] for each in gained("firefight", *lines)}) == 2
    assert gained("firefight", lines[1], before=lines[:1]) == []


@pytest.mark.parametrize("game", TRACKERS)
def test_a_bare_name_brings_no_weapon(game):
    assert gained(game, "Vex", "Thug: enemy") == []


def test_a_typed_character_brings_their_weapons_and_a_ready_enemy_none():
    library = listing("firefight").tap("set", "new-name", "Vex: Viper 2d6; Knife 1d6").tap("join")
    assert [each["weapon"] for each in library.job["weapons"]] == ["Viper", "Knife"]
    library.tap("new-encounter").tap("enlist", text=ready_enemies("firefight")[-1])
    library.tap("set", "new-name", "Boss: Cobra 4d6").tap("close")
    assert [each["weapon"] for each in library.job["weapons"]] == ["Cobra"]


def test_a_pasted_table_fills_the_list_and_text_without_a_weapon_stays_to_be_mended():
    library = listing("firefight").tap("show", text="weapons").tap("set", "weapons", "Dear GM")
    assert "No weapon" in library.tap("add-weapons").shown.errors["weapons"]
    table = "Name\tDamage\tShots\tROF\tCost\nViper\t2d6+3\t40\t20\t600\nBudget Arms\t1d6\t8\t2\t75"
    library.tap("set", "weapons", table).tap("add-weapons")
    values = [json.loads(picked("firefight", each)) for each in library.job["add"]]
    assert [(each["name"], each["shots"], each["rof"]) for each in values] == [
        ("Viper", 40, 20),
        ("Budget Arms", 8, 2),
    ]
    assert library.view["weapons"] == ""


@pytest.mark.parametrize("game", TRACKERS)
def test_csv_that_is_written_in_parts_reads_back_as_the_same_characters(game):
    characters = [read_character(game, line) for line in ('"=1+1": party', *ready_enemies(game))]
    lines = [write_character(each) for each in characters]
    text = "".join(
        ask(game, "write-csv", lines=lines[at : at + 2], first=at)["text"] for at in range(0, len(lines), 2)
    )
    assert [each.character for each in read_characters(game, text)] == characters
    assert "\n=" not in text
