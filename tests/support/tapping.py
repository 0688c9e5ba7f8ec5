"""Uses any game's tracker as its page does: by the requests that it sends, and by what is on its screen."""

import json
import random

from calculators.page import handle
from calculators.tracker.tracker import Tracker
from rulespy.games import rules_of
from tests.support.asking import GAMES, Shown, request
from tests.support.fighting import Table
from tests.support.seeded import NAMES, text_for

# Rare in random play, so that fights get somewhere before they are wiped.
_RARE = {
    "next-fight": 0.05,
    "remove": 0.2,
    "drop": 0.2,
    "heal": 0.2,
    "edit": 0.1,
    "edit-fight": 0.3,
    "next": 4,
}


class Phone:
    """One tracker. `shown` is the last reply, `steps` the history, and `asked` every request."""

    def __init__(self, game, fight=None, rulings=(), wide=False):
        self.game, self.rulings, self.wide = game, list(rulings), wide
        self.steps = [{"title": None, "fight": fight and json.dumps(fight), "log": [], "dialog": None}]
        self.view, self.asked = None, []
        self.tap("look")

    def __getitem__(self, who):
        """A fighter, by name or id."""
        return Table(self.game, fight=self.fight)[who]

    @property
    def fight(self):
        text = self.steps[-1]["fight"]
        return json.loads(text) if text else rules_of(self.game).new_fight()

    @property
    def last(self):
        """The last result."""
        return self.steps[-1]["title"]

    @property
    def said(self):
        """The last result in sentences, a line an action."""
        return self.steps[-1]["said"]

    @property
    def log(self):
        return self.steps[-1]["log"]

    @property
    def text(self):
        return self.shown.text

    @property
    def moves(self):
        """Each move on screen, as (label, action)."""
        return [tuple(json.loads(tag["data-text"])) for tag in self.controls("move")]

    @property
    def chances(self):
        """What each attack chip says to a screen reader, by its foe's name."""
        return {self[tag["data-key"]]["name"]: tag["aria-label"] for tag in self.controls("attack")}

    @property
    def highlighted(self):
        """The taps of the highlighted buttons."""
        found = [tag for _, tag in self.shown.tags if "rs-primary" in tag.get("class", "")]
        return [{"do": tag["data-do"], "text": tag.get("data-text", "")} for tag in found]

    @property
    def dialog(self):
        """The open dialog, if there is one."""
        tracker = Tracker(GAMES[self.game].screen, self.fight, json.loads(json.dumps(self.view)), [])
        tracker.try_dialog()
        return tracker.dialog

    @property
    def cells(self):
        """The open dialog's fields, by key."""
        dialog = self.dialog
        return {cell.key: cell for cell in dialog.form.all_cells() if cell.shown} if dialog else {}

    def copied(self, format="text", **switches):
        """The log as Copy gives it. The switches are `round`, `working` and `enemies`."""
        style = {"format": format, "round": False, "working": False, "enemies": False, **switches}
        sent = {"fight": {"text": self.steps[-1]["fight"]}, "style": style}
        last = max([entry["round"] for entry in self.log if not entry.get("passing")])
        asked = [request(self.game, "log-text", log=self.log, round_before=None, last=last, **sent)]
        asked += [request(self.game, "enemies-text", **sent)] * style["enemies"]
        return "".join(json.loads(handle(json.dumps(each)))["text"] for each in asked).lstrip()

    @property
    def board(self):
        """The players' view."""
        sent = {"fight": {"text": self.steps[-1]["fight"]}, "log": self.log[-30:]}
        return Shown(request(self.game, "board", recent=len(self.steps[-1].get("entries", ())), **sent))

    def controls(self, do):
        return [tag for _, tag in self.shown.tags if tag.get("data-do") == do]

    def tap(self, do, key="", text="", seed=1):
        tap = {"do": do, "key": key, "text": str(text), "seed": seed}
        now = self.steps[-1]
        page = {key: now.get(key, "") for key in ("said", "afterthought")}
        page |= {"undo": now["title"], "wide": self.wide}
        asked = request(
            self.game,
            "tracker-tap",
            tap=tap,
            fight={"text": now["fight"]},
            view=self.view,
            rulings=self.rulings,
            page=page,
        )
        self.asked.append(asked)
        self.shown = Shown(asked)
        reply = self.shown.reply
        self.view = reply["view"]
        if step := reply.get("step"):
            log = ([] if step["restart"] else now["log"]) + step["entries"]
            self.steps[len(self.steps) - step["joins"] :] = [
                {**step, "fight": json.dumps(reply["fight"], ensure_ascii=False), "log": log}
            ]
        return self

    def undo(self):
        if any("data-die" in tag for tag in self.controls("undo")):
            return self.tap("undo")
        dialog = self.steps.pop()["dialog"]
        return self.tap("reopen", text=json.dumps(dialog, ensure_ascii=False) if dialog else "")

    def add(self, *names):
        for name in names:
            self.tap("set", "new-name", name).tap("join")
        return self

    def card(self, who):
        """Opens a fighter's card."""
        ident = self[who]["id"]
        return (
            self if self.view["pane"] == ident and not self.view["dialog"] else self.tap("show", text=ident)
        )

    def press(self, label, who=None, /, **fields):
        """Presses a move by its label, on a fighter's card if one is named, and types in its fields."""
        if who:
            self.card(who)
        found = [
            move
            for move in self.moves
            if move[0] == label and (not who or move[1].get("actor") == self[who]["id"])
        ]
        assert found, f"No {label!r} among {[label for label, _ in self.moves]}"
        return self.tap("move", text=json.dumps(found[0], ensure_ascii=False)).fill(**fields)

    def attack(self, who, /, **fields):
        """Taps a foe's chance."""
        assert self[who]["name"] in self.chances
        return self.tap("attack", self[who]["id"]).fill(**fields)

    def fill(self, **fields):
        """Types in the dialog. A choice takes an option's code, or its label."""
        for key, text in fields.items():
            key = key.replace("__", ".")
            assert key in self.cells, f"No field {key} among {list(self.cells)}"
            codes = {label: code for code, label in getattr(self.cells[key].field, "options", ())}
            self.tap("set", key, codes.get(text, text))
        return self

    def faces(self, *faces):
        for face in faces:
            assert self.controls("face"), self.text
            self.tap("face", text=face)
        return self


def random_taps(game, seed, moves):
    """Yields the phone after each of a seeded run of moves, picked from the buttons on screen."""
    rng = random.Random(f"{game}{seed}")
    phone = Phone(game, wide=seed % 2 == 1)
    if seed % 3:
        phone.tap("example")
    for _ in range(moves):
        fighters, luck = phone.fight["fighters"], rng.random()
        if len(fighters) < 2 or luck < 0.04:
            phone.tap("set", "new-side", rng.choice(["party", "enemy"])).add(rng.choice(NAMES))
        elif luck < 0.07 and len(phone.steps) > 1:
            phone.undo()
        elif luck < 0.35:
            phone.card(rng.choice(fighters)["id"])
        elif luck < 0.55 and (
            buttons := phone.controls("attack") + phone.controls("auto") + phone.controls("amend")
        ):
            tag = rng.choice(buttons)
            phone.tap(tag["data-do"], tag.get("data-key", ""), tag.get("data-text", ""), rng.getrandbits(32))
        else:
            move = rng.choices(phone.moves, [_RARE.get(action["do"], 1) for _, action in phone.moves])[0]
            phone.tap("move", text=json.dumps(move, ensure_ascii=False))
        fill_in_at_random(phone, rng)
        yield phone


def fill_in_at_random(phone, rng, most_fields=3):
    """Types, rolls and chooses in the open dialog until it commits, or else closes it."""
    for _ in range(rng.randint(0, most_fields)):
        if sections := phone.controls("section") * (rng.random() < 0.5):
            phone.tap("section", text=rng.choice(sections)["data-text"])
        if cells := list(phone.cells.values()):
            cell = rng.choice(cells)
            phone.tap("set", cell.key, text_for(cell.field, rng))
    for _ in range(12):
        kinds = [
            do for do in ("face", "call", "roll", "roll", "option", "done", "allow") if phone.controls(do)
        ]
        if not kinds or rng.random() < 0.03:
            break
        do = rng.choice(kinds + ["erase"] * (rng.random() < 0.2))
        text = "" if do == "erase" else rng.choice(phone.controls(do)).get("data-text", "")
        phone.tap(do, text=text, seed=rng.getrandbits(32))
    if phone.view["dialog"]:
        phone.tap("close")
