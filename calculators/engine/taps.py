"""What a tap or a keystroke does to a form's text."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.fields import Dice, Number, Rows
from rulespy import reading

if TYPE_CHECKING:
    from typing import Any

    from calculators.engine.cell import Cell
    from calculators.engine.form import Form


class Roller:
    """Dice from a seed that the page draws, so that a request's answer depends on the request alone."""

    def __init__(self, seed: int) -> None:
        self._state = seed
        self._dealt: list[int] = []

    def __call__(self, field: Dice) -> int:
        faces = list(range(1, field.sides + 1))
        if field.tiebreak:
            faces = [face for face in faces if face not in self._dealt] or faces
        # Knuth's 64-bit generator. Its high bits are the good ones.
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) % (1 << 64)
        face = faces[(self._state * len(faces)) >> 64]
        if field.tiebreak:
            self._dealt.append(face)
        return face


def apply(form: Form, tap: dict[str, Any]) -> None:
    """Change the form by one tap, and read it again.

    A tap has `do`, and as it needs them `key` (a cell or rows), `text` and `seed`.
    """
    form.strict = False
    do, key, text = tap["do"], tap.get("key", ""), tap.get("text", "")
    if do == "roll":
        _roll(form, key, tap["seed"])
        return
    if do in ("add-row", "remove-row"):
        _change_rows(form, key, int(text) if do == "remove-row" else None)
    for cell in form.all_cells():
        if cell.key == key:
            cell.text = _edited(form, cell, do, text)
    form.read()


def _edited(form: Form, cell: Cell, do: str, text: str) -> str:
    field = cell.field
    if do == "set":
        return text
    if do == "step" and isinstance(field, Number):
        return field.stepped(cell.text, int(text))
    entered = reading.items(cell.text)
    if do == "toggle":
        entered = [reading.slug(item) for item in entered]
        return ",".join([item for item in entered if item != text] if text in entered else entered + [text])
    if do == "erase":
        return " ".join(entered[:-1])
    if do == "face" and isinstance(field, Dice):
        form.read()
        # A tap on a finished roll begins the next one.
        if cell.error or cell.value is not None:
            entered = []
            _clear_followers(form, cell)
        return " ".join(entered + [text])
    return cell.text


def _roll(form: Form, key: str, seed: int) -> None:
    for cell in form.all_cells():
        if isinstance(cell.field, Dice) and key in ("", cell.key):
            cell.text = ""
            if key:
                _clear_followers(form, cell)
    form.read(Roller(seed), key)


def _clear_followers(form: Form, leader: Cell) -> None:
    row = leader.key[len(leader.field.name) :]
    for cell in form.all_cells():
        if isinstance(cell.field, Dice) and cell.field.after and cell.field.after + row == leader.key:
            cell.text = ""
            _clear_followers(form, cell)


def _change_rows(form: Form, name: str, removed: int | None) -> None:
    for rows in form.items:
        if isinstance(rows, Rows) and rows.name == name:
            texts = [{cell.field.name: cell.text for cell in row} for row in form.rows[name]]
            if removed is not None:
                texts = texts[:removed] + texts[removed + 1 :]
            elif len(texts) < rows.most:
                texts.append({})
            form.set_rows(rows, texts)
