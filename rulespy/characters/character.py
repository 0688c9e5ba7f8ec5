"""A character, and the ways between one and a fighter."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rulespy.characters.labels import Data, StatLabels, set_at, value_at
from rulespy.characters.notation import notation_of
from rulespy.checks import MAX_FIGHTERS, RulesError, check_choice, check_flag, check_name, check_whole
from rulespy.fight.state import SIDES


@dataclass(frozen=True)
class Character:
    """A game's sheet under a name, with no harm, wear or status.

    Attributes:
        game: As in the site's addresses, such as `red-markets`.
        name: What they are called.
        side: `party`, `enemy` or `none`.
        stats: The keys of a fighter that last from fight to fight.
        hidden: They join a fight hidden from the players.
    """

    game: str
    name: str
    side: str
    stats: Mapping[str, object]
    hidden: bool = False


def character_of(game: str, fighter: Mapping[str, object]) -> Character:
    """The character that a fighter is a copy of: unhurt, repaired and reloaded. The fighter is not changed.

    Values that mean nothing for their kind, such as a knife's range, go back to their defaults.
    """
    notation = notation_of(game)
    rules = notation.rules
    if not isinstance(fighter, dict):
        raise RulesError("fighter", "Needs named values.")
    rules.stats.check({key: fighter[key] for key in rules.stats.shapes if key in fighter}, "")
    whole = rules.fighter.filled(rules.stats.taken(fighter))
    notation.tidy(whole)
    _clear(notation.sheet, whole)
    rules.heal(whole)
    side = str(check_choice("side", fighter.get("side"), [code for code, _ in SIDES]))
    return Character(game, check_name("name", fighter.get("name")), side, rules.stats.taken(whole))


def checked(character: Character) -> Character:
    """A copy of a character that a program may have made or changed, if it fits its game's sheet."""
    if not isinstance(character, Character) or not isinstance(character.stats, dict):
        raise RulesError("character", "Needs a Character.")
    copy = character_of(character.game, dict(character.stats, name=character.name, side=character.side))
    return replace(copy, hidden=True) if check_flag("hidden", character.hidden) else copy


def add_action(character: Character, count: int = 1) -> dict[str, object]:
    """The action that puts `count` copies of a character into a fight."""
    copy, count = checked(character), check_whole("count", count, 1, MAX_FIGHTERS)
    action = dict(copy.stats, do="add", name=copy.name, side=copy.side, count=count)
    return dict(action, hidden=True) if copy.hidden else action


def _clear(sheet: StatLabels, record: Data) -> None:
    for key in list(sheet.worn) + [part.key for part in sheet.parts]:
        if key in sheet.worn or not sheet.shown(record, key):
            record[key] = sheet.record.shapes[key].blank()
    for label in sheet.own:
        key = label.keys[0]
        if not sheet.shown(record, key):
            set_at(record, key, label.shape.blank())
        elif label.choice and label.shape.nests:
            codes = value_at(record, key)
            set_at(record, key, [code for at, code in enumerate(codes) if code not in codes[:at]])
    for part in sheet.parts:
        for each in record[part.key]:
            _clear(part, each)
