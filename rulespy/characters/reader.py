"""Reading characters from what people type or paste."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulespy import reading
from rulespy.characters.blocks import Entry, entries_in
from rulespy.characters.character import Character, character_of
from rulespy.characters.labels import Data, StatLabels
from rulespy.characters.notation import Found, Notation, notation_of
from rulespy.characters.writer import item, items_of
from rulespy.fight.shapes import ListOf
from rulespy.fight.state import SIDES
from rulespy.validate import MAX_FIGHTERS, MAX_NAME, RulesError, check_choice, check_name
from rulespy.words import listed


@dataclass(frozen=True)
class Reading:
    """What a text says of one character. Each of the lists is of phrases to show.

    Attributes:
        name: Their name, even if there are errors.
        count: How many of them.
        character: None if there are errors.
        read: What was understood: the stats, then each weapon or other part.
        defaults: The values that the text did not give, without those that are 0, no or none. It is
            empty if there are errors.
        skipped: What meant nothing for this character.
        errors: Each value that is out of its limits, or cannot be, and why.
    """

    name: str
    count: int
    character: Character | None
    read: tuple[str, ...]
    defaults: tuple[str, ...]
    skipped: tuple[str, ...]
    errors: tuple[str, ...]


def read_characters(game: str, text: str, *, side: str = "party", kind: str = "") -> tuple[Reading, ...]:
    """Read names, stat lines or pasted blocks. What is wrong with one character is in its `errors`.

    Args:
        game: As in the site's addresses, such as `red-markets`.
        text: Up to `MAX_TEXT` characters.
        side: For those whose text neither gives nor implies one.
        kind: Likewise, in a game that has kinds of fighter.

    Raises:
        RulesError: The text is too long, or holds more characters than a fight can.
    """
    notation = notation_of(game)
    check_choice("side", side, [code for code, _ in SIDES])
    check_choice("kind", kind, [""] + list(notation.kinds("none")))
    return tuple([_read(notation, entry, side, kind) for entry in entries_in(notation, text)])


def read_character(game: str, line: str, *, side: str = "party") -> Character:
    """The one character of a stat line, such as a saved one. Its count, and what is skipped, are passed over.

    Raises:
        RulesError: It has an error, or is not of just one character.
    """
    readings = read_characters(game, line, side=side)
    if len(readings) != 1:
        raise RulesError("line", f"Needs one character, not {len(readings)}.")
    if readings[0].character is None:
        raise RulesError("line", readings[0].errors[0])
    return readings[0].character


def check_reading(field: str, read: Reading, *, strict: bool = False) -> Character:
    """Its character, or a `RulesError` that names them. With `strict` nothing may have been skipped."""
    if read.character is None:
        raise RulesError(field, f"{read.name}: {read.errors[0]}")
    if strict and read.skipped:
        raise RulesError(field, f'{read.name}: "{read.skipped[0][:80]}" cannot be read.')
    return read.character


def _read(notation: Notation, entry: Entry, side: str, kind: str) -> Reading:
    items, name, count = entry.items(), entry.name, 1
    found, errors, skipped = items.found, items.errors, items.skipped
    try:
        count = reading.read_number("count", entry.count or "1", 1, MAX_FIGHTERS)
    except RulesError as error:
        errors.append(f"{entry.count}x: {error.message}")
    try:
        name = check_name("name", name)
    except RulesError as error:
        errors.append(error.message)
    character, defaults = None, []
    try:
        character = _character(notation, found, name[:MAX_NAME].strip() or "?", side, kind)
        sided = [] if "side" in found.values() else [notation.sheet.by_key["side"].words[character.side]]
        skipped += _drop_unused(notation, found, character.stats)
        defaults = _defaults(notation, found, character.stats, sided)
    except RulesError as error:
        errors.append(f"{_label_for(notation.sheet, error.field)}: {error.message}")
    return Reading(
        name,
        count,
        None if errors else character,
        tuple(_said(notation, found)),
        () if errors else tuple(defaults),
        tuple([each for each in skipped if each]),
        tuple(errors),
    )


def _character(notation: Notation, found: Found, name: str, side: str, kind: str) -> Character:
    """The fight's own `add` fills in what the line leaves out, and refuses what cannot be."""
    rules, values = notation.rules, found.values()
    _check_counts(found)
    if notation.kinds(side):
        kind = values.get("kind") or _likeliest_kind(notation, found, side, kind)
        found.assumed["kind"] = kind
        if "side" not in values and (kind != notation.kinds(side)[0] or "kind" in values):
            side = notation.side_of(kind) or side
    side = values.get("side", side)
    if kind and kind not in notation.kinds(side):
        raise RulesError("kind", f"Someone on that side cannot be a {kind}.")
    notation.assume(found)
    stats = found.record()
    given = [key.partition(".")[0] for key in list(values) + list(found.assumed)]
    given += [part.sheet.key for part in found.parts]
    if values.get("unarmed") and "weapons" in stats and "weapons" not in given:
        stats["weapons"] = []
        given.append("weapons")
    action = {key: stats[key] for key in stats if found.exact or key in given}
    action.update({"do": "add", "name": name, "side": side})
    notation.finish_action(found, action)
    return character_of(rules.game, rules.advance(rules.new_fight(), action).fight["fighters"][0])


def _check_counts(found: Found) -> None:
    for sheet in found.sheet.parts:
        shape = found.sheet.record.shapes[sheet.key]
        assert isinstance(shape, ListOf)
        if len([part for part in found.parts if part.sheet is sheet]) > shape.most:
            raise RulesError(shape.label, f"There is room for {shape.most}.")


def _likeliest_kind(notation: Notation, found: Found, side: str, chosen: str) -> str:
    """The kind that has a use for most of what is given: someone with a Toughness is an NPC."""
    values, sheet = found.values(), notation.sheet
    keys = list(values) + [part.sheet.key for part in found.parts]
    allowed = notation.kinds(values.get("side", "none"))
    chosen = chosen if notation.side_of(chosen) in ("", values.get("side", side)) else ""
    kinds = [kind for kind in [chosen] + list(notation.kinds(values.get("side", side))) if kind in allowed]
    kinds += list(allowed)
    records = [dict(sheet.record.default, kind=kind) for kind in kinds]
    uses = [len([key for key in keys if sheet.shown(record, key)]) for record in records]
    return kinds[uses.index(max(uses))]


def _label_for(sheet: StatLabels, field: str) -> str:
    shape = sheet.record.shapes.get(field.partition(".")[0])
    return shape.label if shape else field[:1].upper() + field[1:]


def _paired(found: Found, record: Data) -> list[tuple[StatLabels, Found | None, Data]]:
    """Each part of the record, with its sheet and what the line gave for it."""
    pairs, left = [], list(found.parts)
    for sheet in found.sheet.parts:
        for part in record[sheet.key] if found.sheet.shown(record, sheet.key) else ():
            name = reading.lower(part.get("name", ""))
            own = [each for each in left if each.sheet is sheet and reading.lower(each.name) == name][:1]
            left = [each for each in left if each not in own]
            pairs.append((sheet, own[0] if own else None, part))
    return pairs


def _drop_unused(notation: Notation, found: Found, record: Data) -> list[str]:
    """Take out what this fighter or weapon has no use for, such as a mob's SPD, and say what it was."""
    sheet, pairs = found.sheet, _paired(found, record)
    unused = [each for each in found.items if not sheet.shown(record, each[0].keys[0])]
    unused += [each for each in found.items if each[0].keys[0] in set(notation.skills) - found.lent]
    dropped = [item(notation, label, value) for label, value in unused]
    used = [own for _, own, _ in pairs if own]
    dropped += [part.name for part in found.parts if part not in used]
    dropped = [f"{each} (nothing here uses it)" for each in dropped]
    found.items, found.parts = [each for each in found.items if each not in unused], used
    for _, own, part in pairs:
        dropped += _drop_unused(notation, own, part) if own else []
    return dropped


def _phrase(sheet: StatLabels, name: str, items: Sequence[str]) -> str:
    head = f"{sheet.word} {name}".strip()
    return f"{head}: {listed(items)}" if head and items else head or listed(items)


def _said(notation: Notation, found: Found) -> list[str]:
    said = [_phrase(found.sheet, found.name, [item(notation, label, value) for label, value in found.items])]
    for part in found.parts:
        said += _said(notation, part)
    said += [word + "".join([each.typed for each in found.clauses[word]]) for word in sorted(found.clauses)]
    return [each for each in said if each]


def _defaults(notation: Notation, found: Found, record: Data, first: Sequence[str] = ()) -> list[str]:
    items = list(first) + items_of(notation, found.sheet, record, found.values())
    said = [_phrase(found.sheet, found.name, items)] if items else []
    pairs = _paired(found, record)
    for sheet, own, part in pairs:
        if own:
            said += _defaults(notation, own, part)
        elif not sheet.word:
            said.append(_phrase(sheet, part["name"], items_of(notation, sheet, part)))
    for sheet in found.sheet.parts:
        usual = [
            part.get("name", "") for each, own, part in pairs if each is sheet and sheet.word and not own
        ]
        said += [f"{sheet.word}{'s' * (len(usual) > 1)} {listed(usual)}"] if usual else []
    if found.sheet is notation.sheet and (found.clauses or any(part.sheet.word for part in found.parts)):
        said += [each for each in notation.written(record) if each.split(" ")[0] not in found.clauses]
    return said
