"""Sector maps: which sectors link, which face outward, and which touch empty space."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulespy.checks import RulesError, check_list, check_name

MAX_SECTORS = 24
MAX_LINKS = 100
OUTWARD = "outward"
INWARD = "inward"


@dataclass(frozen=True)
class SectorMap:
    """A target's adjacency diagram.

    Attributes:
        sectors: The sectors' names.
        links: Pairs of neighbours. A link works both ways.
        facing: The sectors that can be aimed at directly.
        edges: The sectors that touch empty space.
    """

    sectors: Sequence[str]
    links: Sequence[tuple[str, str]]
    facing: Sequence[str]
    edges: Sequence[str] = ()

    def neighbours(self, sector: str) -> tuple[str, ...]:
        """The sectors one shift away, in the order of `sectors`."""
        _check_known("sector", [sector], self)
        linked = [a if b == sector else b for a, b in self.links if sector in (a, b)]
        return tuple([each for each in self.sectors if each in linked])

    def rings(self, start: str) -> tuple[tuple[str, ...], ...]:
        """The sectors by their distance from one: itself, its neighbours, theirs, and so on."""
        _check_known("start", [start], self)
        rings: list[tuple[str, ...]] = []
        seen: set[str] = set()
        ring: tuple[str, ...] = (start,)
        while ring:
            rings.append(ring)
            seen.update(ring)
            last = set(ring)
            near = {b if a in last else a for a, b in self.links if a in last or b in last}
            ring = tuple([each for each in self.sectors if each in near and each not in seen])
        return tuple(rings)


# The game names these sectors but draws neither map. Apart from Front to Limbs, the links are our ruling.
MECH = SectorMap(
    sectors=("Front", "Head", "Torso", "Limbs", "Rear"),
    links=(("Front", "Limbs"), ("Front", "Torso"), ("Rear", "Limbs"), ("Rear", "Torso"), ("Torso", "Head")),
    facing=("Front", "Rear"),
    edges=("Head", "Limbs"),
)
HUMANOID = SectorMap(
    sectors=("Head", "Arms", "Torso", "Legs", "Grazing"),
    links=(("Grazing", "Legs"), ("Legs", "Torso"), ("Torso", "Arms"), ("Arms", "Head")),
    facing=("Torso",),
    edges=("Grazing", "Legs", "Torso", "Arms", "Head"),
)


def check_map(body: SectorMap) -> SectorMap:
    """The map, if its names are distinct and its links join every sector into one body."""
    if not isinstance(body, SectorMap):
        raise RulesError("body", "Needs a SectorMap.")
    taken = [OUTWARD, INWARD]
    for name in check_list("sectors", body.sectors, 1, MAX_SECTORS):
        key = check_name("sectors", name).lower()
        if key in taken:
            why = "names a shift through empty space" if key in taken[:2] else "is listed twice"
            raise RulesError("sectors", f"“{name}” {why}. Give each sector a name of its own.")
        taken.append(key)
    for link in check_list("links", body.links, 0, MAX_LINKS):
        if not isinstance(link, (list, tuple)) or len(link) != 2 or link[0] == link[1]:
            raise RulesError("links", "Each link joins two different sectors.")
        _check_known("links", link, body)
    _check_known("facing", check_list("facing", body.facing, 1, MAX_SECTORS), body)
    _check_known("edges", check_list("edges", body.edges, 0, MAX_SECTORS), body)
    joined = [name for ring in body.rings(body.sectors[0]) for name in ring]
    for name in body.sectors:
        if name not in joined:
            raise RulesError("links", f"No chain of links joins “{name}” to “{body.sectors[0]}”.")
    return body


def _check_known(field: str, names: Sequence[str], body: SectorMap) -> None:
    for name in names:
        if name not in body.sectors:
            raise RulesError(field, f"There is no sector called “{name}”.")
