"""Hits landing on a fighter: location, armour, wounds, and then their saves."""

from __future__ import annotations

from typing import Annotated, TypedDict

from rulespy.cache import memoize
from rulespy.checks import MAX_AMOUNT, RulesError
from rulespy.dice import D10, Rolled, Throw
from rulespy.fight.shapes import Flag, OneOf, Whole
from rulespy.fight.state import is_stand_in
from rulespy.firefight.armor import Location, combined_sp, location_of
from rulespy.firefight.damage import SOURCES, Hit, resolve_hit, stopping_power
from rulespy.firefight.damage_dice import DamageDice, read_damage
from rulespy.firefight.fight import saves
from rulespy.firefight.fight.state import PLACES, Fighter, Fire, Play, Weapon
from rulespy.firefight.track import LAST_BOX, wound_state
from rulespy.firefight.volley import MAX_HITS
from rulespy.words import label_of, listed

SAVE_DICE = ("stun_dice", "death_dice")
VOLLEY_DICE = ("location_dice", "damage_dice") + SAVE_DICE
_SEVERAL = "firefight#several-hits"
_resolve_hit = memoize(resolve_hit)


class Damage(TypedDict):
    damage: Annotated[int, Whole("Damage rolled").required()]
    source: Annotated[str, OneOf("From", SOURCES)]
    location: Annotated[Location | None, OneOf("Location", PLACES).optional()]
    ap: Annotated[bool, Flag("AP").when("source", "normal")]
    behind_cover: Annotated[bool, Flag("Through cover")]


def layers_at(fighter: Fighter, location: Location) -> list[int]:
    """The SP of each layer of armour at a location, after wear."""
    wear, layers = fighter["wear"][location], fighter["armor"][location]
    return [max(0, sp - wear) for sp in layers] if wear else list(layers)


def roll_location(play: Play, key: str, who: Fighter, victim: Fighter, which: str = "") -> Location:
    """Where a hit lands."""
    throw = D10 if play.silent else Throw(f"Where {victim['name']} is hit{which}", goal="1 is the head")
    return location_of(play.die(key, who, throw))


def damage_goal(dice: DamageDice) -> str:
    """What the roller is told, where the damage is more than the sum of the faces."""
    written = str(dice)
    return "" if written == f"{dice.count}d{dice.sides}" else "for " + written


def roll_damage(play: Play, who: Fighter, dice: DamageDice, goal: str, which: str = "") -> Rolled:
    """The faces of one hit's damage, under `damage_dice`. Dice of one kind may be called as their sum."""
    label = "Damage" + which
    if not dice.more:
        throw = Throw(label, dice.count, dice.sides, goal=goal, called="total")
        return play.roll_or_call("damage_dice", who, throw)
    throws = [Throw(label, count, sides, goal=goal) for count, sides in dice.groups]
    return [face for throw in throws for face in play.roll("damage_dice", who, throw)]


class Wounding:
    """The hits of one action on one victim. Each is marked as it lands, and the saves follow them all."""

    def __init__(self, play: Play, victim: Fighter) -> None:
        self._play, self._victim = play, victim
        self._before = victim["stunned"], victim["dying"]
        self._hits: list[Hit] = []

    def hit(self, damage: int, at: Location, source: str = "normal", ap: bool = False, cover: int = 0) -> Hit:
        """Take one hit through armour, and mark what is left."""
        victim, rulings = self._victim, self._play.fight["rulings"]
        layers, hard = layers_at(victim, at), victim["hard_layer"][at]
        hit = _resolve_hit(
            damage=damage,
            body=victim["body"],
            wounds=victim["wounds"],
            location=at,
            armor=tuple(layers),
            hard_layer=hard if hard <= len(layers) else 0,
            source=source,
            ap=ap,
            cover=cover,
            head_before_btm=rulings["head_before_btm"],
            armor_wear=rulings["armor_wear"],
        )
        self._hits.append(hit)
        self._play.working.extend(hit.working)
        victim["wounds"] = min(MAX_AMOUNT, hit.wounds)
        if hit.wound:
            victim["stabilized"] = False
        if hit.location and hit.armor and hit.wound:
            victim["wear"][at] = max(victim["armor"][at]) - max(hit.armor)
        if hit.limb_lost and at not in victim["limbs_lost"]:
            victim["limbs_lost"].append(at)
        if hit.killed:
            victim["out"] = victim["dead"] = True
        saves.note_saves(victim, hit)
        return hit

    def finish(self) -> str:
        """Report the hits and roll their saves, unless those are left for later. Says what came of it."""
        play, victim, hits = self._play, self._victim, self._hits
        wound = sum([hit.wound for hit in hits])
        play.report(victim, hit=True, harm=wound)
        said = [] if hits[-1].killed else self._roll_saves()
        if play.silent:
            return ""
        where = f" to the {label_of(hits[0].location).lower()}" if len(hits) == 1 and hits[0].location else ""
        if hits[-1].killed:
            return f"{wound} damage{where}, dead"
        maimed = [hit.location for hit in hits if hit.limb_lost]
        lost = [name.lower() for at, name in PLACES if at in maimed]
        words = [f"{wound} damage{where}", wound_state(victim["wounds"]).name] + [at + " lost" for at in lost]
        ending = f". {victim['name']} {' and '.join(said)}" if said else ""
        return (listed(words) if wound else "no wound" + where) + ending

    def _roll_saves(self) -> list[str]:
        play, victim, said = self._play, self._victim, []
        if victim["stunned"]:
            said += ["is stunned"] * (not self._before[0])
        elif victim["stun_saves"] and not victim["out"] and play.can_roll("stun_dice"):
            said.append(saves.roll_stun_saves(play, victim))
        if victim["dying"]:
            said += ["dies at the turn's end"] * (not self._before[1])
        elif victim["death_saves"] and not victim["out"] and play.can_roll("death_dice"):
            said.append(saves.roll_death_saves(play, victim))
        return said


@memoize
def _gun_goal(damage: str) -> str:
    return damage_goal(read_damage(damage))


def take_volley(
    play: Play,
    who: Fighter,
    victim: Fighter,
    gun: Weapon | Fire,
    hits: int,
    *,
    cover: int,
    called: Location | None = None,
    point_blank: bool = False,
) -> str:
    """Land rounds on a victim one by one, until one kills. `who` rolls their locations and damage.

    For a stand-in it only says where each lands and for how much, which is what the referee is told.
    """
    dice, wounding, landing = read_damage(gun["damage"]), Wounding(play, victim), min(hits, MAX_HITS)
    ap, goal = gun["ap"] or dice.ap, _gun_goal(gun["damage"])
    told: list[str] | None = [] if is_stand_in(victim) else None
    for number in range(1, landing + 1):
        which = f" ({number} of {hits})" if hits > 1 else ""
        at = called if called and number == 1 else roll_location(play, "location_dice", who, victim, which)
        if hits > 1 and play.working.wanted:
            play.working.note(f"Hit {number} of {hits}", "", _SEVERAL)
        if point_blank:
            damage = dice.highest
            play.working.note(f"Point blank: the most of {dice}", damage, "firefight#range")
        # Only the last hit may skip its dice, or those of the next would be read out of place.
        elif (
            told is None
            and number == hits
            and dice.highest <= stopping_power(combined_sp(layers_at(victim, at), cover=cover), ap)
        ):
            damage = dice.highest
            play.working.note(
                f"No roll can get through: the most of {dice}", damage, "firefight#stopping-power"
            )
            play.allow_spare_dice("damage_dice")
        else:
            damage = dice.total(roll_damage(play, who, dice, goal, which))
        if told is not None:
            told.append(f"{label_of(at).lower()} {damage}")
        elif wounding.hit(damage, at, ap=ap, cover=cover).killed:
            play.allow_spare_dice("location_dice", "damage_dice")
            break
    if hits > landing and not victim["dead"]:
        play.working.note("Hits left for the GM to resolve", hits - landing, _SEVERAL)
    if told is None:
        return wounding.finish()
    play.report(victim, hit=True)
    return listed(told) + " (AP)" * ap


def damage(play: Play, given: Damage) -> str:
    """Hit the actor from outside the tracked attacks, as by a fall, a grenade or a fumble.

    `damage` is the rolled total. Give a `location` or roll `location_die`. `source` and `ap` are those of
    `resolve_hit`, and `behind_cover` counts the actor's cover.
    """
    victim, source = play.actor, given["source"]
    at = given["location"] or (
        "torso" if source == "choke" else roll_location(play, "location_die", victim, victim)
    )
    wounding = Wounding(play, victim)
    wounding.hit(given["damage"], at, source, given["ap"], victim["cover"] * given["behind_cover"])
    return f"{victim['name']} is hit: {wounding.finish()}"


def reconcile_harm(play: Play, fighter: Fighter, before: Fighter) -> None:
    """After an edit, derive death, death saves and wear from the wounds and armour that the GM has set."""
    off_track, was_off_track = fighter["wounds"] > LAST_BOX, before["wounds"] > LAST_BOX
    if off_track != was_off_track:
        fighter["out"] = fighter["dead"] = off_track
    elif off_track and (before["out"] > fighter["out"] or before["dead"] > fighter["dead"]):
        raise RulesError("wounds", f"More than {LAST_BOX} damage is death. Lower it to bring them back.")
    elif fighter["dead"] and not before["dead"]:
        fighter["out"] = True
    if fighter["wounds"] != before["wounds"] and fighter["death_saves"] == before["death_saves"]:
        if saves.is_mortal(before) and not saves.is_mortal(fighter):
            fighter["dying"] = fighter["stabilized"] = False
        if fighter["death_saves"] or not saves.is_mortal(before):
            saves.call_for_death_save(play, fighter)
    if fighter["stabilized"] or fighter["dying"]:
        fighter["death_saves"] = []
    if fighter["stunned"] != before["stunned"] and fighter["stun_saves"] == before["stun_saves"]:
        fighter["stun_saves"] = []
    lost = fighter["limbs_lost"]
    fighter["limbs_lost"] = [limb for index, limb in enumerate(lost) if limb not in lost[:index]]
    for at, layers in fighter["armor"].items():
        fighter["wear"][at] = min(fighter["wear"][at], max([0] + layers))
        if fighter["hard_layer"][at] > max(len(layers), before["hard_layer"][at]):
            raise RulesError(f"hard_layer.{at}", "There is no such layer of armour there.")
        if fighter["hard_layer"][at] > len(layers):
            fighter["hard_layer"][at] = 0
