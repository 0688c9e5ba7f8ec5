"""The HTML of a tracker: the turn bar, what is due, the roster and the tools."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.controls import control, tap_button
from calculators.engine.drawings import note
from calculators.engine.html import flag, html
from calculators.fight.attempt_view import attempt_view
from calculators.fight.shared_moves import TOOLS
from calculators.fight.tracker import offered
from rulespy.checks import RulesError

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from calculators.engine.html import Html
    from calculators.engine.place import Place
    from calculators.fight.screen import Move
    from calculators.fight.tracker import Tracker
    from rulespy.fight.shapes import Fighter


def tracker_view(tracker: Tracker, place: Place, history: dict[str, Any]) -> Html:
    """All but the log. `history` has the titles for `undo` and `redo`, `awake`, and why it is `unsaved`."""
    fight, attempt, prefix = tracker.fight, tracker.attempt, place.prefix
    panel = attempt_view(attempt, place) if attempt else None
    in_card = bool(attempt and attempt.actor)
    in_tools = bool(attempt and attempt.move.fold == TOOLS)
    opened, due = tracker.open_card, _due(tracker)
    # The first thing due rides in the turn bar, as the top of the roster is seldom on screen.
    urgent = 0 if attempt else 1
    cards = [
        _card(tracker, each, prefix, each is opened, panel if in_card else None) for each in fight["fighters"]
    ]
    return html(
        '{1}<div class="rs-scene" id="{0}-scene">{2}</div>{3}<ol class="rs-roster" id="{0}-roster">{4}</ol>'
        '<form class="rs-join" id="{0}-join" data-submit="join" novalidate>{5}'
        '<button class="rs-button">Add fighter</button></form>{6}{7}',
        prefix,
        _bar(tracker, prefix, history, due[:urgent]),
        _guarded(lambda: _scene(tracker, due, urgent)),
        None if in_card or in_tools else panel,
        cards,
        [control(cell, prefix) for cell in tracker.joining.all_cells()],
        panel if in_tools else None,
        _tools(tracker, prefix, history),
    )


def _guarded(draw: Callable[[], object]) -> object:
    """A GM's edit or a file can hold values that the rules reject. The tracker must stay usable."""
    try:
        return draw()
    except RulesError as error:
        return note(f"Edit {error.field}: {error.message}", "warn")


def _due(tracker: Tracker) -> Sequence[tuple[str, str, str]]:
    try:
        return tracker.screen.due(tracker.fight) if tracker.fight["fighters"] else ()
    except RulesError:
        return ()


def _due_buttons(due: Sequence[tuple[str, str, str]]) -> list[Html]:
    return [tap_button(label, "move", actor, move, look="rs-due") for label, move, actor in due]


def _bar(tracker: Tracker, prefix: str, history: dict[str, Any], due: Sequence[tuple[str, str, str]]) -> Html:
    fight, screen = tracker.fight, tracker.screen
    acting = [each["name"] for each in fight["fighters"] if each["id"] == fight["turn"]]
    unsaved = None
    if history.get("unsaved"):
        unsaved = html(
            '<div class="rs-unsaved" role="alert">Not saved ({}). Export before you close this tab.{}</div>',
            history["unsaved"],
            tap_button("Export now", "export"),
        )
    steps = [
        html(
            '<button type="button" class="rs-button rs-{0}" id="{1}-{0}" data-do="{0}" aria-disabled="{2}">'
            "<b>{3}</b> <span>{4}</span></button>",
            do,
            prefix,
            "false" if history.get(do) else "true",
            label,
            history.get(do),
        )
        for do, label in (("undo", "Undo"), ("redo", "Redo"))
    ]
    return html(
        '<div class="rs-bar" id="{}-bar"><div role="status"><span>{}</span> <strong>{}</strong>'
        '<span class="rs-unseen">{}</span></div>{}{}{}{}</div>',
        prefix,
        screen.stage(fight),
        acting,
        history.get("undo"),
        tap_button(screen.next_label(fight), "move", "", "next", look="rs-primary"),
        steps,
        _due_buttons(due),
        unsaved,
    )


def _scene(tracker: Tracker, due: Sequence[tuple[str, str, str]], in_bar: int) -> list[Html | None]:
    fight, screen = tracker.fight, tracker.screen
    if not fight["fighters"]:
        invitation = note("A name is all that a fighter needs. Stats can come later, under Edit.")
        return [invitation, tap_button("Try an example fight", "example", look="rs-primary")]
    urged = [move for _, move, actor in due if not actor]
    buttons = _due_buttons(due[in_bar:])
    buttons += _buttons(tracker, [move for move in screen.fight_moves if move.name not in urged], {}, "")
    if tracker.unusual_rulings():
        buttons.append(tap_button("Switch to this device's rulings", "usual-rulings"))
    return [screen.scene(fight), html('<div class="rs-chips">{}</div>', buttons) if buttons else None]


def _buttons(tracker: Tracker, moves: Sequence[Move], actor: Fighter, fold: str) -> list[Html]:
    return [
        tap_button(move.label, "move", actor.get("id", ""), move.name)
        for move in moves
        if move.fold == fold and offered(move, tracker.fight, actor)
    ]


def _card(tracker: Tracker, fighter: Fighter, prefix: str, opened: bool, panel: Html | None) -> Html:
    fight, screen, ident = tracker.fight, tracker.screen, fighter["id"]
    acting = fight["turn"] == ident
    standing = "Out" if fighter["out"] else "Now" if acting else "Done" if ident in fight["acted"] else ""
    tags = _guarded(
        lambda: [html('<i class="rs-{}">{}</i> ', tone, text) for text, tone in screen.tags(fight, fighter)]
    )
    inside = None
    if opened:
        inside = panel or html(
            '<div class="rs-card-body" id="{}-{}-body">{}<div class="rs-parts">{}</div>{}</div>',
            prefix,
            ident,
            html('<div class="rs-chips">{}</div>', _buttons(tracker, tracker.moves, fighter, "")),
            _guarded(lambda: screen.sheet(fight, fighter)),
            _folds(tracker, fighter, prefix),
        )
    return html(
        '<li id="{0}-{1}-card"{2}{3}><button type="button" class="rs-fighter" id="{0}-{1}-name"'
        ' data-do="choose" data-text="{1}" aria-expanded="{4}"><b>{5}</b> <em>{6}</em> <span>{7}</span>'
        "</button>{8}</li>",
        prefix,
        ident,
        flag('aria-current="true"', acting),
        flag('class="rs-out"', fighter["out"]),
        "true" if opened else "false",
        fighter["name"],
        standing,
        tags,
        inside,
    )


def _folds(tracker: Tracker, fighter: Fighter, prefix: str) -> list[Html]:
    names: list[str] = []
    for move in tracker.moves:
        if move.fold and move.fold not in names:
            names.append(move.fold)
    folds = [(name, _buttons(tracker, tracker.moves, fighter, name)) for name in names]
    return [
        html(
            '<details class="rs-fold" id="{}-{}-fold{}"><summary>{}</summary>'
            '<div class="rs-chips">{}</div></details>',
            prefix,
            fighter["id"],
            index,
            name,
            buttons,
        )
        for index, (name, buttons) in enumerate(folds)
        if buttons
    ]


def _tools(tracker: Tracker, prefix: str, history: dict[str, Any]) -> Html:
    folded = [move for move in tracker.screen.fight_moves if move.fold]
    return html(
        '<div class="rs-tools" id="{}-tools">{}{}{}{}{}<button type="button" class="rs-button" '
        'data-do="awake" aria-pressed="{}">Keep the screen awake</button></div>',
        prefix,
        [_buttons(tracker, [move], {}, move.fold) for move in folded if move.fold != TOOLS],
        _buttons(tracker, tracker.fight_moves, {}, TOOLS),
        tap_button("Export", "export"),
        tap_button("Import", "import"),
        tap_button("Example fight", "example") if tracker.fight["fighters"] else None,
        "true" if history.get("awake") else "false",
    )
