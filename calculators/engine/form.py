"""A declared layout filled with text: pairs of name and text in, values or refusals out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.cell import Cell
from calculators.engine.fields import Dice, Field, Group, Rows, Text
from rulespy.checks import RulesError

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeAlias

    from calculators.engine.fields import Layout, Ruling, Values

    Pairs: TypeAlias = Sequence[Sequence[str]]


class Form:
    """The state of a form.

    Attributes:
        strict: The text came whole from a link, so missing dice are an error and not a prompt.
        values: What `read` found, by field name.
        problem: A refusal that belongs to no field on screen.
    """

    def __init__(
        self, layout: Layout, rulings: Sequence[Ruling], pairs: Pairs, *, strict: bool = False
    ) -> None:
        self.layout = layout
        self.rulings = rulings
        self.strict = strict
        self.values: Values = {}
        self.problem: RulesError | None = None
        self.items: list[Field | Rows] = [ruling.field for ruling in rulings]
        for item in layout:
            self.items.extend(item.fields if isinstance(item, Group) else [item])
        texts = {pair[0]: pair[1] for pair in pairs}
        self.cells = {f.name: Cell(f, texts.get(f.name)) for f in self.items if isinstance(f, Field)}
        self.rows: dict[str, list[list[Cell]]] = {}
        for item in self.items:
            if isinstance(item, Rows):
                self.set_rows(item, _split_rows(item, pairs))

    def set_rows(self, rows: Rows, texts: list[dict[str, str]]) -> None:
        """Replace the rows, padded to the fewest allowed."""
        texts = texts + [{}] * (rows.least - len(texts))
        self.rows[rows.name] = [
            [Cell(field, row.get(field.name), f"{field.name}.{index}") for field in rows.fields]
            for index, row in enumerate(texts)
        ]

    def all_cells(self) -> list[Cell]:
        """Every cell, in the order of a link."""
        cells = []
        for item in self.items:
            if isinstance(item, Rows):
                for row in self.rows[item.name]:
                    cells.extend(row)
            else:
                cells.append(self.cells[item.name])
        return cells

    @property
    def refused(self) -> bool:
        """Whether something stops an answer."""
        return self.problem is not None or any(cell.blocks for cell in self.all_cells())

    def read(self, roll: Callable[[Dice], int] | None = None, only: str = "") -> None:
        """Read every field. With `roll`, missing dice are rolled: all, or those of the cell `only`."""
        self.problem = None
        self.values = {}
        values = self.values
        for item in self.items:
            shown = item.condition is None or bool(item.condition(values))
            if isinstance(item, Rows):
                values[item.name] = self._read_rows(item, shown)
            else:
                values[item.name] = self.cells[item.name].read(shown)
        if self.refused:
            # Counts cannot be worked out from refused values. Dice that depend on others stay out of the way.
            for cell in self.all_cells():
                if isinstance(cell.field, Dice) and not cell.text:
                    cell.shown = cell.shown and not (cell.field.after or cell.field.tiebreak)
            return
        try:
            for cell, home in self._dice():
                scope = dict(values)
                scope.update(home)
                rolls = roll if only in ("", cell.key) else None
                home[cell.field.name] = cell.count_dice(scope, strict=self.strict, roll=rolls)
        except RulesError as error:
            self.refuse(error)

    def refuse(self, error: RulesError) -> None:
        """Put a resolver's refusal beside the field that it names."""
        key = error.field if error.field in self.cells else f"{error.field}.{error.row or 0}"
        for cell in self.all_cells():
            if cell.key == key:
                cell.refuse(error.message)
                return
        self.problem = error

    def pairs(self) -> list[list[str]]:
        """Everything entered, hidden fields too."""
        return [[cell.field.name, cell.text] for cell in self.all_cells()]

    def link(self, *, whole_dice_only: bool = False) -> list[list[str]]:
        """The pairs that a link needs. Rows keep every field, as their repeats mark where a row ends."""
        optional = [ruling.field.name for ruling in self.rulings]
        for item in self.layout:
            if isinstance(item, Group) and item.folded:
                optional.extend([field.name for field in item.fields])
        pairs = []
        for cell in self.all_cells():
            text = "" if whole_dice_only and cell.prompt else cell.text
            in_row = cell.key != cell.field.name
            if in_row or (cell.shown and text and (cell.changed or cell.key not in optional)):
                pairs.append([cell.field.name, text])
        return pairs or self.pairs()[:1]

    def _read_rows(self, rows: Rows, shown: bool) -> list[Values]:
        found = []
        for index, row in enumerate(self.rows[rows.name]):
            scope, own = dict(self.values), {}
            for cell in row:
                field = cell.field
                value = cell.read(shown and (field.condition is None or bool(field.condition(scope))))
                if cell is row[0] and isinstance(field, Text) and not value:
                    value = f"{rows.label} {index + 1}"
                scope[field.name] = own[field.name] = value
            found.append(own)
        if shown and len(found) > rows.most:
            self.rows[rows.name][rows.most][0].refuse(f"Takes up to {rows.most} rows. Remove this one.")
        return found if shown else []

    def _dice(self) -> list[tuple[Cell, Values]]:
        """Each dice cell with the values that it belongs to. Rows go by column, so tiebreaks come last."""
        found = []
        for item in self.items:
            if isinstance(item, Dice):
                found.append((self.cells[item.name], self.values))
            elif isinstance(item, Rows):
                rows = list(zip(self.rows[item.name], self.values[item.name]))
                for column, field in enumerate(item.fields):
                    if isinstance(field, Dice):
                        found.extend([(row[column], home) for row, home in rows])
        return found


def _split_rows(rows: Rows, pairs: Pairs) -> list[dict[str, str]]:
    """A name that comes round again starts a new row. One row too many is kept, to be refused."""
    names = [field.name for field in rows.fields]
    found: list[dict[str, str]] = []
    for name, text in pairs:
        if name in names:
            if not found or name in found[-1]:
                if len(found) > rows.most:
                    break
                found.append({})
            found[-1][name] = text
    return found
