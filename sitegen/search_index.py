"""What search can find. The browser indexes these entries itself: they are far smaller than their index."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sitegen.games import Game, address
from sitegen.glossary import Glossary, glossary
from sitegen.sections import Section, sections

API_PAGES = "manual/api"
_WIDGETS = {"calculators": "calculator", "fight": "tracker", "characters": "library", "match": "match"}
# These only repeat other pages, so they are found by their title and opening alone.
_SUMMARIES = ("/first-fight/", "/quick-reference/", "calculators/")


class Converted(NamedTuple):
    """A page, by its path below docs/, and its content as HTML."""

    path: str
    game: Game | None
    html: str


class Entry(NamedTuple):
    """One result.

    Attributes:
        anchor: The heading's id, or nothing for the top of the page.
        kind: One of `KINDS` in site/search/ranking.js.
        names: Other names for what it is about, which count like its title.
        also: Other names for what it mentions, which count like its text.
        rule: The address of the rule behind a term or a calculator.
    """

    anchor: str
    kind: str
    title: str
    text: str
    names: str = ""
    also: str = ""
    rule: str = ""


def search_index(games: Iterable[Game], pages: Iterable[Converted]) -> bytes:
    """The games, and each page as its address, game, title and entries."""
    listed = []
    for page in sorted(pages, key=lambda page: page.path):
        found = sections(page.html)
        slug = page.game.slug if page.game else ""
        listed.append(
            [address(page.path).removeprefix("index/"), slug, found[0].title, list(_entries(page, found))]
        )
    about = {game.slug: {"name": game.name, "colours": game.colours} for game in games}
    return json.dumps({"games": about, "pages": listed}, ensure_ascii=False, separators=(",", ":")).encode()


def _entries(page: Converted, found: list[Section]) -> Iterator[Entry]:
    url = address(page.path)
    for section in found[:1] if url.endswith(_SUMMARIES) else found:
        entry = Entry(section.id, _kind(page, section), section.title, section.text)
        if section is found[0] and not entry.text:
            entry = entry._replace(text=", ".join(each.title for each in found if each.level == 2)[:160])
        if entry.kind == "api":
            entry = entry._replace(text=entry.text[:160])
        if page.game:
            entry = _with_names(_described(entry, page.game, url), glossary(page.game), url)
        if entry.title:
            yield entry


def _kind(page: Converted, section: Section) -> str:
    if page.path.startswith("manual/") or page.path.endswith("/tracker.md"):
        return "api" if page.path.startswith(API_PAGES) else "manual"
    if page.game is None:
        return "page"
    if kind := _WIDGETS.get(page.path.partition("/")[0]):
        return kind
    if section.id.startswith("term-") and page.path == glossary(page.game).path:
        return "term"
    return "ruling" if page.path.endswith("/rulings.md") else "rule"


def _described(entry: Entry, game: Game, url: str) -> Entry:
    """Say what a widget does, as its page has hardly any text, and give a term without its link."""
    if entry.kind == "tracker":
        text = "Runs a whole fight: whose turn it is, the fighters and their wounds, with a log and undo."
        return entry._replace(text=text, names="fight tracker", also="combat encounter initiative")
    if entry.kind == "match":
        text = "Estimates each side's chance, and who goes down, from thousands of whole fights."
        return entry._replace(text=text, names="match simulator", also="simulate balance encounter")
    if entry.kind == "library":
        text = "Keeps the party, enemies and encounters, shares them, and backs everything up."
        return entry._replace(text=text, names="characters library", also="npc sheet backup restore qr")
    if entry.kind == "calculator":
        calculator = game.calculators[url.removeprefix("calculators/").rstrip("/")]
        labels = dict.fromkeys(field.label for field in calculator.all_fields())
        also = " ".join([*calculator.jobs, *labels])
        return entry._replace(
            text=calculator.summary, names="calculator", also=also, rule=game.rules[calculator.rule]
        )
    if entry.kind == "term":
        term = next(term for term in glossary(game).terms if term.id == entry.anchor)
        return entry._replace(title=", ".join(term.names), text=term.definition, rule=term.rule)
    return entry


def _with_names(entry: Entry, terms: Glossary, url: str) -> Entry:
    """Let an abbreviation find what spells it out, and the reverse; and a term find its rule."""
    about = [term for term in terms.terms if term.rule == f"{url}#{entry.anchor}"]
    about += [term for term, _, _ in terms.uses(entry.title)]
    mentioned = [term for term, _, _ in terms.uses(entry.text) if len(term.names) > 1]

    def unsaid(names: Iterable[str], said: str) -> list[str]:
        return [name for name in dict.fromkeys(names) if name and name.lower() not in said.lower()]

    names = unsaid([entry.names, *(name for term in about for name in term.names)], entry.title)
    also = unsaid([entry.also, *(name for term in mentioned for name in term.names)], entry.text)
    return entry._replace(names=", ".join(names), also=", ".join(also))
