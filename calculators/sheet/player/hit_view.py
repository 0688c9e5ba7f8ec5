"""The HTML of I'm hit, until Take is tapped: where, how much, and what that would come to."""

from calculators.common.buttons import panel, tap_button
from calculators.common.html import Html, html
from calculators.common.page_context import PageContext
from calculators.engine.controls import control
from calculators.engine.fields import Field
from calculators.engine.form_view import form_view
from calculators.sheet.player.dialogs import HIT, HitDialog
from calculators.sheet.screen import Fighter


def hit_view(dialog: HitDialog, me: Fighter, context: PageContext) -> Html:
    """The dialog. The amount stands beside Take, so that a phone's keyboard leaves both in sight."""
    sheet, form = dialog.sheet, dialog.form
    places = sheet.places(me, form.values[sheet.place_key]) if sheet.place_key in form.cells else None
    apart = [sheet.amount_key] + [sheet.place_key] * bool(places)
    form.layout = [each for each in form.layout if not (isinstance(each, Field) and each.name in apart)]
    body = html('<div class="rs-hit">{}{}</div>', places, form_view(form, context) if form.layout else None)
    says = form.problem.message if form.problem else ""
    if dialog.outcome and dialog.has_amount:
        says = sheet.say(dialog.outcome, me)
    elif places and not (says or dialog.has_amount):
        says = "Tap where, and enter how much."
    elif places and not (says or form.values[sheet.place_key]):
        says = "Tap where, or take it and roll for the place."
    foot = html(
        '<div class="rs-foot rs-take"><p role="status">{}</p>{}{}</div>',
        says,
        control(form.cells[sheet.amount_key], context.prefix) if sheet.amount_key in form.cells else None,
        tap_button("Take it", "take", look="rs-primary"),
    )
    return panel(context.prefix + "-hit", HIT, body, foot, look="rs-move")
