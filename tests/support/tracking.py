"""Works a tracker in the browser through its visible controls."""

import json

from playwright.sync_api import expect

from tests.support.browsing import ready, scrolls_sideways, settled, small_targets

# Runs a function on the store of fights. Its transaction waits for any save that is under way.
IN_STORAGE = """body => new Promise(done => {
    indexedDB.open("rulespy:/club/rules/:fights").onsuccess = ({target: {result: database}}) => {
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
        return self.bar.locator("strong").inner_text()

    @property
    def roster(self):
        settled(self.page)
        return self.widget.locator(".rs-fighter > b").all_inner_texts()

    @property
    def log(self):
        """The titles on screen, newest first."""
        settled(self.page)
        return self.widget.locator(".rs-entries > li > span, .rs-entries summary > span").all_inner_texts()

    def card(self, name):
        named = self.page.locator(".rs-fighter > b").get_by_text(name, exact=True)
        settled(self.page)
        return self.widget.locator(".rs-roster > li").filter(has=named)

    def press(self, label, within=None):
        """Presses the button with this label, unfolding what hides it."""
        button = (
            (within or self.widget).get_by_role("button", name=label, exact=True, include_hidden=True).first
        )
        self._click(_unfold(button))

    def add(self, *names, **fields):
        joining = self.widget.locator(".rs-join")
        for name in names:
            joining.get_by_label("Name").fill(name)
            self.fill(joining, **{f"new-{key}": text for key, text in fields.items()})
            self.press("Add fighter")

    def open(self, name, move):
        """Opens a fighter's card and presses one of their moves."""
        card = self.card(name)
        if card.locator(".rs-fighter").get_attribute("aria-expanded") == "false":
            self._click(card.locator(".rs-fighter"))
        self.press(move, card)

    def fill(self, within=None, **fields):
        """Sets fields by name: a choice by its code or label, a switch by a bool, dice by a list to tap."""
        within = within or self.form
        for name, value in fields.items():
            controls = within.locator(f'[name="{name}"]')
            control = _unfold(controls.first)
            kind = control.evaluate("e => e.type")
            if isinstance(value, list):
                self._tap_faces(within, name, value)
            elif kind == "checkbox":
                control.set_checked(value)
            elif kind == "radio":
                labelled = controls.and_(within.get_by_label(value, exact=True))
                labelled.or_(within.locator(f'[name="{name}"][value={json.dumps(value)}]')).first.check()
            elif kind == "select-one":
                control.select_option(value)
            else:
                control.fill(str(value))
            settled(self.page)

    def apply(self, label="Apply", **fields):
        self.fill(**fields)
        self.press(label, self.form)
        expect(self.form).to_have_count(0)

    def next(self):
        self._click(self.bar.locator(".rs-primary"))

    def undo(self):
        self._click(self.bar.get_by_role("button", name="Undo").first)

    def redo(self):
        self._click(self.bar.locator(".rs-redo"))

    def export(self):
        """The exported file's text."""
        with self.page.expect_download() as download:
            self.press("Export")
        return download.value.path().read_text("utf-8")

    def assert_fits(self):
        assert not scrolls_sideways(self.page), "The page scrolls sideways"
        small = small_targets(self.widget)
        assert small == [], f"Under 44 px: {small}"

    def _click(self, button):
        button.click()
        settled(self.page)

    def _tap_faces(self, within, name, faces):
        within.locator(f'[name="{name}"]').fill(" ".join(map(str, faces)))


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
