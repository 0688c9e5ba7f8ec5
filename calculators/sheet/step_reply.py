"""What goes back to the page after a tap that changed a fight."""

from typing import NotRequired, TypedDict

from calculators.common.protocol import Drawn, Pairs, Raw
from calculators.sheet.fight_cache import SentFight, changes, hold
from calculators.sheet.history_view import HistoryState
from calculators.sheet.open_fight import OpenFight, Step, ruling_pairs
from calculators.sheet.screen import Fight


class Played(Drawn, TypedDict):
    """After an action there is a `step`, the new `fight`, and the `rulings` that it moved."""

    step: NotRequired[Step]
    fight: NotRequired[Raw]
    rulings: NotRequired[Pairs]


def report_step(
    reply: Played, state: OpenFight, start: Fight, sent: SentFight, history: HistoryState
) -> None:
    """Put a tap's step from the fight `start` in its reply, and bring `history` up to date for drawing."""
    screen, step = state.screen, state.step
    if not step:
        return
    history.update({"undo": step["title"], "redo": None, "said": step["said"], "replaced": step["replaced"]})
    history["afterthought"] = step.get("afterthought", "")
    hold(sent, state.fight)
    before = ruling_pairs(screen, start)
    moved = [pair for pair in ruling_pairs(screen, state.fight) if pair not in before]
    for name, _ in moved:
        state.usual_rulings[name] = screen.rules.rulings_of(state.fight)[name]
    after = changes(start, state.fight) if "since" in sent else state.fight
    reply.update({"step": step, "fight": after, "rulings": moved})
