"""Every round of a burst at once, with armour and wounds carried from one hit to the next."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rulespy.checks import MAX_AMOUNT, RulesError, check_choice, check_dice, check_flag, check_whole
from rulespy.firefight.armor import LOCATIONS, Armor, combined_sp, location_of
from rulespy.firefight.damage import Hit, resolve_hit, stopping_power
from rulespy.firefight.damage_dice import read_damage
from rulespy.firefight.saves import Save
from rulespy.firefight.track import wound_state
from rulespy.odds import Chance, Distribution
from rulespy.words import counted
from rulespy.working import Step, Working

MAX_HITS = 100


@dataclass(frozen=True)
class Volley:
    """What several hits on one target do, as far as the dice go.

    Attributes:
        wound_chance: The chance that the first hit gets through armour.
        hits: Each hit resolved so far. None are resolved after one that kills outright.
        complete: Whether no more locations or damage rolls are wanted.
        armor: What is left of the armour.
        wound: The damage that these hits add to the track.
        wounds: The total on the track afterwards.
        state: The slug of the wound state for that total.
        limbs_lost: The locations destroyed.
        stun_saves: The stun saves due, in order.
        death_saves: The death saves due, in order.
        stay_up_chance: The chance of passing all those stun saves.
        survive_chance: The chance of passing all those death saves.
        killed: Whether a hit kills outright.
        stunned: Whether a stun save is failed. None while dice could still change that.
        dead: Whether they are killed or fail a death save. None while dice could still change that.
        working: The steps of every hit.
    """

    wound_chance: Chance
    hits: tuple[Hit, ...]
    complete: bool
    armor: Armor
    wound: int
    wounds: int
    state: str
    limbs_lost: tuple[str, ...]
    stun_saves: tuple[Save, ...]
    death_saves: tuple[Save, ...]
    stay_up_chance: Chance
    survive_chance: Chance
    killed: bool
    stunned: bool | None
    dead: bool | None
    working: tuple[Step, ...]


def _wound_chance(damage: Distribution, armor: Armor, called: str | None, ap: bool, cover: int) -> Chance:
    ways = 0
    for slug, lowest, highest in LOCATIONS:
        faces = highest - lowest + 1 if called is None else 10 * (slug == called)
        stops = stopping_power(combined_sp(armor.at(slug), cover=cover), ap)
        ways += faces * damage.at_least(stops + 1).numerator
    return Chance(ways, 10 * damage.total)


def _pass_all(saves: Sequence[Save], killed: bool) -> Chance:
    ways = 0 if killed else 1
    for save in saves:
        ways *= save.chance.numerator
    return Chance(ways, 10 ** len(saves))


def _any_failed(saves: Sequence[Save], complete: bool) -> bool | None:
    verdicts = [save.passed for save in saves]
    if False in verdicts:
        return True
    return False if complete and None not in verdicts else None


def _check_rolls(rolls: Sequence[int], hits: int) -> list[int]:
    if not isinstance(rolls, (list, tuple)) or len(rolls) > hits:
        raise RulesError("damage_rolls", f"Needs one total for each hit: {hits} at most.")
    return [check_whole("damage_rolls", roll, 0, MAX_AMOUNT) for roll in rolls]


def _places(hits: int, called: str | None, location_dice: Sequence[int]) -> list[str]:
    places = [] if called is None else [check_choice("called", called, [slug for slug, _, _ in LOCATIONS])]
    wanted = hits - len(places)
    if len(check_dice("location_dice", location_dice, None)) > wanted:
        raise RulesError(
            "location_dice", f"Needs {counted(wanted, 'die', 'dice')}, not {len(location_dice)}."
        )
    return places + [location_of(die) for die in location_dice]


def _next(dice: Sequence[int], used: int) -> int | None:
    return dice[used] if used < len(dice) else None


def resolve_volley(
    *,
    hits: int,
    damage: str,
    body: int,
    armor: Armor,
    wounds: int = 0,
    ap: bool = False,
    cover: int = 0,
    called: str | None = None,
    point_blank: bool = False,
    head_before_btm: bool = False,
    armor_wear: bool = True,
    location_dice: Sequence[int] = (),
    damage_rolls: Sequence[int] = (),
    stun_dice: Sequence[int] = (),
    death_dice: Sequence[int] = (),
) -> Volley:
    """Apply several hits from one weapon in order, as `resolve_hit` does one.

    Lists of dice may be short: the hits are resolved as far as they go. Each save that falls due takes the
    next die of its list, and spare save dice are unused. Our ruling: cover does not wear.

    Args:
        hits: How many rounds landed.
        damage: The weapon's stat line, such as `2d6+1`.
        body: The target's BODY.
        armor: What the target wears.
        wounds: The target's damage so far.
        ap: Whether the rounds are armour-piercing. An AP in `damage` says so too.
        cover: The SP of cover in the way of every round.
        called: A called location. Only the first round goes there, and needs no location die.
        point_blank: Whether every hit does the weapon's most damage, so that `damage_rolls` is unused.
        head_before_btm: Switch: double a head wound before BTM comes off.
        armor_wear: Switch: a hit that gets through lowers the armour.
        location_dice: A d10 for each hit.
        damage_rolls: The rolled damage of each hit, with the weapon's modifier included.
        stun_dice: A d10 for each stun save.
        death_dice: A d10 for each death save.
    """
    check_whole("hits", hits, 1, MAX_HITS)
    weapon = read_damage(damage)
    if not isinstance(armor, Armor):
        raise RulesError("armor", "Needs an Armor.")
    # A hit for nothing checks what each real hit is given, even when no dice have come yet.
    resolve_hit(
        damage=0, body=body, wounds=wounds, ap=ap, head_before_btm=head_before_btm, armor_wear=armor_wear
    )
    ap = ap or weapon.ap
    places = _places(hits, called, location_dice)
    rolls = _check_rolls(damage_rolls, hits)
    check_dice("stun_dice", stun_dice, None)
    check_dice("death_dice", death_dice, None)

    working = Working()
    if check_flag("point_blank", point_blank):
        rolls = [weapon.highest] * hits
        working.note(f"Point blank: the most of {weapon}", weapon.highest, "firefight#range")
    spread = Distribution([(weapon.highest, 1)]) if point_blank else weapon.distribution()
    wound_chance = _wound_chance(spread, armor, called, ap, cover)

    landed: list[Hit] = []
    stuns: list[Save] = []
    deaths: list[Save] = []
    total, killed = wounds, False
    for place, roll in zip(places, rolls):
        hit = resolve_hit(
            damage=roll,
            body=body,
            location=place,
            armor=armor.at(place),
            wounds=total,
            ap=ap,
            cover=cover,
            head_before_btm=head_before_btm,
            armor_wear=armor_wear,
            stun_die=_next(stun_dice, len(stuns)),
            death_die=_next(death_dice, len(deaths)),
        )
        landed.append(hit)
        working.note(f"Hit {len(landed)} of {hits}", "", "firefight#several-hits")
        working.extend(hit.working)
        armor = replace(armor, **{place.replace("-", "_"): hit.armor})
        total, killed = hit.wounds, hit.killed
        stuns += [hit.stun] if hit.stun else []
        deaths += [hit.death] if hit.death else []
        if killed:
            break

    complete = killed or len(landed) == hits
    lost = [hit.location for hit in landed if hit.limb_lost]
    return Volley(
        wound_chance=wound_chance,
        hits=tuple(landed),
        complete=complete,
        armor=armor,
        wound=total - wounds,
        wounds=total,
        state=landed[-1].state if landed else wound_state(wounds).slug,
        limbs_lost=tuple([slug for slug, _, _ in LOCATIONS if slug in lost]),
        stun_saves=tuple(stuns),
        death_saves=tuple(deaths),
        stay_up_chance=_pass_all(stuns, killed),
        survive_chance=_pass_all(deaths, killed),
        killed=killed,
        stunned=_any_failed(stuns, complete),
        dead=killed or _any_failed(deaths, complete),
        working=working.steps,
    )
