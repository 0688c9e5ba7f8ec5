"""What the page asks about a match. The page keeps the inputs and adds up the batches."""

import json
from collections.abc import Sequence
from typing import TypedDict

from calculators.common.page_context import PageContext
from calculators.common.protocol import Drawn, Pairs, Raw, Tap
from calculators.engine.visits import FormReply, FormState, other_rulings, under_table
from calculators.match.answer_view import answer_parts
from calculators.match.batches import Batch, tally_of
from calculators.match.examples import example_match
from calculators.match.inputs import Inputs, Texts, linked
from calculators.match.page_view import page_view
from calculators.match.sample import play_part, sample_view
from calculators.sheet.screen import AnyScreen, screen_of
from calculators.tracker.log_text import without_direction_marks
from rulespy.fight.save_file import Entry


class Tapped(FormReply, TypedDict):
    """`jobs` are the matches to play, each with its number of fights."""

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
    state: FormState,
    saved: Sequence[tuple[str, str, str]] = (),
    query: Pairs = (),
    fight: str | None = None,
    tap: Tap | None = None,
) -> Tapped:
    """Apply any `tap` to the inputs, and draw them under the table's `rulings`.

    The inputs are those of the `query` if it names a field, else the `state`'s, else the example. A `fight`
    stands in place of the sides. `saved` is the library, as name, side and lines.
    """
    screen = screen_of(context.game)
    link = linked(screen, query) if query else {}
    if link:
        state = {"pairs": list(link.items()), "pinned": True, "visit": "link" if state["pairs"] else None}
    pinned = state.get("pinned", False) and not (tap and tap["do"] == "table-rulings")
    pairs = state["pairs"] or list(example_match(context.game).items())
    texts = _texts(pairs if pinned else under_table(pairs, screen.rulings, rulings))
    if tap:
        texts = _read(screen, texts, fight).after(tap)
    key = tap.get("key") or "" if tap else ""
    moved = [[key, texts[key]]] if key in [each.field.name for each in screen.rulings] else []
    inputs = _read(screen, texts, fight)
    others = other_rulings(inputs.setup.form, list(rulings) + moved) if pinned and not fight else []
    visit = state.get("visit")
    return {
        "html": page_view(inputs, context, {"saved": list(saved), "visit": visit, "unusual": others}).text,
        "state": {"pairs": sorted(texts.items()), "pinned": pinned, "visit": visit},
        "untouched": False,
        "link": inputs.link(),
        "moved": moved,
        "other_rulings": bool(others),
        "jobs": inputs.jobs(),
    }
