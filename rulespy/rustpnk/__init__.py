"""Rustpnk: Momentum, Checks, the Armour Track and NPCs. No dice are read here, so there are no odds."""

from rulespy.rustpnk.actions import ACTIONS, Action
from rulespy.rustpnk.armour import ArmourOption, ArmourResult, spend_armour
from rulespy.rustpnk.check import CheckPools, build_check
from rulespy.rustpnk.features import THREATS, Feature, FeatureResult, Threat, use_feature
from rulespy.rustpnk.harm import CONDITIONS, HARMS, Condition
from rulespy.rustpnk.momentum import MomentumResult, move_momentum
from rulespy.rustpnk.npc import NpcResult, harm_npc
from rulespy.rustpnk.results import RESULTS, CheckResult, Outcome, read_result
from rulespy.rustpnk.spotlight import Player, Spotlight, share_spotlight

__all__ = [
    "ACTIONS",
    "CONDITIONS",
    "HARMS",
    "RESULTS",
    "THREATS",
    "Action",
    "ArmourOption",
    "ArmourResult",
    "CheckPools",
    "CheckResult",
    "Condition",
    "Feature",
    "FeatureResult",
    "MomentumResult",
    "NpcResult",
    "Outcome",
    "Player",
    "Spotlight",
    "Threat",
    "build_check",
    "harm_npc",
    "move_momentum",
    "read_result",
    "share_spotlight",
    "spend_armour",
    "use_feature",
]
