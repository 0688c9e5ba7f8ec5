"""Fields and drawings for any roll with selectors."""

from collections.abc import Sequence

from calculators.common.drawings import bars, dice_row
from calculators.common.html import Html
from calculators.engine.calculator import narrow
from calculators.engine.fields import Field, Number, Numbers
from rulespy.endworld.counting import KEPT, MAX_SELECTORS
from rulespy.endworld.notation import read_selector_list
from rulespy.endworld.rounds import MAX_ACTIONS
from rulespy.endworld.selectors import MAX_BONUS, MAX_SELECTOR, Roll
from rulespy.odds import Chance, Distribution
from rulespy.words import number


def selector(name: str, label: str, hint: str = "") -> Number:
    """One selector, with steppers."""
    return Number(name, label, 0, MAX_SELECTOR, default=0, hint=hint)


class _Selectors(Numbers):
    def read(self, text: str) -> tuple[int, ...]:
        return read_selector_list(self.name, text, self.least)


def selectors_field(hint: str = "Such as 3, 2", least: int = 1) -> Field:
    """All of a check's selectors, as a list."""
    return narrow(
        _Selectors("selectors", "Selectors", 0, MAX_SELECTOR, least=least, most=MAX_SELECTORS, hint=hint)
    )


def bonus_field() -> Number:
    """Bonus dice, less penalty dice."""
    return Number("bonus", "Bonus dice", -MAX_BONUS, MAX_BONUS, default=0, hint="Below 0: penalty dice")


def actions_field() -> Number:
    """How many actions the roller takes this round."""
    return Number("actions", "Actions", 1, MAX_ACTIONS, default=1, hint="This round")


def sorted_dice(caption: str, roll: Roll | None, selectors: Sequence[int] = ()) -> Html | None:
    """The dice from lowest to highest, with the dropped ones struck out and the selected ones filled."""
    if roll is None:
        return None
    read = [min(each, KEPT) for each in selectors]
    looks = ["counts" if place in read else "plain" for place in range(1, KEPT + 1)]
    struck = ["dropped"] * len(roll.dropped)
    if roll.dropped and roll.dropped[0] < roll.kept[-1]:
        return dice_row(caption, roll.dropped + roll.kept, looks=struck + looks)
    return dice_row(caption, roll.kept + roll.dropped, looks=looks + struck)


def chart(caption: str, spread: Distribution | None, marked: int | None, most: int = 14) -> Html | None:
    """A bar for each outcome, or for each run of them if there are too many. A 0 keeps a bar of its own."""
    if spread is None or len(spread.weights) < 2:
        return None
    weights = spread.weights
    size = (len(weights) + most - 1) // most
    first = 1 if weights[0][0] == 0 else 0
    runs = [weights[:1]] * first + [weights[at : at + size] for at in range(first, len(weights), size)]
    rows, chosen = [], []
    for run in runs:
        low, high = run[0][0], run[-1][0]
        label = number(low) if low == high else f"{number(low)} to {number(high)}"
        rows.append((label, Chance(sum([ways for _, ways in run]), spread.total)))
        if marked is not None and low <= marked <= high:
            chosen.append(label)
    return bars(caption, rows, marked=chosen)
