"""The table of everything that an action can be spent on."""

from __future__ import annotations

from dataclasses import dataclass

from rulespy.firefight.bonus import DODGE, MAX_AIM, SWEEP
from rulespy.firefight.modes import BURST_BONUS, BURST_ROUNDS
from rulespy.firefight.saves import THROW_STUN
from rulespy.firefight.tasks import JURY_RIG


@dataclass(frozen=True)
class Action:
    """One entry of the list of actions.

    Attributes:
        slug: Its code name.
        name: Its label.
        group: `defence`, `shooting`, `melee`, `grapple` or `other`.
        summary: What it does, in a line.
        rule: Its rule, as `game#heading`.
        borrowable: Whether it may be paid for out of the next turn.
    """

    slug: str
    name: str
    group: str
    summary: str
    rule: str
    borrowable: bool = False


ACTIONS = (
    Action("move", "Move", "other", "The turn's moves share one allowance", "firefight#movement"),
    Action("avoid", "Avoid", "defence", "Roll to escape a fire zone", "firefight#avoid", True),
    Action("dodge", "Dodge", "defence", f"Your attackers take −{DODGE} this turn", "firefight#dodge"),
    Action("aim", "Aim", "shooting", f"Next attack: +1 a turn, +{MAX_AIM} at most", "firefight#aim"),
    Action("single", "Single shot", "shooting", "1 round", "firefight#single-shot"),
    Action(
        "burst",
        "Burst",
        "shooting",
        f"{BURST_ROUNDS} rounds, 1d6/2 land; +{BURST_BONUS} at Close or Medium",
        "firefight#burst",
    ),
    Action(
        "auto-near", "Full auto, Close", "shooting", "+1 a round; the margin lands", "firefight#full-auto"
    ),
    Action(
        "auto-far", "Full auto, farther", "shooting", "−1 a round; the margin lands", "firefight#full-auto"
    ),
    Action("suppress", "Suppress", "shooting", "Put rounds into a fire zone", "firefight#fire-zones"),
    Action("attack", "Melee attack", "melee", "Weapon, strike or kick, opposed", "firefight#melee-attack"),
    Action("parry", "Block/Parry", "defence", "Stop a blow, and go first next turn", "firefight#parry", True),
    Action("disarm", "Disarm", "melee", "They lose their weapon", "firefight#disarm"),
    Action(
        "sweep",
        "Sweep/Trip",
        "melee",
        f"They fall; next attacks: yours +{SWEEP}, theirs −{SWEEP}",
        "firefight#sweep",
    ),
    Action("grapple", "Grapple", "melee", "Opens Escape, Throw, Hold and Choke", "firefight#grapple"),
    Action("escape", "Escape", "grapple", "Break the grapple", "firefight#escape"),
    Action(
        "throw", "Throw", "grapple", f"They fall; 1d6 damage; stun save at −{THROW_STUN}", "firefight#throw"
    ),
    Action("hold", "Hold", "grapple", "They can do nothing but Escape", "firefight#hold"),
    Action("choke", "Choke", "grapple", "1d6 damage, with no SP or BTM", "firefight#choke"),
    Action("delay", "Delay", "defence", "Keep the action as a response", "firefight#delay"),
    Action("reload", "Reload or swap", "other", "Fresh ammunition, or another weapon", "firefight#reload"),
    Action("vehicle", "Mount or dismount", "other", "Get on or off a vehicle", "firefight#vehicles"),
    Action(
        "repair",
        "Repair",
        "other",
        f"Jury-rig: +{JURY_RIG} difficulty, 1d6 turns a point",
        "firefight#jury-rig",
    ),
    Action("aid", "Medical aid", "other", "Treat or stabilise someone", "firefight#aid"),
    Action("task", "Other task", "other", "Anything that is not fighting", "firefight#other-tasks"),
)
