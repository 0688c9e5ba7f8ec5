"""The d10 of every check: a 10 rolls again, without limit, and a first 1 fails. Its odds in closed form."""

from __future__ import annotations

from collections.abc import Sequence

from rulespy.cache import memoize
from rulespy.checks import RulesError, check_dice
from rulespy.odds import Chance, Ratio


def check_exploding(field: str, dice: Sequence[int] | None) -> tuple[int, ...] | None:
    """The faces of one finished roll: any number of 10s, then one die that is not a 10."""
    if dice is None:
        return None
    faces = check_dice(field, dice, None)
    if not faces:
        raise RulesError(field, "Needs a d10.")
    if any(face != 10 for face in faces[:-1]):
        raise RulesError(field, "Needs one d10, and one more only after each 10.")
    if faces[-1] == 10:
        raise RulesError(field, "A 10 rolls again: needs 1 more die.")
    return faces


def check_die(field: str, face: int | None, sides: int = 10) -> int | None:
    """One plain die, which may not be rolled yet."""
    return None if face is None else check_dice(field, [face], 1, sides)[0]


def is_fumble(faces: Sequence[int] | None) -> bool:
    """Only the first die can fumble: a 1 after a 10 is just a 1."""
    return faces is not None and faces[0] == 1


def chance_of(needed: int) -> Chance:
    """The chance that the die comes to `needed` or more, and is no fumble."""
    tens, rest = divmod(max(needed, 2) - 1, 10)
    return Chance(10 - rest, 10 ** (tens + 1))


def mean_margin(needed: int, most: int) -> Ratio:
    """The average amount by which the die passes `needed`, counting at most `most` and nothing for a miss."""
    first, last = _chances_from(needed + 1), _chances_from(needed + most + 1)
    # Both denominators are 9 times a power of ten, so the later is a multiple of the earlier.
    return Ratio(first.numerator * (last.denominator // first.denominator) - last.numerator, last.denominator)


def _chances_from(needed: int) -> Ratio:
    """The endless sum of `chance_of(n)` for n from `needed` up."""
    tens, rest = divmod(max(needed, 2) - 1, 10)
    left = 10 - rest
    # Each later run of ten adds 55 tenths of the run before, which makes 55/9 in all.
    return Ratio(9 * left * (left + 1) // 2 + 55 + 81 * max(0, 2 - needed), 9 * 10 ** (tens + 1))


@memoize
def chance_to_beat(lead: int) -> Chance:
    """The chance that an attacker whose bonus is `lead` above the defender's wins an opposed roll.

    The defender wins a tie. An attacker's fumble always loses; otherwise a defender's fumble does.
    """
    # From this many 10s on, each further 10 of the defender's is exactly a hundredth as likely to be beaten.
    steady = max(lead, 0) // 10 + 1
    scale: int = 10 ** (2 * steady + abs(lead) // 10 + 4)
    ways = 0
    for tens in range(steady + 1):
        for face in range(1, 10):
            rolled = 10 * tens + face
            chance = chance_of(2 if rolled == 1 else rolled - lead + 1)
            share = chance.numerator * scale // (chance.denominator * 10 ** (tens + 1))
            ways += share * (100 if tens == steady else 99)
    return Chance(ways, 99 * scale)


def chance_to_parry(lead: int) -> Chance:
    """The chance that the defender wins the same roll. When both fumble, nothing was parried."""
    lost = chance_to_beat(lead).opposite
    return Chance(100 * lost.numerator - lost.denominator, 100 * lost.denominator)
