"""Every shot and blow that is open to a fighter."""

from __future__ import annotations

from typing import TypeAlias

from rulespy.cache import memoize
from rulespy.fight import options
from rulespy.fight.options import Option, product, total
from rulespy.fight.shapes import Record
from rulespy.firefight.armor import LOCATIONS, Location, work_out_sp
from rulespy.firefight.bonus import MAX_AIM
from rulespy.firefight.damage import work_out_wound
from rulespy.firefight.damage_dice import DamageDice, read_damage
from rulespy.firefight.fight import gear
from rulespy.firefight.fight.attacks import Attack, plan_shot
from rulespy.firefight.fight.harm import layers_at
from rulespy.firefight.fight.melee import Bout, Melee
from rulespy.firefight.fight.state import Fight, Fighter, Weapon, is_gun
from rulespy.firefight.modes import BURST_ROUNDS
from rulespy.firefight.moves import MOVES
from rulespy.firefight.shot import Shot
from rulespy.firefight.track import body_type
from rulespy.odds import Distribution, Ratio
from rulespy.words import counted, label_of, listed
from rulespy.working import Working

Listing: TypeAlias = options.Listing[Fight, Fighter]

HARM_NOTE = (
    "Harm is the average damage on the wound track, with a miss as 0. Every round of a burst is counted"
    " against the armour as it is now, before any wear, and a blow against a free defence."
)
ATTACK: Record[Attack] = Record("Attack", Attack)
MELEE: Record[Melee] = Record("Melee", Melee)
# The longest full auto that has no modifier where that goes by tens.
_UNDER_TEN = 9
_NO_DICE = DamageDice(0, 6)


class Wounds:
    """What one hit of a weapon does. `most` has its dice count as their highest faces."""

    def __init__(self, fight: Fight, dice: DamageDice, source: str, ap: bool, cover: int, most: bool) -> None:
        self._rolls = Distribution([(dice.highest, 1)]) if most else dice.distribution()
        self._source, self._ap, self._cover = source, ap or dice.ap, cover
        self._doubling = fight["rulings"]["head_before_btm"]

    def sp(self, target: Fighter, at: Location) -> int:
        """The stopping power that it meets at a location."""
        layers, hard = layers_at(target, at), target["hard_layer"][at]
        return work_out_sp(Working(), layers, self._cover, self._source, hard if hard <= len(layers) else 0)

    def at(self, target: Fighter, at: Location) -> Distribution:
        """The wounds that it may leave at a location, with 0 for a hit that is stopped."""
        if self._source == "choke":
            return self._rolls
        btm = body_type(target["body"]).btm
        return _wounds(self._rolls.weights, self.sp(target, at), self._ap, btm, at == "head", self._doubling)

    def mean(self, target: Fighter) -> Ratio:
        """The average wound, where the location is rolled."""
        means = [(self.at(target, at).mean, high - low + 1) for at, low, high in LOCATIONS]
        return total([product(mean, Ratio(faces, 10)) for mean, faces in means])

    def worth_calling(self, target: Fighter) -> list[Location]:
        """The head, and one of each set of like locations that is less well armoured than some other."""
        places: list[Location] = ["head"]
        others = [(at, self.sp(target, at)) for at, _, _ in LOCATIONS[1:]]
        seen = [max([sp for _, sp in others])]
        for at, sp in others:
            if sp not in seen:
                seen.append(sp)
                places.append(at)
        return places


@memoize
def _wounds(
    rolls: tuple[tuple[int, int], ...], sp: int, ap: bool, btm: int, head: bool, doubling: bool
) -> Distribution:
    work = Working()
    return Distribution([(work_out_wound(work, roll, sp, ap, btm, head, doubling), n) for roll, n in rolls])


def shot_wounds(fight: Fight, target: Fighter, gun: Weapon, shot: Shot, past_cover: bool = False) -> Wounds:
    """What each round of a shot does."""
    cover = 0 if past_cover else target["cover"]
    return Wounds(fight, read_damage(gun["damage"]), "normal", gun["ap"], cover, shot.maximum_damage)


def blow_wounds(fight: Fight, bout: Bout) -> Wounds:
    """What a move does when it works."""
    return Wounds(fight, bout.resolve(False).damage_roll or _NO_DICE, bout.source, False, 0, False)


def fire_modes(fight: Fight, shooter: Fighter, gun: Weapon, most: int) -> list[tuple[str, int]]:
    """The ways to fire up to `most` rounds, each as its mode and its rounds."""
    ways = [("single", 1)] if most else []
    if most >= BURST_ROUNDS and (gun["kind"] == "automatic" or shooter["last_mode"] != "single"):
        ways.append(("burst", BURST_ROUNDS))
        ways += [("full-auto", _UNDER_TEN)] * (fight["rulings"]["per_ten_rounds"] and most > _UNDER_TEN)
        ways.append(("full-auto", most))
    return ways


def list_options(listing: Listing) -> list[Option]:
    """Each gun in hand, and then blows. Bare hands are listed at point blank, or for want of a gun."""
    found: list[Option] = []
    close = True
    for place, gun in enumerate(listing.fighter["weapons"]):
        shots, point_blank = _shots(listing, place) if is_gun(gun) and gun["in_hand"] else ([], True)
        found, close = found + shots, close and point_blank
    for place in gear.carried(listing.fighter, guns=False):
        found += _blow(listing, move="weapon", weapon=place)
    for move in MOVES:
        if move.slug != "weapon" and (close or move.needs_grapple):
            found += _blow(listing, move=move.slug)
    return found


def _shots(listing: Listing, place: int) -> tuple[list[Option], bool]:
    """One gun's options, and whether the range allows for bare hands."""
    fight, target, gun = listing.fight, listing.target, listing.fighter["weapons"][place]
    plain = listing.action("attack", weapon=place, mode="single")
    trial = listing.trial(plain)
    if not trial.allowed:
        return [], True
    # The trial's copy has declared its actions, which sets the penalty.
    shooter, given = trial.play.actor, ATTACK.filled(plain)
    first = plan_shot(fight, shooter, target, gun, given, "single", 1)
    wounds = shot_wounds(fight, target, gun, first, given["past_cover"])
    anywhere = wounds.mean(target)

    def option(who: Fighter, mode: str, rounds: int, called: Location | None) -> Option:
        given["called"] = called
        shot = plan_shot(fight, who, target, gun, given, mode, rounds)
        harm = product(shot.mean_hits, anywhere)
        if called:
            # Only the first round goes where it is called.
            gain = total([wounds.at(target, called).mean, Ratio(-anywhere.numerator, anywhere.denominator)])
            harm = total([harm, product(shot.hit_chance, gain)])
        action = dict(plain, mode=mode, called=called)
        if mode == "full-auto":
            action["rounds"] = rounds
        words = [gun["name"], label_of(mode).lower()]
        words += ["at the " + label_of(called).lower()] if called else []
        effect = "" if mode == "single" else f"{shot.mean_hits} hits on average"
        return Option(listed(words), action, shot.hit_chance, harm, counted(rounds, "round"), effect)

    found = []
    places: list[Location | None] = [None]
    places.extend(wounds.worth_calling(target))
    for mode, rounds in fire_modes(fight, shooter, gun, gear.most_rounds(listing.fighter, gun)):
        found += [option(shooter, mode, rounds, called) for called in places]
    aim = listing.action("aim")
    if listing.fighter["aim"] < MAX_AIM and listing.trial(aim).allowed:
        shooter["aim"] += 1
        then = option(shooter, "single", 1, None)
        found.append(
            Option("Aim, then " + then.label, aim, then.chance, then.harm, "1 more action", "", True)
        )
    return found, first.maximum_damage


def _blow(listing: Listing, **values: object) -> list[Option]:
    action = listing.action("melee", **values)
    trial = listing.trial(action)
    if not trial.allowed:
        return []
    bout = Bout(trial.play, MELEE.filled(action))
    planned, move = bout.resolve(bool(action.get("parrying"))), bout.move
    harm = product(planned.chance, blow_wounds(listing.fight, bout).mean(listing.target))
    label = bout.weapon["name"] if bout.weapon else move.name
    return [Option(label, action, planned.chance, harm, "1 action", "" if move.blow else move.effect)]
