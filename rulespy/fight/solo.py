"""A fight of one, as a player's own sheet keeps it: their character, and a stand-in for the other side."""

from __future__ import annotations

from rulespy.fight.play import GameFight, GameFighter
from rulespy.fight.rules import FightRules
from rulespy.fight.state import STAND_IN
from rulespy.fight.tactics import NEXT
from rulespy.working import Step


def only(rules: FightRules[GameFight, GameFighter], fight: GameFight, ident: str) -> GameFight:
    """A copy of a fight with nobody in it but this fighter, exactly as they stand, and not yet begun."""
    bare = fight.copy()
    bare["fighters"] = [each for each in fight["fighters"] if each["id"] == ident]
    alone = rules.shape.copy(bare)
    rules.scene.reset(alone)
    for each in fight["fighters"]:
        if each["id"] != ident:
            rules.shape.without(alone, each["id"])
    return alone


def with_stand_in(rules: FightRules[GameFight, GameFighter], fight: GameFight) -> GameFight:
    """The same fight, joined by the stand-in."""
    return rules.step(fight, {"do": "add", "id": STAND_IN, "name": "the target", "side": "enemy"}).fight


def after_the_fight(rules: FightRules[GameFight, GameFighter], fight: GameFight, ident: str) -> GameFight:
    """A fight of one for whoever leaves this fight. They keep only their harm and wear."""
    alone = rules.step(only(rules, fight, ident), {"do": "next-fight", "keep": [ident]}).fight
    return with_stand_in(rules, alone)


def new_turn(rules: FightRules[GameFight, GameFighter], fight: GameFight) -> tuple[Step, ...]:
    """End the turn of a fight of one and begin the next, in place. Returns the working."""
    ended, working = fight["round"], rules.step(fight, dict(NEXT, override=True), explain=True).working
    # Where a round is declared first, each thing that was declared then has a turn of its own.
    while rules.pauses == "always" and fight["round"] == ended and fight["turn"]:
        working += rules.step(fight, dict(NEXT, override=True), explain=True).working
    # A game that pauses between rounds needs one more step.
    if not rules.up(fight) and rules.queue(fight):
        working += rules.step(fight, dict(NEXT, override=True), explain=True).working
    return working
