"""What the trackers share in the browser: saving, undo, tabs and files. Roanapur stands in for all five."""

import json
from itertools import groupby
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.asking import TRACKERS
from tests.support.browsing import ready, settled
from tests.support.fighting import random_play
from tests.support.tracking import IN_STORAGE, Tracking, import_file, reopened, stored

SAVES = Path(__file__).parents[1] / "saves"
GAME = "roanapur"


@pytest.fixture
def tracker(page):
    tracker = Tracking(page, GAME)
    tracker.add("Boxer", "Thief")
    tracker.next()
    return tracker


def test_a_killed_tab_loses_nothing_and_undo_is_named(tracker):
    tracker.open("Boxer", "Defend")
    tracker.next()
    before = tracker.export()
    tracker = reopened(tracker)
    assert (tracker.acting, tracker.export()) == ("Thief", before)
    expect(tracker.bar.get_by_role("button", name="Undo Thief is up")).to_be_visible()
    tracker.undo()
    tracker = reopened(tracker)
    assert tracker.acting == "Boxer"
    expect(tracker.bar.get_by_role("button", name="Redo Thief is up")).to_be_visible()


def test_undo_returns_exactly_and_redo_keeps_the_dice(tracker):
    exports = [tracker.export()]
    tracker.open("Boxer", "Attack")
    tracker.press("Roll", tracker.form)
    tracker.apply()
    exports.append(tracker.export())
    tracker.next()
    tracker.open("Boxer", "Remove")
    for _ in range(3):
        tracker.undo()
    assert tracker.export() == exports[0]
    tracker.redo()
    assert tracker.export() == exports[1]
    tracker.add("Lookout")
    expect(tracker.bar.locator(".rs-redo")).to_be_disabled()


def test_undo_goes_back_200_steps_and_the_log_keeps_everything(tracker):
    press = "([selector, times]) => { while (times--) document.querySelector(selector).click() }"
    tracker.page.evaluate(press, [".rs-bar .rs-primary", 210])
    tracker = reopened(tracker)
    assert len(json.loads(tracker.export())["log"]) == 213
    tracker.page.evaluate(press, [".rs-undo", 205])
    assert len(json.loads(tracker.export())["log"]) == 13
    expect(tracker.bar.locator(".rs-undo")).to_be_disabled()


@pytest.mark.parametrize("game", TRACKERS)
def test_a_random_fight_is_undone_exactly_and_survives_export_and_import(page, game):
    *_, table = random_play(game, 4, 40)
    states = [asked["fight"] for asked in table.asked] + [table.fight]
    states = [state for state, _ in groupby(states) if state]
    tracker = Tracking(page, game)
    taps = [asked["tap"] for asked in table.asked]
    tracker.widget.evaluate("async (widget, taps) => { for (const tap of taps) await widget.tap(tap) }", taps)
    exported = tracker.export()
    assert (json.loads(exported)["fight"], json.loads(exported)["log"]) == (table.fight, table.log)

    tracker = reopened(tracker)
    undone = tracker.widget.evaluate(
        """async widget => {
            const fights = [];
            while (widget.history.titles.undo) {
                fights.unshift(widget.session.save().fight);
                await widget.tap({do: "undo"});
            }
            return fights;
        }"""
    )
    assert [state for state, _ in groupby(undone)] == states
    import_file(tracker, exported.encode())
    expect(tracker.page.get_by_text("Fight imported")).to_be_visible()
    assert json.loads(tracker.export()) == json.loads(exported)


def test_two_tabs_stay_in_step(tracker):
    second = Tracking(tracker.page.context.new_page(), GAME)
    tracker.add("Lookout")
    expect(second.card("Lookout")).to_be_visible()
    second.add("Driver")
    expect(tracker.card("Driver")).to_be_visible()
    assert tracker.export() == second.export()


def test_a_tab_that_missed_the_news_overwrites_nothing(tracker):
    page = tracker.page.context.new_page()
    page.add_init_script("window.BroadcastChannel = class { postMessage() {} close() {} }")
    deaf = Tracking(page, GAME)
    tracker.add("Lookout")
    stored(tracker.page)
    deaf.add("Driver")
    expect(deaf.widget.locator(".rs-fighter > b")).to_have_text(["Boxer", "Thief", "Lookout", "Driver"])
    assert reopened(deaf).roster == ["Boxer", "Thief", "Lookout", "Driver"]


@pytest.mark.parametrize(
    "damage",
    [
        "store.put('rubbish', ['roanapur', 0, 'head'])",
        "store.put({version: 99, first: 0, cursor: 3, last: 3}, ['roanapur', 0, 'head'])",
        "store.put({title: 'Cut', fight: '{\"round\":', from: 0, to: 3}, ['roanapur', 0, 'step', 3])",
        "store.delete(['roanapur', 0, 'log', 1])",
    ],
)
def test_unreadable_data_is_kept_and_offered(tracker, damage):
    tracker.page.evaluate(IN_STORAGE, "return " + damage)
    before = stored(tracker.page)
    tracker = reopened(tracker)
    tracker.add("Lookout")
    tracker = reopened(tracker)
    assert tracker.roster == ["Lookout"]
    with tracker.page.expect_download() as download:
        tracker.press("Download it")
    assert [value for _, value in json.loads(download.value.path().read_text("utf-8"))] == before


@pytest.mark.parametrize("game", TRACKERS)
def test_a_version_1_file_opens_after_an_editor_has_had_it(page, game):
    save = json.loads((SAVES / f"{game}.v1.json").read_text("utf-8"))
    save["fight"]["fighters"][0]["name"] = "Zoë 🎲 <b>"
    text = json.dumps(save, sort_keys=True, indent="\t").replace("\n", "\r\n")
    tracker = Tracking(page, game)
    for encoding in ("utf-8-sig", "utf-16"):
        import_file(tracker, text.encode(encoding))
        expect(tracker.card("Zoë 🎲 <b>")).to_be_visible()
        assert json.loads(tracker.export()) == save
        tracker.undo()
        assert tracker.roster == []


def test_a_bad_file_names_its_cause_and_changes_nothing(tracker):
    good = tracker.export()
    for content, cause in [
        (good[:200], "cut short"),
        (good[: good.rindex("},") + 1], "cut short"),
        ("", "empty"),
        ("Boxer, Thief", "It is not JSON"),
        (good.replace('"game":', '"game"'), "JSON has a mistake"),
        (json.dumps({**json.loads(good), "log": "gone"}), "log is damaged"),
        (good.replace('"working":[]', '"working":' + "[" * 500 + "]" * 500, 1), "log is damaged"),
        ("[1, 2]", "not a fight exported from Rulespy"),
        (good.replace('"version": 1', '"version": 2'), "newer Rulespy"),
        ((SAVES / "rustpnk.v1.json").read_text("utf-8"), "another game (rustpnk)"),
        (good + " " * 21_000_000, "too large"),
    ]:
        import_file(tracker, content.encode())
        expect(tracker.page.get_by_role("alert")).to_contain_text(cause)
        expect(tracker.page.get_by_role("alert")).to_be_in_viewport()
    import_file(tracker, b"\x89PNG\r\n\x1a\n\xff")
    expect(tracker.page.get_by_role("alert")).to_contain_text("It is not JSON")
    assert tracker.export() == good


@pytest.mark.parametrize("game", TRACKERS)
def test_with_eight_fighters_the_turn_bar_stays_in_reach(page, game):
    tracker = Tracking(page, game)
    tracker.add(*[f"Fighter {letter}" for letter in "ABCDEFG"], "W" * 60)
    tracker.next()
    tracker.widget.get_by_role("button", name="Export").scroll_into_view_if_needed()
    for part in ("strong", ".rs-primary", ".rs-undo"):
        expect(tracker.bar.locator(part)).to_be_in_viewport(ratio=1)
    tracker.assert_fits()


def test_a_round_by_keyboard_keeps_focus_and_is_announced(page):
    tracker = Tracking(page, GAME)
    name = page.get_by_role("textbox", name="Name")
    name.focus()
    page.keyboard.type("Boxer\nThief\n")
    assert tracker.roster == ["Boxer", "Thief"]
    expect(name).to_be_focused()
    page.get_by_role("button", name="Start").press("Enter")
    expect(tracker.bar.get_by_role("status")).to_contain_text("Boxer")
    page.get_by_role("button", name="Attack", exact=True).press("Enter")
    expect(tracker.form).to_be_focused()
    tracker.form.get_by_role("button", name="Roll", exact=True).press("Enter")
    settled(page)
    tracker.form.get_by_role("button", name="Apply").press("Enter")
    expect(tracker.card("Boxer").locator(".rs-fighter")).to_be_focused()
    expect(tracker.bar.get_by_role("status")).to_contain_text(tracker.log[0])


def test_looking_up_a_rule_in_mid_attack_loses_nothing(tracker):
    tracker.open("Boxer", "Attack")
    tracker.fill(dice=[7, 8])
    tracker.form.locator(".rs-working a").first.click()
    expect(tracker.widget).to_have_count(0)
    tracker.page.go_back()
    ready(tracker.page, GAME)
    expect(tracker.form.locator("[name=dice]")).to_have_value("7 8")


def test_the_log_is_copied_as_markdown(tracker):
    tracker.press("Copy as Markdown")
    expect(tracker.page.get_by_text("Log copied")).to_be_visible()
    assert tracker.page.evaluate("navigator.clipboard.readText()").split("\n") == [
        *["**Setup**", "", "- Boxer joins", "- Thief joins", ""],
        *["**Round 1**", "", "- Boxer is up", ""],
    ]
