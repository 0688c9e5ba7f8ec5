"""A round of each game, played by pressing the tracker's own controls: how many taps, and how slow."""

from __future__ import annotations

import json
import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from statistics import median
from typing import Any

from benchmarks import people
from benchmarks.rig import Phone, Rig, Row, note, pages_with
from rulespy.characters import add_action, read_characters
from rulespy.checks import MAX_FIGHTERS
from rulespy.endworld.maps import MAX_SECTORS
from rulespy.endworld.stress import MAX_SYSTEMS
from rulespy.fight.state import is_over
from rulespy.games import rules_of

MOST_TAPS = {"firefight": 30, "endworld": 35, "roanapur": 50, "red-markets": 19, "rustpnk": 21}
ROUNDS = 3
CROWD_ALLOWANCE = 3


class Gm:
    """Presses controls in one tracker.

    Attributes:
        times: The milliseconds of each tap until it is painted, by what it does.
    """

    def __init__(self, phone: Phone, url: str, game: str) -> None:
        self.page, self.phone, self.game = phone.page, phone, game
        self.times: dict[str, list[float]] = defaultdict(list)
        self.taps = 0
        phone.load(f"{url}fight/{game}/")

    @property
    def fight(self) -> Any:
        return json.loads(self.page.evaluate("document.querySelector('rules-fight').history.now.fight"))

    def begin(self, fight: object, log: Sequence[object] = ()) -> None:
        """Put a fight in the tracker, untimed."""
        save = {"format": "rulespy-fight", "version": 2, "game": self.game, "fight": fight, "log": log}
        file: Any = {
            "name": "fight.json",
            "mimeType": "application/json",
            "buffer": json.dumps(save).encode(),
        }
        self.page.locator("rules-fight input[type=file]").set_input_files(file)
        self.page.locator("[data-state=ready] [data-last]", has_text="Imported").wait_for()

    def has(self, selector: str) -> bool:
        return bool(self.page.locator(f"rules-fight {selector}").filter(visible=True).count())

    def press(self, selector: str, nth: int = 0) -> None:
        controls = self.page.locator(f"rules-fight {selector}").filter(visible=True)
        control = controls.nth(nth % controls.count())
        kind = control.get_attribute("data-do") or ""
        self.times[kind].append(control.evaluate("control => probe.press(control)"))
        self.taps += 1

    def play_round(self, real_dice: random.Random | None = None) -> None:
        """From before initiative, until everyone has attacked once, or twice in Roanapur Quest.

        With `real_dice`, the players roll their own and the phone rolls only for enemies.
        """
        attacks: Counter[str] = Counter()
        while not self._done(attacks):
            up = self.page.locator("[data-fighter][aria-current]")
            who = up.get_attribute("data-fighter") or "" if up.count() else ""
            if real_dice and self.has("[data-do=face]"):
                self._report_dice(real_dice)
            elif self.has(".rs-move"):
                # With no dice to roll, the results take turns.
                outcome = self.game == "rustpnk" and not self.has(".rs-move .rs-primary")
                self.press(
                    ".rs-move [data-do=option]" if outcome else ".rs-move .rs-primary", self.taps * outcome
                )
            elif self.game == "rustpnk" and attacks[who]:
                self._pass_the_spotlight(attacks)
            elif self.has(".rs-bar [data-do=attack]"):
                self.press(".rs-bar [data-do=attack]", self.taps)
                attacks[who] += 1
            elif self.has("[data-highlight=attack]") and attacks[who] < (2 if self.game == "roanapur" else 1):
                self.press("[data-attack]", attacks.total())
                attacks[who] += 1
            else:
                self.press(".rs-bar .rs-primary" if self.has(".rs-bar .rs-primary") else ".rs-onward")

    def _report_dice(self, dice: random.Random) -> None:
        """One tap for what the tray asks: a number called out where it takes one, or else a die."""
        if self.has("[data-do=roll-enemies]"):
            self.press("[data-do=roll-enemies]")
        elif self.page.locator(".rs-tray-name b").inner_text().startswith(("Mook", "The Market")):
            self.press("[data-do=roll]")
        elif self.has("[data-do=call]"):
            self.press("[data-do=call]", dice.randrange(5))
        else:
            self.press("[data-do=face]", dice.randrange(60))

    def least_taps(self) -> int:
        """The taps so far that no tracker could save: each die or number called out, target and choice."""
        return sum(len(self.times.get(kind, ())) for kind in ("face", "call", "attack", "option"))

    def _done(self, attacks: Counter[str]) -> bool:
        fight = self.fight
        if is_over(fight):
            return True
        if self.game != "rustpnk":
            return bool(fight["round"] > 1)
        return not self.has(".rs-move") and all(
            attacks[each["id"]] or each["out"] for each in fight["fighters"]
        )

    def _pass_the_spotlight(self, attacks: Counter[str]) -> None:
        waiting = [
            each["id"] for each in self.fight["fighters"] if not attacks[each["id"]] and not each["out"]
        ]
        go_now = f":is({', '.join(f'[data-fighter={each}]' for each in waiting)}) [data-text*=give-turn]"
        self.press(go_now if self.has(go_now) else ".rs-bar [data-text*=shift-momentum]")

    def slowest(self) -> tuple[float, str]:
        """The kind of tap with the longest median time."""
        return max((median(times), f"{self.game} {kind}") for kind, times in self.times.items())


def table_fight(game: str, enemies: int = 6) -> Any:
    """The party and some enemies, before the first round."""
    rules = rules_of(game)
    fight = rules.new_fight()
    for line in [*people.party(game), people.enemies(game, enemies)]:
        (read,) = read_characters(game, line)
        assert read.character, read.errors
        rules.step(fight, add_action(read.character, read.count))
    return fight


@cache
def _played(rig: Rig) -> list[tuple[Gm, list[int]]]:
    played = []
    for game in MOST_TAPS:
        with rig.stranger() as profile:
            gm, counts = Gm(Phone(profile), rig.url, game), []
            for _ in range(ROUNDS):
                gm.begin(table_fight(game))
                gm.taps = 0
                gm.play_round()
                counts.append(gm.taps)
            played.append((gm, counts))
    return played


@cache
def navigation(rig: Rig) -> float:
    plain = sorted(set(pages_with(rig.site, "")) - set(pages_with(rig.site, "<rules-")))
    with Phone(rig.regular) as phone:
        phone.load(rig.url)
        return float(median(phone.probe("navigate", rig.url + page) for page in plain))


def taps_a_round(rig: Rig) -> Row:
    """The phone rolls, and the GM picks each player's target. The worst of a few rounds counts."""
    played = _played(rig)
    for gm, counts in played:
        note(f"{gm.game}: {counts}")
    return Row(
        "Taps for a round of four against six, initiative included",
        ", ".join(f"{gm.game} {max(counts)}" for gm, counts in played),
        ", ".join(map(str, MOST_TAPS.values())),
        all(max(counts) <= MOST_TAPS[gm.game] for gm, counts in played),
    )


def taps_with_real_dice(rig: Rig) -> Row:
    """The same round, with the players' dice tapped in. The median of a few rounds counts."""
    results = {}
    for game in MOST_TAPS:
        with rig.stranger() as profile:
            gm, rounds = Gm(Phone(profile), rig.url, game), []
            for seed in range(ROUNDS):
                gm.begin(table_fight(game))
                gm.taps = 0
                gm.times.clear()
                gm.play_round(random.Random(seed))
                rounds.append((gm.taps, gm.least_taps()))
            note(f"{game}: {rounds}")
            results[game] = sorted(rounds)[ROUNDS // 2]
    return Row(
        "Taps for that round when players roll real dice, against the least that the rules allow",
        ", ".join(f"{game} {taps} against {least}" for game, (taps, least) in results.items()),
        "Reported",
        True,
    )


def tap_with_ten(rig: Rig) -> Row:
    """The taps of those rounds."""
    return _against_navigation(rig, "with ten fighters", [gm for gm, _ in _played(rig)], 1)


def tap_in_a_crowd(rig: Rig) -> Row:
    """A player's taps with a full roster, and an edit of the largest mech."""
    gms = []
    for game in MOST_TAPS:
        with rig.stranger() as profile:
            gm = Gm(Phone(profile), rig.url, game)
            gm.begin(table_fight(game, MAX_FIGHTERS - len(people.NAMES)))
            _open_a_crowd(gm)
            if game == "endworld":
                _edit_the_largest_mech(gm)
            gms.append(gm)
    return _against_navigation(
        rig, f"with {MAX_FIGHTERS} fighters, or the largest mech", gms, CROWD_ALLOWANCE
    )


def _open_a_crowd(gm: Gm) -> None:
    """Initiative, then a few attacks and turns."""
    while not gm.has("[data-attack]") or gm.has(".rs-move"):
        gm.press(".rs-move .rs-primary" if gm.has(".rs-move") else ".rs-bar .rs-primary")
    for _ in range(ROUNDS):
        if gm.has("[data-attack]"):
            gm.press("[data-attack]")
        while gm.has(".rs-move"):
            gm.press(
                ".rs-move .rs-primary"
                if gm.has(".rs-move .rs-primary")
                else ".rs-move :is([data-do=option], [data-do=allow])"
            )
        gm.press(".rs-steps [data-do=undo]")
        if gm.has(".rs-move"):
            gm.press(".rs-move [data-do=close]")
        gm.press(".rs-onward")


def _edit_the_largest_mech(gm: Gm) -> None:
    rules, fight = rules_of("endworld"), table_fight("endworld")
    names = [f"Sector {number}" for number in range(MAX_SECTORS)]
    links = [[a, b] for a, b in zip(names, names[1:])]
    rules.step(
        fight,
        {"do": "map", "actor": "f1", "sectors": names, "links": links, "facing": names[:1], "edges": names},
    )
    for sector in names:
        for number in range(
            MAX_SYSTEMS
            - len(next(s for s in fight["fighters"][0]["sectors"] if s["name"] == sector)["systems"])
        ):
            rules.step(
                fight, {"do": "add-system", "actor": "f1", "sector": sector, "name": f"System {number}"}
            )
    gm.begin(fight)
    for _ in range(ROUNDS):
        gm.press("[data-fighter=f1] .rs-fighter")
        gm.press(".rs-fighter-card [data-text^='[\"Edit\"']")
        gm.press('[data-do=section][data-text="sectors.3"]')
        gm.press('.rs-move [data-do=step][data-text="1"]')
        gm.press(".rs-move [data-do=done]")
        gm.press(".rs-fighter-card [data-do=close]")


def _against_navigation(rig: Rig, what: str, gms: list[Gm], allowance: int) -> Row:
    for gm in gms:
        note(f"{gm.game}: " + ", ".join(f"{kind} {median(times):.0f}" for kind, times in gm.times.items()))
    (time, kind), plain = max(gm.slowest() for gm in gms), navigation(rig)
    return Row(
        f"A tracker's slowest tap {what}, against a navigation",
        f"{time / plain:.2f} times as long: {time:.0f} ms ({kind}) against {plain:.0f} ms",
        f"{allowance} or less",
        time <= allowance * plain,
    )
