"""Sector maps and shifts as people type them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import RulesError
from rulespy.endworld.maps import INWARD, MAX_SECTORS, OUTWARD, SectorMap, check_map
from rulespy.reading import slug, tidy

if TYPE_CHECKING:
    from collections.abc import Sequence

LONGEST = 1000


def names_in(text: str, known: Sequence[str]) -> list[str]:
    """The names between commas, in the spelling of those known."""
    spellings = {slug(name): name for name in list(known) + [OUTWARD, INWARD]}
    return [spellings.get(slug(name), name) for name in _parts(text.replace(";", ","), ",")]


def read_map(links: str, facing: str, edges: str) -> SectorMap:
    """A map from chains such as "Front-Core-Rear, Core-Turret". By default the first sector faces."""
    if "@" in links:
        raise RulesError("links", "A sector's name cannot hold an @.")
    spellings: dict[str, str] = {}
    sectors: list[str] = []
    pairs: list[tuple[str, str]] = []
    for chain in _parts(links.replace(";", ",").replace("–", "-").replace("—", "-").replace("−", "-"), ","):
        names = [spellings.setdefault(slug(name), name) for name in _parts(chain, "-")]
        for name in names:
            if name not in sectors:
                sectors.append(name)
        pairs.extend(zip(names, names[1:]))
    if not 1 <= len(sectors) <= MAX_SECTORS:
        raise RulesError("links", f"Needs 1 to {MAX_SECTORS} sectors, such as Front-Core-Rear, Core-Turret.")
    try:
        return check_map(
            SectorMap(sectors, pairs, names_in(facing, sectors) or sectors[:1], names_in(edges, sectors))
        )
    except RulesError as error:
        raise RulesError("links" if error.field == "sectors" else error.field, error.message)


def write_shifts(shifts: Sequence[str], occasion: str) -> str:
    """Tapped shifts, marked with the position and roll that they answer."""
    return tidy(f"{', '.join(shifts)} @ {occasion}")


def read_shifts(text: str, occasion: str, body: SectorMap) -> list[str] | None:
    """The shifts in a field. None if it is blank, or was tapped out for another position or roll."""
    parts = text.split("@", 1)
    if not text or (len(parts) > 1 and tidy(parts[1]) != occasion):
        return None
    return names_in(parts[0], body.sectors)


def _parts(text: str, mark: str) -> list[str]:
    return [part for part in [tidy(each) for each in text.split(mark)] if part]
