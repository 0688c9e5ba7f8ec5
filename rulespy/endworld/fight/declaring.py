"""Actions other than attacks. They take effect as they are declared, since they precede every attack."""

from __future__ import annotations

from typing import Annotated, TypedDict

from rulespy.checks import MAX_AMOUNT, MAX_MODIFIER, check_name
from rulespy.endworld.counting import selector_odds
from rulespy.endworld.fight import actions
from rulespy.endworld.fight.bodies import named, parts
from rulespy.endworld.fight.state import MAX_DECLARED, Play, selectors
from rulespy.endworld.tactical import tactical_interval
from rulespy.fight.shapes import Flag, OneOf, Whole, Words
from rulespy.words import counted

_RELIES_ON = [("nothing", "Neither"), ("movement", "Movement"), ("sensing", "Sensing")]


class TakeCover(actions.Rolling):
    full_cover: Annotated[int, Whole("Full cover", 0, MAX_MODIFIER).hinted("Its flat bonus")]


class RestartShield(actions.Acting):
    sector: Annotated[str, Words("Sector").required()]


class Other(actions.Rolling):
    what: Annotated[str | None, Words("What").optional()]
    selectors: Annotated[list[int] | None, selectors().optional()]
    uses: Annotated[str, OneOf("Relies on", _RELIES_ON)]
    threshold: Annotated[int | None, Whole("Threshold", 1).optional()]
    offensive: Annotated[bool, Flag("Offensive")]


class Scale(TypedDict):
    tactical: Annotated[bool, Flag("Tactical Combat").required()]
    minutes: Annotated[int | None, Whole("Interval, minutes", 1).optional()]
    share: Annotated[int | None, Whole("Carry over, %", 0, 100).optional().hinted("Storyteller's call")]


def declare_nothing(play: Play) -> str:
    """Let the actor's remaining actions go, so that the next fighter declares."""
    fighter = play.actor
    fighter["passed"] = True
    return f"{fighter['name']} declares nothing" + " more" * bool(fighter["declared"])


def dodge(play: Play, given: actions.Rolling) -> str:
    """Roll a dodge, which lasts this round. `actions` is how many the actor takes in all this round."""
    fighter = play.actor
    result = _defend(play, "Dodge", fighter["dodge_skill"], given, "endworld#dodging")
    earlier = actions.remember(play, fighter["rolls"]["dodge"], result)
    if earlier:
        interval = tactical_interval(earlier + [result])
        play.working.extend(interval.working)
        result = interval.average
    fighter["dodge"] = max(0, min(result, MAX_MODIFIER))
    return "" if play.silent else f"{fighter['name']} dodges: {fighter['dodge']}"


def take_cover(play: Play, given: TakeCover) -> str:
    """Roll for cover, which lasts until it is left or flanked. `full_cover` is the flat bonus for that."""
    fighter, full = play.actor, given["full_cover"]
    fighter["cover"] = _defend(play, "Cover", fighter["cover_skill"], given, "endworld#cover")
    fighter["full_cover"] = full
    if full:
        play.working.add("Full cover", full, "endworld#cover")
        play.working.total("Cover", "endworld#cover")
    return f"{fighter['name']} takes cover: {fighter['cover'] + full}"


def leave_cover(play: Play) -> str:
    """Move, and so give up cover. It takes no action."""
    fighter = play.actor
    play.working.note("Cover lost", fighter["cover"] + fighter["full_cover"], "endworld#cover")
    fighter["cover"] = fighter["full_cover"] = 0
    return f"{fighter['name']} leaves cover"


def restart_shield(play: Play, given: RestartShield) -> str:
    """Spend an action on the shield of a `sector`. It is back once its reboot time has passed."""
    part = named(parts(play.actor), given["sector"])
    reason = f"The {part['name']} shield is not waiting for a restart."
    play.require(part["shield_down"] and not part["rebooting"], reason, "endworld#shields")
    actions.spend_action(play, "Shield", given["actions"])
    part["rebooting"], part["shield_down"] = part["reboot"], part["reboot"] > 0
    wait = "up in " + counted(part["reboot"], "round") if part["reboot"] else "up at once"
    play.working.note("Reboot", wait, "endworld#shields")
    return f"{play.actor['name']} restarts the {part['name']} shield: {wait}"


def other(play: Play, given: Other) -> str:
    """Do anything else, with a check if it has `selectors`.

    `uses` is `movement` or `sensing` if such systems matter. An `offensive` action takes its place among the
    attacks. In Tactical Combat, a result short of its `threshold` is partly carried over.
    """
    fighter, picks, threshold = play.actor, given["selectors"], given["threshold"]
    what = check_name("what", given["what"] or "Other action")
    actions.spend_action(play, what, given["actions"])
    if picks is None:
        return f"{fighter['name']} declares: {what}"
    if fighter["task"]["what"] != what:
        fighter["rolls"]["other"], fighter["banked"]["other"] = [], 0
    fighter["task"] = {"what": what, "selectors": picks, "threshold": threshold}
    net = actions.net_bonus(play, [given["uses"]] * (given["uses"] != "nothing"), given["bonus"])
    earlier = actions.averaged_with(play.fight, fighter["rolls"]["other"])
    banked = fighter["banked"]["other"] if earlier and threshold else 0
    needed = actions.roll_needed(earlier, (threshold or 0) - banked)
    actions.roll_reading(
        play,
        f"check for {what}",
        picks,
        net,
        f"a reading of {max(0, needed)}+" if threshold else "",
        lambda: (selector_odds(picks, net).at_least(needed) if threshold else None, ()),
    )
    result = play.working.total("Result", "endworld#check")
    if actions.remember(play, fighter["rolls"]["other"], result):
        share = play.fight["share"]
        interval = tactical_interval(earlier + [result], threshold=threshold, carried=banked, share=share)
        play.working.extend(interval.working)
        result, fighter["banked"]["other"] = interval.average + banked, interval.carried or 0
    if given["offensive"]:
        fighter["offensive"] = (fighter["offensive"] + [min(result, MAX_AMOUNT)])[-MAX_DECLARED:]
    verdict = f": {'meets' if result >= threshold else 'short of'} {threshold}" if threshold else ""
    return f"{fighter['name']} gets {result} for {what}{verdict}"


def scale(play: Play, given: Scale) -> str:
    """Enter or leave Tactical Combat. An interval lasts `minutes`. `share` percent of a failure is kept."""
    fight = play.fight
    fight["tactical"], fight["minutes"] = given["tactical"], given["minutes"] or fight["minutes"]
    fight["share"] = fight["share"] if given["share"] is None else given["share"]
    if fight["tactical"]:
        play.working.note("Carried over from a failure", f"{fight['share']}%", "endworld#carry-over")
        return "Tactical Combat begins, in intervals of " + counted(fight["minutes"], "minute")
    for fighter in fight["fighters"]:
        fighter["banked"] = {"attack": 0, "other": 0}
    return "The fight returns to Detailed Combat"


def _defend(play: Play, what: str, skill: int, given: actions.Rolling, rule: str) -> int:
    actions.spend_action(play, what, given["actions"])
    net = actions.net_bonus(play, ["movement"], given["bonus"])
    actions.roll_reading(play, what.lower(), (play.actor["agility"], skill), net, "the higher the better")
    return play.working.total("Result", rule)
