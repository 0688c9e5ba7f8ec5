"""The turn structure of a Roanapur Quest fight: one order, and a refresh on each fighter's own turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.fight.rules import FightRules
from rulespy.roanapur.fight import acting, attacks, harm, holds, openings, ordering, sheet
from rulespy.roanapur.wounds import HEALTH_LEVELS

if TYPE_CHECKING:
    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fighter


class RoanapurRules(FightRules):
    """Nothing refreshes when the round ends. A round's end only calls for new control rolls."""

    def begin_turn(self, play: Play, fighter: Fighter) -> None:
        if fighter["actions"]:
            play.working.note("Defense pool", "refreshes", "roanapur#refresh")
        if fighter["stunned"]:
            play.working.note("Stunned", "no actions this turn", "roanapur#stun")
        fighter["turn_lost"], fighter["stunned"] = fighter["stunned"], False
        fighter["aimed_at"], fighter["aiming_at"] = fighter["aiming_at"] or fighter["aimed_at"], None
        fighter.update({"actions": [], "weapon_costs": [], "rise_failed": False, "shielding": None})

    def end_turn(self, play: Play, fighter: Fighter) -> None:
        fighter.update({"aimed_at": None, "turn_lost": False, "rise_failed": False})

    def end_round(self, play: Play) -> None:
        for fighter in play.fight["fighters"]:
            fighter["control_due"] = fighter["holding"] is not None

    def settle(self, play: Play) -> None:
        fighters = play.fight["fighters"]
        taken = [each["id"] for each in fighters if each["out"]]
        for fighter in fighters:
            ident, held = fighter["id"], fighter["holding"]
            if held in (None, ident) or ident in taken or held in taken:
                holds.release(fighter)
            else:
                taken += [ident, held]
            if fighter["out"] or fighter["shielding"] == ident:
                fighter["shielding"] = None
            if fighter["out"] or fighter["stunned"]:
                fighter["stun_rolls"] = 0
            if fighter["out"] or fighter["prone"]:
                fighter["knockdown_rolls"] = 0
            _fit_track(play, fighter)


def _fit_track(play: Play, fighter: Fighter) -> None:
    marks = fighter["bashing"], fighter["lethal"]
    levels = len(HEALTH_LEVELS)
    # Marks that are no numbers, or out of range, are left for the shape to refuse.
    if all(mark in range(levels + 1) for mark in marks) and sum(marks) > levels:
        fighter["bashing"] = levels - fighter["lethal"]
        play.working.note(f"{fighter['name']}: bashing that fits", fighter["bashing"], "roanapur#health")


RULES = RoanapurRules(
    "roanapur",
    stats=sheet.STATS,
    harm=sheet.HARM,
    status=sheet.STATUS,
    rulings=sheet.RULINGS,
    actions={
        "initiative": ordering.initiative,
        "attack": attacks.attack,
        "give-weapon": attacks.give_weapon,
        "drop-weapon": attacks.drop_weapon,
        "dash": acting.dash,
        "defend": acting.defend,
        "aim": acting.aim,
        "shield": acting.shield,
        "take-cover": acting.take_cover,
        "leave-cover": acting.leave_cover,
        "stunt": acting.stunt,
        "surprise": openings.surprise,
        "distraction": openings.distraction,
        "control": holds.control,
        "grapple-move": holds.grapple_move,
        "let-go": holds.let_go,
        "resist-stun": harm.resist_stun,
        "resist-knockdown": harm.resist_knockdown,
        "rise": harm.rise,
        "cripple": harm.cripple,
        "damage": harm.damage,
    },
)
