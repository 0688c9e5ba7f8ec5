"""A tracker's history in the browser: saving, undo, tabs and files. Roanapur stands in for all five."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.asking import GAMES
from tests.support.tapping import random_taps
from tests.support.tracking import IN_STORAGE, Tracking, import_file, reopened, stored

SAVES = Path(__file__).parents[1] / "saves"
GAME = "roanapur"


@pytest.fixture
def tracker(page):
    tracker = Tracking(page, GAME)
    tracker.add("Boxer")
    tracker.add("Thief", side="Enemy")
    tracker.next()
    return tracker


def test_a_killed_tab_loses_nothing_and_undo_is_named(tracker):
    tracker.open("Boxer", "Defend")
    tracker.next()
    before = tracker.export()
    tracker = reopened(tracker)
    assert (tracker.acting, tracker.export()) == ("Thief", before)
    expect(tracker.bar.get_by_role("button", name="Undo: Thief is up")).to_be_visible()
    tracker.undo()
    tracker = reopened(tracker)
    assert tracker.acting == "Boxer"
    expect(tracker.bar.get_by_role("button", name="Redo: Thief is up")).to_be_visible()


def test_undo_returns_exactly_and_redo_keeps_the_dice(tracker):
    exports = [tracker.export()]
    tracker.open("Boxer", "Attack")
    tracker.press("Roll", tracker.form)
    exports.append(tracker.export())
    tracker.next()
    tracker.open("Boxer", "Remove")
    for _ in range(3):
        tracker.undo()
    assert tracker.export() == exports[0]
    tracker.redo()
    assert tracker.export() == exports[1]
    tracker.add("Lookout")
    expect(tracker.bar.locator("[data-do=redo]")).to_be_disabled()


@pytest.mark.slow
def test_undo_goes_back_200_steps_and_the_log_keeps_everything(tracker):
    press = "([selector, times]) => { while (times--) document.querySelector(selector).click() }"
    tracker.page.evaluate(press, [".rs-onward", 210])
    tracker = reopened(tracker)
    assert len(json.loads(tracker.export())["log"]) == 213
    tracker.page.evaluate(press, [".rs-steps [data-do=undo]", 205])
    assert len(json.loads(tracker.export())["log"]) == 13
    expect(tracker.bar.locator(".rs-steps [data-do=undo]")).to_be_disabled()


@pytest.mark.slow
def test_a_random_fight_is_undone_exactly_and_survives_export_and_import(page):
    # Its states are the largest. The history and the files are the same code in every game.
    game = "endworld"
    *_, phone = random_taps(game, 4, 30)
    tracker = Tracking(page, game)
    taps = [{"do": "undo"} if asked["tap"]["do"] == "reopen" else asked["tap"] for asked in phone.asked]
    tracker.widget.evaluate("async (widget, taps) => { for (const tap of taps) await widget.tap(tap) }", taps)
    exported = tracker.export()
    assert (json.loads(exported)["fight"], json.loads(exported)["log"]) == (phone.fight, phone.log)

    tracker = reopened(tracker)
    undone = tracker.widget.evaluate(
        """async widget => {
            const fights = [];
            while (widget.history.titles.undo) {
                fights.unshift(JSON.parse(widget.history.now.fight));
                await widget.tap({do: "undo"});
            }
            return fights;
        }"""
    )
    assert undone == [json.loads(step["fight"]) for step in phone.steps[1:]]
    import_file(tracker, exported.encode())
    expect(tracker.page.get_by_text("Imported fight.json")).to_be_visible()
    assert json.loads(tracker.export()) == json.loads(exported)


def test_two_tabs_stay_in_step(tracker):
    second = Tracking(tracker.page.context.new_page(), GAME)
    tracker.add("Lookout")
    expect(second.row("Lookout")).to_be_visible()
    second.add("Driver")
    expect(tracker.row("Driver")).to_be_visible()
    assert tracker.export() == second.export()


@pytest.mark.slow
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
@pytest.mark.slow
def test_unreadable_data_is_kept_and_offered(tracker, damage):
    tracker.page.evaluate(IN_STORAGE, "return " + damage)
    # As JSON, which leaves out a key that holds undefined.
    before = tracker.page.evaluate(
        f"async body => JSON.stringify(await ({IN_STORAGE})(body))", "return store.getAll()"
    )
    tracker = reopened(tracker)
    tracker.add("Lookout")
    tracker = reopened(tracker)
    assert tracker.roster == ["Lookout"]
    with tracker.page.expect_download() as download:
        tracker.press("Download it")
    assert [value for _, value in json.loads(download.value.path().read_text("utf-8"))] == json.loads(before)


def test_a_version_1_file_opens_after_an_editor_has_had_it(page):
    game = "firefight"
    save = json.loads((SAVES / f"{game}.v1.json").read_text("utf-8"))
    save["fight"]["fighters"][0]["name"] = "Zoë 🎲 <b>"
    text = json.dumps(save, sort_keys=True, indent="\t").replace("\n", "\r\n")
    tracker = Tracking(page, game)
    for encoding in ("utf-8-sig", "utf-16"):
        import_file(tracker, text.encode(encoding))
        expect(tracker.row("Zoë 🎲 <b>")).to_be_visible()
        fight = GAMES[game].screen.rules.upgrade(save["fight"])
        assert json.loads(tracker.export()) == {**save, "version": fight["version"], "fight": fight}
        tracker.undo()
        assert tracker.roster == []


def test_a_bad_file_names_its_cause_and_changes_nothing(tracker):
    good = tracker.export()
    for content, cause in [
        (good[:200], "cut short"),
        (good[: good.rindex("},") + 1], "cut short"),
        ("", "empty"),
        ("Boxer, Thief", "It is not JSON"),
        (good.replace('"game":', '"game"'), "damaged"),
        (json.dumps({**json.loads(good), "log": "gone"}), "log is damaged"),
        (good.replace('"working":[]', '"working":' + "[" * 500 + "]" * 500, 1), "log is damaged"),
        ("[1, 2]", "not a fight exported from Rulespy"),
        (json.dumps({**json.loads(good), "version": 99}), "newer Rulespy"),
        ((SAVES / "rustpnk.v1.json").read_text("utf-8"), "another game (rustpnk)"),
    ]:
        import_file(tracker, content.encode())
        expect(tracker.page.get_by_role("alert")).to_contain_text(cause)
        expect(tracker.page.get_by_role("alert")).to_be_in_viewport()
    import_file(tracker, b"\x89PNG\r\n\x1a\n\xff")
    expect(tracker.page.get_by_role("alert")).to_contain_text("It is not JSON")
    assert tracker.export() == good


def test_an_import_over_a_fight_says_so_with_undo_beside_it(tracker):
    import_file(tracker, (SAVES / "roanapur.v1.json").read_bytes())
    message = tracker.widget.locator(".rs-last")
    expect(message).to_contain_text("in place of your fight")
    tracker.press("Undo", message)
    assert tracker.roster == ["Boxer", "Thief"]


def test_an_open_edit_keeps_what_another_tab_changed(tracker):
    tracker.open("Boxer", "Edit")
    tracker.fill(strength=5)
    second = Tracking(tracker.page.context.new_page(), GAME)
    second.open("Thief", "Copy")
    second.open("Boxer", "Edit")
    second.fill(strength=2, wits=4)
    second.press("Done")
    expect(tracker.form.locator("[name=wits]")).to_have_value("4")
    tracker.press("Done")
    boxer = json.loads(tracker.export())["fight"]["fighters"][0]
    assert (boxer["strength"], boxer["wits"]) == (5, 4)
