"""The box that adds fighters."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.controls import control
from calculators.engine.fields import Choice, Number, Text
from calculators.engine.form import Form
from calculators.engine.html import html
from calculators.fight.ask import field_for
from rulespy.checks import MAX_FIGHTERS
from rulespy.fight.state import SIDES

if TYPE_CHECKING:
    from calculators.engine.fields import Field
    from calculators.engine.form import Pairs
    from calculators.engine.html import Html
    from calculators.fight.screen import AnyScreen
    from rulespy.fight.play import Action

PREFIX = "new-"


def joining_form(screen: AnyScreen, pairs: Pairs) -> Form:
    """The name, how many, their side, and what else the game asks at once."""
    fields: list[Field] = [
        Text(PREFIX + "name", "Name"),
        Choice(PREFIX + "side", "Side", SIDES[:2]),
        Number(PREFIX + "count", "How many", 1, MAX_FIGHTERS, default=1),
    ]
    for key in screen.asked_on_joining:
        shape = screen.rules.stats.shapes[key]
        fields.append(field_for(PREFIX + key, shape, shape.blank(), ()))
    form = Form(fields, (), pairs)
    form.read()
    return form


def joining_action(form: Form) -> Action:
    """The `add` that the form comes to."""
    return dict({name[len(PREFIX) :]: value for name, value in form.values.items()}, do="add")


def joining_view(form: Form, prefix: str) -> Html:
    """The form and its button."""
    return html(
        '<form class="rs-join rs-fields" id="{}-join" data-submit="join" novalidate>{}'
        '<button class="rs-button">Add fighter</button></form>',
        prefix,
        [control(cell, prefix) for cell in form.all_cells()],
    )
