"""Shapes for the pictures in the rules text, as SVG. Their colours are in pictures.css."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from calculators.common.drawings import body, body_part
from calculators.common.html import Html, html
from rulespy.odds import Chance
from rulespy.words import label_of

WIDTH = 340
# How a shape is filled. Text on a `solid`, `black` or `red` shape takes the same look.
Look: TypeAlias = Literal["paper", "tint", "solid", "faint", "good", "bad", "black", "red"]
Anchor: TypeAlias = Literal["start", "middle", "end"]
_LINE = 15


def picture(caption: str, said: str, height: int, *shapes: object) -> Html:
    """A captioned picture, `WIDTH` wide. `said` tells a screen reader all that it shows."""
    drawing = html(
        '<svg viewBox="0 0 {} {}" role="img" aria-label="{}">{}</svg>', WIDTH, height, said, shapes
    )
    return captioned(caption, drawing)


def captioned(caption: str, drawing: Html) -> Html:
    """A drawing that the character's sheet shares, framed as a picture."""
    return html('<figure class="rs-picture">{}<figcaption>{}</figcaption></figure>', drawing, caption)


def hit_locations(caption: str, places: Sequence[tuple[str, int, int]]) -> Html:
    """The sheet's body, with the faces that hit each place. A place is its name, lowest and highest face."""
    faces = [(place, str(low) if low == high else f"{low}–{high}") for place, low, high in places]
    said = "; ".join(f"{label_of(place)}: {shown}" for place, shown in faces)
    drawn = body("", [body_part(place, shown) for place, shown in faces])
    return captioned(caption, html('<div role="img" aria-label="{}">{}</div>', said, drawn))


def text(x: int, y: int, words: object, look: str = "", anchor: Anchor = "middle") -> Html:
    """Words, a line for each `\\n`, centred on `y`. `look` holds `bold`, `big`, `soft` or a `Look`."""
    lines = str(words).split("\n")
    top = y + 5 - (len(lines) - 1) * _LINE // 2
    classes = " ".join(f"rs-t-{each}" for each in [*look.split(), anchor] if each != "middle")
    return html(
        "{}",
        [
            html('<text x="{}" y="{}" class="{}">{}</text>', x, top + at * _LINE, classes, line)
            for at, line in enumerate(lines)
        ],
    )


def box(
    x: int, y: int, width: int, height: int, look: Look = "paper", words: object = "", *, round_by: int = 6
) -> Html:
    """A rectangle from its top left corner, with words in its middle."""
    return html(
        '<rect x="{}" y="{}" width="{}" height="{}" rx="{}" class="rs-f-{}"/>{}',
        *(x, y, width, height, round_by, look),
        text(x + width // 2, y + height // 2, words, f"bold {look}") if words != "" else None,
    )


def die(x: int, y: int, face: object, look: Look = "paper", *, sides: int = 10, size: int = 40) -> Html:
    """A die around its middle, in the outline of the dice tray's keys."""
    half = size // 2
    if sides == 6:
        return box(x - half, y - half, size, size, look, face)
    corners = [(0, -50), (50, -8), (50, 14), (0, 50), (-50, 14), (-50, -8)]
    points = " ".join(f"{x + across * size // 100},{y + down * size // 100}" for across, down in corners)
    number = text(x, y + (size >= 40), face, f"{'big' if size >= 40 else 'bold'} {look}")
    return html('<polygon points="{}" class="rs-f-{}"/>{}', points, look, number)


def arrow(*points: tuple[int, int]) -> Html:
    """A line through the points, with a head at the last."""
    (from_x, from_y), (x, y) = points[-2:]
    length = max(1.0, ((x - from_x) ** 2 + (y - from_y) ** 2) ** 0.5)
    along, down = (x - from_x) * 7 / length, (y - from_y) * 7 / length
    barbs = [(round(x - along + side * down * 0.7), round(y - down - side * along * 0.7)) for side in (1, -1)]
    return html("{}{}", line(*points, look="arrow"), line(barbs[0], (x, y), barbs[1], look="arrow"))


def line(*points: tuple[int, int], look: Literal["line", "arrow"] = "line") -> Html:
    """A plain line through the points."""
    return html('<path d="M{}" class="rs-f-{}"/>', "L".join(f"{x} {y}" for x, y in points), look)


def odds(caption: str, axis: str, columns: Sequence[tuple[object, Chance]], marked: object = None) -> Html:
    """A column for each label and its chance. `axis` says what the labels are, and one may be `marked`."""
    step, floor, tall = WIDTH // len(columns), 122, 100
    left, shapes = (WIDTH - step * len(columns)) // 2, []
    for at, (label, chance) in enumerate(columns):
        middle, height, wide = left + at * step + step // 2, max(1, chance.scaled(tall)), min(44, step - 8)
        shapes += [
            box(
                middle - wide // 2,
                floor - height,
                wide,
                height,
                "solid" if label == marked else "tint",
                round_by=3,
            ),
            text(
                middle, floor - height - 11, f"{chance.scaled(100)}%", "bold" if label == marked else "small"
            ),
            text(middle, floor + 13, label, "bold"),
        ]
    said = f"{axis}, and the chance. " + "; ".join(f"{label}: {chance}" for label, chance in columns)
    return picture(
        caption, said, 162, shapes, line((0, floor), (WIDTH, floor)), text(WIDTH // 2, 153, axis, "soft")
    )


def shares(caption: str, whole: str, parts: Sequence[tuple[str, int]]) -> Html:
    """Damage as a bar to scale, cut into what each defence takes off and, last, what is left."""
    total, x, shapes = sum(size for _, size in parts), 1, []
    for at, (label, size) in enumerate(parts):
        wide, last = size * (WIDTH - 2) // total, at == len(parts) - 1
        shapes += [
            box(x + 1, 36, wide - 2, 38, "solid" if last else "paper", size if last else f"−{size}"),
            text(x + wide // 2, 94, label, "bold" if last else ""),
        ]
        x += wide
    said = f"{whole}. " + "; ".join(f"{' '.join(label.split())}: {size}" for label, size in parts)
    return picture(
        caption, said, 112, text(WIDTH // 2, 10, whole, "bold"), arrow((2, 25), (x - 2, 25)), shapes
    )


def order(caption: str, turns: Sequence[tuple[str, str, Look]], again: str) -> Html:
    """Who acts in what order, as (who, why then, look), with an arrow back to the top labelled `again`."""
    pitch, shapes = 44, []
    for at, (who, why, look) in enumerate(turns):
        y = at * pitch + 2
        shapes += [box(34, y, 126, 32, look, who), text(170, y + 16, why, "small", "start")]
        shapes += [arrow((97, y - 11), (97, y - 2))] if at else []
    foot = len(turns) * pitch + 8
    back = arrow((97, foot - 17), (97, foot), (10, foot), (10, 18), (31, 18))
    said = (
        "In order: " + "; ".join(f"{who}, {' '.join(why.split())}" for who, why, _ in turns) + f". {again}."
    )
    return picture(caption, said, foot + 10, shapes, back, text(108, foot - 2, again, "soft", "start"))
