"""A tracker's tap with a full roster, early and late in a fight."""

from __future__ import annotations

import json
from statistics import median
from typing import Any

from benchmarks.rig import Phone, Rig, Row, note
from calculators.page import handle
from rulespy.checks import MAX_FIGHTERS
from sitegen.games import Game, find_games

SHORT, LONG = 200, 2000
# So many of the last actions are really played, which fills the undo history. The rest are imported.
PLAYED = 200
TIMED = 15
FLAT = 1.25

Tap = dict[str, Any]


class Script:
    """A fight played on CPython: the game's example, filled up to a full roster, going turn after turn.

    Attributes:
        taps: For each action, the taps that made it.
        saves: The fight as a file, by the number of actions in it, where the browser takes over.
    """

    def __init__(self, game: Game) -> None:
        self._asking = {"name": game.slug, "place": {"root": "/", "prefix": "rsf", "rules": game.rules}}
        self._blank = self._ask(tracker="blank")
        self._state: dict[str, Any] = {"fight": None, "view": None}
        self._log: list[Any] = []
        self._pending: list[Tap] = []
        self.taps: list[list[Tap]] = []
        self.saves: dict[int, dict[str, Any]] = {}
        self._tap("example")
        while len(self._state["fight"]["fighters"]) < MAX_FIGHTERS:
            self._tap("set", "new-name", f"Extra {len(self._log)}")
            self._tap("join")
        while len(self.taps) < LONG + TIMED:
            if not (self._tap("move", "", "next") or self._settle()):
                raise SystemExit(f"{game.name}'s Next stopped after {len(self.taps)} actions.")

    def _ask(self, **request: object) -> Any:
        return json.loads(handle(json.dumps({**self._asking, **request})))

    def _settle(self) -> bool:
        """Finish the form that Next opened."""
        return self._tap("roll") or self._tap("apply") or self._tap("override")

    def _tap(self, do: str, key: str = "", text: str = "") -> bool:
        tap = {"do": do, "key": key, "text": text, "seed": len(self._log)}
        reply = self._ask(tracker="tap", tap=tap, **self._state)
        self._state = {"fight": reply.get("fight", self._state["fight"]), "view": reply["view"]}
        self._pending.append(tap)
        if "entry" not in reply:
            return False
        self._log.append(reply["entry"])
        self.taps.append(self._pending)
        self._pending = []
        if len(self._log) == LONG - PLAYED:
            fight = {"game": self._asking["name"], "fight": reply["fight"], "log": list(self._log)}
            self.saves[len(self._log)] = {**self._blank, **fight}
        return True


def long_against_short(rig: Rig) -> Row:
    """The median time of the next few actions, each until it is painted, in each game."""
    times = []
    for game in (game for game in find_games().values() if game.has_tracker):
        script = Script(game)
        short, long = (_action_time(rig, game, script, length) for length in (SHORT, LONG))
        note(f"{game.name}: {short:.0f} ms at {SHORT} actions, {long:.0f} ms at {LONG:,}")
        times.append((long / short, short, long))
    growth, short, long = max(times)
    return Row(
        f"A tracker's tap with {MAX_FIGHTERS} fighters, at {LONG:,} actions against {SHORT}",
        f"{growth:.2f} times as long at worst: {long:.0f} ms against {short:.0f} ms",
        "Flat",
        growth <= FLAT,
    )


def _action_time(rig: Rig, game: Game, script: Script, length: int) -> float:
    with rig.stranger() as profile:
        phone = Phone(profile, slow=False)
        phone.load(f"{rig.url}fight/{game.slug}/")
        if save := script.saves.get(length - PLAYED):
            phone.page.locator("rules-fight input[type=file]").set_input_files(
                {"name": "fight.json", "mimeType": "application/json", "buffer": json.dumps(save).encode()}
            )
            phone.page.get_by_text("Fight imported").wait_for()
        phone.probe("play", [tap for taps in script.taps[length - PLAYED : length] for tap in taps], False)
        phone.throttle(True)
        times = [phone.probe("play", taps, True)[-1] for taps in script.taps[length : length + TIMED]]
        if (logged := phone.probe("actions")) != length + TIMED:
            raise SystemExit(f"{game.name}'s log has {logged} actions, not {length + TIMED}.")
    return float(median(times))
