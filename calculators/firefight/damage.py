"""One hit, through armour to the wound track."""

from calculators.common.drawings import Tone, note
from calculators.engine.answer import Answer, figure, result
from calculators.engine.calculator import Calculator
from calculators.engine.fields import Choice, Die, Group, Number, Numbers, Switch, Values, amount
from calculators.firefight.parts.drawings import save_words, wound_track
from calculators.firefight.parts.fields import body_field, given, save_dice
from calculators.firefight.parts.next_steps import saves_step
from calculators.firefight.rulings import HEAD, WEAR
from rulespy.firefight.armor import LOCATIONS, MAX_LAYERS, MAX_SP, location_of
from rulespy.firefight.damage import SOURCES, Hit, resolve_hit
from rulespy.firefight.saves import Save
from rulespy.words import label_of, listed, number

_NAMES = ("damage", "body", "armor", "wounds", "ap", "cover", "source", "hard_layer", "stun_die", "death_die")


def _hit(values: Values) -> Hit | None:
    """None while the location is still to be rolled."""
    location = values["location"]
    if location == "rolled":
        if values["location_die"] is None:
            return None
        location = location_of(values["location_die"])
    return resolve_hit(location=location, **given(values, _NAMES + ("head_before_btm", "armor_wear")))


def _saves(values: Values) -> tuple[Save | None, Save | None]:
    hit = _hit(values)
    return (hit.stun, hit.death) if hit else (None, None)


def _meets_armor(values: Values) -> bool:
    return bool(values["source"] != "choke")


def _verdict(hit: Hit) -> tuple[str, str, Tone]:
    if hit.killed:
        return (
            "Dead",
            f"{hit.wounds} damage in all" if hit.state == "dead" else f"{hit.wound} to the head",
            "bad",
        )
    if hit.dead:
        return "Dies at the turn's end", f"{hit.wound} damage. Death save failed.", "bad"
    saves = (save_words("Stun", hit.stun) + " " + save_words("Death", hit.death)).strip()
    stunned = hit.stun is not None and hit.stun.passed is False
    if not hit.wound:
        return "Stunned, no wound" if stunned else "No wound", saves, "warn" if stunned else "good"
    lost = label_of(hit.location or "") + " destroyed. " if hit.limb_lost else ""
    headline = f"{hit.wound} damage: {'stunned' if stunned else label_of(hit.state)}"
    return headline, lost + saves, "bad" if hit.death or stunned else "warn"


def answer(values: Values) -> Answer:
    hit = _hit(values)
    if hit is None:
        return Answer("Roll for location", wound_track(values["wounds"], values["wounds"]))
    headline, detail, tone = _verdict(hit)
    worn = hit.armor != tuple(values["armor"])
    return Answer(
        headline,
        figure("sp", "Combined SP", hit.sp),
        figure("state", f"{hit.wounds} in all", hit.state, label_of(hit.state)),
        figure(
            "stun_target",
            "Stun save" if hit.stun else "Stun save, not due",
            hit.stun_target,
            "≤ " + number(hit.stun_target),
        ),
        figure("death_target", "Death save", hit.death.target, "≤ " + number(hit.death.target))
        if hit.death
        else None,
        figure("location", "Location", hit.location, label_of(hit.location or ""))
        if values["location_die"]
        else None,
        wound_track(values["wounds"], hit.wounds),
        result("armor_left", hit.armor, note(f"The armour there is now SP {listed(hit.armor)}."))
        if worn
        else None,
        detail=detail,
        tone=tone,
        says={
            "wound": hit.wound,
            "dead": hit.killed,
            "dying": hit.dead and not hit.killed,
            "limb_lost": hit.limb_lost,
            "stunned": None if hit.stun is None or hit.stun.passed is None else not hit.stun.passed,
        },
        working=hit.working,
        leads_to=[saves_step(values["body"], hit.wounds)] if hit.stun and not hit.dead else [],
    )


_STUN, _DEATH = save_dice(_saves, ["source", "damage", "location", "location_die", "armor", "body", "wounds"])

CALCULATOR = Calculator(
    "firefight/damage",
    title="Damage",
    summary="One hit through layered armour and BTM, to the wound track and its saves.",
    jobs=["damage"],
    rule="firefight#taking-a-hit",
    fields=[
        Choice("source", "Hit by", SOURCES),
        amount("damage", "Damage rolled"),
        Switch("ap", "AP round").when(lambda values: values["source"] == "normal"),
        Choice(
            "location",
            "Location",
            [(slug, label_of(slug)) for slug, _, _ in LOCATIONS] + [("rolled", "Roll for it")],
            default="torso",
        ).when(_meets_armor),
        Numbers("armor", "Armour SP", 0, MAX_SP, most=MAX_LAYERS, hint="Each layer, skin outward").when(
            _meets_armor
        ),
        Number("hard_layer", "Hard layer", 0, MAX_LAYERS, default=0, hint="1 is innermost, 0 none").when(
            lambda values: values["source"] in ("blade", "monoblade")
        ),
        body_field(),
        amount("wounds", "Damage so far"),
        Group("Cover", [Number("cover", "Cover's SP", 0, MAX_SP, default=0).when(_meets_armor)], folded=True),
        Die(
            "location_die",
            "Location d10",
            lambda values: int(values["location"] == "rolled"),
            about=["damage"],
        ),
        _STUN,
        _DEATH,
    ],
    rulings=[HEAD, WEAR],
    example="damage=25 & location=torso & armor=10, 14 & body=6 & wounds=0",
    answer=answer,
)
