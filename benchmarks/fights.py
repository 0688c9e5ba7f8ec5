"""A tracker's tap with a full roster, early and late in a fight."""

from __future__ import annotations

import json
from statistics import median
from typing import Any

from benchmarks.rig import Phone, Rig, Row
from calculators.fight.requests import answer
from calculators.fight.tracker import Tracker
from rulespy.checks import MAX_FIGHTERS
from rulespy.fight.saves import log_entry
from sitegen.games import Game, find_games

# Its states are the largest. The history and the log are the same code in every game.
GAME = "endworld"
SHORT, LONG = 200, 2000
TIMED = 31
FLAT = 1.25


class Script:
    """A fight played on CPython: the game's example, filled up to a full roster, going turn after turn.

    Attributes:
        taps: For each action, the taps that made it.
        long_save: The file of the fight at `LONG` actions.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self._tracker = Tracker(game.screen, None, {}, [])
        self._log: list[Any] = []
        self.taps: list[list[dict[str, Any]]] = [[]]
        self.long_save = b""
        self._tap("example")
        while len(self._tracker.fight["fighters"]) < MAX_FIGHTERS:
            self._tap("set", "new-name", f"Extra {len(self._log)}")
            self._tap("join")
        while len(self._log) < LONG + TIMED:
            # Next may open a form, or be refused.
            if not (self._tap("move", "", "next") or any(map(self._tap, ("roll", "apply", "override")))):
                raise SystemExit(f"{game.name}'s Next stopped after {len(self._log)} actions.")

    def _tap(self, do: str, key: str = "", text: str = "") -> bool:
        """Whether it finished an action."""
        tap = {"do": do, "key": key, "text": text, "seed": len(self._log)}
        self.taps[-1].append(tap)
        tracker = self._tracker = Tracker(self._game.screen, self._tracker.fight, self._tracker.view, [])
        tracker.tap(tap)
        if not tracker.outcome:
            return False
        self._log.append(log_entry(tracker.outcome))
        self.taps.append([])
        if len(self._log) == LONG:
            save = answer(self._game.screen, {"tracker": "blank"})
            save.update(game=self._game.slug, fight=tracker.fight, log=self._log)
            self.long_save = json.dumps(save).encode()
        return True


def long_against_short(rig: Rig) -> Row:
    """The first actions are really played, which fills the undo history. The long fight is then imported."""
    game = find_games()[GAME]
    script = Script(game)
    with rig.stranger() as one, rig.stranger() as other:
        early, late = Phone(one), Phone(other)
        for phone in (early, late):
            phone.load(f"{rig.url}fight/{game.slug}/")
            phone.probe("play", [tap for taps in script.taps[:SHORT] for tap in taps], False)
        late.page.locator("rules-fight input[type=file]").set_input_files(
            {"name": "fight.json", "mimeType": "application/json", "buffer": script.long_save}
        )
        late.page.get_by_text("Fight imported").wait_for()
        # In turn, so that a slow spell of the machine falls on both.
        pairs = [
            (_action_time(early, script, SHORT + done), _action_time(late, script, LONG + done))
            for done in range(TIMED)
        ]
    short, long = map(median, zip(*pairs))
    growth = long / short
    return Row(
        f"A tracker's tap with {MAX_FIGHTERS} fighters, at {LONG:,} actions against {SHORT}",
        f"{growth:.2f} times as long: {long:.0f} ms against {short:.0f} ms",
        f"Flat within {FLAT - 1:.0%}",
        growth <= FLAT,
    )


def _action_time(phone: Phone, script: Script, length: int) -> float:
    """The time of the action that follows `length` others, until it is painted."""
    times = phone.probe("play", script.taps[length], True)
    if (logged := phone.probe("actions")) != length + 1:
        raise SystemExit(f"The log has {logged} actions, not {length + 1}.")
    return float(times[-1])
