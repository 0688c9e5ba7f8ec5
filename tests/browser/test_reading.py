"""Finding a rule or a calculator, and reading the site where calculators cannot run."""

import re
from urllib.parse import urldefrag, urljoin

import pytest
from playwright.sync_api import expect

from sitegen.games import find_games
from tests.support.browsing import results, scrolls_sideways
from tests.support.sampling import quick_for_one

GAMES = find_games()


def addresses(links, host):
    return {each.removeprefix(host.url) for each in links.evaluate_all("all => all.map(a => a.href)")}


@pytest.mark.parametrize("game", quick_for_one(GAMES.values()), ids=GAMES)
def test_every_rule_is_two_taps_from_home(page, host, game):
    page.goto("./")
    page.get_by_role("link", name=f"Rules: {game.name}").tap()
    index = page.locator(".rs-rules a")
    expect(index.first).to_be_visible()
    rules = {
        to for to in game.rules.values() if not to.startswith((f"{game.slug}/#", f"{game.slug}/rulings/"))
    }
    assert len(rules) > 20
    assert rules <= addresses(index, host)

    link = page.locator('.rs-rules a[href*="#"]').last
    title = link.inner_text()
    link.tap()
    expect(page.get_by_role("heading", name=title, exact=True).last).to_be_in_viewport()


def test_the_header_leads_to_the_games_calculators_and_each_is_listed_once(page, host):
    page.goto("./")
    page.get_by_role("link", name="Rules: Rustpnk").tap()
    expect(page.locator("#rs-game-name")).to_have_text("Rustpnk")
    page.locator(".md-header").get_by_role("link", name="Calculators").tap()
    expect(page.get_by_role("heading", name="Rustpnk")).to_be_in_viewport()
    listed = page.locator("article .rs-index a").evaluate_all("all => all.map(a => a.href)")
    # One without a job has only its address left, for old links.
    names = [name for game in GAMES.values() for name, each in game.calculators.items() if each.jobs]
    assert listed == [f"{host.url}calculators/{name}/" for name in names]


def test_the_menu_lists_the_pages_sections_and_closes_on_one(page):
    page.goto("firefight/wounds/")
    page.get_by_role("button", name="Menu").tap()
    menu = page.get_by_role("navigation", name="Menu")
    expect(menu.locator("[aria-current]")).to_have_text("Wounds and saves")
    menu.get_by_role("link", name="Death save").tap()
    expect(menu).to_be_hidden()
    expect(page.get_by_role("heading", name="Death save")).to_be_in_viewport()


def test_the_comparison_links_each_games_rules_on_each_topic(page, host):
    page.goto("./")
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("link", name="Games side by side").tap()
    expect(page.locator(".rs-notice")).to_contain_text("CC BY-NC-SA 4.0")
    for topic in ["turn-order", "actions", "defense", "harm"]:
        names = page.locator(f"#{topic} + dl dt").all_inner_texts()
        assert len(names) == 5
        for name, entry in zip(names, page.locator(f"#{topic} + dl dd").all(), strict=True):
            linked = {urldefrag(to).url.split("/")[0] for to in addresses(entry.locator("a"), host)}
            assert [GAMES[slug].name for slug in linked] == [name]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_previous_and_next_follow_the_reading_order(site, game):
    def beside(address, side):
        text = (site / address / "index.html").read_text("utf-8")
        return urljoin(f"/{address}", re.search(f'class="rs-{side}" href="([^"]*)"', text)[1])[1:]

    rules = [name for name in game.pages if name not in ("first-fight", "quick-reference")]
    order = [f"{game.slug}/", *(f"{game.slug}/{name}/" for name in [*rules, "quick-reference"])]
    assert [beside(address, "next") for address in order[:-1]] == order[1:]
    assert [beside(address, "previous") for address in order[1:]] == order[:-1]


def test_a_calculator_among_the_rules_is_one_line_and_starts_python_when_opened(page, host):
    page.goto("roanapur/attacks/", wait_until="networkidle")
    fold = page.locator(".rs-folded").first
    assert fold.bounding_box()["height"] < 50
    assert not [path for path, _ in host.sent if "runtime" in path or path.endswith(".pack")]
    fold.locator("summary").first.tap()
    expect(fold.locator("rules-calculator[data-state=ready]")).to_be_visible()

    fold.get_by_role("link", name="Open on its own page").tap()
    page.wait_for_selector("rules-calculator[own]")
    page.go_back()
    expect(fold.get_by_role("link", name="Open on its own page")).to_be_in_viewport()


def test_try_this_opens_a_folded_calculator_and_fills_it(page):
    page.goto("endworld/stress/")
    page.locator('[data-try="endworld/stress"][href*="heat=2"]').first.tap()
    widget = page.locator('rules-calculator[name="endworld/stress"][data-state=ready]')
    expect(widget).to_be_in_viewport()
    assert results(widget)["stress"] == 10


def assert_reads_well(page):
    """Roanapur's first example is worked out, its calculator has an answer, and a note says what it needs."""
    expect(page.locator(".rs-example-end strong").first).to_have_text("Hit: 2 bashing")
    page.locator(".rs-folded > summary").first.tap()
    calculator = page.locator("rules-calculator").first
    expect(calculator.locator(".rs-verdict strong")).to_be_visible()
    expect(calculator.locator(".rs-verdict strong")).to_have_css("font-weight", "800")
    expect(calculator.locator(".rs-step").first).to_be_visible()
    expect(calculator.locator(".rs-status")).to_be_visible()
    assert re.search("needs .*a web address", calculator.locator(".rs-status").inner_text())


def test_without_javascript_rules_and_answers_read_well(phone):
    page = phone(java_script_enabled=False)
    page.goto("roanapur/")
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("navigation", name="Menu").get_by_role("link", name="Attacks").tap()
    assert_reads_well(page)
    expect(page.get_by_role("button", name="Search")).to_be_hidden()
    page.goto("fight/roanapur/")
    assert "JavaScript" in page.locator("rules-fight .rs-status").inner_text()


@pytest.mark.slow
def test_without_javascript_no_rules_page_scrolls_sideways(phone):
    page = phone(java_script_enabled=False)
    for path in (path for game in GAMES.values() for path in game.markdown):
        page.goto(path.removesuffix(".md").removesuffix("/index") + "/")
        assert not scrolls_sideways(page), path


def test_opened_from_a_file_links_work_and_answers_read_well(page, site):
    page.goto((site / "index.html").as_uri())
    page.get_by_role("link", name="Rules: Roanapur").tap()
    page.locator(".rs-rules").get_by_role("link", name="Making an attack").tap()
    assert_reads_well(page)
    page.locator(".rs-game").get_by_role("link", name="Run a fight").tap()
    expect(page.locator("rules-fight .rs-status")).to_contain_text("opened from a file")
