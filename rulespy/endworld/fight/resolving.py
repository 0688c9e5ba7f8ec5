"""Landing a declared attack: range, defense, shifts, and then the harm."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from rulespy.checks import MAX_AMOUNT, MAX_MODIFIER, RulesError, check_flag, check_whole
from rulespy.endworld.attack import resolve_attack
from rulespy.endworld.counting import KEPT
from rulespy.endworld.damage import take_damage
from rulespy.endworld.defense import total_defense
from rulespy.endworld.fight.aiming import Aim
from rulespy.endworld.fight.bodies import as_layers, as_map, defenses, part_of
from rulespy.endworld.fight.harm import land
from rulespy.endworld.fight.order import is_averaged, next_attack, rolled_result
from rulespy.endworld.tactical import tactical_interval
from rulespy.endworld.targeting import place_hit
from rulespy.fight.play import GM_CALL

if TYPE_CHECKING:
    from collections.abc import Sequence

    from rulespy.endworld.damage import Damage
    from rulespy.endworld.tactical import Interval
    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fight, Fighter

_SHIFTING = ("endworld#shifts", "endworld#ruling-net-shifts", "endworld#empty-space")
# Said when the attack was declared, or about to be said of the shifts.
_SAID_ELSEWHERE = _SHIFTING + ("endworld#bonus-dice",)
_WORST_ROLL = (1,) * KEPT


class Landing:
    """A fighter's next declared attack, held against the target's defense as it now stands.

    Attributes:
        body: The target's map, facing with the sector aimed at.
        interval: In Tactical Combat, the average and what it carries over.
        attack: The outcome, before shifts, shield and armor.
    """

    def __init__(self, fight: Fight, fighter: Fighter) -> None:
        if not fighter["attacks"]:
            raise RulesError("action", f"{fighter['name']} has no attack to resolve.")
        self.fight = fight
        self.declared = declared = next_attack(fighter)
        self.aim = aim = Aim(fight, fighter, declared["target"], declared["weapon"], declared["distance"])
        self.target = aim.target
        body = as_map(aim.target)
        self.body = replace(body, facing=[declared["sector"]]) if declared["sector"] in body.sectors else body
        self.interval: Interval | None = None
        modifier = declared["modifier"]
        if is_averaged(declared):
            own, banked = rolled_result(declared), fighter["banked"]["attack"]
            self.interval = tactical_interval(
                declared["averaged_with"] + [own],
                threshold=result_to_hit(aim, declared["flanking"]),
                carried=banked,
                share=fight["share"],
            )
            modifier = max(-MAX_MODIFIER, min(modifier + self.interval.average + banked - own, MAX_MODIFIER))
        self.attack = resolve_attack(
            declared["selectors"],
            aim.weapon,
            declared["dice"],
            distance=aim.distance,
            close_penalty=0,
            modifier=modifier,
            carried=declared["sniping"],
            overcharge=declared["overcharge"],
            flanked=declared["flanking"],
            **defenses(aim.target),
        )
        self.damage = min(self.attack.damage or 0, MAX_AMOUNT)

    def impact(self, sector: str, damage: int, dice: Sequence[int] | None) -> Damage:
        """What this weapon's damage would do to a sector's shield and armor."""
        layers = as_layers(self.fight, self.target, part_of(self.target, sector), self.aim.stored["kinetic"])
        return take_damage(damage, layers, dice, armor_piercing=self.aim.weapon.armor_piercing)

    def blasted(self, sector: str) -> list[tuple[str, bool]]:
        """Each neighbour that Blast reaches, and whether its armor's roll could matter."""
        found = []
        for name in self.body.neighbours(sector) if self.aim.weapon.blast else ():
            worst = self.impact(name, self.aim.weapon.blast, _WORST_ROLL)
            wears = worst.protection_left != self.impact(name, 0, None).protection_left
            found.append((name, worst.needs_roll and (wears or bool(worst.armor_destroyed))))
        return found


def result_to_hit(aim: Aim, flanking: bool) -> int:
    """The lowest result that hits, given range and defense."""
    defense = total_defense(flanked=flanking, melee=aim.weapon.melee, **defenses(aim.target))
    return min(defense.value + 1 - aim.reach.modifier, MAX_AMOUNT)


def resolve(
    play: Play,
    *,
    defender: Sequence[str] = (),
    attacker: Sequence[str] = (),
    granted: int = 0,
    armor_dice: Sequence[int] | None = None,
    blast_dice: dict[str, Sequence[int] | None] | None = None,
    cover_lost: int = 0,
    out: bool = False,
) -> str:
    """Land the actor's best declared attack.

    `defender`, `attacker` and `granted` are shifts, as for `place_hit`. `blast_dice` holds armor dice by the
    name of each neighbouring sector. The Storyteller may have a near miss take `cover_lost` off the cover, or
    a hit put the target `out`.
    """
    fighter, working = play.actor, play.working
    landing = Landing(play.fight, fighter)
    attack, target = landing.attack, landing.target
    check_whole("cover_lost", cover_lost, 0, 2 * MAX_MODIFIER)
    check_flag("out", out)
    play.require(landing.declared["due"], "This attack's turn has not come.", "endworld#detailed-combat")
    fighter["attacks"].remove(landing.declared)
    if landing.interval:
        working.extend(landing.interval.working)
        working.note("The modifier below", "brings the roll to that total", "endworld#tactical-average")
        fighter["banked"]["attack"] = landing.interval.carried
    steps = attack.working[: len(attack.working) - len(attack.impact.working if attack.impact else ())]
    working.extend([step for step in steps if step.rule not in _SAID_ELSEWHERE])
    if landing.declared["flanking"]:
        target["cover"] = target["full_cover"] = 0
    if attack.outcome == "miss":
        return f"{fighter['name']} misses {target['name']}"
    if attack.outcome == "vicinity":
        if attack.cover_at_risk and cover_lost:
            _chip_cover(play, target, cover_lost)
        return f"{fighter['name']} hits only the vicinity of {target['name']}"
    sector = _shift(play, landing, defender, attacker, granted)
    if sector is None:
        return f"{fighter['name']} misses {target['name']}: shifted off"
    harm = land(play, target, sector, landing.impact(sector, landing.damage, armor_dice), "armor_dice")
    _blast(play, landing, sector, blast_dice or {})
    if out:
        target["out"] = True
        working.note(f"{GM_CALL}: {target['name']}", "out of the fight", "endworld#death")
    return f"{fighter['name']} hits {target['name']}'s {sector}: {harm}" + (
        f", out ({GM_CALL})" if out else ""
    )


def call_off(play: Play) -> str:
    """Drop the actor's best declared attack unresolved. Its action stays spent."""
    fighter = play.actor
    if not fighter["attacks"]:
        raise RulesError("action", f"{fighter['name']} has no attack to call off.")
    fighter["attacks"].remove(next_attack(fighter))
    return f"{fighter['name']}'s attack is called off"


def _shift(
    play: Play, landing: Landing, defender: Sequence[str], attacker: Sequence[str], granted: int
) -> str | None:
    if not (defender or attacker or granted):
        # Most hits stay put, and `place_hit` would work out odds that nobody reads.
        return landing.body.facing[0]
    hit = place_hit(
        landing.declared["dice"],
        body=landing.body,
        defender=defender,
        attacker=attacker,
        granted=granted,
        net_shifts=play.fight["rulings"]["net_shifts"],
    )
    play.working.extend([step for step in hit.working if step.rule in _SHIFTING])
    return hit.location


def _blast(play: Play, landing: Landing, sector: str, dice: dict[str, Sequence[int] | None]) -> None:
    if not isinstance(dice, dict):
        raise RulesError("blast_dice", "Needs five dice under each sector's name.")
    for name, rolls in landing.blasted(sector):
        impact = landing.impact(name, landing.aim.weapon.blast, dice.get(name) if rolls else _WORST_ROLL)
        if impact.needs_roll and not rolls:
            play.working.note(f"Blast on {name}", "any armor roll stops it", "endworld#ruling-blast")
            impact = replace(impact, working=())
        else:
            play.working.note("Blast on", name, "endworld#ruling-blast")
        land(play, landing.target, name, impact, "blast_dice")


def _chip_cover(play: Play, target: Fighter, lost: int) -> None:
    before = target["cover"] + target["full_cover"]
    target["full_cover"] = max(0, target["full_cover"] - lost)
    target["cover"] = min(target["cover"], max(0, before - lost))
    after = target["cover"] + target["full_cover"]
    play.working.note(f"{GM_CALL}: the cover is damaged", f"{before} → {after}", "endworld#cover")
