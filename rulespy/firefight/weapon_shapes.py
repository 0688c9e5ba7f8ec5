"""The shapes of a weapon's numbers, which are typed as the game's weapon lists write them."""

from collections.abc import Collection

from rulespy import reading
from rulespy.firefight.damage_dice import read_damage
from rulespy.firefight.weapon_line import read_rof
from rulespy.shapes import Whole, Words


class DamageLine(Words):
    """Damage such as 2d6+1, or a whole weapon's line, read as the damage in tidy text."""

    hint = "Such as 2d6+1 or 1d6/2"

    def read(self, text: str) -> str:
        return str(read_damage(text if reading.tidy(text) else self.default, self.name))

    def check_given(self, value: str, path: str, ids: Collection[str]) -> None:
        read_damage(value, path)


class RateOfFire(Whole):
    """A rate of fire, or several such as 3/30."""

    def read(self, text: str) -> int | None:
        return read_rof(self.name, text, self.low, self.high) if reading.tidy(text) else super().read(text)
