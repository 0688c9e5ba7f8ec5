"""Cuts a converted page into sections of HTML or of plain text, one a heading."""

from __future__ import annotations

import re
from dataclasses import dataclass
from html.parser import HTMLParser
from typing import NamedTuple

_HEADINGS = {"h1", "h2", "h3", "h4"}
_VOID = {"br", "col", "hr", "img", "input", "link", "meta", "source", "wbr"}
_INLINE = {"a", "abbr", "b", "code", "em", "i", "kbd", "span", "strong", "sub", "sup"}
_UNREAD_TAGS = {"button", "noscript", "script", "style", "svg"}
_UNREAD_CLASSES = {"rs-widget", "rs-folded", "rs-mark", "rs-example", "rs-cards", "rs-play"}
# What keeps cells and list items apart once they are on one line.
_ENDINGS = {"td": ",", "th": ",", "tr": ";", "li": ";", "dt": ":"}


@dataclass
class Section:
    """A heading and the text under it. What follows the page's title has level 1 and no id."""

    id: str = ""
    level: int = 1
    title: str = ""
    text: str = ""


class Part(NamedTuple):
    """The HTML from a main heading up to the next, and that heading's id."""

    id: str
    html: str


def split_at_headings(html: str) -> list[Part]:
    """The page's title with its opening, then each `h2` with what is under it."""
    headings = list(re.finditer(r'<h[12] [^>]*?id="([^"]*)"', html))
    ends = [*(each.start() for each in headings[1:]), len(html)]
    return [Part(each[1], html[each.start() : end]) for each, end in zip(headings, ends)]


def sections(html: str) -> list[Section]:
    """The page's opening, then its sections, without widgets, worked examples or anything hidden."""
    reader = _Reader()
    reader.feed(html)
    for section in reader.sections:
        section.title = " ".join(section.title.split())
        section.text = " ".join(section.text.split()).rstrip(";")
    return reader.sections


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.sections = [Section()]
        self._in_heading = False
        self._unread_depth = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        unread = (
            tag in _UNREAD_TAGS
            or "hidden" in given
            or _UNREAD_CLASSES & {*(given.get("class") or "").split()}
        )
        if tag not in _INLINE:
            self.handle_data(" ")
        if tag in _VOID:
            return
        if self._unread_depth or unread:
            self._unread_depth += 1
        elif tag in _HEADINGS:
            self._in_heading = True
            if tag != "h1":
                self.sections.append(Section(given.get("id") or "", int(tag[1])))

    def handle_endtag(self, tag: str) -> None:
        if tag in _VOID:
            return
        if self._unread_depth:
            self._unread_depth -= 1
        elif tag in _HEADINGS:
            self._in_heading = False
        elif tag in _ENDINGS:
            text = self.sections[-1].text.rstrip().removesuffix(",")
            self.sections[-1].text = text + ("" if re.match("[.:;?!]", text[-1:]) else _ENDINGS[tag]) + " "

    def handle_data(self, data: str) -> None:
        if self._unread_depth:
            return
        if self._in_heading:
            self.sections[-1].title += data
        else:
            self.sections[-1].text += data
