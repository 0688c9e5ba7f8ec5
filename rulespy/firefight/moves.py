"""The table of melee moves."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Move:
    """Something to try at arm's length.

    Attributes:
        slug: Its name in arguments and links.
        name: Its label.
        skill: The skill added to REF.
        effect: What success does.
        rule: Its rule, as `game#heading`.
        damage: Its own damage dice, if it has any.
        blow: Whether it is a plain attack, whose damage takes the BODY bonus.
        needs_grapple: Whether the two must already be in a grapple.
    """

    slug: str
    name: str
    skill: str
    effect: str
    rule: str
    damage: str = ""
    blow: bool = False
    needs_grapple: bool = False


_UNARMED = "Brawling or a martial art"

MOVES = (
    Move("weapon", "Weapon", "The weapon's skill", "The blow lands", "firefight#melee-attack", "", True),
    Move("strike", "Strike", _UNARMED, "The blow lands", "firefight#melee-attack", "1d6/2", True),
    Move("kick", "Kick", _UNARMED, "The blow lands", "firefight#melee-attack", "1d6", True),
    Move("disarm", "Disarm", "Brawling", "They lose their weapon", "firefight#disarm"),
    Move("sweep", "Sweep", "Brawling", "They fall; next attacks: yours +2, theirs −2", "firefight#sweep"),
    Move("grapple", "Grapple", "Brawling", "A grapple begins", "firefight#grapple"),
    Move("escape", "Escape", "Brawling or Dodge/Escape", "You are free", "firefight#escape", "", False, True),
    Move("throw", "Throw", "Brawling", "They fall; stun save at −2", "firefight#throw", "1d6", False, True),
    Move("hold", "Hold", "Brawling", "They can do nothing but Escape", "firefight#hold", "", False, True),
    Move("choke", "Choke", "Brawling", "Neither SP nor BTM helps", "firefight#choke", "1d6", False, True),
)
