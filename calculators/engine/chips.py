"""The chips beside an answer: what is in force, but folded away or below a phone's first screen."""

from calculators.common.buttons import tap_button
from calculators.common.html import Html, html
from calculators.engine.cell import Cell, DiceCell
from calculators.engine.fields import Field, Group, Rows
from calculators.engine.form import Form

_HALF_WIDE = ("number", "switch", "narrow")


def chips_view(form: Form, lines: int) -> Html | None:
    """A chip for each such field, which leads to it. `lines` of two fields each are in sight.

    Folds hold the modifiers, so their chips come first.
    """
    used, in_sight = 0, 2 * lines
    found: list[tuple[Group, Cell]] = []
    rows: list[Html] = []
    for item in list(form.layout) + [Group("", [each.field for each in form.rulings], folded=True)]:
        if isinstance(item, Rows):
            # A form that opens with rows is about them, and its answer lists them.
            rows += [] if isinstance(form.layout[0], Rows) else _row_chips(form, item, used >= in_sight)
            used += in_sight * len(form.values[item.name])
            continue
        group = Group("", [item]) if isinstance(item, Field) else item
        for cell in [form.cells[field.name] for field in group.fields]:
            if cell.shown and not group.folded:
                used += 1 if cell.field.kind in _HALF_WIDE else 2 + used % 2
            if (group.folded or used > in_sight) and cell.changed and not isinstance(cell, DiceCell):
                found.append((group, cell))
    if not (found or rows) or not form.layout:
        return None
    labels = [cell.field.label for cell in form.cells.values()]
    folded: list[Html] = []
    below: list[Html] = []
    for group, cell in found:
        label = cell.field.label
        label = f"{group.label.split()[0]} {label}" if group.label and labels.count(label) > 1 else label
        text = label if cell.value is True else f"{label}: {cell.in_words}"
        (folded if group.folded and not cell.source else below).append(_chip(text, cell.key))
    chips = folded + below + rows
    return html('<div class="rs-in-force" role="group" aria-label="Also in force">{}</div>', chips)


def _row_chips(form: Form, rows: Rows, out_of_sight: bool) -> list[Html]:
    """How many rows there are, if none is in sight, and what is chosen in each, such as an old breakdown."""
    shown = form.rows[rows.name][: len(form.values[rows.name])]
    chips = [_chip(f"{rows.label} × {len(shown)}", shown[0][0].key)] if shown and out_of_sight else []
    for at, row in enumerate(shown):
        name = row[0].in_words or f"{rows.label} {at + 1}"
        chips += [_chip(f"{name}: {c.in_words}", c.key) for c in row[1:] if c.field.options and c.changed]
    return chips


def _chip(text: str, key: str) -> Html:
    # The field's key goes as text, since a key would make the chip one of that field's controls.
    return tap_button(html("<span>{}</span>", text), "go-to", text=key)
