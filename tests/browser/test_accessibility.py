"""Every page passes axe-core in both themes and fits a phone, and the frame works by keyboard."""

import pytest
from playwright.sync_api import expect

from rulespy.games import MATCH_GAMES
from sitegen import PROJECT
from tests.support.asking import TRACKERS
from tests.support.browsing import follow_link, ready, scrolls_sideways, small_targets, stopped
from tests.support.sampling import quick_for_one
from tests.support.tracking import Tracking

AXE = PROJECT / "node_modules" / "axe-core" / "axe.min.js"
SHARES = 4
DESKTOP = {"width": 1300, "height": 800}

# A theme changes only colours, so the second one is held to just the rules on colour.
AUDIT = """async () => {
    const found = [];
    const colour = { runOnly: ["color-contrast", "link-in-text-block"] };
    for (const [theme, rules] of [["default", {}], ["slate", colour]]) {
        document.body.dataset.mdColorScheme = theme;
        // Colours fade from one theme to the next.
        for (const fade of document.getAnimations()) fade.finish();
        const { violations } = await axe.run({ ...rules, resultTypes: ["violations"], preload: false });
        for (const { id, nodes } of violations)
            for (const { impact, html, failureSummary } of nodes)
                if (["serious", "critical"].includes(impact))
                    found.push(`${theme}: ${id}: ${html.slice(0, 120)}: ${failureSummary}`);
    }
    return found;
}"""
# Links in a sentence may be smaller than 44 px; these stand alone.
SMALL_LINKS = """() => [...document.querySelectorAll(
    ":is(.md-header, #rs-menu, .rs-game, .rs-links, .rs-rules, .rs-footer nav) a,"
    + "a:is(.rs-button, .rs-step, .rs-title)"
)].filter(e => e.checkVisibility() && Math.min(e.offsetWidth, e.offsetHeight) < 44).map(e => e.outerHTML)"""


@pytest.fixture
def audited(page):
    page.add_init_script(path=AXE)
    return page


def misfits(page):
    """What does not suit a phone in the page as it stands, with every fold open."""
    page.evaluate("for (const fold of document.querySelectorAll('details')) fold.open = true")
    found = ["scrolls sideways"] if scrolls_sideways(page) else []
    # A term is a word in a sentence, too.
    small = [each for each in small_targets(page.locator("main")) if "rs-glossed" not in each]
    small += page.evaluate(SMALL_LINKS)
    return found + [f"under 44 px: {each}" for each in small]


def faults(page):
    return misfits(page) + page.evaluate(AUDIT)


def open_live(page, address, root=None):
    """Opens a page with its widgets running. Given the site's root, it goes by a link and keeps Python."""
    if root:
        page.evaluate("document.getElementById('rs-page').classList.add('left')")
        follow_link(page, root + address)
        page.wait_for_selector("#rs-page:not(.left)", state="attached")
    else:
        page.goto(address)
    page.evaluate("for (const fold of document.querySelectorAll('.rs-folded')) fold.open = true")
    page.wait_for_function("!document.querySelector('[data-state]:not([data-state=ready], rules-match)')")
    if page.locator("rules-match").count():
        stopped(page)


def sweep(page, root, addresses, check=faults):
    found = []
    page.goto("credits/" if addresses[0] != "credits/" else "compare/")
    for address in addresses:
        open_live(page, address, root)
        found += [f"{address}: {fault}" for fault in check(page)]
    assert not found, "\n".join(found)


def addresses_of(site):
    pages = sorted(file.relative_to(site).as_posix() for file in site.rglob("index.html"))
    return [page.removesuffix("index.html") for page in pages]


def is_a_calculator(address):
    return address.startswith("calculators/") and address.count("/") == 3


def test_a_page_of_each_kind_is_accessible_and_fits_a_phone(audited, host):
    kinds = ["", "rustpnk/harm/", "calculators/firefight/shot/", "characters/roanapur/", "manual/table/"]
    sweep(audited, host.url, kinds)
    audited.goto("404.html")
    assert faults(audited) == []


@pytest.mark.slow
@pytest.mark.parametrize("share", range(SHARES))
def test_every_page_is_accessible_and_fits_a_phone(audited, site, host, share):
    sweep(
        audited, host.url, [each for each in addresses_of(site) if not is_a_calculator(each)][share::SHARES]
    )


@pytest.mark.slow
def test_every_calculators_own_page_fits_a_phone(page, site, host):
    """axe has met each calculator already, in the rules page that embeds it."""
    sweep(page, host.url, list(filter(is_a_calculator, addresses_of(site))), misfits)


@pytest.mark.parametrize("game", TRACKERS)
@pytest.mark.slow
def test_a_fight_under_way_is_accessible(audited, game):
    fight = Tracking(audited, game)
    fight.press("Try an example fight")
    found = faults(audited)
    for control in ("[data-attack]", ".rs-fighter", "[data-last]", ".rs-dots"):
        fight.click(fight.widget.locator(control).first)
        found += faults(audited)
        fight.show_roster()
    audited.get_by_role("link", name="Players' view", exact=True).click()
    audited.locator("rules-board[data-state=ready] [data-fighter]").first.wait_for()
    found += faults(audited)
    assert not found, "\n".join(found)


@pytest.mark.parametrize("game", MATCH_GAMES)
@pytest.mark.slow
def test_a_match_is_accessible(audited, game):
    query = "a=Ash&b=2x Thug: enemy, nonsense&fights=5&compare=line&line=Boss&how_many=yes&up_to=2"
    audited.goto(f"match/{game}/?{query}")
    ready(audited, game).get_by_role("button", name="Watch a fight").click()
    audited.locator("[data-do=entry]").first.click()
    expect(audited.locator(".rs-entries .rs-working")).to_be_visible()
    assert faults(audited) == []
    audited.get_by_role("button", name="Clear the enemies").click()
    expect(audited.locator("[data-error=b]")).to_be_visible()
    assert faults(audited) == []


def test_the_open_menu_and_a_refusal_are_accessible(audited):
    open_live(audited, "calculators/roanapur/attack/?strength=many")
    expect(audited.locator("[data-error]").first).to_be_visible()
    assert faults(audited) == []
    audited.get_by_role("button", name="Menu").tap()
    expect(audited.get_by_role("navigation", name="Menu")).to_be_visible()
    assert faults(audited) == []


@pytest.mark.parametrize("address", quick_for_one(["./", "compare/", "calculators/", "endworld/stress/"]))
def test_the_desktop_layout_is_accessible(audited, address):
    audited.set_viewport_size(DESKTOP)
    open_live(audited, address)
    expect(audited.get_by_role("navigation", name="Menu")).to_be_visible()
    assert not scrolls_sideways(audited)
    assert audited.evaluate(AUDIT) == []


def test_the_audit_notices_faults(audited):
    audited.goto("./")
    planted = '<button></button><p style="width:400px;color:#222">Too dark for the dark theme</p>'
    audited.locator("article").evaluate("(e, html) => e.insertAdjacentHTML('afterbegin', html)", planted)
    found = "\n".join(faults(audited))
    for fault in ["scrolls sideways", "under 44 px", "default: button-name", "slate: color-contrast"]:
        assert fault in found


def tab_to(page, control):
    for _ in range(12):
        page.keyboard.press("Tab")
        if control.evaluate("e => e === document.activeElement"):
            return
    pytest.fail(f"Tab does not reach {control}")


def test_the_menu_works_by_keyboard(page):
    page.goto("./")
    button, menu = page.get_by_role("button", name="Menu"), page.get_by_role("navigation", name="Menu")
    expect(menu).to_be_hidden()
    tab_to(page, button)
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(menu.get_by_role("link", name="Home")).to_be_focused()
    page.keyboard.press("Escape")
    expect(menu).to_be_hidden()
    expect(button).to_be_focused()

    page.keyboard.press("Space")
    tab_to(page, menu.get_by_role("link", name="Firefight"))
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Firefight")
    expect(menu).to_be_hidden()


def test_the_theme_switch_works_by_keyboard_and_is_remembered(page):
    page.goto("./")
    page.get_by_role("link", name="Calculators", exact=True).first.focus()
    page.keyboard.press("Tab")
    expect(page.get_by_title("Switch between light and dark")).to_have_css("outline-style", "solid")
    page.keyboard.press("Enter")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


def test_the_theme_switch_works_after_an_instant_navigation(page):
    page.goto("./")
    page.get_by_role("link", name="Calculators", exact=True).first.click()
    expect(page).to_have_title("Calculators - Rulespy")
    page.get_by_title("Switch between light and dark").click()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
