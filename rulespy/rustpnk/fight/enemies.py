"""NPCs: ready-made threats, their features, and running away."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import RulesError, check_choice, check_name, check_whole
from rulespy.fight.roster import enlist
from rulespy.rustpnk.features import THREATS, WOUNDS, Feature, use_feature
from rulespy.rustpnk.fight.harm import gain_condition
from rulespy.rustpnk.fight.state import FEATURE, MAX_FEATURES, find_on, standing
from rulespy.rustpnk.fight.turns import require_present
from rulespy.words import counted

if TYPE_CHECKING:
    from typing import Any

    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fighter
    from rulespy.rustpnk.features import Threat


def add(play: Play, *, name: str, **values: Any) -> str:
    """Add a fighter, with any other values. An enemy named after an example threat starts with its stats."""
    fighter = enlist(play, name, values)
    if fighter["kind"] == "enemy" and "toughness" not in values and "features" not in values:
        for threat in THREATS:
            if threat.name.lower() == fighter["name"].rstrip("0123456789 ").lower():
                _become(play, fighter, threat)
    return f"{fighter['name']} joins"


def make_threat(play: Play, *, threat: str) -> str:
    """Give the actor the Toughness and features of the example threat with this name."""
    names = [each.name for each in THREATS]
    enemy = _enemy(play)
    _become(play, enemy, THREATS[names.index(check_choice("threat", threat, names))])
    return f"{enemy['name']} has the stats of a {threat}"


def new_feature(
    play: Play,
    *,
    name: str,
    uses: int | None = None,
    inflicts: str = "",
    wound_shift: int = 0,
    heals: int = 0,
    gangs_up: bool = False,
) -> str:
    """Give the actor a feature. The values are those of a `Feature`."""
    enemy = _enemy(play)
    if len(enemy["features"]) >= MAX_FEATURES:
        raise RulesError("name", f"The tracker holds {MAX_FEATURES} features an NPC.")
    record = _record(Feature(check_name("name", name), uses, wound_shift, inflicts, heals, gangs_up))
    FEATURE.check(record, "", ())
    enemy["features"].append(record)
    return f"{enemy['name']} gains {record['name']}"


def drop_feature(play: Play, *, feature: int) -> str:
    """Take away the actor's feature at this place in their list, from 0."""
    enemy = _enemy(play)
    gone = feature_at(enemy, feature)
    enemy["features"].pop(feature)
    return f"{enemy['name']} loses {gone['name']}"


def trigger_feature(play: Play, *, feature: int, target: str | None = None) -> str:
    """Use the actor's feature at this place, from 0, taking no turn. Any Condition goes to `target`."""
    enemy = _enemy(play)
    record = feature_at(enemy, feature)
    player = find_on("players", play.fight, target, "target") if record["inflicts"].strip() else None
    require_present(play, enemy, player)
    spend_use(play, enemy, record)
    return ", ".join(
        [f"{enemy['name']} uses {record['name']}"] + feature_effects(play, enemy, record, player)
    )


def flee(play: Play) -> str:
    """The actor runs or surrenders, and is out of the fight."""
    enemy = _enemy(play)
    enemy["out"] = True
    reason = "Past half its Maximum Wounds" if standing(play.fight, enemy).may_flee else "Outmatched"
    play.working.note(reason, "", "rustpnk#fleeing")
    return f"{enemy['name']} flees or surrenders"


def feature_at(enemy: Fighter, place: int) -> dict[str, Any]:
    """One of an NPC's features."""
    if not enemy["features"]:
        raise RulesError("feature", f"{enemy['name']} has no features.")
    record: dict[str, Any] = enemy["features"][check_whole("feature", place, 0, len(enemy["features"]) - 1)]
    return record


def uses_left(record: dict[str, Any]) -> int | None:
    """None for a feature with no limit."""
    return None if record["uses"] is None else max(0, int(record["uses"] - record["used"]))


def spend_use(play: Play, enemy: Fighter, record: dict[str, Any], harm: str = "none") -> str:
    """Cross off a use, and return what the feature makes of the harm."""
    name, spent = record["name"].strip() or "Feature", uses_left(record) == 0
    play.require(not spent, f"{enemy['name']} has no use of {name} left.", "rustpnk#features")
    feature = Feature(name, None if spent else record["uses"], record["wound_shift"])
    use = use_feature(feature, used=record["used"], wound=harm if harm in WOUNDS else None)
    play.working.extend(use.working[1:] if spent else use.working)
    record["used"] = use.used
    return use.harm or harm


def feature_effects(play: Play, enemy: Fighter, record: dict[str, Any], player: Fighter | None) -> list[str]:
    """Apply a feature's Condition and healing, and say what they did."""
    said = []
    if player and record["inflicts"].strip():
        said.append(f"{player['name']} is {gain_condition(play, player, record['inflicts'], 'feature')}")
    if record["heals"]:
        before, after = standing(play.fight, enemy), standing(play.fight, enemy, healed=record["heals"])
        play.working.extend(after.working)
        enemy["tallies"], enemy["extra_traumas"] = after.tallies, after.extra_traumas
        said.append(f"{enemy['name']} sheds {counted(before.tallies - after.tallies, 'tally', 'tallies')}")
    return said


def _enemy(play: Play) -> Fighter:
    return find_on("enemies", play.fight, play.actor["id"], "actor")


def _become(play: Play, enemy: Fighter, threat: Threat) -> None:
    enemy["toughness"] = threat.toughness
    enemy["features"] = [_record(each) for each in threat.features or ()]
    play.working.note(threat.name, f"Toughness {threat.toughness}", "rustpnk#threats")


def _record(feature: Feature) -> dict[str, Any]:
    return {key: 0 if key == "used" else getattr(feature, key) for key, _ in FEATURE.entries}
