"""What the page asks about a match. The page keeps the inputs and adds up the batches."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from calculators.engine.form import Form
from calculators.engine.place import Place
from calculators.fight.log_text import without_direction_marks
from calculators.match.answer_view import answer_parts
from calculators.match.batches import tally_of
from calculators.match.examples import example_match
from calculators.match.inputs import Inputs, linked
from calculators.match.page_view import page_view
from calculators.match.sample import play_part, sample_view

if TYPE_CHECKING:
    from typing import Any

    from calculators.engine.form import Pairs
    from calculators.fight.screen import AnyScreen
    from calculators.match.inputs import Texts

# The latest inputs by game and what they were read from, as a run draws them many times.
_latest: dict[str, tuple[object, Inputs]] = {}


def answer(screen: AnyScreen, request: dict[str, Any]) -> dict[str, object]:
    """The reply to a request, whose `match` says what is wanted."""
    wanted, place = request["match"], Place(**request["place"])
    if wanted == "tap":
        return _tap(screen, request, place)
    if wanted == "answer":
        inputs = _read(screen, dict(request["pairs"]), request.get("fight"))
        tallies = [tally_of(**each) if each else None for each in request["tallies"]]
        parts = answer_parts(inputs, tallies, request["wanted"], request["stopped"], request["undoable"])
        return {"parts": {name: without_direction_marks(parts[name].text) for name in parts}}
    if wanted == "sample":
        return play_part(screen.rules.game, request["job"], request["number"], request["first"])
    log = request["said"], request["entries"], request["more"], request["opened"]
    return {"html": sample_view(*log, screen.rules.round_word, place).text}


def _read(screen: AnyScreen, texts: Texts, fight: str | None) -> Inputs:
    game = screen.rules.game
    if game not in _latest or _latest[game][0] != (texts, fight):
        running = screen.rules.upgrade(json.loads(fight)) if fight else None
        _latest[game] = (texts, fight), Inputs(screen, texts, running)
    return _latest[game][1]


def _tap(screen: AnyScreen, request: dict[str, Any], place: Place) -> dict[str, object]:
    """Apply any `tap` to the inputs, and draw them.

    They are those of the `query` if it names a field, else the `pairs`, else the example. Their rulings are
    the table's `rulings`, unless they are `pinned` as a link's are. A `fight` stands in place of the sides.
    """
    names = [each.field.name for each in screen.rulings]
    texts = linked(screen, request["query"]) if request.get("query") else {}
    pinned = bool(texts or request.get("pinned"))
    table = [pair for pair in request["rulings"] if pair[0] in names]
    texts = texts or dict(request.get("pairs") or example_match(screen.rules.game))
    tap, fight = request.get("tap"), request.get("fight")
    if not pinned or (tap and tap["do"] == "table-rulings"):
        texts = dict([(name, texts[name]) for name in texts if name not in names] + table)
    if tap:
        texts = _read(screen, texts, fight).after(tap)
    moved = [[tap["key"], texts[tap["key"]]]] if tap and tap.get("key") in names else []
    inputs = _read(screen, texts, fight)
    page = request.get("page", {})
    page["visit"] = page.get("visit") if pinned or not request.get("query") else None
    page["unusual"] = _unusual(screen, inputs.setup.form, table + moved) if pinned and not fight else []
    return {
        "html": page_view(inputs, place, page).text,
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
