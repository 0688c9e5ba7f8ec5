"""What `advance` and `open_save` do with bad input."""

import json
import re
import typing
from pathlib import Path
from types import UnionType

import pytest

from rulespy import RulesError
from rulespy.fight import shapes
from rulespy.fight.save_file import open_save
from rulespy.games import GAMES, rules_of
from tests.support.asking import GAMES as SITE
from tests.support.fighting import Table

pytestmark = pytest.mark.parametrize("game", GAMES)
WRONG = [
    None,
    True,
    -1,
    1.5,
    10**12,
    "",
    "x",
    "f1",
    [],
    [None],
    [[1]],
    ["x"],
    {},
    {"x": None},
    {1: 2},
    object(),
]


def released(game):
    return json.loads((Path(__file__).parents[2] / "saves" / f"{game}.v1.json").read_text("utf-8"))


def example(game):
    table = Table(game)
    for action in SITE[game].screen.example:
        table.fight = table.rules.advance(table.fight, action).fight
    return table


def test_a_missing_extra_or_mistyped_value_is_named(game):
    table = Table(game, "A")
    assert table.rejects("add") == "name"
    assert table.rejects("add", name=3) == "name"
    assert table.rejects("note", text="x", txet="x") == "txet"
    assert table.rejects("reorder", "A") == "place"
    assert table.rejects("attack", "A", target="f9") == "target"
    assert table.rejects("nothing") == "do"


def test_no_value_of_any_action_raises_anything_else(game):
    table = example(game)
    rules, fight = table.rules, table.fight
    foe = next(each["id"] for each in fight["fighters"] if each["side"] == "enemy")
    for do, rule in rules.actions.items():
        usual = {
            key: foe if shape.default is None else shape.default
            for key, shape in rule.takes.entries
            if shape.needed
        }
        for key in [*rule.takes.shapes, *rule.rolls, "actor", "override", "ask"]:
            for wrong in WRONG:
                try:
                    rules.finish(rules.begin(fight, {"do": do, "override": True, **usual, key: wrong}), fight)
                except RulesError as error:
                    assert error.field, (do, key, wrong)  # noqa: PT017


@pytest.mark.parametrize("wrong", [None, 3, [], "x", {}], ids=repr)
def test_what_is_no_fight_or_no_action_is_refused(game, wrong):
    rules = rules_of(game)
    for fight, action in ((wrong, {"do": "note", "text": "x"}), (rules.new_fight(), wrong)):
        with pytest.raises(RulesError):
            rules.advance(fight, action)


def test_a_broken_fight_names_its_key(game):
    table = Table(game, "A")
    for key in list(table["A"]):
        fight = {**table.fight, "fighters": [{k: v for k, v in table["A"].items() if k != key}]}
        assert Table(game, fight=fight).rejects("next") == f"fighters.0.{key}"
    assert Table(game, fight={**table.fight, "turn": "f9"}).rejects("next") == "turn"
    assert Table(game, fight={**table.fight, "version": 99}).rejects("next") == "version"


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda save: save.pop("format"), "not a fight exported from Rulespy"),
        (lambda save: save.update(version=99), "newer Rulespy"),
        (lambda save: save.update(version="1"), "no version"),
        (lambda save: save.update(game="chess"), "another game (chess)"),
        (lambda save: save.update(fight=[]), "damaged at fight"),
        (lambda save: save["fight"].update(round=-1), "fight.round"),
        (lambda save: save["fight"].update(turn="f999"), "fight.turn"),
        (lambda save: save["fight"].update(extra=1), "fight.extra"),
        (lambda save: save["fight"]["fighters"][0].pop("out"), "fight.fighters.0.out: Is missing"),
        (lambda save: save["fight"]["fighters"][0].update(name=7), "fight.fighters.0.name"),
        (lambda save: save["fight"]["fighters"].append(save["fight"]["fighters"][0]), "an id of its own"),
        (lambda save: save["fight"]["fighters"].extend([{}] * 60), "up to 60"),
        (lambda save: save["log"].insert(1, {"title": 3}), "Entry 2 of its log"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(game, spoil, says):
    save = released(game)
    spoil(save)
    with pytest.raises(RulesError, match=re.escape(says)):
        open_save(rules_of(game), save)


def test_every_game_has_the_same_names_for_attack_damage_and_heal(game):
    assert {"attack", "damage", "heal"} <= set(rules_of(game).actions)


def test_each_keys_type_agrees_with_its_shape(game):
    plain = {
        shapes.Whole: int,
        shapes.Flag: bool,
        shapes.Words: str,
        shapes.FighterId: str,
        shapes.ListOf: list,
    }
    rules_of(game)
    records = [
        each for each in dict.__subclasses__() if typing.is_typeddict(each) and ".fight" in each.__module__
    ]
    assert records
    for record in records:
        for key, hint in typing.get_type_hints(record, localns={}, include_extras=True).items():
            if typing.get_origin(hint) is not typing.Annotated:
                continue
            kind, shape = typing.get_args(hint)[:2]
            kinds = (
                set(typing.get_args(kind)) if typing.get_origin(kind) in (UnionType, typing.Union) else {kind}
            )
            nullable = shape.nullable or (isinstance(shape, shapes.FighterId) and not shape.needed)
            assert (type(None) in kinds) == nullable, (record, key)
            (kind,) = kinds - {type(None)} if type(shape) in (*plain, shapes.OneOf) else (None,)
            if typing.get_origin(kind) is typing.Literal:
                assert {code for code, _ in shape.options} <= set(typing.get_args(kind)), (record, key)
            elif kind:
                assert (typing.get_origin(kind) or kind) is plain.get(type(shape), str), (record, key)
