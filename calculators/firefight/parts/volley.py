"""The answer to one or more hits whose damage is rolled here."""

from calculators.common.drawings import Tone, note
from calculators.engine.answer import Answer, figure, result
from calculators.engine.calculator import named
from calculators.engine.fields import Values
from calculators.firefight.parts.drawings import hits_table, wound_track
from calculators.firefight.parts.next_steps import saves_step
from calculators.firefight.parts.target import PLACES, armor_at, field_name, next_hit
from calculators.firefight.parts.weapon_fields import damage_thrown
from rulespy.firefight.armor import Armor
from rulespy.firefight.damage_dice import read_damage
from rulespy.firefight.volley import Volley, resolve_volley
from rulespy.words import counted, label_of, listed

# The last question and its answer: counting the save dice asks the same one up to three times a tap.
_last: list[tuple[Values, Volley]] = []


def volley_of(values: Values) -> Volley:
    """The hits, as far as their dice go."""
    asked = named(values, "hits body wounds ap cover point_blank head_before_btm armor_wear")
    asked["damage"] = values["weapon_damage"]
    asked["armor"] = Armor(**{field_name(place): armor_at(values, place) for place, _ in PLACES})
    asked["called"] = None if values["called"] == "none" else values["called"]
    totals = [read_damage(asked["damage"]).total(hit) for hit in damage_thrown(values, "weapon_damage")]
    asked["damage_rolls"] = totals or values["damage_rolls"]
    for name in ("location_dice", "stun_dice", "death_dice"):
        asked[name] = values[name] or ()
    if not _last or _last[0][0] != asked:
        _last[:] = [(asked, resolve_volley(**asked))]
    return _last[0][1]


def _verdict(volley: Volley, hits: int) -> tuple[str, str, Tone]:
    if not volley.hits:
        return f"{volley.wound_chance} to wound", "The first hit, against this armour", "plain"
    if volley.killed:
        return f"Dead at hit {len(volley.hits)}", f"{volley.wound} damage", "bad"
    so_far = f"{volley.wound} damage: {label_of(volley.state)}"
    if not volley.complete:
        return so_far, f"So far: {len(volley.hits)} of {hits} hits", "warn"
    if volley.dead:
        return "Dies at the turn's end", so_far + ". Death save failed.", "bad"
    if not volley.wound:
        return "No wound", "The armour stops every round", "good"
    lost = "".join([label_of(limb) + " destroyed. " for limb in volley.limbs_lost])
    if volley.stunned is None or volley.dead is None:
        waiting = [save for save in volley.stun_saves + volley.death_saves if save.passed is None]
        return so_far, lost + counted(len(waiting), "save") + " to roll.", "warn"
    return so_far, lost + ("Stunned." if volley.stunned else "Still up."), "bad" if volley.stunned else "warn"


def volley_answer(values: Values) -> Answer:
    """Each hit, the saves, and what is left of the armour."""
    volley = volley_of(values)
    headline, detail, tone = _verdict(volley, values["hits"])
    chance = figure("wound_chance", "First hit wounds", volley.wound_chance)
    if not volley.hits:
        return Answer(headline, chance, wound_track(volley.wounds, volley.wounds), detail=detail)
    alive, survived = not volley.killed, volley.complete and not volley.dead
    left = [(place, volley.armor.at(place)) for place, _ in PLACES]
    worn = [f"{label_of(at)} SP {listed(layers)}." for at, layers in left if layers != armor_at(values, at)]
    unfinished = "Type the totals to resolve every hit, or go again from the armour and damage shown here."
    return Answer(
        headline,
        chance,
        figure("stay_up_chance", "Not stunned", volley.stay_up_chance)
        if alive and volley.stun_saves
        else None,
        figure("survive_chance", "Survives", volley.survive_chance) if alive and volley.death_saves else None,
        result("each_wound", [hit.wound for hit in volley.hits], hits_table(volley.hits)),
        note(unfinished, "warn") if damage_thrown(values, "weapon_damage") and not volley.complete else None,
        wound_track(values["wounds"], volley.wounds),
        note("Armour left: " + " ".join(worn)) if worn else None,
        detail=detail,
        tone=tone,
        says={
            "wound": volley.wound,
            "state": volley.state,
            "stunned": volley.stunned,
            "dead": volley.killed,
            "dying": volley.dead and not volley.killed,
        },
        working=volley.working,
        leads_to=[saves_step(values["body"], volley.wounds)] if survived and volley.wound else [],
        carries=next_hit(values, volley.wounds, left) if survived else None,
    )
