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
from rulespy.match.stopping import Goal

GAIN = 1.7
FIRST_SECONDS, PATIENCE_MS = 2, 8000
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
  const over = document.querySelector("rules-match").dataset.state === "ready";
  return { ms: performance.now(), fights: result("fights"), a_wins: result("a_wins"), over };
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
    """From opening the page, on two workers."""
    found = {
        game: (_seconds(rig, rig.url, game), _seconds(rig, rig.released_url, game)) for game in MATCH_GAMES
    }
    firsts = [now[0] for now, _ in found.values()]
    sharp = ", ".join(f"{game} {now[1]:.1f} ({then[1]:.1f})" for game, (now, then) in found.items())
    return Row(
        "Seconds to ±3 points in the page, four against six, with the release's in brackets",
        f"{sharp}. A first estimate after {min(firsts):.1f} to {max(firsts):.1f}",
        f"A first estimate within {FIRST_SECONDS} s",
        max(firsts) <= FIRST_SECONDS,
    )


def _seconds(rig: Rig, root: str, game: str) -> tuple[float, float]:
    """The seconds until a first estimate, and until the margin is 3 points.

    A run that outlasts `PATIENCE_MS` is carried forward at its pace so far. The release does not stop by
    itself, so for it the time is that of the fewest fights that put ±3 on the party's wins alone.
    """
    with _playing(rig, game, people.party(game), people.enemies(game), None, 2, root) as phone:
        page = phone.page
        first = page.evaluate(_SHOWN)
        page.wait_for_function(f"({_SHOWN})().over || performance.now() > {PATIENCE_MS}", polling=50)
        last = page.evaluate(_SHOWN)
    seconds, fights = last["ms"] / 1000, last["fights"]
    if not (last["over"] and root == rig.url):
        share = last["a_wins"] / 100
        # Wilson's margin is 3 points after 61 fights even if they all end alike.
        needed = max(
            61 if root != rig.url else Goal().wanted(), round(1.96**2 * share * (1 - share) / 0.03**2)
        )
        pace = (last["ms"] - first["ms"]) / 1000 / max(1, fights - first["fights"])
        seconds, fights = first["ms"] / 1000 + max(0, needed - first["fights"]) * pace, needed
    note(f"{game} at {root}: {first['ms'] / 1000:.1f} s to an estimate, {seconds:.1f} s to {fights} fights")
    return first["ms"] / 1000, seconds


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
