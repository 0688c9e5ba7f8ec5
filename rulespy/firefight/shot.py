"""A single shot, a three-round burst or full auto."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rulespy.checks import RulesError, check_amount, check_choice, check_flag, check_integer, check_whole
from rulespy.firefight.bonus import add_attack, add_die, add_skill, add_turn, start_with_ref
from rulespy.firefight.exploding import chance_of, check_die, check_exploding, is_fumble
from rulespy.firefight.modes import (
    BURST_ROUNDS,
    MAX_ROUNDS,
    MODES,
    full_auto_modifier,
    mean_hits,
    mode_modifier,
    needed_to_land,
)
from rulespy.firefight.ranges import Band, add_situations, band_at, band_named
from rulespy.odds import Chance, Ratio
from rulespy.words import counted
from rulespy.working import Step, Working

MAX_TARGETS = 20


@dataclass(frozen=True)
class Shot:
    """One attack with a gun, against one target.

    Attributes:
        range: The slug of the band.
        difficulty: The band's number.
        base_bonus: Everything added to the die except the fire mode's modifier.
        bonus: Everything added to the die.
        needed: The least that the die must come to for a round to land. Never below 2, as a 1 fails.
        rounds_spent: Rounds that leave the gun, across all targets.
        rounds_at_target: This target's share of them.
        loaded: Rounds left in the gun, if it was said how many it held.
        hit_chance: The chance that at least one round lands.
        mean_hits: The average number that land, misses included.
        maximum_damage: Whether damage dice count as their highest faces, as at point blank.
        total: The die plus the bonus.
        fumbled: Whether the first die was a 1.
        hit: Whether any round lands.
        hits: How many land. None while a burst that hit waits for its d6.
        working: The steps.
    """

    range: str
    difficulty: int
    base_bonus: int
    bonus: int
    needed: int
    rounds_spent: int
    rounds_at_target: int
    loaded: int | None
    hit_chance: Chance
    mean_hits: Ratio
    maximum_damage: bool
    total: int | None
    fumbled: bool | None
    hit: bool | None
    hits: int | None
    working: tuple[Step, ...]


def _band(working: Working, slug: str | None, distance: int | None, weapon_range: int | None) -> Band:
    if distance is None:
        band = band_named(slug or "")
        working.note(f"{band.name} range", band.difficulty, "firefight#range")
        return band
    if slug is not None:
        raise RulesError("distance", "Give a range band or a distance, not both.")
    band = band_at(distance, weapon_range or 0)
    working.note(f"{distance} m is {band.name} range", band.difficulty, "firefight#range")
    return band


def _rounds_spent(mode: str, rounds: int | None, targets: int, rof: int | None, loaded: int | None) -> int:
    check_whole("targets", targets, 1, MAX_TARGETS)
    if mode == "full-auto":
        spent = check_whole("rounds", rounds, 1, MAX_ROUNDS)
        if targets > spent:
            raise RulesError("targets", f"Needs a round for each target: {spent} at most.")
    else:
        spent = BURST_ROUNDS if mode == "burst" else 1
    if rof is not None and spent > check_whole("rof", rof, 1, MAX_ROUNDS):
        raise RulesError("rof", f"This fires {spent} rounds, more than a rate of fire of {rof}.")
    if loaded is not None and spent > check_amount("loaded", loaded):
        raise RulesError("loaded", f"This fires {counted(spent, 'round')}, and the gun holds {loaded}.")
    return spent


def _add_mode(working: Working, mode: str, band: Band, rounds: int, per_ten_rounds: bool) -> None:
    if mode == "burst":
        working.add("Burst", mode_modifier(mode, band, rounds, per_ten_rounds), "firefight#burst")
    elif mode == "full-auto":
        modifier = full_auto_modifier(band, rounds, per_ten_rounds)
        label = "Full auto, " + counted(rounds, "round") + (", by tens" if per_ten_rounds else "")
        working.add(label, modifier, "firefight#full-auto")


def _hits(working: Working, mode: str, margin: int, rounds: int, burst_die: int | None) -> int | None:
    """The rounds that land from a roll that reached its number."""
    if mode == "single":
        working.note("Rounds that land", 1, "firefight#single-shot")
        return 1
    if mode == "full-auto":
        hits = min(margin, rounds)
        working.note(f"Over by {margin}, {rounds} fired: rounds that land", hits, "firefight#full-auto")
        return hits
    if burst_die is None:
        return None
    hits = (burst_die + 1) // 2
    working.note(f"Half of {burst_die} on the d6: rounds that land", hits, "firefight#burst")
    return hits


def resolve_shot(
    *,
    ref: int,
    skill: int,
    mode: str = "single",
    range: str | None = None,
    distance: int | None = None,
    weapon_range: int | None = None,
    rounds: int | None = None,
    targets: int = 1,
    rof: int | None = None,
    loaded: int | None = None,
    accuracy: int = 0,
    actions: int = 1,
    fast_draw: bool = False,
    aim: int = 0,
    dodging: bool = False,
    swept_target: bool = False,
    was_swept: bool = False,
    situations: Sequence[str] = (),
    modifier: int = 0,
    wounds: int = 0,
    encumbrance: int = 0,
    per_ten_rounds: bool = False,
    dice: Sequence[int] | None = None,
    burst_die: int | None = None,
) -> Shot:
    """Roll d10 + REF + skill against a range band, and count the rounds that land.

    Our rulings: a total equal to the band's number hits, though full auto then lands no round; half a d6
    rounds up; point blank counts as Close for full auto and gives a burst nothing.

    Args:
        ref: Unhurt REF.
        skill: The weapon skill.
        mode: `single`, `burst` or `full-auto`.
        range: The slug of one of `BANDS`. Leave it out to give a distance.
        distance: Metres to the target.
        weapon_range: The weapon's listed range in metres, needed with a distance.
        rounds: Rounds fired. Full auto only.
        targets: How many targets share those rounds, each with its own roll and no aim. Full auto only.
        rof: The rate of fire, to refuse a shot that passes it.
        loaded: Rounds in the gun, to refuse a shot that needs more.
        accuracy: The weapon's accuracy.
        actions: Actions declared this turn.
        fast_draw: Whether a fast draw was declared.
        aim: Turns in a row spent aiming. At most 3 count.
        dodging: Whether the target took the Dodge action.
        swept_target: Whether this is the shooter's first attack since landing a sweep.
        was_swept: Whether this is the shooter's first attack since being swept.
        situations: Slugs from `SITUATIONS`.
        modifier: Anything else.
        wounds: The shooter's total damage, which lowers REF.
        encumbrance: What the shooter's armour takes from REF.
        per_ten_rounds: Switch: full auto's modifier is 1 for each full ten rounds, not for each round.
        dice: The d10, and one more after each 10.
        burst_die: The d6 for the rounds of a burst that land.
    """
    check_choice("mode", mode, [slug for slug, _ in MODES])
    check_flag("per_ten_rounds", per_ten_rounds)
    check_whole("aim", aim, 0, 99)
    for field, value in (("rounds", rounds), ("weapon_range", weapon_range)):
        if value is not None:
            check_integer(field, value)
    faces = check_exploding("dice", dice)
    check_die("burst_die", burst_die, 6)
    spent = _rounds_spent(mode, rounds, targets, rof, loaded)
    spread = mode == "full-auto" and targets > 1
    share = spent // targets if spread else spent

    working = Working()
    band = _band(working, range, distance, weapon_range)
    if band.slug == "point-blank":
        working.note("Damage dice at point blank", "Maximum", "firefight#range")
    if spread:
        working.note(f"Rounds at each of {targets} targets, unaimed", share, "firefight#several-targets")
    start_with_ref(working, ref, wounds, encumbrance)
    add_skill(working, "skill", "Skill", skill)
    working.add("Accuracy", check_whole("accuracy", accuracy, -30, 30), "firefight#shooting")
    add_turn(working, actions, fast_draw, modifier)
    add_attack(working, 0 if spread else aim, dodging, swept_target, was_swept)
    add_situations(working, situations, band)
    _add_mode(working, mode, band, share, per_ten_rounds)
    bonus = working.total("Added to the die", "firefight#shooting")
    needed = needed_to_land(mode, band, bonus)
    planned = Shot(
        range=band.slug,
        difficulty=band.difficulty,
        base_bonus=bonus - mode_modifier(mode, band, share, per_ten_rounds),
        bonus=bonus,
        needed=needed,
        rounds_spent=spent,
        rounds_at_target=share,
        loaded=None if loaded is None else loaded - spent,
        hit_chance=chance_of(needed),
        mean_hits=mean_hits(mode, band, bonus, share),
        maximum_damage=band.slug == "point-blank",
        total=None,
        fumbled=None,
        hit=None,
        hits=None,
        working=working.steps,
    )
    return planned if faces is None else roll_shot(planned, mode, faces, burst_die)


def rounds_landed(
    working: Working, planned: Shot, mode: str, faces: Sequence[int], burst_die: int | None = None
) -> int | None:
    """How many rounds of a planned shot these dice land. None while a burst that hit waits for its d6."""
    margin = planned.bonus + sum(faces) - planned.difficulty
    if margin < 0 or is_fumble(faces):
        return 0
    return _hits(working, mode, margin, planned.rounds_at_target, burst_die)


def roll_shot(planned: Shot, mode: str, faces: Sequence[int], burst_die: int | None = None) -> Shot:
    """A shot that was resolved without dice, now with them. It checks nothing."""
    working = Working(planned.working, planned.bonus)
    total, fumbled = add_die(working, faces) or 0, is_fumble(faces)
    hits = rounds_landed(working, planned, mode, faces, burst_die)
    hit = total - planned.bonus >= planned.needed
    return replace(planned, total=total, fumbled=fumbled, hit=hit, hits=hits, working=working.steps)
