"""The twelve brawling attacks."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from rulespy.checks import check_choice

DamageKind = Literal["bashing", "lethal"]
StrengthShare = Literal["full", "half", "none"]
Effect = Literal["stun-roll", "stunned", "knockdown-roll", "prone", "crippling", "grappled"]

DAMAGE_KINDS = ("bashing", "lethal")
STRENGTH_SHARES = ("full", "half", "none")
# What a hit can do besides damage: its name, its label and its rule.
EFFECTS = (
    ("stun-roll", "Stun roll", "roanapur#stun"),
    ("stunned", "Stunned, no roll", "roanapur#stun"),
    ("knockdown-roll", "Knockdown roll", "roanapur#knockdown"),
    ("prone", "Prone, no roll", "roanapur#prone"),
    ("crippling", "Crippling (GM's call)", "roanapur#crippling"),
    ("grappled", "Grappled: both at DV 1", "roanapur#grapple"),
)


@dataclass(frozen=True)
class Move:
    """An attack's numbers.

    Attributes:
        name: Its name in links and arguments.
        label: Its name on the page.
        group: `basic`, `advanced`, `dirty` or `weapon`.
        accuracy: Dice added to the attack.
        damage: Damage before Strength, or None if it has no damage rating.
        dv_cost: Dice that it takes from the attacker's own defense pool.
        effects: What else a hit does, from `EFFECTS`.
        strength: How much of the attacker's Strength adds to the damage. A half rounds down.
        kind: `bashing` or `lethal`.
        unsoakable: Whether it ignores all soak.
        needs_prone: Whether its target must be prone.
    """

    name: str
    label: str
    group: str
    accuracy: int
    damage: int | None
    dv_cost: int
    effects: tuple[Effect, ...] = ()
    strength: StrengthShare = "full"
    kind: DamageKind = "bashing"
    unsoakable: bool = False
    needs_prone: bool = False


MOVES = (
    Move("punch", "Punch", "basic", 2, 1, 1),
    Move("kick", "Kick", "basic", 0, 3, 2),
    Move("grapple", "Grapple", "basic", -2, None, 3, ("grappled",), "none"),
    Move("slap", "Slap", "advanced", 2, 0, 1, ("stun-roll",)),
    Move("roundhouse-kick", "Roundhouse Kick", "advanced", 0, 6, 3, ("knockdown-roll",)),
    Move("haymaker", "Haymaker", "advanced", 1, 3, 2, ("stun-roll",)),
    Move("elbow-strike", "Elbow Strike", "advanced", 1, 2, 1),
    Move("knee-strike", "Knee Strike", "advanced", -1, 3, 3, ("stun-roll",)),
    Move("knifehand-strike", "Knifehand Strike", "advanced", 3, 0, 1),
    Move("stomp", "Stomp", "dirty", 4, 4, 2, needs_prone=True),
    Move("bite", "Bite", "dirty", -1, 0, 2, ("stun-roll",), "half", "lethal"),
    Move("eye-gouge", "Eye-Gouge", "dirty", -3, 2, 2, ("stunned", "crippling"), "none", unsoakable=True),
)


def find_move(move: str) -> Move:
    """The brawling attack with this name."""
    names = [each.name for each in MOVES]
    return MOVES[names.index(check_choice("move", move, names))]


def effect_rule(effect: str) -> tuple[str, str]:
    """An effect's label and rule."""
    return next((label, rule) for name, label, rule in EFFECTS if name == effect)


def move_rule(move: Move) -> str:
    """The rule that gives an attack its numbers."""
    return "roanapur#weapons" if move.group == "weapon" else "roanapur#moves"
