"""The moves that are open against one foe. There are no odds, as we have not seen how the dice are read."""

from __future__ import annotations

from typing import TypeAlias

from rulespy.fight import options
from rulespy.fight.asking import NeedsChoice
from rulespy.fight.options import Option
from rulespy.fight.play import Action
from rulespy.rustpnk.actions import find_action
from rulespy.rustpnk.fight import gear
from rulespy.rustpnk.fight.state import Fight, Fighter, is_npc, is_player

Listing: TypeAlias = options.Listing[Fight, Fighter]

HARM_NOTE = "There are no odds, as we have not seen how Rustpnk reads its dice."
_AGAINST_AN_NPC = ("disarm", "talk", "reposition")


def list_options(listing: Listing) -> list[Option]:
    """A player's actions against an NPC, or an NPC's attack alone and with each feature that bears on it."""
    fighter, target = listing.fighter, listing.target
    acting = is_player(fighter) and is_npc(target)
    results = ("major", "minor") if acting else ("hollow", "failure")
    found = _option(listing, "Attack", listing.action("attack"), results)
    for key in _AGAINST_AN_NPC if acting else ():
        found += _option(listing, find_action(key).name, listing.action("act", action=key), results)
    for place, feature in enumerate(fighter["features"] if is_npc(fighter) and is_player(target) else []):
        if feature["inflicts"] or feature["wound_shift"] > 0:
            left, action = gear.uses_left(feature), listing.action("attack", feature=place)
            uses = "" if left is None else f", and 1 use of {left}"
            found += _option(listing, "Attack: " + feature["name"], action, results, uses)
    return found


def _option(
    listing: Listing, label: str, action: Action, results: tuple[str, str], uses: str = ""
) -> list[Option]:
    """The effect is the Check's dice, and what the two `results` that suit the attacker would bring."""
    trial = listing.trial(action)
    if not (trial.allowed and isinstance(trial.stop, NeedsChoice)):
        return []
    question = trial.stop.question
    said = [words for answer, words in question.options if answer in results]
    effect = ". ".join([question.label] + said) if said else "No Check: the GM says what it does"
    return [Option(label, action, None, None, "The turn" + uses, effect)]
