"""What every game's fight keeps, and how to find its fighters and their foes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Generic, Literal, TypedDict, TypeVar

from rulespy.checks import MAX_FIGHTERS, RulesError
from rulespy.fight.shapes import FighterId, Flag, ListOf, OneOf, Record, Whole, Words

VERSION = 3
MAX_FORMER_NAMES = 500
# The id of whoever is on the other side of a player's own sheet. Other ids count from f1.
STAND_IN = "f0"
SIDES = (("party", "Party"), ("enemy", "Enemy"), ("none", "No side"))
Side = Literal["party", "enemy", "none"]


class Fighter(TypedDict):
    """What every fighter has. A fighter with no side is everybody's foe."""

    id: Annotated[str, Words("Id").hidden()]
    name: Annotated[str, Words("Name")]
    side: Annotated[Side, OneOf("Side", SIDES, "none").since(2)]
    out: Annotated[bool, Flag("Out of the fight")]
    hidden: Annotated[bool, Flag("Hidden from the players").since(3).hidden()]
    pinned: Annotated[bool, Flag("Initiative pinned").since(3).hidden()]


class FormerName(TypedDict):
    """A name that the log uses for someone who has been renamed or removed, perhaps while `hidden`."""

    id: Annotated[str, Words("Id")]
    name: Annotated[str, Words("Name")]
    hidden: Annotated[bool, Flag("Hidden from the players").since(3)]


def fighter_ids(label: str) -> ListOf:
    """The shape of a list of fighters."""
    return ListOf(label, FighterId("Fighter"), MAX_FIGHTERS)


class Progress(TypedDict):
    """How far a fight has come within its round."""

    name: Annotated[str, Words("Name of the fight").since(2)]
    turn: Annotated[str | None, FighterId("Whose turn").hidden()]
    idle: Annotated[bool, Flag("Whoever is up has done nothing yet", True).since(2).hidden()]
    acted: Annotated[list[str], fighter_ids("Have had their turn")]
    put_off: Annotated[list[str], fighter_ids("Began a turn that was put off").since(2).hidden()]
    former_names: Annotated[
        list[FormerName],
        ListOf("Former names", Record("Former name", FormerName), MAX_FORMER_NAMES).since(2).hidden(),
    ]


class Lasting(TypedDict):
    """What stays from one fight to the next."""

    version: Annotated[int, Whole("Format version", VERSION, VERSION).since(2).hidden()]
    next_id: Annotated[int, Whole("Number of the next id", 1, 999999).hidden()]
    one_initiative: Annotated[bool, Flag("Like enemies share one initiative").since(2)]


Person = TypeVar("Person", bound=Fighter)


class Fight(Progress, Lasting, TypedDict, Generic[Person]):
    """What every fight has. A game adds its `rulings` and its own keys. Round 0 is for setting up."""

    game: str
    round: int
    fighters: list[Person]


def find(fight: Fight[Person], ident: str | None, field: str = "target") -> Person:
    """The fighter with this id, or else a `RulesError` for `field`."""
    for fighter in fight["fighters"]:
        if fighter["id"] == ident:
            return fighter
    raise RulesError(field, "Needs a fighter who is in the fight.")


def is_stand_in(fighter: Fighter) -> bool:
    """Whether this stands for a foe whom only the GM knows. It takes no turn, and no harm is marked on it."""
    return fighter["id"] == STAND_IN


def standing(fight: Fight[Person]) -> list[Person]:
    """Everyone who is not out, in order."""
    return [each for each in fight["fighters"] if not each["out"] and each["id"] != STAND_IN]


def foes(fight: Fight[Person], fighter: Person) -> list[Person]:
    """The standing fighters who are against this one."""
    side = fighter["side"]
    return [
        each
        for each in fight["fighters"]
        if not each["out"] and (each["side"] != side or (side == "none" and each["id"] != fighter["id"]))
    ]


def is_hidden(fighter: Fighter) -> bool:
    """Whether the players do not know of this fighter. Nobody in the party is hidden."""
    return fighter["hidden"] and fighter["side"] != "party"


def is_over(fight: Fight[Person]) -> bool:
    """Whether nobody who stands has a foe left."""
    return not any(foes(fight, each) for each in standing(fight)[:1])


def usual_target(fight: Fight[Person], fighter: Person, last: str | None = None) -> Person | None:
    """Whom a fighter attacks unless told otherwise: their `last` target, if still a foe.

    Otherwise a side spreads over its foes in order: the first of it takes the first foe, and so on.
    """
    against = foes(fight, fighter)
    for each in against:
        if each["id"] == last:
            return each
    own_side = [each["id"] for each in fight["fighters"] if each["side"] == fighter["side"]]
    return against[own_side.index(fighter["id"]) % len(against)] if against else None


def names_of(fighters: Sequence[Fighter]) -> str:
    """The fighters' names, with commas between them."""
    return ", ".join([each["name"] for each in fighters])
