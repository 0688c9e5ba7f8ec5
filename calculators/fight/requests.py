"""What the page asks of a tracker. The history and the log stay in the page, so a tap's cost is flat."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.place import Place
from calculators.fight.attempt import ruling_pairs
from calculators.fight.log_view import log_markdown, log_view
from calculators.fight.tracker import Tracker
from calculators.fight.tracker_view import tracker_view
from rulespy.checks import RulesError
from rulespy.fight.saves import SAVE_FORMAT, SAVE_VERSION, check_log, check_save, log_entry

if TYPE_CHECKING:
    from typing import Any

    from calculators.fight.screen import Screen


def answer(screen: Screen, request: dict[str, Any]) -> dict[str, Any]:
    """The reply to a request, whose `tracker` says what is wanted."""
    wanted, rules = request["tracker"], screen.rules
    if wanted == "tap":
        return _tap(screen, request)
    if wanted == "log":
        place = Place(**request["place"])
        return {"html": log_view(request["log"], request["count"], rules.round_word, place).text}
    if wanted == "markdown":
        return {"text": log_markdown(request["log"], rules.round_word, request["round_before"])}
    if wanted == "blank":
        return {"format": SAVE_FORMAT, "version": SAVE_VERSION, "fight": rules.new_fight()}
    try:
        if wanted == "check-save":
            check_save(rules, request["save"])
        else:
            check_log(request["log"], request["first"])
    except RulesError as error:
        return {"fault": error.message}
    return {}


def _tap(screen: Screen, request: dict[str, Any]) -> dict[str, Any]:
    tracker = Tracker(screen, request["fight"], request.get("view") or {}, request.get("rulings", []))
    rulings = ruling_pairs(screen, tracker.fight)
    tracker.tap(request["tap"])
    history = request.get("history", {})
    reply: dict[str, Any] = {}
    if tracker.outcome:
        history = dict(history, undo=tracker.outcome.title, redo=None)
        reply = {
            "fight": tracker.fight,
            "entry": log_entry(tracker.outcome),
            "restart": tracker.restarted,
        }
        reply["rulings"] = [pair for pair in ruling_pairs(screen, tracker.fight) if pair not in rulings]
        for name, _ in reply["rulings"]:
            tracker.usual_rulings[name] = tracker.fight["rulings"][name]
    reply["html"] = tracker_view(tracker, Place(**request["place"]), history).text
    reply["view"] = tracker.view
    return reply
