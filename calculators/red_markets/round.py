"""What a stance leaves a Taker against the attacks that are coming."""

from calculators.common.drawings import note
from calculators.engine.answer import Answer, figure
from calculators.engine.calculator import Calculator, named
from calculators.engine.fields import Choice, Group, Number, Switch, Values
from calculators.engine.next_steps import Carry
from calculators.red_markets.parts.rolling import options
from rulespy.red_markets.actions import MAX_ACTIONS, MAX_ATTACKS, STANCES, plan_round
from rulespy.words import counted


def answer(values: Values) -> Answer:
    plan = plan_round(**named(values, "stance attacks other_twitches carried_twitch keeps_twitch"))
    hits = plan.automatic_hits
    detail = counted(plan.dodges, "attack") + " to dodge or block" if plan.dodges else ""
    kept = plan.twitches_next_round > 1
    onward = Carry("Next round", "a twitch kept" if kept else "no twitch kept", {"carried_twitch": kept})
    return Answer(
        counted(hits, "automatic hit") if hits else "No automatic hits",
        figure("tactics", "Tactics in order", plan.tactics),
        figure("late_tactics", "Late tactics", plan.late_tactics or None),
        figure("twitches", "Twitches", plan.twitches),
        figure("twitches_next_round", "Twitches next round", plan.twitches_next_round),
        note("Twitching loses this round's work on the task.", "warn") if plan.task_interrupted else None,
        detail=detail,
        tone="bad" if hits else "good",
        says={"automatic_hits": hits, "dodges": plan.dodges, "task_interrupted": plan.task_interrupted},
        working=plan.working,
        carries=None if kept == values["carried_twitch"] else onward,
    )


CALCULATOR = Calculator(
    "red-markets/round",
    title="Plan a round",
    summary="What full offense, full defense or a task leaves you, and the attacks that get through.",
    jobs=["defense"],
    rule="red-markets#actions",
    fields=[
        Choice("stance", "This round", options(STANCES)),
        Number("attacks", "Attacks coming", 0, MAX_ATTACKS, default=0),
        Number("other_twitches", "Other twitches", 0, MAX_ACTIONS, default=0, hint="Cover, a quick draw"),
        Group(
            "Upgraded gear",
            [Switch("carried_twitch", "Kept one last round"), Switch("keeps_twitch", "Can keep a twitch")],
            folded=True,
        ),
    ],
    example="",
    answer=answer,
)
