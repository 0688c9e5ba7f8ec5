"""A whole attack: the roll, range, defense, damage, shield, armor and stress."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from rulespy.checks import MAX_AMOUNT, RulesError, check_amount, check_flag, check_modifier, check_whole
from rulespy.endworld.counting import KEPT, SIDES, TENS, selector_odds
from rulespy.endworld.damage import BARE, Damage, Layers, check_layers, land_hit, stress_odds
from rulespy.endworld.defense import Defense, total_defense
from rulespy.endworld.maps import SectorMap, check_map
from rulespy.endworld.selectors import (
    MAX_BONUS,
    Roll,
    check_selectors,
    keep_dice,
    net_dice,
    pool_size,
    read_selectors,
    sort_dice,
)
from rulespy.endworld.sniping import MAX_CARRIED
from rulespy.endworld.stress import Sector, Stress, check_sector, sector_stress
from rulespy.endworld.targeting import MAX_CALLED, count_shifts, lead_score, shifts_to_miss
from rulespy.endworld.weapons import Weapon, check_weapon, range_modifier
from rulespy.odds import Chance, Distribution
from rulespy.working import Step, Working

Outcome = Literal["miss", "vicinity", "hit"]


@dataclass(frozen=True)
class Attack:
    """An attack's odds and, as far as the dice go, its result.

    The odds are for the sector aimed at: they leave out shifts, which are the players' choice.
    `hit_chance_after_shifts` takes them in.

    Attributes:
        net_bonus: Bonus dice less penalty dice.
        pool: How many dice to roll.
        range_modifier: 0 or less.
        defense: The target's defense.
        heat: What the shot adds to the attacker's heat.
        vicinity_chance: Of landing near the target without hitting it.
        hit_chance: Of a hit.
        through_chance: Of a hit that adds stress.
        distribution: The stress that it may add, counting anything but a hit as 0.
        roll: The sorted dice.
        result: The roll with its bonuses, before range. It sets the attack's place in the round.
        attack_value: The result after range.
        outcome: `miss`, `vicinity` or `hit`.
        cover_at_risk: Whether it fell in the vicinity of a target in cover, which it may damage.
        leftover: The attack value above the defense, on a hit.
        defender_shifts: For `place_hit`, on a hit.
        attacker_shifts: For `place_hit`, on a hit.
        damage: The hit's damage, before the shield and armor.
        impact: What the shield and armor make of it.
        stress: The sector afterwards, if one was given and the impact is settled.
        working: The steps.
        needed: The least that the selectors must read for a hit.
    """

    net_bonus: int
    pool: int
    range_modifier: int
    defense: Defense
    heat: int
    vicinity_chance: Chance
    hit_chance: Chance
    through_chance: Chance
    distribution: Distribution
    roll: Roll | None = None
    result: int | None = None
    attack_value: int | None = None
    outcome: Outcome | None = None
    cover_at_risk: bool | None = None
    leftover: int | None = None
    defender_shifts: int | None = None
    attacker_shifts: int | None = None
    damage: int | None = None
    impact: Damage | None = None
    stress: Stress | None = None
    working: tuple[Step, ...] = ()
    needed: int = 0


def resolve_attack(
    selectors: Sequence[int],
    weapon: Weapon,
    dice: Sequence[int] | None = None,
    *,
    distance: int | None = None,
    close_penalty: int = 1,
    bonus: int = 0,
    impaired: int = 0,
    actions: int = 1,
    called: int = 0,
    second_shot: bool = False,
    modifier: int = 0,
    carried: int = 0,
    overcharge: int = 0,
    dodge: int = 0,
    cover: int = 0,
    full_cover: int = 0,
    deflector: int = 0,
    flanked: bool = False,
    layers: Layers = BARE,
    armor_dice: Sequence[int] | None = None,
    sector: Sector | None = None,
    stress_floor: bool = False,
    net_shifts: bool = False,
) -> Attack:
    """Resolve an attack. Its value has to stay above 0 after range, and again after defense.

    Args:
        selectors: The attribute, the weapon skill and, if the situation gives one, a third selector.
        weapon: One of `WEAPONS`, or your own.
        dice: The attack roll's faces.
        distance: In metres. Left out, the target is within the optimum range.
        close_penalty: The penalty dice inside the minimum range.
        bonus: Bonus dice. Negative for penalty dice.
        impaired: Penalty dice from Damaged systems and malfunctions.
        actions: How many actions the attacker takes this round.
        called: Shifts called before the roll, for a penalty die each.
        second_shot: Whether this is Rapid Fire's second shot, for a penalty die.
        modifier: Added to the attack value.
        carried: The bonus from sniping at this target with the last action.
        overcharge: Adds this much damage and heat.
        dodge: As in `total_defense`.
        cover: As in `total_defense`.
        full_cover: As in `total_defense`.
        deflector: As in `total_defense`.
        flanked: As in `total_defense`.
        layers: The dampeners, shield and armor of the sector hit.
        armor_dice: The armor's five dice.
        sector: The sector hit, to apply the stress to.
        stress_floor: The switchable ruling of `sector_stress`.
        net_shifts: The switchable ruling of `place_hit`.
    """
    selectors = check_selectors(selectors)
    check_weapon(weapon)
    check_layers(layers)
    if sector is not None:
        check_sector(sector)
    check_modifier("modifier", modifier)
    check_whole("carried", carried, 0, MAX_CARRIED)
    check_amount("overcharge", overcharge)
    check_flag("stress_floor", stress_floor)
    check_flag("net_shifts", net_shifts)
    armor_roll = None if armor_dice is None else keep_dice(armor_dice, 0, "armor_dice")
    reach = range_modifier(
        weapon.optimum if distance is None else distance,
        optimum=weapon.optimum,
        drop=weapon.drop,
        minimum=weapon.minimum,
        close_penalty=close_penalty,
    )
    defense = total_defense(
        dodge=dodge,
        cover=cover,
        full_cover=full_cover,
        deflector=deflector,
        flanked=flanked,
        melee=weapon.melee,
    )
    working = Working((() if distance is None else reach.working) + defense.working)
    net = net_dice(
        working, bonus, actions, shot_penalties(weapon, reach.penalty_dice, impaired, called, second_shot)
    )
    roll = sort_dice(working, dice, net)
    attack = _odds(selectors, net, weapon, overcharge, modifier + carried, reach.modifier, defense, layers)
    if roll is None:
        return replace(attack, working=working.steps)

    read_selectors(working, selectors, roll)
    working.add("Modifier", modifier, "endworld#attack-roll")
    working.add("Sniping", carried, "endworld#sniping-bonus")
    working.add("Range", reach.modifier, "endworld#range")
    attack = _judge(working, attack, roll, working.total("Attack value", "endworld#attack-roll"))
    if attack.leftover is None:
        return replace(attack, working=working.steps)

    pushes, pulls = count_shifts(working, roll.kept, 0, net_shifts) if roll.resonances else (0, 0)
    damage = damage_dealt(working, weapon, overcharge, attack.leftover, roll.amplitude(SIDES, SIDES))
    impact = land_hit(damage, layers, armor_roll, weapon.armor_piercing)
    working.extend(impact.working)
    stress = None
    if sector is not None and impact.stress_added is not None:
        stress = sector_stress(sector, hit=min(impact.stress_added, MAX_AMOUNT), stress_floor=stress_floor)
        working.extend(stress.working)
    return replace(
        attack,
        defender_shifts=pushes,
        attacker_shifts=pulls,
        damage=damage,
        impact=impact,
        stress=stress,
        working=working.steps,
    )


def hit_chance_after_shifts(selectors: Sequence[int], attack: Attack, body: SectorMap) -> Chance:
    """The exact chance that an attack hits and stays on the target.

    It assumes that the hit starts on the map's first facing sector, that the defender spends every shift
    on reaching empty space, and the attacker every shift on coming back.

    Args:
        selectors: Those that the attack was resolved with.
        attack: What `resolve_attack` gave.
        body: The target's map.
    """
    if not isinstance(attack, Attack):
        raise RulesError("attack", "Needs an Attack.")
    escape = shifts_to_miss(check_map(body), body.facing[0])
    return staying_chance(check_selectors(selectors), attack.net_bonus, attack.needed, escape)


def staying_chance(selectors: Sequence[int], net: int, needed: int, escape: int | None) -> Chance:
    """The chance that the selectors read `needed`, with the defender fewer than `escape` shifts ahead."""
    return selector_odds(selectors, net, lead_score).chance(
        lambda score: score % TENS >= needed and (escape is None or score // TENS - KEPT < escape)
    )


def shot_penalties(
    weapon: Weapon, close: int, impaired: int, called: int, second_shot: bool
) -> list[tuple[str, int, str]]:
    """An attack's own penalty dice, for `net_dice`."""
    if check_flag("second_shot", second_shot) and not weapon.rapid_fire:
        raise RulesError("second_shot", "Only a weapon with Rapid Fire has a second shot.")
    return [
        ("Inside minimum range", close, "endworld#range"),
        ("Damage and malfunctions", check_whole("impaired", impaired, 0, MAX_BONUS), "endworld#malfunctions"),
        ("Called shot", check_whole("called", called, 0, MAX_CALLED), "endworld#called-shots"),
        ("Second shot", 1 if second_shot else 0, "endworld#weapon-traits"),
    ]


def _tens_score(face: int, start: int, end: int) -> int:
    return end - start - 1 if face == SIDES else 0


def _odds(
    selectors: Sequence[int],
    net: int,
    weapon: Weapon,
    overcharge: int,
    modifier: int,
    ranged: int,
    defense: Defense,
    layers: Layers,
) -> Attack:
    def damage(score: int) -> int:
        leftover = score % TENS + modifier + ranged - defense.value
        repeats = 1 + score // TENS
        return (weapon.damage + overcharge) * repeats + weapon.per_leftover * leftover if leftover > 0 else 0

    scores = selector_odds(selectors, net, _tens_score if weapon.tens_repeat else None)
    values = scores.map(lambda score: score % TENS + modifier + ranged)
    spread = stress_odds(scores.map(damage), layers, weapon.armor_piercing)
    return Attack(
        net_bonus=net,
        pool=pool_size(net),
        range_modifier=ranged,
        defense=defense,
        heat=weapon.heat + overcharge,
        vicinity_chance=values.chance(lambda value: 0 < value <= defense.value),
        hit_chance=values.at_least(defense.value + 1),
        through_chance=spread.at_least(1),
        distribution=spread,
        needed=defense.value + 1 - modifier - ranged,
    )


def _judge(working: Working, attack: Attack, roll: Roll, value: int) -> Attack:
    """Miss, vicinity or hit."""
    outcome, leftover = meet_defense(working, value, attack.defense)
    return replace(
        attack,
        roll=roll,
        result=value - attack.range_modifier,
        attack_value=value,
        outcome=outcome,
        cover_at_risk=outcome == "vicinity" and attack.defense.in_cover,
        leftover=leftover,
    )


def meet_defense(working: Working, value: int, defense: Defense) -> tuple[Outcome, int | None]:
    """Carry on the sum of an attack value. Returns the outcome and, for a hit, what is left over."""
    if value <= 0:
        working.note("Not above 0", "a miss", "endworld#hitting")
        return "miss", None
    working.add("Defense", -defense.value, "endworld#defense")
    leftover = working.total("Leftover attack value", "endworld#hitting")
    if leftover <= 0:
        working.note("Not above 0 after defense", "only the vicinity", "endworld#hitting")
        return "vicinity", None
    return "hit", leftover


def damage_dealt(working: Working, weapon: Weapon, overcharge: int, leftover: int, tens: int) -> int:
    """A hit's damage before shield and armor. `tens` is the roll's amplitude of 10s."""
    repeats = tens if weapon.tens_repeat else 0
    if weapon.blast:
        working.note("Blast, to each neighbouring sector", weapon.blast, "endworld#weapon-traits")
    if not (overcharge or repeats or weapon.per_leftover):
        return weapon.damage
    working.start(weapon.name, weapon.damage, "endworld#weapons")
    working.add("Overcharge", overcharge, "endworld#weapon-traits")
    working.add(
        f"Repeated for 10s, amplitude {repeats}",
        (weapon.damage + overcharge) * repeats,
        "endworld#weapon-traits",
    )
    working.add(
        f"Leftover {leftover} × {weapon.per_leftover}", leftover * weapon.per_leftover, "endworld#leftover"
    )
    return working.total("Damage dealt", "endworld#damage-flow")
