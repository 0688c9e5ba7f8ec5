"""A shot, from the roll to hit to the last wound."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import RulesError, check_flag, check_list
from rulespy.fight.play import rolled
from rulespy.firefight.fight.attacks import attacked, edges, opponent
from rulespy.firefight.fight.harm import take_volley, volley_on
from rulespy.firefight.fight.paying import burden, pay, terms
from rulespy.firefight.fight.weapons import fire, fumble_of, pick, require_ready, suffer_fumble
from rulespy.firefight.ranges import SITUATIONS
from rulespy.firefight.shot import resolve_shot
from rulespy.words import counted

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fight, Fighter
    from rulespy.firefight.fight.shape import Weapon
    from rulespy.firefight.shot import Shot


def gun_place(shooter: Fighter, asked: dict[str, Any]) -> int:
    """Which gun the values of a `shoot` action mean."""
    return pick(shooter, shooter["last_gun"] if asked["next_target"] else asked["weapon"], guns=True)


def shot_of(fight: Fight, shooter: Fighter, asked: dict[str, Any]) -> Shot:
    """The roll that the values of a `shoot` action come to, before anything is spent."""
    gun: Weapon = shooter["weapons"][gun_place(shooter, asked)]
    given = {key: asked[key] for key in ("mode", "rounds", "targets", "modifier", "dice", "burst_die")}
    if asked["next_target"]:
        given.update({"mode": "full-auto", "rounds": shooter["rounds_each"], "targets": 1})
    if asked["distance"] is None:
        given["range"] = asked["range"] or shooter["last_range"]
    else:
        given.update({"distance": asked["distance"], "weapon_range": gun["range"]})
    for known in (terms(shooter, asked["actions"]), burden(shooter)):
        given.update(known)
    given.update(edges(shooter, opponent(fight, shooter, asked["target"])))
    situations = list(check_list("situations", asked["situations"], 0, len(SITUATIONS)))
    situations += [
        slug for slug in gun["sights"] + ["called"] * bool(asked["called"]) if slug not in situations
    ]
    return resolve_shot(
        skill=gun["skill"],
        accuracy=gun["accuracy"],
        situations=situations,
        per_ten_rounds=fight["rulings"]["per_ten_rounds"],
        **given,
    )


def shoot(
    play: Play,
    *,
    target: str,
    weapon: int | None = None,
    mode: str = "single",
    rounds: int | None = None,
    targets: int = 1,
    next_target: bool = False,
    range: str | None = None,
    distance: int | None = None,
    situations: Sequence[str] = (),
    called: str | None = None,
    past_cover: bool = False,
    modifier: int = 0,
    actions: int | None = None,
    dice: Sequence[int] | None = None,
    burst_die: int | None = None,
    location_dice: Sequence[int] | None = None,
    damage_dice: Sequence[int] | None = None,
    damage_rolls: Sequence[int] | None = None,
    fumble_die: int | None = None,
    reliability_die: int | None = None,
    jam_die: int | None = None,
) -> str:
    """Fire at a `target`, and mark the ammunition, armour, wounds and saves due.

    `weapon` is a place in the actor's list, from 0. It and `range` default to the last used. `actions`
    declares the turn, as in every action that costs one. Full auto at several `targets` rolls for the first:
    repeat with `next_target` for each of the others. Give damage as faces in `damage_dice`, or as a total a
    hit in `damage_rolls`. The rest are as in `resolve_shot`, `resolve_volley` and `resolve_fumble`.
    """
    fight, shooter = play.fight, play.actor
    asked = {
        "target": target,
        "weapon": weapon,
        "mode": mode,
        "rounds": rounds,
        "targets": targets,
        "next_target": check_flag("next_target", next_target),
        "range": range,
        "distance": distance,
        "situations": situations,
        "called": called,
        "modifier": modifier,
        "actions": actions,
        "dice": dice,
        "burst_die": burst_die,
    }
    shot, place = shot_of(fight, shooter, asked), gun_place(shooter, asked)
    gun, victim = shooter["weapons"][place], opponent(fight, shooter, target)
    if next_target:
        if not shooter["targets_left"]:
            raise RulesError("next_target", "No full auto is waiting for another target.")
        require_ready(play, gun)
        shooter["targets_left"] -= 1
    else:
        pay(play, actions)
        fire(play, shooter, place, shot.rounds_spent)
        shooter["last_mode"] = mode
        shooter["targets_left"] = targets - 1 if mode == "full-auto" else 0
        shooter["rounds_each"] = shot.rounds_at_target
    rolled("dice", dice)
    play.working.extend(shot.working)
    attacked(shooter, victim)
    shooter["last_range"] = shot.range
    if shot.fumbled:
        return suffer_fumble(play, gun, fumble_of(gun, fumble_die, reliability_die, jam_die))
    hits = rolled("burst_die", shot.hits)
    if not hits:
        return f"{shooter['name']} misses {victim['name']}"
    volley = volley_on(
        fight,
        victim,
        gun,
        hits,
        past_cover=past_cover,
        called=called,
        point_blank=shot.maximum_damage,
        location_dice=location_dice,
        damage_dice=damage_dice,
        damage_rolls=damage_rolls,
    )
    times = f" with {counted(hits, 'round')}" if hits > 1 else ""
    return f"{shooter['name']} hits {victim['name']}{times}: {take_volley(play, victim, volley, hits)}"
