"""The tables and drawn tracks of the Red Markets pages."""

from calculators.common.html import Html
from calculators.common.table import Table
from calculators.red_markets.parts.drawings import humanity_track
from rulespy.red_markets.actions import STANCES, plan_round
from rulespy.red_markets.locations import LOCATIONS, Location
from rulespy.red_markets.skill_checks import success_chance
from rulespy.red_markets.wounds import NPC_LIMIT
from rulespy.words import label_of, signed

_BOXES = {place.name: place.boxes for place in LOCATIONS}


def _faces(place: Location) -> str:
    return "–".join(str(face) for face in sorted({place.lowest_red, place.highest_red}))


def _stance(stance: str) -> list[object]:
    plan = plan_round(stance)
    tactics = f"{plan.tactics} + {plan.late_tactics} late" if plan.late_tactics else plan.tactics
    return [label_of(stance), tactics, "Breaks it off" if stance == "task" else plan.twitches, 1]


TABLES: dict[str, Table | Html] = {
    "stances": Table(["Round", "Tactics", "Twitches", "Freebies"], [_stance(stance) for stance in STANCES]),
    "odds": Table(
        ["Bonus", "Success", "Bonus", "Success"],
        [
            [signed(low), success_chance(low), signed(low + 6), success_chance(low + 6)]
            for low in range(-2, 4)
        ],
    ),
    "locations": Table(
        ["Red", "Location", "Boxes"],
        [[_faces(place), label_of(place.name), place.boxes] for place in LOCATIONS],
    ),
    "statuses": Table(
        ["Location", "No box empty", "All Kill"],
        [[label_of(place.name), label_of(place.full), label_of(place.full_of_kill)] for place in LOCATIONS],
    ),
    "grades": Table(
        ["Grade", "Drops at"],
        [
            ["Part-time", f"{NPC_LIMIT} boxes in all"],
            ["Full-time", f"{NPC_LIMIT} in any one location"],
            ["Management, Vector", f"{_BOXES['head']} in the head or {_BOXES['torso']} in the torso"],
        ],
    ),
    "humanity": humanity_track("A track with 7 boxes marked", 7),
}
