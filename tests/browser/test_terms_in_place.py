import re

import pytest
from playwright.sync_api import expect

from sitegen.games import find_games
from tests.support.browsing import scrolls_sideways


def term(page, name):
    return page.locator(f'.rs-glossed[href$="#term-{name}"]').first


def note(page):
    return page.locator(".rs-definition")


def test_a_tap_opens_the_definition_in_place_and_its_link_leads_to_the_rule(page, host):
    page.goto("rustpnk/")
    term(page, "momentum").tap()
    expect(note(page)).to_contain_text("Momentum")
    expect(term(page, "momentum")).to_have_attribute("aria-expanded", "true")
    assert page.url == f"{host.url}rustpnk/"
    link = note(page).get_by_role("link")
    assert link.bounding_box()["height"] >= 44
    link.tap()
    expect(page).to_have_url(re.compile("/rustpnk/momentum/#momentum$"))
    expect(note(page)).to_have_count(0)


def test_a_tap_elsewhere_on_the_term_or_on_another_closes_it(page):
    page.goto("rustpnk/")
    for closer in (page.locator("h1"), term(page, "momentum")):
        term(page, "momentum").tap()
        note(page).locator("b").first.tap()
        expect(note(page)).to_be_visible()
        closer.tap()
        expect(note(page)).to_have_count(0)
    term(page, "momentum").tap()
    term(page, "check").tap()
    expect(note(page).locator("b").first).to_have_text("Check")


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_by_keyboard_the_focus_stays_and_comes_back(page, key):
    page.goto("rustpnk/")
    word = term(page, "momentum")
    expect(word).to_have_role("button")
    word.press(key)
    expect(word).to_be_focused()
    expect(word).to_have_accessible_description(re.compile("^Momentum .+"))
    page.keyboard.press("Tab")
    expect(note(page).get_by_role("link")).to_be_focused()
    page.keyboard.press("Escape")
    expect(note(page)).to_have_count(0)
    expect(word).to_be_focused()
    page.keyboard.press(key)
    expect(note(page)).to_be_visible()
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    expect(note(page)).to_have_count(0)


def test_after_instant_navigation_a_word_has_the_meaning_of_the_game_on_screen(page):
    page.goto("rustpnk/")
    page.evaluate("window.sameDocument = true")
    for game in ("red-markets", "roanapur"):
        page.locator(".rs-brand").tap()
        page.locator(f'.rs-card-title[href$="{game}/"]').tap()
        page.locator('article a[href^="actions/"], article a[href^="turns/"]').first.tap()
        term(page, "round").tap()
        expect(note(page).get_by_role("link").last).to_have_attribute("href", re.compile(f"/{game}/"))
    assert page.evaluate("window.sameDocument")


@pytest.mark.parametrize("game", find_games())
def test_every_definition_of_a_page_with_tables_fits_a_phone(page, game):
    page.goto(f"{game}/quick-reference/")
    misplaced = page.locator(".rs-glossed").evaluate_all(
        """async all => {
            const wrong = all.length ? [] : ["no terms"];
            for (const term of all) {
                term.scrollIntoView({block: "end"});
                term.click();
                while (term.ariaExpanded !== "true") await new Promise(requestAnimationFrame);
                const box = document.querySelector(".rs-definition").getBoundingClientRect();
                const word = term.getBoundingClientRect();
                const gap = Math.max(box.top - word.bottom, word.top - box.bottom);
                const off = box.left < 0 || box.right > 360 || box.top < 0 || box.bottom > 640;
                if (off || gap < 0 || gap > 12) wrong.push(term.textContent);
            }
            return wrong;
        }"""
    )
    assert misplaced == []
    assert not scrolls_sideways(page)


def test_without_javascript_a_term_leads_to_the_glossary(phone):
    page = phone(java_script_enabled=False)
    page.goto("rustpnk/")
    term(page, "momentum").tap()
    expect(page.locator("h2:target")).to_have_text("Momentum")


def test_if_the_definitions_do_not_arrive_a_term_leads_to_the_glossary(page):
    page.route("**/terms-*.json", lambda route: route.abort())
    page.goto("rustpnk/")
    term(page, "momentum").tap()
    expect(page.locator("h2:target")).to_have_text("Momentum")
