"""What the page asks of a tracker. The history and the log stay in the page, so a tap's cost is flat."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.place import Place
from calculators.fight.held import NotHeld, changes, fight_of, hold
from calculators.fight.library import fighter_entry, muster_view, ready_entries
from calculators.fight.log_text import enemies_text, log_text
from calculators.fight.log_view import log_view
from calculators.fight.taps import apply
from calculators.fight.tracker import Tracker, blank_view, ruling_pairs
from calculators.fight.tracker_view import tracker_view
from rulespy.checks import RulesError
from rulespy.fight.saves import SAVE_FORMAT, SAVE_VERSION, check_log, open_save

if TYPE_CHECKING:
    from typing import Any

    from calculators.fight.screen import AnyScreen


def answer(screen: AnyScreen, request: dict[str, Any]) -> dict[str, object]:
    """The reply to a request, whose `tracker` says what is wanted."""
    try:
        return _answer(screen, request)
    except NotHeld:
        return {"notHeld": True}


def _answer(screen: AnyScreen, request: dict[str, Any]) -> dict[str, object]:
    wanted, rules = request["tracker"], screen.rules
    if wanted == "tap":
        return _tap(screen, request)
    if wanted == "log":
        log, place = request["log"], Place(**request["place"])
        return {
            "html": log_view(
                log, request["count"], request["opened"], rules.round_word, request["style"], place
            ).text
        }
    if wanted == "log-text":
        return {"text": log_text(request["log"], rules.round_word, request["round_before"], request["style"])}
    if wanted == "enemies-text":
        return {"text": enemies_text(screen, fight_of(screen, request), request["style"])}
    if wanted == "export":
        fight = fight_of(screen, request)
        return {"format": SAVE_FORMAT, "version": SAVE_VERSION, "game": rules.game, "fight": fight}
    if wanted == "ready":
        return {"entries": ready_entries(rules.game)}
    if wanted == "muster":
        return {"html": muster_view(rules.game, request["offer"], Place(**request["place"])).text}
    try:
        if wanted == "entry":
            return {"entry": fighter_entry(fight_of(screen, request), request["id"])}
        if wanted == "open-save":
            return {"fight": open_save(rules, request["save"])}
        fight_of(screen, request)
        check_log(request["log"], request["first"])
    except RulesError as error:
        return {"fault": error.message}
    return {}


def _tap(screen: AnyScreen, request: dict[str, Any]) -> dict[str, object]:
    page = request.get("page", {})
    fight, view = fight_of(screen, request), request.get("view") or blank_view()
    tracker = Tracker(screen, fight, view, request.get("rulings", []), page.get("undo") or "")
    before = ruling_pairs(screen, tracker.fight)
    apply(tracker, request["tap"])
    reply: dict[str, object] = {"view": tracker.view}
    if tracker.step:
        page = dict(page, undo=tracker.step["title"], redo=None, replaced=tracker.step["replaced"])
        hold(request, tracker.fight)
        after = changes(fight, tracker.fight) if "since" in request else tracker.fight
        moved = [pair for pair in ruling_pairs(screen, tracker.fight) if pair not in before]
        for name, _ in moved:
            tracker.usual_rulings[name] = screen.rules.rulings_of(tracker.fight)[name]
        reply.update({"step": tracker.step, "fight": after, "rulings": moved})
    reply["html"] = tracker_view(tracker, Place(**request["place"]), page).text
    return reply
