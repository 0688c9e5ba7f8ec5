"""The library: how many taps set up a fight, and whether a large one is any slower."""

from __future__ import annotations

import json
from collections import defaultdict
from statistics import median
from typing import Any

from benchmarks import people
from benchmarks.rig import Phone, Rig, Row, note
from benchmarks.rounds import MOST_TAPS

FIRST_TIME, FROM_THE_LIBRARY = 25, 3
SMALL, LARGE = 5, 500
TURNS = 7
ALLOWANCE = 1.25
# Types in a box when it is clicked, so that the probe can time a keystroke as it does a tap.
_TYPE = """(box, text) => probe.press({click() {
    box.value = text;
    box.dispatchEvent(new Event("input", {bubbles: true}));
}})"""


class Hand:
    """Presses and types on whatever page is open, and counts each as a tap."""

    def __init__(self, phone: Phone) -> None:
        self.page, self.phone, self.taps = phone.page, phone, 0

    def press(self, selector: str) -> float:
        return self._use(selector, "control => probe.press(control)")

    def type(self, name: str, text: str) -> float:
        return self._use(f"[name={name}]", _TYPE, text)

    def add(self, line: str) -> float:
        self.type("new-name", line)
        return self.press(".rs-join > button")

    def start_fight(self) -> None:
        for control in ("[data-key=party]", "[data-key=encounter]", ".rs-onward"):
            self.press(control)
        assert self.page.locator("[data-fighter]").count() == len(people.NAMES) + 6

    def _use(self, selector: str, script: str, given: str = "") -> float:
        self.taps += 1
        return float(self.page.locator(selector).filter(visible=True).first.evaluate(script, given))


def taps_to_set_up(rig: Rig) -> Row:
    """The first time goes through the library, so it leaves the fight prepared for the next."""
    counts = {}
    for game in MOST_TAPS:
        with rig.stranger() as profile:
            hand = Hand(Phone(profile))
            hand.phone.load(f"{rig.url}characters/{game}/")
            for line in people.party(game):
                hand.add(line)
            hand.press("[data-do=tab][data-text=encounter]")
            hand.press("[data-do=new-encounter]")
            hand.add(people.enemies(game))
            hand.press(".rs-foot [data-do=close]")
            hand.press("rules-characters a[href*=fight]")
            prepared = hand.taps
            hand.start_fight()
            counts[game] = hand.taps, hand.taps - prepared
    return Row(
        "Taps to set up four against six: the first time, and from the library",
        ", ".join(f"{game} {first} and {later}" for game, (first, later) in counts.items()),
        f"{FIRST_TIME} and {FROM_THE_LIBRARY}",
        all(first <= FIRST_TIME and later <= FROM_THE_LIBRARY for first, later in counts.values()),
    )


def large_against_small(rig: Rig) -> Row:
    """The same work in two libraries, by turns."""
    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    with rig.stranger() as one, rig.stranger() as other:
        hands = {SMALL: Hand(Phone(one)), LARGE: Hand(Phone(other))}
        for size, hand in hands.items():
            _fill(hand, rig.url, size)
        for turn in range(TURNS):
            for size, hand in hands.items():
                for kind, time in _work(hand, rig.url, turn).items():
                    times[kind][size].append(time)
    medians = {kind: (median(each[LARGE]), median(each[SMALL])) for kind, each in times.items()}
    note(", ".join(f"{kind} {large:.0f} against {small:.0f}" for kind, (large, small) in medians.items()))
    ratio, kind = max((large / small, kind) for kind, (large, small) in medians.items())
    large, small = medians[kind]
    return Row(
        f"A library of {LARGE} against one of {SMALL}",
        f"{ratio:.2f} times as long at worst: {large:.0f} ms against {small:.0f} ms ({kind})",
        "Flat within 25%",
        ratio <= ALLOWANCE,
    )


def _fill(hand: Hand, url: str, size: int) -> None:
    party, mook = people.party("firefight"), people.enemies("firefight").partition(" ")[2]
    lines = party + [mook.replace("Mook", f"Mook {number}") for number in range(size - len(party))]
    parts: dict[str, object] = {"characters": lines, "encounters": [], "fights": [], "rulings": {}}
    backup = {"format": "rulespy-backup", "version": 1, "games": {"firefight": parts}}
    file: Any = {"name": "a.json", "mimeType": "application/json", "buffer": json.dumps(backup).encode()}
    hand.phone.load(f"{url}characters/firefight/")
    hand.page.locator("input[type=file]").set_input_files(file)
    hand.page.locator("[data-state=ready] [data-last]", has_text=f"Added {size} characters").wait_for()


def _work(hand: Hand, url: str, turn: int) -> dict[str, float]:
    """The time of each thing that a GM does. It leaves the tracker empty again."""
    times = {"library start": hand.phone.load(f"{url}characters/firefight/")}
    times["list"] = hand.press("[data-do=tab][data-text=enemy]")
    times["add"] = hand.add(f"Extra {turn}: REF 5")
    times["undo"] = hand.press("[data-do=undo]")
    times["open"] = hand.press("[data-do=open]")
    times["step"] = hand.press(f'[data-do=step][data-text="{-1 if turn % 2 else 1}"]')
    times["save"] = hand.press(".rs-foot [data-do=close]")
    hand.press("[data-do=tab][data-text=party]")
    times["tracker start"] = hand.phone.load(f"{url}fight/firefight/")
    times["pick"] = hand.press("[data-key=party]")
    times["tracker tap"] = hand.press(".rs-steps [data-do=undo]")
    return times
