"""Takes the README's screenshots from the built site."""

from __future__ import annotations

from typing import Literal

from playwright.sync_api import Browser, Page, sync_playwright

from sitegen import PROJECT
from tools.browser import launch
from tools.host import Host

FOLDER = PROJECT / ".github" / "screenshots"
PUNCH = "move=punch&strength=3&dexterity=4&brawl=3&defense_pool=4&stamina=2&dice=10,7,2,3,8,5,6,1,4"


def opened(browser: Browser, address: str, theme: Literal["light", "dark"]) -> Page:
    page = browser.new_page(
        viewport={"width": 360, "height": 700},
        device_scale_factor=1.5,
        color_scheme=theme,
        service_workers="block",
    )
    page.goto(address)
    page.wait_for_selector("[data-state=ready]", timeout=300_000)
    return page


def main() -> None:
    site = Host(PROJECT / "site").url
    with sync_playwright() as playwright:
        browser = launch(playwright)
        page = opened(browser, f"{site}calculators/roanapur/attack/?{PUNCH}", "light")
        page.locator("rules-calculator").evaluate("form => form.scrollIntoView()")
        page.screenshot(path=FOLDER / "calculator.png")

        page = opened(browser, f"{site}fight/firefight/", "dark")
        page.get_by_role("button", name="Try an example fight").click()
        page.locator("[data-attack]").first.click()
        page.wait_for_selector("[data-state=ready] [data-do=roll]")
        page.screenshot(path=FOLDER / "sheet.png")
        for face in (7, 3, 5, 4, 9):
            page.locator(f'[data-do=face][data-text="{face}"]').dispatch_event("click")
            page.wait_for_selector("[data-state=ready]")
        page.screenshot(path=FOLDER / "tracker.png")

        page = opened(browser, f"{site}match/roanapur/", "light")
        page.locator("[data-result=rounds]").scroll_into_view_if_needed()
        page.screenshot(path=FOLDER / "match.png")


if __name__ == "__main__":
    main()
