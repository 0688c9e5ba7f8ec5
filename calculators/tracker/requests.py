"""What the page asks of a tracker. The history and the log stay in the page, so a tap's cost is flat."""

from typing import NotRequired, TypedDict

from calculators.common.page_context import PageContext
from calculators.common.protocol import Drawn, Pairs, Raw, Tap
from calculators.library.entries import Entry as LibraryEntry
from calculators.sheet.fight_cache import SentFight, changes, fight_of, hold
from calculators.sheet.screen import screen_of
from calculators.tracker.library import Offer, fighter_entry, picks_view
from calculators.tracker.log_text import Style, enemies_text, log_text
from calculators.tracker.log_view import log_view
from calculators.tracker.taps import apply
from calculators.tracker.tracker import Step, Tracker, View, blank_view, ruling_pairs
from calculators.tracker.tracker_view import Page, tracker_view
from rulespy.fight.save_file import Entry


class Tapped(Drawn, TypedDict):
    """After an action there is a `step`, the new `fight`, and the `rulings` that it moved."""

    view: View
    step: NotRequired[Step]
    fight: NotRequired[Raw]
    rulings: NotRequired[Pairs]


class Written(TypedDict):
    text: str


class Entered(TypedDict):
    entry: LibraryEntry


def tracker_tap(
    context: PageContext, fight: SentFight, view: View | None, tap: Tap, page: Page, rulings: Pairs
) -> Tapped:
    """Apply a tap to the tracker, and draw it. `rulings` are the table's."""
    screen = screen_of(context.game)
    start = fight_of(screen, fight)
    tracker = Tracker(screen, start, view or blank_view(), rulings, page.get("undo") or "")
    before = ruling_pairs(screen, tracker.fight)
    apply(tracker, tap)
    reply: Tapped = {"view": tracker.view, "html": ""}
    if tracker.step:
        page.update({"undo": tracker.step["title"], "redo": None, "replaced": tracker.step["replaced"]})
        hold(fight, tracker.fight)
        after = changes(start, tracker.fight) if "since" in fight else tracker.fight
        moved = [pair for pair in ruling_pairs(screen, tracker.fight) if pair not in before]
        for name, _ in moved:
            tracker.usual_rulings[name] = screen.rules.rulings_of(tracker.fight)[name]
        reply.update({"step": tracker.step, "fight": after, "rulings": moved})
    reply["html"] = tracker_view(tracker, context, page).text
    return reply


def tracker_picks(context: PageContext, offer: Offer) -> Drawn:
    """The buttons that add somebody from the library."""
    return {"html": picks_view(context.game, offer, context).text}


def entry_of_fighter(context: PageContext, fight: SentFight, fighter: str) -> Entered:
    """The fighter with this id, as the library stores a character."""
    return {"entry": fighter_entry(fight_of(screen_of(context.game), fight), fighter)}


def draw_log(context: PageContext, log: list[Entry], count: int, opened: int, style: Style) -> Drawn:
    """The last entries of a log of `count`, with the working of number `opened`."""
    round_word = screen_of(context.game).rules.round_word
    return {"html": log_view(log, count, opened, round_word, style, context).text}


def write_log(context: PageContext, log: list[Entry], round_before: int | None, style: Style) -> Written:
    """A part of the log as text to post."""
    return {"text": log_text(log, screen_of(context.game).rules.round_word, round_before, style)}


def write_enemies(context: PageContext, fight: SentFight, style: Style) -> Written:
    """How the enemies stand, as text to post."""
    screen = screen_of(context.game)
    return {"text": enemies_text(screen, fight_of(screen, fight), style)}
