"""What NPCs bring to a fight: features with their uses, and the stats of ready-made threats."""

from __future__ import annotations

from typing import Annotated, TypedDict

from rulespy.checks import RulesError, check_name, check_whole
from rulespy.fight.shapes import FighterId, OneOf, Whole
from rulespy.rustpnk import features
from rulespy.rustpnk.features import THREATS, WOUNDS, use_feature
from rulespy.rustpnk.fight.harm import gain_condition
from rulespy.rustpnk.fight.state import MAX_FEATURES, Feature, Fighter, Play, find_kind, tally_of
from rulespy.words import counted


class Threat(TypedDict):
    threat: Annotated[str, OneOf("Threat", [(each.name, each.name) for each in THREATS]).required()]


class Placed(TypedDict):
    feature: Annotated[int, Whole("Feature", 0, MAX_FEATURES - 1).required()]


class Use(Placed):
    target: Annotated[str | None, FighterId("Target")]


def make_threat(play: Play, given: Threat) -> str:
    """Give the actor the Toughness and features of the example `threat`."""
    npc = _npc(play)
    before = play.rules.fighter.copy(npc)
    equip(play, npc, given["threat"])
    play.rules.reconcile(play, npc, before)
    return f"{npc['name']} has the stats of a {given['threat']}"


def add_feature(play: Play, given: Feature) -> str:
    """Give the actor a feature."""
    npc = _npc(play)
    if len(npc["features"]) >= MAX_FEATURES:
        raise RulesError("name", f"The tracker holds {MAX_FEATURES} features an NPC.")
    given["name"] = check_name("name", given["name"])
    before = play.rules.fighter.copy(npc)
    npc["features"].append(given)
    reconcile(play, npc, before)
    return f"{npc['name']} gains {given['name']}"


def remove_feature(play: Play, given: Placed) -> str:
    """Take away the actor's `feature`, by its place in their list, from 0."""
    npc = _npc(play)
    gone = feature_at(npc, given["feature"])
    npc["features"].pop(given["feature"])
    return f"{npc['name']} loses {gone['name']}"


def use(play: Play, given: Use) -> str:
    """Use the actor's `feature`, by its place from 0, taking no turn. Any Condition goes to the `target`."""
    npc = _npc(play)
    feature = feature_at(npc, given["feature"])
    player = (
        find_kind(play.fight, "player", given["target"], "target") if feature["inflicts"].strip() else None
    )
    play.require_standing(npc, player or npc)
    play.require(not only_gangs_up(feature), "Ganging up is part of an attack.", "rustpnk#ganging-up")
    require_use(play, npc, feature)
    spend_use(play, feature)
    return ", ".join([f"{npc['name']} uses {feature['name']}"] + feature_effects(play, npc, feature, player))


def flee(play: Play) -> str:
    """The actor runs or surrenders, and is out of the fight."""
    npc = _npc(play)
    npc["out"] = True
    reason = "Past half its Maximum Wounds" if tally_of(play.fight, npc).may_flee else "Outmatched"
    play.working.note(reason, "", "rustpnk#fleeing")
    return f"{npc['name']} flees or surrenders"


def equip(play: Play, npc: Fighter, name: str) -> None:
    """Give an NPC the stats of the example threat with this name, if there is one."""
    for threat in THREATS:
        if threat.name.lower() == name.lower():
            npc["toughness"] = threat.toughness
            npc["features"] = [
                {
                    "name": each.name,
                    "uses": each.uses,
                    "used": 0,
                    "inflicts": each.inflicts,
                    "wound_shift": each.wound_shift,
                    "heals": each.heals,
                    "gangs_up": each.gangs_up,
                }
                for each in threat.features or ()
            ]
            play.working.note(threat.name, f"Toughness {threat.toughness}", "rustpnk#threats")


def reconcile(play: Play, fighter: Fighter, before: Fighter) -> None:
    """Refuse a count of uses raised past its limit. One that a lowered limit has overtaken comes down."""
    for place, feature in enumerate(fighter["features"]):
        uses = feature["uses"]
        if uses is not None and feature not in before["features"]:
            earlier = before["features"][place]["used"] if place < len(before["features"]) else 0
            reason = f"{feature['name']} has only {counted(uses, 'use')} a combat."
            play.require(feature["used"] <= max(uses, earlier), reason, "rustpnk#features")
            feature["used"] = min(feature["used"], uses)


def restore_uses(fighter: Fighter) -> None:
    """Make every feature as good as new."""
    for feature in fighter["features"]:
        feature["used"] = 0


def feature_at(npc: Fighter, place: int) -> Feature:
    """One of an NPC's features."""
    if not npc["features"]:
        raise RulesError("feature", f"{npc['name']} has no features.")
    return npc["features"][check_whole("feature", place, 0, len(npc["features"]) - 1)]


def gang_feature(npc: Fighter) -> Feature | None:
    """The feature with which an NPC gangs up, if it has one."""
    return _freshest([each for each in npc["features"] if each["gangs_up"]])


def guard_feature(npc: Fighter) -> Feature | None:
    """The feature with which an NPC takes another's Wound, if it has one."""
    return _freshest([each for each in npc["features"] if each["wound_shift"] < 0])


def only_gangs_up(feature: Feature) -> bool:
    """Whether a feature does nothing without a gang."""
    return feature["gangs_up"] and not (feature["inflicts"] or feature["wound_shift"] or feature["heals"])


def uses_left(feature: Feature) -> int | None:
    """The uses that remain, or None for a feature with no limit."""
    return None if feature["uses"] is None else max(0, feature["uses"] - feature["used"])


def require_use(play: Play, npc: Fighter, feature: Feature) -> None:
    """Refuse a feature that has no use left."""
    reason = f"{npc['name']} has no use of {feature['name']} left."
    play.require(uses_left(feature) != 0, reason, "rustpnk#features")


def spend_use(play: Play, feature: Feature, harm: str = "none") -> None:
    """Cross off a use. The working says what the feature makes of the `harm`, if that is a Wound."""
    spent = uses_left(feature) == 0
    name, uses = feature["name"].strip() or "Feature", None if spent else feature["uses"]
    wound = harm if harm in WOUNDS else None
    used = use_feature(
        features.Feature(name, uses, feature["wound_shift"]), used=feature["used"], wound=wound
    )
    play.working.extend([step for step in used.working if not spent or step.rule != "rustpnk#features"])
    feature["used"] = used.used


def feature_effects(play: Play, npc: Fighter, feature: Feature, player: Fighter | None) -> list[str]:
    """Apply a feature's Condition and healing, and say what they did."""
    said = []
    if player and feature["inflicts"].strip():
        said.append(f"{player['name']} is {gain_condition(play, player, feature['inflicts'], 'feature')}")
    if feature["heals"]:
        before, after = tally_of(play.fight, npc), tally_of(play.fight, npc, healed=feature["heals"])
        play.working.extend(after.working)
        npc["tallies"], npc["extra_traumas"] = after.tallies, after.extra_traumas
        said.append(f"{npc['name']} sheds {counted(before.tallies - after.tallies, 'tally', 'tallies')}")
    return said


def _npc(play: Play) -> Fighter:
    return find_kind(play.fight, "enemy", play.actor["id"], "actor")


def _freshest(found: list[Feature]) -> Feature | None:
    usable = [each for each in found if uses_left(each) != 0] or found
    return usable[0] if usable else None
