"""What the rules call for next: the button to highlight, and what the phone can play by itself."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.fight.state import foes, standing
from rulespy.fight.tactics import NEXT

if TYPE_CHECKING:
    from typing import Literal

    from calculators.fight.screen import AnyScreen, Fight
    from rulespy.fight.play import Action


def is_over(fight: Fight) -> bool:
    """Whether nobody who stands has a foe left."""
    return not any(foes(fight, each) for each in standing(fight)[:1])


def unattended(screen: AnyScreen, fight: Fight, everyone: bool) -> tuple[str, Action] | None:
    """The next action that needs no player's decision, with its label if the rules call for it."""
    rules = screen.rules
    due, up = rules.due(fight), rules.up(fight)
    if due:
        return due[0]
    if is_over(fight) and not everyone:
        return None
    move = rules.tactic(fight, up) if up and not up["out"] else None
    if up and up["side"] == "enemy":
        return "", move or NEXT
    # A player's turn is theirs to end, unless they have done all that they can.
    return ("", NEXT) if everyone or (up and not move and not fight["idle"]) else None


class Prompts:
    """What the bar offers.

    Attributes:
        due: What the rules call for now, as (label, action).
        auto: The label of the control that plays on by itself, if it has something to do.
        highlight: Which control is the rules' next step.
    """

    def __init__(self, screen: AnyScreen, fight: Fight) -> None:
        rules = screen.rules
        self.due = rules.due(fight)
        up = rules.up(fight)
        label, everyone = screen.auto(fight) or ("", False)
        enemies = [each["id"] for each in fight["fighters"] if each["side"] == "enemy"]
        busy = bool(up and not up["out"] and rules.tactic(fight, up))
        if self.due:
            offered = self.due[0][1].get("actor") in enemies
        elif up and busy and up["id"] in enemies:
            offered = True
        else:
            waiting = rules.queue(fight) if up and not (busy and fight["idle"]) else []
            offered = bool(waiting) and waiting[0]["id"] in enemies and not is_over(fight)
        self.auto = label if fight["round"] and (everyone or offered) else ""
        self.highlight: Literal["due", "auto", "attack", "next"] = "next"
        if self.due:
            self.highlight = "auto" if self.auto else "due"
        elif up and busy and not everyone and not (self.auto and up["id"] in enemies):
            self.highlight = "attack"
        elif self.auto:
            self.highlight = "auto"
