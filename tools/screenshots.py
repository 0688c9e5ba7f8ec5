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
        viewport={"width": 360, "height": 740},
        device_scale_factor=1.5,
        color_scheme=theme,
        service_workers="block",
    )
    page.goto(address)
    page.wait_for_selector("[data-state=ready]", timeout=300_000)
    return page


def face(number: int) -> str:
    return f'[data-do=face][data-text="{number}"]'


def press(page: Page, *selectors: str) -> None:
    for selector in selectors:
        page.locator(selector).first.dispatch_event("click")
        page.wait_for_selector("[data-state=ready]")


def main() -> None:
    site = Host(PROJECT / "site").url
    with sync_playwright() as playwright:
        browser = launch(playwright)
        page = opened(browser, f"{site}sheet/firefight/", "light")
        press(page, "[data-character=Patch]", "[data-do=hit]", "[data-place=torso]")
        page.fill("[name=damage]", "18")
        press(page, "[data-do=take]", face(2), "[data-do=attack]", *map(face, (8, 3, 4, 5)))
        page.screenshot(path=FOLDER / "sheet.png")

        page = opened(browser, f"{site}calculators/roanapur/attack/?{PUNCH}", "light")
        page.screenshot(path=FOLDER / "calculator.png")

        page = opened(browser, f"{site}fight/firefight/", "dark")
        press(page, "[data-do=example]", "[data-attack]", *map(face, (7, 3, 5, 4, 9)))
        page.screenshot(path=FOLDER / "tracker.png")

        page = opened(browser, f"{site}match/roanapur/", "light")
        page.screenshot(path=FOLDER / "match.png")


if __name__ == "__main__":
    main()
