"""Opposed rolls: the odds that they share, surprise and Distraction."""

from __future__ import annotations

from dataclasses import dataclass

from rulespy.checks import check_trait
from rulespy.dice import Rolled
from rulespy.odds import Chance, binomials
from rulespy.roanapur.pools import (
    DiceRule,
    check_bonus,
    check_count,
    check_rule,
    close_pool,
    count_successes,
    success_odds,
    successes_step,
)
from rulespy.working import Step, Working


@dataclass(frozen=True)
class Contest:
    """An opposed roll, seen from the side that starts it.

    Attributes:
        pool: That side's dice.
        target_pool: The target's dice.
        chance: The chance to win, ties counted as the rule counts them.
        successes: That side's successes, or None without its dice.
        target_successes: The target's, likewise.
        won: Whether that side won, or None until both have rolled.
        working: The steps.
    """

    pool: int
    target_pool: int
    chance: Chance
    successes: int | None
    target_successes: int | None
    won: bool | None
    working: tuple[Step, ...]


def build_pool(
    working: Working, label: str, traits: list[tuple[str, int]], modifier: int, wound_penalty: int, rule: str
) -> int:
    """Add up two traits and their modifiers, all already checked."""
    working.start(traits[0][0], traits[0][1], rule)
    working.add(traits[1][0], traits[1][1], rule)
    working.add("Wounds", -wound_penalty, "roanapur#wound-penalties")
    working.add("Other dice", modifier, rule)
    return close_pool(working, label, rule)


def beats(pool: int, other: int, dice_rule: DiceRule) -> Chance:
    """The exact chance that one pool rolls more successes than another."""
    if dice_rule == "again":
        return _outlasts(pool, other)
    mine, theirs = success_odds(pool, dice_rule), success_odds(other, dice_rule)
    wins = below = index = 0
    for count, ways in mine.weights:
        while index < len(theirs.weights) and theirs.weights[index][0] < count:
            below += theirs.weights[index][1]
            index += 1
        wins += ways * below
    return Chance(wins, mine.total * theirs.total)


def _outlasts(pool: int, other: int) -> Chance:
    # Under 10-again a die that succeeds starts a run, which each success ends 9 times in 10. Pair off the two
    # sides' successes: when a run next ends, both end 9 times in 11, and one alone 1 time in 11 each.
    # row[j] is the chance that i runs outlast j runs, times 11^(i + j).
    mine, theirs = _runs(pool), _runs(other)
    weights = [ways * 11 ** (len(theirs) - 1 - j) for j, ways in enumerate(theirs)]
    row, wins = [0] * len(theirs), 0
    for i in range(1, len(mine)):
        above, row = row, [11**i]
        for j in range(1, len(theirs)):
            row.append(99 * above[j - 1] + above[j] + row[j - 1])
        wins = wins * 11 + mine[i] * sum([a * b for a, b in zip(row, weights)])
    return Chance(wins, sum(mine) * sum(theirs) * 11 ** (len(mine) + len(theirs) - 2))


def _runs(pool: int) -> list[int]:
    """The ways for 0, 1, 2... of a pool's first dice to succeed at 8+."""
    if not pool:
        return [9, 1]
    return [ways * 3**k * 7 ** (pool - k) for k, ways in enumerate(binomials(pool))]


def oppose(
    working: Working,
    pools: tuple[int, int],
    dice: Rolled | None,
    target_dice: Rolled | None,
    dice_rule: DiceRule,
    wins_ties: bool,
    rule: str,
) -> Contest:
    """Finish a contest whose pools are already in the working."""
    check_rule(dice_rule)
    pool, other = pools
    mine = None if dice is None else count_successes("dice", pool, dice, dice_rule)
    theirs = None if target_dice is None else count_successes("target_dice", other, target_dice, dice_rule)
    for size, rolled, count, whose in (
        (pool, dice, mine, "Successes"),
        (other, target_dice, theirs, "Target's successes"),
    ):
        if count is not None:
            label, dice_step = successes_step(size, rolled, dice_rule, whose)
            working.note(label, count, dice_step)
    won = None
    if mine is not None and theirs is not None:
        won = mine > theirs or (wins_ties and mine == theirs)
    if won is None or mine == theirs:
        working.note("A tie goes to", "the holder" if wins_ties else "the target", rule)
    chance = beats(other, pool, dice_rule).opposite if wins_ties else beats(pool, other, dice_rule)
    return Contest(pool, other, chance, mine, theirs, won, working.steps)


def _notice(working: Working, wits: int, composure: int, modifier: int, rule: str) -> int:
    traits = [("Wits", check_trait("wits", wits)), ("Composure", check_trait("composure", composure))]
    return build_pool(working, "Target's pool", traits, check_bonus("target_modifier", modifier), 0, rule)


def surprise(
    dexterity: int,
    stealth: int,
    wits: int,
    composure: int,
    dice: Rolled | None = None,
    target_dice: Rolled | None = None,
    *,
    modifier: int = 0,
    target_modifier: int = 0,
    wound_penalty: int = 0,
    dice_rule: DiceRule = "double",
) -> Contest:
    """Sneak up on someone: Dexterity + Stealth against their Wits + Composure.

    Our rulings: the target wins ties, and a win makes one attack an ambush. `modifier` and `wound_penalty`
    (a positive number) are the ambusher's.
    """
    rule, working = "roanapur#surprise", Working()
    traits = [
        ("Dexterity", check_trait("dexterity", dexterity)),
        ("Stealth", check_trait("stealth", stealth)),
    ]
    wounds = check_count("wound_penalty", wound_penalty)
    pool = build_pool(working, "Ambusher's pool", traits, check_bonus("modifier", modifier), wounds, rule)
    other = _notice(working, wits, composure, target_modifier, rule)
    return oppose(working, (pool, other), dice, target_dice, dice_rule, False, rule)


def distraction(
    manipulation: int,
    streetwise: int,
    wits: int,
    composure: int,
    dice: Rolled | None = None,
    target_dice: Rolled | None = None,
    *,
    modifier: int = 0,
    target_modifier: int = 0,
    dice_rule: DiceRule = "double",
) -> Contest:
    """Distract someone in mid-fight: Manipulation + Streetwise against their Wits + Composure.

    Our rulings: the target wins ties, and a win makes one attack an ambush. Neither pool is physical, so
    wounds do not count.
    """
    rule, working = "roanapur#distraction", Working()
    traits = [
        ("Manipulation", check_trait("manipulation", manipulation)),
        ("Streetwise", check_trait("streetwise", streetwise)),
    ]
    pool = build_pool(working, "Distraction pool", traits, check_bonus("modifier", modifier), 0, rule)
    other = _notice(working, wits, composure, target_modifier, rule)
    return oppose(working, (pool, other), dice, target_dice, dice_rule, False, rule)
