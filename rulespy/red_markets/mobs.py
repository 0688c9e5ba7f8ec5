"""Mobs of Casualties: their Mass, their Shamble and their turn."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulespy.checks import (
    MAX_AMOUNT,
    RulesError,
    check_amount,
    check_dice,
    check_flag,
    check_trait,
    check_whole,
)
from rulespy.working import Step, Working

REACH = 1
MAX_SHAMBLE = 999


@dataclass(frozen=True)
class Mob:
    """A crowd of Casualties after one victim.

    Attributes:
        mass: How many there are.
        shamble: How far they are from the victim. At 1 they are in reach.
    """

    mass: int
    shamble: int


@dataclass(frozen=True)
class MobRound:
    """A mob at the end of a round.

    Attributes:
        mob: What is left of it. None once its Mass is gone.
        in_reach: Whether it is at close quarters.
        rounds_to_reach: Further rounds until it is, if the victim stands still. None once it is gone.
        working: The steps.
    """

    mob: Mob | None
    in_reach: bool
    rounds_to_reach: int | None
    working: tuple[Step, ...]


def check_distance(field: str, shambles: int) -> int:
    """A distance in Shambles. Nothing is closer than 1."""
    return check_whole(field, shambles, REACH, MAX_SHAMBLE)


def check_mob(mob: Mob) -> None:
    """A mob with at least one Casualty in it."""
    if not isinstance(mob, Mob):
        raise RulesError("mob", "Needs a Mob.")
    check_whole("mass", mob.mass, 1, MAX_AMOUNT)
    check_distance("shamble", mob.shamble)


def gather_mob(dice: Sequence[int]) -> MobRound:
    """A new mob from two d10: its Mass, then its Shamble. It has not moved yet."""
    mass, shamble = check_dice("dice", dice, 2)
    working = (
        Step("First die: Mass", mass, "red-markets#mobs"),
        Step("Second die: Shamble", shamble, "red-markets#mobs"),
    )
    return MobRound(Mob(mass, shamble), shamble == REACH, shamble - REACH, working)


def advance_mob(mob: Mob, *, kills: int = 0, ran: int = 0, moves: bool = True) -> MobRound:
    """Settle a round for a mob: the Takers thin it or run, and then it moves.

    Our ruling: it closes one Shamble a round, and stops at 1.

    Args:
        mob: The mob at the start of the round.
        kills: Casualties put down, usually one for each successful attack.
        ran: The victim's SPD if they passed Athletics to get away, otherwise 0.
        moves: False to stop short of the mob's own turn.
    """
    check_mob(mob)
    check_amount("kills", kills)
    check_trait("ran", ran)
    check_flag("moves", moves)
    work = Working()
    mass = mass_after(work, mob.mass, kills)
    if not mass:
        return MobRound(None, False, None, work.steps)
    shamble = shamble_after(work, mob.shamble, ran=ran, moves=moves)
    return MobRound(Mob(mass, shamble), shamble == REACH, shamble - REACH, work.steps)


def mass_after(work: Working, mass: int, kills: int) -> int:
    """The Mass that is left once some are put down."""
    work.start("Mass", mass, "red-markets#mobs")
    work.add("Put down", -min(kills, mass), "red-markets#fighting-a-mob")
    return work.total("Mass left", "red-markets#mobs")


def shamble_after(work: Working, shamble: int, *, ran: int, moves: bool) -> int:
    """The Shamble once the victim has run this far, and the mob has moved or not."""
    gained = min(ran, MAX_SHAMBLE - shamble)
    work.start("Shamble", shamble, "red-markets#mobs")
    work.add("Running, by SPD", gained, "red-markets#fighting-a-mob")
    work.add("The mob closes in", -int(moves and shamble + gained > REACH), "red-markets#mob-turn")
    return work.total("Shamble now", "red-markets#mob-turn")
