"""Melee moves, and the defender's choice to parry them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from rulespy.checks import check_whole
from rulespy.dice import Rolled
from rulespy.fight.asking import Question
from rulespy.fight.shapes import Flag, OneOf
from rulespy.fight.state import is_stand_in
from rulespy.firefight import melee as resolver
from rulespy.firefight.bonus import MAX_ACTIONS
from rulespy.firefight.damage_dice import read_damage
from rulespy.firefight.exploding import chance_of
from rulespy.firefight.fight import actions, gear
from rulespy.firefight.fight.attacks import Targeted, edges, note_attack, require_shares_rolled
from rulespy.firefight.fight.grapples import in_grapple, part
from rulespy.firefight.fight.harm import Wounding, damage_goal, roll_damage, roll_location
from rulespy.firefight.fight.state import MELEE_MOVES, Fighter, Play, Skills, modifier
from rulespy.firefight.melee import Defender, resolve_melee
from rulespy.firefight.moves import MOVES
from rulespy.firefight.turn import melee_problems
from rulespy.words import label_of
from rulespy.working import Step

_MOVES = {move.slug: move for move in MOVES}
_COUNTS: Mapping[str, Literal["strikes", "swings", "kicks"]]
_COUNTS = {"strike": "strikes", "weapon": "swings", "kick": "kicks"}
_VERBS = {"weapon": "hits", "strike": "hits", "grapple": "grabs"}


class Melee(Targeted):
    move: Annotated[str, OneOf("Move", MELEE_MOVES, "strike")]
    weapon: Annotated[int | None, gear.weapon_place("Weapon").optional()]
    disarmed: Annotated[int | None, gear.weapon_place("Weapon to knock away").optional()]
    parrying: Annotated[bool | None, Flag("They parry").optional()]
    defender_modifier: Annotated[int, modifier("Defender's modifier")]
    lands: Annotated[bool | None, Flag("It beats a stand-in's roll").optional()]


def broken_limits(attacker: Fighter, blow: str) -> Sequence[Step]:
    """The limits on strikes, swings and kicks that one more such blow would break this turn."""
    # Only the limits that this blow bears on: one that the GM waived earlier is not raised again.
    earlier = ["kick"] * attacker["kicks"]
    if blow != "kick":
        earlier = ["strike"] * attacker["strikes"] + [blow] * attacker["swings"]
    hands = 2 - len([limb for limb in attacker["limbs_lost"] if limb.endswith("arm")])
    return melee_problems(earlier + [blow], hands, max(1, len(gear.in_hand(attacker, guns=False))))


def usual_blow(attacker: Fighter) -> str | None:
    """A fighter's last kind of blow if they can repeat it, or else a weapon, a strike or a kick, if any."""
    armed = any(gear.is_ready(each) for each in gear.in_hand(attacker, guns=False))
    for blow in (attacker["last_blow"] or "weapon", "weapon", "strike", "kick"):
        if (armed or blow != "weapon") and not broken_limits(attacker, blow):
            return blow
    return None


class Bout:
    """One move against one defender. Each side uses the best skill that the move allows.

    Attributes:
        source: What armour takes its damage for, as in `resolve_hit`.
    """

    def __init__(self, play: Play, given: Melee) -> None:
        self.play, self.given, self.move = play, given, _MOVES[given["move"]]
        self.attacker, self.victim = play.actor, play.other(given["target"])
        place = gear.pick(self.attacker, given["weapon"], guns=False) if given["move"] == "weapon" else None
        self.weapon = None if place is None else self.attacker["weapons"][place]
        kind = self.weapon["kind"] if self.weapon else given["move"]
        self.source = "normal" if kind in ("melee", "strike", "kick") else kind
        self.defense_terms = actions.response_terms(play.fight, self.victim)

    def resolve(
        self,
        parrying: bool,
        dice: Sequence[int] | None = None,
        against: Sequence[int] | None = None,
        damage: Rolled | None = None,
    ) -> resolver.Melee:
        """The move, as far as the dice go."""
        attacker, weapon, move = self.attacker, self.weapon, self.move.slug
        own = attacker["skills"]
        defender = Defender(
            skill=defending_skill(self.victim["skills"], move, parrying=parrying),
            parrying=parrying,
            modifier=self.given["defender_modifier"],
            **self.defense_terms,
        )
        return resolve_melee(
            move=move,
            skill=weapon["skill"] if weapon else unarmed_skill(own, move),
            martial_art=own["martial_art"] >= own["brawling"],
            weapon_damage=weapon["damage"] if weapon else "1d6",
            body=attacker["body"],
            defender=defender,
            modifier=self.given["modifier"],
            dice=dice,
            defender_dice=against,
            damage_dice=damage,
            **actions.terms(attacker),
            **edges(attacker, self.victim),
        )

    def pay(self) -> None:
        """Spend the attacker's action, and refuse what the rules forbid."""
        play, attacker, victim, move = self.play, self.attacker, self.victim, self.move
        require_shares_rolled(play, attacker)
        actions.spend_action(play, self.given, escaping=move.slug == "escape")
        play.require_standing(victim)
        if move.needs_grapple:
            reason = f"{attacker['name']} is not in a grapple with {victim['name']}."
            play.require(in_grapple(attacker, victim), reason, "firefight#grapple")
        if move.slug == "disarm":
            armed = any(each["in_hand"] for each in victim["weapons"])
            play.require(armed, f"{victim['name']} has no weapon in hand.", move.rule)
        if self.weapon:
            gear.require_ready(play, self.weapon)
        if move.blow:
            for step in broken_limits(attacker, move.slug):
                play.require(False, f"{step.label}: {step.value}.", step.rule)
            count = _COUNTS[move.slug]
            attacker[count], attacker["last_blow"] = min(MAX_ACTIONS, attacker[count] + 1), move.slug
        if self.given["parrying"]:
            actions.require_can_act(play, victim)

    def parries(self, dice: Sequence[int], free: resolver.Melee) -> bool:
        """Whether the defender parries. Unless that was said, they choose on seeing the attack's total."""
        victim, given, total = self.victim, self.given["parrying"], free.total or 0
        if given is not None or free.fumbled or self.move.needs_grapple or not actions.can_respond(victim):
            return bool(given)
        bonus, paid = self.resolve(True, dice).defense_bonus, actions.response_from(self.play.fight, victim)
        options = [
            (False, f"Defend for free: {chance_of(total - free.defense_bonus)} to stop it"),
            (
                True,
                f"Parry with {actions.PAID_WITH[paid]}: {chance_of(total - bonus)} to stop it and go first",
            ),
        ]
        label = f"{self.attacker['name']} comes at {victim['name']} with {total}. Parry?"
        advised = paid == "used" and bonus >= free.defense_bonus
        return self.play.choose("parrying", victim, None, Question(label, options, False, advised))

    def land(self) -> None:
        """Leave the effect of a move that worked, apart from its damage."""
        attacker, victim, move = self.attacker, self.victim, self.move.slug
        if move == "sweep":
            attacker["swept_target"] = victim["was_swept"] = True
        if move in ("sweep", "throw"):
            victim["prone"] = True
        if move == "grapple" or (move == "hold" and not in_grapple(attacker, victim)):
            attacker["grappling"] = victim["id"]
        if move == "hold":
            victim["held_by"] = attacker["id"]
        if move in ("escape", "throw"):
            part(attacker, victim)
        if move == "disarm":
            weapons, place = victim["weapons"], self.given["disarmed"]
            if place is not None:
                weapons = [weapons[check_whole("disarmed", place, 0, len(weapons) - 1)]]
            for weapon in [each for each in weapons if each["in_hand"]][:1]:
                weapon["in_hand"] = False
                self.play.working.note("Out of their hand", weapon["name"], "firefight#disarm")


def melee(play: Play, given: Melee) -> str:
    """Try one of `MOVES` on a `target`, who may be `parrying` with an action of their own.

    `weapon` is a place in the actor's list, and `disarmed` one in the target's, from 0. Each defaults to the
    first in hand. The saves may be left for later. The rest are as in `resolve_melee`.
    """
    bout = Bout(play, given)
    attacker, victim, weapon, move = bout.attacker, bout.victim, bout.weapon, given["move"]
    name, whom = attacker["name"], victim["name"]
    bout.pay()
    planned = bout.resolve(bool(given["parrying"]))
    what, goal = (weapon["name"] if weapon else bout.move.name.lower()), f"beat {whom}'s roll"
    dice = actions.roll_check(play, "dice", attacker, what, goal, lambda: (planned.chance, planned.working))
    result = bout.resolve(bool(given["parrying"]), dice)
    if is_stand_in(victim) and not result.fumbled:
        return _against_stand_in(bout, result, what)
    parrying = bout.parries(dice, result)
    if parrying:
        actions.spend_response(play, victim)
    against = None
    # After a fumble the defender's die matters only to a parry, which can still win the next initiative.
    if not result.fumbled or parrying:
        facing = bout.resolve(True, dice) if parrying else result
        needed = 2 if facing.fumbled else max(2, (facing.total or 0) - facing.defense_bonus)
        what, goal = "parry" if parrying else "defence", f"{needed}+ stops {name}"
        against = actions.roll_check(
            play, "defender_dice", victim, what, goal, lambda: (chance_of(needed), facing.working)
        )
        result = bout.resolve(parrying, dice, against)
    at = None
    if result.success and result.damage_roll:
        at = "torso" if move == "choke" else roll_location(play, "location_die", attacker, victim)
        faces = roll_damage(play, attacker, result.damage_roll, damage_goal(result.damage_roll))
        result = bout.resolve(parrying, dice, against, faces)
    play.working.extend(result.working)
    if move != "escape":
        note_attack(attacker, victim)
    if result.parried and attacker["id"] not in victim["parried"]:
        victim["parried"].append(attacker["id"])
    if not result.success:
        play.report(victim, hit=False)
        if result.fumbled and move != "escape":
            return gear.fumble(play, weapon, victim)
        how = "parries" if result.parried else "keeps hold of" if move == "escape" else "fends off"
        return f"{whom} {how} {name}"
    bout.land()
    title = f"{name} {_VERBS.get(move, move + 's')} {whom}"
    if at is None:
        play.report(victim, hit=True)
        return title
    wounding, ap = Wounding(play, victim), bool(weapon and read_damage(weapon["damage"]).ap)
    wounding.hit(result.damage or 0, at, bout.source, ap)
    return f"{title}: {wounding.finish()}"


def _against_stand_in(bout: Bout, rolled: resolver.Melee, what: str) -> str:
    """The referee rolls the defence and says whether the move `lands`. They are then told its damage."""
    play, attacker, victim, weapon = bout.play, bout.attacker, bout.victim, bout.weapon
    said = f"{attacker['name']}'s {what} comes to {rolled.total}"
    play.working.extend(rolled.working)
    question = Question(
        said + ". Does it beat their roll?", [(True, "It lands"), (False, "Stopped")], None, None
    )
    lands = bool(play.choose("lands", attacker, bout.given["lands"], question))
    if bout.move.slug != "escape":
        note_attack(attacker, victim)
    play.report(victim, hit=lands)
    if not lands:
        return said + ", and is stopped"
    bout.land()
    dice = rolled.damage_roll
    if not dice:
        return f"{said}, and lands. {bout.move.effect}"
    at = "choke" if bout.move.slug == "choke" else roll_location(play, "location_die", attacker, victim)
    damage = max(0, dice.total(roll_damage(play, attacker, dice, damage_goal(dice))))
    play.working.note(f"Damage before armour, {dice}", damage, "firefight#melee-damage")
    edge = f" ({weapon['kind']})" if weapon and weapon["kind"] != "melee" else ""
    return f"{said}, and lands: {label_of(at).lower()} {damage}{edge}"


def unarmed_skill(skills: Skills, move: str) -> int:
    """The best skill that a move without a weapon allows."""
    other = {"strike": skills["martial_art"], "kick": skills["martial_art"], "escape": skills["dodge"]}
    return max(skills["brawling"], other.get(move, 0))


def defending_skill(skills: Skills, move: str, *, parrying: bool) -> int:
    """The best skill that may be used against a move."""
    if parrying or move == "escape":
        return skills["melee"] if parrying else skills["brawling"]
    return max(
        skills["dodge"], skills["melee"], skills["fencing"], skills["athletics"], skills["martial_art"]
    )
