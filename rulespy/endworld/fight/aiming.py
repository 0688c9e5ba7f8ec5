"""Declaring an attack, or sniping. The dice are rolled now, because the result sets the order."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from rulespy.checks import RulesError, check_amount, check_choice, check_flag, check_modifier, check_whole
from rulespy.endworld.attack import shot_penalties
from rulespy.endworld.fight.acting import dice_for, is_weapon, remember, roll_check, spend_action
from rulespy.endworld.fight.bodies import as_map, as_weapon, systems, weapon_at
from rulespy.endworld.fight.order import attack_result
from rulespy.endworld.fight.state import MAX_DECLARED, is_mech
from rulespy.endworld.selectors import MAX_SELECTOR
from rulespy.endworld.sniping import MAX_CARRIED, SNIPING_THRESHOLD, snipe
from rulespy.endworld.targeting import MAX_CALLED
from rulespy.endworld.weapons import MAX_DISTANCE, range_modifier
from rulespy.fight.play import find, rolled
from rulespy.words import number, spoken

if TYPE_CHECKING:
    from collections.abc import Sequence

    from rulespy.endworld.sniping import Sniping
    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fight, Fighter
    from rulespy.working import Working


class Aim:
    """A weapon pointed at a target, before any dice.

    Attributes:
        distance: None within the optimum, and also for a target out of reach that the GM allows.
        carried: The sniping bonus that applies.
    """

    def __init__(
        self, fight: Fight, fighter: Fighter, target: str, weapon: int, distance: int | None
    ) -> None:
        self.fighter = fighter
        self.target = find(fight, target)
        self.stored = weapon_at(fighter, weapon)
        self.weapon = gun = as_weapon(self.stored)
        if distance is not None:
            check_whole("distance", distance, 0, MAX_DISTANCE)
        self.in_reach = distance is None or distance <= gun.optimum or gun.drop > 0
        self.distance = distance if self.in_reach else None
        self.metres = gun.optimum if self.distance is None else self.distance
        self.reach = range_modifier(
            self.metres,
            optimum=gun.optimum,
            drop=gun.drop,
            minimum=gun.minimum,
            close_penalty=fight["close_penalty"],
        )
        self.carried: int = fighter["sniping"] if fighter["target"] == target else 0

    def selectors(self, third: int) -> tuple[int, ...]:
        """An attack's selectors."""
        attribute = self.fighter["focus" if is_mech(self.fighter) else "dexterity"]
        extra = (third,) if check_whole("third", third, 0, MAX_SELECTOR) else ()
        return (attribute, self.stored["skill"]) + extra

    def sector(self, facing: str | None, called: str | None) -> tuple[str, int]:
        """The sector aimed at, and the shifts that it takes to call it."""
        body = as_map(self.target)
        start = body.facing[0] if facing is None else check_choice("facing", facing, body.facing)
        for shifts, ring in enumerate(body.rings(start)[: MAX_CALLED + 1]):
            if (called or start) in ring:
                return called or start, shifts
        raise RulesError("called", f"Needs a sector within {MAX_CALLED} shifts of {start}.")

    def attack_dice(
        self, working: Working, bonus: int, actions: int | None, shifts: int, second: bool
    ) -> int:
        """An attack's net bonus dice."""
        uses = ["attacks", "movement" if self.weapon.melee else "ranged"] + (["sensing"] if shifts else [])
        # The action refuses a second shot without Rapid Fire, in a way that the GM can overrule.
        own = shot_penalties(
            replace(self.weapon, rapid_fire=True), self.reach.penalty_dice, 0, shifts, second
        )
        return dice_for(working, self.fighter, uses, bonus, actions, weapon=self.weapon.name, penalties=own)

    def sniping_dice(self, working: Working, bonus: int, actions: int | None) -> int:
        """A sniping roll's net bonus dice."""
        own = [("Inside minimum range", self.reach.penalty_dice, "endworld#range")]
        return dice_for(
            working, self.fighter, ["sensing"], bonus, actions, weapon=self.weapon.name, penalties=own
        )

    def snipe(self, net: int, dice: Sequence[int] | None, modifier: int, threshold: int) -> Sniping:
        """A sniping roll whose net bonus dice are known."""
        return snipe(
            self.metres,
            optimum=self.weapon.optimum,
            drop=self.weapon.drop,
            selectors=(self.fighter["perception"], self.fighter["sniping_skill"], self.stored["skill"]),
            dice=dice,
            bonus=net,
            modifier=modifier,
            carried=self.carried,
            threshold=threshold,
        )


def attack(
    play: Play,
    *,
    target: str,
    dice: Sequence[int] | None = None,
    weapon: int = 1,
    distance: int | None = None,
    facing: str | None = None,
    called: str | None = None,
    actions: int | None = None,
    bonus: int = 0,
    third: int | None = None,
    modifier: int = 0,
    overcharge: int = 0,
    flanking: bool = False,
    second_shot: bool = False,
) -> str:
    """Declare and roll an attack, which `resolve` lands in its turn.

    `weapon` counts from 1. `distance` is in metres, and within the optimum if left out. The attack aims
    at the `facing` sector, or at the `called` one for a penalty die a shift. `third` stands in for the
    actor's third selector. A `second_shot` takes no action.
    """
    fighter, working = play.actor, play.working
    aim = Aim(play.fight, fighter, target, weapon, distance)
    sector, shifts = aim.sector(facing, called)
    selectors = aim.selectors(fighter["third"] if third is None else third)
    if check_flag("second_shot", second_shot):
        reason = "A second shot has to follow a first, from the same Rapid Fire weapon."
        play.require(fighter["second_shot"] and fighter["weapon"] == weapon, reason, "endworld#weapon-traits")
        play.require(not fighter["out"], f"{fighter['name']} is out of the fight.", "endworld#death")
    else:
        spend_action(play, "Attack", actions, aims=fighter["target"] == target)
    _take_aim(play, aim, weapon, distance)
    if len(fighter["attacks"]) >= MAX_DECLARED:
        raise RulesError("action", f"Resolve some of these {MAX_DECLARED} attacks first.")
    working.note(
        aim.weapon.name + " aimed at", sector, "endworld#called-shots" if shifts else "endworld#facing"
    )
    roll = roll_check(play, selectors, dice, aim.attack_dice(working, bonus, None, shifts, second_shot))
    working.add("Modifier", check_modifier("modifier", modifier), "endworld#attack-roll")
    working.add("Sniping", aim.carried, "endworld#sniping-bonus")
    result = working.total("Result", "endworld#detailed-combat")
    declared = {
        "target": target,
        "weapon": weapon,
        "sector": sector,
        "distance": aim.distance,
        "selectors": list(selectors),
        "dice": list(roll.kept),
        "modifier": modifier,
        "sniping": aim.carried,
        "overcharge": check_amount("overcharge", overcharge),
        "flanking": check_flag("flanking", flanking),
        "averaged_with": remember(play, "attack", result),
        "due": play.fight["turn"] == fighter["id"],
    }
    if declared["averaged_with"]:
        result = attack_result(declared)
        working.note("Average of the last three", result, "endworld#tactical-average")
    if aim.weapon.heat + overcharge:
        working.note("Heat to the attacker", aim.weapon.heat + overcharge, "endworld#residual-heat")
    fighter["attacks"].append(declared)
    fighter["sniping"], fighter["second_shot"] = 0, aim.weapon.rapid_fire and not second_shot
    return f"{fighter['name']} attacks {aim.target['name']}: {number(result)}"


def snipe_at(
    play: Play,
    *,
    target: str,
    dice: Sequence[int] | None = None,
    weapon: int = 1,
    distance: int | None = None,
    actions: int | None = None,
    bonus: int = 0,
    modifier: int = 0,
    threshold: int = SNIPING_THRESHOLD,
) -> str:
    """Snipe, for a bonus to the actor's next action if that is aimed at the same `target`."""
    fighter = play.actor
    aim = Aim(play.fight, fighter, target, weapon, distance)
    spend_action(play, "Snipe", actions, aims=fighter["target"] == target)
    fighter["second_shot"] = fighter["second_shot"] and fighter["weapon"] == weapon
    _take_aim(play, aim, weapon, distance)
    net = aim.sniping_dice(play.working, bonus, None)
    sniping = aim.snipe(net, rolled("dice", dice), modifier, threshold)
    play.working.extend([step for step in sniping.working if step.rule != "endworld#bonus-dice"])
    fighter["sniping"] = min(sniping.carried or 0, MAX_CARRIED)
    earned = f"+{fighter['sniping']}" if fighter["sniping"] else "no bonus"
    return f"{fighter['name']} snipes at {aim.target['name']}: {earned}"


def _take_aim(play: Play, aim: Aim, weapon: int, distance: int | None) -> None:
    fighter, target, name = aim.fighter, aim.target, aim.weapon.name
    play.require(target is not fighter, f"{fighter['name']} is their own target.", "endworld#valid-targets")
    play.require(not target["out"], f"{target['name']} is out of the fight.", "endworld#valid-targets")
    play.require(aim.in_reach, f"The {name} reaches only {aim.weapon.optimum} m.", "endworld#range")
    mounts = [each["triggered"] for each in systems(fighter) if is_weapon(each, name)]
    if mounts:
        works = "none" in mounts or "damaged" in mounts
        play.require(works, f"The {name} is {spoken(mounts[0])}.", "endworld#stress-thresholds")
    if fighter["target"] != target["id"]:
        fighter["banked"]["attack"] = 0
    fighter["target"], fighter["weapon"], fighter["distance"] = target["id"], weapon, distance
