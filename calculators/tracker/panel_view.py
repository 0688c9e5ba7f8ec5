"""The HTML of what opens beside the roster, or over it on a phone: a fighter's card, and the menu."""

import json

from calculators.common.buttons import chips, panel, switch, tap_button
from calculators.common.html import Html, html
from calculators.common.page_context import PageContext
from calculators.sheet import moves
from calculators.sheet.buttons import move_button
from calculators.sheet.drawing import fighter_drawing
from calculators.sheet.screen import AnyScreen, Fight, Fighter
from calculators.tracker.tracker import Tracker
from rulespy.games import MATCH_GAMES


def card_view(screen: AnyScreen, fight: Fight, fighter: Fighter, context: PageContext) -> Html:
    """A fighter's tracks and conditions, and everything that they can do."""
    ident = f"{context.prefix}-{fighter['id']}-card"
    offered = moves.attack_move(screen, fight, fighter) + list(screen.offers(fight, fighter))
    offered += [
        move for move in screen.moves(fight, fighter) if move.label not in [each.label for each in offered]
    ]
    offered += moves.roster_moves(fight, fighter)
    names: list[str] = []
    for move in offered:
        names += [move.fold] * (move.fold not in names and bool(move.fold))
    folds = [
        html(
            '<details class="rs-fold" id="{}-fold{}"><summary>{}</summary>{}</details>',
            ident,
            index,
            name,
            chips([move_button(move, fighter) for move in offered if move.fold == name]),
        )
        for index, name in enumerate(names)
    ]
    tags = [html('<i class="rs-{}">{}</i> ', tone, text) for text, tone in screen.row(fight, fighter).tags]
    body = html(
        '<p class="rs-tags">{}</p>{}{}{}',
        tags,
        chips([move_button(move, fighter) for move in offered if not move.fold]),
        fighter_drawing(screen, fight, fighter, context),
        folds + [chips(tap_button("Save to the library", "save-character", fighter["id"]))],
    )
    return panel(ident, fighter["name"], body, look="rs-fighter-card")


def menu_view(tracker: Tracker, place: PageContext, awake: bool) -> Html:
    """What concerns the whole fight. It is always in the page, so that Export is too."""
    screen, fight = tracker.screen, tracker.fight
    own = screen.rules.rulings_of(fight)
    usual = {"rulings." + name: value for name, value in tracker.usual_rulings.items() if value != own[name]}
    switches = " ".join(["rulings." + key for key, _ in screen.rules.rulings.entries])
    odds = html(
        '<a class="rs-button" href="{}match/{}/#running">How is this going?</a>', place.root, fight["game"]
    )
    has_odds = fight["fighters"] and fight["game"] in MATCH_GAMES
    body = [
        chips([move_button(move) for move in screen.fight_moves(fight)], odds if has_odds else None),
        chips(
            [move_button(move) for move in moves.fight_moves(fight)],
            tap_button("Name the fight", "amend", "", "name"),
            tap_button("Rulings", "amend", "", switches),
            tap_button("Switch to this device's rulings", "aside", "", json.dumps(usual)) if usual else None,
        ),
        chips(
            tap_button("Log", "show", "", "log"),
            tap_button("Export", "export"),
            tap_button("Import", "import"),
            tap_button("Example fight", "example") if fight["fighters"] else None,
            switch("Keep the screen awake", "awake", "", awake),
        ),
    ]
    return panel(place.prefix + "-menu", fight["name"] or "This fight", body, look="rs-fight-menu")
