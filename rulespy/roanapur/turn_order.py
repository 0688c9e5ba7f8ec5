"""Initiative: who acts first."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulespy.checks import (
    MAX_FIGHTERS,
    RulesError,
    check_amount,
    check_list,
    check_name,
    check_trait,
)
from rulespy.dice import Rolled
from rulespy.order import highest_first, roll_off, tiebreak_dice
from rulespy.roanapur.pools import DiceRule, check_bonus, check_rule, count_successes, successes_step
from rulespy.words import counted, listed, signed
from rulespy.working import Step, Working


@dataclass(frozen=True)
class Fighter:
    """Someone who rolls initiative.

    Attributes:
        name: What to call them.
        wits: Their Wits.
        dexterity: Their Dexterity.
        dice: The faces of their pool, or the successes as `Called`, if rolled.
        tiebreak: One d10, which matters only when successes and Wits are both tied. If it matched and was
            rolled again, each face in turn.
        modifier: Dice from a Style or a Merit.
        successes: An earlier roll's result, in place of `dice`, for when a latecomer joins the order.
    """

    name: str
    wits: int
    dexterity: int
    dice: Rolled | None = None
    tiebreak: int | Sequence[int] | None = None
    modifier: int = 0
    successes: int | None = None


@dataclass(frozen=True)
class Place:
    """One fighter's initiative.

    Attributes:
        row: Where they stood in the list given, from 0.
        name: Their name.
        wits: Their Wits.
        pool: The dice that they roll.
        actions: Their actions a round.
        successes: Those rolled, or None without dice.
        tiebreak: Their tiebreak die, if given.
    """

    row: int
    name: str
    wits: int
    pool: int
    actions: int
    successes: int | None
    tiebreak: int | Sequence[int] | None


@dataclass(frozen=True)
class Initiative:
    """The order of a fight.

    Attributes:
        places: First to last, or as listed until everyone has rolled.
        order: The names, first to last, or None until everyone has rolled.
        tied: The rows of each group that must still roll, or reroll, a tiebreak die. They stay as listed.
        working: The steps.
    """

    places: tuple[Place, ...]
    order: tuple[str, ...] | None
    tied: tuple[tuple[int, ...], ...]
    working: tuple[Step, ...]


def initiative(fighters: Sequence[Fighter], *, dice_rule: DiceRule = "double") -> Initiative:
    """Order fighters by successes on Wits + Dexterity, then by Wits, then by one die.

    Our rulings: equal tiebreak dice are rolled again, and wounds do not reduce this pool.
    """
    check_rule(dice_rule)
    places = []
    for row, fighter in enumerate(check_list("fighters", fighters, 1, MAX_FIGHTERS)):
        try:
            places.append(_place(row, fighter, dice_rule))
        except RulesError as error:
            raise RulesError(error.field, error.message, row)
    working = Working()
    for fighter, place in zip(fighters, places):
        extra = f" {signed(fighter.modifier)}" if fighter.modifier else ""
        label = f"{place.name}: Wits {fighter.wits} + Dexterity {fighter.dexterity}{extra}"
        size = counted(place.pool, "die", "dice") if place.pool else "chance die"
        working.note(label, size, "roanapur#initiative")
        if place.successes is not None:
            label, rule = successes_step(place.pool, fighter.dice, dice_rule, place.name + ": successes")
            working.note(label, place.successes, rule)
    if any(place.successes is None for place in places):
        return Initiative(tuple(places), None, (), working.steps)
    order: list[Place] = []
    tied: list[tuple[int, ...]] = []
    for level in _groups(places, [place.successes or 0 for place in places]):
        by_wits = _groups(level, [place.wits for place in level])
        if len(by_wits) > 1:
            wits = listed([f"{place.name} {place.wits}" for group in by_wits for place in group])
            working.note("Equal successes: higher Wits first", wits, "roanapur#initiative-ties")
        for group in by_wits:
            for still in _break_tie(group, working):
                order += still
                if len(still) > 1:
                    tied.append(tuple([place.row for place in still]))
    return Initiative(tuple(order), tuple([place.name for place in order]), tuple(tied), working.steps)


def _place(row: int, fighter: Fighter, dice_rule: DiceRule) -> Place:
    if not isinstance(fighter, Fighter):
        raise RulesError("fighters", "Needs a Fighter.")
    name = check_name("name", fighter.name)
    wits, dexterity = check_trait("wits", fighter.wits), check_trait("dexterity", fighter.dexterity)
    pool = max(0, wits + dexterity + check_bonus("modifier", fighter.modifier))
    tiebreak_dice(fighter.tiebreak)
    successes = None if fighter.successes is None else check_amount("successes", fighter.successes)
    if fighter.dice is not None:
        successes = count_successes("dice", pool, fighter.dice, dice_rule)
    return Place(row, name, wits, pool, min(wits, dexterity), successes, fighter.tiebreak)


def _groups(places: list[Place], scores: list[int]) -> list[list[Place]]:
    """The places grouped by equal score, highest first."""
    groups: list[list[Place]] = []
    last = None
    for score, place in highest_first(list(zip(scores, places)), lambda pair: (pair[0],)):
        if score != last:
            groups.append([])
        groups[-1].append(place)
        last = score
    return groups


def _break_tie(group: list[Place], working: Working) -> list[list[Place]]:
    if len(group) == 1:
        return [group]
    dice = [tiebreak_dice(place.tiebreak) for place in group]
    if not all(dice):
        names = listed([place.name for place in group])
        working.note("Equal Wits: each rolls a tiebreak die", names, "roanapur#initiative-ties")
        return [group]
    ranked = roll_off(dice)
    by_die = [[group[each] for each in still] for still in ranked]
    rolls = [" then ".join([str(face) for face in own]) for own in dice]
    faces = listed([f"{group[each].name} {rolls[each]}" for still in ranked for each in still])
    working.note("Equal Wits: higher die first", faces, "roanapur#initiative-ties")
    for still in by_die:
        if len(still) > 1:
            names = listed([place.name for place in still])
            working.note("Equal dice: roll them again", names, "roanapur#initiative-ties")
    return by_die
