"""The Armour Track: each box marked takes a hit one step down the harm ladder."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulespy.checks import RulesError, check_choice, check_list, check_whole
from rulespy.rustpnk.harm import HARM_NAMES, HARMS, lowered, steps_to_nothing
from rulespy.words import counted
from rulespy.working import Step, Working

MAX_BOXES = 99
MAX_PIECES = 10


@dataclass(frozen=True)
class ArmourOption:
    """One spend that the player can afford.

    Attributes:
        spend: Boxes to mark.
        harm_taken: What is left of the hit, from `HARMS`.
        armour_left: Boxes still clear afterwards.
    """

    spend: int
    harm_taken: str
    armour_left: int


@dataclass(frozen=True)
class ArmourResult:
    """A hit after Armour.

    Attributes:
        harm_taken: What is left of the hit, from `HARMS`.
        spent: Boxes marked for this hit.
        track: All the boxes, with those of added pieces.
        marked: Boxes marked, this hit's included.
        armour_left: Boxes still clear.
        options: Every useful spend that was affordable, from none upwards.
        working: The steps.
    """

    harm_taken: str
    spent: int
    track: int
    marked: int
    armour_left: int
    options: tuple[ArmourOption, ...]
    working: tuple[Step, ...]


def spend_armour(
    harm: str, *, track: int, marked: int = 0, spend: int = 0, pieces: Sequence[int] = ()
) -> ArmourResult:
    """Lower a hit on a player character by one step for each box of Armour marked.

    Our ruling: one hit may take any number of boxes, but those beyond "no harm" stay clear.

    Args:
        harm: The hit before Armour, from `HARMS`.
        track: Boxes on the Armour Track, marked or not.
        marked: Boxes marked before this hit.
        spend: Boxes to mark now. No more than are clear.
        pieces: The boxes of each worn piece that `track` does not count yet.
    """
    check_choice("harm", harm, HARMS)
    check_whole("track", track, 0, MAX_BOXES)
    check_whole("marked", marked, 0, MAX_BOXES)
    check_whole("spend", spend, 0, MAX_BOXES)
    added = sum([check_whole("pieces", n, 0, MAX_BOXES) for n in check_list("pieces", pieces, 0, MAX_PIECES)])
    boxes = track + added
    if boxes > MAX_BOXES:
        raise RulesError("pieces", f"These make a track of {boxes} boxes. The most is {MAX_BOXES}.")
    if marked > boxes:
        raise RulesError("marked", f"The track has {_boxes(boxes)}, so this runs from 0 to {boxes}.")
    clear = boxes - marked
    if spend > clear:
        limit = f"spend from 0 to {clear}" if clear else "spend 0"
        raise RulesError("spend", f"The track has {_boxes(clear)} left, so {limit}.")

    useful = min(clear, steps_to_nothing(harm))
    spent = min(spend, useful)
    working = Working()
    working.note("The hit", HARM_NAMES[harm], "rustpnk#harm-ladder")
    for box in range(1, spent + 1):
        working.note(f"Box {box} lowers it to", HARM_NAMES[lowered(harm, box)], "rustpnk#armour-track")
    if spend > spent:
        working.note("Not needed, so left clear", _boxes(spend - spent), "rustpnk#ruling-armour-per-hit")
    working.start("Armour Track", track, "rustpnk#armour-track")
    working.add("Added pieces", added, "rustpnk#armour-track")
    working.add("Marked before", -marked, "rustpnk#armour-track")
    working.add("Marked now", -spent, "rustpnk#armour-track")
    left = working.total("Armour left", "rustpnk#armour-track")
    options = tuple([ArmourOption(n, lowered(harm, n), clear - n) for n in range(useful + 1)])
    return ArmourResult(lowered(harm, spent), spent, boxes, marked + spent, left, options, working.steps)


def _boxes(count: int) -> str:
    return counted(count, "box", "boxes")
