"""Selectors and sector maps as the game and its players write them."""

from __future__ import annotations

import re
from collections.abc import Sequence

from rulespy import reading
from rulespy.checks import RulesError
from rulespy.endworld.counting import KEPT, MAX_SELECTORS
from rulespy.endworld.maps import INWARD, MAX_SECTORS, OUTWARD, SectorMap, check_map
from rulespy.endworld.selectors import MAX_SELECTOR

_LINK_WORDS = re.compile(r" (is )?(connect|link|attach|join)(s|ed|es)? (to|with) ")
_ARROWS = ("<->", "<=>", "->", "=>", "↔", "→")


def read_selector_list(field: str, text: str, least: int = 1) -> tuple[int, ...]:
    """A check's selectors: `2, 3`, or `2,3@5` with the five dice that they read."""
    selectors, _, dice = reading.plain(text).partition("@")
    if reading.slug(dice) not in ("", str(KEPT), f"{KEPT}d10"):
        raise RulesError(field, f"Only @{KEPT} can follow selectors. Enter extra dice as Bonus dice.")
    return reading.read_numbers(field, selectors, 0, MAX_SELECTOR, least=least, most=MAX_SELECTORS)


def read_names(text: str, known: Sequence[str]) -> list[str]:
    """The names of sectors or shifts between commas, in the spelling of those known."""
    spellings = {reading.slug(name): name for name in list(known) + [OUTWARD, INWARD]}
    return [spellings.get(reading.slug(name), name) for name in _parts(_with_commas(text), ",")]


def read_chains(field: str, text: str) -> list[list[str]]:
    """Chains of linked sectors, from `Front-Core-Rear, Core-Turret` or `Core connects to Head and Legs`."""
    if "@" in text:
        raise RulesError(field, "A sector's name cannot hold an @.")
    chains: list[list[str]] = []
    hub = ""
    for clause in _clauses(text):
        worded = _LINK_WORDS.search(reading.lower(clause))
        if worded:
            at = reading.lower(clause).index(worded.group(0))
            hub, clause = clause[:at], clause[at + len(worded.group(0)) :]
        for arrow in _ARROWS:
            clause = clause.replace(arrow, "-")
        if " to " in reading.lower(clause) or _LINK_WORDS.search(reading.lower(clause)):
            raise RulesError(
                field, f"Cannot tell the sectors in “{clause}”. Write A connects to B, C connects to D."
            )
        if worded or (hub and "-" not in clause):
            # Names listed after "connects to" each link to the sector before it.
            chains.extend([[hub, name] for name in _parts(f" {clause.rstrip('.')}", " and ")])
        else:
            hub = ""
            chains.append(_parts(clause, "-"))
    return chains


def read_map(links: str, facing: str = "", edges: str = "") -> SectorMap:
    """A map from text: its links as `read_chains` takes them, and lists of names.

    By default the first sector named is the facing one.
    """
    spellings: dict[str, str] = {}
    sectors: list[str] = []
    pairs: list[tuple[str, str]] = []
    for chain in read_chains("links", links):
        names = [spellings.setdefault(reading.slug(name), name) for name in chain]
        for name in names:
            if name not in sectors:
                sectors.append(name)
        pairs.extend(zip(names, names[1:]))
    if not 1 <= len(sectors) <= MAX_SECTORS:
        raise RulesError("links", f"Needs 1 to {MAX_SECTORS} sectors, such as Front-Core-Rear, Core-Turret.")
    try:
        return check_map(
            SectorMap(sectors, pairs, read_names(facing, sectors) or sectors[:1], read_names(edges, sectors))
        )
    except RulesError as error:
        raise RulesError("links" if error.field == "sectors" else error.field, error.message)


def _with_commas(text: str) -> str:
    return reading.plain(text.replace("\n", ",")).replace(";", ",")


def _clauses(text: str) -> list[str]:
    """The links between commas. A full stop parts them too, if a worded link stands on each side of it."""
    clauses = []
    for clause in _parts(_with_commas(text), ","):
        sentences = _parts(clause, ". ")
        parted = all(_LINK_WORDS.search(reading.lower(each)) for each in sentences)
        clauses.extend(sentences if parted else [clause])
    return clauses


def _parts(text: str, mark: str) -> list[str]:
    return [part for part in [reading.tidy(each) for each in text.split(mark)] if part]
