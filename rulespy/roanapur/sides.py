"""The two sides of an attack, and what each brings to it."""

from __future__ import annotations

from dataclasses import dataclass

from rulespy.checks import MAX_TRAIT, RulesError, check_flag, check_trait, check_whole
from rulespy.roanapur.defending import MAX_DEFENSE_POOL, check_helpless
from rulespy.roanapur.pools import MAX_STUNT, check_bonus, check_count
from rulespy.roanapur.soaking import MAX_ARMOR
from rulespy.roanapur.wounds import check_track


@dataclass(frozen=True)
class Attacker:
    """Whoever attacks.

    Attributes:
        strength: Their Strength.
        dexterity: Their Dexterity.
        brawl: Their Brawl.
        earlier_attacks: Attacks that they have already made this round. Each costs a die.
        wound_penalty: Dice lost to wounds, as a positive number.
        stunt: Stunt dice, 0 to 3.
        aimed: Whether they spent last round on Aim, and this attack takes the bonus.
        called_shot: Whether they pick a part of the body.
        style: Dice from a Style. By our ruling no more count than the Ability has dots.
        free_attacks: Earlier attacks that a Style lets them ignore.
        modifier: Any other dice.
        automatic: Successes that need no die.
        extra_damage: Damage from a Style or a Merit.
    """

    strength: int = 0
    dexterity: int = 0
    brawl: int = 0
    earlier_attacks: int = 0
    wound_penalty: int = 0
    stunt: int = 0
    aimed: bool = False
    called_shot: bool = False
    style: int = 0
    free_attacks: int = 0
    modifier: int = 0
    automatic: int = 0
    extra_damage: int = 0


@dataclass(frozen=True)
class Target:
    """Whoever is attacked.

    Attributes:
        defense_pool: Their defense pool now, wounds and actions included: `defense(...).pool`.
        stamina: Their Stamina.
        armor_bashing: Their armor's bashing rating.
        armor_lethal: Their armor's lethal rating.
        lethal_soak: Natural lethal soak, from Legendary Stamina or a Merit.
        cover: Whether to add cover to `defense_pool`.
        prone: Whether they are on the ground.
        grappled: Whether they hold, or are held in, a grapple.
        ambushed: Whether this attack surprises them.
        bashing: Health levels already marked bashing.
        lethal: Health levels already marked lethal.
    """

    defense_pool: int = 0
    stamina: int = 0
    armor_bashing: int = 0
    armor_lethal: int = 0
    lethal_soak: int = 0
    cover: bool = False
    prone: bool = False
    grappled: bool = False
    ambushed: bool = False
    bashing: int = 0
    lethal: int = 0


def check_attacker(attacker: Attacker) -> None:
    """Every number and switch of an attacker."""
    if not isinstance(attacker, Attacker):
        raise RulesError("attacker", "Needs an Attacker.")
    for field in ("strength", "dexterity", "brawl", "style"):
        check_trait(field, getattr(attacker, field))
    for field in ("earlier_attacks", "free_attacks"):
        check_whole(field, getattr(attacker, field), 0, MAX_TRAIT)
    for field in ("wound_penalty", "automatic"):
        check_count(field, getattr(attacker, field))
    check_whole("stunt", attacker.stunt, 0, MAX_STUNT)
    check_flag("aimed", attacker.aimed)
    check_flag("called_shot", attacker.called_shot)
    check_bonus("modifier", attacker.modifier)
    check_bonus("extra_damage", attacker.extra_damage)


def check_target(target: Target) -> None:
    """Every number and switch of a target."""
    if not isinstance(target, Target):
        raise RulesError("target", "Needs a Target.")
    check_whole("defense_pool", target.defense_pool, 0, MAX_DEFENSE_POOL)
    check_trait("stamina", target.stamina)
    check_trait("lethal_soak", target.lethal_soak)
    check_whole("armor_bashing", target.armor_bashing, 0, MAX_ARMOR)
    check_whole("armor_lethal", target.armor_lethal, 0, MAX_ARMOR)
    check_flag("cover", target.cover)
    check_helpless(target.prone, target.grappled, target.ambushed)
    check_track(target.bashing, target.lethal)
