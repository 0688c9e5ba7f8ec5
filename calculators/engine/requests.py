"""One request from a calculator in the page: which numbers and rulings it opens with, and the reply."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.controls import tap_button
from calculators.engine.html import html
from calculators.engine.place import Place
from calculators.engine.sitting import Sitting
from rulespy import reading
from rulespy.checks import RulesError

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from calculators.engine.calculator import Calculator
    from calculators.engine.fields import Field
    from calculators.engine.form import Pairs
    from calculators.engine.html import Html

_VISITS = {"example": "An example.", "link": "From a link."}


def calculate(calculator: Calculator, request: dict[str, Any]) -> dict[str, Any]:
    """Apply the taps to a calculator's inputs and draw it.

    Beside `place` and `taps`, the request may have:

    - `rulings`: the table's, as pairs.
    - `pairs` and `state`: those of the last reply. Or `pairs` alone, as remembered.
    - `query`, and its `origin`: a `link`, an `example`, another calculator's next `step`, this device's
      `own` address, or the `address` that another device kept for itself.
    - `visit`: `link` or `example`, while the numbers on show must not replace the player's own.
    - `undoable`: whether there is a change to take back.
    """
    sitting = Sitting(calculator, request.get("rulings", []), request.get("state", {}))
    query = _known(calculator, request["query"]) if request.get("query") else []
    if query:
        _open(sitting, query, request.get("origin", "link"), request.get("pairs"))
    else:
        sitting.fill(request.get("pairs"))
    for tap in request["taps"]:
        sitting.tap(tap)
    form = sitting.form
    if not request["taps"]:
        form.read()
    # A query that names none of the fields, such as a tracking tag, is no link.
    visit = None if request.get("query") and not query else request.get("visit")
    notices = html("{}{}", visit_notice(visit), other_rulings_notice(_other_rulings(sitting)))
    buttons = html(
        "{}{}",
        tap_button("↶", "undo", name="Undo") if request.get("undoable") else None,
        tap_button("Same dice", "same-dice") if sitting.set_aside else calculator.new_button(form),
    )
    drawn = calculator.view(form, Place(**request["place"]), notices, buttons)
    pairs = form.pairs()
    return {
        "html": drawn.text,
        "pairs": pairs,
        "state": sitting.state(),
        "visit": visit,
        "unfinished": form.due is not None,
        "address": form.link(),
        "link": form.link(whole_dice_only=True),
        "inputs": [pair for pair in pairs if pair[0] not in sitting.rulings],
        "rulings": [[name, form.cells[name].text] for name in sitting.rulings if not form.cells[name].error],
    }


def _known(calculator: Calculator, query: Pairs) -> Pairs:
    names = [field.name for field in calculator.all_fields()]
    tidied = [[reading.slug(name).replace("-", "_"), text] for name, text in query]
    return [pair for pair in tidied if pair[0] in names]


def _open(sitting: Sitting, query: Pairs, origin: str, remembered: Pairs | None) -> None:
    if origin == "own":
        sitting.fill([pair for pair in query if pair[0] not in sitting.rulings])
    elif origin == "step":
        # The last hit is over, and what it did stays.
        sitting.fill(remembered or [])
        sitting.tap({"do": "new"})
        sitting.fill(_carried_over(sitting.calculator, query, sitting.form.pairs()))
    else:
        named = [name for name, _ in query]
        sitting.pinned = sitting.rulings
        sitting.loose = [name for name in sitting.rulings if origin == "example" and name not in named]
        sitting.fill(query, strict=origin != "address")


def visit_notice(visit: str | None) -> Html | None:
    """Says that a `link` or an `example` is on show, and offers the way back."""
    way_back = [tap_button("Back to mine", "leave"), tap_button("Keep", "keep")]
    return _notice(_VISITS[visit], way_back) if visit else None


def other_rulings_notice(others: Sequence[str]) -> Html | None:
    """Says which of a link's rulings differ from the table's, and offers the table's."""
    said = "Not your table's rulings. " + "; ".join(others) + "."
    return _notice(said, [tap_button("Use the table's", "table-rulings")]) if others else None


def _other_rulings(sitting: Sitting) -> list[str]:
    others = []
    for ruling in sitting.calculator.rulings:
        field = ruling.field
        cell = sitting.form.cells[field.name]
        if field.name in sitting.pinned and not cell.error and cell.value != _at_table(sitting, field):
            others.append(f"{field.label}: {dict(field.options)[field.write(cell.value)]}")
    return others


def _at_table(sitting: Sitting, field: Field) -> object:
    try:
        return field.read(sitting.table.get(field.name, ""))
    except RulesError:
        return field.default


def _notice(said: str, buttons: list[Html]) -> Html:
    return html('<div class="rs-aside"><span>{}</span>{}</div>', said, buttons)


def _carried_over(calculator: Calculator, carried: Pairs, remembered: Pairs) -> list[Sequence[str]]:
    """A step's pairs, with what the player last entered in the other fields.

    Rulings are left out, as they are the table's.
    """
    rulings = [ruling.field.name for ruling in calculator.rulings]
    replaced = [name for name, _ in carried]
    pairs = [pair for pair in remembered if pair[0] not in replaced] + list(carried)
    return [pair for pair in pairs if pair[0] not in rulings]
