"""What follows the attack roll: damage, soak, wounds and other effects."""

from __future__ import annotations

from dataclasses import dataclass

from rulespy.cache import memoize
from rulespy.checks import check_dice
from rulespy.dice import Called, Rolled, check_called
from rulespy.odds import Chance, Distribution, Ratio
from rulespy.roanapur.moves import DamageKind, Effect, Move, effect_rule, move_rule
from rulespy.roanapur.pools import Roll
from rulespy.roanapur.sides import Attacker, Target
from rulespy.roanapur.soaking import DAMAGE_DIE_SUCCEEDS, Harm, average_rolled, soak_damage
from rulespy.roanapur.wounds import Health, take_damage
from rulespy.working import Step, Working

_soak_damage, _take_damage = memoize(soak_damage), memoize(take_damage)


@dataclass(frozen=True)
class Attack:
    """An attack. What needs dice is None until they are given.

    Attributes:
        move: The attack's numbers, its `dv_cost` among them.
        pool: The dice to roll. A pool of 0 rolls the chance die.
        dv: The target's Defense Value.
        needed: The fewest successes that hit.
        hit_chance: The chance to hit.
        odds: The chance of each number of successes.
        on_hit: What any hit deals, or None if damage is rolled or the move has none.
        average_damage: Damage after soak, with misses as 0. With both 10-again and rolled damage it is
            right to 15 decimals; otherwise it is exact.
        successes: Those rolled.
        hit: Whether they were enough.
        damage_pool: The damage dice to roll after a hit, if damage is rolled.
        damage: The levels to mark: 0 for a miss.
        damage_kind: `bashing` or `lethal`, if there is damage.
        effects: What else the hit did, from `EFFECTS`. Empty unless it hit.
        health: The target's track after the damage, if there is damage.
        working: The steps.
    """

    move: Move
    pool: int
    dv: int
    needed: int
    hit_chance: Chance
    odds: Distribution
    on_hit: Harm | None
    average_damage: Ratio
    successes: int | None
    hit: bool | None
    damage_pool: int | None
    damage: int | None
    damage_kind: DamageKind | None
    effects: tuple[Effect, ...]
    health: Health | None
    working: tuple[Step, ...]


def land(
    move: Move,
    attacker: Attacker,
    target: Target,
    dv: int,
    roll: Roll,
    damage_dice: Rolled | None,
    rolled_damage: bool,
) -> Attack:
    """Finish an attack whose roll is settled. Without dice, the working shows what a hit would do."""
    working = Working(roll.working)
    harm, on_hit, damage_pool, average = None, None, None, Ratio(0, 1)
    if move.damage is not None:
        # A miss still reports its odds, but its working stops at the roll.
        steps = Working() if roll.passed is False else working
        rating = damage_rating(steps, move, attacker)
        listed = _soaked(rating, move, target)
        if rolled_damage:
            average = average_rolled(roll.odds, roll.needed, rating - dv, listed.soak)
            if roll.passed and roll.successes is not None:
                damage_pool, harm = _roll_damage(steps, move, target, roll.successes - dv, damage_dice)
        else:
            on_hit = listed
            average = Ratio(roll.chance.numerator * listed.damage, roll.chance.denominator)
            steps.extend(listed.working[1:])
            harm = listed if roll.passed else None
    health = None
    if harm:
        health = _take_damage(harm.damage, harm.kind, bashing=target.bashing, lethal=target.lethal)
        working.extend(health.working)
    if roll.passed is not False and working.wanted:
        for effect in move.effects:
            label, rule = effect_rule(effect)
            working.note("On a hit", label, rule)
    working.note("Attacker's own defense pool", -move.dv_cost, "roanapur#refresh")
    waiting = roll.passed is None or (damage_pool is not None and harm is None)
    return Attack(
        move=move,
        pool=roll.pool,
        dv=dv,
        needed=roll.needed,
        hit_chance=roll.chance,
        odds=roll.odds,
        on_hit=on_hit,
        average_damage=average,
        successes=roll.successes,
        hit=roll.passed,
        damage_pool=damage_pool,
        damage=None if waiting else harm.damage if harm else 0,
        damage_kind=harm.kind if harm else None,
        effects=move.effects if roll.passed else (),
        health=health,
        working=working.steps,
    )


def damage_rating(working: Working, move: Move, attacker: Attacker) -> int:
    """The damage of a hit before soak, with its steps."""
    rule, listed = "roanapur#damage", move.damage or 0
    if move.strength == "none":
        working.start(move.label + " damage", listed, move_rule(move))
    else:
        if move.strength == "half":
            working.start("Half Strength, rounded down", attacker.strength // 2, rule)
        else:
            working.start("Strength", attacker.strength, rule)
        working.add(move.label + " damage", listed, move_rule(move))
        listed += attacker.strength // (2 if move.strength == "half" else 1)
    working.add("Extra damage", max(attacker.extra_damage, -listed), "roanapur#styles")
    return working.total(f"Damage, {move.kind}", rule)


def _soaked(damage: int, move: Move, target: Target) -> Harm:
    return _soak_damage(
        damage,
        move.kind,
        stamina=target.stamina,
        armor_bashing=target.armor_bashing,
        armor_lethal=target.armor_lethal,
        lethal_soak=target.lethal_soak,
        unsoakable=move.unsoakable,
    )


def _roll_damage(
    working: Working, move: Move, target: Target, extra: int, dice: Rolled | None
) -> tuple[int, Harm | None]:
    rule = "roanapur#rolled-damage"
    working.add("Successes above the DV", extra, rule)
    pool = working.total("Damage dice", rule)
    if dice is None and pool:
        return pool, None
    label = f"Damage dice showing {DAMAGE_DIE_SUCCEEDS}+"
    if isinstance(dice, Called):
        points, label = check_called("damage_dice", dice, 0, pool), label + " (as called)"
    else:
        faces = check_dice("damage_dice", dice or (), pool)
        points = len([face for face in faces if face >= DAMAGE_DIE_SUCCEEDS])
    working.start(label, points, rule)
    harm = _soaked(points, move, target)
    working.extend(harm.working[1:])
    return pool, harm
