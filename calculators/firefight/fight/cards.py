"""A fighter at a glance, and their open card."""

from calculators.common.buttons import chips
from calculators.common.drawings import Tone, note
from calculators.common.html import Html
from calculators.sheet import buttons
from calculators.sheet.screen import Row
from rulespy.fight.state import find, names_of
from rulespy.firefight.armor import combined_sp
from rulespy.firefight.bonus import SWEEP
from rulespy.firefight.fight.actions import actions_left
from rulespy.firefight.fight.gear import in_hand
from rulespy.firefight.fight.harm import layers_at
from rulespy.firefight.fight.order import ref_now
from rulespy.firefight.fight.state import PLACES, Fight, Fighter, Weapon, is_gun, wears_armor
from rulespy.firefight.fight.zones import zones_around
from rulespy.firefight.track import BOXES_A_STATE, LAST_BOX, WOUND_STATES, body_type, wound_state
from rulespy.words import label_of, number

# Light, Serious, Critical and Mortal.
_ROW_BOXES = 4
# Under each box of the track, its state's initial and Mortal level: L, S, C, M0 and so on.
_BOX_LABELS = [
    state.name[0] + state.name.partition(" ")[2] for state in WOUND_STATES[1:-1] for _ in range(BOXES_A_STATE)
]


def row(fight: Fight, who: Fighter) -> Row:
    """What stops them acting comes first, then their wounds, then what bears on the next roll."""
    state = wound_state(who["wounds"])
    harm = (who["wounds"] + BOXES_A_STATE - 1) // BOXES_A_STATE, _ROW_BOXES
    if who["out"]:
        return Row(harm, [("Dead" if who["dead"] else "Out", "bad")])
    guns = in_hand(who, guns=True)
    states: list[tuple[object, str, Tone]] = [
        (who["dying"], "Dies this turn", "bad"),
        (who["stunned"], "Stunned", "bad"),
        (who["wounds"], state.name, "bad" if state.stat_divisor > 1 else "warn"),
        (who["stabilized"], "Stable", "good"),
        (guns and guns[0]["jammed_until"], "Jammed", "warn"),
        (guns and not guns[0]["loaded"], "Empty", "warn"),
        (who["weapons"] and not any(each["in_hand"] for each in who["weapons"]), "Unarmed", "warn"),
        (who["prone"], "Prone", "warn"),
        (who["dodging"], "Dodging", "good"),
        (who["cover"], f"Cover {who['cover']}", "good"),
        (who["aim"], f"Aim +{who['aim']}", "good"),
        (fight["turn"] != who["id"] and actions_left(who), f"{actions_left(who)} delayed", "good"),
        (who["swept_target"], f"Sweep +{SWEEP}", "good"),
        (who["was_swept"], f"Swept −{SWEEP}", "warn"),
        (who["fast_draw"], "Fast draw", "plain"),
        (who["owed"], f"{who['owed']} spent ahead", "warn"),
        (who["borrowed"], f"{who['borrowed']} borrowed", "warn"),
    ]
    tags = [(text, tone) for applies, text, tone in states if applies] + _entangled(fight, who)
    tags += [(label_of(limb) + " lost", "bad") for limb in who["limbs_lost"]]
    if guns and 0 < guns[0]["loaded"] < guns[0]["shots"]:
        tags.append((_ammunition(guns[0]), "plain"))
    if who["initiative"] is not None:
        tags.append((f"Init {number(who['initiative'])}", "plain"))
    return Row(harm, tags)


def card(fight: Fight, who: Fighter) -> list[Html | None]:
    """The wound track, conditions, weapons and armour. The track grows with the damage."""
    wounds, ref, body = who["wounds"], ref_now(who), who["body"]
    boxes = min(LAST_BOX, max(_ROW_BOXES, wounds // BOXES_A_STATE + 2) * BOXES_A_STATE)
    reflexes = f"REF {ref}" + (f" (of {who['ref']})" if ref != who["ref"] else "")
    armor = [
        buttons.amount(who, name, combined_sp(layers_at(who, at)), f"armor.{at}", f"wear.{at}")
        for at, name in PLACES
    ]
    bare = buttons.amount(who, "Armour", "none", *[f"armor.{at}" for at, _ in PLACES])
    return [
        buttons.track(
            who, "Wounds", "wounds", wounds, boxes, mark="cross", labels=_BOX_LABELS, together=BOXES_A_STATE
        ),
        chips(
            buttons.amount(who, "Damage", wounds, "wounds"),
            buttons.toggle(who, "Stunned", "stunned", who["stunned"]),
            buttons.toggle(who, "Prone", "prone", who["prone"]),
            buttons.amount(who, "Cover", who["cover"], "cover"),
            buttons.toggle(who, "Stable", "stabilized", who["stabilized"]) if wounds else None,
            [_weapon(who, place) for place in range(len(who["weapons"]))],
        ),
        chips(armor if wears_armor(who) else bare),
        note(f"{reflexes}, BODY {body}, BTM {number(-body_type(body).btm)}, MOVE {who['move']}"),
    ]


def _entangled(fight: Fight, who: Fighter) -> list[tuple[str, Tone]]:
    tags: list[tuple[str, Tone]] = [("In " + zone["name"], "bad") for zone in zones_around(fight, who)]
    if who["grappling"]:
        tags.append(("Grappling " + find(fight, who["grappling"])["name"], "warn"))
    if who["held_by"]:
        tags.append(("Held by " + find(fight, who["held_by"])["name"], "bad"))
    elif grabbers := [each for each in fight["fighters"] if each["grappling"] == who["id"]]:
        tags.append(("Grabbed by " + names_of(grabbers), "warn"))
    if who["parried"]:
        tags.append(("Parried " + names_of([find(fight, each) for each in who["parried"]]), "good"))
    return tags


def _ammunition(gun: Weapon) -> str:
    return f"{gun['loaded']}/{gun['shots']}"


def _weapon(who: Fighter, place: int) -> Html:
    weapon = who["weapons"][place]
    label = (
        f"{weapon['name']} {weapon['damage']}" + " AP" * weapon["ap"] + ", put away" * (not weapon["in_hand"])
    )
    keys = ["loaded" if is_gun(weapon) else "damage", "in_hand"]
    if weapon["jammed_until"]:
        label += f", {'jammed' if is_gun(weapon) else 'stuck'} to turn {weapon['jammed_until']}"
        keys.append("jammed_until")
    shown = _ammunition(weapon) if is_gun(weapon) else ""
    return buttons.amount(who, label, shown, *[f"weapons.{place}.{key}" for key in keys])
