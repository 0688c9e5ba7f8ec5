"""Stun and death saves: when they fall due, and rolling them."""

from __future__ import annotations

from typing import Literal

from rulespy.checks import RulesError
from rulespy.dice import D10, Throw
from rulespy.firefight.damage import Hit
from rulespy.firefight.fight.state import MAX_SAVES, Fighter, Play
from rulespy.firefight.saves import Save, resolve_saves, roll_save
from rulespy.firefight.track import wound_state
from rulespy.odds import Chance
from rulespy.words import label_of


def is_mortal(fighter: Fighter) -> bool:
    """Whether a fighter's wounds call for death saves."""
    return wound_state(fighter["wounds"]).death_penalty is not None


def note_saves(victim: Fighter, hit: Hit) -> None:
    """Make the saves of a hit fall due."""
    if hit.stun and not victim["stunned"]:
        _fall_due(victim, hit.stun, "stun_saves", "stunned")
    elif hit.stun and victim["stun_saves"]:
        # A roll to come round that is still waiting must meet the new state.
        victim["stun_saves"] = [min(hit.stun.target, 9)] if hit.stun.target > 0 else []
    if hit.death:
        _fall_due(victim, hit.death, "death_saves", "dying")


def call_for_stun_save(play: Play, fighter: Fighter) -> None:
    """As a turn begins, a stunned fighter may come round."""
    save = resolve_saves(body=fighter["body"], wounds=fighter["wounds"]).stun if fighter["stunned"] else None
    fighter["stun_saves"] = [save.target] if save and save.passed is None else []
    if save and save.passed:
        fighter["stunned"] = False
        play.working.note(f"{fighter['name']} comes round", "Cannot fail", "firefight#stun-save")


def call_for_death_save(play: Play, fighter: Fighter) -> None:
    """As a turn begins, a Mortal fighter who is not stable must save again."""
    fighter["death_saves"] = []
    if is_mortal(fighter) and not (fighter["stabilized"] or fighter["out"]):
        save = resolve_saves(body=fighter["body"], wounds=fighter["wounds"]).death
        if save:
            _fall_due(fighter, save, "death_saves", "dying")
        if save and save.passed is False:
            play.working.note(f"{fighter['name']}'s death save", "Cannot pass", "firefight#death-save")


def die_if_dying(play: Play, fighter: Fighter) -> None:
    """A failed death save takes effect, as the turn or the fight ends."""
    if fighter["dying"]:
        fighter["dying"], fighter["out"], fighter["dead"] = False, True, True
        play.working.note(fighter["name"], "Dies", "firefight#death-save")


def saves(play: Play) -> str:
    """Roll the actor's saves that are due. `stun_dice` and `death_dice` have a d10 each, until one fails."""
    fighter = play.actor
    said = [roll_stun_saves(play, fighter)] if fighter["stun_saves"] else []
    said += [roll_death_saves(play, fighter)] if fighter["death_saves"] else []
    if not said:
        raise RulesError("action", f"{fighter['name']} has no saves due.")
    return f"{fighter['name']} {' and '.join(said)}"


def roll_stun_saves(play: Play, who: Fighter) -> str:
    """Roll the stun saves that a fighter has due, and say what becomes of them."""
    verdicts = ("stays stunned", "comes round") if who["stunned"] else ("is stunned", "stays up")
    passed = _pass_all(play, who, "stun", who["stun_saves"])
    who["stunned"], who["stun_saves"] = not passed, []
    return verdicts[passed]


def roll_death_saves(play: Play, who: Fighter) -> str:
    """Roll the death saves that a fighter has due, and say what becomes of them."""
    passed = _pass_all(play, who, "death", who["death_saves"])
    who["dying"], who["death_saves"] = who["dying"] or not passed, []
    return "lives" if passed else "dies at the turn's end"


def _fall_due(
    fighter: Fighter,
    save: Save,
    due: Literal["stun_saves", "death_saves"],
    failure: Literal["stunned", "dying"],
) -> None:
    """A save that no die could change is settled at once."""
    if save.passed is False or fighter[failure]:
        fighter[failure], fighter[due] = True, []
    elif save.passed is None:
        fighter[due] = (fighter[due] + [save.target])[-MAX_SAVES:]


def _pass_all(play: Play, who: Fighter, kind: Literal["stun", "death"], targets: list[int]) -> bool:
    for number, target in enumerate(targets, 1):
        which = f" {number} of {len(targets)}" if len(targets) > 1 else ""
        if not _passes(play, who, kind, which, target):
            play.allow_spare_dice(kind + "_dice")
            return False
    return True


def _passes(play: Play, who: Fighter, kind: Literal["stun", "death"], which: str, target: int) -> bool:
    if play.silent:
        return bool(roll_save(play.working, "", target, play.die("", who, D10), "").passed)
    throw = Throw(f"{who['name']}'s {kind} save{which}", goal=f"{target} or under")
    die = play.die(kind + "_dice", who, throw, preview=lambda: (Chance(target, 10), ()))
    rule = "firefight#stun-save" if kind == "stun" else "firefight#death-save"
    return bool(
        roll_save(play.working, f"{label_of(kind)} save on {target} or less", target, die, rule).passed
    )
