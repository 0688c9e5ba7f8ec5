"""A Taker's attack, and the Market's with the Taker's answer in the same form."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.answer import Answer, figure
from calculators.engine.fields import Choice, Number, Switch
from calculators.fight.screen import Move, others, pick_fighter
from calculators.red_markets.fight.forms import (
    armor_field,
    for_takers,
    pick_weapon,
    roll_fields,
    roll_of,
    task_warning,
    with_weapon,
)
from calculators.red_markets.rolling import charge_table, extra_charges, tone_of, verdict_of
from calculators.red_markets.rulings import CRITICAL_DOUBLES
from calculators.red_markets.sheet import wound_tracks
from rulespy.checks import MAX_AMOUNT
from rulespy.fight.play import find
from rulespy.red_markets.fight.attacking import attack_blow, can_dodge, market_blow
from rulespy.red_markets.fight.gear import weapon_of
from rulespy.red_markets.fight.harm import armor_left, health_of, hit_told
from rulespy.red_markets.fight.state import is_mob, is_taker
from rulespy.words import counted

if TYPE_CHECKING:
    from typing import Any

    from calculators.engine.fields import Layout, Values, When
    from calculators.engine.html import Html
    from rulespy.fight.shapes import Fight, Fighter
    from rulespy.red_markets.locations import Hit


def _target_is(fight: Fight, test: When) -> When:
    """A condition on the chosen target. It fails while that field is refused."""
    return lambda values: any(test(each) for each in fight["fighters"] if each["id"] == values["target"])


def _has_armor(fighter: Fighter) -> bool:
    return is_taker(fighter) and armor_left(fighter) > 0


def _landed(fighter: Fighter, hit: Hit, armor: int) -> tuple[str, Html]:
    """What a hit would do, in words and as the boxes of its location."""
    health = health_of(fighter, hit, armor)
    struck = [wound for wound in health.wounds if wound.location == hit.location]
    return hit_told(fighter, hit, health), wound_tracks(fighter["name"] + ", after this", struck)


def _attack_fields(fight: Fight, taker: Fighter) -> Layout:
    rest = others(fight, taker)
    foes = [each for each in rest if not is_taker(each)] + [each for each in rest if is_taker(each)]
    kills = Number("kills", "Casualties that a hit drops", 1, MAX_AMOUNT, default=1)
    return [
        pick_fighter("target", "Target", foes, taker["target"]),
        pick_weapon(taker),
        extra_charges("charge"),
        armor_field(_target_is(fight, _has_armor)),
    ] + roll_fields(more=[kills.when(_target_is(fight, is_mob))])


def _attack_preview(fight: Fight, taker: Fighter, values: Values) -> Answer:
    foe, weapon = find(fight, values["target"]), weapon_of(taker, int(values["weapon"]))
    blow = attack_blow(fight, taker, foe, weapon, values["modifier"], **roll_of(values))
    check, unit = blow.check, weapon["spends"][:-1]
    assert check is not None
    held = (taker if unit == "ration" else weapon)[weapon["spends"]]
    headline, boxes = "Miss" if check.outcome else f"{blow.hit_chance} to hit", None
    if blow.hit and is_mob(foe):
        headline = counted(min(values["kills"], foe["mass"]), "Casualty", "Casualties") + " down"
    elif blow.hit:
        headline, boxes = _landed(foe, blow.hit, values["armor"])
    return Answer(
        headline,
        boxes,
        figure("chance", "To hit", blow.hit_chance),
        None if is_mob(foe) else figure("average_damage", "Average damage", blow.average_damage),
        None if check.outcome else charge_table(check, values["extra_charges"], unit),
        detail=(verdict_of(check) or f"Costs {check.charges_spent} of {counted(held, unit)}")
        + task_warning(taker),
        tone=tone_of(check),
        working=blow.working,
    )


def _defense(fight: Fight, values: Values) -> str:
    if can_dodge(find(fight, values["target"])):
        return str(values["defense"])
    return "dodge" if values["anyway"] else "none"


def _market_fields(fight: Fight, foe: Fighter) -> Layout:
    takers = [each for each in fight["fighters"] if is_taker(each)]
    exposed = [each for each in takers if not each["in_cover"]] + [
        each for each in takers if each["in_cover"]
    ]
    able, known = _target_is(fight, can_dodge), _target_is(fight, is_taker)

    def twitches(values: Values) -> bool:
        return bool(known(values)) and _defense(fight, values) != "none"

    usual = (foe["bites_back"] or foe["victim"]) if is_mob(foe) else foe["target"]
    answers = [("dodge", "Dodge"), ("block", "Block"), ("none", "Take the hit")]
    return [
        pick_fighter("target", "Target", exposed, usual),
        pick_weapon(foe, lambda _: not is_mob(foe)),
        Choice("defense", "The Taker's answer", answers).when(able),
        Switch("anyway", "Let them dodge anyway").when(lambda values: not able(values)),
        extra_charges("ration").when(twitches),
        armor_field(_target_is(fight, _has_armor)),
    ] + roll_fields(twitches, dice=known)


def _market_action(fight: Fight, foe: Fighter, values: Values) -> dict[str, Any]:
    action = dict(with_weapon(fight, foe, values), defense=_defense(fight, values))
    del action["anyway"]
    return action


def _market_preview(fight: Fight, foe: Fighter, values: Values) -> Answer:
    taker, defense = find(fight, values["target"]), _defense(fight, values)
    blow = market_blow(
        fight, foe, taker, int(values["weapon"]), defense, values["modifier"], **roll_of(values)
    )
    check, boxes = blow.check, None
    if check:
        headline = "Unhurt" if check.outcome else f"{check.chance} to {defense}"
        cost = f"Costs a twitch and {check.charges_spent} of {counted(taker['rations'], 'ration')}"
        detail = (verdict_of(check) or cost) + task_warning(taker)
    else:
        lacks = "no twitch" if not taker["twitches"] else "no rations" if not taker["rations"] else ""
        headline = "Automatic hit"
        detail = f"{taker['name']} has {lacks}" if lacks else f"{taker['name']} does not twitch"
    if blow.hit:
        headline, boxes = _landed(taker, blow.hit, values["armor"])
    return Answer(
        headline,
        boxes,
        figure("chance", "To " + defense, check.chance) if check else None,
        figure("average_damage", "Average damage", blow.average_damage),
        charge_table(check, values["extra_charges"], "ration") if check and not check.outcome else None,
        detail=detail,
        tone=tone_of(check) if check else "bad",
        working=blow.working,
    )


ATTACK_MOVES = [
    Move(
        "attack",
        "Attack",
        fields=_attack_fields,
        preview=_attack_preview,
        action=with_weapon,
        offered=lambda fight, who: for_takers(fight, who) and len(fight["fighters"]) > 1,
        rulings=[CRITICAL_DOUBLES],
    ),
    Move(
        "market-attack",
        "Attack",
        fields=_market_fields,
        preview=_market_preview,
        action=_market_action,
        offered=lambda fight, who: (
            not is_taker(who) and not who["out"] and any(is_taker(each) for each in fight["fighters"])
        ),
        rulings=[CRITICAL_DOUBLES],
    ),
]
