"""The harm ladder, and the Conditions at its foot."""

from __future__ import annotations

from dataclasses import dataclass

HARMS = ("trauma", "level-two", "level-one", "condition", "none")
"""The harm ladder, worst first."""

HARM_NAMES = {
    "trauma": "Trauma",
    "level-two": "Level Two Wound",
    "level-one": "Level One Wound",
    "condition": "Condition",
    "none": "No harm",
}
SHORT_HARM = {harm: HARM_NAMES[harm].replace(" Wound", "") for harm in HARMS}


@dataclass(frozen=True)
class Condition:
    """An example of the mildest harm. Tables are free to invent others.

    Attributes:
        name: What the players call it.
        hinders: The Checks on which it costs a MINUS.
        note: What else it does. May be empty.
    """

    name: str
    hinders: str
    note: str = ""


CONDITIONS = (
    Condition("Bleeding", "Influence", "Can turn into a Level One Wound."),
    Condition("Burning", "Most actions", "Can turn into a Level One Wound."),
    Condition("Drugged", "Depends on the drug"),
    Condition("Drunk", "Mobility, dodging", "A help against pain."),
    Condition("Panicking", "Shooting, thinking"),
    Condition("Pinned Down", "Moving, aiming"),
    Condition("Stunned", "Awareness, shooting, dodging"),
)
"""Example Conditions from the wider game."""


def steps_to_nothing(harm: str) -> int:
    """How many steps down the ladder cancel the harm."""
    return len(HARMS) - 1 - HARMS.index(harm)


def lowered(harm: str, steps: int) -> str:
    """The harm that many steps down the ladder, or up it if negative. It stops at either end."""
    return HARMS[max(0, min(len(HARMS) - 1, HARMS.index(harm) + steps))]
