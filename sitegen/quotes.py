"""Numbers that the text quotes from the resolvers' own tables: `{{ranges.BANDS.close.difficulty}}`."""

from __future__ import annotations

import re
from importlib import import_module
from pathlib import PurePosixPath
from typing import Any

from sitegen import BuildError

_QUOTE = re.compile(r"\{\{([\w.-]+)( in words)?\}\}")
_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def with_quotes(markdown: str, path: str) -> str:
    """The text of the page at `path` below docs/, with each quote replaced by its number.

    A quote names a module of the page's game, a constant, and the way into it. Outside a game's folder it
    names the game first. The number has no sign, as the sentence says "adds" or "costs". The manual only
    shows quotes, so it is left alone.
    """
    folders = PurePosixPath(path).parent.parts
    if folders == ("manual",):
        return markdown

    def number(quote: re.Match[str]) -> str:
        try:
            game, *keys = ".".join([*folders, quote[1]]).split(".")
            found: Any = import_module(f"rulespy.{game.replace('-', '_')}")
            for key in keys:
                found = _part(found, key)
            size = abs(found)
        except (ImportError, AttributeError, LookupError, TypeError, ValueError) as error:
            raise BuildError(f"{path}: {quote[0]} leads to no number: {error}") from error
        return _WORDS[size] if quote[2] and size < len(_WORDS) else str(size)

    return _QUOTE.sub(number, markdown)


def _part(whole: Any, key: str) -> Any:
    """A package's module; an attribute; or a table's `count`, row at a place, or row of this name."""
    if hasattr(whole, "__path__"):
        return import_module(f"{whole.__name__}.{key}")
    if not isinstance(whole, tuple):
        return getattr(whole, key)
    if key == "count":
        return len(whole)
    if re.fullmatch(r"-?\d+", key):
        return whole[int(key)]
    return {(row if isinstance(row, tuple) else [*vars(row).values()])[0]: row for row in whole}[key]
