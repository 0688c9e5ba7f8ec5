"""Actions a round, and what each does to the defense pool."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulespy.checks import MAX_TRAIT, check_choice, check_flag, check_list, check_trait
from rulespy.roanapur.moves import MOVES
from rulespy.roanapur.pools import check_count
from rulespy.working import Step, Working


@dataclass(frozen=True)
class Action:
    """Something to spend an action on.

    Attributes:
        name: Its name in links and arguments.
        label: Its name on the page.
        dv_dice: Dice that it adds to the actor's defense pool. A weapon's own cost is given separately.
        is_attack: Whether it makes later attacks in the round lose a die.
        rule: Its rule.
    """

    name: str
    label: str
    dv_dice: int
    is_attack: bool
    rule: str


NON_ATTACKS = (
    Action("dash", "Dash", -2, False, "roanapur#dash"),
    Action("defend", "Defend", 2, False, "roanapur#defend"),
    Action("aim", "Aim", -2, False, "roanapur#aim"),
    Action("shield", "Shield", 0, False, "roanapur#shield"),
    Action("take-cover", "Take Cover", 0, False, "roanapur#take-cover"),
    Action("rise", "Rise", 0, False, "roanapur#rise"),
    Action("distraction", "Distraction", -1, False, "roanapur#distraction"),
)
ACTIONS = (
    NON_ATTACKS
    + tuple([Action(move.name, move.label, -move.dv_cost, True, "roanapur#moves") for move in MOVES])
    + (
        Action("weapon", "Weapon attack", 0, True, "roanapur#weapons"),
        Action("grapple-move", "Grapple move", 0, False, "roanapur#grapple-moves"),
    )
)
_NAMES = [action.name for action in ACTIONS]


@dataclass(frozen=True)
class Turn:
    """A turn so far.

    Attributes:
        actions_allowed: The actions that the turn began with.
        actions_left: Those still to spend.
        attacks: The attacks made, which is the dice that the next one loses.
        dv_dice: What the actions have added to the defense pool, usually negative.
        problem: The first thing in the turn that the rules forbid, or None.
        working: The steps.
    """

    actions_allowed: int
    actions_left: int
    attacks: int
    dv_dice: int
    problem: str | None
    working: tuple[Step, ...]


@dataclass(frozen=True)
class Dash:
    """A Dash.

    Attributes:
        meters: How far it goes.
        working: The steps.
    """

    meters: int
    working: tuple[Step, ...]


def find_actions(actions: Sequence[str]) -> list[Action]:
    """The actions with these names."""
    chosen = check_list("actions", actions, 0, MAX_TRAIT)
    return [ACTIONS[_NAMES.index(check_choice("actions", name, _NAMES))] for name in chosen]


def dv_terms(actions: Sequence[Action], weapon_cost: int | Sequence[int]) -> list[tuple[Action, int]]:
    """Each action with the dice that it adds to the defense pool. Only the first Defend counts."""
    given = weapon_cost if isinstance(weapon_cost, (list, tuple)) else [weapon_cost] * max(1, len(actions))
    costs = [check_count("weapon_cost", cost) for cost in check_list("weapon_cost", given, 0, MAX_TRAIT)]
    terms = []
    defended = False
    for action in actions:
        dice = -costs.pop(0) if action.name == "weapon" and costs else action.dv_dice
        if action.name == "defend":
            dice = 0 if defended else dice
            defended = True
        terms.append((action, dice))
    return terms


def plan_turn(
    wits: int,
    dexterity: int,
    actions: Sequence[str] = (),
    *,
    weapon_cost: int | Sequence[int] = 0,
    stunned: bool = False,
) -> Turn:
    """Count a turn's actions: the lower of Wits and Dexterity, or none when stunned.

    Take Cover ends the turn. Our rulings: Defend counts once, Aim takes the whole turn, and Rise leaves one
    action at most (none if its roll fails). A turn that breaks a rule is counted all the same and says so in
    `problem`, as the GM may allow it.

    Args:
        wits: The fighter's Wits.
        dexterity: Their Dexterity.
        actions: Names from `ACTIONS`, in the order taken.
        weapon_cost: The DV dice that each `weapon` action costs, or a list with a cost for each in turn.
        stunned: Whether they lose this turn to Stun.
    """
    allowed = min(check_trait("wits", wits), check_trait("dexterity", dexterity))
    terms = dv_terms(find_actions(actions), weapon_cost)
    working = Working()
    working.start("Lower of Wits and Dexterity", allowed, "roanapur#actions")
    if check_flag("stunned", stunned):
        working.add("Stunned", -allowed, "roanapur#stun")
        allowed = 0
    left, problem = allowed, None
    for index, (action, _) in enumerate(terms):
        problem = problem or objection(actions[:index], action, left, stunned)
        spent = min(left, 1)
        if action.name in ("aim", "take-cover"):
            spent = left
        elif action.name == "rise":
            spent = max(spent, left - 1)
        working.add(action.label, -spent, action.rule)
        left -= spent
    working.total("Actions left", "roanapur#actions")
    attacks = len([action for action, _ in terms if action.is_attack])
    return Turn(allowed, left, attacks, sum([dice for _, dice in terms]), problem, working.steps)


def objection(earlier: Sequence[str], action: Action, left: int, stunned: bool) -> str | None:
    """Why this action cannot follow the earlier ones with so many actions left, or None if it can."""
    if stunned:
        return "A stunned fighter has no actions this turn."
    if "aim" in earlier or (earlier and action.name == "aim"):
        return "Aim takes the whole turn."
    if "take-cover" in earlier:
        return "Take Cover ends the turn."
    if action.name == "defend" and "defend" in earlier:
        return "Defend counts once a turn."
    if not left:
        return f"No action is left for {action.label}."
    return None


def dash(dexterity: int, athletics: int) -> Dash:
    """The distance of one Dash: Dexterity + Athletics in meters, with no roll."""
    working = Working()
    working.start("Dexterity", check_trait("dexterity", dexterity), "roanapur#dash")
    working.add("Athletics", check_trait("athletics", athletics), "roanapur#dash")
    return Dash(working.total("Meters", "roanapur#dash"), working.steps)
