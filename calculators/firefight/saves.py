"""The stun and death saves of a later turn."""

from calculators.common.drawings import Tone
from calculators.engine.answer import Answer, figure
from calculators.engine.calculator import Calculator, named
from calculators.engine.fields import Group, Number, Values, amount, modifier, trait
from calculators.firefight.parts.drawings import save_words, wound_track
from calculators.firefight.parts.fields import body_field, save_dice
from rulespy.checks import MAX_TRAIT
from rulespy.firefight.saves import Condition, Save, resolve_saves
from rulespy.words import label_of, number

_NAMES = "body wounds ref encumbrance stun_modifier stun_die death_die"


def _condition(values: Values) -> Condition:
    return resolve_saves(**named(values, _NAMES))


def _verdict(now: Condition) -> tuple[str, Tone]:
    if now.stun is None:
        return "Dead", "bad"
    if now.death and now.death.passed is False:
        return "Dies at the turn's end", "bad"
    if now.stun.passed is None or (now.death and now.death.passed is None):
        return label_of(now.state), "plain"
    return (
        (label_of(now.state) + ", can act", "good")
        if now.stun.passed
        else (label_of(now.state) + ", stunned", "bad")
    )


def answer(values: Values) -> Answer:
    now = _condition(values)
    headline, tone = _verdict(now)
    stun, death = now.stun, now.death
    return Answer(
        headline,
        figure("stun_target", f"Stun save, {stun.chance}", stun.target, "≤ " + number(stun.target))
        if stun
        else None,
        figure("death_target", f"Death save, {death.chance}", death.target, "≤ " + number(death.target))
        if death
        else None,
        figure("current_ref", "REF now", now.ref),
        wound_track(values["wounds"], values["wounds"]),
        detail=(save_words("Stun", stun) + " " + save_words("Death", death)).strip(),
        tone=tone,
        says={
            "state": now.state,
            "stun_passed": stun and stun.passed,
            "death_passed": death and death.passed,
        },
        working=now.working,
    )


def _saves(values: Values) -> tuple[Save | None, Save | None]:
    now = _condition(values)
    return now.stun, now.death


_STUN, _DEATH = save_dice(_saves, ["body", "wounds"])

CALCULATOR = Calculator(
    "firefight/saves",
    title="Stun and death saves",
    summary="The wound state for a total of damage, its saves, and what is left of REF.",
    jobs=["damage", "defense"],
    rule="firefight#stun-save",
    fields=[
        body_field(),
        amount("wounds", "Total damage"),
        Group(
            "REF and modifiers",
            [
                Number("ref", "Unhurt REF", 0, MAX_TRAIT, optional=True),
                trait("encumbrance", "Encumbrance"),
                modifier("stun_modifier", "Stun modifier"),
            ],
            folded=True,
        ),
        _STUN,
        _DEATH,
    ],
    example="body=6",
    answer=answer,
)
