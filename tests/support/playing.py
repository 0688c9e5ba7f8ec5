"""Uses any game's sheet as its page does: by the requests that it sends, and by what is on its screen."""

import json
import random
import re

from calculators.page import handle
from calculators.sheet.player.game_sheet import sheet_of
from tests.support.asking import GAMES, Shown, request

SHEETS = [slug for slug, game in GAMES.items() if game.has_sheet]


def ask(game, kind, **values):
    return json.loads(handle(json.dumps(request(game, kind, **values))))


class Player:
    """One sheet: of a stat line, or of the character of this name in a running `fight`."""

    def __init__(self, game, line, fight=None, rulings=()):
        self.game, self.rulings, self.running = game, list(rulings), fight is not None
        self.name = line
        if fight is None:
            begun = ask(game, "begin-sheet", line=line, fight=None, name="")
            self.name, fight = begun["name"], begun["own"]
        self.steps = [{"title": None, "fight": json.dumps(fight), "entries": []}]
        self.view, self.asked = None, []
        self.tap("look")

    @property
    def fight(self):
        return json.loads(self.steps[-1]["fight"])

    @property
    def me(self):
        return next(each for each in self.fight["fighters"] if each["name"] == self.name)

    @property
    def last(self):
        return self.steps[-1]["title"]

    @property
    def text(self):
        return self.shown.text

    @property
    def header(self):
        """The words of the sheet's top line."""
        (inside,) = re.findall('<header class="rs-me">(.*?)</header>', self.shown.reply["html"])
        return " ".join(re.sub("<[^>]*>", " ", inside).split())

    @property
    def fields(self):
        """The keys of the text boxes, menus and switches on screen."""
        return [tag["data-key"] for kind, tag in self.shown.tags if kind in ("input", "select")]

    def controls(self, do):
        return [tag for _, tag in self.shown.tags if tag.get("data-do") == do]

    def having(self, attribute):
        return [tag for _, tag in self.shown.tags if attribute in tag]

    def tap(self, do, key="", text="", seed=1):
        now = self.steps[-1]
        asked = request(
            self.game,
            "sheet-tap",
            tap={"do": do, "key": key, "text": str(text), "seed": seed},
            fight={"text": now["fight"]},
            name=self.name,
            running=self.running,
            view=self.view,
            page={"undo": now["title"], "log": now["entries"], "in_last": len(now["entries"])},
            people={"played": [self.name], "saved": ["Saved"], "enemies": []},
            rulings=self.rulings,
        )
        self.asked.append(asked)
        self.shown = Shown(asked)
        reply = self.shown.reply
        self.view, self.name = reply["view"], reply["name"]
        if step := reply.get("step"):
            fight = json.dumps(reply["fight"], ensure_ascii=False)
            self.steps[len(self.steps) - step["joins"] :] = [{**step, "fight": fight}]
        return self

    def click(self, tag, seed=1):
        return self.tap(tag["data-do"], tag.get("data-key", ""), tag.get("data-text", ""), seed)

    def press(self, label, /, **fields):
        """Presses a move by its label, under More if need be, and types in its fields."""
        if not self._moves(label):
            self.tap("show", text="more")
        assert self._moves(label), f"No {label!r} in {self.text}"
        return self.click(self._moves(label)[0]).fill(**fields)

    def fill(self, **fields):
        """Types in fields by key, with `_` for `-` in those about the target. A choice takes its code."""
        for key, text in fields.items():
            key = key.replace("_", "-") if key.startswith("target_") else key.replace("__", ".")
            assert key in self.fields, f"No field {key} among {self.fields}"
            self.tap("set", key, text)
        return self

    def hit(self, place=None, **fields):
        """I'm hit, the place, the fields and Take."""
        self.tap("hit")
        if place:
            (tag,) = [each for each in self.having("data-place") if each["data-place"] == place]
            self.click(tag)
        return self.fill(**fields).tap("take")

    def attack(self, **fields):
        return self.tap("attack").fill(**fields)

    def faces(self, *faces):
        for face in faces:
            assert self.controls("face"), self.text
            self.tap("face", text=face)
        return self

    def _moves(self, label):
        return [tag for tag in self.controls("move") if json.loads(tag["data-text"])[0] == label]


def random_taps(game, seed, count):
    """Yields a player after each of a seeded run of taps, picked from the controls on screen."""
    rng, ready = random.Random(f"{game}{seed}"), sheet_of(game).ready
    player = Player(game, ready[seed % len(ready)])
    the_pages_own = ("undo", "redo", "export", "copy-link", "put-away", "pick", "ready")
    for _ in range(count):
        tags = [tag for tag in player.having("data-do") if tag["data-do"] not in the_pages_own]
        kinds = sorted({tag["data-do"] for tag in tags})
        onward = [do for do in kinds if do in ("roll", "face", "take", "option", "done", "allow", "move")]
        do = rng.choice(onward if onward and rng.random() < 0.6 else kinds)
        if player.fields and rng.random() < 0.25:
            player.tap("set", rng.choice(player.fields), rng.choice(["1", "3", "12", "25", "", "x", "yes"]))
        else:
            player.click(rng.choice([tag for tag in tags if tag["data-do"] == do]), rng.getrandbits(32))
        yield player
