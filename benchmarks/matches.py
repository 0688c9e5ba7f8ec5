"""Who would win, in the page: what a second worker gains, memory, and the wait for a sharp answer."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple
from urllib.parse import urlencode

from playwright.sync_api import Page

from benchmarks import people
from benchmarks.memory import FLAT
from benchmarks.rig import Phone, Rig, Row, note
from calculators.match.batches import tally_of
from rulespy.games import MATCH_GAMES
from rulespy.match import MAX_FIGHTS

GAIN = 1.7
# An even match needs this many fights to reach ±3 points. An uneven one needs fewer.
SHARP_FIGHTS = 1064
MANY_FIGHTS = 20_000
WARM_UP_MS, WINDOW_MS = 1000, 3000
# Fights that the first blow decides, so that 20,000 of them take seconds.
_SHORT = {
    "endworld": (
        "Ace: person, Dexterity 5, Agility 5; Cannon damage 900, skill 5, optimum 800",
        "Mook: person, Agility 1, Dodging 0",
    ),
    "firefight": ("Ace: REF 10, Awareness 10; Cannon 12d10, skill 10", "Mook: REF 2, BODY 2"),
    "red-markets": ("Ace: SPD 9; Rifle kill, skill 9, charges 10", "Mook: mob, Mass 1, Shamble 9"),
    "roanapur": ("Ace: Str 5, Dex 5, Wits 5, Brawl 5", "Mook: Dex 1, Sta 1, Wits 1"),
}
_PLAYED = "() => [performance.now(), document.querySelector('rules-match').page.players.jobs[0].tally.sums]"


class Pace(NamedTuple):
    """A run, by the seconds from asking for its page."""

    first_answer: float
    fights_a_second: float
    actions_a_second: float
    sharp: float


def two_against_one(rig: Rig) -> Row:
    """Four against six, once the workers are warm. It counts actions, as fights differ in length."""
    gains = {}
    for game in MATCH_GAMES:
        one, two = (_pace(rig, game, False, workers).actions_a_second for workers in (1, 2))
        gains[game] = two / max(1, one)
        note(f"{game}: {one:.0f} actions a second with one worker, and {two:.0f} with two")
    return Row(
        "A match's actions a second, two workers against one",
        ", ".join(f"{game} {gain:.2f}" for game, gain in gains.items()),
        f"{GAIN} times",
        min(gains.values()) >= GAIN,
    )


def until_sharp(rig: Rig) -> Row:
    """From opening the page. A run that outlasts the window is carried forward at the window's pace."""
    paces = {game: (_pace(rig, game, True, 2), _pace(rig, game, False, 2)) for game in MATCH_GAMES}
    for game, (duel, crowd) in paces.items():
        note(
            f"{game}: first answer after {duel.first_answer:.1f} and {crowd.first_answer:.1f} s, "
            f"then {duel.fights_a_second:.0f} and {crowd.fights_a_second:.0f} fights a second"
        )
    return Row(
        "Seconds to ±3 points at even odds, on two workers: a duel / four against six",
        ", ".join(f"{game} {duel.sharp:.1f} / {crowd.sharp:.0f}" for game, (duel, crowd) in paces.items()),
        "Reported",
        True,
    )


def memory(rig: Rig) -> Row:
    """The workers' wasm memory and the page's heap, after the first tenth of a run and after all of it."""
    found = {}
    for game in MATCH_GAMES:
        a, b = _SHORT[game]
        with _playing(rig, game, [a], b, MANY_FIGHTS, 2) as phone:
            phone.page.wait_for_function(f"({_PLAYED})()[1][0] >= {MANY_FIGHTS // 10}", polling=100)
            early = _usage(phone)
            phone.page.wait_for_selector("rules-match[data-state=ready]")
            found[game] = early, late = early, _usage(phone)
        note(f"{game}: wasm {early[0]:.0f} to {late[0]:.0f} MB, heap {early[1]:.2f} to {late[1]:.2f} MB")
    growth = {game: max(after / before for before, after in zip(*both)) for game, both in found.items()}
    return Row(
        f"Growth of memory over {MANY_FIGHTS:,} fights, wasm or heap at worst",
        ", ".join(f"{game} {grown - 1:+.0%}" for game, grown in growth.items()),
        f"Flat within {FLAT - 1:.0%}",
        max(growth.values()) <= FLAT,
    )


@contextmanager
def _playing(rig: Rig, game: str, a: Sequence[str], b: str, fights: int, workers: int) -> Iterator[Phone]:
    with Phone(rig.regular) as phone:
        page = phone.page
        page.add_init_script(f"Object.defineProperty(navigator, 'hardwareConcurrency', {{value: {workers}}})")
        page.goto(f"{rig.url}match/{game}/?{urlencode({'a': a, 'b': b, 'fights': fights}, doseq=True)}")
        page.wait_for_selector("[data-result=a_wins]")
        yield phone


@cache
def _pace(rig: Rig, game: str, duel: bool, workers: int) -> Pace:
    party, enemies = people.party(game)[: 1 if duel else None], people.enemies(game, 1 if duel else 6)
    with _playing(rig, game, party, enemies, MAX_FIGHTS, workers) as phone:
        first, early, late = (_played(phone.page, ms) for ms in (0, WARM_UP_MS, WINDOW_MS))
    seconds, fights, actions = (after - before for before, after in zip(early, late))
    sharp = late[0] + (SHARP_FIGHTS - late[1]) * seconds / max(1, fights)
    return Pace(first[0], fights / seconds, actions / seconds, max(first[0], sharp))


def _played(page: Page, wait_ms: int) -> tuple[float, int, int]:
    """After a wait, the seconds since the page was asked for, and the fights and actions so far."""
    page.wait_for_timeout(wait_ms)
    now, sums = page.evaluate(_PLAYED)
    tally = tally_of((), sums)
    return now / 1000, tally.fights, tally.actions


def _usage(phone: Phone) -> tuple[float, float]:
    """Megabytes of wasm memory in all the workers, and of the page's JavaScript heap."""
    phone.devtools.send("HeapProfiler.collectGarbage")
    heap = phone.devtools.send("Runtime.getHeapUsage")["usedSize"]
    return sum(each.evaluate("Module.HEAPU8.length") for each in phone.page.workers) / 1e6, heap / 1e6
