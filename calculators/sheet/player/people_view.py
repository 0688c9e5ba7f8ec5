"""Getting in, and switching: the played characters, the saved and ready ones, and the Name box."""

from collections.abc import Sequence
from typing import TypedDict

from calculators.common.buttons import OPEN_FILE, chips
from calculators.common.html import Html, html
from calculators.common.page_context import PageContext
from calculators.sheet.player.game_sheet import AnySheet

# The key of the Name box, which the page reads for itself.
NAME = "new-name"
# Above the reader's own limit, so that the reader is the one to say when a text is too long.
_MOST_TYPED = 2_000_000


class People(TypedDict):
    """The names of those who have a sheet on this device, and of the library's others."""

    played: list[str]
    saved: list[str]
    enemies: list[str]


def people_view(sheet: AnySheet, people: People, current: str, context: PageContext) -> list[Html | None]:
    """A button for each character but the `current` one, and the Name box, which the page fills."""
    known = people["played"] + people["saved"]
    ready = [line for line in sheet.ready if line.partition(":")[0] not in known]
    return [
        _group("Your characters", [_pick(name) for name in people["played"] if name != current]),
        _group("From your library", [_pick(name) for name in people["saved"]]),
        html('<div id="{}-name-box" data-apart>{}</div>', context.prefix, _name_box(sheet, context.prefix)),
        _group("Or start with one that we made", [_pick(line.partition(":")[0], line) for line in ready]),
    ]


def _name_box(sheet: AnySheet, prefix: str) -> Html:
    return html(
        '<form class="rs-join" data-submit="join" novalidate><div class="rs-field rs-lines">'
        '<label for="{0}-{1}">Name</label><textarea id="{0}-{1}" name="{1}" data-key="{1}" data-most="{2}"'
        ' rows="2" placeholder="A name, a stat line, or paste your sheet" aria-describedby="{0}-preview"'
        ' autocomplete="off" spellcheck="false" enterkeyhint="done"></textarea>{4}</div>'
        '<button class="rs-button rs-primary">Add</button><div class="rs-preview" id="{0}-preview"></div>'
        '</form><p class="rs-hint">Such as “{3}”</p>',
        prefix,
        NAME,
        _MOST_TYPED,
        sheet.ready[0],
        OPEN_FILE,
    )


def _group(title: str, buttons: Sequence[Html]) -> Html | None:
    return html('<div><p class="rs-caption">{}</p>{}</div>', title, chips(buttons)) if buttons else None


def _pick(name: str, line: str = "") -> Html:
    return html(
        '<button type="button" class="rs-button" data-do="{0}" data-text="{1}" data-character="{2}">'
        "{2}</button>",
        "ready" if line else "pick",
        line or name,
        name,
    )
