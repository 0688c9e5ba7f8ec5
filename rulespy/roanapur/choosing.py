"""Every brawling attack against one target, side by side."""

from __future__ import annotations

from dataclasses import dataclass

from rulespy.checks import check_whole
from rulespy.order import highest_first
from rulespy.roanapur.attacking import attack
from rulespy.roanapur.defending import LOWEST_DV, MAX_DEFENSE_POOL, pool_dv
from rulespy.roanapur.hits import Attack
from rulespy.roanapur.moves import MOVES
from rulespy.roanapur.pools import DiceRule
from rulespy.roanapur.sides import Attacker, Target
from rulespy.working import Step, Working


@dataclass(frozen=True)
class MoveOption:
    """One move that could be made.

    Attributes:
        attack: Its pool, odds and damage, before any dice.
        dv_left: The attacker's own DV afterwards. For a Grapple, that is if it lands.
        allowed: False for a Stomp on someone who is not prone. Its odds are then as if they were.
    """

    attack: Attack
    dv_left: int
    allowed: bool


@dataclass(frozen=True)
class MoveComparison:
    """All twelve moves.

    Attributes:
        options: Highest average damage first; then the better DV, then the better chance. Moves that are not
            allowed come last.
        likeliest: The allowed move with the best chance to hit.
        working: The steps of the first option.
    """

    options: tuple[MoveOption, ...]
    likeliest: MoveOption
    working: tuple[Step, ...]


def compare_moves(
    attacker: Attacker,
    target: Target,
    *,
    own_defense_pool: int = 0,
    dice_rule: DiceRule = "double",
    whole_pool: bool = False,
    ties_hit: bool = False,
    rolled_damage: bool = False,
) -> MoveComparison:
    """Rank the brawling attacks by average damage, with the chance and the cost of each.

    `own_defense_pool` is the attacker's pool before this move. The other arguments are those of `attack`.
    """
    check_whole("own_defense_pool", own_defense_pool, 0, MAX_DEFENSE_POOL)
    options = []
    for move in MOVES:
        result = attack(
            move.name,
            attacker,
            target,
            dice_rule=dice_rule,
            whole_pool=whole_pool,
            ties_hit=ties_hit,
            rolled_damage=rolled_damage,
        )
        left = (
            LOWEST_DV if "grappled" in move.effects else pool_dv(own_defense_pool - move.dv_cost, whole_pool)
        )
        options.append(MoveOption(result, left, target.prone or not move.needs_prone))
    ranked = highest_first(options, _rank)
    likeliest = ranked[0]
    for option in ranked:
        if option.allowed and option.attack.hit_chance > likeliest.attack.hit_chance:
            likeliest = option
    best = ranked[0].attack
    working = Working()
    working.note("Most damage", best.move.label, "roanapur#which-move")
    working.extend(best.working)
    working.note("Average damage, misses included", str(best.average_damage), "roanapur#which-move")
    return MoveComparison(tuple(ranked), likeliest, working.steps)


def _rank(option: MoveOption) -> tuple[int, ...]:
    fine = 10**12
    result = option.attack
    return (
        int(option.allowed),
        result.average_damage.scaled(fine),
        option.dv_left,
        result.hit_chance.scaled(fine),
    )
