"""Wound boxes and Humanity tracks, drawn as on a character sheet."""

from collections.abc import Sequence

from calculators.common.drawings import Tone, body_part, boxes, tracks
from calculators.common.html import Html, html
from rulespy.red_markets.humanity import REGRETS, TRACK_BOXES
from rulespy.red_markets.locations import location_named
from rulespy.red_markets.wounds import Wound
from rulespy.words import label_of


def _marks(wound: Wound) -> list[str]:
    empty = location_named(wound.location).boxes - wound.kill - wound.stun
    return ["cross"] * wound.kill + ["slash"] * wound.stun + ["empty"] * empty


def wounded_part(wound: Wound, armor: str = "", tap: Html | None = None) -> Html:
    """One place of a `body`, with its boxes and a word on its armor."""
    marks = _marks(wound)
    tone: Tone = (
        "bad" if "empty" not in marks else "warn" if marks[0] != "empty" else "good" if armor else "plain"
    )
    shown = html(
        '<span class="rs-boxes red-markets-part" role="img" aria-label="{} Kill and {} Stun in {} boxes">'
        "{}</span>{}",
        wound.kill,
        wound.stun,
        len(marks),
        Html('<i class="rs-' + '"></i><i class="rs-'.join(marks) + '"></i>'),
        html("<small>{}</small>", armor) if armor else None,
    )
    return body_part(wound.location, shown, tone, tap)


def wound_boxes(wound: Wound) -> Html:
    """A location's boxes, ten to a line: Kill is a cross and Stun a slash."""
    marks = _marks(wound)
    lines = [marks[start : start + 10] for start in range(0, len(marks), 10)]
    drawn = [
        boxes(f"{line.count('cross')} Kill and {line.count('slash')} Stun in 10 boxes", line)
        for line in lines
    ]
    return html('<span class="red-markets-boxes">{}</span>', drawn)


def wound_tracks(caption: str, wounds: Sequence[Wound]) -> Html:
    return tracks(caption, [(label_of(wound.location), wound_boxes(wound)) for wound in wounds])


def humanity_track(caption: str, marked: int) -> Html:
    """A line of boxes for each Regret, which comes when its line is full."""
    marks = ["full"] * marked + ["empty"] * (TRACK_BOXES - marked)
    rows, start = [], 0
    for end, regret in REGRETS:
        line = marks[start:end]
        rows.append(
            (f"{label_of(regret)} at {end}", boxes(f"{line.count('full')} of {len(line)} marked", line))
        )
        start = end
    return tracks(caption, rows)
