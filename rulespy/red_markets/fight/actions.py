"""A Taker's other tactics, twitches and freebies, and the trades between them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated

from rulespy.fight.shapes import Flag, OneOf, Words
from rulespy.red_markets.fight.gear import Carried, weapon_number, weapon_of
from rulespy.red_markets.fight.rolls import Check, PaidRoll, any_outcome, pass_or_fail
from rulespy.red_markets.fight.spending import acting_taker, pay, require_turn, spend, spend_tactic
from rulespy.red_markets.fight.state import Play, trait
from rulespy.red_markets.skill_checks import FULL_CHARGES
from rulespy.words import label_of

# Each use has its code, its label, and what the log says.
TACTIC_USES = (
    ("other", "Something else", "takes a tactic"),
    ("cover", "Run for cover", "runs for cover"),
    ("reload", "Reload", "reloads"),
    ("rations", "Refresh rations", "refreshes their rations"),
    ("draw", "Draw a weapon", "draws"),
    ("first-aid", "First Aid", "gives First Aid"),
    ("barricade", "Barricade", "barricades"),
)
TWITCH_USES = (
    ("cover", "Dive for cover", "dives for cover"),
    ("knockback", "Recover from knockback", "recovers from knockback"),
    ("draw", "Quick draw", "quick draws"),
    ("reload", "Reload, by an upgrade", "reloads"),
    ("other", "Another quick action", "twitches"),
)
FREEBIE_USES = (
    ("speech", "Shout or whisper", "speaks up"),
    ("awareness", "Awareness", "looks around"),
    ("foresight", "Foresight", "reads the fight"),
    ("command", "Order an animal or drone", "gives an order"),
    ("other", "Something else", "uses a freebie"),
)


def _use(uses: Sequence[tuple[str, str, str]]) -> OneOf:
    return OneOf("Spend it on", [(code, label) for code, label, _ in uses], "other")


class Deed(PaidRoll, Carried):
    skill: Annotated[int | None, trait("Skill, if it needs a check").optional()]
    buy_roll: Annotated[bool, Flag("It costs a ration")]


class Skill(PaidRoll):
    what: Annotated[str, Words("Called", "check")]
    skill: Annotated[int, trait("Skill", 1)]
    buy_roll: Annotated[bool, Flag("It costs a ration")]


class Tactic(Deed):
    use: Annotated[str, _use(TACTIC_USES)]


class Twitch(Deed):
    use: Annotated[str, _use(TWITCH_USES)]


class Freebie(Deed):
    use: Annotated[str, _use(FREEBIE_USES)]


def tactic(play: Play, given: Tactic) -> str:
    """Spend the tactic on a `use`: `cover`, `reload`, `rations`, `draw`, `first-aid`, `barricade`, `other`.

    `weapon` counts from 1. With a `skill` it is a check, which takes `black`, `red`, `modifier` and `will`,
    and `buy_roll` and `extra_charges` to pay in rations.
    """
    spend_tactic(play, acting_taker(play))
    return _carry_out(play, TACTIC_USES, given["use"], given)


def twitch(play: Play, given: Twitch) -> str:
    """Spend a twitch, at any time, on a `use`: `cover`, `knockback`, `draw`, `reload` or `other`.

    Cover is an Athletics check that costs a ration. The other values are as for `tactic`.
    """
    spend(play, acting_taker(play), "twitch")
    if given["use"] == "cover":
        given["skill"], given["buy_roll"] = play.actor["athletics"], True
    return _carry_out(play, TWITCH_USES, given["use"], given)


def freebie(play: Play, given: Freebie) -> str:
    """Spend the freebie, at any time, on a `use`: `speech`, `awareness`, `foresight`, `command` or `other`.

    With a `skill` it is a check, as for `tactic`.
    """
    spend(play, acting_taker(play), "freebie")
    return _carry_out(play, FREEBIE_USES, given["use"], given)


def check(play: Play, given: Skill) -> str:
    """Roll a `skill` that takes none of the round's actions, as outside a fight."""
    taker, extra = acting_taker(play), given["extra_charges"]
    if given["buy_roll"] or extra:
        pay(play, taker, given["buy_roll"] + extra)
    rolled = Check(play, taker, ("Skill", given["skill"]), given, extra).roll(given["what"], any_outcome)
    return f"{taker['name']}'s {given['what']}: {label_of(rolled.outcome).lower()}"


def _carry_out(play: Play, uses: Sequence[tuple[str, str, str]], use: str, given: Deed) -> str:
    taker, skill, extra = play.actor, given["skill"], given["extra_charges"]
    weapon = weapon_of(taker, given["weapon"] if use in ("reload", "draw") else None)
    title = f"{taker['name']} " + next(phrase for code, _, phrase in uses if code == use)
    title += f" {weapon['name']}" if use in ("reload", "draw") else ""
    if skill is not None:
        if given["buy_roll"] or extra:
            pay(play, taker, given["buy_roll"] + extra)
        label, stakes = ("Athletics", pass_or_fail) if use == "cover" else ("Skill", any_outcome)
        rolled = Check(play, taker, (label, skill), given, extra).roll(f"{label} check", stakes)
        title += ": " + label_of(rolled.outcome).lower()
        if not rolled.succeeded:
            return title
    if use == "cover":
        taker["in_cover"] = True
    elif use == "rations":
        taker["rations"] = max(taker["rations"], FULL_CHARGES)
    elif use == "reload":
        weapon["charges"] = weapon["capacity"]
    elif use == "draw":
        taker["weapon"] = weapon_number(taker, given["weapon"])
    return title


def full_offense(play: Play) -> str:
    """Trade the twitch, at any time, for a tactic after everyone else."""
    taker = acting_taker(play)
    spend(play, taker, "full-offense")
    return f"{taker['name']} goes on full offense"


def full_defense(play: Play) -> str:
    """Trade the tactic, on the actor's turn, for a second twitch."""
    taker = acting_taker(play)
    require_turn(play, taker)
    spend(play, taker, "full-defense")
    return f"{taker['name']} goes on full defense"


def leave_cover(play: Play) -> str:
    """The actor steps out of cover, or is flanked for good. It costs no action."""
    play.actor["in_cover"] = False
    return f"{play.actor['name']} is out of cover"
