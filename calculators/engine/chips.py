"""The chips beside an answer: what is in force, but folded away or below a phone's first screen."""

from calculators.common.buttons import tap_button
from calculators.common.html import Html, html
from calculators.engine.cell import Cell, DiceCell
from calculators.engine.fields import Field, Group, Rows
from calculators.engine.form import Form

# Three lines of two fields are in sight above the bottom bar.
_HALF_LINES_IN_SIGHT = 6
_HALF_WIDE = ("number", "switch", "narrow")


def chips_view(form: Form) -> Html | None:
    """A chip for each such field, which leads to it. Folds hold the modifiers, so theirs come first."""
    used = 0
    found: list[tuple[Group, Cell]] = []
    rows = []
    for item in list(form.layout) + [Group("", [each.field for each in form.rulings], folded=True)]:
        if isinstance(item, Rows):
            count = len(form.values[item.name])
            # A form that opens with rows is about them, and its answer lists them.
            if count and used >= _HALF_LINES_IN_SIGHT and not isinstance(form.layout[0], Rows):
                rows.append(_chip(f"{item.label} × {count}", item.fields[0].name + ".0"))
            used += _HALF_LINES_IN_SIGHT * count
            continue
        group = Group("", [item]) if isinstance(item, Field) else item
        for cell in [form.cells[field.name] for field in group.fields]:
            if cell.shown and not group.folded:
                used += 1 if cell.field.kind in _HALF_WIDE else 2 + used % 2
            if (
                (group.folded or used > _HALF_LINES_IN_SIGHT)
                and cell.changed
                and not isinstance(cell, DiceCell)
            ):
                found.append((group, cell))
    if not (found or rows) or not form.layout:
        return None
    labels = [cell.field.label for cell in form.cells.values()]
    folded: list[Html] = []
    below: list[Html] = []
    for group, cell in found:
        label = cell.field.label
        label = f"{group.label}: {label}" if group.label and labels.count(label) > 1 else label
        text = label if cell.value is True else f"{label}: {cell.in_words}"
        (folded if group.folded and not cell.source else below).append(_chip(text, cell.key))
    chips = folded + below + rows
    return html('<div class="rs-in-force" role="group" aria-label="Also in force">{}</div>', chips)


def _chip(text: str, key: str) -> Html:
    # The field's key goes as text, since a key would make the chip one of that field's controls.
    return tap_button(html("<span>{}</span>", text), "go-to", text=key)
