"""A Taker's other tactics, twitches and freebies, and the trades between them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import check_choice, check_trait
from rulespy.red_markets.fight.gear import weapon_number, weapon_of
from rulespy.red_markets.fight.spending import (
    acting_taker,
    check_of,
    make_check,
    pay,
    require_turn,
    spend,
    spend_tactic,
)
from rulespy.red_markets.skill_checks import FULL_CHARGES
from rulespy.words import spoken

if TYPE_CHECKING:
    from typing import Any

    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fighter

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


def tactic(
    play: Play, *, use: str = "other", weapon: int | None = None, skill: int | None = None, **roll: Any
) -> str:
    """Spend the tactic on `cover`, `reload`, `rations`, `draw`, `first-aid`, `barricade` or `other`.

    `weapon` counts from 1. With a `skill` it is a check, which takes `black`, `red`, `modifier` and `will`,
    and `buy_roll` and `extra_charges` to pay in rations.
    """
    taker = acting_taker(play)
    spend_tactic(play, taker)
    return _carry_out(play, taker, TACTIC_USES, use, weapon, skill, roll)


def twitch(
    play: Play, *, use: str = "other", weapon: int | None = None, skill: int | None = None, **roll: Any
) -> str:
    """Spend a twitch, at any time, on `cover`, `knockback`, `draw`, `reload` or `other`.

    Cover is an Athletics check that costs a ration. The other values are as for `tactic`.
    """
    taker = acting_taker(play)
    spend(play, taker, "twitch")
    if use == "cover":
        skill, roll["buy_roll"] = taker["athletics"], True
    return _carry_out(play, taker, TWITCH_USES, use, weapon, skill, roll)


def freebie(play: Play, *, use: str = "other", skill: int | None = None, **roll: Any) -> str:
    """Spend the freebie, at any time, on `speech`, `awareness`, `foresight`, `command` or `other`.

    With a `skill` it is a check, as for `tactic`.
    """
    taker = acting_taker(play)
    spend(play, taker, "freebie")
    return _carry_out(play, taker, FREEBIE_USES, use, None, skill, roll)


def _carry_out(
    play: Play,
    taker: Fighter,
    uses: tuple[tuple[str, str, str], ...],
    use: str,
    weapon: int | None,
    skill: int | None,
    roll: dict[str, Any],
) -> str:
    phrases = {code: phrase for code, _, phrase in uses}
    title = f"{taker['name']} {phrases[check_choice('use', use, [code for code, _, _ in uses])]}"
    if use in ("reload", "draw"):
        title += " " + weapon_of(taker, weapon)["name"]
    if skill is not None:
        check = check_of(
            taker, "Athletics" if use == "cover" else "Skill", check_trait("skill", skill), **roll
        )
        if check.charges_spent:
            pay(play, taker, "rations", check.charges_spent - 1)
        succeeded = make_check(play, taker, check)
        title += ": " + spoken(check.outcome or "").lower()
        if not succeeded:
            return title
    if use == "cover":
        taker["in_cover"] = True
    elif use == "rations":
        taker["rations"] = max(taker["rations"], FULL_CHARGES)
    elif use == "reload":
        loaded = weapon_of(taker, weapon)
        loaded["charges"] = loaded["capacity"]
    elif use == "draw":
        taker["weapon"] = weapon_number(taker, weapon)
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
