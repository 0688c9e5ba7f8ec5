"""EndWorld's words in pasted text."""

from __future__ import annotations

from rulespy.characters.pasted.record import Field
from rulespy.characters.pasted.vocabulary import Vocabulary
from rulespy.endworld.characters.notation import NOTATION

_RANGES = ("minimum", "optimum", "drop")
_MELEE = ["0", "1", "0"]


class _Vocabulary(Vocabulary):
    unused = "mass, speed, energy, pilot, strength, fitness, insight, willpower, charisma, intuition"
    weapon_names = (("optimum", "ranges, optimal, optimal range"), ("drop", "falloff, fall off"))
    weapon_unused = "ammo, energy, boot, modes, tech, weight"

    def spelled_out(self, field: Field) -> list[Field]:
        """A range of three numbers is the minimum, the optimum and the drop."""
        numbers = field.value.split("/")
        start, _, last = field.said.rpartition(" ")
        if len(numbers) != len(_RANGES) or last not in ("range", "ranges"):
            return [field]
        field.said, field.value = f"{start} minimum".strip(), numbers[0]
        fields = [field] + [Field(label, number) for label, number in zip(_RANGES[1:], numbers[1:])]
        return fields + [Field("melee")] * ([each.rstrip("m") for each in numbers] == _MELEE)

    def is_weapon_name(self, name: str) -> bool:
        return self.notation.knows(name)


VOCABULARY = _Vocabulary(NOTATION)
