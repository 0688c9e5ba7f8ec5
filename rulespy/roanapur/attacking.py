"""The attack roll, for brawling moves and weapons."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

from rulespy.checks import (
    RulesError,
    check_choice,
    check_dice,
    check_flag,
    check_list,
    check_name,
    check_trait,
)
from rulespy.dice import Called, Rolled
from rulespy.roanapur.defending import COVER_DICE, helpless, work_dv, work_needed
from rulespy.roanapur.hits import Attack, damage_rating, land
from rulespy.roanapur.moves import (
    DAMAGE_KINDS,
    EFFECTS,
    STRENGTH_SHARES,
    DamageKind,
    Effect,
    Move,
    StrengthShare,
    find_move,
    move_rule,
)
from rulespy.roanapur.pools import DiceRule, check_bonus, check_count, check_rule, close_pool, settle
from rulespy.roanapur.sides import Attacker, Target, check_attacker, check_target
from rulespy.working import Working

# An Attribute and an Ability, each as its label and its dots.
Traits: TypeAlias = tuple[tuple[str, int], tuple[str, int]]

AIM_DICE = 2
CALLED_SHOT_DICE = 3


@dataclass(frozen=True)
class Weapon:
    """Any attack that is not a listed move. The combat text gives no numbers for weapons.

    Attributes:
        accuracy: Dice added to the attack.
        damage: Its damage before Strength.
        kind: `bashing` or `lethal`.
        dv_cost: Dice that it takes from the attacker's own defense pool.
        adds_strength: `full`, `half` or `none`. With `none` and 0 damage, it has no damage rating.
        unsoakable: Whether it ignores all soak.
        ignores_cover: Whether a Merit, or sheer power, gets it past cover.
        effects: What else a hit does, from `EFFECTS`.
        name: What the working calls it.
    """

    accuracy: int = 0
    damage: int = 0
    kind: DamageKind = "lethal"
    dv_cost: int = 0
    adds_strength: StrengthShare = "none"
    unsoakable: bool = False
    ignores_cover: bool = False
    effects: tuple[Effect, ...] = ()
    name: str = "Weapon"


def attack(
    move: str,
    attacker: Attacker,
    target: Target,
    dice: Rolled | None = None,
    damage_dice: Rolled | None = None,
    *,
    dice_rule: DiceRule = "double",
    whole_pool: bool = False,
    ties_hit: bool = False,
    rolled_damage: bool = False,
) -> Attack:
    """Resolve a brawling attack: Dexterity + Brawl + Accuracy against the target's DV, then soak.

    A Grapple uses Strength if that is higher. A Stomp takes its target to be prone, as it allows no other.

    Args:
        move: A name from `MOVES`.
        attacker: Who attacks.
        target: Who is attacked.
        dice: The attack roll, with the extra dice of 10-again, or its successes as `Called`.
        damage_dice: The damage roll. It is read only after a hit with `rolled_damage`.
        dice_rule: A ruling: `double` is 7+ with 10s counted twice, `again` is 8+ with 10-again.
        whole_pool: A ruling: the DV is the whole defense pool, not half.
        ties_hit: A ruling: successes equal to the DV hit.
        rolled_damage: A ruling: successes above the DV add to the damage, which is rolled as dice (7+, one
            point each) before soak.
    """
    chosen = find_move(move)
    _check(attacker, target, damage_dice, dice_rule, whole_pool, ties_hit, rolled_damage)
    swing = Swing(chosen, brawling_traits(move, attacker), attacker, target, False, whole_pool, ties_hit)
    return swing.resolve(dice, damage_dice, dice_rule, rolled_damage)


def weapon_attack(
    weapon: Weapon,
    attribute: int,
    ability: int,
    attacker: Attacker,
    target: Target,
    dice: Rolled | None = None,
    damage_dice: Rolled | None = None,
    *,
    dice_rule: DiceRule = "double",
    whole_pool: bool = False,
    ties_hit: bool = False,
    rolled_damage: bool = False,
) -> Attack:
    """Resolve an attack with a weapon, a firearm or a Style's own move.

    It works as `attack` does, but rolls the `attribute` and `ability` given in place of Dexterity and Brawl.
    """
    move = weapon_move(weapon)
    traits = weapon_traits(check_trait("attribute", attribute), check_trait("ability", ability))
    _check(attacker, target, damage_dice, dice_rule, whole_pool, ties_hit, rolled_damage)
    swing = Swing(move, traits, attacker, target, weapon.ignores_cover, whole_pool, ties_hit)
    return swing.resolve(dice, damage_dice, dice_rule, rolled_damage)


class Swing:
    """An attack up to its roll. It checks nothing.

    Attributes:
        pool: The dice to roll.
        needed: The fewest successes that hit.
    """

    def __init__(
        self,
        move: Move,
        traits: Traits,
        attacker: Attacker,
        target: Target,
        ignores_cover: bool,
        whole_pool: bool,
        ties_hit: bool,
    ) -> None:
        self.move, self._attacker, self._target = move, attacker, target
        working = Working()
        self.pool = _pool(working, move, traits[0], traits[1], attacker)
        if target.cover and ignores_cover:
            working.note("Cover", "ignored", "roanapur#cover")
        self._dv = _dv(working, move, target, target.cover and not ignores_cover, whole_pool)
        self.needed = work_needed(working, self._dv, ties_hit)
        self._steps = working.steps

    @property
    def damage(self) -> int | None:
        """What a hit deals before soak, or None if the move has no damage rating."""
        return None if self.move.damage is None else damage_rating(Working(), self.move, self._attacker)

    def resolve(
        self, dice: Rolled | None, damage_dice: Rolled | None, dice_rule: DiceRule, rolled_damage: bool
    ) -> Attack:
        """The attack, as far as the dice go."""
        roll = settle(Working(self._steps), self.pool, self.needed, dice, dice_rule, self._attacker.automatic)
        return land(self.move, self._attacker, self._target, self._dv, roll, damage_dice, rolled_damage)


def brawling_traits(move: str, attacker: Attacker) -> Traits:
    """What a listed move rolls."""
    strong = move == "grapple" and attacker.strength > attacker.dexterity
    attribute = ("Strength", attacker.strength) if strong else ("Dexterity", attacker.dexterity)
    return attribute, ("Brawl", attacker.brawl)


def weapon_traits(attribute: int, ability: int) -> Traits:
    """What a weapon rolls."""
    return ("Attribute", attribute), ("Ability", ability)


def _check(
    attacker: Attacker,
    target: Target,
    damage_dice: Rolled | None,
    dice_rule: DiceRule,
    whole_pool: bool,
    ties_hit: bool,
    rolled_damage: bool,
) -> None:
    check_attacker(attacker)
    check_target(target)
    check_rule(dice_rule)
    check_flag("whole_pool", whole_pool)
    check_flag("ties_hit", ties_hit)
    check_flag("rolled_damage", rolled_damage)
    if damage_dice is not None and not isinstance(damage_dice, Called):
        check_dice("damage_dice", damage_dice, None)


def weapon_move(weapon: Weapon) -> Move:
    """A weapon, checked, in the form of a listed move."""
    if not isinstance(weapon, Weapon):
        raise RulesError("weapon", "Needs a Weapon.")
    check_flag("ignores_cover", weapon.ignores_cover)
    effects = check_list("effects", weapon.effects, 0, len(EFFECTS))
    for effect in effects:
        check_choice("effects", effect, [name for name, _, _ in EFFECTS])
    check_choice("adds_strength", weapon.adds_strength, STRENGTH_SHARES)
    check_choice("kind", weapon.kind, DAMAGE_KINDS)
    rated = check_trait("damage", weapon.damage) or weapon.adds_strength != "none"
    return Move(
        "weapon",
        check_name("name", weapon.name),
        "weapon",
        check_bonus("accuracy", weapon.accuracy),
        weapon.damage if rated else None,
        check_count("dv_cost", weapon.dv_cost),
        effects,
        weapon.adds_strength,
        weapon.kind,
        check_flag("unsoakable", weapon.unsoakable),
    )


def _pool(
    working: Working, move: Move, attribute: tuple[str, int], ability: tuple[str, int], attacker: Attacker
) -> int:
    rule = "roanapur#attack-pool"
    working.start(attribute[0], attribute[1], rule)
    working.add(ability[0], ability[1], rule)
    working.add(move.label + " Accuracy", move.accuracy, move_rule(move))
    capped = attacker.style > ability[1]
    label = f"Style, capped by {ability[0]}" if capped else "Style"
    working.add(label, min(attacker.style, ability[1]), "roanapur#styles")
    working.add("Stunt", attacker.stunt, "roanapur#stunts")
    working.add("Aim", AIM_DICE if attacker.aimed else 0, "roanapur#aim")
    working.add("Called shot", -CALLED_SHOT_DICE if attacker.called_shot else 0, "roanapur#called-shot")
    working.add("Earlier attacks", -attacker.earlier_attacks, "roanapur#repeat-attacks")
    working.add("Waived by a Style", min(attacker.free_attacks, attacker.earlier_attacks), "roanapur#styles")
    working.add("Wounds", -attacker.wound_penalty, "roanapur#wound-penalties")
    working.add("Other dice", attacker.modifier, rule)
    return close_pool(working, "Attack pool", rule)


def _dv(working: Working, move: Move, target: Target, cover: bool, whole_pool: bool) -> int:
    state = helpless(target.prone or move.needs_prone, target.grappled, target.ambushed)
    pool = target.defense_pool
    if cover and not state:
        working.start("Target's defense pool", pool, "roanapur#defense-pool")
        working.add("Cover", COVER_DICE, "roanapur#cover")
        pool = working.total("Defense pool in cover", "roanapur#cover")
    elif not state:
        working.note("Target's defense pool", pool, "roanapur#defense-pool")
    return work_dv(working, pool, state, whole_pool)
