"""The front door, and learning a game from it."""

import pytest
from playwright.sync_api import expect

from sitegen.games import find_games
from tests.support.browsing import ready, scrolls_sideways, settled
from tests.support.sampling import quick_for_one

GAMES = find_games()
STEP = ".rs-stage:visible"


def python_fetched(host):
    return [path for path, _ in host.sent if "runtime" in path or path.endswith(".pack")]


def test_a_new_visitor_is_asked_which_game_and_a_returning_one_carries_on(page, host):
    page.goto("./")
    expect(page.locator("h1")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("heading", name="Which game")).to_be_in_viewport(ratio=1)
    assert page.locator("article :is(a, button, summary, input)").count() <= 20
    for card, game in zip(page.locator(".rs-card").all(), GAMES.values(), strict=True):
        ways = ["Learn", "Rules", *["My character"] * game.has_sheet, "Run a fight"]
        assert card.get_by_role("link").all_inner_texts() == ways

    page.get_by_role("link", name="Run a fight: Roanapur").tap()
    tracker = ready(page, "roanapur")
    tracker.get_by_label("Name", exact=True).fill("<b>Boxer")
    tracker.get_by_role("button", name="Add", exact=True).tap()
    page.wait_for_function("Object.keys(localStorage).some(key => key.endsWith('running:roanapur'))")
    host.sent.clear()
    page.goto("./")
    first = page.locator("article a").first
    expect(first).to_have_text("Your fightRoanapur Quest · <b>Boxer")
    expect(first).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="Rules: Roanapur").tap()
    expect(page.locator(".rs-game").get_by_role("link", name="Run a fight")).to_contain_text("1 in it")
    assert python_fetched(host) == []

    page.goto("sheet/firefight/")
    page.get_by_role("button", name="Sable").first.tap()
    expect(page.locator("[data-do=hit]")).to_be_visible()
    page.locator(".rs-brand").tap()
    expect(page.locator("article a").first).to_have_text("SableFirefight · Unhurt")


@pytest.mark.parametrize("game", quick_for_one(GAMES))
def test_a_first_fight_is_read_one_step_to_a_screen_without_python(phone, host, game):
    page = phone(viewport={"width": 360, "height": 740})
    page.goto("./")
    page.get_by_role("link", name=f"Learn: {GAMES[game].name}").tap()
    expect(page.locator(STEP)).to_have_count(1)
    steps = page.locator(".rs-stage").count()
    for number in range(1, steps + 1):
        expect(page.locator(STEP)).to_contain_text(f"Step {number} of {steps}")
        expect(page.locator(f"{STEP} .rs-progress")).to_be_in_viewport()
        expect(page.locator(f"{STEP} .rs-step-drawn")).to_have_count(int(1 < number < steps))
        assert not scrolls_sideways(page)
        expect(page.locator(STEP)).to_be_in_viewport(ratio=1)
        onward = page.locator(f"{STEP} nav a").last
        expect(onward).to_be_in_viewport(ratio=1)
        if number < steps:
            onward.tap()
    assert python_fetched(host) == []

    page.go_back()
    page.reload()
    expect(page.locator(STEP)).to_contain_text(f"Step {steps - 1} of")
    page.go_forward()
    page.locator(f"{STEP} nav a").last.tap()
    expect(page).to_have_url(f"{'sheet/' * GAMES[game].has_sheet}{game}/")


def test_the_reader_rolls_their_own_dice_and_goes_back_to_the_story(page):
    page.goto("firefight/first-fight/#shoot")
    step = page.locator(STEP)
    step.get_by_text("Roll your own dice").tap()
    step.locator('[data-do=face][data-text="4"]').tap()
    expect(step.locator(".rs-step-ending:visible")).to_have_text("Solo misses Ganger")
    step.get_by_role("button", name="Erase").tap()
    place = step.locator(".rs-tray-keys").bounding_box()
    for face in (5, 3, 6, 6, 1):
        settled(page)
        assert step.locator(".rs-tray-keys").bounding_box() == place
        step.locator(f'[data-do=face][data-text="{face}"]').tap()
    # 2d6+1 is 13, less SP 4 and BTM 2.
    expect(step.locator(".rs-step-ending:visible")).to_contain_text("7 damage to the torso")
    step.get_by_role("button", name="Roll again").tap()
    expect(step.locator(".rs-tray")).to_contain_text("Solo's shot")
    step.get_by_text("Roll your own dice").tap()
    expect(step.locator(".rs-step-drawn:visible")).to_contain_text("17 Total")


def test_without_javascript_a_first_fight_reads_in_full(phone):
    page = phone(java_script_enabled=False)
    page.goto("roanapur/first-fight/")
    assert page.locator(STEP).count() == page.locator(".rs-stage").count() > 6
    expect(page.get_by_text("for 7 bashing: incapacitated")).to_be_visible()
