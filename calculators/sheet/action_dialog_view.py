"""The HTML of a sheet: its fields, the working so far, and whatever it waits for under the thumb."""

import json

from calculators.common.buttons import chips, panel, switch, tap_button
from calculators.common.html import Html, html
from calculators.common.page_context import PageContext
from calculators.common.tray import tray_view
from calculators.engine.answer_view import working_view
from calculators.engine.form_view import form_view
from calculators.sheet.action_dialog import ActionDialog, Draft
from calculators.sheet.editing import EditDialog
from calculators.sheet.screen import Fight
from rulespy.fight.asking import NeedsChoice, NeedsDice
from rulespy.fight.names import family_name, taken_names
from rulespy.fight.save_file import describe_roll


def draft_title(fight: Fight, draft: Draft) -> str:
    """Whose sheet it is, and for what."""
    names = [each["name"] for each in fight["fighters"] if each["id"] == draft["action"].get("actor")]
    return f"{names[0]}: {draft['label']}" if names and names[0] not in draft["label"] else draft["label"]


def sheet_view(sheet: ActionDialog, place: PageContext) -> Html:
    """The whole sheet."""
    stop, outcome = sheet.stop, sheet.outcome
    steps = outcome.working if outcome else stop.working if stop else ()
    dice = [
        html("<li><span>{}</span> <b>{}</b></li>", each.throw.label, describe_roll(each))
        for each in sheet.thrown
    ]
    body = [
        _sections(sheet) if isinstance(sheet, EditDialog) else None,
        form_view(sheet.form, place) if sheet.form.items else None,
        _enemies(sheet)
        if isinstance(stop, NeedsDice) and stop.of and sheet.values["do"] == "initiative"
        else None,
        html('<ul class="rs-thrown">{}</ul>', dice) if dice else None,
        html('<p class="rs-caption">Working</p>{}', working_view(steps, place)) if steps else None,
    ]
    foot = html('<div class="rs-foot">{}{}</div>', _objections(sheet), _waiting(sheet, place.prefix))
    title = draft_title(sheet.fight, sheet.draft)
    return panel(f"{place.prefix}-{sheet.values['do']}-sheet", title, body, foot, look="rs-move")


def _sections(sheet: EditDialog) -> Html:
    back = None if sheet.outer is None else tap_button("‹ Back", "section", "", sheet.outer)
    inner = [tap_button(label + " ›", "section", "", section) for label, section in sheet.inner]
    return chips(back, html("<b>{}</b>", sheet.heading) if back else None, inner)


def _enemies(sheet: ActionDialog) -> Html | None:
    """At initiative, the GM's two short cuts for enemies."""
    fight, taken = sheet.fight, taken_names(sheet.fight)
    kinds = [
        family_name(each["name"], taken)
        for each in fight["fighters"]
        if each["side"] == "enemy" and not each["out"]
    ]
    shared = fight["one_initiative"]
    together = switch(
        "One roll for like enemies", "aside", json.dumps({"one_initiative": not shared}), shared
    )
    rolling = tap_button("Roll for enemies", "roll-enemies") if sheet.draft["rolling"] == "nobody" else None
    return chips(rolling, together if len(set(kinds)) < len(kinds) else None) if kinds else None


def _objections(sheet: ActionDialog) -> Html | None:
    if not sheet.objections or sheet.draft["allowed"]:
        return None
    return html(
        '<p class="rs-status" role="alert"><span>{} The GM can allow it.</span>{}</p>',
        " ".join(sheet.objections),
        tap_button("Allow", "allow"),
    )


def _waiting(sheet: ActionDialog, prefix: str) -> Html:
    stop, entered = sheet.stop, bool(sheet.draft["answers"])
    if isinstance(stop, NeedsDice):
        odds = (
            html('<p class="rs-odds" role="status"><b>{}</b> chance</p>', stop.chance)
            if stop.chance
            else None
        )
        return html("{}{}", odds, tray_view(stop.throw, stop.faces, prefix, erasable=entered))
    erase = tap_button("⌫", "erase", name="Erase the last die or choice") if entered else None
    if isinstance(stop, NeedsChoice):
        question = stop.question
        # A question with no default asks what happened at the table, so no answer is the better one.
        advised = [] if question.default is None else [question.advised]
        options = [
            tap_button(label, "option", "", at, look="rs-primary" if value in advised else "")
            for at, (value, label) in enumerate(question.options)
        ]
        return html(
            '<div class="rs-question" role="group" aria-labelledby="{0}-question">'
            '<p id="{0}-question" role="status">{1}</p>{2}</div>',
            prefix,
            question.label,
            chips(options, erase),
        )
    if sheet.outcome:
        again = tap_button("Roll again", "again") if sheet.thrown else None
        done = tap_button("Done", "done", look="rs-primary") if sheet.finished else None
        return html(
            '<div class="rs-question"><p role="status">{}</p>{}</div>',
            sheet.outcome.title,
            chips(erase, again, done),
        )
    problem = sheet.form.problem
    cells = [cell for cell in sheet.form.all_cells() if cell.blocks]
    says = problem.message if problem else f"Check {cells[0].field.label}. {cells[0].error}"
    clear = tap_button("Clear the dice", "clear") if entered else None
    return html('<div class="rs-question"><p role="status">{}</p>{}</div>', says, chips(erase, clear))
