"""Firefight: house rules for the gunfights and brawls of Cyberpunk 2020."""

from rulespy.firefight.actions import ACTIONS, Action
from rulespy.firefight.armor import LAYER_BONUSES, LOCATIONS, Armor, combined_sp, location_of
from rulespy.firefight.bonus import action_penalty
from rulespy.firefight.damage import Hit, resolve_hit
from rulespy.firefight.damage_dice import DamageDice, read_damage
from rulespy.firefight.fumbles import FUMBLES, MISHAPS, RELIABILITIES, Fumble, resolve_fumble
from rulespy.firefight.initiative import Fighter, Initiative, Place, order_initiative
from rulespy.firefight.melee import Defender, Melee, resolve_melee
from rulespy.firefight.modes import FullAutoOdds, full_auto_odds
from rulespy.firefight.moves import MOVES, Move
from rulespy.firefight.plans import PLANS, Plan
from rulespy.firefight.ranges import BANDS, SITUATIONS, Band, Situation, band_at, band_reach
from rulespy.firefight.saves import Condition, Save, resolve_saves
from rulespy.firefight.shot import Shot, resolve_shot
from rulespy.firefight.suppression import Suppression, resolve_suppression
from rulespy.firefight.tasks import Task, resolve_jury_rig, resolve_stabilize, resolve_task
from rulespy.firefight.track import (
    BODY_TYPES,
    WOUND_STATES,
    BodyType,
    WoundState,
    body_type,
    current_ref,
    wound_state,
)
from rulespy.firefight.turn import Prospect, Turn, movement_limit, plan_turn
from rulespy.firefight.volley import Volley, resolve_volley
from rulespy.firefight.weapon_line import WeaponLine, read_weapon

__all__ = [
    "ACTIONS",
    "BANDS",
    "BODY_TYPES",
    "FUMBLES",
    "LAYER_BONUSES",
    "LOCATIONS",
    "MISHAPS",
    "MOVES",
    "PLANS",
    "RELIABILITIES",
    "SITUATIONS",
    "WOUND_STATES",
    "Action",
    "Armor",
    "Band",
    "BodyType",
    "Condition",
    "DamageDice",
    "Defender",
    "Fighter",
    "FullAutoOdds",
    "Fumble",
    "Hit",
    "Initiative",
    "Melee",
    "Move",
    "Place",
    "Plan",
    "Prospect",
    "Save",
    "Shot",
    "Situation",
    "Suppression",
    "Task",
    "Turn",
    "Volley",
    "WeaponLine",
    "WoundState",
    "action_penalty",
    "band_at",
    "band_reach",
    "body_type",
    "combined_sp",
    "current_ref",
    "full_auto_odds",
    "location_of",
    "movement_limit",
    "order_initiative",
    "plan_turn",
    "read_damage",
    "read_weapon",
    "resolve_fumble",
    "resolve_hit",
    "resolve_jury_rig",
    "resolve_melee",
    "resolve_saves",
    "resolve_shot",
    "resolve_stabilize",
    "resolve_suppression",
    "resolve_task",
    "resolve_volley",
    "wound_state",
]
