"""The one door between JavaScript and Python: a request in, a reply out, both JSON."""

from __future__ import annotations

import json
import sys
from typing import TYPE_CHECKING

from calculators.engine import taps
from calculators.engine.leading import carried_over
from calculators.engine.place import Place
from rulespy import reading

if TYPE_CHECKING:
    from typing import Any

    from calculators.engine.calculator import Calculator
    from calculators.engine.form import Form


def handle(request: str) -> str:
    """Answer one request from a widget."""
    asked = json.loads(request)
    if "rules" not in asked["place"]:
        # The build writes this module into the game's pack.
        asked["place"]["rules"] = module(asked["name"].split("/")[0] + "/addresses").RULES
    if "tracker" in asked:
        screen = module(asked["name"] + "/fight/screen").SCREEN
        return json.dumps(module("fight/requests").answer(screen, asked))
    return json.dumps(calculate(asked))


def module(name: str) -> Any:
    """The module behind `game/name`. Only what a page uses is ever imported."""
    path = "calculators." + name.replace("-", "_").replace("/", ".")
    __import__(path)
    return sys.modules[path]


def calculate(request: dict[str, Any]) -> dict[str, Any]:
    """Apply the taps to a calculator's inputs and draw it.

    The request has `name`, `place` and `taps`, and any of `query` (a link's pairs), `pairs` (the inputs so
    far, or remembered ones) and `rulings` (remembered pairs). With `carried`, the query came from
    another calculator's next step.
    """
    calculator: Calculator = module(request["name"]).CALCULATOR
    form = _opened(calculator, request)
    rulings = [ruling.field.name for ruling in calculator.rulings]
    place = Place(**request["place"])
    for tap in request["taps"]:
        if tap["do"] == "reset":
            # Reset leaves the table's rulings alone, except on the form that holds nothing else.
            kept = request.get("rulings", []) if calculator.fields else []
            form = calculator.form(calculator.example + kept)
            form.read()
        else:
            taps.apply(form, tap)
    if not request["taps"]:
        form.read()
    drawn = calculator.view(form, place)
    pairs = form.pairs()
    return {
        "html": drawn.text,
        "pairs": pairs,
        "address": form.link(),
        "link": form.link(whole_dice_only=True),
        "inputs": [pair for pair in pairs if pair[0] not in rulings],
        "rulings": [[name, form.cells[name].text] for name in rulings if not form.cells[name].error],
    }


def _opened(calculator: Calculator, request: dict[str, Any]) -> Form:
    """The form before any taps. A link ignores all that is remembered."""
    if request.get("query"):
        names = [field.name for field in calculator.all_fields()]
        query = [[reading.slug(name).replace("-", "_"), text] for name, text in request["query"]]
        query = [pair for pair in query if pair[0] in names]
        if request.get("carried"):
            inputs = carried_over(calculator, query, request.get("pairs") or [])
            return calculator.form(inputs + request.get("rulings", []))
        if query:
            return calculator.form(query, strict=not request.get("own_address"))
    pairs = request.get("pairs")
    return calculator.form((calculator.example if pairs is None else pairs) + request.get("rulings", []))
