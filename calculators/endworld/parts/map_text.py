"""Sector maps and shifts as people type them."""

from collections.abc import Sequence

from calculators.engine.fields import Text
from rulespy.endworld.maps import SectorMap
from rulespy.endworld.notation import read_chains, read_names
from rulespy.reading import plain, tidy

LONGEST = 1000


class Links(Text):
    """A map's links. Those given in words are shown as chains."""

    def __init__(self, name: str, label: str) -> None:
        super().__init__(name, label, longest=LONGEST, hint="Such as Front-Core-Rear, Core-Turret")

    def read(self, text: str) -> str:
        read_chains(self.name, super().read(text))
        return text

    def understood(self, text: str) -> str:
        chains = ", ".join(["-".join(chain) for chain in read_chains(self.name, text)])
        return "" if chains.replace(" ", "") == plain(text).replace(" ", "").rstrip(",-") else chains


def write_shifts(shifts: Sequence[str], occasion: str) -> str:
    """Tapped shifts, marked with the position and roll that they answer."""
    return tidy(f"{', '.join(shifts)} @ {occasion}")


def read_shifts(text: str, occasion: str, body: SectorMap) -> list[str] | None:
    """The shifts in a field. None if it is blank, or was tapped out for another position or roll."""
    parts = text.split("@", 1)
    if not text or (len(parts) > 1 and tidy(parts[1]) != occasion):
        return None
    return read_names(parts[0], body.sectors)
