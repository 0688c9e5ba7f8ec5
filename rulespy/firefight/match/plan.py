"""Firefight's tactics for a match."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, TypedDict

from rulespy.fight.play import Action
from rulespy.fight.shapes import OneOf, Whole
from rulespy.firefight.armor import MAX_SP
from rulespy.firefight.fight import gear
from rulespy.firefight.fight.actions import must_declare
from rulespy.firefight.fight.rules import RULES
from rulespy.firefight.fight.saves import is_mortal
from rulespy.firefight.fight.state import RANGES, Fight, Fighter
from rulespy.firefight.fight.tactics import next_move
from rulespy.firefight.match.sizing import best_fire, best_weapon, can_wound
from rulespy.match.plan import TARGET, Habit, Plan, Tactic

_HABITS = [
    TARGET,
    Habit(
        "mode",
        "Fire mode",
        [
            (
                "best-mode",
                "Whichever hits most",
                "An automatic fires in the mode that lands most rounds.",
            ),
            ("single", "Single shots", "They fire single shots."),
            ("burst", "Bursts", "An automatic fires bursts."),
            ("full-auto", "Full auto", "An automatic fires all that it can at one foe."),
        ],
    ),
    Habit(
        "actions",
        "Actions",
        [
            (
                "as-needed",
                "Two when it pays",
                "They take two actions if that lands more rounds, or to reload, draw or rise first.",
            ),
            ("one-action", "One", "They take one action a turn."),
            ("two-actions", "Two", "They take two actions a turn."),
            ("dodge", "Dodge and attack", "They take two actions a turn, and the first is a Dodge."),
        ],
    ),
]
_NOTES = [
    "They start with their best weapon in hand, by damage and skill, and draw another if it jams.",
    "An empty gun is reloaded, and spare rounds never run out. The stunned and the dying are attacked last.",
    "The range and the cover never change. Someone with no gun in hand can reach any foe, past any cover.",
    "The fight is to the death. Down is stunned or dead at the end, and a Mortal wound counts as dying.",
    "Movement, morale, aiming, called shots, new fire zones, grapples and first aid are left out.",
]


class Opening(TypedDict):
    range: Annotated[str, OneOf("Range", RANGES, "close")]
    party_cover: Annotated[int, Whole("Party's cover, SP", 0, MAX_SP)]
    enemy_cover: Annotated[int, Whole("Enemies' cover, SP", 0, MAX_SP)]


class FirefightPlan(Plan["Fight", "Fighter"]):
    def open(self, fight: Fight, opening: Mapping[str, object]) -> None:
        for fighter in fight["fighters"]:
            fighter["last_range"] = str(opening["range"])
            fighter["cover"] = int(str(opening[fighter["side"] + "_cover"]))
            best = best_weapon(fighter)
            for weapon in fighter["weapons"]:
                weapon["in_hand"] = weapon is best

    def hurt(self, fighter: Fighter) -> int:
        return -1 if fighter["stunned"] or fighter["dying"] else fighter["wounds"]

    def move(self, fight: Fight, fighter: Fighter, tactic: Tactic, target: Fighter | None) -> Action | None:
        move = next_move(fight, fighter, target)
        if move is None:
            return RULES.tactic(fight, fighter) if fight["zones"] else None
        habit, declaring = tactic["actions"], must_declare(fight, fighter)
        if habit == "dodge" and declaring and not fighter["held_by"]:
            return {"do": "dodge", "actor": fighter["id"], "actions": 2}
        action, counts = dict(move), _COUNTS[habit] if declaring else (fighter["declared"],)
        count = counts[0] if move["do"] == "melee" else counts[-1]
        if move["do"] == "attack":
            gun = gear.in_hand(fighter, guns=True)[0]
            count, action["mode"], action["rounds"] = best_fire(fight, fighter, gun, tactic["mode"], counts)
        if declaring:
            action["actions"] = count
        return action

    def can_hurt(self, fight: Fight, fighter: Fighter, foe: Fighter, tactic: Tactic) -> bool:
        return (is_mortal(foe) and not foe["stabilized"]) or can_wound(fighter, foe)

    def outcome_pending(self, fight: Fight) -> bool:
        return any(each["dying"] and not each["out"] for each in fight["fighters"])

    def is_down(self, fighter: Fighter) -> bool:
        return fighter["out"] or fighter["stunned"]

    def is_dying(self, fighter: Fighter) -> bool:
        return fighter["dead"] or (is_mortal(fighter) and not fighter["stabilized"])


# The numbers of actions that each habit may declare.
_COUNTS: Mapping[str, tuple[int, ...]] = {
    "as-needed": (1, 2),
    "one-action": (1,),
    "two-actions": (2,),
    "dodge": (2,),
}

PLAN = FirefightPlan(RULES, habits=_HABITS, notes=_NOTES, opening=Opening)
