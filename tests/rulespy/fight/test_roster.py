"""Turns, names and the party, in every game."""

import pytest

from rulespy.games import GAMES
from tests.support.fighting import Table

# Rustpnk has a spotlight in place of an order, and its own tests.
ORDERED = [game for game in GAMES if game != "rustpnk"]


@pytest.fixture(params=ORDERED)
def table(request):
    """A, B and C, on A's turn."""
    table = Table(request.param, *"ABC").next()
    return table if table.up else table.next()


def rest_of_round(table):
    number, names = table.fight["round"], ""
    while table.next().fight["round"] == number:
        names += table.up
    return names


def test_names_alone_make_a_turn_counter(table):
    assert (table.up, rest_of_round(table)) == ("A", "BC")


def test_whoever_was_up_and_did_nothing_keeps_their_turn_when_it_is_given_away(table):
    assert rest_of_round(table.do("give-turn", "C")) == "AB"


@pytest.mark.parametrize(("who", "place", "rest"), [("C", 1, "CAB"), ("A", 3, "BCA"), ("C", 2, "CB")])
def test_reordering_costs_nobody_their_turn(table, who, place, rest):
    assert table.do("reorder", who, place=place).up == "A"
    assert rest_of_round(table) == rest


def test_moving_down_gives_no_second_turn(table):
    assert rest_of_round(table.next().do("reorder", "A", place=3)) == "C"


def test_removing_someone_who_has_acted_skips_nobody(table):
    assert rest_of_round(table.next().do("remove", "A")) == "C"


def test_removing_whoever_is_up_passes_the_turn(table):
    assert table.next().do("remove", "B").up == "C"


def test_removing_everyone_leaves_an_empty_fight(table):
    assert table.do("remove", "A").do("remove", "B").do("remove", "C").up is None
    assert table.rejects("next") == "action"


def test_a_newcomer_gets_one_turn_and_whoever_is_up_stays(table):
    assert (table.next().do("add", name="D").up, rest_of_round(table)) == ("B", "CD")


@pytest.mark.parametrize("game", GAMES)
class TestEveryGame:
    @pytest.mark.parametrize("name", ["AV-4", "Unit 731", "Ganger"])
    def test_a_copy_keeps_the_whole_name(self, game, name):
        assert Table(game, name).do("copy", name).do("copy", f"{name} 2").names == [
            name,
            f"{name} 2",
            f"{name} 3",
        ]

    def test_a_removed_fighters_name_is_not_used_again(self, game):
        table = Table(game, "Ganger", "Ganger").do("remove", "Ganger 2").do("copy", "Ganger")
        assert table.names == ["Ganger", "Ganger 3"]

    def test_nobody_takes_a_name_that_another_has_or_had(self, game):
        table = Table(game, "A", "B").edit("A", name="C")
        assert [table.rejects("edit", "B", changes={"name": name}) for name in "AC"] == ["name", "name"]
        assert table.edit("C", name="A").names == ["A", "B"]

    def test_several_join_in_one_step_up_to_the_limit(self, game):
        table = Table(game).do("add", name="Mook", count=11, side="enemy")
        assert table.names == [f"Mook {number}" for number in range(1, 12)]
        assert table.rejects("add", name="Mook", count=50) == "name"

    def test_a_copy_shares_nothing_with_its_original(self, game):
        table = Table(game, "A")
        table.rules.step(table.fight, {"do": "copy", "actor": "f1"})
        first, second = [{id(each) for each in _containers(fighter)} for fighter in table.fight["fighters"]]
        assert not first & second

    def test_a_new_fight_keeps_the_party_even_if_they_are_down(self, game):
        table = Table(game, "Up", "Down", side="party").do("add", name="Foe", side="enemy").do("drop", "Down")
        assert table.do("next-fight").names == ["Up", "Down"]
        assert table["Down"]["out"]
        assert not table.do("next-fight", heal=True)["Down"]["out"]

    def test_the_gm_drops_anyone_and_the_log_says_so(self, game):
        table = Table(game, "A").do("drop", "A")
        assert (table.title, table.outcome.result.out) == ("GM's call: A is out of the fight", ["f1"])


def _containers(value):
    if isinstance(value, dict | list):
        yield value
        for each in value.values() if isinstance(value, dict) else value:
            yield from _containers(each)
