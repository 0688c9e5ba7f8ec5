"""One request from a calculator in the page: which numbers and rulings it opens with, and the reply."""

from collections.abc import Sequence
from typing import TypedDict

from calculators.common.buttons import tap_button
from calculators.common.html import Html, html
from calculators.common.page_context import PageContext
from calculators.common.protocol import Drawn, Pairs, Raw, Tap
from calculators.engine.calculator import Calculator, calculator_named
from calculators.engine.fields import Field
from calculators.engine.session import Session
from rulespy import reading
from rulespy.validate import RulesError


class Calculated(Drawn, TypedDict):
    pairs: Pairs
    state: Raw
    visit: str | None
    unfinished: bool
    address: Pairs
    link: Pairs
    inputs: Pairs
    rulings: Pairs


_VISITS = {"example": "An example.", "link": "From a link."}


def calculate(
    context: PageContext,
    taps: Sequence[Tap] = (),
    rulings: Pairs = (),
    pairs: Pairs | None = None,
    state: Raw = None,
    query: Pairs | None = None,
    origin: str = "link",
    visit: str | None = None,
    undoable: bool = False,
) -> Calculated:
    """Apply the taps to a calculator's inputs and draw it.

    Args:
        rulings: The table's.
        pairs: With `state`, those of the last reply. Alone, those that the device remembers.
        origin: Where the `query` is from: a `link`, an `example`, another calculator's next `step`, this
            device's `own` address, or the `address` that another device kept for itself.
        visit: `link` or `example`, while the numbers on show must not replace the player's own.
        undoable: Whether there is a change to take back.
    """
    calculator = calculator_named(context.name)
    session = Session(calculator, rulings, state or {})
    known = _known(calculator, query or [])
    if known:
        _open(session, known, origin, pairs)
    else:
        session.fill(pairs)
    for tap in taps:
        session.tap(dict(tap))
    form = session.form
    if not taps:
        form.read()
    # A query that names none of the fields, such as a tracking tag, is no link.
    visit = None if query and not known else visit
    notices = html("{}{}", visit_notice(visit), other_rulings_notice(_other_rulings(session)))
    buttons = html(
        "{}{}",
        tap_button("↶", "undo", name="Undo") if undoable else None,
        tap_button("Same dice", "same-dice") if session.set_aside else calculator.new_button(form),
    )
    drawn = calculator.view(form, context, notices, buttons)
    pairs = form.pairs()
    return {
        "html": drawn.text,
        "pairs": pairs,
        "state": session.state(),
        "visit": visit,
        "unfinished": form.due is not None,
        "address": form.link(),
        "link": form.link(whole_dice_only=True),
        "inputs": [pair for pair in pairs if pair[0] not in session.rulings],
        "rulings": [[name, form.cells[name].text] for name in session.rulings if not form.cells[name].error],
    }


def _known(calculator: Calculator, query: Pairs) -> Pairs:
    names = [field.name for field in calculator.all_fields()]
    tidied = [[reading.slug(name).replace("-", "_"), text] for name, text in query]
    return [pair for pair in tidied if pair[0] in names]


def _open(session: Session, query: Pairs, origin: str, remembered: Pairs | None) -> None:
    if origin == "own":
        session.fill([pair for pair in query if pair[0] not in session.rulings])
    elif origin == "step":
        # The last hit is over, and what it did stays.
        session.fill(remembered or [])
        session.tap({"do": "new"})
        session.fill(_carried_over(session.calculator, query, session.form.pairs()))
    else:
        named = [name for name, _ in query]
        session.pinned = session.rulings
        session.loose = [name for name in session.rulings if origin == "example" and name not in named]
        session.fill(query, strict=origin != "address")


def visit_notice(visit: str | None) -> Html | None:
    """Says that a `link` or an `example` is on show, and offers the way back."""
    way_back = [tap_button("Back to mine", "leave"), tap_button("Keep", "keep")]
    return _notice(_VISITS[visit], way_back) if visit else None


def other_rulings_notice(others: Sequence[str]) -> Html | None:
    """Says which of a link's rulings differ from the table's, and offers the table's."""
    said = "Not your table's rulings. " + "; ".join(others) + "."
    return _notice(said, [tap_button("Use the table's", "table-rulings")]) if others else None


def _other_rulings(session: Session) -> list[str]:
    others = []
    for ruling in session.calculator.rulings:
        field = ruling.field
        cell = session.form.cells[field.name]
        if field.name in session.pinned and not cell.error and cell.value != _at_table(session, field):
            others.append(f"{field.label}: {dict(field.options)[field.write(cell.value)]}")
    return others


def _at_table(session: Session, field: Field) -> object:
    try:
        return field.read(session.table.get(field.name, ""))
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
