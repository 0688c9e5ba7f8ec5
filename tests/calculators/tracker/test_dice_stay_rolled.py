"""The tracker never rolls again or drops what was rolled, and says what happened before it asks."""

import json

import pytest

from tests.support.tapping import Phone

NEXT = json.dumps(["Next", {"do": "next"}])


def shot_at(rook, gun, seed=1):
    """Two gangers who cannot miss are to act before Rook, and the phone rolls for them."""
    phone = Phone("firefight").add(f"2x Ganger: enemy, REF 10; Gun {gun}, skill 10", f"Rook: party, {rook}")
    return phone.tap("move", text=NEXT).tap("auto", seed=seed)


@pytest.fixture
def saving():
    """Stopped at Rook's stun save, after a wound that is not yet in the fight."""
    phone = shot_at("BODY 8", "2d2+4")
    assert "Rook's stun save" in phone.text
    return phone


@pytest.mark.parametrize("seed", range(2, 6))
def test_a_run_that_was_closed_resumes_with_its_dice(saving, seed):
    rolled = saving.view["dialog"]["answers"]
    assert saving.tap("close").tap("auto", seed=seed).view["dialog"]["answers"] == rolled
    assert "Unfinished" not in saving.text
    assert saving.faces(1)["Rook"]["wounds"] > 0


def test_the_wound_is_told_above_the_save(saving):
    news = saving.text.partition("Ganger 1 hits Rook in the ")[2]
    assert news.index("Rook is ") < news.index("Rook's stun save: 1d10")


def test_a_prompt_tells_what_came_before_it_in_the_same_run(saving):
    assert saving.faces(1).view["dialog"]
    committed = saving.said.splitlines()[0]
    assert committed.startswith("Ganger 1 hits Rook in the ")
    assert saving.text.index(committed) < saving.text.index("Rook's stun save: 1d10")


def test_a_player_who_falls_stops_the_run():
    phone = Phone("firefight").add("2x Ganger: enemy, REF 10; Gun 1d6+90, skill 10", "Rook", "Vex")
    phone.tap("move", text=NEXT).tap("auto")
    assert phone.said.endswith("Rook is dead.")
    assert (phone.view["dialog"], phone.fight["turn"], phone["Vex"]["wounds"]) == (None, "f1", 0)


def test_the_worst_news_of_a_run_comes_first():
    weak, killer = "Weak: enemy, REF 1; Gun 1d2, skill 0", "Killer: enemy, REF 10; Gun 1d6+90, skill 10"
    phone = Phone("firefight").add(weak, killer, "Rook: party, SP 20").tap("move", text=NEXT).tap("auto")
    assert phone.last.startswith("Weak")
    assert phone.said.startswith("Killer hits Rook")
    assert phone.said.splitlines()[0].endswith("Rook is dead.")


def test_next_waits_for_an_action_that_is_under_way():
    phone = Phone("roanapur").tap("example").attack("Bouncer").tap("call", text=4).undo()
    assert "Undone." in phone.text
    assert [tag["aria-disabled"] for tag in phone.controls("move") if "rs-onward" in tag["class"]] == ["true"]
    assert phone.tap("move", text=NEXT).fight["turn"] == "f1"
    assert phone.tap("done").last.startswith("Boxer's Punch hits")


def test_undo_takes_back_a_die_at_a_time_and_redo_puts_it_back():
    phone = Phone("roanapur").tap("example").press("Defend").attack("Bouncer").faces(7, 8)
    assert [each["value"] for each in phone.undo().view["dialog"]["answers"]] == [7]
    assert phone.undo().last == "Boxer defends"
    assert [each["value"] for each in phone.tap("redo").tap("redo").view["dialog"]["answers"]] == [7, 8]
    assert phone.undo().undo().undo().last == "Example fight"


def test_undo_takes_back_a_throw_of_the_phones_whole(saving):
    rolled = list(saving.view["dialog"]["answers"])
    assert saving.undo().view["dialog"]["answers"] == rolled[:-2]
    assert saving.tap("redo").view["dialog"]["answers"] == rolled


def test_a_roll_that_an_earlier_release_left_half_entered_goes_on():
    phone = Phone("roanapur").tap("example").attack("Bouncer").faces(7, 8)
    phone.view["sheet"] = phone.view.pop("dialog")
    del phone.view["erased"]
    assert "7 8 9 6 more dice" in phone.tap("face", text=9).text
