"""What stays at the foot of the screen while a form scrolls: the headline, and the tray under it."""

from dataclasses import replace

from calculators.common.html import Html, flag, html
from calculators.common.page_context import PageContext
from calculators.common.tray import tray_view
from calculators.engine.answer import Answer
from calculators.engine.answer_view import verdict_view
from calculators.engine.cell import DiceCell
from calculators.engine.form import Form

_LONGEST_RECAP = 14
_WANTED = {"": "tap its dice", "successes": "successes or dice", "total": "the dice, or their sum"}


def dock_view(
    answer: Answer, form: Form, place: PageContext, title: str, buttons: Html | None = None
) -> Html:
    """The headline with its buttons, and the tray. `title` names dice whose own label does not."""
    return html(
        '<div class="rs-dock" id="{}-dock"{}>{}{}</div>',
        place.prefix,
        flag("data-rolls", form.dice),
        verdict_view(answer, place, buttons),
        _tray(form, place, title) if form.dice else None,
    )


def _tray(form: Form, place: PageContext, title: str) -> Html:
    due = form.due
    cell = due or form.dice[0]
    assert cell.throw
    field, count, label = cell.field, cell.throw.count, _name(form, cell, title)
    going_in = cell.missing > 0 and not cell.error
    faces = cell.faces if going_in else []
    if cell.each < count:
        done = (count - cell.missing) // cell.each if going_in else 0
        label += f" {done + 1} of {count // cell.each}"
        count, faces = cell.each, faces[len(faces) - len(faces) % cell.each :]
    note = cell.error
    if not cell.due:
        wanted = _WANTED[cell.throw.called if count > 1 else ""]
        note = (
            f"{_recap([cell])}. To replace it: {wanted}."
            if due
            else f"{_recap(form.dice)}. Next roll: {wanted}."
        )
    return tray_view(
        replace(cell.throw, label=label, count=count, goal=field.goal(cell.scope) if field.goal else ""),
        faces,
        place.prefix,
        note=note,
        roll="Roll" if going_in else "Roll again",
        erasable=any(each.text for each in form.dice),
    )


def _recap(cells: list[DiceCell]) -> str:
    text = " · ".join([cell.field.write(cell.entered) for cell in cells])
    return text if len(text) <= _LONGEST_RECAP else "All in"


def _name(form: Form, cell: DiceCell, title: str) -> str:
    """Whose roll it is and what for. The tray itself says which dice."""
    words = cell.field.label.split(" ")
    if words[-1] in (f"d{cell.field.sides}", f"d{cell.field.sides}s", "Die", "Dice"):
        words[-1:] = ["roll"] if words[1:] else [title]
    name = " ".join(words)
    whose = form.row_name(cell)
    return f"{whose}'s {name[0].lower()}{name[1:]}" if whose else name
