"""Attacks in a fight, and the weapons that fighters carry."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from rulespy.checks import RulesError, check_choice, check_flag, check_name, check_whole
from rulespy.fight.play import rolled
from rulespy.roanapur import attacking
from rulespy.roanapur.fight.acting import permit, spend
from rulespy.roanapur.fight.harm import suffer
from rulespy.roanapur.fight.holds import seize
from rulespy.roanapur.fight.sheet import MAX_WEAPONS, WEAPON
from rulespy.roanapur.fight.standing import defense_of, holder_of, shield_of, someone_else, wound_penalty
from rulespy.roanapur.moves import MOVES
from rulespy.roanapur.sides import Attacker, Target
from rulespy.roanapur.turns import plan_turn

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fight, Fighter
    from rulespy.roanapur.hits import Attack
    from rulespy.working import Step


def attacks_of(fighter: Fighter) -> list[tuple[str, str]]:
    """What they can attack with, as (code, label): `weapon-1` and so on, then the brawling moves."""
    weapons = [
        (f"weapon-{at + 1}", each["name"].strip() or "Weapon") for at, each in enumerate(fighter["weapons"])
    ]
    return weapons + [(move.name, move.label) for move in MOVES]


def victim_of(fight: Fight, attacker: Fighter, target: str, past_shield: bool) -> Fighter:
    """Whom an attack is rolled against: its target, or whoever shields them."""
    meant = someone_else(fight, attacker, target)
    return meant if check_flag("past_shield", past_shield) else shield_of(fight, attacker, meant) or meant


def strike(
    fight: Fight,
    attacker: Fighter,
    *,
    move: str,
    target: str,
    dice: Sequence[int] | None = None,
    damage_dice: Sequence[int] | None = None,
    past_shield: bool = False,
    past_cover: bool = False,
    ambush: bool = False,
    called_shot: bool = False,
    modifier: int = 0,
    automatic: int = 0,
) -> Attack:
    """An attack with what the fight knows filled in. It changes nothing, so it also gives the odds."""
    options = attacks_of(attacker)
    codes = [code for code, _ in options]
    at = codes.index(check_choice("move", move, codes))
    weapon = attacker["weapons"][at] if at < len(attacker["weapons"]) else None
    victim, merits = victim_of(fight, attacker, target, past_shield), attacker["merits"]
    side = Attacker(
        strength=attacker["strength"],
        dexterity=attacker["dexterity"],
        brawl=attacker["brawl"],
        earlier_attacks=plan_turn(attacker["wits"], attacker["dexterity"], attacker["actions"]).attacks,
        wound_penalty=wound_penalty(attacker),
        stunt=attacker["stunt"],
        aimed=attacker["aimed_at"] == target,
        called_shot=called_shot,
        style=(weapon or merits)["style"],
        free_attacks=merits["free_attacks"],
        modifier=modifier,
        automatic=automatic,
        extra_damage=0 if weapon else merits["extra_damage"],
    )
    other = Target(
        defense_pool=defense_of(fight, victim).pool,
        stamina=victim["stamina"],
        cover=not check_flag("past_cover", past_cover) and victim["cover"],
        prone=victim["prone"],
        grappled=holder_of(fight, victim) is not None,
        ambushed=check_flag("ambush", ambush) or victim["id"] in attacker["ambushing"],
        bashing=victim["bashing"],
        lethal=victim["lethal"],
        **victim["soak"],
    )
    if weapon is None:
        return attacking.attack(move, side, other, dice, damage_dice, **fight["rulings"])
    numbers = {key: weapon[key] for key in weapon if key not in ("attribute", "ability", "style")}
    numbers["name"] = options[at][1]
    attribute = attacker[weapon["attribute"]]
    return attacking.weapon_attack(
        attacking.Weapon(**numbers),
        attribute,
        weapon["ability"],
        side,
        other,
        dice,
        damage_dice,
        **fight["rulings"],
    )


def explained(fight: Fight, victim: Fighter, result: Attack) -> list[Step]:
    """An attack's working, with the sum behind the target's defense pool in its place."""
    steps = list(result.working)
    for at, step in enumerate(steps):
        if step.rule == "roanapur#defense-pool":
            pool = [each for each in defense_of(fight, victim).working if each.role != "note"]
            pool[0] = replace(pool[0], label=victim["name"] + ": lower of Wits and Dexterity")
            return steps[:at] + pool + steps[at + 1 if step.role == "note" else at :]
    return steps


def attack(
    play: Play,
    *,
    move: str,
    target: str,
    dice: Sequence[int] | None = None,
    damage_dice: Sequence[int] | None = None,
    past_shield: bool = False,
    past_cover: bool = False,
    ambush: bool = False,
    called_shot: bool = False,
    modifier: int = 0,
    automatic: int = 0,
) -> str:
    """Attack `target`, a fighter's id, with `move`: a name from `MOVES`, or `weapon-1` for the first weapon.

    `damage_dice` follow a hit when damage is rolled. `past_shield` and `past_cover` say that the attack comes
    from an open side, and `ambush` that it surprises without a contest. `modifier` is other dice, and
    `automatic` is successes that need no die.
    """
    fight, actor = play.fight, play.actor
    victim = victim_of(fight, actor, target, past_shield)
    result = strike(
        fight,
        actor,
        move=move,
        target=target,
        dice=dice,
        damage_dice=damage_dice,
        past_shield=past_shield,
        past_cover=past_cover,
        ambush=ambush,
        called_shot=called_shot,
        modifier=modifier,
        automatic=automatic,
    )
    used, whom = result.move, victim["name"]
    permit(play, used.name)
    play.require(victim["prone"] or not used.needs_prone, f"{whom} is not prone.", "roanapur#dirty-tricks")
    if "grappled" in used.effects:
        for each in (actor, victim):
            play.require(
                not holder_of(fight, each),
                f"{each['name']} is already in a grapple.",
                "roanapur#ruling-grapple",
            )
    rolled("dice", dice)
    rolled("damage_dice", result.damage)
    if victim["id"] != target:
        play.working.note("In the way", whom, "roanapur#ruling-shield")
    play.working.extend(explained(fight, victim, result))
    ending = suffer(victim, result.health, result.effects)
    if "grappled" in result.effects:
        seize(fight, actor, victim)
    _remember(actor, victim, target, move)
    spend(play, used.name, used.dv_cost)
    dealt = f" for {result.damage} {result.damage_kind}" if result.damage else ""
    return f"{actor['name']}'s {used.label} {'hits' if result.hit else 'misses'} {whom}{dealt}{ending}"


def _remember(actor: Fighter, victim: Fighter, target: str, move: str) -> None:
    if actor["aimed_at"] == target:
        actor["aimed_at"] = None
    actor["ambushing"] = [each for each in actor["ambushing"] if each not in (target, victim["id"])]
    actor["last_target"] = target
    victim["last_target"] = victim["last_target"] or actor["id"]
    # These two are seldom possible twice running.
    if move not in ("grapple", "stomp"):
        actor["last_attack"] = move


def give_weapon(play: Play, **values: Any) -> str:
    """Give the actor a weapon, or a Style's own attack. Values left out are those of our ordinary pistol."""
    actor, weapon = play.actor, WEAPON.blank()
    if len(actor["weapons"]) >= MAX_WEAPONS:
        raise RulesError("name", f"A fighter carries up to {MAX_WEAPONS} weapons.")
    weapon.update(values)
    WEAPON.check(weapon, "", ())
    weapon["name"] = check_name("name", weapon["name"])
    actor["weapons"].append(weapon)
    actor["last_attack"] = f"weapon-{len(actor['weapons'])}"
    return f"{actor['name']} is armed: {weapon['name']}"


def drop_weapon(play: Play, *, weapon: int) -> str:
    """Take away one of the actor's weapons, counted from 1."""
    actor = play.actor
    if not actor["weapons"]:
        raise RulesError("weapon", f"{actor['name']} has no weapon.")
    gone = actor["weapons"].pop(check_whole("weapon", weapon, 1, len(actor["weapons"])) - 1)
    actor["last_attack"] = ""
    return f"{actor['name']} drops a weapon: {gone['name']}"
