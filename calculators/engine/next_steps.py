"""Leading on: an answer offers the calculator that comes next, with its numbers filled in."""

from collections.abc import Sequence

from calculators.common.html import Html, html
from calculators.common.page_context import PageContext
from calculators.engine.form import Form


class Next:
    """A next step.

    Args:
        label: What it does, with its main number: "Mark 3 lethal".
        calculator: Where it leads, as `game/name`.
        values: That calculator's values, by field. None blanks a field, and rows are a list of dicts.
            Fields that are left out keep what the player last entered there.
    """

    def __init__(self, label: str, calculator: str, **values: object) -> None:
        self.label = label
        self.calculator = calculator
        self.pairs = _pairs(values)


def entered(**values: object) -> dict[str, object]:
    """The values if the player gave any of them, so that blanks never replace what the next form holds."""
    return values if any(values.values()) else {}


def _pairs(values: dict[str, object]) -> list[list[str]]:
    pairs = []
    # Sorted, as MicroPython's dicts have no order.
    for name in sorted(values):
        value = values[name]
        if isinstance(value, list):
            for row in value:
                pairs.extend(_pairs(row))
        elif isinstance(value, tuple):
            pairs.append([name, " ".join([str(each) for each in value])])
        elif isinstance(value, bool):
            pairs.append([name, "yes" if value else "no"])
        else:
            pairs.append([name, "" if value is None else str(value)])
    return pairs


def next_view(steps: Sequence[Next | None], form: Form, place: PageContext) -> Html | None:
    """A link for each step. Opened in another tab, it is a plain link, so it holds the rulings too."""
    cells = [form.cells[ruling.field.name] for ruling in form.rulings]
    rulings = [[cell.key, cell.text] for cell in cells if cell.changed]
    links = [
        html(
            '<a class="rs-button" data-next="{1}" href="{0}calculators/{1}/?{2}">{3}</a>',
            place.root,
            step.calculator,
            "&".join([f"{name}={_escaped(text)}" for name, text in step.pairs + rulings]),
            step.label,
        )
        for step in steps
        if step
    ]
    return (
        html('<div class="rs-next" role="group" aria-label="Next steps">{}</div>', links) if links else None
    )


def _escaped(text: str) -> str:
    if text.isdigit() and len(text.encode()) == len(text):
        return text
    safe = [byte == 45 or 48 <= byte <= 57 or 97 <= byte | 32 <= 122 for byte in text.encode()]
    return "".join([chr(byte) if plain else f"%{byte:02X}" for byte, plain in zip(text.encode(), safe)])
