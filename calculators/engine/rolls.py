"""What the tray's taps do to a form. A die belongs to one event, and never decides the next."""

from calculators.engine.cell import Cell, DiceCell
from calculators.engine.fields import Tiebreak
from calculators.engine.form import Form
from rulespy.dice import Called, Roller

TAPS = ("face", "call", "erase", "roll", "aim", "new")


def apply(form: Form, do: str, key: str, text: str, seed: int) -> None:
    """Apply one of `TAPS`, and read the form again. Without a key it goes to the dice that are due."""
    if do == "new":
        clear(form)
    elif do == "aim":
        form.aim = "" if form.aim == key else key
    else:
        form.aim = key or form.aim
        renews = form.finished and not key and do != "erase"
        if renews:
            clear(form, dice_only=True)
        if not (renews and do == "roll"):
            form.read()
        if not any(cell.aimed for cell in form.dice):
            form.aim = ""
        if do == "erase":
            _erase(form)
        elif do == "roll":
            _roll(form, Roller(seed))
            return
        elif form.dice:
            _enter(form, Called(int(text)) if do == "call" else int(text))
            return
    form.read()


def clear(form: Form, *, dice_only: bool = False) -> None:
    """Start a new event: take away the dice, the choices made about them, and other results of the last."""
    form.aim = ""
    for cell in form.all_cells():
        if isinstance(cell, DiceCell) or cell.field.lapses in (("dice",) if dice_only else ("dice", "event")):
            cell.text = cell.field.write(cell.field.default)


def rewrite(form: Form, cell: Cell, text: str) -> None:
    """Change a cell's text, and clear the dice that were rolled for what it said before."""
    if text != cell.text:
        cell.text = text
        clear_about(form, cell.field.name, cell.row)


def clear_about(form: Form, name: str, row: str = "") -> None:
    """Clear the dice that follow from a field, or from a list of rows."""
    for cell in form.all_cells():
        follows = isinstance(cell, DiceCell) and (name == cell.field.after or name in cell.field.about)
        if follows and (cell.row == row or not (cell.row and row)):
            rewrite(form, cell, "")


def _enter(form: Form, entry: int | Called) -> None:
    if form.due is None:
        clear(form, dice_only=True)
        form.read()
    cell = form.due
    if cell is None or cell.throw is None:
        return
    entered = cell.entered if cell.missing > 0 and not cell.error else []
    # A tap can be older than the tray that it meets, when the one before it called for other dice.
    if cell.throw.called if isinstance(entry, Called) else entry <= cell.field.sides:
        if isinstance(entry, Called):
            entered = entered[: len(entered) - len(cell.faces) % cell.each]
        rewrite(form, cell, cell.field.write(entered + [entry]))
        form.read()
    if form.aim and not cell.due:
        form.aim = ""
        form.read()


def _erase(form: Form) -> None:
    due = form.due
    before = form.dice[: form.dice.index(due) + 1] if due else form.dice
    filled = [cell for cell in before if cell.text]
    if filled:
        rewrite(form, filled[-1], filled[-1].field.write(filled[-1].entered[:-1]))
        if filled[-1] is not due:
            form.aim = ""


def _roll(form: Form, roller: Roller) -> None:
    due = form.due
    if due is None and form.dice:
        clear(form, dice_only=True)
    elif due and (due.error or not due.due):
        rewrite(form, due, "")
    form.read(roller)
    if form.aim:
        form.aim = ""
        form.read()
        return
    # Tiebreak dice that match call for more, which only a reading after them shows.
    while any(isinstance(cell.field, Tiebreak) for cell in form.dice):
        rolled = form.pairs()
        form.read(roller)
        if form.pairs() == rolled:
            break
