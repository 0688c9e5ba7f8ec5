"""Acting, reacting and helping. Only players roll, so the actor of each is a player character."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import MAX_FIGHTERS, MAX_TRAIT, RulesError, check_choice, check_flag, check_list
from rulespy.fight.play import GM_CALL
from rulespy.rustpnk.actions import ACTIONS, find_action
from rulespy.rustpnk.features import WOUNDS
from rulespy.rustpnk.fight.enemies import feature_at, feature_effects, spend_use
from rulespy.rustpnk.fight.harm import gain_condition, hurt_enemy, hurt_player, lose_condition
from rulespy.rustpnk.fight.pools import NO_CHECK, pick_outcome, roll_check
from rulespy.rustpnk.fight.state import find_on
from rulespy.rustpnk.fight.turns import pass_momentum, require_present, take_turn
from rulespy.rustpnk.harm import HARM_NAMES, HARMS
from rulespy.rustpnk.momentum import SIDES
from rulespy.rustpnk.results import RESULT_NAMES
from rulespy.rustpnk.toughness import MAX_GANG

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fighter
    from rulespy.rustpnk.results import Outcome


def act(
    play: Play,
    *,
    action: str = "attack",
    target: str | None = None,
    result: str | None = None,
    choice: int = 0,
    causes: dict[str, Any] | None = None,
    condition: str = "",
    devastating: bool = False,
    guard: str | None = None,
    momentum: str | None = None,
) -> str:
    """Take one of the `ACTIONS`, against the enemy `target` if there is one.

    `result` is one of `RESULTS`, or `no-check`, and `choice` picks among its outcomes, from 0. `causes` sets
    arguments of `build_check`. `condition` names the Condition dealt or cleared. `devastating` makes an
    attack's success a Trauma. `guard` is an enemy who takes the Wound instead. `momentum` is the GM's call.
    """
    fight = play.fight
    check_choice("action", action, [each.key for each in ACTIONS if not each.reaction])
    player, enemy = find_on("players", fight, play.actor["id"], "actor"), None
    if target is not None or action in ("attack", "disarm"):
        enemy = find_on("enemies", fight, target, "target")
        player["target"] = target
    require_present(play, player, enemy)
    take_turn(play, player)
    read = roll_check(play, action, enemy, result, causes)
    outcome = pick_outcome(play, action, read, choice, logged=result != NO_CHECK)

    said = []
    if check_flag("devastating", devastating) and enemy and action == "attack" and read != "failure":
        said.append(hurt_enemy(play, enemy, "trauma"))
    elif enemy:
        said += _deal(play, enemy, outcome, condition, guard)
    if outcome.clears_condition:
        said.append(lose_condition(player, condition))
    if outcome.gains_position:
        player["position"] = min(MAX_TRAIT, player["position"] + 1)
        play.working.note("PLUS on later Checks", player["position"], "rustpnk#ruling-position")
        said.append(f"{player['name']} gains position")
    opening = f"{player['name']}, {find_action(action).name}"
    return _close(play, opening, result, said or [outcome.effect], outcome, momentum)


def react(
    play: Play,
    *,
    attacker: str,
    action: str = "defend",
    result: str | None = None,
    choice: int = 0,
    causes: dict[str, Any] | None = None,
    gang: Sequence[str] = (),
    harm: str | None = None,
    feature: int | None = None,
    spend: int = 0,
    suffered: str = "",
    condition: str = "",
    guard: str | None = None,
    momentum: str | None = None,
) -> str:
    """Answer the move of the enemy `attacker`, and of up to two more in its `gang`.

    `harm` is the GM's call in place of the suggested harm. `feature` is the place, from 0, of one that the
    attacker uses. `spend` is the Armour to mark, and `suffered` names a Condition taken. Otherwise as `act`.
    """
    fight = play.fight
    check_choice("action", action, [each.key for each in ACTIONS if each.reaction])
    player = find_on("players", fight, play.actor["id"], "actor")
    enemy = find_on("enemies", fight, attacker, "attacker")
    require_present(play, player, enemy)
    take_turn(play, enemy, player)
    read = roll_check(play, action, enemy, result, causes, _gang_up(play, enemy, gang))
    outcome = pick_outcome(play, action, read, choice, logged=result != NO_CHECK)

    hit = outcome.harm_taken
    if harm is not None and check_choice("harm", harm, HARMS) != hit:
        hit = harm
        play.working.note(f"{GM_CALL}: the hit", HARM_NAMES[hit], "rustpnk#ruling-incoming-harm")
    effects = []
    if feature is not None:
        record = feature_at(enemy, feature)
        hit = spend_use(play, enemy, record, hit)
        effects = feature_effects(play, enemy, record, player) or [f"{enemy['name']} uses {record['name']}"]
    said = [outcome.effect] if action not in ("defend", "counter") else []
    if hit != "none" or not (said or effects):
        said.append(hurt_player(play, player, hit, spend, suffered, "suffered"))
    said += effects + _deal(play, enemy, outcome, condition, guard)
    return _close(play, f"{player['name']} reacts to {enemy['name']}", result, said, outcome, momentum)


def assist(play: Play, *, ally: str, result: str | None = None, causes: dict[str, Any] | None = None) -> str:
    """Help the player `ally` out of turn. Any success, or `no-check`, is 1 PLUS on their next Check."""
    helper = find_on("players", play.fight, play.actor["id"], "actor")
    helped = find_on("players", play.fight, ally, "ally")
    if helped is helper:
        raise RulesError("ally", "Needs another player character.")
    require_present(play, helper, helped)
    read = roll_check(play, "scene", None, result, causes)
    if result != NO_CHECK:
        play.working.note("Helping", RESULT_NAMES[read], "rustpnk#ruling-assisting")
    if read == "failure":
        return f"{helper['name']} fails to help {helped['name']}"
    helped["assisted"] = True
    return f"{helper['name']} assists {helped['name']}"


def guard_feature(enemy: Fighter) -> dict[str, Any] | None:
    """The feature with which an NPC takes another's Wound, if it has one."""
    found = [each for each in enemy["features"] if each["wound_shift"] < 0]
    return found[0] if found else None


def result_words(result: str | None) -> str:
    """What stands between a move and its effects in the log."""
    return f" ({RESULT_NAMES.get(result or '', 'no Check')}): "


def _gang_up(play: Play, leader: Fighter, gang: Sequence[str]) -> list[Fighter]:
    allies = [
        find_on("enemies", play.fight, each, "gang") for each in check_list("gang", gang, 0, MAX_FIGHTERS)
    ]
    if len(allies) >= MAX_GANG or len(set(list(gang) + [leader["id"]])) <= len(allies):
        raise RulesError("gang", f"Needs up to {MAX_GANG - 1} enemies besides the attacker.")
    if allies:
        require_present(play, *allies)
        features = [each for each in leader["features"] if each["gangs_up"]]
        play.require(features, f"{leader['name']} has no feature to gang up.", "rustpnk#ganging-up")
        if features:
            spend_use(play, leader, features[0])
    return allies


def _deal(play: Play, enemy: Fighter, outcome: Outcome, condition: str, guard: str | None) -> list[str]:
    said = []
    if outcome.wound in WOUNDS:
        victim, wound = enemy, outcome.wound
        if guard is not None:
            victim = find_on("enemies", play.fight, guard, "guard")
            record = guard_feature(victim)
            if record is None or victim is enemy:
                raise RulesError("guard", "Needs another enemy, with a feature that makes a Wound milder.")
            require_present(play, victim)
            wound = spend_use(play, victim, record, wound)
        said.append(hurt_enemy(play, victim, wound, condition))
    if outcome.condition and not enemy["out"]:
        said.append(hurt_enemy(play, enemy, "condition", condition))
    if outcome.disarms:
        said.append(f"{enemy['name']} is {gain_condition(play, enemy, 'Disarmed', 'target')}")
    return said


def _close(
    play: Play, opening: str, result: str | None, said: list[str], outcome: Outcome, momentum: str | None
) -> str:
    """Settle Momentum and word the log's line. With no Check, only the GM moves Momentum."""
    before = play.fight["momentum"]
    if momentum is not None:
        check_choice("momentum", momentum, SIDES)
    if result != NO_CHECK:
        pass_momentum(play, momentum or outcome.momentum)
    elif momentum not in (None, before):
        pass_momentum(play, momentum or before)
    after = play.fight["momentum"]
    shift = f". Momentum to the {after}" if after != before else ""
    return opening + result_words(result) + ", ".join(said) + shift
