"""Grapples: who is in control, and what they can do with it."""

from __future__ import annotations

from dataclasses import dataclass

from rulespy.checks import RulesError, check_choice, check_flag, check_trait, check_whole
from rulespy.dice import Rolled
from rulespy.odds import Chance
from rulespy.roanapur.contests import Contest, build_pool, oppose
from rulespy.roanapur.moves import Effect, effect_rule
from rulespy.roanapur.pools import DiceRule, check_bonus, check_count
from rulespy.roanapur.soaking import soak_damage
from rulespy.roanapur.wounds import Health, check_track, take_damage
from rulespy.working import Step, Working

CHOKE_ROUNDS = 6
# Each move: its name, its label, what it does, whether it ends the grapple, and its rule.
GRAPPLE_MOVES = (
    ("restrain", "Restrain", "Target can only roll for control", False, "roanapur#restrain"),
    ("choke", "Choke", f"Target is out after {CHOKE_ROUNDS} rounds of control", False, "roanapur#choke"),
    ("crush", "Crush", "Strength in bashing, unsoakable", True, "roanapur#crush"),
    ("throw", "Throw", "Target lands prone and rolls against Stun", True, "roanapur#throw"),
    ("human-shield", "Human shield", "Target takes attacks from outside", False, "roanapur#human-shield"),
)


@dataclass(frozen=True)
class Grappler:
    """One side of a grapple.

    Attributes:
        strength: Their Strength.
        dexterity: Their Dexterity. The higher of the two is rolled.
        brawl: Their Brawl.
        wound_penalty: Dice lost to wounds, as a positive number.
        modifier: Any other dice, such as a stunt or a Style.
    """

    strength: int
    dexterity: int
    brawl: int
    wound_penalty: int = 0
    modifier: int = 0


@dataclass(frozen=True)
class Control:
    """A round's roll for control of a grapple.

    Attributes:
        contest: The roll, from the holder's side: `won` means that they keep control.
        choke_rounds: Rounds of Choke won in a row, this one included once it is rolled.
        choked_out: Whether the Choke is complete.
        choke_chance: The chance to finish the Choke from here, or None if there is no Choke.
        working: The steps.
    """

    contest: Contest
    choke_rounds: int
    choked_out: bool
    choke_chance: Chance | None
    working: tuple[Step, ...]


@dataclass(frozen=True)
class GrappleMove:
    """What the fighter in control did.

    Attributes:
        summary: The move's effect, in a few words.
        ends_grapple: Whether both are now free.
        damage: Bashing levels to mark.
        effects: What else happens to the target, from `EFFECTS`.
        health: The target's track after the damage, if there is damage.
        working: The steps.
    """

    summary: str
    ends_grapple: bool
    damage: int
    effects: tuple[Effect, ...]
    health: Health | None
    working: tuple[Step, ...]


def grapple_control(
    holder: Grappler,
    target: Grappler,
    dice: Rolled | None = None,
    target_dice: Rolled | None = None,
    *,
    choking: bool = False,
    choke_rounds: int = 0,
    dice_rule: DiceRule = "double",
) -> Control:
    """Roll for this round's control: each side's Strength or Dexterity, plus Brawl.

    Our rulings: the holder keeps ties, Grapple's Accuracy applies only to the attack that starts it, and a
    Choke's six rounds must come in a row. Errors in `target` name its fields as `target_brawl` and so on.

    Args:
        holder: Whoever has control now.
        target: Whoever is held.
        dice: The holder's roll.
        target_dice: The target's roll.
        choking: Whether the holder is using Choke.
        choke_rounds: Rounds of Choke already won in a row.
        dice_rule: How the dice are read.
    """
    check_flag("choking", choking)
    check_whole("choke_rounds", choke_rounds, 0, CHOKE_ROUNDS - 1)
    working = Working()
    pools = _pool(working, holder, "holder", ""), _pool(working, target, "target", "target_")
    contest = oppose(working, pools, dice, target_dice, dice_rule, True, "roanapur#control")
    if not choking:
        return Control(contest, 0, False, None, working.steps)
    if contest.won is not None:
        choke_rounds = choke_rounds + 1 if contest.won else 0
    working.note("Rounds of Choke in a row", f"{choke_rounds} of {CHOKE_ROUNDS}", "roanapur#choke")
    to_go, keep = CHOKE_ROUNDS - choke_rounds, contest.chance
    finish = None if contest.won is False else Chance(keep.numerator**to_go, keep.denominator**to_go)
    return Control(contest, choke_rounds, not to_go, finish, working.steps)


def _pool(working: Working, side: Grappler, name: str, prefix: str) -> int:
    if not isinstance(side, Grappler):
        raise RulesError(name, "Needs a Grappler.")
    strength = check_trait(prefix + "strength", side.strength)
    dexterity = check_trait(prefix + "dexterity", side.dexterity)
    traits = [
        ("Dexterity", dexterity) if dexterity > strength else ("Strength", strength),
        ("Brawl", check_trait(prefix + "brawl", side.brawl)),
    ]
    modifier = check_bonus(prefix + "modifier", side.modifier)
    wounds = check_count(prefix + "wound_penalty", side.wound_penalty)
    label = "Target's pool" if prefix else "Holder's pool"
    return build_pool(working, label, traits, modifier, wounds, "roanapur#control")


def grapple_move(move: str, strength: int = 0, *, bashing: int = 0, lethal: int = 0) -> GrappleMove:
    """Use control of a grapple. No move needs a roll; `grapple_control` counts a Choke's rounds.

    Our rulings: a Throw deals no damage and allows no roll against knockdown, and Crush's damage is never
    rolled.

    Args:
        move: A name from `GRAPPLE_MOVES`.
        strength: The Strength of whoever has control.
        bashing: The target's health levels already marked bashing.
        lethal: Those already marked lethal.
    """
    names = [row[0] for row in GRAPPLE_MOVES]
    _, label, summary, ends, rule = GRAPPLE_MOVES[names.index(check_choice("move", move, names))]
    check_trait("strength", strength)
    check_track(bashing, lethal)
    working = Working()
    working.note(label, summary, rule)
    damage, health = 0, None
    if move == "crush":
        harm = soak_damage(strength, unsoakable=True)
        damage, health = harm.damage, take_damage(harm.damage, bashing=bashing, lethal=lethal)
        working.extend(harm.working + health.working)
    effects: tuple[Effect, ...] = ("prone", "stun-roll") if move == "throw" else ()
    for effect in effects:
        label, effect_step = effect_rule(effect)
        working.note("Target", label, effect_step)
    working.note("The grapple", "ends" if ends else "goes on, both at DV 1", "roanapur#grapple")
    return GrappleMove(summary, ends, damage, effects, health, working.steps)
