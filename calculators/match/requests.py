"""What the page asks about a match. The page keeps the inputs and adds up the batches."""

import json
from typing import TypedDict

from calculators.common.page_context import PageContext
from calculators.common.protocol import Drawn, Pairs, Raw, Tap
from calculators.engine.form import Form
from calculators.match.answer_view import answer_parts
from calculators.match.batches import Batch, tally_of
from calculators.match.examples import example_match
from calculators.match.inputs import Inputs, Texts, linked
from calculators.match.page_view import Page, page_view
from calculators.match.sample import play_part, sample_view
from calculators.sheet.screen import AnyScreen, screen_of
from calculators.tracker.log_text import without_direction_marks
from rulespy.fight.save_file import Entry


class Tapped(Drawn, TypedDict):
    pairs: Pairs
    pinned: bool
    visit: str | None
    rulings: list[str]
    moved: Pairs
    link: Pairs
    jobs: list[tuple[str, int]]


class Parts(TypedDict):
    parts: dict[str, str]


# The latest inputs by game and what they were read from, as a run draws them many times.
_latest: dict[str, tuple[object, Inputs]] = {}


def match_answer(
    context: PageContext,
    pairs: Pairs,
    fight: str | None,
    tallies: list[Batch | None],
    wanted: int,
    stopped: bool,
    undoable: bool,
) -> Parts:
    """What the fights so far have come to, of the `wanted` number. There is a tally for each job."""
    inputs = _read(screen_of(context.game), _texts(pairs), fight)
    sums = [tally_of(**each) if each else None for each in tallies]
    parts = answer_parts(inputs, sums, wanted, stopped, undoable)
    return {"parts": {name: without_direction_marks(parts[name].text) for name in parts}}


def match_sample(context: PageContext, job: str, number: int, first: int) -> Raw:
    """The next part of one fight's log."""
    return play_part(context.game, job, number, first)


def match_log(context: PageContext, said: str, entries: list[Entry], more: bool, opened: int) -> Drawn:
    """The start of a sample fight's log."""
    round_word = screen_of(context.game).rules.round_word
    return {"html": sample_view(said, entries, more, opened, round_word, context).text}


def _texts(pairs: Pairs) -> Texts:
    return {pair[0]: pair[1] for pair in pairs}


def _read(screen: AnyScreen, texts: Texts, fight: str | None) -> Inputs:
    game = screen.rules.game
    if game not in _latest or _latest[game][0] != (texts, fight):
        running = screen.rules.upgrade(json.loads(fight)) if fight else None
        _latest[game] = (texts, fight), Inputs(screen, texts, running)
    return _latest[game][1]


def match_tap(
    context: PageContext,
    rulings: Pairs,
    page: Page | None = None,
    pairs: Pairs | None = None,
    pinned: bool = False,
    query: Pairs | None = None,
    fight: str | None = None,
    tap: Tap | None = None,
) -> Tapped:
    """Apply any `tap` to the inputs, and draw them.

    They are those of the `query` if it names a field, else the `pairs`, else the example. Their rulings are
    the table's `rulings`, unless they are `pinned` as a link's are. A `fight` stands in place of the sides.
    """
    screen, page = screen_of(context.game), page or {}
    names = [each.field.name for each in screen.rulings]
    texts = linked(screen, query) if query else {}
    pinned = bool(texts or pinned)
    table = [pair for pair in rulings if pair[0] in names]
    texts = texts or _texts(pairs or ()) or example_match(context.game)
    if not pinned or (tap and tap["do"] == "table-rulings"):
        texts = {name: texts[name] for name in texts if name not in names}
        texts.update(_texts(table))
    if tap:
        texts = _read(screen, texts, fight).after(tap)
    moved = [[tap["key"], texts[tap["key"]]]] if tap and tap.get("key") in names else []
    inputs = _read(screen, texts, fight)
    page["visit"] = page.get("visit") if pinned or not query else None
    page["unusual"] = _unusual(screen, inputs.setup.form, table + moved) if pinned and not fight else []
    return {
        "html": page_view(inputs, context, page).text,
        "pairs": sorted(texts.items()),
        "pinned": pinned,
        "visit": page["visit"],
        "rulings": names,
        "moved": moved,
        "link": inputs.link(),
        "jobs": inputs.jobs(),
    }


def _unusual(screen: AnyScreen, form: Form, table: Pairs) -> list[str]:
    usual = Form([], screen.rulings, table)
    usual.read()
    return [
        f"{field.label}: {dict(field.options)[field.write(form.values[field.name])]}"
        for field in [each.field for each in screen.rulings]
        if form.values[field.name] != usual.values[field.name] or form.cells[field.name].error
    ]
