"""Hits landing on a fighter, and the saves that they leave due."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import MAX_AMOUNT, RulesError, check_choice, check_dice, check_flag
from rulespy.fight.play import rolled
from rulespy.firefight.armor import Armor, location_of
from rulespy.firefight.damage import resolve_hit
from rulespy.firefight.damage_dice import read_damage
from rulespy.firefight.fight.shape import MAX_SAVES, PLACES
from rulespy.firefight.saves import resolve_saves, roll_save
from rulespy.firefight.track import wound_state
from rulespy.firefight.volley import MAX_HITS, resolve_volley
from rulespy.words import counted, spoken

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fight, Fighter
    from rulespy.firefight.damage import Hit
    from rulespy.firefight.saves import Save
    from rulespy.firefight.volley import Volley


def layers_at(fighter: Fighter, location: str) -> tuple[int, ...]:
    """The SP of each layer, after wear."""
    return tuple([max(0, sp - fighter["wear"][location]) for sp in fighter["armor"][location]])


def _against(fight: Fight, victim: Fighter) -> dict[str, Any]:
    rulings = {key: fight["rulings"][key] for key in ("head_before_btm", "armor_wear")}
    return dict(rulings, body=victim["body"], wounds=victim["wounds"])


def hit_on(
    fight: Fight, victim: Fighter, damage: int, location: str, source: str, ap: bool = False, cover: int = 0
) -> Hit:
    """What one hit would do."""
    layers = layers_at(victim, check_choice("location", location, [slug for slug, _ in PLACES]))
    hard = victim["hard_layer"][location]
    return resolve_hit(
        damage=damage,
        location=location,
        armor=layers,
        hard_layer=hard if hard <= len(layers) else 0,
        source=source,
        ap=ap,
        cover=cover,
        **_against(fight, victim),
    )


def volley_on(
    fight: Fight,
    victim: Fighter,
    gun: dict[str, Any],
    hits: int,
    *,
    past_cover: bool = False,
    called: str | None = None,
    point_blank: bool = False,
    location_dice: Sequence[int] | None = None,
    damage_dice: Sequence[int] | None = None,
    damage_rolls: Sequence[int] | None = None,
) -> Volley:
    """What some rounds of one gun would do, as far as the dice go."""
    hits = min(hits, MAX_HITS)
    if damage_dice:
        damage = read_damage(gun["damage"])
        damage_rolls = damage.totals(check_dice("damage_dice", damage_dice, hits * damage.dice_count))
    return resolve_volley(
        hits=hits,
        damage=gun["damage"],
        ap=gun["ap"],
        armor=Armor(**{slug.replace("-", "_"): layers_at(victim, slug) for slug, _ in PLACES}),
        cover=0 if check_flag("past_cover", past_cover) else victim["cover"],
        called=called,
        point_blank=point_blank,
        location_dice=location_dice or (),
        damage_rolls=damage_rolls or (),
        **_against(fight, victim),
    )


def harm_words(hits: Sequence[Hit]) -> str:
    """What some hits come to, in a few words."""
    wound = sum([hit.wound for hit in hits])
    if hits[-1].killed:
        return f"{wound} damage, dead"
    lost = [name.lower() for slug, name in PLACES if any(h.limb_lost and h.location == slug for h in hits)]
    words = [f"{wound} damage", spoken(hits[-1].state)] + [limb + " lost" for limb in lost]
    return ", ".join(words) if wound else "no wound"


def take_volley(play: Play, victim: Fighter, volley: Volley, hits: int) -> str:
    """Mark a volley whose dice are all in."""
    if not volley.complete:
        raise RulesError("damage_rolls", f"Needs a location and damage for {counted(hits, 'hit')}.")
    play.working.extend(volley.working)
    if hits > MAX_HITS and not volley.killed:
        play.working.note("Hits left for the GM to resolve", hits - MAX_HITS, "firefight#several-hits")
    return _mark(victim, volley.hits)


def take_hit(play: Play, victim: Fighter, hit: Hit) -> str:
    """Mark one hit."""
    play.working.extend(hit.working)
    return _mark(victim, [hit])


def _mark(victim: Fighter, hits: Sequence[Hit]) -> str:
    for hit in hits:
        victim["wounds"] = min(MAX_AMOUNT, hit.wounds)
        if hit.wound:
            victim["stabilized"] = False
        if hit.location and hit.armor and hit.wound:
            victim["wear"][hit.location] = max(victim["armor"][hit.location]) - max(hit.armor)
        if hit.limb_lost and hit.location not in victim["limbs_lost"]:
            victim["limbs_lost"].append(hit.location)
        if hit.killed:
            victim["out"] = victim["dead"] = True
        if hit.stun and not victim["stunned"]:
            _fall_due(victim, hit.stun, "stun_saves", "stunned")
        elif hit.stun and victim["stun_saves"]:
            # A roll to come round that is still waiting must meet the new state.
            victim["stun_saves"] = [min(hit.stun.target, 9)] if hit.stun.target > 0 else []
        if hit.death:
            _fall_due(victim, hit.death, "death_saves", "dying")
    return harm_words(hits)


def _fall_due(fighter: Fighter, save: Save, due: str, failure: str) -> None:
    """A save that no die could change is settled at once."""
    if save.passed is False or fighter[failure]:
        fighter[failure], fighter[due] = True, []
    elif save.passed is None:
        fighter[due] = (fighter[due] + [save.target])[-MAX_SAVES:]


def call_for_saves(play: Play, fighter: Fighter) -> None:
    """As a turn begins: the stunned may come round, and the Mortal must save again."""
    fighter["stun_saves"], fighter["death_saves"] = [], []
    saves = resolve_saves(body=fighter["body"], wounds=fighter["wounds"])
    name = fighter["name"]
    if fighter["stunned"] and saves.stun:
        if saves.stun.passed:
            fighter["stunned"] = False
            play.working.note(f"{name} comes round", "Cannot fail", "firefight#stun-save")
        elif saves.stun.passed is None:
            fighter["stun_saves"] = [saves.stun.target]
    if saves.death and not fighter["stabilized"]:
        _fall_due(fighter, saves.death, "death_saves", "dying")
        if fighter["dying"]:
            play.working.note(f"{name}'s death save", "Cannot pass", "firefight#death-save")


def is_mortal(fighter: Fighter) -> bool:
    """Whether their wounds call for death saves."""
    return wound_state(fighter["wounds"]).death_penalty is not None


def roll_saves(
    play: Play, *, stun_dice: Sequence[int] | None = None, death_dice: Sequence[int] | None = None
) -> str:
    """Roll the actor's saves that are due: `stun_dice` and `death_dice` have a d10 for each, in order."""
    fighter = play.actor
    if not (fighter["stun_saves"] or fighter["death_saves"]):
        raise RulesError("action", f"{fighter['name']} has no saves due.")
    said = []
    if fighter["stun_saves"]:
        passed = _pass_all(play, "stun", fighter["stun_saves"], stun_dice)
        verdicts = ("stays stunned", "comes round") if fighter["stunned"] else ("is stunned", "stays up")
        said.append(verdicts[passed])
        fighter["stunned"] = not passed
    if fighter["death_saves"]:
        passed = _pass_all(play, "death", fighter["death_saves"], death_dice)
        said.append("lives" if passed else "dies at the turn's end")
        fighter["dying"] = fighter["dying"] or not passed
    fighter["stun_saves"], fighter["death_saves"] = [], []
    return f"{fighter['name']} {' and '.join(said)}"


def _pass_all(play: Play, kind: str, targets: list[int], dice: Sequence[int] | None) -> bool:
    faces = check_dice(kind + "_dice", rolled(kind + "_dice", dice), len(targets))
    rule = "firefight#stun-save" if kind == "stun" else "firefight#death-save"
    saves = [
        roll_save(play.working, f"{spoken(kind)} save on {target} or less", target, die, rule)
        for target, die in zip(targets, faces)
    ]
    return all(save.passed for save in saves)


def take_damage(
    play: Play,
    *,
    damage: int,
    location: str | None = None,
    location_die: int | None = None,
    source: str = "normal",
    ap: bool = False,
    behind_cover: bool = False,
) -> str:
    """Hit the actor from outside the tracked attacks, as by a fall, a grenade or a fumble.

    `damage` is the rolled total. Give a `location` or roll `location_die`. `source` and `ap` are those of
    `resolve_hit`, and `behind_cover` counts the actor's cover.
    """
    victim = play.actor
    if location is None:
        location = "torso" if source == "choke" else location_of(rolled("location_die", location_die))
    cover = victim["cover"] if check_flag("behind_cover", behind_cover) else 0
    hit = hit_on(play.fight, victim, damage, location, source, ap, cover)
    return f"{victim['name']} is hit: {take_hit(play, victim, hit)}"
