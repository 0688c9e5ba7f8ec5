"""The player's own list of weapons, which fills with whatever they type or paste. Rustpnk's are features."""

from collections.abc import Sequence
from typing import TypedDict

from calculators.common.page_context import PageContext
from calculators.common.protocol import Raw
from rulespy.characters.notation import notation_of
from rulespy.characters.reader import read_character
from rulespy.characters.weapons import read_weapon, write_weapon

# The labels of what belongs to whoever holds a weapon.
_PERSONAL = ("skill", "in hand")
# By game, the lines of the weapons that a character gets without asking.
_stock: dict[str, list[str]] = {}


class OwnWeapon(TypedDict):
    """A weapon is stored under its whole line, as `name`, so two that are both called `weapon` can differ."""

    name: str
    weapon: str


class OwnWeapons(TypedDict):
    weapons: list[OwnWeapon]


class Values(TypedDict):
    values: dict[str, object]


def own_weapon(game: str, weapon: Raw) -> OwnWeapon:
    """A weapon without its holder's skill, as the list keeps it."""
    nobodys = {key: False if isinstance(weapon[key], bool) else 0 for key in _personal(game)}
    return {"name": write_weapon(game, dict(weapon, **nobodys)), "weapon": weapon["name"]}


def gained(game: str, now: Sequence[Raw], before: Sequence[Raw] = ()) -> list[OwnWeapon]:
    """The weapons that some fighters' stats have `now`, and neither had `before` nor got by default."""
    found = _carried(game, now)
    if found and game not in _stock:
        bare = [read_character(game, "Anybody", side=side).stats for side in ("party", "enemy")]
        _stock[game] = [each["name"] for each in _carried(game, bare)]
    known = _stock[game] + [each["name"] for each in _carried(game, before)] if found else []
    return [each for each in found if each["name"] not in known]


def weapons_gained(context: PageContext, now: list[Raw], before: list[Raw]) -> OwnWeapons:
    """The weapons that are new among some fighters or stat lines."""
    game = context.game
    stats = [
        [read_character(game, each).stats if isinstance(each, str) else each for each in holders]
        for holders in (now, before)
    ]
    return {"weapons": gained(game, stats[0], stats[1])}


def read_own_weapons(context: PageContext, lines: list[str]) -> OwnWeapons:
    """The weapons of some lines from a backup."""
    return {"weapons": [own_weapon(context.game, read_weapon(context.game, line)) for line in lines]}


def weapon_values(context: PageContext, line: str) -> Values:
    """What a weapon from the list fills in, in the dialog that adds a weapon."""
    left = _personal(context.game) + list(notation_of(context.game).weapon.worn)
    return {
        "values": {key: value for key, value in read_weapon(context.game, line).items() if key not in left}
    }


def _personal(game: str) -> list[str]:
    return [label.keys[0] for label in notation_of(game).weapon.own if label.name in _PERSONAL]


def _carried(game: str, holders: Sequence[Raw]) -> list[OwnWeapon]:
    distinct: list[Raw] = []
    for weapon in [weapon for holder in holders for weapon in holder[notation_of(game).weapon.key]]:
        distinct += [] if weapon in distinct else [weapon]
    return [own_weapon(game, each) for each in distinct]
