"""What a Check would come to, read off the fight as Apply would leave it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.answer import Answer
from calculators.rustpnk.fight.sheets import tally_boxes
from rulespy.checks import RulesError
from rulespy.fight.play import GM_CALL
from rulespy.rustpnk.fight.checks import result_words
from rulespy.rustpnk.fight.rules import RULES
from rulespy.rustpnk.fight.state import is_enemy

if TYPE_CHECKING:
    from typing import Any

    from calculators.engine.html import Html
    from rulespy.fight.shapes import Fight

_HEADLINE = 40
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
    drawn = list(parts) + hurt
    if "result" not in action:
        return Answer(outcome.title, *drawn)
    side = after["momentum"]
    said = _effects(outcome.title, action["result"], side)
    momentum = f"Momentum {'stays with' if side == fight['momentum'] else 'to'} the {side}"
    headline, detail = (said, momentum) if len(said) <= _HEADLINE else (momentum, said)
    return Answer(
        headline, *drawn, detail=detail, tone="good" if side == "players" else "warn", says={"momentum": side}
    )


def _effects(title: str, result: str, side: str) -> str:
    """The log's line, less what the form shows already."""
    said = title.split(result_words(result), 1)[-1]
    for ending in (f" ({GM_CALL})", f". Momentum to the {side}"):
        said = said[: -len(ending)] if said.endswith(ending) else said
    return said
