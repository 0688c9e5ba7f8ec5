"""Correcting a character that has been read, before it is added: a field for each of its values."""

from collections.abc import Mapping

from calculators.engine.fields import Field, Group
from calculators.engine.form import Form
from calculators.sheet.action_fields import field_for
from rulespy.characters.character import Character, add_action, character_of
from rulespy.characters.labels import Data, StatLabels, set_at, value_at
from rulespy.characters.notation import notation_of
from rulespy.checks import RulesError
from rulespy.shapes import Flag

_FIRST_FIELDS = 6


class Correction:
    """One character's form. Each field's name is `prefix`, then the path of its value.

    Attributes:
        form: The fields, holding what was read but for those in `texts`.
        character: As corrected. None if a value is refused, which the form or `error` then says.
        changed: The labels and values of the fields that were corrected.
    """

    def __init__(self, character: Character, prefix: str, texts: Mapping[str, str]) -> None:
        notation = notation_of(character.game)
        self._prefix = prefix
        self._places: dict[str, tuple[Data, str]] = {}
        self._stats: Data = notation.rules.stats.copy(character.stats)
        sheet = notation.sheet
        stats: Data = self._stats
        own = self._fields(sheet, stats, "")
        layout: list[Field | Group] = list(own[:_FIRST_FIELDS])
        layout.append(Group("Other numbers", own[_FIRST_FIELDS:], folded=True))
        for part in [each for each in sheet.parts if sheet.shown(stats, each.key)]:
            for at, record in enumerate(stats[part.key]):
                fields = self._fields(part, record, f"{part.key}.{at}.")
                if part is notation.weapon:
                    fields.append(Flag("Leave it out").as_field(f"{prefix}{part.key}.{at}.gone", False))
                layout.append(Group(record["name"], fields, folded=True))
        self.form = Form(layout, (), [[key, texts[key]] for key in texts])
        self.form.read()
        cells = [cell for cell in self.form.all_cells() if cell.key in texts and cell.changed]
        self.changed = [f"{cell.field.label} {cell.text}" for cell in cells]
        self.error = ""
        self.character = None if self.form.refused else self._corrected(character)

    def _fields(self, sheet: StatLabels, record: Data, path: str) -> list[Field]:
        labelled = [("name", "Name", sheet.record.shapes["name"])] if path and not sheet.word else []
        for label in sheet.own:
            key = label.keys[0]
            # A kind of fighter decides which values there are at all, so it is said in the text.
            if sheet.shown(record, key) and (path or key != "kind"):
                name = label.name[0].upper() + label.name[1:] if "." in key else label.shape.label
                labelled.append((key, name, label.shape))
        fields = []
        for key, name, shape in labelled:
            fields.append(field_for(self._prefix + path + key, shape, value_at(record, key), ()))
            fields[-1].label = name
            self._places[fields[-1].name] = record, key
        return fields

    def _corrected(self, character: Character) -> Character | None:
        notation, stats, values = notation_of(character.game), self._stats, self.form.values
        for name, (record, key) in self._places.items():
            set_at(record, key, self.form.cells[name].field.copy(values[name]))
        key = notation.weapon.key
        stats[key] = [
            each for at, each in enumerate(stats[key]) if not values.get(f"{self._prefix}{key}.{at}.gone")
        ]
        try:
            fixed = character_of(character.game, dict(stats, name=character.name, side=character.side))
            notation.rules.advance(notation.rules.new_fight(), add_action(fixed))
        except RulesError as error:
            self.error = error.message
            return None
        return Character(fixed.game, fixed.name, fixed.side, fixed.stats, character.hidden)
