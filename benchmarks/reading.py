"""Pasting: how soon a large text is previewed, and how that grows with its size."""

from __future__ import annotations

import json
from collections.abc import Callable
from statistics import median

from benchmarks.library import Hand
from benchmarks.rig import Phone, Rig, Row, note
from benchmarks.rounds import navigation

TURNS = 5
ALLOWANCE, GROWTH = 3, 12


def foundry_actor(size: int, turn: int) -> str:
    """At size 1 it has a new actor's 90 skills, and over 52,000 characters."""
    stats = {key: {"base": 6, "tempMod": 0} for key in ("int", "ref", "tech", "cool", "ma", "bt", "emp")}
    rest: dict[str, object] = {
        "img": "icons/svg/item-bag.svg",
        "effects": [],
        "folder": None,
        "sort": 0,
        "flags": {},
    }
    rest["_stats"] = {"systemId": "cyberpunk2020", "coreVersion": "12.331", "createdTime": 1700000000000}
    skill = {"level": 0, "chipLevel": 0, "isChipped": False, "ip": 0, "diffMod": 1, "stat": "ref"}
    skill |= {"flavor": "", "notes": "", "isRoleSkill": False, "askMods": False}
    gun: dict[str, object] = {
        "damage": "3D6",
        "accuracy": "1",
        "shots": "8",
        "rof": "2",
        "range": "50",
        "attackSkill": "Handgun",
    }
    items = [("skill", f"Expert: Subject {number}", skill) for number in range(90 * size)]
    items += [("skill", name, skill | {"level": 5}) for name in ("Handgun", "Melee", "Awareness/Notice")]
    items += [("weapon", name, gun) for name in ("Hornet", "Wasp", "Gnat")]
    listed = [{"name": name, "type": kind, "system": values, **rest} for kind, name, values in items]
    return json.dumps(
        {"name": f"Vex {turn}", "type": "npc", "system": {"stats": stats}, "items": listed}, indent=2
    )


def party(size: int, turn: int) -> str:
    """At size 1, a spreadsheet of 60."""
    rows = [
        f"Runner {turn}-{at}\t{at % 7 + 3}\t{at % 5 + 4}\t6\t{at % 6}\t{at % 4 + 2}\t{at % 3 * 7}"
        f"\tPistol\t2d6+{at % 3 + 1}"
        for at in range(60 * size)
    ]
    return "\n".join(["Name\tREF\tBODY\tMA\tAwareness\tHandgun\tSP\tWeapon\tDamage", *rows])


_TEXTS: dict[str, Callable[[int, int], str]] = {"a Foundry actor": foundry_actor, "a party of 60": party}


def _previewed(rig: Rig, page: str, size: int) -> dict[str, float]:
    """The median time from a paste to its painted preview. Each paste differs, so that none is remembered."""
    times = {}
    with rig.stranger() as profile:
        hand = Hand(Phone(profile))
        hand.phone.load(rig.url + page)
        for what, text in _TEXTS.items():
            first, *later = [hand.type("new-name", text(size, turn)) for turn in range(TURNS + 1)]
            assert hand.page.locator(".rs-previewed .rs-drawing").count() == 1
            times[what] = median(later)
            note(f"{what}, size {size}: {times[what]:.0f} ms, and {first:.0f} ms the first time")
    return times


def against_navigation(rig: Rig) -> Row:
    times, plain = _previewed(rig, "fight/firefight/", 1), navigation(rig)
    return Row(
        "Paste to painted preview, against a navigation",
        ", ".join(f"{what} {time / plain:.1f} times" for what, time in times.items()) + f" {plain:.0f} ms",
        f"At most {ALLOWANCE} times",
        max(times.values()) <= ALLOWANCE * plain,
    )


def ten_times_the_input(rig: Rig) -> Row:
    """In the library, which takes 600 names at once."""
    small, large = (_previewed(rig, "characters/firefight/", size) for size in (1, 10))
    ratios = {what: large[what] / small[what] for what in small}
    return Row(
        "Previewing ten times the text",
        ", ".join(f"{what} {ratio:.1f} times as long" for what, ratio in ratios.items()),
        f"At most {GROWTH} times",
        max(ratios.values()) <= GROWTH,
    )
