"""How a fighter looks: tags in the roster, and tracks on the open card."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.answer import figure
from calculators.engine.drawings import grid, note, pick, tracks
from calculators.rustpnk.drawings import armour_track, tally_rows
from calculators.rustpnk.fight.fields import feature_label
from rulespy.rustpnk.fight.state import WOUND_COUNTS, armour_left, is_player, standing
from rulespy.rustpnk.fight.turns import waited
from rulespy.rustpnk.harm import HARM_NAMES, SHORT_HARM
from rulespy.words import counted, listed

if TYPE_CHECKING:
    from calculators.engine.answer import Tone
    from calculators.engine.html import Html
    from rulespy.fight.shapes import Fight, Fighter
    from rulespy.rustpnk.armour import ArmourResult


def tags(fight: Fight, fighter: Fighter) -> list[tuple[str, Tone]]:
    """A fighter at a glance."""
    found = _player_tags(fight, fighter) if is_player(fighter) else _enemy_tags(fight, fighter)
    for condition in fighter["conditions"]:
        found.append((condition, "warn"))
    return found


def _player_tags(fight: Fight, player: Fighter) -> list[tuple[str, Tone]]:
    found: list[tuple[str, Tone]] = []
    if fight["round"] and not player["out"] and fight["turn"] != player["id"]:
        turns = waited(fight, player)
        found.append(
            ("No turn yet" if turns is None else f"Waited {turns}" if turns else "Just went", "plain")
        )
    found.append((counted(player["action_points"], "Action Point"), "plain"))
    if player["armour_track"]:
        found.append((f"Armour {armour_left(player)} of {player['armour_track']}", "plain"))
    if player["position"]:
        found.append((f"Position +{player['position']}", "good"))
    if player["assisted"]:
        found.append(("Assisted", "good"))
    for harm, key in WOUND_COUNTS:
        if player[key]:
            found.append((SHORT_HARM[harm] + (f" × {player[key]}" if player[key] > 1 else ""), "bad"))
    return found


def _enemy_tags(fight: Fight, enemy: Fighter) -> list[tuple[str, Tone]]:
    npc = standing(fight, enemy)
    if npc.defeated:
        return [("Defeated", "bad")]
    found: list[tuple[str, Tone]] = [
        (f"{'Elite' if enemy['elite'] else 'Enemy'}, Toughness {npc.current_toughness}", "plain")
    ]
    if npc.to_defeat < npc.maximum_wounds:
        found.append((f"Wounds {npc.maximum_wounds - npc.to_defeat} of {npc.maximum_wounds}", "bad"))
    if npc.traumas:
        found.append(("Trauma", "bad"))
    if npc.may_flee and not enemy["out"]:
        found.append(("May flee", "warn"))
    return found


def sheet(fight: Fight, fighter: Fighter) -> list[Html | None]:
    """The open card's tracks."""
    if is_player(fighter):
        counts = [figure(key, HARM_NAMES[harm] + "s", fighter[key] or None) for harm, key in WOUND_COUNTS]
        return [armour_boxes(fighter)] + counts
    features = [feature_label(each) for each in fighter["features"]]
    return [tally_boxes(fight, fighter), note("Features: " + listed(features)) if features else None]


def armour_boxes(player: Fighter) -> Html | None:
    """The Armour Track, if there is one."""
    track = player["armour_track"]
    return tracks("", [("Armour", armour_track(track, track - armour_left(player)))]) if track else None


def tally_boxes(fight: Fight, enemy: Fighter) -> Html:
    """An NPC's tally, in a run of boxes for each Trauma."""
    return tracks(f"{enemy['name']}: tallies", tally_rows(enemy["toughness"], standing(fight, enemy)))


def spend_grid(hit: ArmourResult, field: str) -> Html | None:
    """What each spend would leave, with a button to pick it. Nothing if there is no choice."""
    if len(hit.options) < 2:
        return None
    rows = [
        [pick(f"Mark {each.spend}", field, each.spend), HARM_NAMES[each.harm_taken], each.armour_left]
        for each in hit.options
    ]
    return grid("What each spend leaves", ["Spend", "You take", "Boxes left"], rows, marked=hit.spent)
