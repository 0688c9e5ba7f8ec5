"""Passing the turn. The roster is the order, and `acted` is who has had a turn this round.

That way, whoever is added, moved or removed, nobody is skipped and nobody goes twice.
"""

from __future__ import annotations

from collections.abc import Sequence

from rulespy.checks import MAX_AMOUNT, RulesError
from rulespy.dice import D10, Throw
from rulespy.fight.names import family_name, taken_names
from rulespy.fight.play import GM_CALL, Play
from rulespy.fight.state import Fight, Person, names_of, standing
from rulespy.words import listed


def next_turn(play: Play[Fight[Person], Person]) -> str:
    """End the turn and begin the next, in a new round if everyone has acted."""
    fight, rules = play.fight, play.rules
    if not fight["fighters"]:
        raise RulesError("action", "Add a fighter first.")
    present = [] if play.silent else standing(fight)
    _leave_turn(play, put_off=fight["turn"] in fight["put_off"])
    up = rules.next_up(play) if fight["round"] else None
    if not up:
        paused = rules.pauses == "always" or (rules.pauses == "between" and fight["round"])
        if fight["round"]:
            rules.end_round(play)
        fight["round"], fight["acted"], fight["put_off"] = min(fight["round"] + 1, MAX_AMOUNT), [], []
        up = None if paused else rules.next_up(play)
    title = begin_turn(play, up) if up else f"{rules.round_word} {fight['round']} begins"
    fallen = present and [each for each in present if each["out"]]
    return f"{title}. Out of the fight: {names_of(fallen)}" if fallen else title


def give_turn(play: Play[Fight[Person], Person]) -> str:
    """Let the actor go now, whatever the order. Whoever was up and has done nothing keeps their turn."""
    _leave_turn(play, put_off=play.fight["idle"])
    play.fight["round"] = max(1, play.fight["round"])
    return f"{GM_CALL}: {begin_turn(play, play.actor)}"


def begin_turn(play: Play[Fight[Person], Person], fighter: Person) -> str:
    """Give this fighter the turn, and return the log's line for that."""
    fight, ident = play.fight, fighter["id"]
    fight["turn"], fight["idle"] = ident, True
    if ident in fight["put_off"]:
        fight["put_off"].remove(ident)
    else:
        play.rules.begin_turn(play, fighter)
    if ident not in fight["acted"]:
        fight["acted"].append(ident)
    return "" if play.silent else f"{fighter['name']} is up"


def under_way(fight: Fight[Person]) -> bool:
    """Whether anyone has acted this round, or let their turn go by."""
    return any(ident != fight["turn"] or not fight["idle"] for ident in fight["acted"])


def lead_off(play: Play[Fight[Person], Person]) -> Person | None:
    """After initiative, begin the round with the new leader and return them, unless it is under way."""
    fight = play.fight
    if under_way(fight):
        return None
    _leave_turn(play, put_off=True)
    fight["round"] = max(1, fight["round"])
    waiting = play.rules.queue(fight)
    if not waiting:
        return None
    begin_turn(play, waiting[0])
    return waiting[0]


def initiative_groups(fight: Fight[Person], fighters: Sequence[Person]) -> list[list[Person]]:
    """The fighters as they roll initiative: alone, or like enemies together if the GM has chosen so.

    The first of a group rolls, and the rest follow them in the order.
    """
    if not fight["one_initiative"]:
        return [[each] for each in fighters]
    taken = taken_names(fight)
    groups: list[list[Person]] = []
    by_name: dict[str, list[Person]] = {}
    for fighter in fighters:
        group = (
            by_name.setdefault(family_name(fighter["name"], taken), []) if fighter["side"] == "enemy" else []
        )
        if not group:
            groups.append(group)
        group.append(fighter)
    return groups


def roll_off(play: Play[Fight[Person], Person], key: str, tied: Sequence[Person], rule: str) -> list[Person]:
    """Tied fighters from first to last. Each rolls a d10, under their id in `key`, until no two are level."""
    if len(tied) < 2:
        return list(tied)
    faces = []
    for each in tied:
        throw = D10 if play.silent else Throw(f"{each['name']}'s tiebreak", goal="highest first")
        faces.append(play.die(key, each, throw, of=each["id"]))
    if play.working.wanted:
        rolls = [f"{each['name']} {face}" for each, face in zip(tied, faces)]
        play.working.note("Tiebreak", listed(rolls), rule)
    order = []
    for highest in sorted(set(faces), reverse=True):
        order += roll_off(play, key, [each for each, face in zip(tied, faces) if face == highest], rule)
    return order


def _leave_turn(play: Play[Fight[Person], Person], *, put_off: bool) -> None:
    fight = play.fight
    ident = fight["turn"]
    if ident and put_off and ident in fight["acted"]:
        fight["acted"].remove(ident)
        fight["put_off"] = [each for each in fight["put_off"] if each != ident] + [ident]
    elif ident:
        play.rules.end_turn(play, play.find(ident))
    fight["turn"] = None
