"""The manual's tables of what each game's stat lines may say, made from the reader's own labels."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rulespy.characters.labels import Label, StatLabels, phrase
from rulespy.characters.notation import notation_of
from rulespy.fight.shapes import Flag, ListOf, Whole
from rulespy.words import listed, number
from sitegen.games import Game


def labels(games: Iterable[Game]) -> list[str]:
    """Markdown: a heading for each game that has a tracker, and a table for its stats and for each part."""
    pieces = []
    for game in [each for each in games if each.has_tracker]:
        pieces.append(f"### {game.name} {{#{game.slug}}}")
        for sheet in dict.fromkeys(_sheets(notation_of(game.slug).sheet)):
            head = f"After `{sheet.word}`" if sheet.word else sheet.record.label
            rows = [f"| {head} | Takes | Also called |", "|---|---|---|"]
            pieces.append("\n".join(rows + [_row(label) for label in sheet.labels if _is_listed(label)]))
    return pieces


def _sheets(sheet: StatLabels) -> Iterator[StatLabels]:
    yield sheet
    for part in sheet.parts:
        yield from _sheets(part)


def _is_listed(label: Label) -> bool:
    """The page's prose covers the side, and a value's forms for each hit location."""
    is_one_place = any(place in phrase(label.name) for place in ("head", "torso", "arms", " arm ", "leg"))
    return label.keys[0] != "side" and not is_one_place


def _row(label: Label) -> str:
    shape = label.shape.item if isinstance(label.shape, ListOf) else label.shape
    if label.choice:
        takes = listed(f"`{word}`" for word in label.words.values())
    elif isinstance(shape, Whole):
        takes = f"{number(shape.low)} to {shape.high}" + ", or several" * label.shape.nests
    else:
        takes = "Nothing" if isinstance(shape, Flag) else "Dice" if label.keys[0] == "damage" else "Text"
    return f"| {label.name} | {takes} | {'' if label.choice else listed(label.others)} |"
