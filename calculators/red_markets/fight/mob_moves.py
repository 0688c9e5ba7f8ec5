"""Mobs: bringing them on, and running from, peeling, luring and chumming them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.fields import Checklist, Choice, Dice, Group, Number, Switch
from calculators.fight.screen import Move, pick_fighter
from calculators.red_markets.fight.forms import check_answer, for_takers, previewed, roll_fields
from calculators.red_markets.nerves import TRACK
from calculators.red_markets.rolling import extra_charges
from rulespy.checks import MAX_AMOUNT
from rulespy.red_markets.fight.state import has_body, is_mob, is_taker, mobs_in, takers_in
from rulespy.red_markets.humanity import TRACK_BOXES
from rulespy.red_markets.maneuvers import CHUM_LEVEL
from rulespy.red_markets.mobs import MAX_SHAMBLE, REACH
from rulespy.red_markets.skill_checks import MAX_CHARGES

if TYPE_CHECKING:
    from collections.abc import Sequence

    from calculators.engine.answer import Answer
    from calculators.engine.fields import Field, Layout, Values
    from rulespy.fight.shapes import Fight, Fighter

MOBS = "Run, peel, lure, chum"
_MOB_DICE = "Mass, then Shamble"
_NOBODY = "nobody"


def _near_mobs(fight: Fight, taker: Fighter) -> bool:
    return for_takers(fight, taker) and bool(mobs_in(fight))


def _described(mobs: Sequence[Fighter]) -> list[tuple[str, str]]:
    return [(each["id"], f"{each['name']}: Mass {each['mass']}, Shamble {each['shamble']}") for each in mobs]


def _shambles(name: str, label: str, default: int) -> Number:
    return Number(name, label, REACH, MAX_SHAMBLE, default=max(REACH, default), hint="In Shambles")


def _mob_and_distance(fight: Fight, taker: Fighter, label: str, nearer: int) -> list[Field]:
    """A mob, by default one that is after someone else, and a distance from it."""
    mobs = mobs_in(fight)
    usual = ([each for each in mobs if each["victim"] != taker["id"]] + mobs)[0]
    return [
        Choice("mob", "Mob", _described(mobs), default=usual["id"]),
        _shambles("distance", label, usual["shamble"] - nearer),
    ]


def _run_fields(fight: Fight, taker: Fighter) -> Layout:
    chasing = [each["id"] for each in mobs_in(fight) if each["victim"] in (None, taker["id"])]
    mobs = Checklist("mobs", "Run from", _described(mobs_in(fight)), default=chasing)
    return [mobs, extra_charges("ration")] + roll_fields()


def _run_preview(_: Fight, taker: Fighter, values: Values) -> Answer:
    check = previewed(taker, "Athletics", taker["athletics"], values, buy_roll=True)
    return check_answer(check, "get away", detail=f"A success adds SPD {taker['spd']} to the Shamble")


def _peel_fields(fight: Fight, taker: Fighter) -> Layout:
    peeled = Number("peeled", "How many turn", 1, MAX_AMOUNT, optional=True, hint="Leave empty for half")
    return _mob_and_distance(fight, taker, "Peeler's distance", 1) + [peeled]


def _lure_fields(fight: Fight, taker: Fighter) -> Layout:
    going = [
        Number("terrain", "Extra rations a round", 0, MAX_CHARGES, default=0, hint="For hard going"),
        Switch("vehicle", "In a vehicle"),
    ]
    lure = _mob_and_distance(fight, taker, "Lurer's distance", 0)
    return lure + roll_fields() + [Group("Terrain and vehicle", going, folded=True)]


def _lure_preview(_: Fight, taker: Fighter, values: Values) -> Answer:
    check = previewed(taker, "CHA skill", taker["cha_skill"], values)
    return check_answer(check, "lure", detail="A success draws the whole mob, and is loud")


def _chum_fields(fight: Fight, taker: Fighter) -> Layout:
    takers = [(each["id"], each["name"]) for each in takers_in(fight)]
    watchers = Checklist("watchers", "Who watches", takers, default=[code for code, _ in takers])
    level = Number("level", "Self-Control level", CHUM_LEVEL, TRACK_BOXES, default=CHUM_LEVEL)
    return _mob_and_distance(fight, taker, "Live bait's distance", 1) + [watchers, level, TRACK]


def _prey(fight: Fight) -> list[Fighter]:
    bodies = [each for each in fight["fighters"] if has_body(each)]
    return [each for each in bodies if is_taker(each)] + [each for each in bodies if not is_taker(each)]


def _new_mob_fields(fight: Fight, _: Fighter) -> Layout:
    prey = [(each["id"], each["name"]) for each in _prey(fight) if not each["out"]]
    return [Choice("victim", "It is after", prey + [(_NOBODY, "Nobody yet")]), Dice("dice", _MOB_DICE, 2)]


def _leads_a_mob(fight: Fight, taker: Fighter) -> bool:
    return any(each["victim"] == taker["id"] and each["doing"] == "lured" for each in mobs_in(fight))


NEW_MOB = Move(
    "new-mob",
    "New mob",
    fields=_new_mob_fields,
    action=lambda _, __, values: dict(
        values, victim=None if values["victim"] == _NOBODY else values["victim"]
    ),
    fold="fight",
)
MOB_MOVES = [
    Move(
        "hunt",
        "Pick its victim",
        fields=lambda fight, mob: [
            pick_fighter("victim", "Victim", _prey(fight), mob["victim"]),
            _shambles("shamble", "Shamble", mob["shamble"]),
        ],
        offered=lambda fight, who: is_mob(who) and who["mass"] and not who["out"] and _prey(fight),
    ),
    Move(
        "noise",
        "Roll a mob for the noise",
        fields=lambda *_: [
            Switch("comes", "A fresh mob comes", default=True),
            Dice("dice", _MOB_DICE, lambda values: 2 if values["comes"] else 0),
        ],
        offered=lambda _, who: who["noise"],
    ),
    Move("run", "Run", fields=_run_fields, preview=_run_preview, offered=_near_mobs, fold=MOBS),
    Move("peel", "Peel", fields=_peel_fields, offered=_near_mobs, fold=MOBS),
    Move("lure", "Lure", fields=_lure_fields, preview=_lure_preview, offered=_near_mobs, fold=MOBS),
    Move("stop-luring", "Stop luring", offered=_leads_a_mob, fold=MOBS),
    Move("chum", "Chum", fields=_chum_fields, offered=_near_mobs, fold=MOBS),
]
