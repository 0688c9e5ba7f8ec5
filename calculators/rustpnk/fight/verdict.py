"""What a Check would come to, read off the fight as Apply would leave it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.answer import Answer
from calculators.engine.drawings import note
from calculators.rustpnk.fight.sheets import tally_boxes
from rulespy.checks import RulesError
from rulespy.fight.play import GM_CALL
from rulespy.rustpnk.fight.rules import RULES
from rulespy.rustpnk.fight.state import is_enemy

if TYPE_CHECKING:
    from typing import Any

    from calculators.engine.html import Html
    from rulespy.fight.shapes import Fight

_UNNAMED = ("condition", "suffered")


def verdict(fight: Fight, action: dict[str, Any], *parts: Html | None) -> Answer:
    """The harm done, who has Momentum, and the tally of each enemy that is hurt."""
    try:
        outcome = RULES.advance(fight, dict(action, override=True))
    except RulesError as error:
        # The fault lies in the typed name, and not in the menu above it.
        raise RulesError(error.field + "_name" if error.field in _UNNAMED else error.field, error.message)
    after = outcome.fight
    hurt = [
        tally_boxes(after, new)
        for old, new in zip(fight["fighters"], after["fighters"])
        if is_enemy(new) and (old["tallies"], old["extra_traumas"]) != (new["tallies"], new["extra_traumas"])
    ]
    side = after["momentum"]
    said = outcome.title.split("): ", 1)[-1].split(". Momentum to the ")[0].replace(f" ({GM_CALL})", "")
    short = len(said) <= 40
    momentum = f"Momentum {'stays with' if side == fight['momentum'] else 'to'} the {side}"
    return Answer(
        said if short else momentum,
        *(list(parts) + hurt + [None if short or len(said) <= 120 else note(said)]),
        detail=momentum if short else said if len(said) <= 120 else "",
        tone="good" if side == "players" else "warn",
        says={"momentum": side},
    )
