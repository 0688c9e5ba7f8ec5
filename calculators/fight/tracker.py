"""What a tap does to a tracker: to the fight, and to what is on screen."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from calculators.engine import taps
from calculators.engine.answer_view import ruling_steps
from calculators.engine.form import Form
from calculators.fight import joining
from calculators.fight.editing import ONLY, EditSheet
from calculators.fight.prompts import unattended
from calculators.fight.sheet import Sheet, new_draft
from rulespy.checks import RulesError
from rulespy.dice import Roller
from rulespy.fight.outcome import Outcome
from rulespy.fight.saves import log_entry
from rulespy.fight.tactics import NEXT

if TYPE_CHECKING:
    from typing import TypedDict

    from calculators.engine.fields import Field
    from calculators.engine.form import Pairs
    from calculators.fight.screen import AnyScreen, Fight
    from calculators.fight.sheet import Draft, Tap
    from rulespy.fight.play import Action
    from rulespy.fight.saves import Entry

    class Run(TypedDict):
        """The phone playing on by itself, which has stopped to ask. `title` is of the step that it has made."""

        title: str
        lines: list[str]
        everyone: bool

    class View(TypedDict):
        """What is on screen but no part of the fight. The page hands it back with each tap.

        `pane` is a fighter's id, `log`, `menu` or empty. `drafts` are the unfinished sheets that were closed.
        `reopened` says that Undo opened the sheet, and that nothing in it has been touched since.
        """

        pane: str
        sheet: Draft | None
        reopened: bool
        drafts: list[Draft]
        run: Run | None
        joining: list[list[str]]

    class Step(TypedDict):
        """One step of Undo.

        With `restart` it begins another log, with `joins` it extends the step before, and with `replaced`
        something is gone that the GM may want back. `sheet` is what Undo reopens.
        """

        title: str
        entries: list[Entry]
        restart: bool
        joins: bool
        replaced: bool
        sheet: Draft | None


MAX_DRAFTS = 20
# No round has this many actions. It ends a tactic that never would.
_LONGEST_RUN = 1000


def blank_view() -> View:
    """Only the roster."""
    return {"pane": "", "sheet": None, "reopened": False, "drafts": [], "run": None, "joining": []}


def ruling_pairs(screen: AnyScreen, fight: Fight) -> list[list[str]]:
    """The fight's rulings, as the calculators remember them."""
    rulings = screen.rules.rulings_of(fight)
    fields: list[Field] = [each.field for each in screen.rulings]
    return [[field.name, field.write(rulings[field.name])] for field in fields]


class Tracker:
    """Applies one tap.

    Attributes:
        last: The title of the step that the fight stands at.
        sheet: The open sheet.
        step: What this tap did to the fight, if anything.
    """

    def __init__(
        self, screen: AnyScreen, fight: Fight, view: View, remembered: Pairs, last: str = ""
    ) -> None:
        self.screen = screen
        self.fight = fight
        self.view = view
        self.last = last
        usual = Form([], screen.rulings, remembered)
        usual.read()
        self.usual_rulings = usual.values
        if not fight["fighters"]:
            screen.rules.rulings_of(fight).update(self.usual_rulings)
        self.joining = joining.joining_form(screen, view["joining"])
        self.sheet: Sheet | None = None
        self.step: Step | None = None
        self._dice = Roller(0)

    def tap(self, tap: Tap) -> None:
        """Apply the tap. One that means nothing here, such as `look`, only redraws."""
        do, key = tap["do"], tap.get("key", "")
        self._dice = Roller(tap.get("seed", 0))
        if do in _OWN_TAPS:
            _OWN_TAPS[do](self, key, tap.get("text", ""))
        elif key.startswith(joining.PREFIX):
            taps.apply(self.joining, dict(tap))
        elif self.view["sheet"] and do != "look":
            self._fill_in(self.view["sheet"], tap)
        self.view["joining"] = self.joining.pairs()
        if self.view["sheet"] and not self.sheet:
            self.sheet = self._tried(self.view["sheet"])
            self.view["sheet"] = self.sheet.draft if self.sheet else None

    def unusual_rulings(self) -> list[str]:
        """The switches on which this fight differs from what the device remembers."""
        rulings = self.screen.rules.rulings_of(self.fight)
        return sorted(
            [name for name in rulings if self.usual_rulings.get(name, rulings[name]) != rulings[name]]
        )

    def show(self, _: str, pane: str) -> None:
        """Open a card, the log or the menu. A tap on what is open closes it."""
        was_open = self.view["pane"] == pane and not self.view["sheet"]
        self.close()
        self.view["pane"] = "" if was_open else pane

    def close(self, _: str = "", __: str = "") -> None:
        """Close the sheet, and keep it if anything was entered. With no sheet, close the pane."""
        view, draft = self.view, self.view["sheet"]
        if draft is None:
            view["pane"] = ""
        elif (draft["texts"] or draft["answers"]) and not view["reopened"]:
            view["drafts"] = (view["drafts"] + [draft])[-MAX_DRAFTS:]
        self.sheet = view["sheet"] = view["run"] = None

    def resume(self, _: str, place: str) -> None:
        """Open an unfinished sheet again."""
        for draft in self._take_draft(place):
            self._open(draft)

    def discard(self, _: str, place: str) -> None:
        """Forget an unfinished sheet."""
        self._take_draft(place)

    def reopen(self, _: str, draft: str) -> None:
        """After Undo or Redo, show the sheet of the step that was undone, if it had one."""
        self._open(json.loads(draft) if draft else None)
        self.view["reopened"] = True

    def move(self, _: str, button: str) -> None:
        """Begin the action of a button."""
        label, action = json.loads(button)
        self._begin(label, action)

    def attack(self, target: str, _: str) -> None:
        """Open the attack of whoever is up, on this fighter."""
        rules, fight = self.screen.rules, self.fight
        up, foes = rules.up(fight), [each for each in fight["fighters"] if each["id"] == target]
        action = rules.attack_on(fight, up, foes[0]) if up and foes else None
        if action:
            self._begin("Attack", action, look_first=True)

    def amend(self, fighter: str, paths: str) -> None:
        """Open a few of a fighter's values, or a section of the fight's."""
        action = {"do": "edit", "actor": fighter} if fighter else {"do": "edit-fight"}
        draft = new_draft("Edit", action, self.fight)
        draft["section"] = ONLY + paths
        self._open(draft)

    def aside(self, _: str, changes: str) -> None:
        """Edit the fight, and leave the sheet open."""
        self._commit(
            self.screen.rules.advance(self.fight, {"do": "edit-fight", "changes": json.loads(changes)})
        )

    def join(self, _: str, __: str) -> None:
        """Add what the box holds."""
        form = self.joining
        try:
            if not form.refused:
                self._commit(self.screen.rules.advance(self.fight, joining.joining_action(form)))
                kept = [pair for pair in form.pairs()[1:] if pair[0] != joining.PREFIX + "count"]
                self.joining = joining.joining_form(self.screen, kept)
        except RulesError as error:
            form.refuse(RulesError(joining.PREFIX + "name", error.message))

    def example(self, _: str, __: str) -> None:
        """Put the example fight in place of this one."""
        rules, replaced = self.screen.rules, bool(self.fight["fighters"])
        fight = rules.new_fight()
        for action in self.screen.example:
            rules.step(fight, action)
        rules.rulings_of(fight).update(self.usual_rulings)
        self.view, self.sheet = blank_view(), None
        step = self._commit(Outcome(fight, "Example fight" + ", in place of yours" * replaced, ()))
        step["restart"], step["replaced"] = True, replaced

    def auto(self, _: str, __: str) -> None:
        """Play on while no player has to decide, ending first the turn of a player who has acted."""
        self.close()
        rules, fight, control = self.screen.rules, self.fight, self.screen.auto(self.fight)
        if control:
            self.view["pane"], self.view["run"] = "", {"title": "", "lines": [], "everyone": control[1]}
            first = unattended(self.screen, fight, control[1])
            self._play_on(first or (("", NEXT) if rules.up(fight) else None), control)

    def _play_on(self, coming: tuple[str, Action] | None, control: tuple[str, bool] | None) -> None:
        run, number = self.view["run"], self.fight["round"]
        for _ in range(_LONGEST_RUN):
            if not (coming and run and control):
                break
            draft = new_draft(coming[0] or control[0], coming[1], self.fight)
            draft["rolling"] = "everyone" if run["everyone"] else "enemies"
            sheet = Sheet(self.screen, self.fight, draft)
            sheet.advised = True
            if coming[0]:
                sheet.read()
            if not sheet.has_questions:
                sheet.run(self._dice)
            if not (sheet.outcome and sheet.finished):
                self.view["sheet"], self.view["reopened"] = draft, False
                return
            self._commit(sheet.outcome)
            going = self.fight["round"] == number and self.screen.auto(self.fight) == control
            coming = unattended(self.screen, self.fight, control[1]) if going else None
        self.view["run"] = None

    def _take_draft(self, place: str) -> list[Draft]:
        drafts, at = self.view["drafts"], int(place)
        self.view["drafts"] = drafts[:at] + drafts[at + 1 :]
        return drafts[at : at + 1]

    def _open(self, draft: Draft | None) -> None:
        if self.view["sheet"]:
            self.close()
        self.view["sheet"], self.view["reopened"] = draft, False

    def _begin(self, label: str, action: Action, *, look_first: bool = False) -> None:
        self._open(None)
        # Dice from another round belong to another event, so those wait until the GM asks for them.
        for at, draft in enumerate(self.view["drafts"]):
            if draft["action"] == action and (draft["round"] == self.fight["round"] or not draft["answers"]):
                self.resume("", str(at))
                return
        self._open(new_draft(label, action, self.fight))
        self.sheet = sheet = self._tried(self.view["sheet"]) if self.view["sheet"] else None
        if sheet and sheet.finished and not (sheet.has_questions or look_first):
            self._apply(sheet)

    def _made(self, draft: Draft) -> Sheet | None:
        """None if its actor has gone, as after an undo or another tab's action."""
        action = draft["action"]
        editing = action["do"] in ("edit", "edit-fight") and "changes" not in action
        try:
            return (EditSheet if editing else Sheet)(self.screen, self.fight, draft)
        except RulesError:
            return None

    def _tried(self, draft: Draft) -> Sheet | None:
        sheet = self._made(draft)
        if sheet:
            sheet.read()
            sheet.run()
        return sheet

    def _fill_in(self, draft: Draft, tap: Tap) -> None:
        do, run = tap["do"], self.view["run"]
        self.sheet = sheet = self._made(draft)
        if sheet is None:
            return
        self.view["reopened"], sheet.advised = False, run is not None
        commits = do in ("face", "call", "option", "roll", "roll-enemies", "allow", "done")
        if do in ("erase", "clear", "again"):
            draft["answers"], draft["rolling"] = draft["answers"][:-1] if do == "erase" else [], "nobody"
        elif do == "section":
            draft["section"] = tap["text"]
        elif not commits:
            sheet.type_in(tap)
        if do in ("roll", "again", "roll-enemies"):
            draft["rolling"] = "enemies" if do == "roll-enemies" else "everyone"
        draft["allowed"] = draft["allowed"] or do == "allow"
        sheet.read()
        if do in ("face", "call", "option"):
            sheet.run()
            sheet.answer(tap)
        sheet.run(self._dice)
        if sheet.finished and (commits or do == "again"):
            self._apply(sheet)

    def _apply(self, sheet: Sheet) -> None:
        assert sheet.outcome
        view, draft, run = self.view, sheet.draft, self.view["run"]
        control, number = self.screen.auto(self.fight), self.fight["round"]
        step, do = self._commit(sheet.outcome), draft["action"]["do"]
        self.sheet = view["sheet"] = None
        step["restart"], step["replaced"] = do == "next-fight", do in ("next-fight", "remove")
        if not run and (draft["answers"] or draft["texts"] or (sheet.form.items and do != "next-fight")):
            step["sheet"] = draft
            draft["rolling"] = "nobody"
        # After an action the GM wants the roster back, but goes on marking boxes on a card.
        if do != "edit" and not (self.fight["round"] == 0 and sheet.actor):
            view["pane"] = ""
        if run and control:
            run["everyone"] = draft["rolling"] == "everyone"
            going = self.fight["round"] == number and self.screen.auto(self.fight) == control
            self._play_on(unattended(self.screen, self.fight, control[1]) if going else None, control)

    def _commit(self, outcome: Outcome[Fight]) -> Step:
        self.fight, run = outcome.fight, self.view["run"]
        if outcome.result.thrown:
            in_force = Form([], self.screen.rulings, ruling_pairs(self.screen, self.fight))
            in_force.read()
            working = tuple(ruling_steps(in_force)) + outcome.working
            outcome = Outcome(outcome.fight, outcome.title, working, outcome.result, outcome.action)
        if self.step is None:
            joins = bool(run and run["title"] and run["title"] == self.last)
            if run and not joins:
                run["lines"] = []
            self.step = {
                "title": "",
                "entries": [],
                "restart": False,
                "joins": joins,
                "replaced": False,
                "sheet": None,
            }
        step, entry = self.step, log_entry(outcome)
        step["entries"].append(entry)
        if run:
            # A summary has no line for each passing of the turn.
            run["lines"] += [outcome.title] * (entry.get("do") != "next")
            run["title"] = "\n".join(run["lines"]) or outcome.title
        step["title"] = run["title"] if run else outcome.title
        return step


_OWN_TAPS = {
    "show": Tracker.show,
    "close": Tracker.close,
    "resume": Tracker.resume,
    "discard": Tracker.discard,
    "reopen": Tracker.reopen,
    "move": Tracker.move,
    "attack": Tracker.attack,
    "amend": Tracker.amend,
    "aside": Tracker.aside,
    "join": Tracker.join,
    "example": Tracker.example,
    "auto": Tracker.auto,
}
