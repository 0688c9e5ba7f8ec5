"""A Taker's attack, and the Market's, which the Taker dodges or takes."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from rulespy.checks import MAX_AMOUNT, RulesError, check_choice, check_whole
from rulespy.fight.play import find
from rulespy.red_markets.attacks import resolve_attack, resolve_automatic_hit, resolve_dodge
from rulespy.red_markets.fight.gear import weapon_number, weapon_of
from rulespy.red_markets.fight.harm import land
from rulespy.red_markets.fight.mobbing import make_noise, mob_of
from rulespy.red_markets.fight.spending import (
    acting_taker,
    modifier_for,
    pay,
    pay_will,
    require_dice,
    require_up,
    spend,
    spend_tactic,
)
from rulespy.red_markets.fight.state import is_force, is_mob, is_taker
from rulespy.red_markets.mobs import REACH, advance_mob
from rulespy.working import Step, Working

if TYPE_CHECKING:
    from typing import Any

    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fight, Fighter
    from rulespy.red_markets.attacks import Blow

DEFENSES = ("dodge", "block", "none")
_BITE = {"kind": "kill", "bonus": 0, "loud": False}


def can_dodge(taker: Fighter) -> bool:
    """Whether they are up, with a twitch to spend and a ration to buy the roll."""
    return bool(taker["twitches"] and taker["rations"] and not taker["out"])


def attack_blow(
    fight: Fight, taker: Fighter, foe: Fighter, weapon: dict[str, Any], modifier: int, **roll: Any
) -> Blow:
    """A Taker's attack, with or without its dice. `roll` is as for `resolve_attack`."""
    work = Working()
    blow = resolve_attack(
        modifier_for(work, taker, "Skill with " + weapon["name"], weapon["skill"], modifier),
        advantage=foe["advantage"] if is_force(foe) else 0,
        kind=weapon["kind"],
        weapon_bonus=weapon["bonus"],
        charges_add_damage=weapon["charges_add_damage"],
        critical_doubles=fight["rulings"]["critical_doubles"],
        **roll,
    )
    assert blow.check is not None
    # Casualties have no boxes, so damage and location would only be noise.
    return replace(blow, working=work.steps + (blow.check.working if is_mob(foe) else blow.working))


def market_blow(
    fight: Fight, foe: Fighter, taker: Fighter, weapon: int | None, defense: str, modifier: int, **roll: Any
) -> Blow:
    """The Market's attack, with or without its dice. `roll` is as for `resolve_dodge`."""
    used = _BITE if is_mob(foe) else weapon_of(foe, weapon)
    harm: dict[str, Any] = {"kind": used["kind"], "weapon_bonus": used["bonus"]}
    if defense == "none":
        blow = resolve_automatic_hit(roll["black"], roll["red"], **harm)
        if not taker["twitches"]:
            return blow
        unmet = Step("No twitch is spent", "Hit", "red-markets#automatic-hit")
        return replace(blow, working=(unmet,) + blow.working[1:])
    work = Working()
    label, skill = ("Athletics", "athletics") if defense == "dodge" else ("Blocking skill", "block")
    harm.update(roll)
    blow = resolve_dodge(
        modifier_for(work, taker, label, taker[skill], modifier),
        advantage=foe["advantage"] if is_force(foe) else 0,
        critical_doubles=fight["rulings"]["critical_doubles"],
        **harm,
    )
    return replace(blow, working=work.steps + blow.working)


def attack(
    play: Play,
    *,
    target: str,
    weapon: int | None = None,
    modifier: int = 0,
    extra_charges: int = 0,
    will: str = "none",
    kills: int = 1,
    armor: int = 0,
    black: int | None = None,
    red: int | None = None,
) -> str:
    """A Taker attacks, for a tactic and a charge or ration.

    `weapon` counts from 1, and is by default the one in hand. A hit on a mob removes `kills` Mass. A Taker
    who is hit spends up to `armor` charges.
    """
    taker, foe = acting_taker(play), find(play.fight, target)
    check_whole("kills", kills, 1, MAX_AMOUNT)
    mob = mob_of(foe, "target") if is_mob(foe) else None
    used = weapon_of(taker, weapon)
    taker.update({"target": target, "weapon": weapon_number(taker, weapon)})
    _require_exposed(play, foe)
    spend_tactic(play, taker)
    pay(play, taker if used["spends"] == "rations" else used, used["spends"], extra_charges)
    require_dice(black, red)
    blow = attack_blow(
        play.fight, taker, foe, used, modifier, black=black, red=red, extra_charges=extra_charges, will=will
    )
    assert blow.check is not None
    play.working.extend(blow.working)
    pay_will(play, taker, blow.check)
    if used["loud"]:
        make_noise(play, taker)
    if not blow.hit:
        if (
            mob
            and mob.shamble == REACH
            and foe["victim"] in (None, taker["id"])
            and foe["doing"] != "feeding"
        ):
            foe["bites_back"] = taker["id"]
            play.working.note("A miss at close quarters", "It bites back", "red-markets#fighting-a-mob")
        return f"{taker['name']} misses {foe['name']}"
    if not mob:
        return f"{taker['name']} hits {foe['name']} for {land(play, foe, blow.hit, armor)}"
    after = advance_mob(mob, kills=kills, moves=False)
    play.working.extend(after.working[:3])
    foe["mass"] = after.mob.mass if after.mob else 0
    foe["out"] = foe["out"] or not after.mob
    return f"{taker['name']} hits {foe['name']}: " + (f"Mass {foe['mass']}" if after.mob else "none left")


def market_attack(
    play: Play,
    *,
    target: str,
    defense: str | None = None,
    weapon: int | None = None,
    modifier: int = 0,
    extra_charges: int = 0,
    will: str = "none",
    armor: int = 0,
    black: int | None = None,
    red: int | None = None,
) -> str:
    """A force or a mob attacks a Taker.

    `defense` is `dodge`, `block` or `none`, for an automatic hit. By default the Taker dodges if they can.
    The dice, `modifier`, `extra_charges` (rations) and `will` are the Taker's. They spend up to `armor`
    charges.
    """
    foe, taker = play.actor, find(play.fight, target)
    if is_taker(foe) or not is_taker(taker):
        raise RulesError("target", "Needs one of the Market's fighters attacking a Taker.")
    defense = check_choice("defense", defense or ("dodge" if can_dodge(taker) else "none"), DEFENSES)
    require_up(play, foe)
    _require_exposed(play, taker, cover_counts=foe["bites_back"] != target)
    if is_mob(foe):
        _bite(play, foe, taker)
    else:
        spend_tactic(play, foe)
        foe.update({"target": target, "weapon": weapon_number(foe, weapon)})
    if defense != "none":
        require_up(play, taker)
        spend(play, taker, "twitch")
        pay(play, taker, "rations", extra_charges)
    require_dice(black, red)
    roll = {"black": black, "red": red, "extra_charges": extra_charges, "will": will}
    blow = market_blow(play.fight, foe, taker, weapon, defense, modifier, **roll)
    play.working.extend(blow.working)
    if blow.check:
        pay_will(play, taker, blow.check)
    if is_force(foe) and weapon_of(foe)["loud"]:
        make_noise(play, foe)
    if not blow.hit:
        return f"{taker['name']} {defense}s {foe['name']}"
    how = "" if blow.check else " automatically"
    return f"{foe['name']} hits {taker['name']}{how} for {land(play, taker, blow.hit, armor)}"


def _require_exposed(play: Play, fighter: Fighter, *, cover_counts: bool = True) -> None:
    hidden = cover_counts and is_taker(fighter) and fighter["in_cover"]
    play.require(not hidden, f"{fighter['name']} is in cover, unless flanked.", "red-markets#cover")


def _bite(play: Play, mob: Fighter, taker: Fighter) -> None:
    """Biting back after a miss is free. Otherwise it is the mob's tactic, and needs its victim in reach."""
    if mob["bites_back"] == taker["id"]:
        mob["bites_back"] = None
        return
    name = mob["name"]
    play.require(mob["doing"] != "feeding", f"{name} is feeding.", "red-markets#chumming")
    if mob["victim"] in (None, taker["id"]):
        play.require(mob["shamble"] == REACH, f"{name} is not in reach yet.", "red-markets#mob-turn")
    else:
        play.require(False, f"{name} is after someone else.", "red-markets#mobs")
    spend_tactic(play, mob)
    mob["victim"] = mob["victim"] or taker["id"]
