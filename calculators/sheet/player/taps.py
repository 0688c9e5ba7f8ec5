"""What each tap does to a player's sheet. Those on an action's dialog are in `sheet/dialog_taps.py`."""

import json
from collections.abc import Callable

from calculators.common.protocol import Tap
from calculators.engine import taps
from calculators.sheet.dialog_taps import apply_to_dialog, begin
from calculators.sheet.player.dialogs import HIT, TAKEN, TRIED, HitDialog
from calculators.sheet.player.game_sheet import TARGET
from calculators.sheet.player.open_sheet import OpenSheet
from calculators.sheet.player.options_view import options_form
from rulespy.fight import solo
from rulespy.fight.outcome import Outcome
from rulespy.fight.play import Action
from rulespy.fight.state import find


def apply(state: OpenSheet, tap: Tap) -> None:
    """Apply one tap. One that means nothing just now, or `look`, only redraws."""
    view, key = state.view, tap.get("key") or ""
    if tap["do"] in _TAPS:
        _TAPS[tap["do"]](state, tap)
    elif key.startswith(TARGET) or (key and view["pane"] == "options" and not view["dialog"]):
        _tell(state, tap)
    else:
        apply_to_dialog(state, tap)
    if state.step:
        # Undo shows the sheet as it was, not the dialog that changed it.
        state.step["dialog"] = None
        view["pane"], view["given"] = "", {}
        if not (state.done and state.done.draft["action"]["do"] == "edit") and _open_due(state):
            view["follows"] = state.step["title"]
    state.try_dialog()


def _open_due(state: OpenSheet) -> bool:
    """Open the first thing that must be rolled or settled, if there is one."""
    for label, action in state.due[:1]:
        begin(state, label, action)
        return True
    return False


def _clear_the_way(state: OpenSheet, action: Action) -> bool:
    """Whether an action can begin. If a save comes first, as with a new turn, that opens instead."""
    if state.among_foes or action["do"] == "edit":
        return True
    fight = state.facing()[0]
    if state.rules.rule(action["do"]).free and state.sheet.can_do(fight, state.me, action):
        return True
    if action not in [each for _, each in state.due] and _open_due(state):
        return False
    steps = () if state.running else state.make_room(fight, action)
    if steps and state.sheet.due(fight, find(fight, state.ident)):
        state.open(None)
        state.commit(Outcome(fight, steps[0].label, steps[1:]))
        return False
    return True


def _attack(state: OpenSheet, _: Tap) -> None:
    action = state.sheet.attack(*state.ready_to_attack())
    if action is None:
        state.open(None)
        state.view["pane"] = "more"
    elif _clear_the_way(state, action):
        begin(state, "Attack", action)


def _move(state: OpenSheet, tap: Tap) -> None:
    if _clear_the_way(state, json.loads(tap["text"])[1]):
        apply_to_dialog(state, tap)


def _take(state: OpenSheet, tap: Tap) -> None:
    dialog = state.try_dialog()
    if isinstance(dialog, HitDialog) and not (dialog.form.refused and dialog.has_amount):
        dialog.draft["section"] = TAKEN if dialog.has_amount else TRIED
        apply_to_dialog(state, {"do": "done", "seed": tap.get("seed", 0)})


def _end_turn(state: OpenSheet, _: Tap) -> None:
    state.open(None)
    if not (state.running or _open_due(state)):
        fight = state.facing()[0]
        steps = solo.new_turn(state.rules, fight)
        gone = f". {state.me['name']} is out" * (find(fight, state.ident)["out"] and not state.me["out"])
        state.commit(Outcome(fight, f"{state.rules.round_word} {fight['round']} begins{gone}", steps))


def _end_fight(state: OpenSheet, _: Tap) -> None:
    state.open(None)
    if not state.running:
        fight = solo.after_the_fight(state.rules, state.fight, state.ident)
        state.commit(Outcome(fight, "The fight is over. Harm and wear stay", ()))


def _tell(state: OpenSheet, tap: Tap) -> None:
    """Change a field about the stand-in, or one of the table of options."""
    dialog, key = state.try_dialog(), tap["key"]
    form = dialog.form if dialog else options_form(state)
    if key in form.cells:
        taps.apply(form, tap)
        state.view["told" if key.startswith(TARGET) else "given"][key] = form.cells[key].text
        state.dialog = None


def _show(state: OpenSheet, tap: Tap) -> None:
    """Open a pane. A tap on what is open closes it."""
    pane = "options" if tap["do"] == "options" else tap["text"]
    was_open = state.view["pane"] == pane and not state.view["dialog"]
    state.open(None)
    state.view["pane"] = "" if was_open else pane


def _close(state: OpenSheet, _: Tap) -> None:
    if not state.view["dialog"]:
        state.view["pane"] = ""
    state.open(None)


def _update(state: OpenSheet, tap: Tap) -> None:
    """Give them the stats and the harm of a fighter from elsewhere, as from a link."""
    rules, other = state.rules, json.loads(tap["text"])
    changes = {key: other[key] for key in ["out"] + list(rules.stats.shapes) + list(rules.harm.shapes)}
    fight = rules.advance(state.fight, {"do": "edit", "actor": state.ident, "changes": changes}).fight
    state.open(None)
    state.commit(Outcome(fight, f"{state.me['name']} is as the link has them", ()))


def _hit(state: OpenSheet, _: Tap) -> None:
    state.view["pane"] = ""
    begin(state, HIT, state.sheet.hit(*state.facing()))


_TAPS: dict[str, Callable[[OpenSheet, Tap], None]] = {
    "attack": _attack,
    "hit": _hit,
    "take": _take,
    "update": _update,
    "move": _move,
    "end-turn": _end_turn,
    "end-fight": _end_fight,
    "show": _show,
    "options": _show,
    "close": _close,
}
