"""What a tap or a keystroke does to a form's text."""

from calculators.common.protocol import Pairs, Tap
from calculators.engine import rolls
from calculators.engine.cell import Cell, DiceCell
from calculators.engine.fields import Rows
from calculators.engine.form import Form, split_rows
from rulespy import reading
from rulespy.shapes import Whole

EDITS = ("set", "step", "toggle")


def apply(form: Form, tap: Tap) -> None:
    """Change the form by one tap, and read it again. The tap's key is that of a cell or of rows."""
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


def write(form: Form, pairs: Pairs) -> None:
    """Write several cells by key. Rows are replaced whole if their name or a field of theirs is there.

    A key for the row after the last adds that row.
    """
    if not pairs:
        return
    form.strict = False
    texts = {pair[0]: pair[1] for pair in pairs}
    for rows in [each for each in form.items if isinstance(each, Rows)]:
        if rows.name in texts or any(each.name in texts for each in rows.fields):
            form.set_rows(rows, split_rows(rows, pairs))
        elif f"{rows.fields[0].name}.{len(form.rows[rows.name])}" in texts:
            _change_rows(form, rows.name, None)
    cells = [cell for cell in form.all_cells() if cell.key in texts]
    for cell in cells:
        rolls.rewrite(form, cell, texts[cell.key])
    # Dice that come with the numbers belong to them, though writing those has just cleared them.
    for cell in cells:
        if isinstance(cell, DiceCell):
            cell.text = texts[cell.key]


def _edited(cell: Cell, do: str, text: str) -> str:
    if do == "set":
        return text
    if do == "step" and isinstance(cell.field, Whole):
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
