"""Roanapur Quest: pools of d10s against a Defense Value that drops with each action."""

from rulespy.roanapur.attacking import Weapon, attack, weapon_attack
from rulespy.roanapur.choosing import MoveComparison, MoveOption, compare_moves
from rulespy.roanapur.contests import Contest, distraction, surprise
from rulespy.roanapur.defending import Defense, defense
from rulespy.roanapur.grappling import (
    CHOKE_ROUNDS,
    GRAPPLE_MOVES,
    Control,
    GrappleMove,
    Grappler,
    grapple_control,
    grapple_move,
)
from rulespy.roanapur.hits import Attack
from rulespy.roanapur.moves import EFFECTS, MOVES, Move
from rulespy.roanapur.pools import Roll, dice_needed, roll_pool
from rulespy.roanapur.resisting import resist_knockdown, resist_stun, rise
from rulespy.roanapur.sides import Attacker, Target
from rulespy.roanapur.soaking import Harm, soak_damage
from rulespy.roanapur.turn_order import Fighter, Initiative, Place, initiative
from rulespy.roanapur.turns import ACTIONS, Action, Dash, Turn, dash, plan_turn
from rulespy.roanapur.wounds import HEALTH_LEVELS, Health, take_damage

__all__ = [
    "ACTIONS",
    "CHOKE_ROUNDS",
    "EFFECTS",
    "GRAPPLE_MOVES",
    "HEALTH_LEVELS",
    "MOVES",
    "Action",
    "Attack",
    "Attacker",
    "Contest",
    "Control",
    "Dash",
    "Defense",
    "Fighter",
    "GrappleMove",
    "Grappler",
    "Harm",
    "Health",
    "Initiative",
    "Move",
    "MoveComparison",
    "MoveOption",
    "Place",
    "Roll",
    "Target",
    "Turn",
    "Weapon",
    "attack",
    "compare_moves",
    "dash",
    "defense",
    "dice_needed",
    "distraction",
    "grapple_control",
    "grapple_move",
    "initiative",
    "plan_turn",
    "resist_knockdown",
    "resist_stun",
    "rise",
    "roll_pool",
    "soak_damage",
    "surprise",
    "take_damage",
    "weapon_attack",
]
