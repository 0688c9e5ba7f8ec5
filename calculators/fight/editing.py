"""The GM's form, made from the shape of the data, so that no value is out of reach."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.fields import Checklist, Choice, Group, Number, Numbers, Switch, Text
from rulespy import reading
from rulespy.fight.shapes import FighterId, Flag, ListOf, OneOf, Record, Whole, Words

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from calculators.engine.fields import Field, Layout, Values
    from rulespy.fight.shapes import Entries, Fight, Shape

_NOBODY = "nobody"


class _Phrases(Text):
    """Short texts with commas between them."""

    def read(self, text: str) -> Any:
        if text == self.write(self.default):
            return self.default
        return tuple([reading.tidy(phrase) for phrase in text.split(",") if reading.tidy(phrase)])

    def write(self, value: Sequence[str]) -> str:
        return ", ".join(value)


class _Someone(Choice):
    """A fighter's id, or None."""

    def read(self, text: str) -> Any:
        code = self.option(text)
        return None if code == _NOBODY else code

    def write(self, value: str | None) -> str:
        return value or _NOBODY


def field_for(path: str, shape: Shape, value: Any, fight: Fight) -> Field:
    """The field for one value, with that value as its default."""
    item = shape.item if isinstance(shape, ListOf) else shape
    people = [(each["id"], each["name"]) for each in fight["fighters"]]
    field: Field
    if isinstance(shape, ListOf):
        value = tuple(value)
        if isinstance(item, Whole):
            field = Numbers(path, shape.label, item.low, item.high, least=shape.least, most=shape.most)
        elif isinstance(item, Words):
            field = _Phrases(path, shape.label, hint="With commas between them.")
        else:
            options = item.options if isinstance(item, OneOf) else people
            field = Checklist(path, shape.label, options)
            value = field.read(field.write(value))
    elif isinstance(shape, Whole):
        field = Number(path, shape.label, shape.low, shape.high, optional=shape.default is None)
    elif isinstance(shape, Flag):
        field = Switch(path, shape.label)
    elif isinstance(shape, OneOf):
        field = Choice(path, shape.label, shape.options)
    elif isinstance(shape, FighterId):
        field = _Someone(path, shape.label, [(_NOBODY, "Nobody")] + people)
    else:
        assert isinstance(shape, Words)
        field = Text(path, shape.label, longest=shape.longest)
    field.default = value
    return field


def groups_for(label: str, entries: Entries, record: Any, fight: Fight, path: str = "") -> list[Group]:
    """A folded group for a record's plain values, and more for the records inside it."""
    fields, inner = [], []
    within = label + ": " if path else ""
    for key, shape in entries:
        if shape.condition and not shape.condition(record):
            continue
        if isinstance(shape, Record):
            inner += groups_for(within + shape.label, shape.entries, record[key], fight, f"{path}{key}.")
        elif isinstance(shape, ListOf) and isinstance(shape.item, Record):
            for index, each in enumerate(record[key]):
                name = each.get("name") or f"{shape.item.label} {index + 1}"
                inner += groups_for(within + name, shape.item.entries, each, fight, f"{path}{key}.{index}.")
        else:
            fields.append(field_for(path + key, shape, record[key], fight))
    return ([Group(label, fields, folded=True)] if fields else []) + inner


def changes(layout: Layout, values: Values) -> dict[str, Any]:
    """The action's values: whatever differs from how the form began."""
    fields = [field for group in layout if isinstance(group, Group) for field in group.fields]
    return {"changes": {f.name: values[f.name] for f in fields if values[f.name] != f.default}}
