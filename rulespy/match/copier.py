"""Many deep copies of one fight, without walking through its shape for each."""

from __future__ import annotations

from typing import Any, Generic

from rulespy.fight.play import GameFight


class Copier(Generic[GameFight]):
    """Copies a fight. No list or record may be added to it, or taken from it, afterwards."""

    def __init__(self, fight: GameFight) -> None:
        self._fight = fight
        # Each list or record in the fight, as the number of the one that holds it and its key there.
        self._places: list[tuple[int, object]] = []
        found: list[Any] = [fight]
        for number, holder in enumerate(found):
            for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
                if isinstance(value, (dict, list)):
                    found.append(value)
                    self._places.append((number, key))

    def copy(self) -> GameFight:
        """A copy that shares no list or record with the fight."""
        fight = self._fight.copy()
        copies: list[Any] = [fight]
        for number, key in self._places:
            holder = copies[number]
            holder[key] = value = holder[key].copy()
            copies.append(value)
        return fight
