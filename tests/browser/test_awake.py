"""The switch that keeps the screen on shows what the browser has really granted."""

import pytest
from playwright.sync_api import expect

from tests.support.tracking import Tracking

pytestmark = pytest.mark.slow
GAME = "roanapur"
SWITCH = "Keep the screen awake"
# As in Safari, a lock is granted only during a tap.
ONLY_ON_A_TAP = """window.locks = 0;
    let tapped = false;
    addEventListener("click", () => { tapped = true; setTimeout(() => { tapped = false }) }, true);
    navigator.wakeLock.request = async () => {
        if (!tapped) throw new DOMException("Needs a tap", "NotAllowedError");
        locks++;
        return { release: async () => locks-- };
    }"""


def expect_switch(page, on):
    expect(page.locator("[data-do=awake]")).to_have_attribute("aria-pressed", str(on).lower())
    assert page.evaluate("locks") == on


def test_after_a_reload_it_shows_off_until_any_tap_wins_the_lock_back(page):
    page.add_init_script(ONLY_ON_A_TAP)
    Tracking(page, GAME).press(SWITCH)
    expect_switch(page, True)
    tracker = Tracking(page, GAME)
    expect_switch(page, False)
    tracker.add("Boxer")
    expect_switch(page, True)
    tracker.press(SWITCH)
    tracker.add("Thief")
    expect_switch(page, False)


def test_an_installed_app_on_an_older_iphone_is_told_that_it_cannot(page):
    page.add_init_script(ONLY_ON_A_TAP + "; navigator.standalone = true; delete window.Iterator")
    Tracking(page, GAME).press(SWITCH)
    expect(page.get_by_text("will not keep the screen awake")).to_be_visible()
    expect_switch(page, False)
