"""One hit, from rolled damage through armour and BTM to the wound track and its saves."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulespy.checks import RulesError, check_amount, check_choice, check_flag, check_whole
from rulespy.firefight.armor import LOCATIONS, MAX_SP, check_layers, work_out_sp
from rulespy.firefight.exploding import check_die
from rulespy.firefight.saves import THROW_STUN, Save, death_save, stun_save
from rulespy.firefight.track import LAST_BOX, body_type, check_wounds, wound_state
from rulespy.words import label_of, listed
from rulespy.working import Step, Working

SOURCES = (
    ("normal", "Bullet or blow"),
    ("blade", "Blade"),
    ("monoblade", "Monoblade"),
    ("throw", "Throw"),
    ("choke", "Choke"),
)

# One wound larger than this destroys a limb or a head.
MAIMING_WOUND = 8
_PLACES, _SOURCES = [slug for slug, _, _ in LOCATIONS], [slug for slug, _ in SOURCES]


@dataclass(frozen=True)
class Hit:
    """What one hit does.

    Attributes:
        location: Where it landed. None for a choke.
        damage: The rolled damage.
        sp: The layers combined, before armour-piercing rounds halve them.
        wound: The damage that goes on the track.
        wounds: The total on the track afterwards.
        state: The slug of the wound state for that total.
        armor: The SP of each worn layer afterwards.
        limb_lost: Whether the hit destroys an arm or a leg.
        killed: Whether it kills outright, by the head or by running off the track.
        stun_target: The highest d10 that passes a stun save now, whether or not one is due.
        stun: The stun save, if one is due.
        death: The death save, if one is due.
        dead: Whether they are killed, or fail the death save and so die at the end of the turn.
        working: The steps.
    """

    location: str | None
    damage: int
    sp: int
    wound: int
    wounds: int
    state: str
    armor: tuple[int, ...]
    limb_lost: bool
    killed: bool
    stun_target: int
    stun: Save | None
    death: Save | None
    dead: bool
    working: tuple[Step, ...]


def stopping_power(sp: int, ap: bool) -> int:
    """The SP that a round must beat."""
    return sp // 2 if ap else sp


def work_out_wound(
    working: Working, damage: int, sp: int, ap: bool, btm: int, head: bool, head_before_btm: bool
) -> int:
    """Take armour and BTM off the damage. Whatever gets through armour leaves a wound of at least 1."""
    stops = stopping_power(sp, ap)
    if ap and sp:
        working.note(f"AP halves SP {sp}", stops, "firefight#armor-piercing")
    working.start("Damage", damage, "firefight#taking-a-hit")
    working.add(f"SP {stops}", -min(stops, damage), "firefight#stopping-power")
    left = damage - stops
    if left <= 0:
        return working.total("Stopped", "firefight#stopping-power")
    if ap:
        working.add("AP halves the rest", left // 2 - left, "firefight#armor-piercing")
        left //= 2
    if head and head_before_btm:
        working.add("Head: doubled", left, "firefight#head-hits")
        left *= 2
    working.add("BTM", -btm, "firefight#btm")
    working.add("Never below 1", max(0, 1 - (left - btm)), "firefight#btm")
    if head and not head_before_btm:
        working.add("Head: doubled", max(1, left - btm), "firefight#head-hits")
    return working.total("Wound", "firefight#taking-a-hit")


def _wear(working: Working, layers: tuple[int, ...], armor_wear: bool) -> tuple[int, ...]:
    if not (armor_wear and any(layers)):
        return layers
    worn = tuple([max(0, sp - 1) for sp in layers])
    working.note("Armour wears to SP", listed(worn), "firefight#armor-wear")
    return worn


def resolve_hit(
    *,
    damage: int,
    body: int,
    location: str = "torso",
    armor: Sequence[int] = (),
    wounds: int = 0,
    ap: bool = False,
    cover: int = 0,
    source: str = "normal",
    hard_layer: int = 0,
    head_before_btm: bool = False,
    armor_wear: bool = True,
    stun_die: int | None = None,
    death_die: int | None = None,
) -> Hit:
    """Apply one hit to someone.

    Halves and thirds of SP and of damage round down. Our rulings: a head wound doubles after BTM; one wound
    of more than 8, after doubling, kills or takes the limb; a hit that gets through wears every layer by 1;
    a lost limb calls for one death save, at Mortal 0 or the state reached if that is worse.

    Args:
        damage: The rolled total.
        body: The target's BODY.
        location: The slug of one of `LOCATIONS`. A choke ignores it.
        armor: The SP of each layer there, from the skin out.
        wounds: The target's damage so far.
        ap: Whether the round is armour-piercing.
        cover: The SP of cover in the way.
        source: `normal`, `blade`, `monoblade`, `throw` (always a stun save, at −2) or `choke` (no SP or BTM).
        hard_layer: Which layer is hard, counting from 1, or 0 if all are soft. It matters to edges only.
        head_before_btm: Switch: double a head wound before BTM comes off.
        armor_wear: Switch: a hit that gets through lowers the armour.
        stun_die: The stun save's d10. Unused if none is due.
        death_die: The death save's d10. Unused if none is due.
    """
    check_amount("damage", damage)
    btm = body_type(body).btm
    check_choice("location", location, _PLACES)
    layers = check_layers("armor", armor)
    check_wounds("wounds", wounds)
    check_whole("cover", cover, 0, MAX_SP)
    check_choice("source", source, _SOURCES)
    check_whole("hard_layer", hard_layer, 0, len(layers))
    check_flag("head_before_btm", head_before_btm)
    check_flag("armor_wear", armor_wear)
    if check_flag("ap", ap) and source in ("throw", "choke"):
        raise RulesError("ap", f"A {source} cannot be armour-piercing.")
    check_die("stun_die", stun_die)
    check_die("death_die", death_die)

    working = Working()
    place = None if source == "choke" else location
    if place is None:
        sp, wound = 0, damage
        working.note("Choke: a wound with no SP or BTM", wound, "firefight#choke")
    else:
        working.note("Location", label_of(place), "firefight#hit-location")
        sp = work_out_sp(working, layers, cover, source, hard_layer)
        wound = work_out_wound(working, damage, sp, ap, btm, place == "head", head_before_btm)
        if wound:
            layers = _wear(working, layers, armor_wear)

    total = wounds + wound
    state = wound_state(min(total, LAST_BOX + 1))
    working.note(f"{total} damage on the track", state.name, "firefight#wound-track")
    maimed = wound > MAIMING_WOUND and place not in (None, "torso")
    limb_lost = maimed and place != "head"
    if limb_lost:
        working.note(f"Over {MAIMING_WOUND} to a limb", "Destroyed", "firefight#limb-hits")
    elif maimed:
        working.note(f"Over {MAIMING_WOUND} to the head", "Killed", "firefight#head-hits")
    killed = state.slug == "dead" or (maimed and not limb_lost)

    thrown = source == "throw"
    stun = death = None
    if not killed and (wound or thrown):
        stun = stun_save(working, body, state, stun_die, thrown)
    if not killed and wound and (limb_lost or state.death_penalty is not None):
        death = death_save(working, body, state.death_penalty or 0, death_die)
    return Hit(
        location=place,
        damage=damage,
        sp=sp,
        wound=wound,
        wounds=total,
        state=state.slug,
        armor=layers,
        limb_lost=limb_lost,
        killed=killed,
        stun_target=body - state.stun_penalty - THROW_STUN * thrown,
        stun=stun,
        death=death,
        dead=killed or (death is not None and death.passed is False),
        working=working.steps,
    )
