"""Buttons for actions, and the parts of a card that the GM changes with one tap."""

import json
from collections.abc import Mapping, Sequence

from calculators.common.html import Html, flag, html
from calculators.sheet.screen import Fighter, Move
from rulespy.fight.play import Action


def action_button(
    label: str, action: Action, look: str = "", *, shown: object = None, more: Html | None = None
) -> Html:
    """A button that begins an action. `shown` stands in place of its label, which then only names it."""
    return html(
        '<button type="button" class="rs-button {}" data-do="move" data-text="{}"{}{}>{}</button>',
        look,
        json.dumps([label, action]),
        None if shown is None else html(' aria-label="{}"', label),
        more,
        label if shown is None else shown,
    )


def move_button(move: Move, fighter: Fighter | None = None, look: str = "") -> Html:
    """A move's button, for a fighter or for the whole fight."""
    return action_button(move.label, move.offered_to(fighter) if fighter else move.action, look)


def edit_button(
    fighter: Fighter,
    label: str,
    changes: Mapping[str, object],
    look: str = "",
    *,
    shown: object = None,
    more: Html | None = None,
) -> Html:
    """A button that sets values of a fighter, by path, as the GM's call."""
    return action_button(
        label, {"do": "edit", "actor": fighter["id"], "changes": changes}, look, shown=shown, more=more
    )


def toggle(fighter: Fighter, label: str, path: str, on: bool) -> Html:
    """A condition that a tap turns on or off."""
    return edit_button(
        fighter, label, {path: not on}, more=Html(' aria-pressed="true"' if on else ' aria-pressed="false"')
    )


def amount(fighter: Fighter, label: str, shown: object, *paths: str) -> Html:
    """A count, such as ammunition. A tap opens the fields of these paths alone."""
    return html(
        '<button type="button" class="rs-button rs-amount" data-do="amend" data-key="{}" data-text="{}">'
        "<span>{}</span> <b>{}</b></button>",
        fighter["id"],
        " ".join(paths),
        label,
        shown,
    )


def track(
    fighter: Fighter,
    label: str,
    path: str,
    marked: int,
    boxes: int,
    *,
    mark: str = "full",
    labels: Sequence[object] = (),
    together: int = 1,
) -> Html:
    """A count as boxes. A tap marks them up to that box, or clears it if it is the last one marked.

    `mark` is `full`, `slash` or `cross`, and `labels` stand under the boxes. A line never breaks within
    a group of `together`.
    """
    buttons = [
        edit_button(
            fighter,
            f"{label}, box {number}",
            {path: number - (number == marked)},
            "rs-box",
            shown=html(
                '<i class="rs-{}"></i><span data-says="{}"></span>',
                mark if number <= marked else "empty",
                labels[number - 1] if labels else None,
            ),
            more=flag('aria-pressed="true"', number <= marked),
        )
        for number in range(1, boxes + 1)
    ]
    return html(
        '<div class="rs-wide" role="group" aria-label="{0}"><p class="rs-caption">{0}</p>'
        '<div class="rs-boxes rs-track">{1}</div></div>',
        label,
        [html("<span>{}</span>", buttons[at : at + together]) for at in range(0, boxes, together)],
    )
