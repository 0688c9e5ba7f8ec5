"""The initiative order: Takers' Black plus SPD among the Market's Red dice."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulespy.checks import (
    MAX_FIGHTERS,
    RulesError,
    check_choice,
    check_dice,
    check_flag,
    check_list,
    check_name,
    check_trait,
)
from rulespy.order import highest_first
from rulespy.red_markets.skill_checks import check_face
from rulespy.words import counted, listed
from rulespy.working import Step, Working

TIE_RULINGS = ("market", "takers", "reroll")


@dataclass(frozen=True)
class Taker:
    """A player's character, rolling initiative.

    Attributes:
        name: What to call them.
        spd: Their SPD.
        black: Their Black die, once it is rolled.
    """

    name: str
    spd: int = 0
    black: int | None = None


@dataclass(frozen=True)
class Force:
    """One of the Market's forces.

    Attributes:
        name: What to call it.
        murder: A Vector's Murder Modifier, added to its Red.
        mob: A mob of Casualties takes no die and acts last.
    """

    name: str
    murder: int = 0
    mob: bool = False


@dataclass(frozen=True)
class Slot:
    """One place in the order.

    Attributes:
        name: Whose it is.
        side: `taker`, `force` or `mob`.
        index: Where they stand in the list of Takers or of forces, from 0, as names may repeat.
        score: Their initiative. None for a mob.
    """

    name: str
    side: str
    index: int
    score: int | None


@dataclass(frozen=True)
class Initiative:
    """The order for the whole fight.

    Attributes:
        slots: First to act first. None until every die is given.
        order: The names of those slots.
        reds_needed: One for each force that is not a mob.
        dropped: The spare Red dice.
        tied: Who shares a score, in the order in which `rerolls` is read.
        working: The steps.
    """

    slots: tuple[Slot, ...] | None
    order: tuple[str, ...] | None
    reds_needed: int
    dropped: tuple[int, ...]
    tied: tuple[str, ...]
    working: tuple[Step, ...]


def order_initiative(
    takers: Sequence[Taker],
    forces: Sequence[Force] = (),
    reds: Sequence[int] | None = None,
    *,
    ties: str = "market",
    rerolls: Sequence[int] | None = None,
) -> Initiative:
    """Rank everyone from the highest score down, with mobs last.

    Our ruling: on a tie the Market goes first, then Takers by SPD, then in the order given.

    Args:
        takers: The Takers.
        forces: The Market's forces. The first gets the highest Red, the second the next, and so on.
        reds: A die for each force that is not a mob. Spare dice are allowed, and the lowest are dropped.
        ties: A switch: `market` or `takers` for who goes first, or `reroll`.
        rerolls: With `reroll`, a die for each of the result's `tied`, highest first. Without them, and
            where they tie again, the default order stands.
    """
    _check_fighters(takers, forces)
    check_choice("ties", ties, TIE_RULINGS)
    if rerolls is not None:
        check_dice("rerolls", rerolls, None)
    needed = len([force for force in forces if not force.mob])
    pool = [] if reds is None else sorted(check_dice("reds", reds, None), reverse=True)
    if reds is not None and len(pool) < needed:
        raise RulesError("reds", f"Needs at least {counted(needed, 'die', 'dice')}, not {len(pool)}.")

    work = Working()
    if len(pool) < needed or any(taker.black is None for taker in takers):
        work.note("Black dice, one a Taker", len(takers), "red-markets#initiative")
        work.note("Red dice, one a force", needed, "red-markets#initiative")
        return Initiative(None, None, needed, (), (), work.steps)

    rolled = _score(work, takers, forces, pool)
    if pool[needed:]:
        work.note("Spare Red dropped", listed(pool[needed:]), "red-markets#initiative")
    ranked, tied = _rank(work, rolled, takers, ties, rerolls)
    for index, force in enumerate(forces):
        if force.mob:
            ranked.append(Slot(force.name.strip(), "mob", index, None))
            work.note(f"{force.name.strip()}: a mob", "last", "red-markets#mob-turn")
    order = tuple([slot.name for slot in ranked])
    return Initiative(tuple(ranked), order, needed, tuple(pool[needed:]), tied, work.steps)


def _check_fighters(takers: Sequence[Taker], forces: Sequence[Force]) -> None:
    check_list("takers", takers, 0, MAX_FIGHTERS)
    check_list("forces", forces, 0, MAX_FIGHTERS)
    row = 0
    try:
        for row, taker in enumerate(takers):  # noqa: B007
            if not isinstance(taker, Taker):
                raise RulesError("takers", "Each entry needs to be a Taker.")
            check_name("name", taker.name)
            check_trait("spd", taker.spd)
            check_face("black", taker.black)
        for row, force in enumerate(forces):  # noqa: B007
            if not isinstance(force, Force):
                raise RulesError("forces", "Each entry needs to be a Force.")
            check_name("force", force.name)
            check_trait("murder", force.murder)
            check_flag("mob", force.mob)
    except RulesError as error:
        raise RulesError(error.field, error.message, row)


def _score(work: Working, takers: Sequence[Taker], forces: Sequence[Force], pool: list[int]) -> list[Slot]:
    slots = []
    for index, taker in enumerate(takers):
        score = (taker.black or 0) + taker.spd
        slots.append(Slot(taker.name.strip(), "taker", index, score))
        work.note(f"{slots[-1].name}: Black {taker.black} + SPD {taker.spd}", score, "red-markets#initiative")
    rolling = [(index, force) for index, force in enumerate(forces) if not force.mob]
    for (index, force), red in zip(rolling, pool):
        slots.append(Slot(force.name.strip(), "force", index, red + force.murder))
        murder = f" + Murder {force.murder}" if force.murder else ""
        work.note(f"{slots[-1].name}: Red {red}{murder}", red + force.murder, "red-markets#initiative")
    return slots


def _rank(
    work: Working, slots: list[Slot], takers: Sequence[Taker], ties: str, rerolls: Sequence[int] | None
) -> tuple[list[Slot], tuple[str, ...]]:
    """The slots in order, and the names of those who tied."""
    favored = "taker" if ties == "takers" else "force"

    def standing(slot: Slot) -> tuple[int, ...]:
        spd = takers[slot.index].spd if slot.side == "taker" else 0
        return (slot.score or 0, int(slot.side == favored), spd)

    ranked = highest_first(slots, standing)
    scores = [slot.score or 0 for slot in ranked]
    tied = [slot for slot in ranked if scores.count(slot.score or 0) > 1]
    reason = ("Takers first" if ties == "takers" else "Market first") + ", then SPD, then as listed"
    if ties == "reroll" and tied:
        reason = "reroll to settle it"
        if rerolls is not None:
            dice = check_dice("rerolls", rerolls, len(tied))
            faces = {(slot.side, slot.index): face for slot, face in zip(tied, dice)}
            for slot, face in zip(tied, dice):
                work.note(f"{slot.name} rerolls", face, "red-markets#initiative-ties")
            ranked = highest_first(
                ranked, lambda slot: (slot.score or 0, faces.get((slot.side, slot.index), 0))
            )
            reason = "highest reroll first"
    for score in sorted({slot.score or 0 for slot in tied}, reverse=True):
        names = listed([slot.name for slot in ranked if slot.score == score])
        work.note(f"Tie at {score}: {reason}", names, "red-markets#initiative-ties")
    return ranked, tuple([slot.name for slot in tied])
