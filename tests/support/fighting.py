"""Plays a tracker through the requests that its page sends, by what is on its screen."""

import random

from calculators.fight.tracker import Tracker
from tests.support.asking import GAMES, Shown, request
from tests.support.seeded import NAMES, text_for

# Rare in random play, so that fights get somewhere before they are wiped.
_RARE = {"next-fight": 0.05, "remove": 0.2, "drop": 0.2, "edit": 0.4, "edit-fight": 0.3, "next": 4}


class Table:
    """One tracker. `fight` is its state, `log` its entries, `shown` the last reply, `asked` every request."""

    def __init__(self, game, rulings=()):
        self.game, self.rulings = game, list(rulings)
        self.fight, self.view, self.log, self.asked = None, None, [], []
        self.tap("look")

    def __getitem__(self, name):
        return next(each for each in self.fight["fighters"] if each["name"] == name)

    @property
    def buttons(self):
        """Each move on screen, as (move, actor's id)."""
        return [
            (tag["data-text"], tag["data-key"]) for _, tag in self.shown.tags if tag.get("data-do") == "move"
        ]

    def can(self, do):
        return any(tag.get("data-do") == do for _, tag in self.shown.tags)

    def tap(self, do, key="", text="", seed=1):
        tap = {"do": do, "key": key, "text": str(text), "seed": seed}
        asked = request(
            self.game, tracker="tap", tap=tap, fight=self.fight, view=self.view, rulings=self.rulings
        )
        self.asked.append(asked)
        self.shown = Shown(asked)
        reply = self.shown.reply
        self.view = reply["view"]
        if "entry" in reply:
            self.fight = reply["fight"]
            self.log = ([] if reply["restart"] else self.log) + [reply["entry"]]
        return self

    def add(self, *names):
        for name in names:
            self.tap("set", "new-name", name).tap("join")
        return self

    def open(self, move, actor=None, /, **fields):
        """Opens a move, of the named fighter or else of the fight, and fills it in."""
        self.tap("move", self[actor]["id"] if actor else "", move)
        for key, text in fields.items():
            assert key in dict(self.view["move"][2]), f"{move} has no field {key}"
            self.tap("set", key, text)
        return self

    def do(self, move, actor=None, /, **fields):
        """Opens, fills in and applies a move, which must not be refused."""
        before = self.log
        self.open(move, actor, **fields)
        if self.log is before:
            self.tap("apply")
        assert self.log is not before, self.shown.text
        return self


def random_play(game, seed, moves):
    """Yields the table after each of a seeded run of moves, picked from the buttons on screen."""
    rng = random.Random(f"{game}{seed}")
    table = Table(game)
    if seed % 3:
        table.tap("example")
    else:
        table.add("First", "Second")
    for _ in range(moves):
        fighters = table.fight["fighters"]
        if len(fighters) < 2 or rng.random() < 0.04:
            for key, field in _fields(table, lambda tracker: tracker.joining)[1:]:
                table.tap("set", key, text_for(field, rng))
            table.add(rng.choice(NAMES))
        elif rng.random() < 0.15:
            table.tap("choose", text=rng.choice(fighters)["id"])
        else:
            buttons = table.buttons
            move, actor = rng.choices(buttons, [_RARE.get(move, 1) for move, _ in buttons])[0]
            _fill_and_apply(table.tap("move", actor, move), rng)
        yield table


def _fields(table, form_of):
    tracker = Tracker(GAMES[table.game].screen, table.fight, table.view, [])
    tracker.tap({"do": "look"})
    return [(cell.key, cell.field) for cell in form_of(tracker).all_cells() if cell.shown]


def _fill_and_apply(table, rng):
    if not table.view["move"]:
        return
    fields = _fields(table, lambda tracker: tracker.attempt.form)
    for key, field in rng.sample(fields, min(len(fields), rng.randint(0, 3))):
        table.tap("set", key, text_for(field, rng))
    for key, field in _fields(table, lambda tracker: tracker.attempt.form):
        if field.kind == "choice" and not field.default:
            table.tap("set", key, text_for(field, rng))
    if table.can("roll"):
        table.tap("roll", seed=rng.getrandbits(32))
    table.tap("override" if table.can("override") and rng.random() < 0.4 else "apply")
    if table.view["move"]:
        table.tap("cancel")
