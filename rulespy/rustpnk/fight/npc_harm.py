"""What a player's Check does to the NPC that it is made against, and the guard who may step in."""

from __future__ import annotations

from typing import Annotated

from rulespy.checks import RulesError
from rulespy.fight.asking import Question
from rulespy.fight.shapes import FighterId, Flag, OneOf, Words
from rulespy.fight.state import is_stand_in, standing
from rulespy.rustpnk.fight.checks import Check, Rolled
from rulespy.rustpnk.fight.gear import guard_feature, require_use, spend_use, uses_left
from rulespy.rustpnk.fight.harm import describe_harm, gain_condition, hurt, usual_condition
from rulespy.rustpnk.fight.state import HOLDERS, Fighter, Play, is_npc
from rulespy.rustpnk.harm import HARM_NAMES, lowered
from rulespy.rustpnk.results import Outcome


class Exchange(Rolled):
    condition: Annotated[str | None, Words("Condition dealt").optional()]
    devastating: Annotated[bool, Flag("Devastating blow")]
    guard: Annotated[str | None, FighterId("Who takes the Wound")]
    momentum: Annotated[str | None, OneOf("Momentum afterwards", HOLDERS).optional()]


class Dealing:
    """The harm that a Check may deal to an NPC. Making one refuses a target or guard who cannot take it."""

    def __init__(self, play: Play, given: Exchange, check: Check, npc: Fighter) -> None:
        self.play = play
        self.given = given
        self.npc = npc
        self.strikes = check.action in ("attack", "counter")
        self.condition = given["condition"] or ("a Condition" if is_stand_in(npc) else usual_condition(npc))
        play.require_standing(npc)
        if given["guard"] not in (None, npc["id"]):
            guard = play.find(given["guard"], "guard")
            feature = guard_feature(guard)
            if feature is None or not is_npc(guard):
                raise RulesError("guard", "Needs an enemy with a feature that makes a Wound milder.")
            play.require_standing(guard)
            require_use(play, guard, feature)

    def describe(self, result: str, outcome: Outcome) -> str:
        """What an attack or counter would deal, for the label of an option."""
        wound, condition = self._harm(result, outcome)
        if wound == "none":
            return self.condition if condition else "no harm"
        said = (
            HARM_NAMES[wound]
            if is_stand_in(self.npc)
            else describe_harm(self.play.fight, self.npc, wound, "")
        )
        return f"{self.condition} and {said}" if condition else said

    def deal(self, result: str, outcome: Outcome) -> list[str]:
        """Apply the outcome, and say what it did. Against the stand-in, only say what to tell the GM."""
        play, npc, said = self.play, self.npc, []
        wound, condition = self._harm(result, outcome)
        if is_stand_in(npc):
            dealt = ["a " + HARM_NAMES[wound]] * int(wound != "none") + [self.condition] * int(condition)
            return ["deal " + " and ".join(dealt)] if dealt else []
        if wound != "none":
            said.append(self._wound(wound))
        elif self.strikes:
            play.report(npc, hit=condition)
        if condition and not npc["out"]:
            said.append(f"{npc['name']} is {gain_condition(play, npc, self.condition, 'condition')}")
        if outcome.disarms:
            said.append(f"{npc['name']} is {gain_condition(play, npc, 'Disarmed', 'target')}")
        return said

    def _harm(self, result: str, outcome: Outcome) -> tuple[str, bool]:
        if self.given["devastating"] and self.strikes and result != "failure":
            return "trauma", False
        return outcome.wound, outcome.condition

    def _wound(self, wound: str) -> str:
        play, npc, milder = self.play, self.npc, lowered(wound, 1)
        options = [(npc["id"], f"No. {npc['name']}: {describe_harm(play.fight, npc, wound, '')}")]
        for each in standing(play.fight):
            feature = guard_feature(each) if is_npc(each) and each["side"] == npc["side"] else None
            if feature and uses_left(feature) != 0 and each is not npc:
                taken = describe_harm(play.fight, each, milder, self.condition)
                options.append((each["id"], f"{each['name']} steps in: {taken}"))
        question = Question(
            f"Does anyone take {npc['name']}'s {HARM_NAMES[wound]}?", options, npc["id"], options[-1][0]
        )
        victim = play.find(play.choose("guard", npc, self.given["guard"], question), "guard")
        feature = guard_feature(victim)
        if victim is npc or feature is None:
            return hurt(play, npc, wound, self.condition)
        spend_use(play, feature, wound)
        play.working.note(f"{victim['name']} steps in", HARM_NAMES[milder], "rustpnk#ruling-shifted-wounds")
        return f"{hurt(play, victim, milder, self.condition)} in {npc['name']}'s place"
