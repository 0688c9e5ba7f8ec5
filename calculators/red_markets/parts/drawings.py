"""Wound boxes and Humanity tracks, drawn as on a character sheet."""

from collections.abc import Sequence

from calculators.common.drawings import boxes, tracks
from calculators.common.html import Html, html
from rulespy.red_markets.humanity import REGRETS, TRACK_BOXES
from rulespy.red_markets.locations import location_named
from rulespy.red_markets.wounds import Wound
from rulespy.words import label_of


def wound_boxes(wound: Wound) -> Html:
    """A location's boxes, ten to a line: Kill is a cross and Stun a slash."""
    total = location_named(wound.location).boxes
    marks = ["cross"] * wound.kill + ["slash"] * wound.stun + ["empty"] * (total - wound.kill - wound.stun)
    lines = [marks[start : start + 10] for start in range(0, total, 10)]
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
