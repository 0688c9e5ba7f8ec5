"""Who is in the fight: adding, copying, moving and removing fighters, and keeping the party."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import MAX_FIGHTERS, MAX_NAME, RulesError, check_flag, check_list, check_name, check_whole
from rulespy.fight.play import GM_CALL, find
from rulespy.fight.turns import begin_turn
from rulespy.words import listed

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fighter


def enlist(play: Play, name: str, values: dict[str, Any]) -> Fighter:
    """Put a new fighter at the end of the order. A name that is taken gains a number."""
    fight = play.fight
    if len(fight["fighters"]) >= MAX_FIGHTERS:
        raise RulesError("name", f"A fight holds up to {MAX_FIGHTERS} fighters.")
    fighter: Fighter = play.rules.fighter.blank()
    fighter.update(values)
    fighter["name"] = _unused(check_name("name", name), [each["name"] for each in fight["fighters"]])
    while fighter["id"] in [""] + [each["id"] for each in fight["fighters"]]:
        fighter["id"] = f"f{fight['next_id']}"
        fight["next_id"] += 1
    fight["fighters"].append(fighter)
    return fighter


def add(play: Play, *, name: str, **values: Any) -> str:
    """Add a fighter. Any of their other values may be given too."""
    return f"{enlist(play, name, values)['name']} joins"


def copy(play: Play) -> str:
    """Add an unhurt fighter with the actor's stats."""
    twin = enlist(play, play.actor["name"], {key: play.actor[key] for key, _ in play.rules.stats})
    play.rules.refresh(twin, heal=True)
    return f"{twin['name']} joins"


def remove(play: Play) -> str:
    """Take the actor off the roster. If it was their turn, it passes on."""
    fight, rules, gone = play.fight, play.rules, play.actor
    their_turn = fight["turn"] == gone["id"]
    fight["fighters"] = [each for each in fight["fighters"] if each is not gone]
    rules.shape.without(fight, gone["id"])
    if their_turn and rules.queue(fight):
        play.working.note(begin_turn(play, rules.queue(fight)[0]), "", "")
    return f"{gone['name']} is removed"


def move(play: Play, *, place: int) -> str:
    """Move the actor to a place in the order, counted from 1."""
    fighters, moved = play.fight["fighters"], play.actor
    check_whole("place", place, 1, len(fighters))
    fighters.remove(moved)
    fighters.insert(place - 1, moved)
    return f"{moved['name']} moves to place {place}"


def drop(play: Play) -> str:
    """Put the actor out of the fight, or back into it, whatever their wounds."""
    fighter = play.actor
    fighter["out"] = not fighter["out"]
    return f"{GM_CALL}: {fighter['name']} is {'out of' if fighter['out'] else 'back in'} the fight"


def next_fight(play: Play, *, keep: Sequence[str], heal: bool = False) -> str:
    """Begin again with some of the fighters. Their wounds stay unless healed."""
    check_flag("heal", heal)
    fight, rules = play.fight, play.rules
    for ident in check_list("keep", keep, 0, MAX_FIGHTERS):
        find(fight, ident, "keep")
    party = [each for each in fight["fighters"] if each["id"] in keep]
    for gone in [each["id"] for each in fight["fighters"] if each["id"] not in keep]:
        for fighter in party:
            rules.fighter.without(fighter, gone)
    for fighter in party:
        rules.refresh(fighter, heal=heal)
    for key, value in rules.new_fight().items():
        if key not in ("rulings", "next_id"):
            fight[key] = value
    fight["fighters"] = party
    if party:
        play.working.note(listed([each["name"] for each in party]), "healed" if heal else "kept", "")
    return "New fight"


def _unused(name: str, taken: list[str]) -> str:
    stem = name.rstrip("0123456789").rstrip(" ")[: MAX_NAME - 3]
    count = 1
    while name in taken:
        count += 1
        name = f"{stem} {count}".strip()
    return name
