"""The Armour Track: what each spend would leave of a hit."""

from calculators.common.drawings import grid, pick, tracks
from calculators.engine.answer import Answer, figure
from calculators.engine.calculator import Calculator, named
from calculators.engine.fields import Choice, Group, Number, Numbers, Values
from calculators.engine.next_steps import Carry
from calculators.rustpnk.parts.drawings import armour_track
from rulespy.rustpnk.armour import MAX_BOXES, MAX_PIECES, spend_armour
from rulespy.rustpnk.harm import HARM_NAMES, HARMS, SHORT_HARM
from rulespy.words import counted


def answer(values: Values) -> Answer:
    hit = spend_armour(**named(values, "harm track marked spend pieces"))
    options = [
        [pick(f"Mark {each.spend}", "spend", each.spend), HARM_NAMES[each.harm_taken], each.armour_left]
        for each in hit.options
    ]
    marking = "Mark " + counted(hit.spent, "box", "boxes") if hit.spent else "No box marked"
    return Answer(
        HARM_NAMES[hit.harm_taken],
        grid("What each spend leaves", ["Spend", "You take", "Boxes left"], options, marked=hit.spent),
        figure("armour_left", "Armour left", hit.armour_left),
        figure("marked", "Marked in all", hit.marked),
        tracks("", [("Track", armour_track(hit.track, hit.marked, hit.spent))]) if hit.track else None,
        detail=f"{marking}, {hit.armour_left} left",
        tone="good" if hit.harm_taken == "none" else "bad" if hit.harm_taken == "trauma" else "warn",
        says={"harm_taken": hit.harm_taken},
        working=hit.working,
        carries=Carry("Next hit", f"{hit.marked} marked", {"marked": hit.marked}, ["spend"])
        if hit.spent
        else None,
    )


CALCULATOR = Calculator(
    "rustpnk/armour",
    title="Armour Track",
    summary="What a hit becomes for each box of Armour that you could mark.",
    jobs=["damage", "defense"],
    rule="rustpnk#armour-track",
    fields=[
        Choice("harm", "The hit", [(harm, SHORT_HARM[harm]) for harm in HARMS[:-1]]),
        Number("track", "Boxes on track", 0, MAX_BOXES, default=0),
        Number("marked", "Already marked", 0, MAX_BOXES, default=0),
        Number("spend", "Mark now", 0, MAX_BOXES, default=0),
        Group(
            "Add pieces of Armour",
            [Numbers("pieces", "Boxes from each", 0, MAX_BOXES, most=MAX_PIECES, hint="Such as: 2, 1")],
            folded=True,
        ),
    ],
    example="harm=level-two & track=3",
    answer=answer,
)
