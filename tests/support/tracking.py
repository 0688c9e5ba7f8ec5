"""Works a tracker in the browser through its visible controls."""

import json
import re

from tests.support.browsing import ready, scrolls_sideways, settled, small_targets

# Runs a function on the store of fights. Its transaction waits for any save that is under way.
IN_STORAGE = """body => new Promise(done => {
    const opening = indexedDB.open("rulespy:/club/rules/:fights");
    // Looking must not make a database of its own, before the page has made its one.
    opening.onupgradeneeded = () => opening.transaction.abort();
    opening.onerror = (event) => { event.preventDefault(); done([]); };
    opening.onsuccess = ({target: {result: database}}) => {
        const transaction = database.transaction("records", "readwrite");
        const request = new Function("store", body)(transaction.objectStore("records"));
        transaction.oncomplete = () => { database.close(); done(request.result); };
    };
})"""


class Tracking:
    def __init__(self, page, game, *, visit=True):
        if visit:
            page.goto(f"fight/{game}/")
        self.page, self.game = page, game
        self.widget = ready(page, game)
        self.bar = self.widget.locator(".rs-bar")
        self.form = self.widget.locator(".rs-move")

    @property
    def acting(self):
        settled(self.page)
        return self.widget.locator(".rs-top strong").text_content()

    @property
    def roster(self):
        settled(self.page)
        return self.widget.locator(".rs-fighter > b").all_text_contents()

    @property
    def last(self):
        settled(self.page)
        return self.widget.locator("[data-last]").text_content()

    def row(self, name):
        named = self.page.locator(".rs-fighter > b").get_by_text(name, exact=True)
        settled(self.page)
        return self.widget.locator("[data-fighter]").filter(has=named)

    def press(self, label, within=None):
        """Presses the button with this name, opening the menu or the fold that hides it."""
        settled(self.page)
        buttons = (within or self.widget).get_by_role("button", name=label, exact=True, include_hidden=True)
        shown = buttons.filter(visible=True)
        if (
            not shown.count()
            and buttons.locator("xpath=ancestor::*[contains(@class, 'rs-fight-menu')]").count()
        ):
            self.show_roster()
            self.press("Fight menu")
        self.click(_unfold(shown.first if shown.count() else buttons.first))

    def show_roster(self):
        settled(self.page)
        while not self.widget.locator(".rs-tracker[data-showing=roster]").count():
            self.press("Close")

    def add(self, *names, **fields):
        joining = self.widget.locator(".rs-join")
        self.show_roster()
        self.widget.dispatch_event("input")
        for name in names:
            _unfold(joining).get_by_label("Name").fill(name)
            self.fill(joining, **{f"new-{key}": text for key, text in fields.items()})
            self.click(joining.get_by_role("button", name=re.compile("^Add")))

    def open(self, name, move):
        """Opens a fighter's card and presses one of their moves."""
        self.show_roster()
        self.click(_unfold(self.row(name).locator(".rs-fighter")))
        self.press(move, self.widget.locator(".rs-fighter-card"))

    def attack(self, name):
        self.click(self.row(name).locator("[data-attack]"))

    def faces(self, *faces):
        for face in faces:
            self.click(self.form.locator(f'[data-do=face][data-text="{face}"]'))

    def fill(self, within=None, **fields):
        """Sets fields by name: a choice by its code or label, and a switch by a bool."""
        within = within or self.form
        for name, value in fields.items():
            controls = within.locator(f'[name="{name}"]')
            control = _unfold(controls.first)
            kind = control.evaluate("e => e.type")
            if kind == "checkbox":
                control.set_checked(value)
            elif kind == "radio":
                labelled = controls.and_(within.get_by_label(value, exact=True))
                labelled.or_(within.locator(f'[name="{name}"][value={json.dumps(value)}]')).first.check()
            elif kind == "select-one":
                control.select_option(value)
            else:
                control.fill(str(value))
            settled(self.page)

    def next(self):
        """Passes the turn, or starts the fight in the order listed."""
        settled(self.page)
        if "initiative" in self.bar.locator(".rs-onward").text_content():
            return self.press("Skip initiative")
        return self.click(self.bar.locator(".rs-onward"))

    def undo(self):
        self.click(self.bar.locator(".rs-steps [data-do=undo]"))

    def redo(self):
        self.click(self.bar.locator("[data-do=redo]"))

    def export(self):
        """The exported file's text."""
        with self.page.expect_download() as download:
            self.widget.locator("[data-do=export]").first.dispatch_event("click")
        return download.value.path().read_text("utf-8")

    def assert_fits(self):
        assert not scrolls_sideways(self.page), "The page scrolls sideways"
        small = small_targets(self.widget)
        assert small == [], f"Under 44 px: {small}"

    def click(self, button):
        # A test is quicker than any hand. Input tells the tracker that this is not half of a double tap.
        self.widget.dispatch_event("input")
        button.click()
        settled(self.page)


def stored(page):
    """Every record in the store of fights, once this tab has saved."""
    settled(page)
    return page.evaluate(IN_STORAGE, "return store.getAll()")


def reopened(tracker):
    """The tracker in a new tab, after its own is killed."""
    stored(tracker.page)
    page = tracker.page.context.new_page()
    tracker.page.close()
    return Tracking(page, tracker.game)


def import_file(tracker, content):
    with tracker.page.expect_file_chooser() as chooser:
        tracker.press("Import")
    chooser.value.set_files({"name": "fight.json", "mimeType": "application/json", "buffer": content})


def _unfold(control):
    for summary in control.locator("xpath=ancestor::details[not(@open)]/summary").all():
        summary.click()
    return control
