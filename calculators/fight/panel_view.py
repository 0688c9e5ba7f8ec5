"""The HTML of what opens beside the roster, or over it on a phone: a fighter's card, and the menu."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from calculators.engine.controls import tap_button
from calculators.engine.html import html
from calculators.fight import moves
from calculators.fight.hand import chips, move_button, switch
from rulespy.games import MATCH_GAMES

if TYPE_CHECKING:
    from calculators.engine.html import Html
    from calculators.engine.place import Place
    from calculators.fight.screen import AnyScreen, Fight, Fighter
    from calculators.fight.tracker import Tracker


def panel(ident: str, title: object, body: object, foot: object = None, *, look: str = "") -> Html:
    """A titled panel with a button that closes it. Its body scrolls, and its foot stays."""
    return html(
        '<section class="rs-panel {0}" id="{1}" aria-labelledby="{1}-title" tabindex="-1"><header>'
        '<b id="{1}-title">{2}</b><button type="button" class="rs-button" data-do="close" aria-label="Close"'
        ' aria-keyshortcuts="Escape">×</button></header><div class="rs-scroll">{3}</div>{4}</section>',
        look,
        ident,
        title,
        body,
        foot,
    )


def card_view(screen: AnyScreen, fight: Fight, fighter: Fighter, prefix: str) -> Html:
    """A fighter's tracks and conditions, and everything that they can do."""
    ident = f"{prefix}-{fighter['id']}-card"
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
        '<p class="rs-tags">{}</p>{}<div class="rs-parts">{}</div>{}',
        tags,
        chips([move_button(move, fighter) for move in offered if not move.fold]),
        screen.card(fight, fighter),
        folds + [chips(tap_button("Save to the library", "save-character", fighter["id"]))],
    )
    return panel(ident, fighter["name"], body, look="rs-fighter-card")


def menu_view(tracker: Tracker, place: Place, awake: bool) -> Html:
    """What concerns the whole fight. It is always in the page, so that Export is too."""
    screen, fight = tracker.screen, tracker.fight
    usual = {"rulings." + name: tracker.usual_rulings[name] for name in tracker.unusual_rulings()}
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
