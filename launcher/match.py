"""`rulespy match`: many fights, on every core."""

from __future__ import annotations

import argparse
import json
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from multiprocessing import Pool
from pathlib import Path

from rulespy.dice import MAX_SEED
from rulespy.games import MATCH_GAMES
from rulespy.match.playing import MAX_FIGHTS, USUAL_FIGHTS, Match, opening_fight
from rulespy.match.tally import Tally
from rulespy.odds import Chance
from rulespy.validate import MAX_FIGHTERS, RulesError, check_whole

from . import Refusal

MAX_WORKERS = 256
_BATCH = 25
_BAR = 30
_SUFFIXES = (".csv", ".tsv", ".txt", ".md", ".json", ".db", ".xlsx", ".ods", ".pdf")
_INTERRUPTED = 128 + signal.SIGINT


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Give the command its arguments."""
    add = parser.add_argument
    add("game", metavar="GAME", help=", ".join(MATCH_GAMES))
    for side, who in (("a", "the party"), ("b", "the enemies")):
        told = f"a stat line of {who}, or a file. Repeat it for more, up to {MAX_FIGHTERS} fighters in all"
        add(f"--{side}", action="append", required=True, metavar="LINE", help=told)
        add(f"--tactic-{side}", default="", metavar="T", help=f"tactics of {who}, such as kick,gang-up")
    told = f"default {USUAL_FIGHTS}, and at most {MAX_FIGHTS}"
    add("--fights", type=int, default=USUAL_FIGHTS, metavar="N", help=told)
    add("--seed", type=int, default=0, metavar="N", help="default 0. One seed always gives one answer")
    for name, such in (("ruling", "ties_hit=true"), ("opening", "range=medium")):
        told = f"such as {such}. Repeat it for more"
        add(f"--{name}", action="append", default=[], type=_setting, metavar="KEY=VALUE", help=told)
    add("--workers", type=int, default=os.cpu_count() or 1, metavar="N", help="default one for each core")
    add("--json", action="store_true", help="print the answer as JSON")


def run(asked: argparse.Namespace) -> int:
    """Play the match and print its answer. Returns the exit status."""
    asked.a, asked.b = [_text("--a", each) for each in asked.a], [_text("--b", each) for each in asked.b]
    try:
        check_whole("fights", asked.fights, 1, MAX_FIGHTS)
        check_whole("seed", asked.seed, 0, MAX_SEED)
        check_whole("workers", asked.workers, 1, MAX_WORKERS)
        fight = opening_fight(
            asked.game, asked.a, asked.b, rulings=dict(asked.ruling), opening=dict(asked.opening)
        )
        make = partial(Match, asked.game, fight, tactic_a=asked.tactic_a, tactic_b=asked.tactic_b)
        match = make()
    except RulesError as error:
        raise Refusal(f"{_argument(error.field)}: {error.message}") from error
    for lines, side in ((asked.a, "party"), (asked.b, "enemy")):
        for read in [each for line in lines for each in match.plan.read(line, side)]:
            for said in [f"skipped {', '.join(read.skipped)}"] * bool(read.skipped) + list(read.notes):
                print(f"rulespy: {read.name}: {said}", file=sys.stderr)
    try:
        tally = _add_up(_batches(make, asked.seed, asked.fights, asked.workers), asked.fights)
    except KeyboardInterrupt:
        return _INTERRUPTED
    print(json.dumps(_figures(tally)) if asked.json else "\n".join(_report(match, tally)))
    return 0


def _text(argument: str, value: str) -> str:
    """A stat line as it is, or the text of the file that it names."""
    if not (os.path.isfile(value) or (value.lower().endswith(_SUFFIXES) and ": " not in value)):
        return value
    try:
        text = Path(value).read_text("utf-8-sig")
    except OSError as error:
        raise Refusal(f"{argument}: Cannot open {value}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise Refusal(f"{argument}: {value} is not UTF-8 text. Save it as CSV UTF-8.") from error
    if not text.strip():
        raise Refusal(f"{argument}: {value} is empty.")
    return text


def _setting(text: str) -> tuple[str, object]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not KEY=VALUE")
    key, value = key.strip().replace("-", "_"), value.strip().lower()
    try:
        return key, json.loads(value)
    except ValueError:
        return key, value


def _argument(field: str) -> str:
    """What the command line calls one of `play_match`'s arguments."""
    name, _, key = field.partition(".")
    return (
        "GAME" if name == "game" else f"--{name.replace('rulings', 'ruling').replace('_', '-')} {key}".strip()
    )


def _batches(make: partial[Match], seed: int, fights: int, workers: int) -> Iterator[Tally]:
    spans = [(seed, first, min(_BATCH, fights - first)) for first in range(0, fights, _BATCH)]
    with Pool(min(workers, len(spans)), _start_worker, (make,)) as pool:
        yield from pool.imap_unordered(_play, spans)


_match: Match


def _start_worker(make: partial[Match]) -> None:
    global _match
    # Ctrl+C reaches every process. Only the first should answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _match = make()


def _play(span: tuple[int, int, int]) -> Tally:
    return _match.tally(*span)


def _add_up(batches: Iterator[Tally], fights: int) -> Tally:
    """Their sum, with a progress bar meanwhile if somebody is watching."""
    total = next(batches)
    try:
        for batch in batches:
            total += batch
            bar = "#" * (_BAR * total.fights // fights)
            _redraw(f"[{bar:{_BAR}}] {total.fights:,} of {fights:,}: {total.a_wins} ± {total.margin.percent}")
    finally:
        _redraw("")
    return total


def _redraw(line: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{line:79}\r", end="", file=sys.stderr, flush=True)


def _figures(tally: Tally) -> dict[str, object]:
    return {
        "a_wins": tally.a_wins.percent,
        "b_wins": tally.b_wins.percent,
        "undecided": tally.undecided.percent,
        "margin": tally.margin.percent,
        "rounds": tally.rounds.scaled(100) / 100,
        "fights": tally.fights,
        "actions": tally.actions,
    }


def _report(match: Match, tally: Tally) -> Sequence[str]:
    def share(count: int) -> str:
        margin = tally.margin_of(count)
        if 0 < count < tally.fights:
            return f"{Chance(count, tally.fights)} ± {margin.percent}"
        # Here the whole of the interval lies to one side.
        width = Chance(2 * margin.numerator, margin.denominator)
        return f"over {width.opposite}" if count else f"under {width}"

    plan = match.plan
    lines = [f"A wins: {share(tally.won)}", f"B wins: {share(tally.lost)}"]
    lines += [f"Undecided: {share(tally.fights - tally.won - tally.lost)}"]
    lines += [f"Estimated from {tally.fights:,} fights, of {tally.rounds} rounds on average.", ""]
    for name, downs, deaths in zip(tally.names, tally.downs, tally.deaths, strict=True):
        lines.append(f"{name}: down {share(downs)}" + f", dead or dying {share(deaths)}" * plan.tells_death)
    for label, side in (("A", "party"), ("B", "enemy")):
        lines += ["", f"Side {label}: {' '.join(plan.describe(match.tactics[side]))}"]
    return [*lines, "", *plan.notes]
