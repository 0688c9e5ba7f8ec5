"""The HTML of one field."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.fields import Choice, Dice, Number, Switch
from calculators.engine.html import Html, flag, html
from rulespy import reading

if TYPE_CHECKING:
    from calculators.engine.cell import Cell

# Options whose labels fit across a phone are one tap each; the rest go in a menu.
_SEGMENTS_FIT = 42


def control(cell: Cell, prefix: str, row: str = "") -> Html:
    """A field with its label and messages. `row` names its row for screen readers."""
    # A tap changes few fields, so the others are not drawn again. Dice are drawn from their text alone.
    value = None if isinstance(cell.field, Dice) else cell.value
    state = (prefix, row, cell.field.default, cell.text, value, cell.error, cell.prompt)
    last = cell.field.drawn.get(cell.key)
    if last is None or last[0] != state:
        last = cell.field.drawn[cell.key] = (state, _draw(cell, prefix, row))
    return last[1]


def _draw(cell: Cell, prefix: str, row: str) -> Html:
    field = cell.field
    ident = f"{prefix}-{cell.key}"
    label = html('{}<span class="rs-unseen">, {}</span>', field.label, row) if row else field.label
    understood = "" if cell.error else field.understood(cell.text)
    hint = "Read as " + understood if understood else field.hint
    shared = html(
        ' name="{}" data-key="{}"{}{}',
        field.name,
        cell.key,
        html(' aria-describedby="{}-says"', ident) if cell.error or hint else None,
        flag('aria-invalid="true"', cell.error),
    )
    kind = field.kind
    if isinstance(field, Number):
        limits = html(' data-range="{} {} {}"', field.low, field.high, field.step)
        body = _stepper(cell, ident, label, html("{}{}", shared, limits))
    elif isinstance(field, Dice):
        compact = bool(row) or field.compact
        body = _dice(cell, field, ident, label, shared, compact)
        kind = "narrow" if compact and field.single else kind
    elif isinstance(field, Switch) and not cell.error:
        tick = html(
            '<input type="checkbox" id="{}" value="yes"{}{}>', ident, shared, flag("checked", cell.value)
        )
        body = html('<label class="rs-tick">{}<span>{}</span></label>', tick, label)
    elif isinstance(field, Choice) and kind == "checklist" and not cell.error:
        body = _checklist(cell, field, label)
    elif isinstance(field, (Choice, Switch)) and kind != "checklist":
        body = _choice(cell, field, ident, label, shared, bool(row))
    else:
        body = html('<label for="{}">{}</label>{}', ident, label, _input(cell, ident, shared))
    says = None
    if cell.error:
        says = html('<p class="rs-error" id="{}-says" data-error="{}">{}</p>', ident, field.name, cell.error)
    elif hint:
        says = html('<p class="rs-hint" id="{}-says">{}</p>', ident, hint)
    return html('<div class="rs-field rs-{}" id="{}-field">{}{}</div>', kind, ident, body, says)


def tap_button(
    label: object, do: str, key: str = "", text: object = "", *, name: str = "", look: str = ""
) -> Html:
    """A button that sends a tap to Python. `name` is what a screen reader says if the label is a symbol."""
    return html(
        '<button type="button" class="rs-button {}" data-do="{}" data-key="{}" data-text="{}"{}>{}</button>',
        look,
        do,
        key,
        text,
        html(' aria-label="{}"', name) if name else None,
        label,
    )


def _input(cell: Cell, ident: str, shared: Html, *, numeric: bool = False) -> Html:
    return html(
        '<input type="text" id="{}" value="{}" placeholder="{}" autocomplete="off" spellcheck="false"{}{}>',
        ident,
        cell.text,
        cell.prompt or cell.field.write(cell.field.default),
        shared,
        flag('inputmode="numeric"', numeric),
    )


def _stepper(cell: Cell, ident: str, label: object, shared: Html) -> Html:
    return html(
        '<label for="{}">{}</label><div class="rs-joined">{}{}{}</div>',
        ident,
        label,
        tap_button("−", "step", cell.key, -1, name="Lower " + cell.field.label),
        _input(cell, ident, shared, numeric=True),
        tap_button("+", "step", cell.key, 1, name="Raise " + cell.field.label),
    )


def _choice(
    cell: Cell, field: Choice | Switch, ident: str, label: object, shared: Html, in_row: bool
) -> Html:
    chosen = cell.text if cell.error else field.write(cell.value)
    options = list(field.options)
    if chosen and chosen not in [code for code, _ in options]:
        options.append((chosen, chosen))
    if (
        cell.error
        or in_row
        or len(options) > 5
        or sum([len(text) + 3 for _, text in options]) > _SEGMENTS_FIT
    ):
        entries = [
            html('<option value="{}"{}>{}</option>', code, flag("selected", code == chosen), text)
            for code, text in options
        ]
        return html(
            '<label for="{0}">{1}</label><select id="{0}"{2}>{3}</select>', ident, label, shared, entries
        )
    segments = [
        html(
            '<label><input type="radio" value="{}"{}{}><span>{}</span></label>',
            code,
            shared,
            flag("checked", code == chosen),
            text,
        )
        for code, text in options
    ]
    return html('<fieldset><legend>{}</legend><div class="rs-segments">{}</div></fieldset>', label, segments)


def _checklist(cell: Cell, field: Choice, label: object) -> Html:
    chips = [
        html(
            '<button type="button" class="rs-button" data-do="toggle" data-key="{}" data-text="{}"'
            ' aria-pressed="{}">{}</button>',
            cell.key,
            code,
            "true" if code in cell.value else "false",
            text,
        )
        for code, text in field.options
    ]
    return html('<fieldset><legend>{}</legend><div class="rs-chips">{}</div></fieldset>', label, chips)


def _dice(cell: Cell, field: Dice, ident: str, label: object, shared: Html, compact: bool) -> Html:
    prompt = html('<span class="rs-prompt">{}</span>', cell.prompt if reading.tidy(cell.text) else "")
    erase = tap_button("⌫", "erase", cell.key, name="Erase the last die of " + field.label)
    close = html(' popovertarget="{}-pad" popovertargetaction="hide"', ident)
    pad = _pad(cell, field, close if compact and field.single else None)
    if compact:
        # A pad in every row would push the rest off the screen, so it slides up when asked for.
        buttons = html(
            '<button type="button" class="rs-button" popovertarget="{}-pad" aria-label="Tap faces for {}">'
            '<span class="rs-die rs-d{} rs-{}"></span></button>',
            ident,
            field.label,
            field.sides,
            field.colour or "plain",
        )
        pad = html(
            '<div class="rs-sheet" id="{}-pad" popover><div><span>{}: <b>{}</b> {}</span>{}'
            '<button type="button" class="rs-button"{}>Done</button></div>{}</div>',
            ident,
            label,
            cell.text,
            prompt,
            erase,
            close,
            pad,
        )
    else:
        buttons = html("{}{}", erase, tap_button("↻", "roll", cell.key, name="Throw only " + field.label))
    return html(
        '<label for="{}">{}</label>{}<div class="rs-joined">{}{}</div>{}',
        ident,
        label,
        prompt,
        _input(cell, ident, shared, numeric=field.single),
        buttons,
        pad,
    )


def _pad(cell: Cell, field: Dice, attributes: Html | None) -> Html:
    # Filled by replacing, as ten templates a pad are slow on a phone.
    face = html(
        '<button type="button" data-do="face" data-text="@"{}><span class="rs-die rs-d{} rs-{}">@</span>'
        "</button>",
        attributes,
        field.sides,
        field.colour or "plain",
    )
    return html(
        '<div class="rs-pad rs-pad{}" role="group" aria-label="{} faces" data-key="{}">{}</div>',
        field.sides,
        field.label,
        cell.key,
        Html("".join([face.text.replace("@", str(number)) for number in range(1, field.sides + 1)])),
    )
