"""What the page asks about a stored or exported fight."""

from typing import TypedDict

from calculators.common.page_context import PageContext
from calculators.common.protocol import Raw
from calculators.sheet.fight_cache import SentFight, fight_of
from calculators.sheet.screen import Fight, screen_of
from rulespy.fight.save_file import SAVE_FORMAT, SAVE_VERSION, check_log, open_save


class Save(TypedDict):
    """An exported file, less its log."""

    format: str
    version: int
    game: str
    fight: Fight


def save_of(fight: Fight) -> Save:
    """A fight with the heading of a file."""
    return {"format": SAVE_FORMAT, "version": SAVE_VERSION, "game": fight["game"], "fight": fight}


def export_fight(context: PageContext, fight: SentFight) -> Save:
    """A fight as it is exported."""
    return save_of(fight_of(screen_of(context.game), fight))


def open_saved_fight(context: PageContext, save: Raw) -> Save:
    """What an exported file holds, checked and in the current format."""
    return save_of(open_save(screen_of(context.game).rules, save))


def check_fight(context: PageContext, fight: SentFight, log: Raw, first: int) -> dict[str, object]:
    """Refuse a broken fight, or a broken part of a log that begins at entry number `first`."""
    fight_of(screen_of(context.game), fight)
    check_log(log, first)
    return {}
