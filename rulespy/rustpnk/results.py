"""What the result of a Check offers: harm dealt, harm taken and Momentum."""

from __future__ import annotations

from dataclasses import dataclass, replace

from rulespy.checks import check_choice, check_flag
from rulespy.rustpnk.actions import find_action
from rulespy.rustpnk.harm import HARM_NAMES, lowered
from rulespy.working import Step, Working

RESULTS = ("major", "minor", "hollow", "failure")
"""The results of a Check, best first."""

RESULT_NAMES = {
    "major": "Major Success",
    "minor": "Minor Success",
    "hollow": "Hollow Success",
    "failure": "Failure",
}

INCOMING_HARM = (("major", "none"), ("minor", "condition"), ("hollow", "level-one"), ("failure", "level-two"))
"""Our ruling: the harm that gets through a defence, by its result."""


@dataclass(frozen=True)
class Outcome:
    """One way to settle a Check. The GM has the last word.

    Attributes:
        effect: What the character achieves, in words.
        momentum: Who holds Momentum afterwards: `players` or `enemies`.
        wound: The Wound dealt to the enemy: `level-two`, `level-one` or `none`.
        condition: Whether the enemy gains a Condition.
        harm_taken: The harm to the character before Armour, from `HARMS`.
        clears_condition: Whether the character is rid of a Condition.
        disarms: Whether the enemy loses their weapon.
        gains_position: Whether the character earns PLUS for later Checks.
    """

    effect: str
    momentum: str
    wound: str = "none"
    condition: bool = False
    harm_taken: str = "none"
    clears_condition: bool = False
    disarms: bool = False
    gains_position: bool = False


@dataclass(frozen=True)
class CheckResult:
    """A Check's result, read.

    Attributes:
        choices: The one or two outcomes to choose from.
        working: The steps, which say what is the game's and what is our ruling.
    """

    choices: tuple[Outcome, ...]
    working: tuple[Step, ...]


_ATTACK = (
    ("major", Outcome("Deal a Level Two Wound", "players", "level-two")),
    ("major", Outcome("Deal a Level One Wound and a Condition", "players", "level-one", True)),
    ("minor", Outcome("Deal a Level One Wound", "enemies", "level-one")),
    ("minor", Outcome("Deal a Condition", "players", "none", True)),
    ("hollow", Outcome("Deal a Condition", "enemies", "none", True)),
    ("failure", Outcome("Deal no harm", "enemies")),
)
_DISARM = (
    ("major", Outcome("The enemy is disarmed", "players", disarms=True)),
    ("minor", Outcome("The enemy is left badly placed", "enemies")),
    ("minor", Outcome("You are both left badly placed", "players")),
    ("hollow", Outcome("You are both left badly placed", "enemies")),
    ("failure", Outcome("The enemy keeps the weapon", "enemies")),
)
_DEFENCE_EFFECTS = ("Avoid the attack", "Avoid the worst", "Soften the blow", "Take the full blow")


def read_result(action: str, result: str, *, seized: bool = False) -> CheckResult:
    """List the outcomes that a result offers. The player names the result, as we cannot read the dice.

    The combat text gives the harm of a Major or Minor attack, a Major disarm, and one example of a Minor
    dodge. The rest, and the pairing of harm with Momentum, is our ruling.

    Args:
        action: The key of one of `ACTIONS`.
        result: One of `RESULTS`.
        seized: Whether this is the first Check since a Seize, which cannot lose Momentum even if it fails.
    """
    name = find_action(action).name
    check_choice("result", result, RESULTS)
    check_flag("seized", seized)

    working = Working()
    working.note(name, RESULT_NAMES[result], "rustpnk#results")
    choices = _choices(working, action, result)
    if seized:
        choices = [replace(choice, momentum="players") for choice in choices]
        working.note("First Check after a Seize", "Momentum stays", "rustpnk#seize")
    else:
        working.note("Momentum is our suggestion", "The GM decides", "rustpnk#ruling-momentum")
    return CheckResult(tuple(choices), working.steps)


def _choices(working: Working, action: str, result: str) -> list[Outcome]:
    incoming = dict(INCOMING_HARM)[result]
    if action == "attack":
        if result in ("major", "minor"):
            working.note("Harm from the combat text", "The player picks", "rustpnk#attacking")
        else:
            working.note("Harm by our ruling", "", "rustpnk#ruling-hollow")
        return _rows(_ATTACK, result)
    if action == "defend":
        working.note("Harm taken, by our ruling", HARM_NAMES[incoming], "rustpnk#ruling-incoming-harm")
        holder = "players" if result in ("major", "minor") else "enemies"
        return [Outcome(_DEFENCE_EFFECTS[RESULTS.index(result)], holder, harm_taken=incoming)]
    if action == "counter":
        taken = incoming if result == "failure" else lowered(incoming, -1)
        working.note("Harm taken, by our ruling", HARM_NAMES[taken], "rustpnk#ruling-counter")
        return [replace(choice, harm_taken=taken) for choice in _rows(_ATTACK, result)]
    if action == "disarm":
        working.note("Only a Major Success disarms", "", "rustpnk#disarming")
        if result != "major":
            working.note("Who ends up badly placed is our ruling", "", "rustpnk#ruling-other-actions")
        return _rows(_DISARM, result)
    working.note("Effect by our ruling", "", "rustpnk#ruling-other-actions")
    return _rows(_other_outcomes(action), result)


def _other_outcomes(action: str) -> tuple[tuple[str, Outcome], ...]:
    works = Outcome("It works", "players", gains_position=action in ("reposition", "scene"))
    if action == "talk":
        works = Outcome("It works, and can deal a Condition", "players", condition=True)
    elif action == "recover":
        works = Outcome("Clear a Condition", "players", clears_condition=True)
    return (
        ("major", works),
        ("minor", replace(works, momentum="enemies")),
        ("minor", Outcome("It partly works", "players")),
        ("hollow", Outcome("It partly works", "enemies")),
        ("failure", Outcome("It does not work", "enemies")),
    )


def _rows(table: tuple[tuple[str, Outcome], ...], result: str) -> list[Outcome]:
    return [outcome for key, outcome in table if key == result]
