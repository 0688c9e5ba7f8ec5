"""Who would win, in the page: what a second worker gains, memory, and the wait for a sharp answer."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from urllib.parse import urlencode

from playwright.sync_api import Page

from benchmarks import people
from benchmarks.memory import FLAT
from benchmarks.rig import Phone, Rig, Row, note
from rulespy.games import MATCH_GAMES
from rulespy.match import MAX_FIGHTS

GAIN = 1.7
FIRST_SECONDS = 2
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
_SHOWN = """() => {
  const result = (key) => Number(document.querySelector(`[data-result=${key}]`).dataset.value);
  return { ms: performance.now(), fights: result("fights") };
}"""


def two_against_one(rig: Rig) -> Row:
    """Four against six, once the workers are warm."""
    gains = {}
    for game in MATCH_GAMES:
        one, two = (_fights_a_second(rig, game, workers) for workers in (1, 2))
        gains[game] = two / one
        note(f"{game}: {one:.0f} fights a second with one worker, and {two:.0f} with two")
    return Row(
        "A match's pace, two workers against one",
        ", ".join(f"{game} {gain:.2f}" for game, gain in gains.items()),
        f"{GAIN} times",
        min(gains.values()) >= GAIN,
    )


def until_sharp(rig: Rig) -> Row:
    """From opening the page until it stops by itself, on two workers."""
    found = {game: _seconds(rig, game) for game in MATCH_GAMES}
    firsts = [first for first, _, _ in found.values()]
    sharp = ", ".join(f"{game} {now:.1f} ({then:.1f})" for game, (_, now, then) in found.items())
    return Row(
        "Seconds to ±3 points in the page, four against six. In brackets, the release's for as many fights",
        f"{sharp}. A first estimate after {min(firsts):.1f} to {max(firsts):.1f}",
        f"A first estimate within {FIRST_SECONDS} s",
        max(firsts) <= FIRST_SECONDS,
    )


def _seconds(rig: Rig, game: str) -> tuple[float, float, float]:
    """Until a first estimate, until the end, and the release's, which is carried forward at its warm pace."""
    sides = people.party(game), people.enemies(game)
    with _playing(rig, game, *sides, None, 2) as phone:
        first = phone.page.evaluate(_SHOWN)
        phone.page.wait_for_selector("rules-match[data-state=ready]")
        last = phone.page.evaluate(_SHOWN)
    with _playing(rig, game, *sides, MAX_FIGHTS, 2, rig.released_url) as phone:
        early, late = (_after(phone.page, ms) for ms in (0, WINDOW_MS))
    pace = (late["ms"] - early["ms"]) / (late["fights"] - early["fights"])
    released = early["ms"] + (last["fights"] - early["fights"]) * pace
    note(f"{game}: {last['fights']} fights in {last['ms'] / 1000:.1f} s, against {released / 1000:.1f} s")
    return first["ms"] / 1000, last["ms"] / 1000, released / 1000


def memory(rig: Rig) -> Row:
    """The workers' wasm memory and the page's heap, after the first tenth of a run and after all of it."""
    found = {}
    for game in MATCH_GAMES:
        a, b = _SHORT[game]
        with _playing(rig, game, [a], b, MANY_FIGHTS, 2) as phone:
            phone.page.wait_for_function(f"({_SHOWN})().fights >= {MANY_FIGHTS // 10}", polling=100)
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
def _playing(
    rig: Rig, game: str, a: Sequence[str], b: str, fights: int | None, workers: int, root: str = ""
) -> Iterator[Phone]:
    query = urlencode({"a": a, "b": b, **({"fights": fights} if fights else {})}, doseq=True)
    with Phone(rig.regular) as phone:
        page = phone.page
        page.add_init_script(f"Object.defineProperty(navigator, 'hardwareConcurrency', {{value: {workers}}})")
        page.goto(f"{root or rig.url}match/{game}/?{query}")
        page.wait_for_selector("[data-result=a_wins]")
        yield phone


def _fights_a_second(rig: Rig, game: str, workers: int) -> float:
    with _playing(rig, game, people.party(game), people.enemies(game), MAX_FIGHTS, workers) as phone:
        early, late = (_after(phone.page, ms) for ms in (WARM_UP_MS, WINDOW_MS))
    return 1000 * (late["fights"] - early["fights"]) / (late["ms"] - early["ms"])


def _after(page: Page, wait_ms: int) -> dict[str, float]:
    """What the page shows at its first redraw after a wait."""
    page.wait_for_timeout(wait_ms)
    page.wait_for_function(f"({_SHOWN})().fights > {page.evaluate(_SHOWN)['fights']}", polling=20)
    shown: dict[str, float] = page.evaluate(_SHOWN)
    return shown


def _usage(phone: Phone) -> tuple[float, float]:
    """Megabytes of wasm memory in all the workers, and of the page's JavaScript heap."""
    phone.devtools.send("HeapProfiler.collectGarbage")
    heap = phone.devtools.send("Runtime.getHeapUsage")["usedSize"]
    return sum(each.evaluate("Module.HEAPU8.length") for each in phone.page.workers) / 1e6, heap / 1e6
