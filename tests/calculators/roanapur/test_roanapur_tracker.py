"""The tracker's screen: what it asks for, remembers and urges."""

import random

import pytest

from tests.support.fighting import Table
from tests.support.micropython import assert_interpreters_agree


@pytest.fixture
def table():
    return Table("roanapur").tap("example")


def entered(table):
    return dict(table.view["move"][2])


def test_names_alone_make_a_turn_counter():
    table = Table("roanapur").add("Scout", "Medic")
    for _ in range(3):
        table.do("next")
    assert "Round 2, 2 actions left" in table.shown.text
    assert "Roll initiative" not in table.shown.text


def test_the_odds_count_what_the_fight_knows(table):
    # Dexterity 4 + Brawl 3, less one for the Punch before, against a pool of 4.
    table.do("attack", "Boxer", dice="1 1 1 1 1 1 1 1 1").open("attack", "Boxer", move="knee-strike")
    assert "46.86% to hit" in table.shown.text
    assert "5 dice, 3 successes needed" in table.shown.text


def test_an_attack_starts_on_the_last_move_and_target(table):
    table.do("attack", "Boxer", move="kick", target="Smuggler", dice="1 1 1 1 1 1 1").open("attack", "Boxer")
    assert (entered(table)["move"], entered(table)["target"]) == ("kick", table["Smuggler"]["id"])
    assert entered(table.do("next").open("attack", "Gunhand"))["move"] == "weapon-1"


def test_a_refusal_shows_before_the_roll(table):
    assert "Bouncer is not prone" in table.open("attack", "Boxer", move="stomp").shown.text


def test_cover_and_shields_are_asked_about_only_when_there(table):
    assert "Past the" not in table.open("attack", "Boxer").shown.text
    table.do("shield", "Boxer", target="Smuggler").do("take-cover", "Boxer").do("next")
    text = table.open("attack", "Gunhand").shown.text
    assert all(words in text for words in ("Boxer is in the way", "Past the shield", "Past the cover"))


def test_a_stun_roll_is_urged_until_it_is_made(table):
    table.do("attack", "Boxer", move="slap", dice="8 8 8 1 1 1 1 1 1")
    assert "Bouncer: Stun roll" in table.shown.text
    table.do("resist-stun", "Bouncer", dice="1 1 1 1 1")
    assert "Bouncer: Stun roll" not in table.shown.text
    assert "Stunned" in table.shown.text


def test_only_the_tied_are_asked_for_a_tiebreak():
    table = Table("roanapur").add("Scout", "Medic", "Thief")
    text = table.open(
        "initiative", **{"dice-f1": "7 1 1 1", "dice-f2": "1 1 1 1", "dice-f3": "8 1 1 1"}
    ).shown.text
    assert ("Thief: tiebreak" in text, "Medic: tiebreak" in text) == (True, False)
    table.tap("set", "tie-f1", 3).tap("set", "tie-f3", 0).tap("apply")
    assert [each["name"] for each in table.fight["fighters"]] == ["Thief", "Scout", "Medic"]


def test_a_latecomer_rolls_alone(table):
    assert "Roll initiative" in table.add("Lookout").shown.text
    assert [name for name in entered(table.open("initiative")) if "tie" not in name] == ["dice-f5"]


def test_roll_settles_a_crowd_with_many_ties():
    table = Table("roanapur").add(*["Thug"] * 60).open("initiative").tap("roll")
    table.tap("override")
    scores = [each["initiative"] for each in table.fight["fighters"]]
    assert scores == sorted(scores, reverse=True)


def test_editing_a_trait_keeps_repeated_actions(table):
    table.do("dash", "Boxer").do("dash", "Boxer").do("edit", "Boxer", strength=5)
    assert table["Boxer"]["actions"] == ["dash", "dash"]


def test_seeded_grapples_stay_in_pairs_and_agree_on_both_interpreters(table):
    # Play picked evenly from the screen seldom lands a Grapple, so this run seeks them out.
    rng, applied = random.Random(1), set()
    moves = {"restrain", "choke", "crush", "throw", "human-shield", "let-go", "control", "held-dash", "rise"}
    for _ in range(160):
        offered = [button for button in table.buttons if button[0] in moves or button[0] == "next"]
        move, actor = rng.choice([*offered, ("attack", table.fight["turn"] or "f1")])
        before = table.log
        table.tap("move", actor, move)
        if move == "attack":
            table.tap("set", "move", "grapple").tap("set", "automatic", 9)
        if table.view["move"]:
            table.tap("roll", seed=rng.getrandbits(32)).tap("override")
        assert table.log is not before, table.shown.text
        applied.add(move)
        held = [
            ident
            for each in table.fight["fighters"]
            if each["holding"]
            for ident in (each["id"], each["holding"])
        ]
        assert len(held) == len(set(held))
        if any(each["out"] for each in table.fight["fighters"]):
            table.tap("example")
    assert applied >= moves
    assert_interpreters_agree(table.asked, ["core", "fight", "roanapur", "roanapur-fight"])
