"""The taps that open an action's dialog, fill it in and commit it."""

import json
from collections.abc import Callable

from calculators.common.protocol import Tap
from calculators.sheet.action_dialog import ActionDialog, Draft, new_draft
from calculators.sheet.editing import ONLY
from calculators.sheet.open_fight import OpenFight
from rulespy.dice import Roller
from rulespy.fight.play import Action

_ANSWERS = ("face", "call", "option")
_ROLLS = ("roll", "again", "roll-enemies")


def apply_to_dialog(state: OpenFight, tap: Tap) -> None:
    """Apply one tap. One that means nothing just now, or `look`, changes nothing."""
    draft = state.view["dialog"]
    if tap["do"] in _TAPS:
        _TAPS[tap["do"]](state, tap)
    elif draft and tap["do"] != "look":
        _fill_in(state, draft, tap)


def begin(state: OpenFight, label: str, action: Action) -> ActionDialog | None:
    """Open an action's dialog, as it was left if it is unfinished."""
    state.open(None)
    # Dice from another round belong to another event, so those wait until they are asked for.
    left = [
        at
        for at, draft in enumerate(state.view["drafts"])
        if draft["action"] == action and (draft["round"] == state.fight["round"] or not draft["answers"])
    ]
    state.open(_take_draft(state, left[-1]) if left else new_draft(label, action, state.fight))
    return state.try_dialog()


def dice_of(tap: Tap, stream: int = 0) -> Roller:
    """A tap's source of dice. The page draws the seed, so that a reply depends on its request alone."""
    return Roller(tap.get("seed", 0), stream)


def _take_draft(state: OpenFight, at: int) -> Draft | None:
    drafts = state.view["drafts"]
    return drafts.pop(at) if at < len(drafts) else None


def _reopen(state: OpenFight, tap: Tap) -> None:
    """After Undo or Redo, show the dialog of the step that was undone, if it had one."""
    state.open(json.loads(tap["text"]) if tap["text"] else None)
    state.view["reopened"] = True


def _undo_die(state: OpenFight, _: Tap) -> None:
    """Take back the last die or choice. A throw that the phone rolled goes back whole."""
    draft = state.view["dialog"]
    if draft and draft["answers"]:
        answers = draft["answers"]
        erased = [answers.pop()]
        while answers and "throw" in erased[0] and answers[-1].get("throw") == erased[0]["throw"]:
            erased.insert(0, answers.pop())
        state.view["erased"].append(erased)
        if "throw" in erased[0]:
            draft["rolling"] = "nobody"


def _redo_die(state: OpenFight, _: Tap) -> None:
    draft = state.view["dialog"]
    if draft and state.view["erased"]:
        draft["answers"] += state.view["erased"].pop()


def _move(state: OpenFight, tap: Tap) -> None:
    """Begin a button's action, and commit it at once if it asks for nothing."""
    label, action = json.loads(tap["text"])
    dialog = begin(state, label, action)
    if dialog and not (dialog.has_questions or dialog.draft["texts"] or dialog.draft["answers"]):
        commit_if_finished(state, dialog)


def _amend(state: OpenFight, tap: Tap) -> None:
    """Open a few values of a fighter, or of the fight."""
    action = {"do": "edit", "actor": tap["key"]} if tap.get("key") else {"do": "edit-fight"}
    draft = new_draft("Edit", action, state.fight)
    draft["section"] = ONLY + tap["text"]
    state.open(draft)


def _fill_in(state: OpenFight, draft: Draft, tap: Tap) -> None:
    """A tap within the open dialog. One that supplies the last die or choice commits the action."""
    do = tap["do"]
    state.dialog = dialog = state.dialog_of(draft)
    if dialog is None:
        return
    state.view["reopened"], state.view["erased"] = False, []
    commits = do in _ANSWERS + _ROLLS + ("allow", "done")
    if do in ("erase", "clear", "again"):
        draft["answers"], draft["rolling"] = draft["answers"][:-1] if do == "erase" else [], "nobody"
    elif do == "section":
        draft["section"] = tap["text"]
    elif not commits:
        dialog.type_in(tap)
    if do in _ROLLS:
        draft["rolling"] = "enemies" if do == "roll-enemies" else "everyone"
    draft["allowed"] = draft["allowed"] or do == "allow"
    dialog.read()
    if do in _ANSWERS:
        dialog.run()
        dialog.answer(tap)
    dialog.run(dice_of(tap))
    if commits:
        commit_if_finished(state, dialog)


def commit_if_finished(state: OpenFight, dialog: ActionDialog) -> None:
    """Put the open dialog's action in the fight and close it, unless something is still missing."""
    if not (dialog.outcome and dialog.finished):
        return
    draft, step = dialog.draft, state.commit(dialog.outcome)
    state.done, state.dialog, state.view["dialog"] = dialog, None, None
    step["restart"] = draft["action"]["do"] == "next-fight"
    step["replaced"] = step["restart"] or draft["action"]["do"] == "remove"
    if step["restart"]:
        state.view["drafts"] = []
    if not step["replaced"] and (draft["answers"] or dialog.form.items):
        step["dialog"] = reopened = draft.copy()
        reopened["rolling"] = "nobody"


_TAPS: dict[str, Callable[[OpenFight, Tap], object]] = {
    "close": lambda state, _: state.open(None),
    "resume": lambda state, tap: state.open(_take_draft(state, int(tap["text"]))),
    "discard": lambda state, tap: _take_draft(state, int(tap["text"])),
    "reopen": _reopen,
    "undo": _undo_die,
    "redo": _redo_die,
    "move": _move,
    "amend": _amend,
}
