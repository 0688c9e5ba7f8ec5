"""A fighter at a glance, and their open card."""

from calculators.common.buttons import chips
from calculators.common.drawings import Tone
from calculators.common.html import Html
from calculators.sheet import buttons
from calculators.sheet.screen import Row
from rulespy.rustpnk.fight.gear import uses_left
from rulespy.rustpnk.fight.harm import USUAL_CONDITIONS
from rulespy.rustpnk.fight.order import waited
from rulespy.rustpnk.fight.state import (
    WOUND_COUNTS,
    Feature,
    Fight,
    Fighter,
    armour_left,
    is_player,
    tally_of,
)
from rulespy.rustpnk.harm import SHORT_HARM

_ROW_BOXES = 6
_CARD_BOXES = 24


def row(fight: Fight, who: Fighter) -> Row:
    """An NPC's boxes are its tally. A player's show their worst harm, as we know of no limit to it."""
    conditions: list[tuple[object, str, Tone]] = [(True, each, "warn") for each in who["conditions"]]
    states: list[tuple[object, str, Tone]]
    if is_player(who):
        worst = max([step if who[key] else 0 for step, (_, key) in enumerate(WOUND_COUNTS, 1)])
        harm, turns = (worst, len(WOUND_COUNTS)), waited(fight, who)
        states = [
            (who[key], SHORT_HARM[kind] + f" × {who[key]}" * (who[key] > 1), "bad")
            for kind, key in reversed(WOUND_COUNTS)
        ]
        states += conditions + [
            (who["assisted"], "Assisted", "good"),
            (who["position"], f"Position +{who['position']}", "good"),
            (who["armour_track"], f"Armour {armour_left(who)}/{who['armour_track']}", "plain"),
            (True, f"{who['action_points']} AP", "plain"),
            (turns and fight["turn"] != who["id"], f"Waited {turns}", "plain"),
        ]
    else:
        npc = tally_of(fight, who)
        boxes = min(_ROW_BOXES, npc.maximum_wounds)
        harm = boxes - npc.to_defeat * boxes // npc.maximum_wounds, boxes
        harm = min(harm[0], boxes - (not npc.defeated)), boxes
        states = [
            (npc.defeated, "Defeated", "bad"),
            (not npc.defeated, f"Toughness {npc.current_toughness}", "plain"),
            (npc.may_flee and not who["out"], "May flee", "warn"),
            (npc.traumas and not npc.defeated, "Trauma", "bad"),
        ]
        states += conditions + [(who["elite"], "Elite", "plain")]
    return Row(harm, [(text, tone) for applies, text, tone in states if applies])


def card(fight: Fight, who: Fighter) -> list[Html | None]:
    """Armour and Wounds, or a tally and features, and then Conditions."""
    if is_player(who):
        track = _track(who, "Armour marked", "armour_marked", who["armour_marked"], who["armour_track"])
        counts = [buttons.amount(who, SHORT_HARM[kind], who[key], key) for kind, key in WOUND_COUNTS]
        counts.append(buttons.amount(who, "Action Points", who["action_points"], "action_points"))
    else:
        npc = tally_of(fight, who)
        boxes = npc.maximum_wounds - who["extra_traumas"] * npc.per_trauma
        track = _track(who, "Tallies", "tallies", who["tallies"], boxes)
        counts = [
            buttons.amount(who, each["name"], f"{uses_left(each)} left", f"features.{place}.used")
            for place, each in enumerate(who["features"])
            if each["uses"]
        ]
    return [track, chips(counts) if counts else None, _conditions(who)]


def feature_label(feature: Feature) -> str:
    """A feature with the uses that it has left."""
    return feature["name"] + (f" ({uses_left(feature)} left)" if feature["uses"] else "")


def _track(who: Fighter, label: str, path: str, marked: int, boxes: int) -> Html | None:
    if boxes > _CARD_BOXES:
        return chips(buttons.amount(who, label, f"{marked} of {boxes}", path))
    return buttons.track(who, label, path, marked, boxes, mark="cross") if boxes > 0 else None


def _conditions(who: Fighter) -> Html:
    has = who["conditions"]
    offered = [
        buttons.edit_button(
            who,
            name,
            {"conditions": [each for each in has if each != name] if name in has else has + [name]},
            more=Html(' aria-pressed="true"' if name in has else ' aria-pressed="false"'),
        )
        for name in list(USUAL_CONDITIONS) + [each for each in has if each not in USUAL_CONDITIONS]
    ]
    return chips(offered, buttons.amount(who, "Other Conditions", "…", "conditions"))
