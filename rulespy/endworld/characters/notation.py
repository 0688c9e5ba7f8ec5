"""EndWorld's stat lines. After its weapons, a line may give a mech's sectors and their map."""

from __future__ import annotations

from collections.abc import Sequence

from rulespy import reading
from rulespy.characters.labels import Data, Row, StatLabels
from rulespy.characters.notation import EXTRA, SIDE_NAMES, Found, Notation
from rulespy.characters.tokens import QUOTED, Token, quoted
from rulespy.characters.writer import is_plain_word
from rulespy.checks import RulesError
from rulespy.endworld.fight.gear import listed_weapon
from rulespy.endworld.fight.rules import RULES
from rulespy.endworld.fight.state import ARMOR, SECTOR, STRESS_KINDS, SYSTEM, WEAPON, ZONE
from rulespy.endworld.maps import HUMANOID, MECH
from rulespy.endworld.notation import read_chains, read_names
from rulespy.endworld.weapons import WEAPONS

_LISTED = {weapon.name.lower(): weapon.name for weapon in WEAPONS}
_ARMOR_NAMES: list[Row] = [
    ("protection", "protection", "armor", "armour"),
    ("structure", "structure"),
    ("failure=wears", "wears"),
]
_SHIELD_NAMES: list[Row] = [("shield", "shield"), ("shield_blocks", "shield has Block"), ("reboot", "reboot")]
# Given among the stats, these are for every sector or zone.
_SPREAD = ("protection", "structure", "shield", "reboot")
_WORN = ("wear", "shield_down", "rebooting")

_WEAPON = StatLabels(
    WEAPON,
    [(key, key) for key in ("skill", "heat", "blast", "kinetic", "melee")]
    + [
        ("damage", "damage", "dmg"),
        ("minimum", "minimum", "min", "minimum range"),
        ("optimum", "optimum", "opt", "optimum range", "range"),
        ("drop", "drop", "drop off", "dropoff"),
        ("per_leftover", "leftover damage"),
        ("armor_piercing", "Armor Piercing", "Armour Piercing", "AP"),
        ("tens_repeat", "tens repeat"),
    ],
    key="weapons",
)
_LAYER = StatLabels(ARMOR, _ARMOR_NAMES, key="inner_armor", word="layer", bare=("failure",), worn=("wear",))
_SYSTEM = StatLabels(
    SYSTEM,
    [("tech", "tech"), ("thresholds", "thresholds"), ("used_for", "for")],
    key="systems",
    word="system",
    worn=("triggered", "malfunctions", "malfunction_due"),
)
_SECTOR = StatLabels(
    SECTOR,
    _ARMOR_NAMES + _SHIELD_NAMES,
    key="sectors",
    word="sector",
    parts=[_LAYER, _SYSTEM],
    bare=("failure",),
    worn=_WORN + STRESS_KINDS,
)
_ZONE = StatLabels(
    ZONE,
    _ARMOR_NAMES + _SHIELD_NAMES,
    key="zones",
    word="zone",
    parts=[_LAYER],
    bare=("failure",),
    worn=_WORN + ("wounds",),
)
_STATS = StatLabels(
    RULES.stats,
    SIDE_NAMES
    + _ARMOR_NAMES[:2]
    + [
        ("shield", "shield"),
        ("reboot", "reboot"),
        ("kind=person", "person", "human"),
        ("dexterity", "Dexterity", "Dex"),
        ("agility", "Agility", "Agi"),
        ("dodge_skill", "Dodging", "Dodge"),
        ("cover_skill", "Cover"),
        ("sniping_skill", "Sniping"),
    ],
    parts=[_WEAPON, _SECTOR, _ZONE],
    bare=("kind",),
    apart=("links", "facing", "edges"),
    extra=list(EXTRA) + [(key, SECTOR.shapes[key]) for key in _SPREAD],
)


class _Notation(Notation):
    clauses = ("links", "facing", "edges")
    joiner = "/"

    def knows(self, name: str) -> bool:
        return reading.lower(name) in _LISTED

    def assume(self, found: Found) -> None:
        """One of the game's weapons has its listed numbers, unless the line gives others."""
        for part in found.parts:
            if part.sheet is _WEAPON and self.knows(part.name) and not part.exact:
                part.assumed = dict(listed_weapon(_LISTED[reading.lower(part.name)]))

    def finish_action(self, found: Found, action: Data) -> None:
        """Standard sectors and zones are changed by name. Links, or any other name, make a map of its own."""
        is_mech = action["kind"] == "mech"
        sheet, usual = (_SECTOR, MECH) if is_mech else (_ZONE, HUMANOID)
        given = [part for part in found.parts if part.sheet is sheet]
        names = [part.name for part in given]
        if not found.exact:
            names = [(read_names(name, usual.sectors) or [name])[0] for name in names]
        chains = _chains(found.clauses["links"], names) if "links" in found.clauses else []
        action["sectors"], action["zones"] = [], []
        if is_mech and (found.exact or chains or any(name not in usual.sectors for name in names)):
            names = [part.name for part in given]
            for chain in chains:
                names += [name for at, name in enumerate(chain) if name not in names + chain[:at]]
            parts: list[Data] = [SECTOR.filled({"name": name}) for name in names]
            action["links"] = [list(pair) for chain in chains or [names] for pair in zip(chain, chain[1:])]
            action["facing"], action["edges"] = names[:1], []
        else:
            standard = RULES.advance(RULES.new_fight(), action).fight["fighters"][0]
            action.update(RULES.stats.taken(standard))
            parts = action[sheet.key]
        by_name = {part["name"]: part for part in parts}
        spread = found.values()
        for part in parts:
            part.update({key: spread[key] for key in _SPREAD if key in spread})
        for own, name in zip(given, names):
            if name not in by_name or names.count(name) > 1:
                raise RulesError(sheet.key, f"“{name}” is given twice, or is not one of them.")
            own.record(by_name[name])
        action[sheet.key] = parts
        for key in ("facing", "edges") if is_mech else ():
            if key in found.clauses:
                action[key] = _names(found.clauses[key], [part["name"] for part in parts])

    def written(self, stats: Data) -> list[str]:
        words = [word for sector in stats["sectors"] for word in sector["name"].split(" ")]
        is_plain = all(is_plain_word(word) and word.lower() not in ("to", "with", "and") for word in words)
        spell = str if is_plain else quoted
        lists = [
            ("links", [spell(one) + "-" + spell(other) for one, other in stats["links"]]),
            ("facing", [spell(name) for name in stats["facing"]]),
            ("edges", [spell(name) for name in stats["edges"]]),
        ]
        return [f"{word} " + ", ".join(names) for word, names in lists if names]

    def tidy(self, stats: Data) -> None:
        if stats["kind"] != "mech":
            stats["links"], stats["facing"], stats["edges"] = [], [], []
        stats["zones"] = [
            zone for name in HUMANOID.sectors for zone in stats["zones"] if zone["name"] == name
        ]


def _text(tokens: list[Token]) -> str:
    return "".join([token.typed for token in tokens]).lstrip(" :")


def _names(tokens: list[Token], known: Sequence[str]) -> list[str]:
    return [token.text for token in tokens if token.kind == QUOTED] or read_names(_text(tokens), known)


def _chains(tokens: list[Token], known: Sequence[str]) -> list[list[str]]:
    """The links of a clause. If any name in it is quoted, all must be."""
    if not any(token.kind == QUOTED for token in tokens):
        chains = read_chains("links", _text(tokens))
        spellings = [name for chain in chains for name in chain]
        return [read_names(",".join(chain), list(reversed(spellings)) + list(known)) for chain in chains]
    chains = [[]]
    for token in tokens:
        if token.kind == QUOTED:
            chains[-1].append(token.text)
        elif token.mark == ",":
            chains.append([])
        elif not token.mark:
            raise RulesError("links", "Put every name in quotes, or none.")
    return chains


NOTATION = _Notation(RULES, _STATS)
