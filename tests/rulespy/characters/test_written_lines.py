"""What Rulespy writes reads back the same, now and after any change of defaults."""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from rulespy import RulesError
from rulespy.characters import (
    MAX_TEXT,
    add_action,
    character_of,
    read_character,
    read_characters,
    ready_enemies,
    write_character,
)
from rulespy.characters.notation import notation_of
from rulespy.characters.stat_lines import MAX_LINE
from rulespy.fight.shapes import Flag, ListOf, OneOf, Whole
from rulespy.games import GAMES
from tests.support.characters import BLOCKS, assert_read_alike, character_for, fighter_for, mangled
from tests.support.fighting import Table

SAVED = json.loads((Path(__file__).parents[2] / "saves" / "characters.json").read_text("utf-8"))
every_game = pytest.mark.parametrize("game", GAMES)


@every_game
def test_a_written_line_reads_back_as_the_same_character(game):
    rng = random.Random(game)
    for _ in range(60):
        character, count = character_for(game, rng), rng.choice([1, 1, 7])
        line = write_character(character, count)
        (found,) = read_characters(game, line, side="enemy")
        assert (found.errors, found.skipped, found.count) == ((), (), count), line
        assert found.character == character, line


@every_game
def test_written_lines_read_back_as_a_list(game):
    rng = random.Random(game)
    characters = [character_for(game, rng) for _ in range(6)]
    text = "\n".join(write_character(each) for each in characters)
    assert [each.character for each in read_characters(game, text)] == characters


@every_game
def test_a_character_comes_out_of_a_fight_as_it_went_in(game):
    rng = random.Random(game)
    for _ in range(15):
        character = character_for(game, rng)
        action = add_action(character)
        table = Table(game).do(action.pop("do"), **action)
        assert character_of(game, table.fight["fighters"][0]) == character


@every_game
def test_making_a_character_leaves_the_fighter_alone(game):
    fighter = fighter_for(game, random.Random(1))
    before = json.dumps(fighter)
    character_of(game, fighter)
    assert json.dumps(fighter) == before


@every_game
def test_lines_that_were_saved_still_read_the_same(game):
    """If this fails, keep the old label as another name. Never write the file afresh."""
    for saved in SAVED[game]:
        character = read_character(game, saved["line"])
        assert (character.name, character.side) == (saved["name"], saved["side"])
        assert {key: character.stats[key] for key in saved["stats"]} == saved["stats"]


@every_game
def test_other_defaults_do_not_alter_a_saved_character(game, monkeypatch):
    rng = random.Random(game)
    lines = [write_character(character_for(game, rng)) for _ in range(20)]
    stats = notation_of(game).sheet
    for sheet in [stats, *stats.parts, *(inner for part in stats.parts for inner in part.parts)]:
        for label in sheet.own:
            shape, (*outer, key) = label.shape, label.keys[0].split(".")
            if isinstance(shape, ListOf):
                other = [shape.item.default]
            elif isinstance(shape, Whole | Flag):
                other = (
                    not shape.default
                    if isinstance(shape, Flag)
                    else min(shape.high, (shape.default or 0) + 1)
                )
            else:
                other = shape.options[-1][0] if isinstance(shape, OneOf) else "3d6"
            monkeypatch.setitem(sheet.record.default[outer[0]] if outer else sheet.record.default, key, other)
            monkeypatch.setattr(shape, "default", other)
    assert [write_character(read_character(game, line)) for line in lines] == lines


def test_a_character_has_no_wear():
    table = Table("firefight", "Solo").edit("Solo", weapons__0__loaded=2, wounds=9)
    assert character_of("firefight", table["Solo"]) == read_character("firefight", "Solo", side="none")
    table = Table("endworld", "Tank").edit("Tank", sectors__0__damage=30, sectors__0__wear=1)
    assert character_of("endworld", table["Tank"]) == read_character("endworld", "Tank", side="none")
    table = Table("red-markets", "Scout").edit("Scout", weapons__0__charges=1)
    assert character_of("red-markets", table["Scout"]) == read_character("red-markets", "Scout")


def test_a_character_that_does_not_fit_its_sheet_is_refused():
    boxer = read_character("roanapur", "Boxer")
    for wrong in (replace(boxer, name=""), replace(boxer, stats={**boxer.stats, "wits": 99}), "Boxer"):
        for use in (write_character, add_action):
            with pytest.raises(RulesError):
                use(wrong)


@every_game
def test_the_ready_enemies_are_read_whole(game):
    found = read_characters(game, "\n".join(ready_enemies(game)))
    assert len(found) == len(ready_enemies(game)) >= 5
    assert {(each.skipped, each.errors, each.character.side) for each in found} == {((), (), "enemy")}


def readings_or_none(game, text):
    try:
        return read_characters(game, text)
    except RulesError:
        return ()


@every_game
def test_any_text_gives_errors_or_characters_that_can_be_saved(game):
    rng = random.Random(game)
    for _ in range(120):
        text = mangled(game, rng)
        for found in readings_or_none(game, text):
            assert bool(found.errors) == (found.character is None), text
            if found.character:
                assert read_character(game, write_character(found.character)) == found.character, text


@pytest.mark.parametrize("game", ["firefight", "roanapur"])
@pytest.mark.parametrize(
    "piece", ["a", "a ", "1 ", "(", '"', "\\", ": ", "a;", "2d6 ", "●", "é,", "REF 7 ", "a 1d6;"]
)
def test_the_longest_text_is_answered(game, piece):
    text = ("A: enemy, " + piece * (500 if ";" in piece else MAX_LINE))[:MAX_LINE]
    assert [each.name for each in read_characters(game, text)] == ["A"]


@pytest.mark.parametrize("text", ["a" * (MAX_TEXT + 1), "a.\n" * 5001, "a: enemy\n" * 61, None])
def test_too_much_is_refused_with_the_limit(text):
    with pytest.raises(RulesError, match=r"up to \d+"):
        read_characters("roanapur", text)


@every_game
def test_micropython_reads_and_writes_alike(game):
    rng = random.Random(game)
    texts = [write_character(character_for(game, rng)) for _ in range(6)]
    texts += [mangled(game, rng) for _ in range(25)] + BLOCKS
    assert_read_alike(game, texts)
