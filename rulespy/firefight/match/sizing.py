"""Sizing up an attack before making it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeAlias

from rulespy.cache import memoize
from rulespy.firefight.bonus import MAX_ACTIONS, action_penalty
from rulespy.firefight.damage import resolve_hit
from rulespy.firefight.damage_dice import read_damage
from rulespy.firefight.fight.gear import most_rounds
from rulespy.firefight.fight.harm import layers_at
from rulespy.firefight.fight.order import ref_now
from rulespy.firefight.fight.state import Fight, Fighter, Weapon, is_gun
from rulespy.firefight.melee import Defender, resolve_melee
from rulespy.firefight.modes import BURST_ROUNDS, mean_hits, mode_modifier
from rulespy.firefight.ranges import band_named

# Actions declared, the mode, and the rounds of each attack.
Fire: TypeAlias = tuple[int, str, int]


def best_weapon(fighter: Fighter) -> Weapon | None:
    """The best for damage and skill, with an automatic counted as a burst. Beyond Close, guns come first."""
    far = fighter["last_range"] not in ("point-blank", "close")
    ranks = [
        (
            far and is_gun(each),
            read_damage(each["damage"]).highest
            * (BURST_ROUNDS if each["kind"] == "automatic" else 1)
            * (fighter["ref"] + each["skill"] + each["accuracy"]),
        )
        for each in fighter["weapons"]
    ]
    return fighter["weapons"][ranks.index(max(ranks))] if ranks else None


def best_fire(fight: Fight, shooter: Fighter, gun: Weapon, mode: str, counts: tuple[int, ...]) -> Fire:
    """Of these `counts` of actions, and of this `mode` or `best-mode`, what lands most rounds in a turn."""
    most = most_rounds(shooter, gun)
    automatic = (gun["kind"] == "automatic" or shooter["last_mode"] != "single") and most >= BURST_ROUNDS
    bonus = ref_now(shooter) + gun["skill"] + gun["accuracy"]
    bonus += action_penalty(min(MAX_ACTIONS, shooter["owed"] + 1))
    per_ten = fight["rulings"]["per_ten_rounds"]
    return _best_fire(mode if automatic else "single", counts, shooter["last_range"], bonus, most, per_ten)


@memoize
def _best_fire(mode: str, counts: tuple[int, ...], at: str, bonus: int, most: int, per_ten: bool) -> Fire:
    ways = [("single", 1), ("burst", BURST_ROUNDS), ("full-auto", most)]
    # Under the ruling, nine rounds is the longest that costs nothing at a distance.
    ways = ways + [("full-auto", min(most, 9))] if mode == "best-mode" else [w for w in ways if w[0] == mode]
    band, fires, hits = band_named(at), [], []
    for count in counts:
        for way, rounds in ways:
            total = bonus + action_penalty(count) + mode_modifier(way, band, rounds, per_ten)
            fires.append((count, way, rounds))
            hits.append(mean_hits(way, band, total, rounds).scaled(10_000 * min(count, most // rounds)))
    return fires[hits.index(max(hits))]


def can_wound(fighter: Fighter, foe: Fighter) -> bool:
    """Whether the most damage of any of their weapons, or of a kick, gets through anywhere."""
    for damage, source, ap, cover in _hardest_hits(fighter, foe):
        for at in foe["armor"]:
            layers = layers_at(foe, at)
            hard = foe["hard_layer"][at] if foe["hard_layer"][at] <= len(layers) else 0
            hit = resolve_hit(
                damage=damage,
                body=foe["body"],
                location=at,
                armor=layers,
                hard_layer=hard,
                source=source,
                ap=ap,
                cover=cover,
            )
            if hit.wound:
                return True
    return False


def _hardest_hits(fighter: Fighter, foe: Fighter) -> Iterator[tuple[int, str, bool, int]]:
    """Each as its damage, its source, whether it is AP, and the cover that it meets."""
    for weapon in fighter["weapons"]:
        dice = read_damage(weapon["damage"])
        if is_gun(weapon):
            yield dice.highest, "normal", weapon["ap"] or dice.ap, foe["cover"]
        else:
            source = "normal" if weapon["kind"] == "melee" else weapon["kind"]
            yield _hardest_blow(fighter, "weapon", weapon["damage"]), source, dice.ap, 0
    yield _hardest_blow(fighter, "kick", "1d6"), "normal", False, 0


def _hardest_blow(fighter: Fighter, move: str, damage: str) -> int:
    skills = fighter["skills"]
    dice = resolve_melee(
        move=move,
        ref=fighter["ref"],
        skill=skills["martial_art"],
        defender=Defender(ref=0, skill=0),
        weapon_damage=damage,
        body=fighter["body"],
        martial_art=skills["martial_art"] >= skills["brawling"],
    ).damage_roll
    return max(0, dice.highest) if dice else 0
