"""What each tap does to a tracker."""

import json
from collections.abc import Callable

from calculators.common.protocol import Tap
from calculators.sheet import name_box
from calculators.sheet.action_dialog import ActionDialog, Draft, new_draft
from calculators.sheet.editing import ONLY
from calculators.tracker.autoplay import carry_on, start_run
from calculators.tracker.library import enlist
from calculators.tracker.tracker import Tracker, blank_view
from rulespy.characters.character import add_action
from rulespy.dice import Roller
from rulespy.fight.outcome import Outcome
from rulespy.fight.play import Action
from rulespy.validate import RulesError

_ANSWERS = ("face", "call", "option")
_ROLLS = ("roll", "again", "roll-enemies")


def apply(tracker: Tracker, tap: Tap) -> None:
    """Apply one tap. One that means nothing just now, or `look`, only redraws."""
    do, draft = tap["do"], tracker.view["sheet"]
    if do in _TAPS:
        _TAPS[do](tracker, tap)
    elif tap.get("key", "").startswith(name_box.PREFIX):
        tracker.joining.apply(tap)
    elif draft and do != "look":
        _fill_in(tracker, draft, tap)
    tracker.view["joining"] = tracker.joining.pairs()
    tracker.try_sheet()


def _show(tracker: Tracker, tap: Tap) -> None:
    """Open a card, the log or the menu. A tap on what is open closes it."""
    was_open = tracker.view["pane"] == tap["text"] and not tracker.view["sheet"]
    tracker.open(None)
    tracker.view["pane"] = "" if was_open else tap["text"]


def _close(tracker: Tracker, _: Tap) -> None:
    if not tracker.view["sheet"]:
        tracker.view["pane"] = ""
    tracker.open(None)


def _take_draft(tracker: Tracker, at: int) -> Draft | None:
    drafts = tracker.view["drafts"]
    return drafts.pop(at) if at < len(drafts) else None


def _reopen(tracker: Tracker, tap: Tap) -> None:
    """After Undo or Redo, show the sheet of the step that was undone, if it had one."""
    tracker.open(json.loads(tap["text"]) if tap["text"] else None)
    tracker.view["reopened"] = True


def _move(tracker: Tracker, tap: Tap) -> None:
    label, action = json.loads(tap["text"])
    sheet = _begin(tracker, label, action)
    if (
        sheet
        and sheet.finished
        and not (sheet.has_questions or sheet.draft["texts"] or sheet.draft["answers"])
    ):
        _finish(tracker, sheet, tap)


def _attack(tracker: Tracker, tap: Tap) -> None:
    """Open the attack of whoever is up, on the fighter of this row."""
    rules, fight = tracker.screen.rules, tracker.fight
    up, targets = rules.up(fight), [each for each in fight["fighters"] if each["id"] == tap["key"]]
    action = rules.attack_on(fight, up, targets[0]) if up and targets else None
    if action:
        _begin(tracker, "Attack", action)


def _begin(tracker: Tracker, label: str, action: Action) -> ActionDialog | None:
    """Open an action's sheet, as it was left if it is unfinished."""
    tracker.open(None)
    # Dice from another round belong to another event, so those wait until the GM asks for them.
    left = [
        at
        for at, draft in enumerate(tracker.view["drafts"])
        if draft["action"] == action and (draft["round"] == tracker.fight["round"] or not draft["answers"])
    ]
    tracker.open(_take_draft(tracker, left[-1]) if left else new_draft(label, action, tracker.fight))
    return tracker.try_sheet()


def _amend(tracker: Tracker, tap: Tap) -> None:
    """Open a few values of a fighter, or of the fight."""
    action = {"do": "edit", "actor": tap["key"]} if tap.get("key") else {"do": "edit-fight"}
    draft = new_draft("Edit", action, tracker.fight)
    draft["section"] = ONLY + tap["text"]
    tracker.open(draft)


def _aside(tracker: Tracker, tap: Tap) -> None:
    """Edit the fight, and leave the sheet open."""
    edit = {"do": "edit-fight", "changes": json.loads(tap["text"])}
    tracker.view["run"] = None
    tracker.commit(tracker.screen.rules.advance(tracker.fight, edit))


def _join(tracker: Tracker, _: Tap) -> None:
    """Add everyone in the Name box, as one step, or nobody."""
    box = tracker.joining
    try:
        if tracker.commit_all([add_action(character, count) for character, count in box.take()]):
            box.clear()
    except RulesError as error:
        box.lines.error = error.message


def _example(tracker: Tracker, _: Tap) -> None:
    rules, replaced = tracker.screen.rules, bool(tracker.fight["fighters"])
    fight = rules.new_fight()
    for action in tracker.screen.example:
        rules.step(fight, action)
    rules.rulings_of(fight).update(tracker.usual_rulings)
    tracker.view = blank_view()
    step = tracker.commit(Outcome(fight, "Example fight" + ", in place of yours" * replaced, ()))
    step["restart"], step["replaced"] = True, replaced


def _fill_in(tracker: Tracker, draft: Draft, tap: Tap) -> None:
    """A tap within the open sheet. One that supplies the last die or choice commits the action."""
    do = tap["do"]
    tracker.sheet = sheet = tracker.sheet_of(draft)
    if sheet is None:
        return
    tracker.view["reopened"], sheet.advised = False, tracker.view["run"] is not None
    commits = do in _ANSWERS + _ROLLS + ("allow", "done")
    if do in ("erase", "clear", "again"):
        draft["answers"], draft["rolling"] = draft["answers"][:-1] if do == "erase" else [], "nobody"
    elif do == "section":
        draft["section"] = tap["text"]
    elif not commits:
        sheet.type_in(tap)
    if do in _ROLLS:
        draft["rolling"] = "enemies" if do == "roll-enemies" else "everyone"
    draft["allowed"] = draft["allowed"] or do == "allow"
    sheet.read()
    if do in _ANSWERS:
        sheet.run()
        sheet.answer(tap)
    sheet.run(_dice(tap))
    if commits and sheet.finished:
        _finish(tracker, sheet, tap)


def _finish(tracker: Tracker, sheet: ActionDialog, tap: Tap) -> None:
    assert sheet.outcome
    view, draft, run, before = tracker.view, sheet.draft, tracker.view["run"], tracker.fight
    step, do = tracker.commit(sheet.outcome), draft["action"]["do"]
    tracker.sheet = view["sheet"] = None
    step["restart"], step["replaced"] = do == "next-fight", do in ("next-fight", "remove")
    if do == "next-fight":
        view["drafts"] = []
    # After an action the GM wants the roster back, but not while setting up or marking boxes on a card.
    if do != "edit" and (before["round"] or not sheet.actor):
        view["pane"] = ""
    if run:
        run["everyone"] = draft["rolling"] == "everyone"
        # Another stream of the seed, as this tap's first has been drawn from.
        carry_on(tracker, before, _dice(tap, 1))
    elif not step["replaced"] and (draft["answers"] or sheet.form.items):
        step["sheet"], draft["rolling"] = draft, "nobody"


def _dice(tap: Tap, stream: int = 0) -> Roller:
    """The page draws the seed, so that a request's answer depends on the request alone."""
    return Roller(tap.get("seed", 0), stream)


_TAPS: dict[str, Callable[[Tracker, Tap], object]] = {
    "show": _show,
    "close": _close,
    "resume": lambda tracker, tap: tracker.open(_take_draft(tracker, int(tap["text"]))),
    "discard": lambda tracker, tap: _take_draft(tracker, int(tap["text"])),
    "reopen": _reopen,
    "move": _move,
    "attack": _attack,
    "amend": _amend,
    "aside": _aside,
    "join": _join,
    "enlist": enlist,
    "example": _example,
    "auto": lambda tracker, tap: start_run(tracker, _dice(tap)),
}
