"""While Python is on its way, and when it never comes."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import ready, results

ATTACK = "roanapur/attack"
OWN_PAGE = f"calculators/{ATTACK}/"


@pytest.fixture
def held(page):
    """Holds back the interpreter until the function that it gives is called."""
    routes = []
    page.context.route("**/*.wasm", lambda route: routes.append(route))

    def release():
        page.context.unroute_all(behavior="ignoreErrors")

    return release


def test_the_example_is_answered_before_python_and_early_input_is_kept(page, held):
    page.goto(OWN_PAGE, wait_until="domcontentloaded")
    answer = page.locator(".rs-verdict strong")
    # Two successes on nine dice: 1 − 0.6⁹ − 9 × 0.3 × 0.6⁸.
    expect(answer).to_have_text("94.46% to hit")
    expect(answer).to_be_visible()
    page.get_by_role("textbox", name="Brawl").fill("6")
    page.get_by_role("button", name="Raise Dexterity").tap()
    expect(answer).to_be_hidden()
    held()
    assert results(ready(page, ATTACK))["pool"] == 13


def test_a_link_never_shows_the_examples_answer(page, held):
    page.goto(OWN_PAGE + "?move=kick&dexterity=2&brawl=1", wait_until="domcontentloaded")
    expect(page.get_by_role("textbox", name="Brawl")).to_have_value("1")
    expect(page.locator("[data-result]:visible")).to_have_count(0)
    held()
    assert results(ready(page, ATTACK))["pool"] == 3


def test_nor_does_it_before_our_script(page):
    page.context.route("**/app.*.js", lambda route: route.abort())
    page.goto(OWN_PAGE + "?brawl=1")
    expect(page.locator("[data-result]").first).to_be_attached()
    expect(page.locator("[data-result]:visible")).to_have_count(0)


@pytest.mark.parametrize("lost", ["**/*.wasm", "**/micropython.mjs", "**/core.js", "**/roanapur.*.pack"])
@pytest.mark.slow
def test_a_failed_start_says_so_and_retry_keeps_the_input(phone, lost):
    page = phone(errors_expected=True)
    page.context.route(lost, lambda route: route.abort())
    page.goto(OWN_PAGE)
    expect(page.get_by_role("alert")).to_contain_text("could not start. Check your connection.")
    page.get_by_role("textbox", name="Brawl").fill("6")
    page.context.unroute(lost)
    page.get_by_role("button", name="Retry").tap()
    assert results(ready(page, ATTACK))["pool"] == 12
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize(
    ("lacking", "cause"),
    [("DecompressionStream", "This browser is too old"), ("WebAssembly", "Lockdown Mode")],
)
def test_a_browser_that_cannot_run_python_is_told_why_and_still_has_the_rules(page, lacking, cause):
    page.add_init_script(f"delete window.{lacking}")
    page.goto(OWN_PAGE)
    expect(page.get_by_role("alert")).to_contain_text(cause)
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("link", name="Credits").first.tap()
    expect(page.locator("h1")).to_have_text("Credits")
