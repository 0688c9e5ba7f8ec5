"""The wound track, a table of hits, and the wording of saves."""

from collections.abc import Sequence

from calculators.common.drawings import boxes, grid
from calculators.common.html import Html, flag, html
from rulespy.firefight.damage import Hit
from rulespy.firefight.saves import Save
from rulespy.firefight.track import BOXES_A_STATE, WOUND_STATES
from rulespy.words import label_of, listed, number


def wound_track(before: int, after: int, *, whole: bool = False) -> Html:
    """Earlier damage slashed and new damage crossed. Lines past the damage show only if `whole`."""
    stretches: list[Html] = []
    for state in WOUND_STATES[1:-1]:
        if not whole and len(stretches) % 3 == 0 and stretches and state.lowest > after:
            break
        numbers = range(state.lowest, state.lowest + BOXES_A_STATE)
        marks = ["slash" if box <= before else "cross" if box <= after else "empty" for box in numbers]
        filled = BOXES_A_STATE - marks.count("empty")
        said = f"Boxes {numbers[0]} to {numbers[-1]}" if whole else f"{filled} of {BOXES_A_STATE} boxes"
        stretches.append(
            html(
                "<div{}><span>{}</span>{}</div>",
                flag('class="firefight-now"', state.lowest <= after < state.lowest + BOXES_A_STATE),
                state.name,
                boxes(said, marks, labels=list(numbers) if whole else ()),
            )
        )
    return html('<div class="rs-wide firefight-track">{}</div>', stretches)


def save_words(kind: str, save: Save | None) -> str:
    """A save in a few words: what it needs, or how it went. Empty if none is due."""
    if save is None:
        return ""
    if save.passed is None:
        return f"{kind} save: {number(save.target)} or less ({save.chance})."
    return f"{kind} save {'passed' if save.passed else 'failed'}."


def _save_text(kind: str, save: Save) -> str:
    return f"{kind} ≤{number(save.target)}" + {None: "", True: " ✓", False: " ✗"}[save.passed]


def _line(hit: Hit) -> list[object]:
    saves = [_save_text(kind, save) for kind, save in (("Stun", hit.stun), ("Death", hit.death)) if save]
    wound = f"{hit.wound}, lost" if hit.limb_lost else hit.wound or "Stopped"
    place = label_of(hit.location or "choke")
    return [place, f"{hit.damage} / {hit.sp}", wound, "Killed" if hit.killed else listed(saves)]


def hits_table(hits: Sequence[Hit]) -> Html:
    """A line for each hit."""
    return grid("", ["Hit", "Roll / SP", "Wound", "Saves"], [_line(hit) for hit in hits])
