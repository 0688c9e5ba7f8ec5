"""The processes that play a match's fights for `rulespy match`, and its progress bar."""

from __future__ import annotations

import json
import signal
import sys
from functools import lru_cache
from multiprocessing import Pool
from typing import Self

from rulespy.match.playing import Match
from rulespy.match.tally import Tally

_BATCH = 20
_BAR = 30


@lru_cache(maxsize=8)
def match_of(job: str) -> Match:
    """The match of a job, which is the JSON of its game, its fight and the two tactics."""
    game, fight, tactic_a, tactic_b = json.loads(job)
    return Match(game, fight, tactic_a=tactic_a, tactic_b=tactic_b)


class Workers:
    """Some processes, which play fights of any match from one seed."""

    def __init__(self, count: int, seed: int) -> None:
        # Ctrl+C reaches every process. Only the first should answer it.
        self._pool = Pool(count, signal.signal, (signal.SIGINT, signal.SIG_IGN))
        self._seed = seed

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.terminate()
        _redraw("")

    def play(self, job: str, first: int, count: int) -> Tally:
        """Play `count` fights from number `first`, with a progress bar if somebody is watching."""
        end = first + count
        spans = ((job, self._seed, at, min(_BATCH, end - at)) for at in range(first, end, _BATCH))
        batches = self._pool.imap_unordered(_play, spans)
        total = next(batches)
        for batch in batches:
            total += batch
            played = first + total.fights
            bar = "#" * (_BAR * played // end)
            _redraw(f"[{bar:{_BAR}}] {played:,} of {end:,}: {total.a_wins} ± {total.margin.percent}")
        return total


def _play(span: tuple[str, int, int, int]) -> Tally:
    return match_of(span[0]).tally(*span[1:])


def _redraw(line: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{line:79}\r", end="", file=sys.stderr, flush=True)
