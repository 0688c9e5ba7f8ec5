"""Drawings that several answers share."""

from calculators.common.drawings import bars, boxes, dice_row, tracks
from calculators.common.html import Html, html
from rulespy.dice import Called, Rolled
from rulespy.odds import Distribution
from rulespy.roanapur.grappling import CHOKE_ROUNDS
from rulespy.roanapur.pools import DiceRule, lowest_success
from rulespy.roanapur.wounds import HEALTH_LEVELS, Health
from rulespy.words import counted, label_of, number

CHART_BARS = 8
LEVEL_LABELS = ["Out" if lost is None else number(-lost) for lost in HEALTH_LEVELS]


def pool_text(pool: int) -> str:
    """A pool's size in words."""
    return counted(pool, "die", "dice") if pool else "Chance die"


def successes_text(successes: int) -> str:
    """A number of successes in words."""
    return counted(successes, "success", "successes")


def pool_row(caption: str, faces: Rolled | None, pool: int, dice_rule: DiceRule) -> Html | None:
    """A pool's dice, with the successes picked out. Nothing if only their number was called."""
    if isinstance(faces, Called):
        return None
    lowest = lowest_success(pool, dice_rule)
    looks = ["counts" if face >= lowest else "plain" for face in faces or ()]
    return dice_row(caption, faces, looks=looks)


def success_chart(odds: Distribution, needed: int) -> Html:
    """The chance of each number of successes or more, around the number needed."""
    first = max(1, needed - CHART_BARS // 2 + 1)
    counts = [each for each in range(first, first + CHART_BARS) if each <= max(needed, odds.weights[-1][0])]
    return bars(
        "Chance of successes", [(f"{each}+", odds.at_least(each)) for each in counts], marked=[f"{needed}+"]
    )


def choke_track(done: int) -> Html:
    """The rounds of a Choke won so far."""
    marks = ["full"] * done + ["empty"] * (CHOKE_ROUNDS - done)
    return tracks("", [("Choke", boxes(f"{done} of {CHOKE_ROUNDS} rounds", marks))])


def health_boxes(bashing: int, lethal: int) -> Html:
    """The seven levels: a cross for lethal, a slash for bashing."""
    marks = ["cross"] * lethal + ["slash"] * bashing + ["empty"] * (len(HEALTH_LEVELS) - bashing - lethal)
    said = f"{lethal} lethal and {bashing} bashing, of {len(HEALTH_LEVELS)} levels"
    return html('<span class="roanapur-health">{}</span>', boxes(said, marks, labels=LEVEL_LABELS))


def dv_shield(dv: int, needed: int) -> Html:
    """A DV, and the successes that hit it. It stands in an element of the class `roanapur-dv`."""
    return html("<span><span>DV</span> <b>{}</b> <small>{}+ hit</small></span>", dv, needed)


def health_text(health: Health) -> str:
    """How a fighter stands."""
    if health.state == "hurt":
        return f"Wound penalty {number(-health.wound_penalty)}"
    return label_of(health.state)


def health_track(caption: str, health: Health | None) -> Html | None:
    """A track after damage, with what it means."""
    if health is None:
        return None
    return html(
        '<div class="rs-wide"><p class="rs-caption">{}: {}</p>{}</div>',
        caption,
        health_text(health),
        health_boxes(health.bashing, health.lethal),
    )
