"""Humanity: Self-Control checks, the three tracks and their Regrets."""

from __future__ import annotations

from dataclasses import dataclass

from rulespy.checks import check_choice, check_whole
from rulespy.red_markets.skill_checks import Check, resolve_check
from rulespy.words import label_of
from rulespy.working import Step, Working

TRACKS = ("detachment", "stress", "trauma")
TRACK_BOXES = 15
REGRETS = ((5, "crack"), (10, "crumble"), (15, "break"))


@dataclass(frozen=True)
class HumanityLoss:
    """A loss marked on one track.

    Attributes:
        track: One of `TRACKS`.
        loss: The amount lost.
        marked: The track's marked boxes afterwards, 15 at most.
        regrets: The Regrets that this loss reached, in order.
        to_next_regret: Boxes until the next one. None on a full track.
        working: The steps.
    """

    track: str
    loss: int
    marked: int
    regrets: tuple[str, ...]
    to_next_regret: int | None
    working: tuple[Step, ...]


@dataclass(frozen=True)
class SelfControl:
    """A Self-Control check and its price.

    Attributes:
        check: The roll and its odds.
        loss_on_success: What a pass costs.
        loss_on_failure: What a failure costs.
        humanity: The track afterwards. None without dice.
        working: The steps.
    """

    check: Check
    loss_on_success: int
    loss_on_failure: int
    humanity: HumanityLoss | None
    working: tuple[Step, ...]


def lose_humanity(loss: int, *, marked: int = 0, track: str = "detachment") -> HumanityLoss:
    """Mark a loss that the Market has set, on a track with `marked` boxes already filled."""
    check_whole("loss", loss, 0, TRACK_BOXES)
    check_whole("marked", marked, 0, TRACK_BOXES)
    check_choice("track", track, TRACKS)
    work = Working()
    work.start(label_of(track) + " so far", marked, "red-markets#humanity")
    work.add("Humanity lost", loss, "red-markets#humanity")
    work.add("Past the end of the track", min(0, TRACK_BOXES - marked - loss), "red-markets#humanity")
    now = work.total(f"{label_of(track)} now, of {TRACK_BOXES}", "red-markets#humanity")
    reached = [(box, regret) for box, regret in REGRETS if marked < box <= now]
    for box, regret in reached:
        work.note(f"Regret at box {box}", label_of(regret), "red-markets#regrets")
    ahead = [box - now for box, _ in REGRETS if box > now]
    regrets = tuple([regret for _, regret in reached])
    return HumanityLoss(track, loss, now, regrets, ahead[0] if ahead else None, work.steps)


def resolve_self_control(
    level: int,
    modifier: int = 0,
    black: int | None = None,
    red: int | None = None,
    *,
    marked: int = 0,
    track: str = "detachment",
    will: str = "none",
) -> SelfControl:
    """Roll Self-Control against a threat to Humanity.

    Our ruling: a failure loses the level and a success one less. Criticals change neither amount.

    Args:
        level: How bad it is, as the Market sets it.
        modifier: Self-Control, with any bonus or penalty.
        black: The Black die.
        red: The Red die.
        marked: Boxes already marked on the track.
        track: One of `TRACKS`.
        will: As for `resolve_check`.
    """
    check_whole("level", level, 1, TRACK_BOXES)
    check_whole("marked", marked, 0, TRACK_BOXES)
    check_choice("track", track, TRACKS)
    check = resolve_check(modifier, black, red, will=will)
    work = Working(check.working)
    if check.succeeded is not False:
        work.note(f"Level {level}: a success loses", level - 1, "red-markets#self-control")
    if check.succeeded is not True:
        work.note(f"Level {level}: a failure loses", level, "red-markets#self-control")
    humanity = None
    if check.succeeded is not None:
        humanity = lose_humanity(level - int(check.succeeded), marked=marked, track=track)
        work.extend(humanity.working)
    return SelfControl(check, level - 1, level, humanity, work.steps)
