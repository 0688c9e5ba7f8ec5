"""What the rules call for next, and so which button to highlight."""

from typing import Literal

from calculators.sheet.screen import AnyScreen, Fight
from rulespy.fight.play import Action
from rulespy.fight.state import is_over
from rulespy.fight.tactics import NEXT


class Prompts:
    """What the bar offers.

    Attributes:
        due: What the rules call for now, as (label, action).
        onward: The label and action of Next. Before the fight, it rolls any initiative that is due.
        auto: The label of the control that plays on by itself, if it has something to do.
        highlight: Which control is the rules' next step.
    """

    def __init__(self, screen: AnyScreen, fight: Fight) -> None:
        rules = screen.rules
        self.due = rules.due(fight)
        self.onward: tuple[str, Action] = screen.next_label(fight), NEXT
        if not fight["round"] and any(action["do"] == "initiative" for _, action in self.due):
            self.due = [each for each in self.due if each[1]["do"] != "initiative"]
            self.onward = "Start: roll initiative", {"do": "initiative"}
        if fight["round"] and is_over(fight) and any(each["out"] for each in fight["fighters"]):
            # Saves may still be due, but another round would be for nothing.
            self.due = [each for each in self.due if each[1].get("actor")] + [
                ("New fight", {"do": "next-fight"})
            ]
        up = rules.up(fight)
        label, everyone = screen.auto(fight) or ("", False)
        enemies = [each["id"] for each in fight["fighters"] if each["side"] == "enemy"]
        busy = bool(up and not up["out"] and rules.has_move(fight, up))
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
