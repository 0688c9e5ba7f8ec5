"""Each game's latest fight, held between taps, so that only what has changed crosses to or from the page.

Reading and writing a whole fight as JSON would cost MicroPython more than the rest of a tap.
"""

import json
from typing import TypedDict

from calculators.common.protocol import Raw
from calculators.sheet.screen import AnyScreen, Fight
from rulespy.checks import RulesError


class SentFight(TypedDict, total=False):
    """A fight on its way to Python, to be held from now on under `token`.

    It is the stored `text`, of any released format, or None for an empty fight. Or it is `since`, the
    token of the held fight, with any `changes` to that.
    """

    text: str | None
    since: str
    changes: Raw
    token: str


# By game, the page's token for the fight, and the fight.
_held: dict[str, tuple[str, Fight]] = {}


def fight_of(screen: AnyScreen, sent: SentFight) -> Fight:
    """The fight that was sent, checked. The field `since` is refused if the worker has lost that fight."""
    rules = screen.rules
    if "since" not in sent:
        text = sent.get("text")
        fight = rules.new_fight() if text is None else rules.upgrade(json.loads(text))
    elif rules.game not in _held or _held[rules.game][0] != sent["since"]:
        raise RulesError("since", "Needs the whole fight.")
    else:
        fight = _held[rules.game][1]
        if "changes" in sent:
            known, sound = {each["id"]: each for each in fight["fighters"]}, fight["fighters"]
            changed = sent["changes"]
            changed["fighters"] = [
                known[each] if isinstance(each, str) else each for each in changed["fighters"]
            ]
            rules.check(changed, sound)
            fight = changed
    hold(sent, fight)
    return fight


def hold(sent: SentFight, fight: Fight) -> None:
    """Keep a fight under the token that was sent, if there is one."""
    if "token" in sent:
        _held[fight["game"]] = sent["token"], fight


def changes(before: Fight, after: Fight) -> dict[str, object]:
    """A fight in which each fighter who is as they were is only their id."""
    known = {each["id"]: each for each in before["fighters"]}
    return dict(
        after, fighters=[each["id"] if known.get(each["id"]) == each else each for each in after["fighters"]]
    )
