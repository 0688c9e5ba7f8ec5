"""The moves that declare something other than an attack."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.endworld.fight.forms import actions_field, sector_field
from calculators.endworld.gear import defense_value
from calculators.endworld.rolling import bonus_field, selectors_field, sorted_dice
from calculators.engine.answer import Answer
from calculators.engine.drawings import note
from calculators.engine.fields import Choice, Dice, Group, Number, Switch, Text
from calculators.fight.screen import Move
from calculators.fight.shared_moves import TOOLS
from rulespy.checks import MAX_AMOUNT
from rulespy.endworld.fight.acting import averaged_with, counts_as, dice_for
from rulespy.endworld.fight.bodies import parts
from rulespy.endworld.fight.declaring import OTHER_ACTION, defense_selectors, other_uses
from rulespy.endworld.selectors import make_check, pool_size
from rulespy.words import number
from rulespy.working import Working

if TYPE_CHECKING:
    from typing import Any

    from calculators.engine.fields import Field, Layout, Values
    from calculators.engine.html import Html
    from rulespy.endworld.fight.bodies import Stored
    from rulespy.fight.shapes import Fight, Fighter

MORE = "More actions"


def _net(fighter: Fighter, values: Values, working: Working) -> int:
    uses = other_uses(values.get("uses", "movement"))
    return dice_for(working, fighter, uses, values["bonus"], values["actions"])


def _dice(fighter: Fighter) -> Dice:
    return Dice("dice", "Dice", lambda values: pool_size(_net(fighter, values, Working())))


def _sniping_note(fighter: Fighter) -> Html | None:
    return (
        note(f"This gives up the sniping bonus of +{fighter['sniping']}.", "warn")
        if fighter["sniping"]
        else None
    )


def _defense_move(kind: str, label: str, word: str, lasts: str) -> Move:
    def fields(_: Fight, fighter: Fighter) -> Layout:
        full = [defense_value("full_cover", "Full cover", "Its flat bonus")] if kind == "cover" else []
        return [actions_field(fighter), bonus_field()] + full + [_dice(fighter)]

    def preview(fight: Fight, fighter: Fighter, values: Values) -> Answer:
        working, selectors = Working(), defense_selectors(fighter, kind)
        net = _net(fighter, values, working)
        check = make_check(selectors, values["dice"], bonus=net, modifier=values.get("full_cover", 0))
        earlier = averaged_with(fight, fighter, kind) if kind == "dodge" else []
        if check.result is None:
            mean = check.distribution.map(lambda each: counts_as(earlier, each)).mean
            detail = f"Roll {check.pool} dice"
            return Answer(
                f"{word}: about {mean}", _sniping_note(fighter), detail=detail, working=working.steps
            )
        dice = sorted_dice("Dice, lowest first", check.roll, selectors)
        result = counts_as(earlier, check.result)
        return Answer(f"{word} {result}", _sniping_note(fighter), dice, detail=lasts)

    return Move(kind, label, fields=fields, preview=preview)


def _other_fields(_: Fight, fighter: Fighter) -> Layout:
    def rolls(values: Values) -> bool:
        return bool(values["rolls"])

    what, selectors = Text("what", "What"), selectors_field()
    threshold = Number("threshold", "Threshold", 1, MAX_AMOUNT, optional=True)
    for field in (what, threshold):
        field.default = fighter["task"][field.name]
    selectors.default = tuple(fighter["task"]["selectors"])
    uses = [("nothing", "Neither"), ("movement", "Movement"), ("sensing", "Sensing")]
    rare: list[Field] = [bonus_field(), Switch("offensive", "Offensive"), Choice("uses", "Relies on", uses)]
    return [
        what,
        actions_field(fighter),
        Switch("rolls", "Needs a check", default=True),
        selectors.when(rolls),
        threshold.when(rolls),
        Group("Bonus dice, offensive", [field.when(rolls) for field in rare], folded=True),
        _dice(fighter).when(rolls),
    ]


def _other_preview(fight: Fight, fighter: Fighter, values: Values) -> Answer:
    if not values["rolls"]:
        return Answer("No check", _sniping_note(fighter))
    working, selectors, threshold = Working(), values["selectors"], values["threshold"]
    check = make_check(selectors, values["dice"], bonus=_net(fighter, values, working))
    same = fighter["task"]["what"] == (values["what"] or OTHER_ACTION)
    earlier = averaged_with(fight, fighter, "other") if same else []
    banked = fighter["banked"]["other"] if earlier and threshold else 0
    if check.result is None:
        spread = check.distribution.map(lambda each: counts_as(earlier, each) + banked)
        headline = f"{spread.at_least(threshold)} to succeed" if threshold else f"About {spread.mean}"
        detail = f"Roll {check.pool} dice"
        return Answer(headline, _sniping_note(fighter), detail=detail, working=working.steps)
    result = counts_as(earlier, check.result) + banked
    detail = "" if threshold is None else f"{'Meets' if result >= threshold else 'Short of'} {threshold}"
    dice = sorted_dice("Dice, lowest first", check.roll, selectors)
    return Answer(f"Result {number(result)}", _sniping_note(fighter), dice, detail=detail)


def _other_action(_: Fight, __: Fighter, values: Values) -> dict[str, Any]:
    action = dict(values)
    if not action.pop("rolls"):
        action["selectors"] = None
    return action


def _shields_down(fighter: Fighter) -> list[Stored]:
    return [
        part for part in parts(fighter) if part["shield"] and part["shield_down"] and not part["rebooting"]
    ]


def _scale_fields(fight: Fight, _: Fighter) -> Layout:
    return [
        Number("minutes", "Interval, minutes", 1, MAX_AMOUNT, default=fight["minutes"]),
        Number("share", "Carry over, %", 0, 100, default=fight["share"], step=25, hint="Storyteller's call"),
    ]


DODGE = _defense_move("dodge", "Dodge", "Dodge", "Lasts this round")
COVER = _defense_move("cover", "Take cover", "Cover", "Lasts until left or flanked")
LEAVE_COVER = Move("leave-cover", "Leave cover", offered=lambda _, who: who["cover"] or who["full_cover"])
OTHER = Move(
    "other", "Other action", fields=_other_fields, preview=_other_preview, action=_other_action, fold=MORE
)
RESTART_SHIELD = Move(
    "restart-shield",
    "Restart shield",
    fields=lambda _, fighter: [sector_field(_shields_down(fighter)), actions_field(fighter)],
    offered=lambda _, fighter: _shields_down(fighter),
)
SCALES = [
    Move(
        "tactical",
        "Tactical Combat",
        fields=_scale_fields,
        action=lambda _, __, values: dict(values, do="scale", tactical=True),
        fold=TOOLS,
    ),
    Move(
        "detailed",
        "Back to Detailed Combat",
        action=lambda *_: {"do": "scale", "tactical": False},
        offered=lambda fight, _: fight["tactical"],
    ),
]
