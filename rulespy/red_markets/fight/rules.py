"""The round of a Red Markets fight: the order, late turns from full offense, and fresh actions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.fight.rules import FightRules
from rulespy.fight.turns import yet_to_act
from rulespy.red_markets.actions import refresh_actions
from rulespy.red_markets.fight import acting, attacking, gear, harm, mobbing, ordering, tasking
from rulespy.red_markets.fight.spending import actions_of, keep_actions
from rulespy.red_markets.fight.state import HARM, RULINGS, STATS, STATUS, is_mob, is_taker, takers_in
from rulespy.red_markets.locations import LOCATIONS
from rulespy.words import spoken

if TYPE_CHECKING:
    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fight, Fighter


class RedMarketsRules(FightRules):
    """One order for the whole fight, with the late tactics after it."""

    def queue(self, fight: Fight) -> list[Fighter]:
        late = [each for each in takers_in(fight) if each["late_tactics"] and not each["late_turn"]]
        return yet_to_act(fight) + late

    def begin_turn(self, play: Play, fighter: Fighter) -> None:
        if fighter["id"] not in play.fight["acted"]:
            if is_mob(fighter) and fighter["mass"]:
                mobbing.take_mob_turn(play, fighter)
        elif fighter["late_tactics"] and not fighter["late_turn"]:
            fighter.update({"late_turn": True, "tactics": 0})
            play.working.note("The late tactic", "", "red-markets#full-offense")
        else:
            # Only the GM gives any other second turn, and it would be empty without a tactic.
            fighter["tactics"] = max(1, fighter["tactics"])

    def end_turn(self, play: Play, fighter: Fighter) -> None:
        if is_taker(fighter) and not fighter["out"]:
            tasking.keep_working(play, fighter)

    def end_round(self, play: Play) -> None:
        for taker in takers_in(play.fight):
            tasking.count_work(play, taker)
        for fighter in play.fight["fighters"]:
            keeps = is_taker(fighter) and fighter["keeps_twitch"]
            keep_actions(fighter, refresh_actions(actions_of(fighter), keeps_twitch=keeps).actions)
            fighter.update({"late_turn": False, "bites_back": None})
            if fighter["twitches"] > 1:
                play.working.note(f"{fighter['name']}'s gear keeps a twitch", "", "red-markets#upgraded-gear")

    def settle(self, play: Play) -> None:
        for fighter in play.fight["fighters"]:
            task = fighter["task"]
            task["check_due"] = task["check_due"] and task["measure"] in ("rounds", "successes")
            task["progress"] = min(task["progress"], task["length"] - 1)
            if fighter["doing"] == "lured" and not fighter["victim"]:
                fighter["doing"] = "hunting"
            for place in LOCATIONS:
                wound = fighter["wounds"][place.name]
                if wound["kill"] + wound["stun"] > place.boxes:
                    wound["stun"] = place.boxes - wound["kill"]
                    label = f"{spoken(place.name)}: Stun that still has a box"
                    play.working.note(label, wound["stun"], "red-markets#boxes")

    def refresh(self, fighter: Fighter, *, heal: bool) -> None:
        humanity = fighter["humanity"]
        super().refresh(fighter, heal=heal)
        # Patching up and resupplying do not mend a mind.
        fighter["humanity"] = humanity
        if heal:
            fighter["weapons"] = [dict(each, charges=each["capacity"]) for each in fighter["weapons"]]


RULES = RedMarketsRules(
    "red-markets",
    stats=STATS,
    harm=HARM,
    status=STATUS,
    rulings=RULINGS,
    actions={
        "initiative": ordering.initiative,
        "attack": attacking.attack,
        "market-attack": attacking.market_attack,
        "tactic": acting.tactic,
        "twitch": acting.twitch,
        "freebie": acting.freebie,
        "full-offense": acting.full_offense,
        "full-defense": acting.full_defense,
        "leave-cover": acting.leave_cover,
        "start-task": tasking.start_task,
        "task-check": tasking.task_check,
        "drop-task": tasking.drop_task,
        "new-mob": mobbing.new_mob,
        "noise": mobbing.noise,
        "hunt": mobbing.hunt,
        "run": mobbing.run,
        "peel": mobbing.peel,
        "lure": mobbing.lure,
        "stop-luring": mobbing.stop_luring,
        "chum": mobbing.chum,
        "hurt": harm.hurt,
        "self-control": harm.self_control,
        "humanity": harm.humanity,
        "new-weapon": gear.new_weapon,
        "lose-weapon": gear.lose_weapon,
    },
)
