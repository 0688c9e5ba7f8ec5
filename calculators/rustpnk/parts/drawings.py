"""Rustpnk's tracks, pools and Momentum, drawn."""

from calculators.common.drawings import boxes
from calculators.common.html import Html, flag, html
from rulespy.rustpnk.harm import HARM_NAMES, HARMS
from rulespy.rustpnk.npc import NpcResult
from rulespy.rustpnk.toughness import toughness_lost
from rulespy.words import counted


def armour_track(track: int, marked: int, spent: int = 0) -> Html:
    """The boxes of an Armour Track. The last `spent` of the marked ones are this hit's."""
    marks = ["slash"] * (marked - spent) + ["cross"] * spent + ["empty"] * (track - marked)
    return boxes(f"{marked} of {track} marked", marks)


def tally_rows(toughness: int, npc: NpcResult) -> list[tuple[str, Html]]:
    """A run of boxes for each Trauma, with the new Toughness under each box that lowers it."""
    rows = []
    for row in range(npc.traumas_to_defeat):
        name = f"Trauma {row + 1}" if npc.traumas_to_defeat > 1 else "Trauma"
        if row < npc.extra_traumas:
            rows.append((name, boxes("Suffered", ["full"] * npc.per_trauma)))
            continue
        first = (row - npc.extra_traumas) * npc.per_trauma + 1
        counts = range(first, first + npc.per_trauma)
        marks = ["cross" if count <= npc.tallies else "empty" for count in counts]
        labels = [_new_toughness(toughness, count) for count in counts]
        rows.append(
            (name, boxes(f"{marks.count('cross')} of {npc.per_trauma} tallies", marks, labels=labels))
        )
    return rows


def _new_toughness(toughness: int, tallies: int) -> str:
    lost = toughness_lost(toughness, tallies)
    return f"T{toughness - lost}" if lost > toughness_lost(toughness, tallies - 1) else ""


def pool(name: str, count: int) -> Html:
    """Unrolled d6s: solid for PLUS, hollow for MINUS."""
    look, sign = ("counts", "+") if name == "PLUS" else ("plain", "−")
    dice = [html('<span class="rs-die rs-d6 rs-{}">{}</span>', look, sign)] * count
    said = counted(count, name + " die", name + " dice")
    return html(
        '<span class="rs-dice-row rustpnk-pool" role="img" aria-label="{}">{}</span>', said, dice or "None"
    )


def momentum_bar(holder: str) -> Html:
    """The two sides, with the one that holds Momentum filled in."""
    sides = [
        html("<span{}><b>{}</b> {}</span>", flag('class="rustpnk-holds"', side == holder), name, doing)
        for side, name, doing in (
            ("players", "Players", "act" if holder == "players" else "react"),
            ("enemies", "Enemies", "act" if holder == "enemies" else "wait"),
        )
    ]
    return html('<div class="rs-wide rustpnk-momentum">{}</div>', sides)


def harm_ladder() -> Html:
    """The harms as a staircase, worst at the top."""
    rungs = [
        html('<span style="margin-left:{}em">{}{}</span>', step, "↳ " if step else None, HARM_NAMES[harm])
        for step, harm in enumerate(HARMS)
    ]
    return html('<div class="rustpnk-ladder">{}</div>', rungs)
