"""Links a game's terms, where its pages use them, to its glossary. site/preview.js opens them in place."""

from __future__ import annotations

import posixpath
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor

from sitegen.current_page import CurrentPage
from sitegen.games import address
from sitegen.glossary import Glossary, Term, glossary

MOST_IN_A_PASSAGE = 3
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_PASSAGES = {"p", "li", "tr", "dd"}
_LEFT_ALONE = {"a", "code", "dt", "pre", "rules-switch", "summary", "thead"}


class Terms(Treeprocessor):
    """Widgets and drawings are stashed HTML by now, so only the written text is in the tree."""

    def __init__(self, md: Markdown, current: Callable[[], CurrentPage]) -> None:
        super().__init__(md)
        self._current = current

    def run(self, root: Element) -> None:
        current = self._current()
        if current.game is None or current.path == glossary(current.game).path:
            return
        Marker(glossary(current.game), current.path).mark(root)


class Marker:
    """Links each term's first use in a section to the glossary.

    A section that is about a term, or has already linked it, leaves it plain. A crowded paragraph, list item
    or table row leaves its later terms to their next use.
    """

    def __init__(self, terms: Glossary, path: str) -> None:
        self._glossary = terms
        self._page = address(path)
        self._link = posixpath.relpath(terms.path, posixpath.dirname(path))
        self._explained: set[Term] = set()
        self._room = MOST_IN_A_PASSAGE

    def mark(self, element: Element) -> None:
        if element.tag in _HEADINGS:
            self._begin_section(element)
            return
        if element.tag == "a":
            self._explained |= self._named(element)
        if element.tag in _LEFT_ALONE or "rs-mark" in element.get("class", ""):
            return
        if element.tag in _PASSAGES:
            self._room = MOST_IN_A_PASSAGE
        element.text, children = self._split(element.text)
        for child in element:
            self.mark(child)
            child.tail, links = self._split(child.tail)
            children += [child, *links]
        element[:] = children

    def _begin_section(self, heading: Element) -> None:
        here = f"{self._page}#{heading.get('id')}"
        self._explained = {term for term in self._glossary.terms if term.rule == here} | self._named(heading)

    def _named(self, element: Element) -> set[Term]:
        """The term that is the whole of a heading or a link, if one is."""
        text = "".join(element.itertext())
        return {term for term, start, end in self._glossary.uses(text) if end - start == len(text)}

    def _split(self, text: str | None) -> tuple[str | None, list[Element]]:
        """The text up to its first new term, then a link for each, trailing the text that follows it."""
        if not text:
            return text, []
        uses = list(self._first_uses(text))
        starts = [*(start for _, start, _ in uses), len(text)]
        links = []
        for (term, start, end), following in zip(uses, starts[1:]):
            link = Element("a", {"class": "rs-glossed", "href": f"{self._link}#{term.id}"})
            link.text, link.tail = text[start:end], text[end:following]
            links.append(link)
        return text[: starts[0]], links

    def _first_uses(self, text: str) -> Iterator[tuple[Term, int, int]]:
        for term, start, end in self._glossary.uses(text):
            if self._room and term not in self._explained:
                self._room -= 1
                self._explained.add(term)
                yield term, start, end
