"""Every attack that is open to a fighter: each weapon, each brawling move, and what a grapple allows."""

from __future__ import annotations

from typing import TypeAlias

from rulespy.fight import options
from rulespy.fight.options import Option
from rulespy.fight.shapes import Record
from rulespy.odds import Chance, Ratio
from rulespy.roanapur.fight.attacks import Attack, Strike
from rulespy.roanapur.fight.derived import holder_of, shield_of
from rulespy.roanapur.fight.gear import attacks_of, usual_attack
from rulespy.roanapur.fight.state import Fight, Fighter
from rulespy.roanapur.grappling import GRAPPLE_MOVES, grapple_move
from rulespy.roanapur.moves import Move, effect_rule
from rulespy.words import counted, listed

Listing: TypeAlias = options.Listing[Fight, Fighter]

HARM_NOTE = "Harm is the average damage after soak, in health levels, with a miss as 0."
ATTACK: Record[Attack] = Record("Attack", Attack)


def is_open(fight: Fight, fighter: Fighter, victim: Fighter, move: Move) -> bool:
    """Whether a move that needs an opening has one."""
    if "grappled" in move.effects and (holder_of(fight, fighter) or holder_of(fight, victim)):
        return False
    return victim["prone"] or not move.needs_prone


def list_options(listing: Listing) -> list[Option]:
    """The weapons, the moves, the moves of a grapple with the target, and taking aim."""
    fight, fighter, target = listing.fight, listing.fighter, listing.target
    plain = listing.action("attack", move="punch")
    if not listing.trial(plain).allowed:
        return []
    given, found = ATTACK.filled(plain), []
    victim = target if given["past_shield"] else shield_of(fight, fighter, target) or target
    for code, label in attacks_of(fighter):
        given["move"] = code
        planned = Strike(fight, fighter, victim, given).resolve()
        move = planned.move
        if is_open(fight, fighter, victim, move):
            effects = ["Lethal"] * ((planned.on_hit or move).kind == "lethal")
            effects += [effect_rule(each)[0] for each in move.effects]
            effects += [f"{victim['name']} is in the way"] * (victim is not target)
            cost = counted(move.dv_cost, "defense die", "defense dice")
            action = dict(plain, move=code)
            found.append(
                Option(label, action, planned.hit_chance, planned.average_damage, cost, listed(effects))
            )
    for code, label, summary, _, _ in GRAPPLE_MOVES if fighter["holding"] == target["id"] else ():
        harm = Ratio(grapple_move(code, fighter["strength"]).damage, 1)
        found.append(
            Option(label, listing.action("grapple-move", move=code), Chance(1, 1), harm, "1 action", summary)
        )
    aim = listing.action("aim")
    if fighter["aimed_at"] != target["id"] and listing.trial(aim).allowed:
        aiming = fighter.copy()
        aiming["aimed_at"] = target["id"]
        given["move"], label = usual_attack(fighter)
        then = Strike(fight, aiming, victim, given).resolve()
        found.append(
            Option("Aim, then " + label, aim, then.hit_chance, then.average_damage, "This turn", "", True)
        )
    return found
