"""What the page asks of a player's sheet. None of this needs the reader of stat lines."""

from typing import NotRequired, TypedDict

from calculators.common.page_context import PageContext
from calculators.common.protocol import Pairs, Tap
from calculators.sheet.fight_cache import SentFight, fight_of
from calculators.sheet.open_fight import OpenFight
from calculators.sheet.player.game_sheet import sheet_of
from calculators.sheet.player.open_sheet import OpenSheet, View, blank_view, played_id
from calculators.sheet.player.people_view import People
from calculators.sheet.player.sheet_view import Page, sheet_view, welcome_view
from calculators.sheet.player.taps import apply
from calculators.sheet.requests import Save, save_of
from calculators.sheet.step_reply import Played, report_step
from rulespy.fight import solo

# Actions that may change a stat line, beside those that add or remove a part of one.
_FITTING = ("edit", "map", "armor", "shield")


class Tapped(Played, TypedDict):
    """`name` and `state` are the character's after the tap. With `refitted`, their stats may have changed."""

    view: View
    name: str
    state: str
    refitted: NotRequired[bool]


def sheet_tap(
    context: PageContext,
    fight: SentFight,
    name: str,
    running: bool,
    view: View | None,
    tap: Tap,
    page: Page,
    people: People,
    rulings: Pairs,
) -> Tapped:
    """Apply a tap to the sheet of the character of this `name`, and draw it. With no name it has nobody."""
    sheet, view = sheet_of(context.game), view or blank_view()
    start = fight_of(sheet.screen, fight)
    reply: Tapped = {"view": view, "html": "", "name": "", "state": ""}
    if not name:
        nobody = OpenFight(sheet.screen, start, blank_view(), rulings)
        reply["html"] = welcome_view(sheet, nobody, page, people, context).text
        return reply
    state = OpenSheet(sheet, start, view, rulings, name, running=running, last=page.get("undo") or "")
    state.taken = people["played"] + people["saved"] + people["enemies"]
    if running and tap["do"] == "leave":
        leaving = OpenFight(sheet.screen, start, blank_view(), rulings)
        leaving.commit_all([{"do": "remove", "actor": state.ident}])
        report_step(reply, leaving, start, fight, page)
        view["pane"] = ""
        state = OpenSheet(sheet, start, view, rulings, name, running=False, last="")
    else:
        apply(state, tap)
        report_step(reply, state, start, fight, page)
    if state.done:
        do = str(state.done.draft["action"]["do"])
        changed = state.rules.stats.taken(state.me) != state.rules.stats.taken(state.done.actor or state.me)
        fitted = changed and (do in _FITTING or do.split("-")[0] in ("add", "remove"))
        reply["refitted"] = fitted or state.me["name"] != name
    reply["name"], reply["state"] = state.me["name"], sheet.state(state.fight, state.me)[0]
    reply["html"] = sheet_view(state, page, people, context).text
    return reply


def export_character(context: PageContext, fight: SentFight, name: str) -> Save:
    """The character of this name as they stand, in a tracker's file that has nobody else."""
    screen = sheet_of(context.game).screen
    whole = fight_of(screen, fight)
    return save_of(solo.only(screen.rules, whole, played_id(whole, name)))
