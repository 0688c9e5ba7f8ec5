"""EndWorld: checks with selectors, mech attacks, sector stress, targeting, sniping and Tactical Combat."""

from rulespy.endworld.attack import Attack, hit_chance_after_shifts, resolve_attack
from rulespy.endworld.damage import MECH_ARMOR, PERSONAL_ARMOR, SHIELDS, Damage, Layers, take_damage
from rulespy.endworld.defense import Defense, total_defense
from rulespy.endworld.malfunctions import MALFUNCTIONS, Impairment, Malfunction, stack_malfunctions
from rulespy.endworld.maps import HUMANOID, MECH, SectorMap
from rulespy.endworld.repair import (
    REPAIR_MINUTES,
    REPAIR_OUTCOMES,
    REPAIR_THRESHOLDS,
    SectorRepair,
    SystemRepair,
    repair_sector,
    repair_system,
)
from rulespy.endworld.rounds import Declaration, Initiative, Turn, action_penalty, order_actions
from rulespy.endworld.selectors import Check, Resonance, Roll, make_check
from rulespy.endworld.sniping import Sniping, snipe
from rulespy.endworld.stress import STRESS_THRESHOLDS, Sector, Stress, System, SystemState, sector_stress
from rulespy.endworld.tactical import Interval, tactical_interval
from rulespy.endworld.targeting import Spot, Targeting, place_hit, shifts_from
from rulespy.endworld.weapons import WEAPONS, Range, Weapon, range_modifier

__all__ = [
    "HUMANOID",
    "MALFUNCTIONS",
    "MECH",
    "MECH_ARMOR",
    "PERSONAL_ARMOR",
    "REPAIR_MINUTES",
    "REPAIR_OUTCOMES",
    "REPAIR_THRESHOLDS",
    "SHIELDS",
    "STRESS_THRESHOLDS",
    "WEAPONS",
    "Attack",
    "Check",
    "Damage",
    "Declaration",
    "Defense",
    "Impairment",
    "Initiative",
    "Interval",
    "Layers",
    "Malfunction",
    "Range",
    "Resonance",
    "Roll",
    "Sector",
    "SectorMap",
    "SectorRepair",
    "Sniping",
    "Spot",
    "Stress",
    "System",
    "SystemRepair",
    "SystemState",
    "Targeting",
    "Turn",
    "Weapon",
    "action_penalty",
    "hit_chance_after_shifts",
    "make_check",
    "order_actions",
    "place_hit",
    "range_modifier",
    "repair_sector",
    "repair_system",
    "resolve_attack",
    "sector_stress",
    "shifts_from",
    "snipe",
    "stack_malfunctions",
    "tactical_interval",
    "take_damage",
    "total_defense",
]
