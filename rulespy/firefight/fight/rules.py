"""The turn: initiative, everyone's actions, fire zones, then what carries over."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.fight.rules import FightRules
from rulespy.fight.turns import yet_to_act
from rulespy.firefight.fight import brawling, harm, order, other_actions, paying, shooting, weapons, zones
from rulespy.firefight.fight.shape import HARM, RULINGS, SCENE, STATS, STATUS, THIS_TURN
from rulespy.words import listed

if TYPE_CHECKING:
    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fight, Fighter


class Firefight(FightRules):
    """The fight's `round` is what this game calls a turn, and its `turn` is whose place has come."""

    pauses = True
    round_word = "Turn"

    def queue(self, fight: Fight) -> list[Fighter]:
        """The stunned are passed over, unless they have a roll to come round."""
        return [each for each in yet_to_act(fight) if not each["stunned"] or each["stun_saves"]]

    def begin_turn(self, play: Play, fighter: Fighter) -> None:
        """A second go, which only the GM can give, has its own declaration."""
        if fighter["id"] in play.fight["acted"] and not paying.actions_left(fighter):
            fighter["declared"] = fighter["used"] = 0

    def end_round(self, play: Play) -> None:
        fight = play.fight
        for zone in fight["zones"]:
            caught = listed([each["name"] for each in fight["fighters"] if each["id"] in zone["caught"]])
            play.require(not caught, f"{zone['name']} is not settled for {caught}.", "firefight#zone-hits")
        unsaved = [each["name"] for each in fight["fighters"] if each["stun_saves"] or each["death_saves"]]
        play.require(not unsaved, f"Saves are still due for {listed(unsaved)}.", "firefight#stun-save")
        fight["zones"] = []
        for fighter in fight["fighters"]:
            if fighter["dying"]:
                fighter["dying"], fighter["out"], fighter["dead"] = False, True, True
                play.working.note(fighter["name"], "Dies", "firefight#death-save")
            _carry_over(play, fighter)
            if not fighter["out"]:
                harm.call_for_saves(play, fighter)

    def settle(self, play: Play) -> None:
        fight = play.fight
        brawling.tidy_grapples(fight)
        for fighter in fight["fighters"]:
            if fighter["out"]:
                fighter["stun_saves"], fighter["death_saves"], fighter["targets_left"] = [], [], 0
                for zone in fight["zones"]:
                    zone["caught"] = [each for each in zone["caught"] if each != fighter["id"]]
            else:
                fighter["dead"] = False

    def refresh(self, fighter: Fighter, *, heal: bool) -> None:
        """Healing also repairs armour and reloads."""
        super().refresh(fighter, heal=heal)
        # New records, as a copied fighter starts out sharing the original's.
        fighter["weapons"] = [
            dict(each, jammed_until=0, loaded=each["shots" if heal else "loaded"])
            for each in fighter["weapons"]
        ]


def _carry_over(play: Play, fighter: Fighter) -> None:
    if fighter["aim"] and not fighter["aimed"]:
        fighter["aim"] = 0
        play.working.note(f"{fighter['name']} went a turn without aiming", "Aim lost", "firefight#aim")
    borrowed, parried = fighter["borrowed"], fighter["parried"]
    for key, shape in THIS_TURN:
        fighter[key] = shape.blank()
    fighter["owed"], fighter["goes_before"] = borrowed, parried
    for weapon in fighter["weapons"]:
        if 0 < weapon["jammed_until"] <= play.fight["round"]:
            weapon["jammed_until"] = 0
            play.working.note(f"{fighter['name']}'s {weapon['name']}", "Usable", "firefight#reliability")


RULES = Firefight(
    "firefight",
    stats=STATS,
    harm=HARM,
    status=STATUS,
    scene=SCENE,
    rulings=RULINGS,
    actions={
        "initiative": order.roll_initiative,
        "declare": paying.declare,
        "delay": paying.delay,
        "shoot": shooting.shoot,
        "suppress": zones.suppress,
        "mark-zone": zones.mark_zone,
        "lift-zone": zones.lift_zone,
        "settle-zone": zones.settle_zone,
        "melee": brawling.melee,
        "let-go": brawling.let_go,
        "move": other_actions.move,
        "dodge": other_actions.dodge,
        "aim": other_actions.aim,
        "aid": other_actions.aid,
        "repair": other_actions.repair,
        "task": other_actions.task,
        "vehicle": other_actions.vehicle,
        "reload": weapons.reload,
        "change-weapon": weapons.change_weapon,
        "new-weapon": weapons.new_weapon,
        "discard-weapon": weapons.discard_weapon,
        "damage": harm.take_damage,
        "saves": harm.roll_saves,
    },
)
