"""Who is in the fight: adding, copying, moving and removing fighters, and keeping the party."""

from __future__ import annotations

from typing import Annotated, TypedDict

from rulespy.checks import MAX_FIGHTERS, RulesError, check_name, check_whole
from rulespy.fight.names import family_name, numbered_name, retire_name, taken_names
from rulespy.fight.play import GM_CALL, Play
from rulespy.fight.shapes import Flag, Values, Whole
from rulespy.fight.state import Fight, Person, fighter_ids, names_of
from rulespy.fight.turns import begin_turn


class Several(TypedDict):
    count: Annotated[int, Whole("How many", 1, MAX_FIGHTERS)]


class Reorder(TypedDict):
    place: Annotated[int, Whole("Place", 1, MAX_FIGHTERS).required()]


class NextFight(TypedDict):
    keep: Annotated[list[str] | None, fighter_ids("Keep").optional()]
    heal: Annotated[bool, Flag("Heal, repair and reload")]


def add_fighter(play: Play[Fight[Person], Person], values: Values, *, numbered: bool = False) -> Person:
    """Put a new fighter with these values at the end of the order. A name that is taken gains a number."""
    fight, rules = play.fight, play.rules
    if len(fight["fighters"]) >= MAX_FIGHTERS:
        raise RulesError("name", f"A fight holds up to {MAX_FIGHTERS} fighters.")
    fighter, taken = rules.fighter.filled(values), taken_names(fight)
    name = fighter["name"] = check_name("name", fighter["name"])
    if numbered or name in taken:
        fighter["name"] = numbered_name(family_name(name, taken), taken)
    ids = [each["id"] for each in fight["fighters"]]
    while not fighter["id"] or fighter["id"] in ids:
        fighter["id"] = f"f{fight['next_id']}"
        fight["next_id"] += 1
    fight["fighters"].append(fighter)
    rules.reconcile(play, fighter, rules.fighter.blank())
    return fighter


def add(play: Play[Fight[Person], Person], given: Several) -> str:
    """Add a fighter, or `count` numbered ones. Any of a fighter's values may be given beside their `name`."""
    count = given["count"]
    added = [add_fighter(play, play.action, numbered=count > 1) for _ in range(count)]
    return f"{added[0]['name']} joins" if count == 1 else f"{added[0]['name']} to {added[-1]['name']} join"


def copy(play: Play[Fight[Person], Person]) -> str:
    """Add an unhurt fighter with the actor's stats and side."""
    rules, twin = play.rules, play.rules.fighter.copy(play.actor)
    rules.harm.reset(twin)
    rules.heal(twin)
    rules.refresh(play, twin)
    twin["id"], twin["out"] = "", False
    return f"{add_fighter(play, twin)['name']} joins"


def remove(play: Play[Fight[Person], Person]) -> str:
    """Take the actor off the roster. If it was their turn, it passes on."""
    fight, rules, gone = play.fight, play.rules, play.actor
    their_turn = play.in_turn
    fight["fighters"] = [each for each in fight["fighters"] if each is not gone]
    rules.shape.without(fight, gone["id"])
    retire_name(fight, gone)
    if their_turn and rules.queue(fight):
        play.working.note(begin_turn(play, rules.queue(fight)[0]), "", "")
    return f"{gone['name']} is removed"


def reorder(play: Play[Fight[Person], Person], given: Reorder) -> str:
    """Move the actor to a `place` in the order, counted from 1.

    If that puts someone who has yet to act ahead of whoever is up, and they have done nothing, their turn
    comes again in its new place.
    """
    fight, moved = play.fight, play.actor
    order = [each for each in fight["fighters"] if each is not moved]
    order.insert(check_whole("place", given["place"], 1, len(order) + 1) - 1, moved)
    ahead_before = _waiting_ahead(play)
    fight["fighters"] = order
    ahead, up = _waiting_ahead(play), fight["turn"]
    if up and fight["idle"] and (ahead - ahead_before or not ahead):
        fight["put_off"] = [each for each in fight["put_off"] if each != up] + [up] * bool(ahead)
    return f"{moved['name']} moves to place {given['place']}"


def drop(play: Play[Fight[Person], Person]) -> str:
    """Put the actor out of the fight, or back into it, whatever their wounds."""
    fighter = play.actor
    fighter["out"] = not fighter["out"]
    return f"{GM_CALL}: {fighter['name']} is {'out of' if fighter['out'] else 'back in'} the fight"


def heal(play: Play[Fight[Person], Person]) -> str:
    """Mend all of the actor's harm, repair and reload, and put them back in the fight."""
    play.actor["out"] = False
    play.rules.heal(play.actor)
    return f"{GM_CALL}: {play.actor['name']} is healed"


def next_fight(play: Play[Fight[Person], Person], given: NextFight) -> str:
    """Begin again with the fighters to `keep`: by default all but enemies. Wounds stay unless they `heal`."""
    fight, rules, keep = play.fight, play.rules, given["keep"]
    if keep is None:
        keep = [each["id"] for each in fight["fighters"] if each["side"] != "enemy"]
    gone = [each["id"] for each in fight["fighters"] if each["id"] not in keep]
    fight["fighters"] = [each for each in fight["fighters"] if each["id"] in keep]
    for ident in gone:
        rules.shape.without(fight, ident)
    rules.scene.reset(fight)
    for fighter in fight["fighters"]:
        if given["heal"]:
            fighter["out"] = False
            rules.heal(fighter)
        rules.refresh(play, fighter)
    if keep:
        play.working.note(names_of(fight["fighters"]), "healed" if given["heal"] else "kept", "")
    return "New fight"


def _waiting_ahead(play: Play[Fight[Person], Person]) -> set[str]:
    """The ids of those who have yet to act, and stand above whoever is up."""
    fight = play.fight
    ids = [each["id"] for each in fight["fighters"]]
    above = ids[: ids.index(fight["turn"])] if fight["turn"] else []
    return {each["id"] for each in play.rules.queue(fight) if each["id"] in above}
