"""A whole turn, declared in advance: its penalty, its limits, and the price of one more action."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulespy.checks import RulesError, check_amount, check_flag, check_list, check_trait, check_whole
from rulespy.firefight.bonus import ACTION_PENALTY, FAST_DRAW, MAX_ACTIONS, MAX_AIM, action_penalty
from rulespy.firefight.plans import PLANS, Plan, check_plan, is_attack, plan_bonus, plan_chance, rounds_fired
from rulespy.firefight.track import current_ref
from rulespy.odds import Chance
from rulespy.words import counted, signed
from rulespy.working import Step, Working

METRES_A_MOVE = 3
KICKS_A_TURN = 1
MAX_HANDS = 8


@dataclass(frozen=True)
class Prospect:
    """The odds of one planned action. An action that rolls nothing has None for each.

    Attributes:
        name: The action's label.
        bonus: Everything added to its die.
        chance: Its chance as the turn stands.
        with_one_more: Its chance if one more action were declared.
        with_one_fewer: Its chance if some other action were dropped. None if it is the only one.
    """

    name: str
    bonus: int | None
    chance: Chance | None
    with_one_more: Chance | None
    with_one_fewer: Chance | None


@dataclass(frozen=True)
class Turn:
    """A planned turn.

    Attributes:
        actions: The count that sets the penalty, with actions already borrowed.
        penalty: The modifier on every roll, fast draw included.
        movement_limit: All moves together must stay under this many metres.
        metres: The distance planned.
        rounds: The ammunition planned.
        prospects: The odds of each plan, in order.
        problems: The limits that the plan breaks. The referee may allow it anyway.
        working: The steps.
    """

    actions: int
    penalty: int
    movement_limit: int
    metres: int
    rounds: int
    prospects: tuple[Prospect, ...]
    problems: tuple[Step, ...]
    working: tuple[Step, ...]


def movement_limit(*, move: int, actions: int = 1) -> int:
    """The metres that a turn's moves must stay under: MOVE × 3, less the penalty for several actions.

    Our ruling: the limit itself is out of reach, and a fast draw does not shorten it.
    """
    return max(0, METRES_A_MOVE * check_trait("move", move) + action_penalty(actions))


def _check_plans(plans: Sequence[Plan]) -> tuple[Plan, ...]:
    checked = check_list("plans", plans, 1, MAX_ACTIONS)
    for row, plan in enumerate(checked):
        if not isinstance(plan, Plan):
            raise RulesError("plans", "Each entry needs to be a Plan.", row)
        try:
            check_plan(plan)
        except RulesError as error:
            raise RulesError(error.field, error.message, row)
    return checked


def melee_problems(slugs: list[str], hands: int, weapons: int) -> list[Step]:
    """Each limit on strikes, swings and kicks that a turn's moves break."""
    problems = []
    swings, kicks = slugs.count("weapon"), slugs.count("kick")
    by_hand = slugs.count("strike") + swings
    if by_hand > hands:
        problems.append(("Too many strikes", f"{by_hand} with {counted(hands, 'hand')}"))
    if swings > weapons:
        problems.append(("Too many swings", f"{swings} with {counted(weapons, 'weapon')}"))
    if kicks > KICKS_A_TURN:
        problems.append(("Too many kicks", f"{kicks}, and the limit is {KICKS_A_TURN}"))
    return [Step(label, value, "firefight#attack-limits") for label, value in problems]


def _check_guns(problems: Working, plans: Sequence[Plan], rof: int | None, loaded: int | None) -> None:
    fired = [rounds_fired(plan) for plan in plans]
    if rof is not None and sum(fired) > rof:
        problems.note(
            "Over the rate of fire", f"{sum(fired)} rounds with ROF {rof}", "firefight#attack-limits"
        )
    slugs = [plan.action for plan in plans] + ["reload"]
    before_reload = sum(fired[: slugs.index("reload")])
    if loaded is not None and before_reload > loaded:
        problems.note("Out of ammunition", f"{before_reload} to fire, {loaded} loaded", "firefight#reload")


def _prospects(
    working: Working, plans: Sequence[Plan], ref: int, penalty: int, aim: int, per_ten_rounds: bool
) -> tuple[Prospect, ...]:
    names = dict(PLANS)
    aimed = False
    prospects = []
    for plan in plans:
        name = names[plan.action]
        if plan.action == "aim" and not aimed:
            aim, aimed = aim + 1, True
        bonus = plan_bonus(plan, ref, per_ten_rounds)
        if bonus is None:
            prospects.append(Prospect(name, None, None, None, None))
            continue
        if is_attack(plan) and aim:
            working.note(f"Aim, on the {name.lower()}", signed(min(aim, MAX_AIM)), "firefight#aim")
            bonus, aim = bonus + min(aim, MAX_AIM), 0
        bonus += penalty
        now, more = plan_chance(plan, bonus), plan_chance(plan, bonus - ACTION_PENALTY)
        fewer = plan_chance(plan, bonus + ACTION_PENALTY) if len(plans) > 1 else None
        prospects.append(Prospect(name, bonus, now, more, fewer))
    return tuple(prospects)


def plan_turn(
    plans: Sequence[Plan],
    *,
    ref: int,
    move: int,
    fast_draw: bool = False,
    borrowed: int = 0,
    aim: int = 0,
    rof: int | None = None,
    loaded: int | None = None,
    hands: int = 2,
    weapons: int = 1,
    wounds: int = 0,
    encumbrance: int = 0,
    per_ten_rounds: bool = False,
) -> Turn:
    """Price a turn before it is declared. A plan that breaks a limit is still priced, and lists its problems.

    Our rulings: an action borrowed last turn counts among this turn's. A delayed action counts when declared.
    Aim adds 1 a turn however many actions go into it. A swing of a weapon uses up that hand's strike.

    Args:
        plans: The actions, in the order that they will be taken.
        ref: Unhurt REF.
        move: The MOVE stat.
        fast_draw: Whether a fast draw is declared.
        borrowed: Parries and Avoids already taken out of this turn.
        aim: Turns in a row spent aiming before this one.
        rof: The combined rate of fire of the guns in hand, to check it.
        loaded: Rounds in those guns, to check the shots that come before a reload.
        hands: Hands that can strike or swing.
        weapons: Melee weapons in them.
        wounds: Total damage, which lowers REF.
        encumbrance: What armour takes from REF.
        per_ten_rounds: Switch: full auto's modifier is 1 for each full ten rounds, not for each round.
    """
    plans = _check_plans(plans)
    count = len(plans) + check_whole("borrowed", borrowed, 0, MAX_ACTIONS - len(plans))
    reflexes = current_ref(ref, wounds=wounds, encumbrance=encumbrance)
    limit = movement_limit(move=move, actions=count)
    check_flag("fast_draw", fast_draw)
    check_flag("per_ten_rounds", per_ten_rounds)
    check_whole("aim", aim, 0, 99)
    check_amount("rof", 0 if rof is None else rof)
    check_amount("loaded", 0 if loaded is None else loaded)
    check_whole("hands", hands, 0, MAX_HANDS)
    check_whole("weapons", weapons, 0, MAX_HANDS)

    working = Working()
    slugs = [plan.action for plan in plans]
    if borrowed:
        working.note("Actions already borrowed", borrowed, "firefight#borrowing")
    working.start(counted(count, "action"), action_penalty(count), "firefight#several-actions")
    working.add("Fast draw", -FAST_DRAW * fast_draw, "firefight#fast-draw")
    penalty = working.total("On every roll", "firefight#several-actions")
    reach = METRES_A_MOVE * move
    working.start(f"MOVE {move} × {METRES_A_MOVE}", reach, "firefight#movement")
    working.add(counted(count, "action"), limit - reach, "firefight#movement")
    working.total("Metres to stay under", "firefight#movement")
    if reflexes != ref:
        working.note(f"REF {ref} counts as", reflexes, "firefight#reduced-ref")
    if "delay" in slugs:
        working.note("A delayed action rolls at", signed(penalty), "firefight#delay")
    prospects = _prospects(working, plans, reflexes, penalty, aim, per_ten_rounds)

    problems = Working()
    metres = sum([plan.metres for plan in plans if plan.action == "move"])
    if metres and metres >= limit:
        problems.note("Too far", f"{metres} m is not under {limit} m", "firefight#movement")
    _check_guns(problems, plans, rof, loaded)
    problems.extend(melee_problems(slugs, hands, weapons))
    working.extend(problems.steps)
    rounds = sum([rounds_fired(plan) for plan in plans])
    return Turn(count, penalty, limit, metres, rounds, prospects, problems.steps, working.steps)
