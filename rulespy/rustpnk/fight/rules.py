"""Rustpnk's fight: no order and no rounds, only Momentum and who has waited longest."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.fight.rules import FightRules
from rulespy.rustpnk.fight import checks, enemies, harm, state, turns

if TYPE_CHECKING:
    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fight, Fighter


class RustpnkRules(FightRules):
    """The spotlight in place of an order."""

    round_word = "Turn"

    def queue(self, fight: Fight) -> list[Fighter]:
        return turns.queue(fight)

    def settle(self, play: Play) -> None:
        fight = play.fight
        fight["acted"] = []
        fight["seized"] = fight["seized"] and fight["momentum"] == "players"
        for fighter in fight["fighters"]:
            # The GM may have wound the counter back.
            if (fighter["last_turn"] or 0) > fight["round"]:
                fighter["last_turn"] = fight["round"]

    def refresh(self, fighter: Fighter, *, heal: bool) -> None:
        super().refresh(fighter, heal=heal)
        # New records, as a copied fighter begins with the very list of the original.
        fighter["features"] = [dict(each, used=0) for each in fighter["features"]]


RULES = RustpnkRules(
    "rustpnk",
    stats=state.STATS,
    harm=state.HARM,
    status=state.STATUS,
    scene=state.SCENE,
    rulings=state.RULINGS,
    actions={
        "add": enemies.add,
        "next": turns.next_turn,
        "give-turn": turns.give_turn,
        "shift-momentum": turns.shift_momentum,
        "seize": turns.seize,
        "act": checks.act,
        "react": checks.react,
        "assist": checks.assist,
        "suffer": harm.suffer,
        "clear-condition": harm.clear_condition,
        "leave-position": harm.leave_position,
        "use-feature": enemies.trigger_feature,
        "new-feature": enemies.new_feature,
        "drop-feature": enemies.drop_feature,
        "make-threat": enemies.make_threat,
        "flee": enemies.flee,
    },
)
# Without rounds, nobody is ever done for the round.
dict(RULES.shape.entries)["acted"].when(lambda _: False)
