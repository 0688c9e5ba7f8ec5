"""Fields that several of the tracker's moves share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.fields import Choice, Number
from rulespy.checks import RulesError
from rulespy.endworld.fight.bodies import parts
from rulespy.endworld.rounds import MAX_ACTIONS

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from calculators.engine.fields import Field, Options, Values
    from rulespy.endworld.fight.bodies import Stored
    from rulespy.fight.shapes import Fighter


class Following(Choice):
    """A choice whose options follow from the fields above it. With only one, it is hidden.

    The first option's code must be `usual`, which a pick that is no longer on offer falls back to.
    """

    def __init__(self, name: str, label: str, options: Callable[[Values], Options]) -> None:
        super().__init__(name, label, [("usual", "")])

        def offer(values: Values) -> bool:
            self.options = options(values)
            return len(self.options) > 1

        self.when(offer)

    def read(self, text: str) -> Any:
        try:
            return super().read(text)
        except RulesError:
            return self.default


class Numbered(Choice):
    """One of a list, read as its number from 1."""

    def __init__(self, name: str, label: str, options: Sequence[tuple[int, str]], default: int = 0) -> None:
        super().__init__(name, label, [(str(at), text) for at, text in options])
        self.default = default if default in [at for at, _ in options] else options[0][0]

    def read(self, text: str) -> Any:
        return int(super().read(text))


def actions_field(fighter: Fighter) -> Field:
    """How many actions they take in all. The round's first declaration settles it."""
    field = Number(
        "actions", "Actions", 1, MAX_ACTIONS, default=fighter["actions"], hint="This round, in all"
    )
    return field.when(lambda _: not fighter["declared"])


def weapon_field(fighter: Fighter) -> Numbered:
    """One of the fighter's weapons, by default the last used."""
    options = [(at + 1, each["name"]) for at, each in enumerate(fighter["weapons"])]
    return Numbered("weapon", "Weapon", options, fighter["weapon"])


def sector_field(among: Sequence[Stored]) -> Choice:
    """One of these sectors or zones, read as its name."""
    if not among:
        raise RulesError("sectors", "This fighter has no sectors.")
    return Choice("sector", "Sector", [(part["name"], part["name"]) for part in among])


def system_options(fighter: Fighter, wanted: Callable[[Stored], object]) -> list[tuple[int, str]]:
    """The wanted systems, for `Numbered`."""
    held = [(part, each) for part in parts(fighter) for each in part.get("systems", ())]
    return [
        (at + 1, f"{each['name']} ({part['name']})") for at, (part, each) in enumerate(held) if wanted(each)
    ]
