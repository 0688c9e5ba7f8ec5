"""Every attack that is open to a fighter: each weapon, with each useful number of extra charges."""

from __future__ import annotations

from typing import TypeAlias

from rulespy.cache import memoize
from rulespy.fight import options
from rulespy.fight.options import Option
from rulespy.odds import Chance, Distribution, Ratio
from rulespy.red_markets.attacks import read_hit
from rulespy.red_markets.fight.attacks import BITE, advantage_of, best_defense, can_dodge
from rulespy.red_markets.fight.gear import charges_for
from rulespy.red_markets.fight.harm import armor_left
from rulespy.red_markets.fight.state import Fight, Fighter, Weapon, is_force, is_mob, is_taker
from rulespy.red_markets.skill_checks import read_dice, success_chance
from rulespy.words import counted, label_of
from rulespy.working import Working

Listing: TypeAlias = options.Listing[Fight, Fighter]
# For each location, the ways in 100 that each damage lands there.
Hits: TypeAlias = dict[str, Distribution]

HARM_NOTE = (
    "Harm is the average damage past any armor points, or Casualties dropped, with a miss as 0. It leaves out"
    " Will, a Taker's armor charges, and a twitch against another Taker."
)
MOST_EXTRA = 5
_FACES = range(1, 11)


def roll_of(fighter: Fighter, target: Fighter, weapon: Weapon) -> tuple[str, int]:
    """The roll that settles an attack (`attack`, `dodge` or `none`), and Black's lead before any extra."""
    if is_taker(fighter):
        return "attack", weapon["skill"] - fighter["penalty"] - advantage_of(target)
    if not is_taker(target):
        return "attack", advantage_of(fighter) - advantage_of(target)
    if not can_dodge(target):
        return "none", 0
    skill = target["block"] if best_defense(target, weapon) == "block" else target["athletics"]
    return "dodge", skill - target["penalty"] - advantage_of(fighter)


@memoize
def hits_of(roll: str, lead: int, bonus: int, doubles: bool) -> Hits:
    """Where an attack lands and how hard, over all the faces of Black and Red. `bonus` adds to the damage."""
    work = Working()
    found: dict[str, list[tuple[int, int]]] = {}

    def hit(black: int, red: int, critical: bool) -> tuple[int, str]:
        read = read_hit(
            work, black, red, kind="kill", weapon_bonus=bonus, from_charges=0, doubled=critical and doubles
        )
        return read.damage, read.location

    plain = [hit(face, face, False) for face in _FACES]
    for red in _FACES:
        landed = found.setdefault(plain[red - 1][1], [])
        for black in _FACES:
            outcome = "success" if roll == "none" else read_dice(lead, black, red)
            if outcome.endswith("failure" if roll == "dodge" else "success"):
                critical = outcome.startswith("critical")
                landed.append(((hit(black, red, True) if critical else plain[black - 1])[0], 1))
    return {location: Distribution(landed) for location, landed in found.items()}


def extras(fighter: Fighter, weapon: Weapon, lead: int) -> range:
    """The numbers of extra charges that a fighter can pay for, as far as they add anything."""
    if not is_taker(fighter):
        return range(1)
    most = min(MOST_EXTRA, charges_for(fighter, weapon) - 1)
    while (
        most > 0
        and not weapon["charges_add_damage"]
        and success_chance(lead + most) == success_chance(lead + most - 1)
    ):
        most -= 1
    return range(most + 1)


def is_stopped(target: Fighter, location: str) -> bool:
    """Whether an armor point would cancel a hit there."""
    return is_force(target) and armor_left(target, location) > 0


def list_options(listing: Listing) -> list[Option]:
    """A Taker's weapons by what is spent on them, a force's weapons, or a mob's bite."""
    fighter, target, found = listing.fighter, listing.target, []
    doubles = listing.fight["rulings"]["critical_doubles"]
    for number, weapon in enumerate([BITE] if is_mob(fighter) else fighter["weapons"], 1):
        plain = listing.action("attack", weapon=number, extra_charges=0)
        if not listing.trial(plain).allowed:
            continue
        roll, lead = roll_of(fighter, target, weapon)
        lead += int(str(plain.get("modifier", 0)))
        for extra in extras(fighter, weapon, lead):
            hits = hits_of(
                roll, lead + extra, weapon["bonus"] + extra * weapon["charges_add_damage"], doubles
            )
            ways = sum([each.total for each in hits.values()])
            if is_mob(target):
                harm = ways * min(int(str(plain.get("kills", 1))), target["mass"])
            else:
                harm = sum([d * n for at in hits if not is_stopped(target, at) for d, n in hits[at].weights])
            label, unit = weapon["name"] + f", +{extra}" * (extra > 0), weapon["spends"][:-1]
            cost = counted(1 + extra, unit) if is_taker(fighter) else "1 tactic"
            effect = label_of(weapon["kind"]) + ", loud" * weapon["loud"]
            action = dict(plain, extra_charges=extra)
            found.append(Option(label, action, Chance(ways, 100), Ratio(harm, 100), cost, effect))
    return found
