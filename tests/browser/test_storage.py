"""A fight survives storage that is erased, full, dead or slow to open."""

import pytest
from playwright.sync_api import expect

from tests.support.tracking import Tracking, reopened, stored

pytestmark = pytest.mark.slow
GAME = "roanapur"
DISK_FULL = """() => { window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException("The disk is full") } }"""
DISK_FREED = "() => { IDBObjectStore.prototype.put = window.put }"
NO_OPENING = """window.refusing = true;
    const open = IDBFactory.prototype.open;
    IDBFactory.prototype.open = function (...given) {
        if (window.refusing) throw new DOMException("Internal error", "UnknownError");
        return open.apply(this, given);
    }"""


@pytest.fixture
def tracker(page):
    tracker = Tracking(page, GAME)
    tracker.add("Boxer", "Thief")
    stored(page)
    return tracker


def clear_site_data(page, host):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.clearDataForOrigin", {"origin": host.origin, "storageTypes": "all"})


def expect_roster(tracker, *names):
    expect(tracker.widget.locator(".rs-fighter > b")).to_have_text(list(names))


def wait_until_stored(tracker, name):
    for _ in range(100):
        if name in str(stored(tracker.page)):
            return
        tracker.page.wait_for_timeout(100)
    pytest.fail(f"{name} was never saved")


def tab_that_cannot_open_storage(tracker):
    page = tracker.page.context.new_page()
    tracker.page.close()
    page.add_init_script(NO_OPENING)
    return Tracking(page, GAME)


def test_after_the_sites_data_is_cleared_a_tap_saves_the_whole_fight_again(tracker, host):
    clear_site_data(tracker.page, host)
    tracker.add("Lookout")
    wait_until_stored(tracker, "Lookout")
    tracker = reopened(tracker)
    assert tracker.roster == ["Boxer", "Thief", "Lookout"]
    tracker.undo()
    tracker.undo()
    assert tracker.roster == ["Boxer"]


def test_a_fight_begun_in_another_tab_after_clearing_does_not_replace_this_one(tracker, host):
    clear_site_data(tracker.page, host)
    Tracking(tracker.page.context.new_page(), GAME).add("Stranger")
    tracker.press("Keep this fight")
    expect(tracker.page.get_by_role("alert")).to_have_count(0)
    tracker = reopened(tracker)
    assert tracker.roster == ["Boxer", "Thief"]
    tracker.undo()
    assert tracker.roster == ["Stranger"]


def test_a_failed_save_is_visible_and_is_tried_again(tracker):
    page = tracker.page
    page.evaluate(DISK_FULL)
    tracker.add("Lookout")
    expect(page.get_by_role("alert")).to_contain_text("Not saved (The disk is full)")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    page.evaluate(DISK_FREED)
    expect(page.get_by_role("alert")).to_have_count(0)
    assert reopened(tracker).roster == ["Boxer", "Thief", "Lookout"]


def test_unsaved_play_survives_a_link_and_a_reload(tracker):
    page = tracker.page
    page.evaluate(DISK_FULL)
    tracker.add("Lookout")
    expect(page.get_by_role("alert")).to_contain_text("Not saved")
    page.locator("header").get_by_role("link", name="Rulespy").tap()
    expect(tracker.widget).to_have_count(0)
    page.go_back()
    assert Tracking(page, GAME, visit=False).roster == ["Boxer", "Thief", "Lookout"]
    expect(page.get_by_role("alert")).to_contain_text("Not saved")
    page.reload()
    assert Tracking(page, GAME, visit=False).roster == ["Boxer", "Thief", "Lookout"]
    assert reopened(tracker).roster == ["Boxer", "Thief", "Lookout"]


def test_a_connection_that_died_is_opened_again(page):
    page.add_init_script(
        """const transaction = IDBDatabase.prototype.transaction;
        IDBDatabase.prototype.transaction = function (...given) {
            window.connection = this;
            return transaction.apply(this, given);
        }"""
    )
    tracker = Tracking(page, GAME)
    page.evaluate("connection.close()")
    tracker.add("Boxer")
    wait_until_stored(tracker, "Boxer")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_failed_open_says_so_and_is_tried_again(tracker):
    tracker = tab_that_cannot_open_storage(tracker)
    expect(tracker.page.get_by_role("alert")).to_contain_text("could not be opened (Internal error)")
    tracker.page.evaluate("refusing = false")
    expect_roster(tracker, "Boxer", "Thief")
    expect(tracker.page.get_by_role("alert")).to_have_count(0)


def test_play_goes_on_without_storage_and_never_overwrites_what_it_held(tracker):
    tracker = tab_that_cannot_open_storage(tracker)
    tracker.add("Stranger")
    expect(tracker.page.get_by_text("Not saved (Internal error)")).to_be_visible()
    tracker.page.evaluate("refusing = false")
    tracker.press("Open the stored fight")
    expect_roster(tracker, "Boxer", "Thief")
    tracker.undo()
    assert tracker.roster == ["Stranger"]
