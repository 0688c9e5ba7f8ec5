"""The one drawing of a whole character, for the sheet, the tracker's card, the library and the rules."""

from calculators.common.drawings import with_rule_links
from calculators.common.html import Html, flag, html
from calculators.common.page_context import PageContext
from calculators.sheet.screen import AnyScreen, Fight, Fighter


def fighter_drawing(
    screen: AnyScreen, fight: Fight, fighter: Fighter, context: PageContext, *, tappable: bool = True
) -> Html:
    """Their harm, armour, weapons and conditions. If `tappable`, a tap on a box or a count corrects it."""
    drawn = html(
        '<fieldset class="rs-drawing" aria-label="{}"{}>{}</fieldset>',
        fighter["name"],
        flag("disabled", not tappable),
        screen.card(fight, fighter),
    )
    return with_rule_links(drawn, context)
