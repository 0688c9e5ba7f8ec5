"""Actions a second through a match, against the released `advance` on the same interpreter."""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from benchmarks import people
from benchmarks.rig import Rig, Row, note
from rulespy.fight.outcome import Outcome
from rulespy.fight.state import find
from rulespy.firefight.damage_dice import read_damage
from rulespy.games import MATCH_GAMES
from rulespy.match.playing import Match, opening_fight
from rulespy.roanapur.fight.gear import usual_attack
from sitegen import PROJECT
from sitegen.games import find_games
from sitegen.packs import Pack, make_packs, packs_for
from sitegen.precompile import for_micropython
from sitegen.shrink import shrink

TARGET = 4
# Each batch of ours is whole fights, of about this many actions or more.
ACTIONS = 250
# The release's batches share this many of those actions, drawn at random.
REPLAYED = 150
BATCHES = 5
# The release must be able to play this share of the recorded actions.
ALIKE = 0.9

_ADDED = ("anyway", "both_shots", "death_dice", "knockdown_dice", "stun_dice")
_PLAYERS = Path(__file__).with_name("players")
_ON_CPYTHON = """
import player, sys, time
for line in sys.stdin:
    start = time.process_time()
    print(eval(line), time.process_time() - start, flush=True)
"""
_COMMANDS = {
    "MicroPython": ["node", str(_PLAYERS / "micropython.js")],
    "CPython": [sys.executable, "-E", "-S", "-c", _ON_CPYTHON],
}


class Player:
    """A module of `players`, running."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        self._process = process

    def call(self, name: str, argument: object) -> tuple[int, float]:
        """What one of its functions returns, and the seconds of CPU that it took."""
        assert self._process.stdin
        assert self._process.stdout
        print(f"player.{name}({argument!r})", file=self._process.stdin, flush=True)
        value, seconds = self._process.stdout.readline().split()
        return int(value), float(seconds)


def against_released(rig: Rig) -> Row:
    """Four against six, in each game."""
    gains = {name: [_gain(rig.released_site, game, name) for game in MATCH_GAMES] for name in _COMMANDS}
    return Row(
        "Actions a second in a match of each game, against the released `advance`",
        "; ".join(f"{min(each):.1f} to {max(each):.1f} times on {name}" for name, each in gains.items()),
        f"{TARGET} times",
        min(map(min, gains.values())) >= TARGET,
    )


def _gain(released_site: Path, game: str, interpreter: str) -> float:
    match = Match(game, opening_fight(game, people.party(game), [people.enemies(game)]))
    calls, fights = _recorded(game, match)
    given = {"game": game, "fight": match.start, "fights": fights, "batches": BATCHES}
    with (
        _running("ours", interpreter, _ours(game), given) as ours,
        _running("released", interpreter, _released(released_site, game), given) as released,
    ):
        # A few at a time, as MicroPython frees no memory during a call.
        lots = [json.dumps(calls[at : at + 10]) for at in range(0, len(calls), 10)]
        played = sum(released.call("learn", lot)[0] for lot in lots)
        if played < ALIKE * len(calls):
            raise SystemExit(f"The release plays only {played} of {len(calls)} actions of {game}.")
        # Learning has warmed the release up.
        ours.call("play", BATCHES)
        # In turn, so that a slow spell of the machine falls on both.
        turns = [(ours.call("play", batch), released.call("play", batch)) for batch in range(BATCHES)]
    now, then = [sum(actions for actions, _ in side) / sum(time for _, time in side) for side in zip(*turns)]
    note(
        f"{game} on {interpreter}: {now:,.0f} against {then:,.0f}, {now / then:.1f} times. "
        f"The release played {played} of {len(calls)} actions."
    )
    return float(now / then)


def _recorded(game: str, match: Match) -> tuple[list[tuple[Any, Any]], int]:
    """Some of a batch's actions in released form, each with the state before it, and how many fights."""
    calls: list[tuple[Any, Any]] = []
    fights = 0
    while len(calls) < ACTIONS:
        record: list[Outcome[Any]] = []
        match.play(0, fights, record)
        states = [match.start] + [each.fight for each in record]
        calls += [(fight, _as_released(game, fight, each.action)) for fight, each in zip(states, record)]
        fights += 1
    return Random(0).sample(calls, REPLAYED), fights


def _as_released(game: str, fight: Any, action: Any) -> dict[str, Any]:
    """The same action with the same dice, but without the rolls and choices that were added since."""
    added = () if action["do"] == "saves" else _ADDED
    old = {key: value for key, value in action.items() if value is not None and key not in added}
    old.update({key: old[key][0] for key in old if key.endswith("_die") or key in ("black", "red")})
    actor = find(fight, old["actor"]) if "actor" in old else None
    match game, old["do"]:
        case _, "initiative":
            for key in {"dice" if game == "firefight" else "blacks", "tiebreaks"} & set(old):
                old[key] = {ident: faces[0] for ident, faces in old[key].items()}
        case "firefight", "attack" if actor:
            old["do"] = "shoot"
            # The release also rolls damage that cannot get through.
            needed = read_damage(actor["weapons"][0]["damage"]).count * len(old.get("location_dice", ()))
            old["damage_dice"] = [*old.get("damage_dice", ()), *[1] * needed][:needed]
        case "red-markets", "attack" if actor and actor["side"] == "enemy":
            old["do"] = "market-attack"
        case "roanapur", "attack" if actor:
            old.setdefault("move", usual_attack(actor)[0])
    return old


@cache
def _packs() -> dict[str, Pack]:
    return make_packs([find_games()[game] for game in MATCH_GAMES])


def _ours(game: str) -> Pack:
    """The Python that our site ships for a game's matches."""
    names = packs_for("match-batch", game)
    return {path: source for name in names for path, source in _packs()[name].items()}


def _released(site: Path, game: str) -> Pack:
    """The Python that the released site ships for a game's tracker."""
    folder, names = site / "assets" / "rulespy", ("core", "fight", game, f"{game}-fight")
    packs = [json.loads(file.read_bytes()) for name in names for file in folder.glob(f"{name}.*.json")]
    return {path: source.encode() for pack in packs for path, source in pack["files"].items()}


@cache
def _compiled(path: str, source: bytes) -> tuple[str, bytes]:
    return for_micropython({path: source}).popitem()


@contextmanager
def _running(side: str, interpreter: str, library: Pack, given: object) -> Iterator[Player]:
    files = {path: code for path, code in library.items() if not path.startswith("calculators/")}
    player = (_PLAYERS / f"{side}.py").read_text("utf-8")
    if interpreter == "MicroPython":
        files["player.py"] = shrink(player).encode()
        files = dict(_compiled(path, code) for path, code in files.items())
    else:
        # From the source, as the packs are made for the browser. The release's packs run on CPython too.
        files = {path: code for path, code in files.items() if path.startswith("rulespy/")}
        if side == "ours":
            files = {path: (PROJECT / path).read_bytes() for path in files}
        files["player.py"] = player.encode()
    with tempfile.TemporaryDirectory() as folder:
        for path, code in {**files, "given.json": json.dumps(given).encode()}.items():
            Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, path).write_bytes(code)
        pipe = subprocess.PIPE
        with subprocess.Popen(_COMMANDS[interpreter], stdin=pipe, stdout=pipe, cwd=folder, text=True) as run:
            yield Player(run)
