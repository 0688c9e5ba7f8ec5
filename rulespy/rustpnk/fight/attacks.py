"""An exchange: a player acts, or an NPC moves and a player reacts. Either way the player makes the Check."""

from __future__ import annotations

from typing import Annotated

from rulespy.checks import MAX_TRAIT, RulesError
from rulespy.fight.asking import Question
from rulespy.fight.play import GM_CALL
from rulespy.fight.shapes import FighterId, OneOf, Whole, Words
from rulespy.fight.state import fighter_ids, is_stand_in, names_of
from rulespy.rustpnk.actions import ACTIONS, find_action
from rulespy.rustpnk.features import WOUNDS
from rulespy.rustpnk.fight import gear, order
from rulespy.rustpnk.fight.checks import NO_CHECK, Check
from rulespy.rustpnk.fight.harm import (
    HARM_OPTIONS,
    Marking,
    describe_harm,
    hurt,
    lose_condition,
    usual_condition,
)
from rulespy.rustpnk.fight.npc_harm import Dealing, Exchange
from rulespy.rustpnk.fight.state import MAX_FEATURES, Feature, Fighter, Play, find_kind, is_player
from rulespy.rustpnk.harm import HARM_NAMES, HARMS, lowered
from rulespy.rustpnk.results import RESULT_NAMES, Outcome
from rulespy.rustpnk.toughness import MAX_GANG
from rulespy.words import listed

_REACTION = OneOf("Reaction", [(each.key, each.name) for each in ACTIONS if each.reaction])
_VERBS = {"attack": "attacks", "defend": "defends", "counter": "counters", "resist": "resists"}


class Incoming(Exchange, Marking):
    gang: Annotated[list[str], fighter_ids("Ganging up")]
    harm: Annotated[str | None, OneOf("The hit", HARM_OPTIONS).optional()]
    feature: Annotated[int | None, Whole("Feature used", 0, MAX_FEATURES - 1).optional()]
    suffered: Annotated[str | None, Words("Condition taken").optional()]


class Act(Exchange):
    action: Annotated[str, OneOf("Action", [(each.key, each.name) for each in ACTIONS if not each.reaction])]
    target: Annotated[str | None, FighterId("Target")]


class React(Incoming):
    attacker: Annotated[str, FighterId("Attacker").required()]
    action: Annotated[str, _REACTION]


class Attack(Incoming):
    target: Annotated[str, FighterId("Target").required()]
    reaction: Annotated[str, _REACTION]


def attack(play: Play, given: Attack) -> str:
    """Attack the `target`, and pass the spotlight on. A player's attack is as `act`.

    An NPC's is the target's `reaction`, as `react`.
    Between two of a kind there is no Check, and the GM says what `harm` it does.
    """
    actor, target = play.actor, play.other(given["target"])
    if actor["kind"] == target["kind"]:
        return _attack_alike(play, given, target)
    if is_player(actor):
        return _act(play, given, Check(actor, "attack", target))
    return _react(play, given, target, given["reaction"], actor)


def act(play: Play, given: Act) -> str:
    """Take an `action`, against the NPC `target` if there is one.

    `result` is one of `RESULTS`, or `no-check`. `choice` picks among its outcomes, from 0; the results
    `major-2` and `minor-2` mean the second. `causes` sets arguments of `build_check`. `condition` names the
    Condition dealt or cleared. `devastating` makes an attack's success a Trauma. `guard` is the NPC who takes
    the Wound. `momentum` is the GM's call.
    """
    player, npc = find_kind(play.fight, "player", play.actor["id"], "actor"), None
    if given["target"] or given["action"] in ("attack", "disarm"):
        npc = find_kind(play.fight, "enemy", given["target"], "target")
    return _act(play, given, Check(player, given["action"], npc))


def react(play: Play, given: React) -> str:
    """Answer the move of the NPC `attacker`, and of up to two more in its `gang`, with an `action`.

    `harm` is the GM's call in place of the suggested harm. `feature` is the place, from 0, of one that the
    attacker uses if the result lets it. `spend` is the Armour to mark, and `suffered` names a Condition
    taken. Otherwise as `act`.
    """
    player = find_kind(play.fight, "player", play.actor["id"], "actor")
    npc = find_kind(play.fight, "enemy", given["attacker"], "attacker")
    return _react(play, given, player, given["action"], npc)


def _act(play: Play, given: Exchange, check: Check) -> str:
    player, npc, action = check.player, check.npc, check.action
    order.require_can_act(play, player, given["momentum"])
    dealing = Dealing(play, given, check, npc) if npc else None

    def describe(result: str, outcome: Outcome) -> str:
        effect = dealing.describe(result, outcome) if dealing and action == "attack" else outcome.effect
        return effect + _describe_momentum(play, given, result, outcome)

    result, outcome = check.roll(play, given, describe)
    order.spend_turn(play, player)
    said = dealing.deal(result, outcome) if dealing else []
    if npc:
        player["target"] = npc["id"]
    if outcome.clears_condition:
        said.append(lose_condition(player, given["condition"]))
    if outcome.gains_position:
        player["position"] = min(MAX_TRAIT, player["position"] + 1)
        play.working.note("PLUS on later Checks", player["position"], "rustpnk#ruling-position")
        said.append(f"{player['name']} gains position")
    opening = f"{player['name']} {_VERBS.get(action) or 'tries to ' + find_action(action).name}"
    if npc and not is_stand_in(npc):
        opening += f" {npc['name']}" if action in ("attack", "disarm") else f" against {npc['name']}"
    line = _sentence(opening, result, said or [outcome.effect])
    return line + _close(play, given["momentum"], None if result == NO_CHECK else outcome)


def _react(play: Play, given: Incoming, player: Fighter, action: str, npc: Fighter) -> str:
    order.require_can_act(play, npc, given["momentum"])
    play.require_standing(player)
    feature = None if given["feature"] is None else gear.feature_at(npc, given["feature"])
    gang, ganging = _gang_up(play, npc, given["gang"], feature)
    if feature:
        gear.require_use(play, npc, feature)
    check = Check(player, action, npc, gang)
    dealing, suffered = Dealing(play, given, check, npc), given["suffered"] or usual_condition(player)

    def blow(result: str, outcome: Outcome) -> tuple[str, str, Feature | None]:
        """The hit before and after the attacker's feature, and that feature if it is used."""
        hit = given["harm"] or outcome.harm_taken
        if feature is None:
            return hit, hit, None
        follows = (
            hit in WOUNDS if feature["wound_shift"] else hit != "none" or result not in ("major", NO_CHECK)
        )
        shifted = lowered(hit, -feature["wound_shift"]) if hit in WOUNDS else hit
        return hit, shifted, feature if follows else None

    def describe(result: str, outcome: Outcome) -> str:
        _, hit, used = blow(result, outcome)
        parts = [] if action in ("defend", "counter") else [outcome.effect]
        parts += [describe_harm(play.fight, player, hit, suffered)] if hit != "none" or not parts else []
        parts += [used["inflicts"] or used["name"]] if used and not used["wound_shift"] else []
        parts += ["deal " + dealing.describe(result, outcome)] if action == "counter" else []
        return listed(parts) + _describe_momentum(play, given, result, outcome)

    result, outcome = check.roll(play, given, describe)
    order.spend_turn(play, npc, player)
    for each in [npc] + gang:
        each["hidden"] = False
    called, hit, used = blow(result, outcome)
    if called != outcome.harm_taken:
        play.working.note(f"{GM_CALL}: the hit", HARM_NAMES[called], "rustpnk#ruling-incoming-harm")
    if ganging and ganging is not used:
        gear.spend_use(play, ganging)
    effects = []
    if used:
        gear.spend_use(play, used, called)
        effects = gear.feature_effects(play, npc, used, player) or [f"{npc['name']} uses {used['name']}"]
    said = [] if action in ("defend", "counter") else [outcome.effect]
    if hit != "none" or not (said or effects):
        said.append(hurt(play, player, hit, suffered, given["spend"], "suffered"))
    else:
        play.report(player, hit=False)
    said += effects + dealing.deal(result, outcome)
    attackers = f"{names_of([npc] + gang)} gang up on" if gang else f"{npc['name']} attacks"
    who = player["name"] if is_stand_in(npc) else f"{attackers} {player['name']}, who"
    opening = f"{who} {_VERBS.get(action, 'reacts with Gear')}"
    line = _sentence(opening, result, said)
    return line + _close(play, given["momentum"], None if result == NO_CHECK else outcome)


def _attack_alike(play: Play, given: Attack, target: Fighter) -> str:
    actor = play.actor
    order.require_can_act(play, actor, given["momentum"])
    play.require_standing(target)
    condition = given["condition"] or usual_condition(target)
    options: list[tuple[str | None, str]] = [
        (harm, describe_harm(play.fight, target, harm, condition)) for harm in HARMS
    ]
    label = f"There is no Check for this. What does {target['name']} take?"
    harm = play.choose("harm", actor, given["harm"], Question(label, options, None, "level-one"))
    if harm is None:
        raise RulesError("harm", label)
    play.working.note(f"{GM_CALL}: the hit", HARM_NAMES[harm], "rustpnk#ruling-allies")
    order.spend_turn(play, actor)
    line = f"{actor['name']} attacks {target['name']}: {hurt(play, target, harm, condition, given['spend'])}"
    return line + _close(play, given["momentum"], None)


def _gang_up(
    play: Play, leader: Fighter, ids: list[str], chosen: Feature | None
) -> tuple[list[Fighter], Feature | None]:
    """Those who join the attack, and the feature that lets them."""
    gang = [find_kind(play.fight, "enemy", each, "gang") for each in ids]
    needed = chosen is not None and gear.only_gangs_up(chosen)
    if not needed <= len(gang) < MAX_GANG or len(set(ids + [leader["id"]])) <= len(gang):
        raise RulesError("gang", f"Ganging up needs 1 or {MAX_GANG - 1} enemies besides the attacker.")
    if not gang:
        return gang, None
    feature = chosen if chosen and chosen["gangs_up"] else gear.gang_feature(leader)
    play.require_standing(*gang)
    play.require(feature, f"{leader['name']} has no feature to gang up.", "rustpnk#ganging-up")
    if feature:
        gear.require_use(play, leader, feature)
    return gang, feature


def _describe_momentum(play: Play, given: Exchange, result: str, outcome: Outcome) -> str:
    before = play.fight["momentum"]
    after = given["momentum"] or (before if result == NO_CHECK else outcome.momentum)
    return "" if after == before else "; win Momentum" if after == "players" else "; lose Momentum"


def _sentence(opening: str, result: str, said: list[str]) -> str:
    return f"{opening} ({RESULT_NAMES.get(result, 'no Check')}): {listed(said)}"


def _close(play: Play, called: str | None, outcome: Outcome | None) -> str:
    """Settle Momentum and the spotlight, and end the log's line. With no Check, Momentum stays put."""
    before = play.fight["momentum"]
    side = called or (outcome.momentum if outcome else before)
    if outcome or side != before:
        order.pass_momentum(play, side)
    # On a sheet the spotlight always comes back to the player, and Momentum with it.
    told = order.describe_shift(play.fight, before)
    order.pass_spotlight(play)
    return told if order.is_alone(play.fight) else order.describe_shift(play.fight, before)
