"""A sector map as SVG, whose sectors can be tapped."""

from collections.abc import Sequence

from calculators.common.html import Html, html
from calculators.endworld.parts.places import PLACES
from rulespy.endworld.maps import HUMANOID, INWARD, MECH, OUTWARD, SectorMap
from rulespy.endworld.targeting import Spot
from rulespy.words import listed

_WIDTH, _ROW, _TALL, _WIDE, _LETTERS = 300, 72, 48, 88, 9
# The middle of each place of a standard body, and its row.
_STANDS = {"top": (150, 0), "left": (45, 1), "middle": (150, 1), "right": (255, 1), "base": (150, 2)}


def draw_map(
    body: SectorMap, path: Sequence[Spot] = (), field: str = "", taps: Sequence[tuple[str, str]] = ()
) -> Html:
    """The map, with the hit's path marked.

    Args:
        body: The map.
        path: Every spot so far.
        field: The field that a tap sets.
        taps: Each shift on offer, with the text that it puts in that field.
    """
    stands, tidy = _layout(body)
    places = {name: (x, _ROW * row + _ROW // 2) for name, x, row in stands}
    rows = 1 + max([row for _, _, row in stands])

    offered = dict(taps)
    spot = path[-1] if path else None
    shapes = [_link(places[a], places[b], tidy) for a, b in body.links]
    for name, _, _ in stands:
        returns = spot is not None and spot.depth and spot.sector == name
        tap = _tap(
            field, offered.get(INWARD if returns else name), f"Shift {'toward' if returns else 'to'} {name}"
        )
        here = spot is not None and not spot.depth and spot.sector == name
        tag = "now here" if here else "aimed at" if path and path[0].sector == name else ""
        tag = "facing" if not path and name in body.facing else tag
        look = ("endworld-here " if here else "") + ("endworld-edge" if name in body.edges else "")
        shapes.append(
            _box(
                places[name],
                _WIDE,
                name if len(name) <= _LETTERS else name[: _LETTERS - 1] + "…",
                tag,
                look,
                tap,
            )
        )
    if body.edges:
        depth = 0 if spot is None else spot.depth
        tag = f"{depth} out" if depth else "next to each dashed sector"
        look = "endworld-edge endworld-void" + (" endworld-here" if depth else "")
        tap = _tap(field, offered.get(OUTWARD), "Shift out into empty space")
        shapes.append(
            _box((_WIDTH // 2, _ROW * rows + _ROW // 2), _WIDTH - 12, "Empty space", tag, look, tap)
        )
    return html(
        '<svg class="endworld-map rs-wide" viewBox="0 0 {} {}" role="{}" aria-label="{}">{}</svg>',
        _WIDTH,
        _ROW * (rows + (1 if body.edges else 0)),
        "group" if taps else "img",
        f"Sector map. Links: {listed([a + ' to ' + b for a, b in body.links]) or 'none'}. "
        + f"Next to empty space: {listed(body.edges) or 'none'}.",
        shapes,
    )


def _layout(body: SectorMap) -> tuple[list[tuple[str, int, int]], bool]:
    """Each sector with its middle and its row, and whether straight links would pass clear of the others."""
    if body.links in (MECH.links, HUMANOID.links):
        return [(name,) + _STANDS[PLACES[name]] for name in body.sectors], True
    rings = body.rings(body.sectors[0])
    # Three fit across a phone, and a link between the outer two would run behind the middle one.
    if all(len(ring) < 3 or (len(ring) == 3 and ring[2] not in body.neighbours(ring[0])) for ring in rings):
        return [
            (name, _WIDTH * (2 * column + 1) // (2 * len(ring)), row)
            for row, ring in enumerate(rings)
            for column, name in enumerate(ring)
        ], True
    names = [name for ring in rings for name in ring]
    return [(name, 50 + 200 * (at % 2), at // 2) for at, name in enumerate(names)], False


def _link(start: tuple[int, int], end: tuple[int, int], straight: bool) -> Html:
    if straight:
        # Between rows a link runs from edge to edge, so that it cannot clip a third sector.
        inset = 0 if start[1] == end[1] else _TALL // 2 if start[1] < end[1] else -_TALL // 2
        return html('<path d="M{} {}L{} {}"/>', start[0], start[1] + inset, end[0], end[1] - inset)
    # In two columns, links run through the gap between them, so that none passes behind a sector.
    left, right = [x + _WIDE // 2 if x < _WIDTH // 2 else x - _WIDE // 2 for x in (start[0], end[0])]
    return html('<path d="M{0} {1}C{4} {1} {4} {3} {2} {3}"/>', left, start[1], right, end[1], _WIDTH // 2)


def _tap(field: str, text: str | None, said: str) -> Html | None:
    if text is None:
        return None
    return html(
        ' role="button" tabindex="0" aria-label="{}" data-do="set" data-key="{}" data-text="{}"',
        said,
        field,
        text,
    )


def _box(centre: tuple[int, int], wide: int, name: str, tag: str, look: str, tap: Html | None) -> Html:
    x, y = centre
    return html(
        '<g class="{}"{}><rect x="{}" y="{}" width="{}" height="{}" rx="9"/>'
        '<text x="{}" y="{}">{}</text>{}</g>',
        look,
        tap,
        x - wide // 2,
        y - _TALL // 2,
        wide,
        _TALL,
        x,
        y - 1 if tag else y + 5,
        name,
        html('<text class="endworld-tag" x="{}" y="{}">{}</text>', x, y + 15, tag) if tag else None,
    )
