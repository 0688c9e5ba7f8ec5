"""The answer to one hit whose damage is already rolled."""

from calculators.common.drawings import Tone, note
from calculators.engine.answer import Answer, figure, result
from calculators.engine.calculator import named
from calculators.engine.fields import Values
from calculators.firefight.parts.drawings import save_words, wound_track
from calculators.firefight.parts.next_steps import saves_step
from calculators.firefight.parts.target import armor_at, next_hit
from rulespy.firefight.armor import location_of
from rulespy.firefight.damage import Hit, resolve_hit
from rulespy.words import label_of, listed, number

_NAMES = "damage body wounds ap source hard_layer stun_die death_die head_before_btm armor_wear"


def hit_of(values: Values) -> Hit | None:
    """The hit, or None while its location is still to be rolled."""
    location = values["location"]
    if values["source"] == "choke":
        return resolve_hit(**named(values, _NAMES))
    if location == "rolled":
        if values["location_die"] is None:
            return None
        location = location_of(values["location_die"])
    return resolve_hit(
        location=location, armor=armor_at(values, location), cover=values["cover"], **named(values, _NAMES)
    )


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


def hit_answer(values: Values) -> Answer:
    """The wound, the saves that it calls for, and what is left of the armour."""
    hit = hit_of(values)
    if hit is None:
        return Answer("Roll for location", wound_track(values["wounds"], values["wounds"]))
    headline, detail, tone = _verdict(hit)
    left = [(hit.location, hit.armor)] if hit.location else []
    worn = hit.location and hit.armor != armor_at(values, hit.location)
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
        carries=None if hit.dead else next_hit(values, hit.wounds, left),
    )
