"""Actions other than attacks. They take effect as they are declared, since they precede every attack."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import MAX_AMOUNT, MAX_MODIFIER, check_choice, check_flag, check_name, check_whole
from rulespy.endworld.fight.acting import dice_for, remember, roll_check, spend_action
from rulespy.endworld.fight.bodies import part_of
from rulespy.endworld.fight.state import MAX_DECLARED
from rulespy.endworld.selectors import check_selectors
from rulespy.endworld.tactical import tactical_interval
from rulespy.words import counted

if TYPE_CHECKING:
    from collections.abc import Sequence

    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fighter

OTHER_ACTION = "Other action"


def defense_selectors(fighter: Fighter, kind: str) -> tuple[int, int]:
    """The selectors for a `dodge` or for `cover`."""
    return (fighter["agility"], fighter[kind + "_skill"])


def dodge(
    play: Play, *, dice: Sequence[int] | None = None, bonus: int = 0, actions: int | None = None
) -> str:
    """Roll a dodge, which lasts this round. `actions` is how many the actor takes in all this round."""
    fighter = play.actor
    spend_action(play, "Dodge", actions)
    result = _defend(play, "dodge", dice, bonus)
    earlier = remember(play, "dodge", result)
    if earlier:
        interval = tactical_interval(earlier + [result])
        play.working.extend(interval.working)
        result = interval.average
    fighter["dodge"] = max(0, min(result, MAX_MODIFIER))
    return f"{fighter['name']} dodges: {fighter['dodge']}"


def take_cover(
    play: Play,
    *,
    dice: Sequence[int] | None = None,
    bonus: int = 0,
    actions: int | None = None,
    full_cover: int = 0,
) -> str:
    """Roll for cover, which lasts until it is left or flanked. `full_cover` is the flat bonus for that."""
    fighter = play.actor
    fighter["full_cover"] = check_whole("full_cover", full_cover, 0, MAX_MODIFIER)
    spend_action(play, "Cover", actions)
    fighter["cover"] = _defend(play, "cover", dice, bonus)
    if full_cover:
        play.working.add("Full cover", full_cover, "endworld#cover")
        play.working.total("Cover", "endworld#cover")
    return f"{fighter['name']} takes cover: {fighter['cover'] + full_cover}"


def leave_cover(play: Play) -> str:
    """Move, and so give up cover. It takes no action."""
    fighter = play.actor
    play.working.note("Cover lost", fighter["cover"] + fighter["full_cover"], "endworld#cover")
    fighter["cover"] = fighter["full_cover"] = 0
    return f"{fighter['name']} leaves cover"


def restart_shield(play: Play, *, sector: str, actions: int | None = None) -> str:
    """Spend an action on the shield of a `sector`. It is back once its reboot time has passed."""
    fighter = play.actor
    part = part_of(fighter, sector)
    reason = f"The {sector} shield is not waiting for a restart."
    play.require(part["shield_down"] and not part["rebooting"], reason, "endworld#shields")
    spend_action(play, "Shield", actions)
    part["rebooting"], part["shield_down"] = part["reboot"], part["reboot"] > 0
    wait = "up in " + counted(part["reboot"], "round") if part["reboot"] else "up at once"
    play.working.note("Reboot", wait, "endworld#shields")
    return f"{fighter['name']} restarts the {sector} shield: {wait}"


def other_action(
    play: Play,
    *,
    what: str = "",
    selectors: Sequence[int] | None = None,
    dice: Sequence[int] | None = None,
    bonus: int = 0,
    actions: int | None = None,
    uses: str = "nothing",
    threshold: int | None = None,
    offensive: bool = False,
) -> str:
    """Do anything else, with a check if it has `selectors`.

    `uses` is `movement` or `sensing` if such systems matter. An `offensive` action takes its place among the
    attacks. In Tactical Combat, a result short of its `threshold` is partly carried over.
    """
    fighter, working = play.actor, play.working
    what = check_name("what", what or OTHER_ACTION)
    check_choice("uses", uses, ("nothing", "movement", "sensing"))
    check_flag("offensive", offensive)
    if threshold is not None:
        check_whole("threshold", threshold, 1, MAX_AMOUNT)
    spend_action(play, what, actions)
    if selectors is None:
        return f"{fighter['name']}: {what}"
    selectors = check_selectors(selectors)
    if fighter["task"]["what"] != what:
        fighter["rolls"]["other"], fighter["banked"]["other"] = [], 0
    fighter["task"] = {"what": what, "selectors": list(selectors), "threshold": threshold}
    roll_check(play, selectors, dice, dice_for(working, fighter, other_uses(uses), bonus, None))
    result = working.total("Result", "endworld#check")
    earlier = remember(play, "other", result)
    met = threshold is not None and result >= threshold
    if earlier:
        banked = fighter["banked"]["other"] if threshold else 0
        interval = tactical_interval(
            earlier + [result], threshold=threshold, carried=banked, share=play.fight["share"]
        )
        working.extend(interval.working)
        result, met, fighter["banked"]["other"] = (
            interval.average + banked,
            bool(interval.met),
            interval.carried or 0,
        )
    if offensive:
        fighter["offensive"] = (fighter["offensive"] + [min(result, MAX_AMOUNT)])[-MAX_DECLARED:]
    verdict = "" if threshold is None else f", {'meets' if met else 'short of'} {threshold}"
    return f"{fighter['name']}: {what}, {result}{verdict}"


def other_uses(uses: str) -> list[str]:
    """What another action calls on, for `dice_for`."""
    return [] if uses == "nothing" else [uses]


def set_scale(play: Play, *, tactical: bool, minutes: int | None = None, share: int | None = None) -> str:
    """Enter or leave Tactical Combat. An interval lasts `minutes`. `share` percent of a failure is kept."""
    fight = play.fight
    fight["tactical"] = check_flag("tactical", tactical)
    if minutes is not None:
        fight["minutes"] = check_whole("minutes", minutes, 1, MAX_AMOUNT)
    if share is not None:
        fight["share"] = check_whole("share", share, 0, 100)
    if tactical:
        play.working.note("Carried over from a failure", f"{fight['share']}%", "endworld#carry-over")
        return "Tactical Combat: intervals of " + counted(fight["minutes"], "minute")
    for fighter in fight["fighters"]:
        fighter["banked"] = {"attack": 0, "other": 0}
    return "Back to Detailed Combat"


def _defend(play: Play, kind: str, dice: Sequence[int] | None, bonus: int) -> int:
    net = dice_for(play.working, play.actor, ["movement"], bonus, None)
    roll_check(play, defense_selectors(play.actor, kind), dice, net)
    return play.working.total("Result", "endworld#dodging" if kind == "dodge" else "endworld#cover")
