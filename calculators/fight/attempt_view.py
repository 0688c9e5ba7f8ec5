"""The HTML of the move being filled in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.answer import Answer
from calculators.engine.answer_view import details_view, refusal
from calculators.engine.controls import tap_button
from calculators.engine.dock import dock_view
from calculators.engine.form_view import form_view
from calculators.engine.html import html

if TYPE_CHECKING:
    from calculators.engine.html import Html
    from calculators.engine.place import Place
    from calculators.fight.attempt import Attempt


def attempt_view(attempt: Attempt, place: Place) -> Html:
    """The form, what the rules object to, the odds or the result, and Apply."""
    answer = _answer(attempt)
    objections = None
    if attempt.objections:
        objections = html(
            '<p class="rs-status" role="alert">{} The GM can allow it, and the log will say so.</p>',
            " ".join(attempt.objections),
        )
    button = None
    if attempt.outcome:
        label, do = ("Allow", "override") if attempt.objections else ("Apply", "apply")
        button = tap_button(label, do, look="rs-primary")
    return html(
        '<section class="rs-move" id="{0}-{1}-move" aria-label="{2}" tabindex="-1"><header><b>{2}</b>{3}'
        "</header><div>{4}{5}{6}</div>{7}</section>",
        place.prefix,
        attempt.move.name,
        attempt.move.label,
        tap_button("Cancel", "cancel"),
        objections,
        form_view(attempt.form, place),
        dock_view(answer, attempt.form, place, attempt.move.label, button),
        details_view(answer, place),
    )


def _answer(attempt: Attempt) -> Answer:
    form, outcome, preview = attempt.form, attempt.outcome, attempt.answer
    if form.problem:
        return Answer(attempt.move.label, detail=form.problem.message)
    if form.refused:
        return refusal(form)
    if not outcome:
        return preview or Answer(attempt.move.label, detail=attempt.waiting)
    if not preview:
        return Answer(attempt.move.label, detail=outcome.title, working=outcome.working)
    preview.working = outcome.working
    return preview
