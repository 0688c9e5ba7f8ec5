"""EndWorld's round: everyone declares, then the actions resolve in order."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.endworld.fight import aiming, declaring, fitting, harm, order, resolving, state
from rulespy.endworld.fight.bodies import parts
from rulespy.fight.rules import FightRules
from rulespy.words import listed

if TYPE_CHECKING:
    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fight, Fighter


class EndWorldRules(FightRules):
    """Between rounds nobody has the turn, and declarations are taken."""

    pauses = True

    def queue(self, fight: Fight) -> list[Fighter]:
        return order.still_to_act(fight)

    def begin_turn(self, play: Play, fighter: Fighter) -> None:
        order.call_up(play, fighter)

    def end_round(self, play: Play) -> None:
        fighters = play.fight["fighters"]
        late = [each["name"] for each in fighters if any(attack["due"] for attack in each["attacks"])]
        play.require(not late, f"Attacks are still to resolve: {listed(late)}.", "endworld#detailed-combat")
        dodging = [each["name"] for each in fighters if each["dodge"]]
        if dodging:
            play.working.note("Dodges end", listed(dodging), "endworld#dodging")
        for fighter in fighters:
            for key, shape in state.THIS_ROUND:
                fighter[key] = shape.blank()
            _reboot_shields(play, fighter)

    def settle(self, play: Play) -> None:
        for fighter in play.fight["fighters"]:
            if fighter["target"] is None:
                fighter["sniping"] = 0
            if fighter["attacks"]:
                armed = len(fighter["weapons"])
                fighter["attacks"] = [a for a in fighter["attacks"] if a["target"] and a["weapon"] <= armed]

    def refresh(self, fighter: Fighter, *, heal: bool) -> None:
        weapon = fighter["weapon"]
        super().refresh(fighter, heal=heal)
        fighter["weapon"] = weapon
        # Copies, because a copied fighter starts out sharing these with the original.
        for key in ("sectors", "zones"):
            fighter[key] = [fitting.rested(part, heal) for part in fighter[key]]


def _reboot_shields(play: Play, fighter: Fighter) -> None:
    for part in parts(fighter):
        if part["rebooting"]:
            # An interval of Tactical Combat outlasts any reboot.
            part["rebooting"] = 0 if play.fight["tactical"] else part["rebooting"] - 1
            if not part["rebooting"]:
                part["shield_down"] = False
                play.working.note(f"{fighter['name']}'s {part['name']} shield", "up", "endworld#shields")


RULES = EndWorldRules(
    "endworld",
    stats=state.STATS,
    harm=state.HARM,
    status=state.STATUS,
    scene=state.SCENE,
    rulings=state.RULINGS,
    actions={
        "add": fitting.add,
        "edit": fitting.edit,
        "attack": aiming.attack,
        "snipe": aiming.snipe_at,
        "resolve": resolving.resolve,
        "call-off": resolving.call_off,
        "dodge": declaring.dodge,
        "cover": declaring.take_cover,
        "leave-cover": declaring.leave_cover,
        "restart-shield": declaring.restart_shield,
        "other": declaring.other_action,
        "scale": declaring.set_scale,
        "hit": harm.take_hit,
        "stress": harm.change_stress,
        "cool": harm.cool,
        "malfunction": harm.malfunction,
        "repair-system": harm.mend_system,
        "repair-sector": harm.mend_sector,
        "weapon": fitting.fit_weapon,
        "remove-weapon": fitting.remove_weapon,
        "system": fitting.fit_system,
        "remove-system": fitting.remove_system,
        "armor": fitting.fit_armor,
        "shield": fitting.fit_shield,
        "map": fitting.set_map,
    },
)
