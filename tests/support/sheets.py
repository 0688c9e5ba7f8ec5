"""Works a player's sheet in the browser through its visible controls."""

import json
import re

from tests.support.browsing import settled
from tests.support.tracking import stored


class Sheet:
    def __init__(self, page, game, *, visit=True):
        if visit:
            page.goto(f"sheet/{game}/")
        self.page, self.game = page, game
        self.widget = page.locator("rules-sheet")
        page.locator("rules-sheet[data-state=ready]").wait_for()
        self.top = self.widget.locator(".rs-me")
        self.last = self.widget.locator("[data-last]")

    @property
    def me(self):
        """The one fighter of the exported file."""
        settled(self.page)
        with self.page.expect_download() as download:
            self.widget.locator("[data-do=export]").dispatch_event("click")
        (fighter,) = json.loads(download.value.path().read_text("utf-8"))["fight"]["fighters"]
        return fighter

    def tap(self, *selectors):
        for selector in selectors:
            # A test is quicker than any hand. Input tells the sheet that this is not half of a double tap.
            self.widget.dispatch_event("input")
            self.widget.locator(selector).filter(visible=True).first.click()
            # Nor does a finger rest on whatever is drawn under it next.
            self.page.mouse.move(0, 0)
            settled(self.page)
        return self

    def do(self, *kinds):
        return self.tap(*[f"[data-do={kind}]" for kind in kinds])

    def faces(self, *faces):
        return self.tap(*[f'[data-do=face][data-text="{face}"]' for face in faces])

    def add(self, text):
        if self.top.count():
            self.tap(".rs-who")
        self.widget.get_by_label("Name").fill(text)
        self.widget.get_by_role("button", name=re.compile("^Add")).click()
        settled(self.page)
        return self

    def hit(self, place, damage):
        self.do("hit").tap(f"[data-place={place}]")
        self.widget.locator("[name=damage]").fill(str(damage))
        return self.do("take")

    def restarted(self):
        """The sheet in a new tab, after its own is closed."""
        stored(self.page)
        page = self.page.context.new_page()
        self.page.close()
        return Sheet(page, self.game)
