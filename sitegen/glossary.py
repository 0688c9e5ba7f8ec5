"""Reads a game's glossary, and finds its terms in running text."""

from __future__ import annotations

import posixpath
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlsplit

from markdown_it.token import Token

from sitegen import outline
from sitegen.games import Game, address

_MARK = re.compile(r"\[\[(wider|ruling)[:a-z0-9-]*\]\]")
_MID_SENTENCE = re.compile(r"(?<=[a-z0-9,] )[A-Za-z]+")


@dataclass(frozen=True)
class Term:
    """A glossary entry.

    Attributes:
        names: What the pages call it: the parts of its heading, between commas.
        definition: Its sentences, as plain text.
        rule: The address of the rule that its last link leads to.
    """

    id: str
    names: tuple[str, ...]
    definition: str
    rule: str


class Glossary:
    """A game's terms.

    Args:
        prose: The game's pages. A word that they mostly capitalise in mid-sentence, such as Will or Kill, is
            a term only with its capital.
    """

    def __init__(self, path: str, markdown: str, prose: str = "") -> None:
        self.path = path
        self.terms = list(_entries(path, markdown))
        named = [(name, term) for term in self.terms for name in term.names]
        # Longest first, so that "full defense" is never read as "defense".
        self._named = sorted(named, key=lambda pair: -len(pair[0]))
        written = Counter(_MID_SENTENCE.findall(prose))
        capital = {name: "(?=[A-Z])" * (written[name] > written[name.lower()]) for name, _ in named}
        either = "|".join(f"({capital[name]}{_pattern(name)})" for name, _ in self._named) or "(?!)"
        # In "rounds down" and "we charge" the word is a verb, not the term.
        self._names = re.compile(rf"(?<![\w-])(?<!\b[Ww]e\s)(?:{either})(?![\w-]|\s(?:down|up(?!\sto))\b)")

    def uses(self, text: str) -> Iterator[tuple[Term, int, int]]:
        """Each term that stands in the text, with where it starts and ends."""
        for found in self._names.finditer(text):
            yield self._named[(found.lastindex or 0) - 1][1], found.start(), found.end()


def glossary(game: Game) -> Glossary:
    """The game's glossary, which is empty if it has no such page."""
    path = f"{game.slug}/glossary.md"
    prose = "\n".join(text for page, text in game.markdown.items() if page != path)
    return _read(path, game.markdown.get(path, ""), prose)


_read = lru_cache(maxsize=32)(Glossary)


def _pattern(name: str) -> str:
    """An abbreviation as it is written; any other name in any case, and in the plural."""
    if name.isupper() or re.search("[a-z][A-Z]", name):
        return re.escape(name) + "s?"
    words = r"[\s-]+".join(re.escape(word) for word in re.split(r"[\s-]+", name))
    if re.search("[^aeiou]y$", name):
        return f"(?i:{words[:-1]}(?:y|ies))"
    return f"(?i:{words}(?:{'es' if re.search('(s|x|ch|sh)$', name) else 's'})?)"


def _entries(path: str, markdown: str) -> Iterator[Term]:
    lines = markdown.split("\n")
    headings = [each for each in outline.headings(markdown) if each.id.startswith("term-")]
    for heading, end in zip(headings, [*(each.line for each in headings[1:]), len(lines)]):
        text = _MARK.sub("", " ".join(lines[heading.line + 1 : end]).strip())
        tokens = outline.PARSER.parseInline(text)[0].children or []
        rules = [rule for token in tokens if (rule := _rule_linked(token, path))]
        definition = "".join(token.content for token in _sentences(tokens))
        yield Term(
            heading.id, _names(heading.title), " ".join(definition.split()), rules[-1] if rules else ""
        )


def _names(title: str) -> tuple[str, ...]:
    """A heading's names, without those that an earlier one already finds, such as its plural."""
    names: list[str] = []
    for name in filter(None, (part.strip() for part in title.split(","))):
        if not any(re.fullmatch(_pattern(earlier), name) for earlier in names) or name.isupper():
            names.append(name)
    return tuple(names)


def _rule_linked(token: Token, path: str) -> str | None:
    """The address that a link leads to, if it is on the site and outside the glossary."""
    link = urlsplit(str(token.attrs.get("href", "")))
    if token.type != "link_open" or link.scheme or not link.path:
        return None
    page = posixpath.normpath(posixpath.join(posixpath.dirname(path), link.path))
    return None if page == path else address(page) + (f"#{link.fragment}" if link.fragment else "")


def _sentences(tokens: list[Token]) -> list[Token]:
    """An entry without the link to its rule, if that stands alone after its last sentence."""
    at = max([at for at, token in enumerate(tokens) if token.type == "link_open"], default=0)
    alone = at and tokens[-1].type == "link_close" and not tokens[at - 1].content.rstrip()[-1:].isalnum()
    return tokens[:at] if alone else tokens
