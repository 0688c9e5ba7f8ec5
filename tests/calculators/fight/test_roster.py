"""What every tracker promises about its order, the GM's hand, its log and its files."""

import json
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from calculators.page import handle
from rulespy import RulesError
from tests.support.asking import GAMES, TRACKERS, request
from tests.support.fighting import Table

SAVES = Path(__file__).parents[2] / "saves"
pytestmark = pytest.mark.parametrize("game", TRACKERS)


def ask(game, **asked):
    return json.loads(handle(json.dumps(request(game, **asked))))


def acting(table):
    return next((each["name"] for each in table.fight["fighters"] if each["id"] == table.fight["turn"]), None)


def turns(table, count):
    """Who is up on each of the next turns. A pause between rounds is not a turn."""
    found = []
    for _ in range(2 * count + 2):
        if len(found) < count and acting(table.do("next")):
            found.append(acting(table))
    return "".join(found)


@pytest.fixture
def table(game):
    """A, B and C, on B's turn."""
    table = Table(game).add("A", "B", "C")
    assert turns(table, 2) == "AB"
    return table


def test_names_alone_make_a_turn_counter(table):
    assert turns(table, 7) == "CABCABC"


def test_removing_someone_who_has_acted_skips_nobody(table):
    assert acting(table.do("remove", "A")) == "B"
    assert turns(table, 3) == "CBC"


def test_removing_the_actor_passes_the_turn(table):
    assert acting(table.do("remove", "B")) == "C"
    assert turns(table, 2) == "AC"


def test_an_empty_fight_is_fine(table):
    table.do("remove", "A").do("remove", "B").do("remove", "C").open("next")
    assert "Add a fighter first." in table.shown.text
    assert turns(table.tap("cancel").add("D"), 2) == "DD"


def test_newcomers_above_and_below_each_get_one_turn(table):
    table.add("D", "E").do("reorder", "D", place=1)
    assert acting(table) == "B"
    assert sorted(turns(table, 3)) == ["C", "D", "E"]


def test_moving_down_gives_no_second_turn(table):
    table.do("reorder", "A", place=3).do("edit", "B", name="Z")
    assert acting(table) == "Z"
    assert turns(table, 1) == "C"
    assert sorted(turns(table, 3)) == ["A", "C", "Z"]


def test_the_gm_drops_anyone_and_the_log_says_so(table):
    table.do("drop", "C")
    assert table.log[-1]["title"] == "GM's call: C is out of the fight"
    assert turns(table, 2) == "AB"


def test_the_party_is_kept_for_the_next_fight(table):
    table.do("next-fight", keep=f"{table['A']['id']},{table['C']['id']}")
    assert [each["name"] for each in table.fight["fighters"]] == ["A", "C"]
    assert (table.fight["round"], table.fight["acted"], len(table.log)) == (0, [], 1)


def test_namesakes_are_numbered_and_the_roster_has_a_limit(game):
    rules = GAMES[game].screen.rules
    fight = rules.new_fight()
    for _ in range(60):
        fight = rules.advance(fight, {"do": "add", "name": " Ganger "}).fight
    assert [each["name"] for each in fight["fighters"]][:3] == ["Ganger", "Ganger 2", "Ganger 3"]
    with pytest.raises(RulesError, match="up to 60 fighters"):
        rules.advance(fight, {"do": "add", "name": "One more"})


def test_a_bad_name_is_refused_and_kept(game):
    table = Table(game).add("x" * 61)
    assert "60 characters" in table.shown.errors["new-name"]
    assert table.view["joining"][0] == ["new-name", "x" * 61]
    assert table.log == []


@pytest.mark.parametrize(
    "name", ["*a* _b_ `c` ~~d~~", "[e](http://f) <b>g</b> &amp;", "# h", "1. i", "- j", "> k\\"]
)
def test_names_stay_text_in_markdown(game, name):
    log = Table(game).add(name).log
    tokens = MarkdownIt("js-default").parse(ask(game, tracker="markdown", log=log, round_before=None)["text"])
    line = [token for token in tokens if token.type == "inline"][1]
    assert [(part.type, part.content) for part in line.children] == [("text", f"{name} joins")]


def saved(game):
    return json.loads((SAVES / f"{game}.v1.json").read_text("utf-8"))


def test_the_version_1_file_opens_whole_and_plays_on(game):
    save = saved(game)
    assert ask(game, tracker="check-save", save=save) == {}
    table = Table(game)
    table.fight = save["fight"]
    assert all(each["name"] in table.tap("look").shown.text for each in save["fight"]["fighters"])
    assert table.do("note", text="Played on").fight == save["fight"]


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda save: save.pop("format"), "not a fight exported from Rulespy"),
        (lambda save: save.update(version=2), "newer Rulespy"),
        (lambda save: save.update(version="1"), "no version"),
        (lambda save: save.update(game="chess"), "another game (chess)"),
        (lambda save: save.update(fight=[]), "fight.fighters"),
        (lambda save: save["fight"].update(round=-1), "fight.round"),
        (lambda save: save["fight"].update(turn="f999"), "not in the fight"),
        (lambda save: save["fight"].update(extra=1), "fight.extra"),
        (lambda save: save["fight"]["fighters"][0].pop("out"), "fight.fighters.0.out: Is missing"),
        (lambda save: save["fight"]["fighters"][0].update(name=7), "fight.fighters.0.name"),
        (lambda save: save["fight"]["fighters"].append(save["fight"]["fighters"][0]), "an id of its own"),
        (lambda save: save["fight"]["fighters"].extend([{}] * 60), "up to 60"),
        (lambda save: save["log"].insert(1, {"title": 3}), "Entry 2 of its log"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(game, spoil, says):
    save = saved(game)
    spoil(save)
    assert says in ask(game, tracker="check-save", save=save)["fault"]
