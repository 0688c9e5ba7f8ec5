"""A tracker under the GM's thumb: what is in sight, slips, the keyboard and the log."""

import pytest
from playwright.sync_api import expect

from tests.support.asking import TRACKERS
from tests.support.browsing import ready, settled
from tests.support.tracking import Tracking, reopened

pytestmark = pytest.mark.slow
PHONE = {"width": 360, "height": 740}
CLIPPED = """all => all.filter(each => each.offsetParent && (each.scrollWidth > each.clientWidth + 1
    || each.getBoundingClientRect().right > innerWidth)).map(each => each.textContent)"""


@pytest.fixture
def tracker(phone):
    """Roanapur's example, on Boxer's turn."""
    tracker = Tracking(phone(viewport=PHONE), "roanapur")
    tracker.press("Try an example fight")
    return tracker


def double_tap(page, control):
    box = control.bounding_box()
    page.mouse.dblclick(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, delay=40)
    settled(page)


@pytest.mark.parametrize("game", TRACKERS)
def test_ten_fighters_the_last_result_and_next_are_in_sight_on_arriving(phone, game):
    tracker = Tracking(phone(viewport=PHONE), game)
    tracker.press("Try an example fight")
    expect(tracker.page.get_by_role("textbox", name="Name")).to_be_hidden()
    tracker.add(*[f"{10 - len(tracker.roster)}x " + "W" * 20])
    tracker.show_roster()
    tracker = reopened(tracker)
    for part in [*tracker.widget.locator("[data-fighter], [data-last], .rs-onward").all()]:
        expect(part).to_be_in_viewport(ratio=0.99)
    tracker.assert_fits()
    assert tracker.widget.locator(".rs-button, .rs-numbered").evaluate_all(CLIPPED) == []
    tracker.click(tracker.widget.locator("[data-attack]").first)
    expect(tracker.form.locator(".rs-foot")).to_be_in_viewport(ratio=0.99)
    tracker.assert_fits()
    tracker.show_roster()
    tracker.click(tracker.widget.locator(".rs-fighter").first)
    tracker.assert_fits()


def test_a_double_tap_on_next_or_a_move_counts_once(tracker):
    double_tap(tracker.page, tracker.bar.get_by_role("button", name="Defend"))
    assert (tracker.last, tracker.form.count()) == ("Boxer defends.", 0)
    double_tap(tracker.page, tracker.bar.locator(".rs-onward"))
    assert tracker.acting == "Bouncer"


def test_a_double_tap_does_not_press_what_appears_under_the_finger(tracker):
    tracker.attack("Bouncer")
    box = tracker.form.locator("[data-do=roll]").bounding_box()
    # Once the dialog has closed, More is where Roll was.
    tracker.page.evaluate(
        """async ([x, y]) => {
            const widget = document.querySelector("rules-fight");
            const where = {bubbles: true, detail: 1, clientX: x, clientY: y};
            const taps = [0, 1].map(() => new MouseEvent("click", where));
            document.elementFromPoint(x, y).dispatchEvent(taps[0]);
            await widget.enqueue(() => {});
            document.elementFromPoint(x, y).dispatchEvent(taps[1]);
        }""",
        [box["x"] + 30, box["y"] + 22],
    )
    assert tracker.last.startswith("Boxer's Punch")
    expect(tracker.widget.locator(".rs-tracker")).to_have_attribute("data-showing", "roster")


def test_two_quick_taps_on_a_face_are_two_dice(tracker):
    tracker.attack("Bouncer")
    double_tap(tracker.page, tracker.form.locator('[data-do=face][data-text="7"]'))
    expect(tracker.form).to_contain_text("7 7 7 more dice")


def test_an_unfinished_roll_survives_a_rule_a_reload_and_a_killed_tab(tracker):
    tracker.attack("Bouncer")
    tracker.faces(7, 8)
    tracker.form.locator(".rs-working a").first.click()
    tracker.page.get_by_role("link", name="Open the page").click()
    expect(tracker.widget).to_have_count(0)
    tracker.page.go_back()
    ready(tracker.page, "roanapur")
    tracker.faces(9)
    tracker.page.reload()
    ready(tracker.page, "roanapur")
    expect(reopened(tracker).form).to_contain_text("7 8 9 6 more dice")


def test_undo_takes_back_a_die_and_back_closes_the_dialog_before_it_leaves(phone):
    page = phone(viewport=PHONE)
    page.goto("roanapur/")
    tracker = Tracking(page, "roanapur")
    tracker.press("Try an example fight")
    tracker.click(tracker.row("Boxer").locator(".rs-fighter"))
    tracker.press("Attack", tracker.widget.locator(".rs-fighter-card"))
    tracker.faces(7, 8)
    tracker.undo()
    expect(tracker.form).to_contain_text("7 8 more dice")
    tracker.redo()
    expect(tracker.form).to_contain_text("7 8 7 more dice")
    for showing in ("card", "roster"):
        page.go_back()
        expect(tracker.widget.locator(".rs-tracker")).to_have_attribute("data-showing", showing)
    tracker.press("Unfinished. Boxer: Attack")
    tracker.press("Roll", tracker.form)
    page.go_back()
    expect(tracker.widget).to_have_count(0)


def test_undo_reopens_the_roll_after_a_reload(tracker):
    tracker.attack("Smuggler 1")
    tracker.press("4 successes")
    tracker = reopened(tracker)
    tracker.undo()
    expect(tracker.form).to_contain_text("Boxer's Punch hits Smuggler 1 for 2 bashing")


def test_a_tap_on_the_last_result_shows_its_working_and_the_log_copies(tracker):
    tracker.attack("Smuggler 1")
    tracker.press("4 successes")
    tracker.click(tracker.widget.locator("[data-last]"))
    expect(tracker.widget.locator(".rs-entries a", has_text="Attack pool")).to_be_visible()
    tracker.press("Copy as BBCode")
    expect(tracker.page.get_by_text("Log copied")).to_be_visible()
    assert tracker.page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "[b]Round 1[/b]",
        "Example fight.",
        "Boxer's Punch hits Smuggler 1 for 2 bashing. (9d10: successes 4)",
    ]


def test_a_laptop_shows_roster_card_and_log_and_plays_by_keyboard(phone):
    page = phone(viewport={"width": 1280, "height": 720}, has_touch=False)
    tracker = Tracking(page, "roanapur")
    tracker.press("Try an example fight")
    panes = [
        tracker.widget.locator(each).bounding_box() for each in (".rs-people", ".rs-fighter-card", ".rs-log")
    ]
    assert panes[0]["width"] > 500
    assert panes[0]["x"] + 250 < panes[1]["x"] < panes[2]["x"] - 250

    def keys(text):
        for key in text:
            page.keyboard.press(key)
            settled(page)

    keys("2")
    expect(tracker.form).to_be_focused()
    keys("001111111")
    expect(tracker.bar.get_by_role("status")).to_have_text("Boxer's Punch hits Smuggler 1 for 2 bashing.")
    expect(tracker.widget.locator("[data-attack]").first).to_be_focused()
    keys("nn")
    assert tracker.acting == "Gunhand"
    keys("1rn")
    assert tracker.acting == "Smuggler 1"
    keys("u")
    assert tracker.acting == "Gunhand"
    expect(tracker.widget.locator(".rs-entries")).to_contain_text("Gunhand's Pistol")
    keys("e")
    assert tracker.acting != "Gunhand"
    expect(tracker.row("Gunhand")).to_contain_text("Pistol")


def test_names_are_typed_one_after_another(page):
    tracker = Tracking(page, "roanapur")
    name = page.get_by_role("textbox", name="Name")
    name.focus()
    page.keyboard.type("Boxer\nRunner 1\n")
    assert tracker.roster == ["Boxer", "Runner 1"]
    expect(name).to_be_focused()


def test_the_tray_stays_whole_as_it_changes_from_roll_to_roll(phone):
    tracker = Tracking(phone(viewport=PHONE), "firefight")
    tracker.press("Try an example fight")
    tracker.attack("Ganger 1")
    tracker.fill(mode="Full auto", actions=2)
    tracker.fill(mode="Burst")
    tracker.faces(5, 3, 3)
    tracker.assert_fits()
    tracker.press("Roll", tracker.form)
    assert tracker.last.startswith("Solo hits Ganger 1")


def test_a_long_roster_has_the_chance_on_every_row_that_comes_into_sight(tracker):
    tracker.add("50x Mook: enemy")
    for name in ("Mook 50", "Mook 20", "Bouncer"):
        tracker.row(name).scroll_into_view_if_needed()
        expect(tracker.row(name).locator("[data-attack]")).to_contain_text("%")


@pytest.mark.parametrize("game", ["firefight", "red-markets"])
def test_with_text_at_200_percent_names_stay_whole_and_nothing_scrolls_sideways(phone, game):
    tracker = Tracking(phone(viewport={"width": 180, "height": 370}), game)
    tracker.press("Try an example fight")
    cut = "all => all.filter(name => name.scrollWidth > name.clientWidth).map(name => name.textContent)"
    assert tracker.widget.locator(".rs-fighter > b, .rs-top strong").evaluate_all(cut) == []
    tracker.assert_fits()
    for control in ("[data-attack]", ".rs-fighter"):
        tracker.click(tracker.widget.locator(control).first)
        tracker.assert_fits()
        tracker.show_roster()
