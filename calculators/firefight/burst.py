"""All the hits of a burst on one target."""

from calculators.common.drawings import Tone, note
from calculators.common.html import Html
from calculators.engine.answer import Answer, figure, result
from calculators.engine.calculator import Calculator
from calculators.engine.fields import Choice, Dice, Group, Number, Numbers, Switch, Values, amount
from calculators.firefight.parts.drawings import hits_table, wound_track
from calculators.firefight.parts.fields import body_field, given
from calculators.firefight.parts.next_steps import saves_step
from calculators.firefight.parts.weapon_fields import StatLine, damage_dice_fields, damage_thrown
from calculators.firefight.rulings import HEAD, WEAR
from rulespy.firefight.armor import LOCATIONS, MAX_LAYERS, MAX_SP, Armor
from rulespy.firefight.damage_dice import DamageDice, read_damage
from rulespy.firefight.volley import MAX_HITS, Volley, resolve_volley
from rulespy.validate import MAX_AMOUNT, MAX_DICE
from rulespy.words import counted, label_of, listed

_NAMES = ("hits", "damage", "body", "wounds", "ap", "cover", "point_blank", "head_before_btm", "armor_wear")
_TARGET = ("damage", "hits", "body", "wounds")
_PLACES = [(slug, slug.replace("-", "_")) for slug, _, _ in LOCATIONS]

# The last question and its answer: counting the save dice asks the same one up to three times a tap.
_last: list[tuple[Values, Volley]] = []


class _Layers(Numbers):
    """Two to a line, so that left and right sit side by side."""

    kind = "narrow"


def _volley(values: Values) -> Volley:
    asked = given(values, _NAMES)
    asked["armor"] = Armor(**{name: values[name] for _, name in _PLACES})
    asked["called"] = None if values["called"] == "none" else values["called"]
    totals = [read_damage(values["damage"]).total(hit) for hit in damage_thrown(values, "damage")]
    asked["damage_rolls"] = totals or values["damage_rolls"]
    for name in ("location_dice", "stun_dice", "death_dice"):
        asked[name] = values[name] or ()
    if not _last or _last[0][0] != asked:
        _last[:] = [(asked, resolve_volley(**asked))]
    return _last[0][1]


def _damage_wanted(values: Values) -> tuple[DamageDice | None, int]:
    if values["point_blank"] or values["damage_rolls"]:
        return None, 0
    damage = read_damage(values["damage"])
    return damage, min(values["hits"], MAX_DICE // damage.dice_count)


def _save_dice(values: Values, kind: str) -> int:
    volley = _volley(values)
    return 0 if volley.killed else len(volley.stun_saves if kind == "stun" else volley.death_saves)


def _armor_left(values: Values, volley: Volley) -> Html | None:
    left = [(slug, volley.armor.at(slug), values[name]) for slug, name in _PLACES]
    worn = [f"{label_of(slug)} SP {listed(now)}." for slug, now, before in left if now != before]
    return note("Armour left: " + " ".join(worn)) if worn else None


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


def answer(values: Values) -> Answer:
    volley = _volley(values)
    headline, detail, tone = _verdict(volley, values["hits"])
    chance = figure("wound_chance", "First hit wounds", volley.wound_chance)
    if not volley.hits:
        return Answer(headline, chance, wound_track(volley.wounds, volley.wounds), detail=detail)
    alive, survived = not volley.killed, volley.complete and not volley.dead
    unfinished = "Type the totals to resolve every hit, or go again from the armour and damage shown here."
    return Answer(
        headline,
        chance,
        figure("stay_up_chance", "Not stunned", volley.stay_up_chance)
        if alive and volley.stun_saves
        else None,
        figure("survive_chance", "Survives", volley.survive_chance) if alive and volley.death_saves else None,
        result("each_wound", [hit.wound for hit in volley.hits], hits_table(volley.hits)),
        note(unfinished, "warn") if damage_thrown(values, "damage") and not volley.complete else None,
        wound_track(values["wounds"], volley.wounds),
        _armor_left(values, volley),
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
    )


_DAMAGE_DICE = damage_dice_fields(_damage_wanted, "damage", about=_TARGET)
_WOUNDS = _TARGET + ("location_dice", "damage_rolls") + tuple([field.name for field in _DAMAGE_DICE])

CALCULATOR = Calculator(
    "firefight/burst",
    title="Whole burst",
    summary="Every hit of a burst at once: locations, damage, worn armour, wounds and saves.",
    jobs=["damage"],
    rule="firefight#several-hits",
    fields=[
        StatLine("damage", "Weapon damage"),
        Number("hits", "Rounds that hit", 1, MAX_HITS, default=1),
        Switch("ap", "AP rounds"),
        body_field("Target's BODY"),
        amount("wounds", "Damage so far"),
        Group(
            "Armour SP: each layer, skin outward",
            [_Layers(name, label_of(slug), 0, MAX_SP, most=MAX_LAYERS) for slug, name in _PLACES],
        ),
        Group(
            "Cover, point blank, called shot",
            [
                Number("cover", "Cover's SP", 0, MAX_SP, default=0),
                Switch("point_blank", "Point blank"),
                Choice(
                    "called", "Called location", [("none", "None")] + [(s, label_of(s)) for s, _ in _PLACES]
                ),
            ],
            folded=True,
        ),
        Dice(
            "location_dice",
            "Location d10s",
            lambda values: values["hits"] - (values["called"] != "none"),
            about=_TARGET,
        ),
        Numbers(
            "damage_rolls",
            "Damage totals",
            0,
            MAX_AMOUNT,
            most=MAX_HITS,
            hint="One a hit. Or leave blank for dice",
        )
        .lapsing()
        .when(lambda values: not values["point_blank"]),
        Group("Damage dice", _DAMAGE_DICE),
        Dice("stun_dice", "Stun save d10s", lambda values: _save_dice(values, "stun"), about=_WOUNDS),
        Dice("death_dice", "Death save d10s", lambda values: _save_dice(values, "death"), about=_WOUNDS),
    ],
    rulings=[HEAD, WEAR],
    example="damage=3d6 & hits=3 & body=8 & head=14 & torso=10 & right_arm=10 & left_arm=10"
    " & location_dice=3 2 8 & damage_dice=6 5 4 4 4 2 3 3 2 & stun_dice=5 2 4",
    answer=answer,
)
