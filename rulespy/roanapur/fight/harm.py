"""What a hit leaves behind: wounds, conditions, and the rolls against them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Literal, TypedDict

from rulespy.cache import memoize
from rulespy.checks import MAX_TRAIT, RulesError, check_name
from rulespy.fight.shapes import Flag, OneOf, Whole, Words
from rulespy.fight.state import is_stand_in
from rulespy.roanapur import resisting
from rulespy.roanapur.fight.actions import require_can_act, roll_pool, spend_action
from rulespy.roanapur.fight.derived import wound_penalty
from rulespy.roanapur.fight.state import KINDS, MAX_INJURIES, Fight, Fighter, Play, bonus
from rulespy.roanapur.moves import DamageKind, Effect, effect_rule
from rulespy.roanapur.pools import DiceRule, Roll, settle
from rulespy.roanapur.soaking import soak_damage
from rulespy.roanapur.wounds import Health, take_damage
from rulespy.working import Step, Working

MAX_DAMAGE = 99
Resistance = Literal["Stun roll", "knockdown roll", "roll to rise"]


class Kind(TypedDict):
    kind: Annotated[DamageKind, OneOf("Damage kind", KINDS)]
    unsoakable: Annotated[bool, Flag("Unsoakable")]


class Damage(Kind):
    amount: Annotated[int, Whole("Before soak", 1, MAX_DAMAGE).required()]


class OwnRoll(TypedDict):
    modifier: Annotated[int, bonus("Other dice")]


class Cripple(TypedDict):
    injury: Annotated[str, Words("Lasting injury, if any")]


def mark_hit(play: Play, victim: Fighter, health: Health | None, effects: Sequence[Effect] = ()) -> str:
    """Mark a hit, and make the rolls that it calls for unless they are left for later.

    Returns the end of the log's line. The stand-in is never marked: the line then tells the GM the effects.
    """
    if is_stand_in(victim):
        return "".join([". " + effect_rule(each)[0] for each in effects])
    victim["stun_rolls"] = min(MAX_TRAIT, victim["stun_rolls"] + ("stun-roll" in effects))
    victim["knockdown_rolls"] = min(MAX_TRAIT, victim["knockdown_rolls"] + ("knockdown-roll" in effects))
    victim["stunned"] = victim["stunned"] or "stunned" in effects
    victim["prone"] = victim["prone"] or "prone" in effects
    victim["crippling_due"] = victim["crippling_due"] or "crippling" in effects
    if health:
        victim["bashing"], victim["lethal"] = health.bashing, health.lethal
        if health.state in ("incapacitated", "dying"):
            victim["out"] = True
            return ": " + health.state
    ending = ": stunned" if "stunned" in effects else ""
    if "stun-roll" in effects and not (victim["out"] or victim["stunned"]) and play.can_roll("stun_dice"):
        ending += ". " + _resist_stun(play, victim, "stun_dice", 0)
    if (
        "knockdown-roll" in effects
        and not (victim["out"] or victim["prone"])
        and play.can_roll("knockdown_dice")
    ):
        ending += ". " + _resist_knockdown(play, victim, "knockdown_dice", 0)
    return ending


def as_told(victim: Fighter, steps: Sequence[Step]) -> Sequence[Step]:
    """The working of a hit. On the stand-in it leaves out soak and wounds, which the GM keeps."""
    if not is_stand_in(victim):
        return steps
    kept = ("roanapur#soak", "roanapur#health", "roanapur#full-track", "roanapur#wound-penalties")
    # The attacker's own wounds are a term of their pool.
    return [step for step in steps if step.rule not in kept or (step.rule, step.role) == (kept[-1], "term")]


def damage(play: Play, given: Damage) -> str:
    """Hurt the actor with no attack, as by a fall. `amount` is before soak."""
    return suffer(play, given["amount"], given)


def suffer(play: Play, amount: int, given: Kind, effects: Sequence[Effect] = ()) -> str:
    """Soak damage that no attack in the fight has dealt, and mark it on the actor. Returns the log's line."""
    victim = play.actor
    harm = soak_damage(
        amount,
        given["kind"],
        stamina=victim["stamina"],
        unsoakable=given["unsoakable"],
        **victim["soak"],
    )
    health = take_damage(harm.damage, harm.kind, bashing=victim["bashing"], lethal=victim["lethal"])
    play.working.extend(harm.working + health.working)
    play.report(victim, hit=True, harm=harm.damage)
    return f"{victim['name']} takes {harm.damage} {harm.kind}{mark_hit(play, victim, health, effects)}"


def resist_stun(play: Play, given: OwnRoll) -> str:
    """Roll against Stun. A failure costs the actor's next turn, or one that has only just begun."""
    return _resist_stun(play, play.actor, "dice", given["modifier"])


def resist_knockdown(play: Play, given: OwnRoll) -> str:
    """Roll against knockdown. A failure leaves the actor prone."""
    return _resist_knockdown(play, play.actor, "dice", given["modifier"])


def rise(play: Play, given: OwnRoll) -> str:
    """Stand up. A failed roll leaves no action this turn."""
    actor = play.actor
    play.require(actor["prone"], f"{actor['name']} is not prone.", "roanapur#rise")
    require_can_act(play, "rise")
    passed = _passes(play, actor, "roll to rise", "dice", given["modifier"])
    actor["prone"], actor["rise_failed"] = False, not passed
    spend_action(play, "rise")
    return f"{actor['name']} gets up" + ("" if passed else ", and their turn is over")


def cripple(play: Play, given: Cripple) -> str:
    """Record the GM's decision on a Crippling hit to the actor. An empty `injury` means that none lasts."""
    actor = play.actor
    actor["crippling_due"] = False
    if given["injury"] == "":
        return f"{actor['name']} is not crippled"
    if len(actor["injuries"]) >= MAX_INJURIES:
        raise RulesError("injury", f"A fighter keeps up to {MAX_INJURIES} injuries. Remove one under Edit.")
    actor["injuries"].append(check_name("injury", given["injury"]))
    return f"{actor['name']} is crippled: {actor['injuries'][-1]}"


def _resist_stun(play: Play, who: Fighter, key: str, modifier: int) -> str:
    # Next does not wait for this roll, so the turn that it can cost may have just begun.
    overdue = who["stun_rolls"] and play.fight["turn"] == who["id"] and not who["actions"]
    who["stun_rolls"] = max(0, who["stun_rolls"] - 1)
    if _passes(play, who, "Stun roll", key, modifier):
        return f"{who['name']} resists Stun"
    who["turn_lost" if overdue else "stunned"] = True
    who["stun_rolls"] = 0
    return f"{who['name']} is stunned, and loses {'this' if overdue else 'their next'} turn"


def _resist_knockdown(play: Play, who: Fighter, key: str, modifier: int) -> str:
    who["knockdown_rolls"] = max(0, who["knockdown_rolls"] - 1)
    if _passes(play, who, "knockdown roll", key, modifier):
        return f"{who['name']} is not knocked down"
    who["prone"] = True
    return f"{who['name']} falls prone"


def planned_roll(fight: Fight, who: Fighter, what: Resistance, modifier: int = 0) -> Roll:
    """A fighter's roll against Stun or knockdown, or to rise, before its dice."""
    traits = (
        (who["composure"], who["resolve"]) if what == "Stun roll" else (who["dexterity"], who["athletics"])
    )
    return _planned(what, traits, modifier, wound_penalty(who), fight["rulings"]["dice_rule"])


def _passes(play: Play, who: Fighter, what: Resistance, key: str, modifier: int) -> bool:
    planned, rule = planned_roll(play.fight, who, what, modifier), play.fight["rulings"]["dice_rule"]
    dice = roll_pool(
        play,
        key,
        who,
        what,
        planned.pool,
        "1 success passes",
        preview=lambda: (planned.chance, planned.working),
    )
    result = settle(Working(planned.working), planned.pool, planned.needed, dice, rule)
    play.working.extend(result.working)
    return bool(result.passed)


@memoize
def _planned(what: str, traits: tuple[int, int], modifier: int, wounds: int, rule: DiceRule) -> Roll:
    if what == "Stun roll":
        return resisting.resist_stun(*traits, modifier=modifier, dice_rule=rule)
    resolver = resisting.rise if what == "roll to rise" else resisting.resist_knockdown
    return resolver(*traits, modifier=modifier, wound_penalty=wounds, dice_rule=rule)
