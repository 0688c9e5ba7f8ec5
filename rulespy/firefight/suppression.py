"""A fire zone, settled at the end of the turn for one person who was in it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulespy.checks import MAX_AMOUNT, check_flag, check_whole
from rulespy.firefight.bonus import add_die, add_skill, add_turn, start_with_ref
from rulespy.firefight.exploding import chance_of, check_die, check_exploding, is_fumble
from rulespy.odds import Chance, Ratio
from rulespy.words import counted
from rulespy.working import Step, Working

MAX_WIDTH = 999
USUAL_LEAST_WIDTH = 2


@dataclass(frozen=True)
class Suppression:
    """What a fire zone does to one person.

    Attributes:
        save: Rounds divided by metres, unrounded.
        needed: The lowest total that escapes.
        bonus: Everything added to the die.
        avoid_chance: The chance of escaping. It is 0 without the Avoid action.
        mean_hits: The average number of rounds that hit, escapes included.
        total: The die plus the bonus.
        avoided: Whether they escape. None while the d10 is wanted.
        hits: Rounds that hit. None while a die is wanted.
        rounds_left: Rounds of the zone that can still hit someone else.
        working: The steps.
    """

    save: Ratio
    needed: int
    bonus: int
    avoid_chance: Chance
    mean_hits: Ratio
    total: int | None
    avoided: bool | None
    hits: int | None
    rounds_left: int | None
    working: tuple[Step, ...]


def resolve_suppression(
    *,
    rounds: int,
    width: int,
    ref: int,
    athletics: int,
    avoiding: bool = True,
    actions: int = 1,
    fast_draw: bool = False,
    modifier: int = 0,
    wounds: int = 0,
    encumbrance: int = 0,
    earlier_hits: int = 0,
    dice: Sequence[int] | None = None,
    hits_die: int | None = None,
) -> Suppression:
    """Roll d10 + REF + Athletics above rounds ÷ width, or be hit by 1d6 rounds.

    Our rulings: the quotient is not rounded, and equalling it fails. A zone never lands more rounds, across
    everyone in it, than were fired.

    Args:
        rounds: Every round fired into the zone this turn, by all shooters.
        width: The zone's width in metres.
        ref: Unhurt REF.
        athletics: The Athletics skill.
        avoiding: Whether they spend an action on Avoid. Without it there is no roll.
        actions: Actions in the turn that pays for the Avoid.
        fast_draw: Whether that turn has a fast draw.
        modifier: Anything else.
        wounds: Their total damage, which lowers REF.
        encumbrance: What their armour takes from REF.
        earlier_hits: Rounds of this zone that have already hit others.
        dice: The d10, and one more after each 10.
        hits_die: The d6 for the rounds that hit.
    """
    check_whole("rounds", rounds, 1, MAX_AMOUNT)
    check_whole("width", width, 1, MAX_WIDTH)
    check_flag("avoiding", avoiding)
    left = rounds - check_whole("earlier_hits", earlier_hits, 0, rounds)
    faces = check_exploding("dice", dice)
    check_die("hits_die", hits_die, 6)
    roll = Working()
    start_with_ref(roll, ref, wounds, encumbrance)
    add_skill(roll, "athletics", "Athletics", athletics)
    add_turn(roll, actions, fast_draw, modifier)
    bonus = roll.total("Added to the die", "firefight#avoid")

    working = Working()
    save, needed = Ratio(rounds, width), rounds // width + 1
    if width < USUAL_LEAST_WIDTH:
        working.note("Narrower than the wider game allows", f"{USUAL_LEAST_WIDTH} m", "firefight#fire-zones")
    working.note(f"{counted(rounds, 'round')} ÷ {width} m", str(save), "firefight#fire-zones")
    total = None
    avoided: bool | None = False
    if avoiding:
        working.note("Lowest total above that", needed, "firefight#avoid")
        total = add_die(roll, faces)
        working.extend(roll.steps)
        avoided = None if total is None else total >= needed and not is_fumble(faces)
    else:
        working.note("No Avoid action", "No roll", "firefight#avoid")

    hits = None
    if avoided or (avoided is not None and not left):
        hits = 0
    elif avoided is not None and hits_die is not None:
        hits = min(hits_die, left)
        cap = f", with only {left} left" if hits < hits_die else ""
        working.note(f"Rounds that hit, d6: {hits_die}{cap}", hits, "firefight#zone-hits")
    chance = chance_of(needed - bonus) if avoiding else Chance(0, 1)
    over_faces = sum([min(face, left) for face in range(1, 7)])
    mean = Ratio(chance.opposite.numerator * over_faces, 6 * chance.denominator)
    after = None if hits is None else left - hits
    return Suppression(save, needed, bonus, chance, mean, total, avoided, hits, after, working.steps)
