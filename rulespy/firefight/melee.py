"""Blows, parries and wrestling: one opposed roll, then the move's effect."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rulespy.checks import RulesError, check_choice, check_flag, check_integer, check_whole
from rulespy.dice import Called, Rolled
from rulespy.firefight.bonus import add_attack, add_die, add_skill, add_turn, start_with_ref
from rulespy.firefight.damage_dice import DamageDice, read_damage
from rulespy.firefight.exploding import chance_to_beat, check_exploding, is_fumble
from rulespy.firefight.moves import MOVES, Move
from rulespy.firefight.track import body_type
from rulespy.odds import Chance
from rulespy.working import Step, Working


@dataclass(frozen=True)
class Defender:
    """Whoever opposes a melee move.

    Attributes:
        ref: Unhurt REF.
        skill: The skill that they defend with: Melee for a parry, Brawling against an escape.
        parrying: Whether they spend an action on Block/Parry, which replaces the free defence.
        actions: Actions in the turn that pays for the parry. A free defence ignores it.
        fast_draw: Whether that turn has a fast draw. A free defence ignores it.
        modifier: Anything else.
        wounds: Total damage, which lowers REF.
        encumbrance: What armour takes from REF.
    """

    ref: int
    skill: int
    parrying: bool = False
    actions: int = 1
    fast_draw: bool = False
    modifier: int = 0
    wounds: int = 0
    encumbrance: int = 0


@dataclass(frozen=True)
class Melee:
    """One melee move.

    Attributes:
        move: What was tried, with its effect.
        bonus: Everything added to the attacker's die.
        defense_bonus: Everything added to the defender's die.
        chance: The chance that the move works.
        damage_roll: The move's damage dice with every bonus, if it does damage.
        total: The attacker's die plus bonus.
        defense_total: The defender's die plus bonus.
        fumbled: Whether the attacker's first die was a 1.
        success: Whether the move works. None while a die that matters is wanted.
        parried: Whether a parry worked, which puts the defender ahead of this attacker next turn.
        object_damage: What the thing used in a fumbled parry takes.
        damage: The damage before armour and BTM. None until a damaging move has worked and is rolled.
        working: The steps.
    """

    move: Move
    bonus: int
    defense_bonus: int
    chance: Chance
    damage_roll: DamageDice | None
    total: int | None
    defense_total: int | None
    fumbled: bool | None
    success: bool | None
    parried: bool
    object_damage: int
    damage: int | None
    working: tuple[Step, ...]


def _defense(defender: Defender, move: Move) -> Working:
    if not isinstance(defender, Defender):
        raise RulesError("defender", "Needs a Defender.")
    working = Working()
    try:
        parrying = check_flag("parrying", defender.parrying)
        if parrying and move.needs_grapple:
            raise RulesError("parrying", "A move inside a grapple cannot be parried.")
        start_with_ref(working, defender.ref, defender.wounds, defender.encumbrance)
        add_skill(working, "skill", "Defender's skill", defender.skill)
        actions = check_integer("actions", defender.actions)
        fast_draw = check_flag("fast_draw", defender.fast_draw)
        add_turn(working, actions if parrying else 1, fast_draw and parrying, defender.modifier)
    except RulesError as error:
        raise RulesError("defender_" + error.field, error.message)
    return working


def _winner(working: Working, total: int, against: int, fumbled: bool, defense_fumbled: bool) -> bool:
    if fumbled or defense_fumbled:
        return not fumbled
    if total == against:
        working.note("A tie", "Defender wins", "firefight#opposed-rolls")
    return total > against


def _damage(working: Working, dice: DamageDice, faces: Rolled, strength: int, training: int) -> int:
    rule = "firefight#melee-damage"
    called = f" (dice called as {faces.value})" if isinstance(faces, Called) else ""
    working.start(f"Damage, {dice}{called}", dice.total(faces), rule)
    working.add("BODY bonus", strength, rule)
    working.add("Martial art", training, rule)
    working.add("Never below 0", max(0, -(dice.total(faces) + strength + training)), rule)
    return working.total("Damage before armour", rule)


def resolve_melee(
    *,
    move: str,
    ref: int,
    skill: int,
    defender: Defender,
    weapon_damage: str = "1d6",
    body: int = 6,
    martial_art: bool = False,
    actions: int = 1,
    fast_draw: bool = False,
    aim: int = 0,
    dodging: bool = False,
    swept_target: bool = False,
    was_swept: bool = False,
    modifier: int = 0,
    wounds: int = 0,
    encumbrance: int = 0,
    dice: Sequence[int] | None = None,
    defender_dice: Sequence[int] | None = None,
    damage_dice: Rolled | None = None,
) -> Melee:
    """Roll d10 + REF + skill against the defender's own roll.

    Our rulings: the defender wins a tie and always gets a roll. An attacker's 1 fails; otherwise a defender's
    1 does. An escape is no attack, so aim, Dodge and sweeps leave it alone. A fault in `defender` is refused
    under a name such as `defender_ref`.

    Args:
        move: The slug of one of `MOVES`.
        ref: Unhurt REF.
        skill: The skill that the move uses.
        defender: The opponent.
        weapon_damage: The stat line, such as `2d6+1`, for the `weapon` move.
        body: The attacker's BODY, for the damage bonus of a blow.
        martial_art: Whether the skill is a martial art, whose level adds to a strike or kick.
        actions: Actions declared this turn.
        fast_draw: Whether a fast draw was declared.
        aim: Turns in a row spent aiming. At most 3 count.
        dodging: Whether the defender took the Dodge action.
        swept_target: Whether this is the attacker's first attack since landing a sweep.
        was_swept: Whether this is the attacker's first attack since being swept.
        modifier: Anything else.
        wounds: The attacker's total damage, which lowers REF.
        encumbrance: What the attacker's armour takes from REF.
        dice: The attacker's d10, and one more after each 10.
        defender_dice: The defender's, likewise.
        damage_dice: The faces of the move's damage dice, or their sum as `Called`.
    """
    slugs = [each.slug for each in MOVES]
    chosen = MOVES[slugs.index(check_choice("move", move, slugs))]
    faces, against = check_exploding("dice", dice), check_exploding("defender_dice", defender_dice)
    if not isinstance(weapon_damage, str):
        raise RulesError("weapon_damage", "Needs text such as 2d6+1.")
    line = weapon_damage if move == "weapon" else chosen.damage
    base = read_damage(line, "weapon_damage") if line or move == "weapon" else None
    if base is not None and damage_dice is not None:
        base.total(damage_dice)
    check_whole("aim", aim, 0, 99)
    strength = body_type(body).damage_bonus * chosen.blow
    trained = check_flag("martial_art", martial_art) and move in ("strike", "kick")
    defense = _defense(defender, chosen)

    working = Working()
    start_with_ref(working, ref, wounds, encumbrance)
    add_skill(working, "skill", "Skill", skill)
    add_turn(working, actions, fast_draw, modifier)
    add_attack(Working() if move == "escape" else working, aim, dodging, swept_target, was_swept)
    bonus = working.total("Added to the attacker's die", "firefight#opposed-rolls")
    total = add_die(working, faces, "Attack")
    rule = "firefight#parry" if defender.parrying else "firefight#opposed-rolls"
    defense_bonus = defense.total("Added to the defender's die", rule)
    defense_total = add_die(defense, against, "Parry" if defender.parrying else "Defence")
    working.extend(defense.steps)

    training = skill * trained
    roll = None if base is None else replace(base, plus=base.plus + strength + training)
    success = False if is_fumble(faces) else None
    parried, object_damage, damage = False, 0, None
    if total is not None and defense_total is not None:
        success = _winner(working, total, defense_total, is_fumble(faces), is_fumble(against))
        parried = defender.parrying and not success and not is_fumble(against)
    if parried:
        working.note("Parried", "Defender goes first next turn", "firefight#parry")
    if success:
        working.note(chosen.name, chosen.effect, chosen.rule)
        if roll is not None and defender.parrying and is_fumble(against):
            object_damage = roll.highest
            working.note("Fumbled parry: the object takes", object_damage, "firefight#parry")
        if base is not None and damage_dice is not None:
            damage = _damage(working, base, damage_dice, strength, training)
    return Melee(
        move=chosen,
        bonus=bonus,
        defense_bonus=defense_bonus,
        chance=chance_to_beat(bonus - defense_bonus),
        damage_roll=roll,
        total=total,
        defense_total=defense_total,
        fumbled=None if faces is None else is_fumble(faces),
        success=success,
        parried=parried,
        object_damage=object_damage,
        damage=damage,
        working=working.steps,
    )
