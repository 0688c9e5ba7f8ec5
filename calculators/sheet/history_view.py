"""The HTML of Undo and Redo, of unfinished dialogs, and of the warning that play is not saved."""

from typing import TypedDict

from calculators.common.buttons import tap_button
from calculators.common.html import Html, flag, html
from calculators.sheet.action_dialog_view import draft_title
from calculators.sheet.open_fight import OpenFight


class HistoryState(TypedDict, total=False):
    """What only the page knows of a fight's history.

    `undo` and `redo` are the titles of those steps, and `unsaved` is why storage failed. The rest are as
    in a `Step`.
    """

    undo: str | None
    redo: str | None
    said: str
    afterthought: str
    replaced: bool
    unsaved: str | None


def undo_buttons(state: OpenFight, history: HistoryState, prefix: str) -> list[Html]:
    """Undo and Redo, each named for its change. With `data-die`, the page passes the tap on to Python."""
    buttons = []
    for do, label, key, die, title in (
        ("undo", "Undo", "U", state.undoes_dice, history.get("undo")),
        ("redo", "Redo", "Y", bool(state.view["erased"]), history.get("redo")),
    ):
        change = "the last die or choice" if die else (title or "").split("\n")[0]
        buttons.append(
            html(
                '<button type="button" class="rs-button" id="{0}-{1}" data-do="{1}" aria-label="{2}{3}"'
                ' title="{2}{3}" aria-keyshortcuts="{4}" aria-disabled="{5}"{6}>{2}</button>',
                prefix,
                do,
                label,
                change and ": " + change,
                key,
                "false" if change else "true",
                flag("data-die", die),
            )
        )
    return buttons


def unsaved_view(history: HistoryState) -> Html | None:
    """The warning that storage has refused the fight, if it has."""
    cause = history.get("unsaved")
    template = '<p class="rs-unsaved" role="alert">Not saved ({}). Export before you close this tab.{}</p>'
    return html(template, cause, tap_button("Export now", "export")) if cause else None


def drafts_view(state: OpenFight) -> list[Html]:
    """A button that reopens each unfinished dialog, and one that discards it."""
    titles = [draft_title(state.fight, draft) for draft in state.view["drafts"]]
    return [
        html(
            '<div class="rs-draft">{}{}</div>',
            tap_button("Unfinished. " + title, "resume", "", at),
            tap_button("×", "discard", "", at, name="Discard " + title),
        )
        for at, title in enumerate(titles)
    ]
