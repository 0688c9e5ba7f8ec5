"""Rustpnk's stat lines. Where other games list weapons, an NPC lists features."""

from __future__ import annotations

from collections.abc import Sequence

from rulespy.characters.labels import StatLabels
from rulespy.characters.notation import EXTRA, SIDE_NAMES, Notation
from rulespy.fight.shapes import Record
from rulespy.rustpnk.fight.rules import RULES
from rulespy.rustpnk.fight.state import Feature

_FEATURE = StatLabels(
    Record("Feature", Feature),
    [
        ("uses", "uses"),
        ("inflicts", "inflicts"),
        ("wound_shift", "wound levels"),
        ("heals", "heals"),
        ("gangs_up", "gangs up"),
    ],
    key="features",
    worn=("used",),
)
_STATS = StatLabels(
    RULES.stats,
    SIDE_NAMES
    + [
        ("kind=player", "player", "PC"),
        ("kind=enemy", "NPC"),
        ("attack_skill reaction_skill other_skill", "Skills", "Skill"),
        ("attack_skill", "Attack", "Attack skill"),
        ("reaction_skill", "React", "Reaction"),
        ("other_skill", "Other skill", "Other"),
        ("weapon_plus", "Weapon PLUS", "Weapon"),
        ("armour_plus", "Armour PLUS", "Armor PLUS"),
        ("armour_track", "Armour track", "Armor track", "Armour", "Armor"),
        ("action_points", "AP"),
        ("toughness", "Toughness"),
        ("elite", "elite", "boss"),
    ],
    parts=[_FEATURE],
    extra=EXTRA[:2],
)


class _Notation(Notation):
    def knows(self, name: str) -> bool:
        """A feature needs no numbers."""
        return not name[-1:].isdigit()

    def kinds(self, side: str) -> Sequence[str]:
        return ("enemy",) if side == "enemy" else ("player", "enemy")

    def side_of(self, kind: str) -> str:
        return "party" if kind == "player" else "enemy"


NOTATION = _Notation(RULES, _STATS)
