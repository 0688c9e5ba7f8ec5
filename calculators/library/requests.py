"""What the library page asks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.place import Place
from calculators.fight.library import ready_entries
from calculators.library.desk import Desk, Names, empty_desk
from calculators.library.desk_view import desk_view
from calculators.library.editors import renamed
from calculators.library.hand_over import entries_in
from rulespy.checks import RulesError
from rulespy.fight.names import numbered_name

if TYPE_CHECKING:
    from typing import Any

    from calculators.fight.screen import AnyScreen


def answer(screen: AnyScreen, request: dict[str, Any]) -> dict[str, object]:
    """The reply to a request, whose `library` says what is wanted."""
    wanted, game, taken = request["library"], screen.rules.game, Names(request.get("taken", ""))
    if wanted == "ready":
        return {"entries": ready_entries(game)}
    try:
        if wanted == "read":
            return {"entries": entries_in(game, request["shared"], strict="strict" in request)}
        if wanted == "rename":
            entry = request["entry"]
            return {"entry": renamed(game, entry, numbered_name(entry["name"], taken))}
        desk = Desk(screen, request["view"] or empty_desk(), request["page"]["tab"], taken)
        desk.apply(request["tap"])
    except RulesError as error:
        return {"fault": error.message}
    if desk.job:
        # The page draws again once it knows whether storage took the change.
        return {"view": desk.view, "job": desk.job}
    return {"view": desk.view, "html": desk_view(desk, request["page"], Place(**request["place"])).text}
