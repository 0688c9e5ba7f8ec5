"""The check: five d10, sorted, and read by selectors."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulespy.checks import check_amount, check_dice, check_integer, check_list, check_modifier, check_whole
from rulespy.endworld.counting import KEPT, MAX_SELECTORS, selector_odds
from rulespy.endworld.rounds import action_penalty
from rulespy.odds import Chance, Distribution
from rulespy.words import counted, listed
from rulespy.working import Step, Working

MAX_SELECTOR = 10
MAX_BONUS = 30
MAX_THRESHOLDS = 10
PLACES = ("lowest", "2nd", "3rd", "4th", "highest")


@dataclass(frozen=True)
class Resonance:
    """A face that shows more than once among the kept dice.

    Attributes:
        frequency: The face.
        amplitude: One less than the number of dice that show it.
    """

    frequency: int
    amplitude: int


@dataclass(frozen=True)
class Roll:
    """The dice of one check, sorted.

    Attributes:
        kept: The five that count, lowest first.
        dropped: The rest, lowest first.
        resonances: The repeated faces among those kept, lowest first.
    """

    kept: tuple[int, ...]
    dropped: tuple[int, ...]
    resonances: tuple[Resonance, ...]

    def amplitude(self, low: int, high: int) -> int:
        """The total amplitude of the frequencies from `low` to `high`."""
        check_integer("low", low)
        check_integer("high", high)
        return sum([each.amplitude for each in self.resonances if low <= each.frequency <= high])


@dataclass(frozen=True)
class Check:
    """A check's odds and, once the dice are known, its result.

    Attributes:
        net_bonus: Bonus dice less penalty dice.
        pool: How many dice to roll.
        distribution: Every possible result, with the modifier.
        chance: Of reaching the target, if there is one.
        degree_chances: Of reaching each threshold, lowest threshold first.
        roll: The sorted dice.
        result: What the selectors read, with the modifier.
        success: Whether the result reached the target.
        degrees: How many thresholds it reached, if there are any.
        working: The steps.
    """

    net_bonus: int
    pool: int
    distribution: Distribution
    chance: Chance | None
    degree_chances: tuple[Chance, ...]
    roll: Roll | None
    result: int | None
    success: bool | None
    degrees: int | None
    working: tuple[Step, ...]


def make_check(
    selectors: Sequence[int],
    dice: Sequence[int] | None = None,
    *,
    bonus: int = 0,
    actions: int = 1,
    modifier: int = 0,
    target: int | None = None,
    thresholds: Sequence[int] = (),
) -> Check:
    """Make any check: a dodge, taking cover, starting a shield.

    Args:
        selectors: One to four numbers. Each reads that die, counting from the lowest.
            A 0 reads nothing, and anything above 5 reads the highest.
        dice: Five faces, and one more for each net bonus or penalty die, in any order.
        bonus: Bonus dice. Negative for penalty dice.
        actions: How many actions the character takes this round.
        modifier: Added to the result.
        target: The result to reach. Equal is enough.
        thresholds: Each one reached is a degree of success.
    """
    selectors = check_selectors(selectors)
    check_modifier("modifier", modifier)
    if target is not None:
        check_amount("target", target)
    levels = sorted(
        [check_amount("thresholds", n) for n in check_list("thresholds", thresholds, 0, MAX_THRESHOLDS)]
    )
    working = Working()
    net = net_dice(working, bonus, actions)
    roll = sort_dice(working, dice, net)
    result = None
    if roll is not None:
        read_selectors(working, selectors, roll)
        working.add("Modifier", modifier, "endworld#check")
        result = working.total("Result", "endworld#check")
    success = None if result is None or target is None else result >= target
    degrees = count_degrees(working, result, levels) if result is not None and levels else None
    spread = selector_odds(selectors, net).map(lambda read: read + modifier)
    return Check(
        net_bonus=net,
        pool=pool_size(net),
        distribution=spread,
        chance=None if target is None else spread.at_least(target),
        degree_chances=tuple([spread.at_least(level) for level in levels]),
        roll=roll,
        result=result,
        success=success,
        degrees=degrees,
        working=working.steps,
    )


def check_selectors(selectors: Sequence[int]) -> tuple[int, ...]:
    """The selectors, if there are one to four and each is from 0 to 10."""
    given = check_list("selectors", selectors, 1, MAX_SELECTORS)
    return tuple([check_whole("selectors", each, 0, MAX_SELECTOR) for each in given])


def pool_size(net_bonus: int) -> int:
    """How many dice a check rolls."""
    return KEPT + abs(net_bonus)


def net_dice(
    working: Working, bonus: int, actions: int = 1, penalties: Sequence[tuple[str, int, str]] = ()
) -> int:
    """Net the bonus dice against the penalty dice. A penalty is a label, a number of dice and a rule."""
    check_whole("bonus", bonus, -MAX_BONUS, MAX_BONUS)
    if not working.wanted:
        for _, count, _ in penalties:
            bonus -= count
        return bonus - action_penalty(actions)
    hurry = (counted(actions, "action"), action_penalty(actions), "endworld#double-actions")
    costs = [cost for cost in [hurry] + list(penalties) if cost[1]]
    net = bonus
    if costs:
        working.start("Bonus dice", bonus, "endworld#bonus-dice")
        for label, count, rule in costs:
            working.add(label, -count, rule)
        net = working.total("Net bonus dice", "endworld#bonus-dice")
    keep = "" if net == 0 else ", keep the highest 5" if net > 0 else ", keep the lowest 5"
    working.note("Roll", f"{pool_size(net)}d10{keep}", "endworld#bonus-dice")
    return net


def keep_dice(dice: Sequence[int], net_bonus: int, field: str = "dice") -> Roll:
    """Sort the dice, keep five and find their resonance."""
    faces = sorted(check_dice(field, dice, pool_size(net_bonus)))
    kept = five_kept(faces, net_bonus)
    repeats = [Resonance(face, amplitude(kept, face, face)) for face in sorted(set(kept))]
    dropped = faces[:-KEPT] if net_bonus > 0 else faces[KEPT:]
    return Roll(tuple(kept), tuple(dropped), tuple([each for each in repeats if each.amplitude]))


def five_kept(dice: Sequence[int], net_bonus: int) -> list[int]:
    """Of dice that are checked already, those that count, lowest first."""
    return sorted(dice)[-KEPT:] if net_bonus > 0 else sorted(dice)[:KEPT]


def amplitude(kept: Sequence[int], low: int, high: int) -> int:
    """How many of the kept dice repeat a face from `low` to `high`."""
    repeats = last = 0
    for face in kept:
        if face == last and low <= face <= high:
            repeats += 1
        last = face
    return repeats


def sort_dice(working: Working, dice: Sequence[int] | None, net_bonus: int) -> Roll | None:
    """Keep five of the dice, if there are any yet, and record which."""
    if dice is None:
        return None
    roll = keep_dice(dice, net_bonus)
    if not working.wanted:
        return roll
    working.note("Kept, lowest first", listed(roll.kept), "endworld#check")
    for each in roll.resonances:
        working.note(f"Resonance of {each.frequency}s", f"amplitude {each.amplitude}", "endworld#resonance")
    return roll


def read_all(selectors: Sequence[int], kept: Sequence[int]) -> int:
    """The sum of what some selectors read from the kept dice, lowest first."""
    result = 0
    for selector in selectors:
        if selector:
            result += kept[selector - 1 if selector < KEPT else -1]
    return result


def reading(selector: int, kept: Sequence[int]) -> int:
    """What one selector reads."""
    return read_all((selector,), kept)


def read_dice(selectors: Sequence[int], dice: Sequence[int], bonus: int) -> int:
    """A check's result alone, for a list of fighters where odds and working are not wanted."""
    roll = keep_dice(dice, bonus)
    return read_all(check_selectors(selectors), roll.kept)


def read_selectors(working: Working, selectors: Sequence[int], roll: Roll) -> None:
    """Begin a sum with each selector's reading. The caller adds to it and totals it."""
    for index, selector in enumerate(selectors):
        die = f"the {PLACES[min(selector, KEPT) - 1]} die" if selector else "nothing"
        record = working.add if index else working.start
        record(f"Selector {selector} reads {die}", reading(selector, roll.kept), "endworld#selectors")


def count_degrees(working: Working, result: int, thresholds: Sequence[int]) -> int:
    """One degree of success for each threshold reached."""
    degrees = len([level for level in thresholds if result >= level])
    working.note(f"Degrees against {listed(thresholds)}", degrees, "endworld#degrees")
    return degrees
