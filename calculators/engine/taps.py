"""What a tap or a keystroke does to a form's text."""

from typing import Any

from calculators.engine import rolls
from calculators.engine.cell import Cell
from calculators.engine.fields import Number, Rows
from calculators.engine.form import Form
from rulespy import reading


def apply(form: Form, tap: dict[str, Any]) -> None:
    """Change the form by one tap, and read it again.

    A tap has `do`, and as it needs them `key` (a cell or rows), `text` and `seed`.
    """
    form.strict = False
    do, key, text = tap["do"], tap.get("key") or "", tap.get("text", "")
    if do in rolls.TAPS:
        rolls.apply(form, do, key, text, tap.get("seed", 0))
    else:
        if do in ("add-row", "remove-row"):
            _change_rows(form, key, int(text) if do == "remove-row" else None)
        for cell in form.all_cells():
            if cell.key == key:
                rolls.rewrite(form, cell, _edited(cell, do, text))
        form.read()
    for cell in form.untied:
        cell.text = ""


def _edited(cell: Cell, do: str, text: str) -> str:
    if do == "set":
        return text
    if do == "step" and isinstance(cell.field, Number):
        return cell.field.stepped(cell.text, int(text))
    if do == "toggle":
        ticked = [reading.slug(item) for item in reading.items(cell.text)]
        return ",".join([item for item in ticked if item != text] if text in ticked else ticked + [text])
    return cell.text


def _change_rows(form: Form, name: str, removed: int | None) -> None:
    form.aim = ""
    for rows in form.items:
        if isinstance(rows, Rows) and rows.name == name:
            texts = [{cell.field.name: cell.text for cell in row} for row in form.rows[name]]
            if removed is not None:
                texts = texts[:removed] + texts[removed + 1 :]
            elif len(texts) < rows.most:
                texts.append({})
            form.set_rows(rows, texts)
            rolls.clear_about(form, name)
