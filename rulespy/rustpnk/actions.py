"""What a player character can do, with Momentum and without it."""

from __future__ import annotations

from dataclasses import dataclass

from rulespy.checks import check_choice


@dataclass(frozen=True)
class Action:
    """An action or a reaction. The game offers these as examples, not as a closed list.

    Attributes:
        key: Its name in arguments and links.
        name: Its name at the table.
        reaction: Whether it answers an enemy's move.
        check: Whether it takes a Check, as a sentence. Empty where the text does not say.
        purpose: What it is for.
    """

    key: str
    name: str
    reaction: bool
    check: str
    purpose: str


_ALWAYS = "Takes a Check."
_SOMETIMES = "May take a Check."

ACTIONS = (
    Action("attack", "Attack", False, _ALWAYS, "Hurt an enemy: the better the result, the worse the harm"),
    Action("disarm", "Disarm", False, _ALWAYS, "On a Major Success the enemy drops their weapon"),
    Action("reposition", "Reposition", False, "", "Give up time now for PLUS on Checks to come"),
    Action("talk", "Talk", False, _ALWAYS, "Persuade or threaten, which can leave a Condition"),
    Action(
        "gear", "Use Gear or Aug", False, _SOMETIMES, "Trigger a feature of something carried or implanted"
    ),
    Action("scene", "Manipulate Scene", False, _SOMETIMES, "Make a better position, or a detail to exploit"),
    Action("recover", "Recover", False, "", "Clear one of your Conditions"),
    Action("defend", "Block, Defend or Dodge", True, _ALWAYS, "Shrink the harm, or escape it altogether"),
    Action("counter", "Parry or Counter", True, _ALWAYS, "Take some or all of the harm, and hit back"),
    Action("gear-reaction", "React with Gear or Aug", True, _SOMETIMES, "Answer the move with a feature"),
    Action("resist", "Resist", True, "", "Withstand being thrown, held or the like"),
)
"""The actions, then the reactions."""


def find_action(key: str) -> Action:
    """The action with this key. Any other key is refused as the argument `action`."""
    keys = [action.key for action in ACTIONS]
    return ACTIONS[keys.index(check_choice("action", key, keys))]
