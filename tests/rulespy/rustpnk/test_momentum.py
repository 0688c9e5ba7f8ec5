import pytest

from rulespy import RulesError
from rulespy.rustpnk import Player, move_momentum, share_spotlight


@pytest.mark.parametrize(
    ("holder", "event", "expected"),
    [
        ("enemies", "shifts", ("players", "gained")),
        ("players", "shifts", ("enemies", "lost")),
        ("players", "stays", ("players", "kept")),
        ("enemies", "stays", ("enemies", "denied")),
    ],
)
def test_the_gms_call_moves_momentum_for_free(holder, event, expected):
    after = move_momentum(holder, event, action_points=2)
    assert (after.holder, after.change) == expected
    assert (after.action_points, after.seized) == (2, False)


def test_a_seize_costs_a_point_and_protects_one_check_only():
    seize = move_momentum("enemies", "seize", action_points=2)
    assert (seize.holder, seize.change, seize.action_points) == ("players", "seized", 1)
    first = move_momentum(seize.holder, "shifts", seized=seize.seized)
    assert (first.holder, first.change) == ("players", "kept")
    assert move_momentum(first.holder, "shifts", seized=first.seized).holder == "enemies"


def test_protection_never_holds_momentum_for_the_enemies():
    assert move_momentum("enemies", "shifts", seized=True).holder == "players"


@pytest.mark.parametrize(
    ("arguments", "field"),
    [
        ({"action_points": 0}, "action_points"),
        ({"action_points": -1}, "action_points"),
        ({"holder": "players"}, "event"),
        ({"holder": "gm"}, "holder"),
        ({"event": "steal"}, "event"),
        ({"seized": "no"}, "seized"),
    ],
)
def test_bad_momentum_arguments_are_refused(arguments, field):
    with pytest.raises(RulesError) as refusal:
        move_momentum(**{"holder": "enemies", "event": "seize", "action_points": 1, **arguments})
    assert refusal.value.field == field


def test_those_yet_to_act_come_first_then_the_longest_wait():
    party = [Player("Scout", True, 1), Player("Medic", True, 9), Player("Hacker"), Player("Driver", False, 5)]
    assert share_spotlight(party).order == ("Hacker", "Driver", "Medic", "Scout")


def test_namesakes_are_told_apart_by_row():
    assert share_spotlight([Player("Scout", True, 0), Player(" Scout ", True, 2)]).rows == (1, 0)


@pytest.mark.parametrize(
    ("players", "field", "row"),
    [
        ([], "players", None),
        ([Player("Scout")] * 61, "players", None),
        ([Player("Scout"), "Medic"], "players", 1),
        ([Player("Scout"), Player("")], "name", 1),
        ([Player("Scout", "yes")], "acted", 0),
        ([Player("Scout", True, -1)], "waited", 0),
    ],
)
def test_a_bad_player_is_refused_by_row(players, field, row):
    with pytest.raises(RulesError) as refusal:
        share_spotlight(players)
    assert (refusal.value.field, refusal.value.row) == (field, row)
