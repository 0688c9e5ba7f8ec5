"""What a hit leaves behind: wounds, conditions, and the rolls against them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import MAX_TRAIT, RulesError, check_name, check_whole
from rulespy.fight.play import rolled
from rulespy.roanapur import resisting
from rulespy.roanapur.fight.acting import permit, spend
from rulespy.roanapur.fight.sheet import MAX_INJURIES
from rulespy.roanapur.fight.standing import wound_penalty
from rulespy.roanapur.soaking import soak_damage
from rulespy.roanapur.wounds import take_damage

if TYPE_CHECKING:
    from collections.abc import Sequence

    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fight, Fighter
    from rulespy.roanapur.moves import DamageKind
    from rulespy.roanapur.pools import Roll
    from rulespy.roanapur.wounds import Health

MAX_DAMAGE = 99
_ROLLS = {"stun-roll": "stun_rolls", "knockdown-roll": "knockdown_rolls"}
_FLAGS = {"stunned": "stunned", "prone": "prone", "crippling": "crippling_due"}


def suffer(victim: Fighter, health: Health | None, effects: Sequence[str] = ()) -> str:
    """Mark a hit on its victim. Returns the end of the log's line, if it puts them out."""
    for effect in effects:
        if effect in _ROLLS:
            victim[_ROLLS[effect]] = min(MAX_TRAIT, victim[_ROLLS[effect]] + 1)
        elif effect in _FLAGS:
            victim[_FLAGS[effect]] = True
    if health is None:
        return ""
    victim["bashing"], victim["lethal"] = health.bashing, health.lethal
    if health.state not in ("incapacitated", "dying"):
        return ""
    victim["out"] = True
    return ": " + health.state


def damage(play: Play, *, amount: int, kind: DamageKind = "bashing", unsoakable: bool = False) -> str:
    """Hurt the actor with no attack, as by a fall. `amount` is before soak; `kind` is bashing or lethal."""
    victim = play.actor
    check_whole("amount", amount, 1, MAX_DAMAGE)
    harm = soak_damage(amount, kind, stamina=victim["stamina"], unsoakable=unsoakable, **victim["soak"])
    health = take_damage(harm.damage, harm.kind, bashing=victim["bashing"], lethal=victim["lethal"])
    play.working.extend(harm.working + health.working)
    return f"{victim['name']} takes {harm.damage} {harm.kind}{suffer(victim, health)}"


def own_roll(fight: Fight, fighter: Fighter, roll: str, dice: Sequence[int] | None, modifier: int) -> Roll:
    """A fighter's `stun`, `knockdown` or `rise` roll, with what the fight knows filled in."""
    rule = fight["rulings"]["dice_rule"]
    if roll == "stun":
        return resisting.resist_stun(
            fighter["composure"], fighter["resolve"], dice, modifier=modifier, dice_rule=rule
        )
    resolver = resisting.rise if roll == "rise" else resisting.resist_knockdown
    return resolver(
        fighter["dexterity"],
        fighter["athletics"],
        dice,
        modifier=modifier,
        wound_penalty=wound_penalty(fighter),
        dice_rule=rule,
    )


def _passes(play: Play, roll: str, dice: Sequence[int] | None, modifier: int) -> bool:
    result = own_roll(play.fight, play.actor, roll, rolled("dice", dice), modifier)
    play.working.extend(result.working)
    return bool(result.passed)


def resist_stun(play: Play, *, dice: Sequence[int] | None = None, modifier: int = 0) -> str:
    """Roll `dice` against Stun, with `modifier` other dice. A failure costs the actor's next turn."""
    actor = play.actor
    # Next does not wait for this roll, so the turn that it can cost may have just begun.
    overdue = actor["stun_rolls"] and play.fight["turn"] == actor["id"] and not actor["actions"]
    actor["stun_rolls"] = max(0, actor["stun_rolls"] - 1)
    if _passes(play, "stun", dice, modifier):
        return f"{actor['name']} resists Stun"
    actor["turn_lost" if overdue else "stunned"] = True
    actor["stun_rolls"] = 0
    return f"{actor['name']} is stunned, and loses {'this' if overdue else 'their next'} turn"


def resist_knockdown(play: Play, *, dice: Sequence[int] | None = None, modifier: int = 0) -> str:
    """Roll `dice` against knockdown, with `modifier` other dice. A failure leaves the actor prone."""
    actor = play.actor
    actor["knockdown_rolls"] = max(0, actor["knockdown_rolls"] - 1)
    if _passes(play, "knockdown", dice, modifier):
        return f"{actor['name']} is not knocked down"
    actor["prone"] = True
    return f"{actor['name']} falls prone"


def rise(play: Play, *, dice: Sequence[int] | None = None, modifier: int = 0) -> str:
    """Stand up, rolling `dice` with `modifier` other dice. A failure leaves no action this turn."""
    actor = play.actor
    play.require(actor["prone"], f"{actor['name']} is not prone.", "roanapur#rise")
    permit(play, "rise")
    passed = _passes(play, "rise", dice, modifier)
    actor["prone"], actor["rise_failed"] = False, not passed
    spend(play, "rise")
    return f"{actor['name']} gets up" + ("" if passed else ", and their turn is over")


def cripple(play: Play, *, injury: str = "") -> str:
    """Record the GM's decision on a Crippling hit to the actor. An empty `injury` means that none lasts."""
    actor = play.actor
    actor["crippling_due"] = False
    if injury == "":
        return f"{actor['name']} is not crippled"
    if len(actor["injuries"]) >= MAX_INJURIES:
        raise RulesError("injury", f"A fighter keeps up to {MAX_INJURIES} injuries. Remove one under Edit.")
    actor["injuries"].append(check_name("injury", injury))
    return f"{actor['name']} is crippled: {actor['injuries'][-1]}"
