"""The skill check: Black against Red, with criticals, charges and Will."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from rulespy.checks import RulesError, check_choice, check_flag, check_modifier, check_trait, check_whole
from rulespy.odds import Chance
from rulespy.words import counted, label_of
from rulespy.working import Step, Working

Outcome = Literal["critical-success", "success", "failure", "critical-failure"]

FULL_CHARGES = 10
MAX_CHARGES = 99
WILL_USES = ("none", "swap", "promote", "swap-and-promote", "demote")

_CRITICALS_OF_A_KIND = 5
_FURTHER_CHARGES_SHOWN = 5


@dataclass(frozen=True)
class ChargeOdds:
    """What one size of spend buys.

    Attributes:
        extra_charges: Charges spent beyond the one that buys the roll.
        chance: The chance of success with that spend.
        gain: How much the last of those charges added to the chance.
    """

    extra_charges: int
    chance: Chance
    gain: Chance


@dataclass(frozen=True)
class Check:
    """A skill check. What needs dice is None until both are given.

    Attributes:
        chance: The chance of a success, critical or not, before any Will.
        bonus: What is added to Black, less what is added to Red.
        charge_odds: The odds from no extra charge up to five more than were spent, as far as charges last.
        charges_spent: The charge that bought the roll, if one did, and the extra ones.
        charges_left: None when the charges held were not given.
        black: The face that counts as Black, after any swap.
        red: The face that counts as Red, after any swap.
        outcome: `critical-success`, `success`, `failure` or `critical-failure`.
        succeeded: Whether the outcome is either kind of success.
        will_spent: One point for each change that Will made.
        working: The steps.
    """

    chance: Chance
    bonus: int
    charge_odds: tuple[ChargeOdds, ...]
    charges_spent: int
    charges_left: int | None
    black: int | None
    red: int | None
    outcome: Outcome | None
    succeeded: bool | None
    will_spent: int
    working: tuple[Step, ...]


@dataclass(frozen=True)
class UntrainedCheck:
    """A check with no rank in the skill.

    Attributes:
        chance: The chance of success.
        succeeded: None without the die.
        working: The steps.
    """

    chance: Chance
    succeeded: bool | None
    working: tuple[Step, ...]


def check_face(field: str, face: int | None) -> None:
    """One d10, or None for a die that is not rolled yet."""
    if face is not None:
        check_whole(field, face, 1, 10)


def read_dice(bonus: int, black: int, red: int) -> Outcome:
    """The outcome of two faces. A pair is read before any bonus."""
    if black == red:
        return "critical-failure" if black % 2 else "critical-success"
    return "success" if black + bonus > red else "failure"


def success_chance(bonus: int) -> Chance:
    """The chance that Black plus a bonus beats Red, counting even pairs in and odd pairs out."""
    ways = sum([10 - abs(lead) for lead in range(-9, 10) if lead and lead + bonus > 0])
    return Chance(ways + _CRITICALS_OF_A_KIND, 100)


def resolve_check(
    modifier: int = 0,
    black: int | None = None,
    red: int | None = None,
    *,
    buy_roll: bool = False,
    extra_charges: int = 0,
    charges: int | None = None,
    advantage: int = 0,
    will: str = "none",
) -> Check:
    """Roll Black plus a modifier against Red. Equal totals fail.

    An even pair is a critical success and an odd pair a critical failure, whatever is added.
    Our ruling: each change made by Will costs one point, and one that cannot apply costs nothing.

    Args:
        modifier: The skill, with any bonus or penalty other than charges.
        black: The Black die.
        red: The Red die.
        buy_roll: Whether the roll itself costs a charge or a ration. That one adds nothing.
        extra_charges: Further charges, spent before rolling, at +1 each.
        charges: The charges held, to refuse a spend that is too large and to say what is left.
        advantage: The opponent's Advantage, which is added to Red.
        will: One of `WILL_USES`. `swap` exchanges the dice, `promote` makes a success critical,
            and `demote` makes a critical failure a plain one.
    """
    check_modifier("modifier", modifier)
    check_face("black", black)
    check_face("red", red)
    price = int(check_flag("buy_roll", buy_roll))
    check_whole("extra_charges", extra_charges, 0, MAX_CHARGES)
    check_trait("advantage", advantage)
    check_choice("will", will, WILL_USES)
    most_extra = _most_extra(price, extra_charges, charges)

    work = Working()
    spent = price + extra_charges
    if spent:
        label = "Charges spent" + (
            f": 1 for the roll, {extra_charges} extra" if price and extra_charges else ""
        )
        work.note(label, spent, "red-markets#charges")
    bonus = modifier + extra_charges - advantage
    outcome: Outcome | None = None
    will_spent = 0
    if black is None or red is None:
        black = red = None
        work.start("Modifier", modifier, "red-markets#skill-check")
        work.add("Extra charges", extra_charges, "red-markets#charges")
        work.add("Advantage, on Red's side", -advantage, "red-markets#advantage")
        work.total("Black's head start on Red", "red-markets#skill-check")
    else:
        outcome, black, red, will_spent = read_check(
            work, black, red, will, modifier=modifier, extra_charges=extra_charges, advantage=advantage
        )
    return Check(
        chance=success_chance(bonus),
        bonus=bonus,
        charge_odds=_charge_odds(modifier - advantage, most_extra),
        charges_spent=spent,
        charges_left=None if charges is None else charges - spent,
        black=black,
        red=red,
        outcome=outcome,
        succeeded=None if outcome is None else outcome.endswith("success"),
        will_spent=will_spent,
        working=work.steps,
    )


def read_check(
    work: Working, black: int, red: int, will: str, *, modifier: int, extra_charges: int, advantage: int
) -> tuple[Outcome, int, int, int]:
    """The outcome, Black and Red after any swap, and the Will spent. It checks nothing and gives no odds."""
    swapped = will.startswith("swap") and black != red
    if swapped:
        black, red = red, black
        work.note("Will swaps the dice", "1 Will", "red-markets#will")
    rolled = read_dice(modifier + extra_charges - advantage, black, red)
    if work.wanted:
        _show_roll(work, black, red, modifier, extra_charges, advantage, rolled)
    outcome = _bend(work, rolled, will)
    return outcome, black, red, int(swapped) + int(outcome != rolled)


def resolve_untrained(potential: int, die: int | None = None) -> UntrainedCheck:
    """Roll one d10 for a skill with no rank. It must come in below the Potential, not equal to it."""
    check_trait("potential", potential)
    check_face("die", die)
    highest = max(0, min(10, potential - 1))
    work = Working()
    work.note("Potential", potential, "red-markets#untrained")
    work.note("Highest face that succeeds", highest or "none", "red-markets#untrained")
    if die is not None:
        work.note(f"The die shows {die}", "Success" if die <= highest else "Failure", "red-markets#untrained")
    return UntrainedCheck(Chance(highest, 10), None if die is None else die <= highest, work.steps)


def _most_extra(price: int, extra_charges: int, charges: int | None) -> int:
    """The largest extra spend to give odds for, after refusing one that cannot be paid."""
    most = extra_charges + _FURTHER_CHARGES_SHOWN
    if charges is None:
        return most
    check_whole("charges", charges, 0, MAX_CHARGES)
    if charges < price:
        raise RulesError("charges", "Needs 1 charge to buy the roll. Reload or refresh first.")
    if charges < price + extra_charges:
        held = counted(charges, "charge")
        raise RulesError("extra_charges", f"With {held}, you can spend from 0 to {charges - price} extra.")
    return min(most, charges - price)


def _charge_odds(bonus: int, most_extra: int) -> tuple[ChargeOdds, ...]:
    rows = []
    before = success_chance(bonus)
    for extra in range(most_extra + 1):
        chance = success_chance(bonus + extra)
        rows.append(ChargeOdds(extra, chance, Chance(chance.numerator - before.numerator, 100)))
        before = chance
    return tuple(rows)


def _show_roll(
    work: Working, black: int, red: int, modifier: int, extra_charges: int, advantage: int, outcome: Outcome
) -> None:
    if black == red:
        pair = "odd" if black % 2 else "even"
        work.note(f"Two {black}s, an {pair} pair", label_of(outcome), "red-markets#criticals")
        return
    work.start("Black", black, "red-markets#skill-check")
    work.add("Modifier", modifier, "red-markets#skill-check")
    work.add("Extra charges", extra_charges, "red-markets#charges")
    total = work.total("Black's total", "red-markets#skill-check")
    if advantage:
        work.start("Red", red, "red-markets#skill-check")
        work.add("Advantage", advantage, "red-markets#advantage")
        work.total("Red's total", "red-markets#advantage")
    else:
        work.note("Red", red, "red-markets#skill-check")
    verdict = "beats" if outcome == "success" else "only ties" if total == red + advantage else "is below"
    work.note(f"Black {verdict} Red", label_of(outcome), "red-markets#skill-check")


def _bend(work: Working, outcome: Outcome, will: str) -> Outcome:
    """The outcome once Will has promoted or demoted it."""
    if will.endswith("promote"):
        if outcome == "success":
            work.note("Will makes it a critical success", "1 Will", "red-markets#will")
            return "critical-success"
        work.note("Only a plain success can be promoted", "no cost", "red-markets#will")
    if will == "demote":
        if outcome == "critical-failure":
            work.note("Will makes it a plain failure", "1 Will", "red-markets#will")
            return "failure"
        work.note("Only a critical failure can be demoted", "no cost", "red-markets#will")
    return outcome
