"""A tracker between two taps: the fight, what is on screen, and the step that a tap has made."""

from collections.abc import Sequence
from typing import TypedDict

from calculators.common.protocol import Pairs
from calculators.engine.answer_view import ruling_steps
from calculators.engine.fields import Field
from calculators.engine.form import Form
from calculators.sheet.action_dialog import ActionDialog, Draft
from calculators.sheet.editing import EditDialog
from calculators.sheet.name_box import NameBox
from calculators.sheet.screen import AnyScreen, Fight
from rulespy.fight.outcome import Outcome
from rulespy.fight.play import Action
from rulespy.fight.save_file import Entry, log_entry
from rulespy.validate import RulesError


class Run(TypedDict):
    """The phone playing on by itself: its step's `title` so far, and whether it rolls for `everyone`."""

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


def blank_view() -> View:
    """Only the roster."""
    return {"pane": "", "sheet": None, "reopened": False, "drafts": [], "run": None, "joining": []}


def ruling_pairs(screen: AnyScreen, fight: Fight) -> list[list[str]]:
    """The fight's rulings, as the calculators remember them."""
    rulings = screen.rules.rulings_of(fight)
    fields: list[Field] = [each.field for each in screen.rulings]
    return [[field.name, field.write(rulings[field.name])] for field in fields]


class Tracker:
    """What a tap works on.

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
        self.joining = NameBox(screen.rules.game, view["joining"])
        self.sheet: ActionDialog | None = None
        self.step: Step | None = None

    def unusual_rulings(self) -> list[str]:
        """The switches on which this fight differs from what the device remembers."""
        rulings = self.screen.rules.rulings_of(self.fight)
        return sorted([name for name in self.usual_rulings if self.usual_rulings[name] != rulings[name]])

    def open(self, draft: Draft | None) -> None:
        """Put another sheet on screen, or none. The open one is kept if anything was entered in it."""
        view, old = self.view, self.view["sheet"]
        if old and (old["texts"] or old["answers"]) and not view["reopened"]:
            view["drafts"] = (view["drafts"] + [old])[-MAX_DRAFTS:]
        self.sheet, view["sheet"], view["reopened"], view["run"] = None, draft, False, None

    def sheet_of(self, draft: Draft) -> ActionDialog | None:
        """A draft's sheet, not yet read. None if its actor has gone, as after another tab's action."""
        action = draft["action"]
        editing = action["do"] in ("edit", "edit-fight") and "changes" not in action
        try:
            return (EditDialog if editing else ActionDialog)(self.screen, self.fight, draft)
        except RulesError:
            return None

    def try_sheet(self) -> ActionDialog | None:
        """The open sheet, tried on the fight as it now stands."""
        draft = self.view["sheet"]
        if draft and not self.sheet:
            self.sheet = self.sheet_of(draft)
            if self.sheet:
                self.sheet.read()
                self.sheet.run()
            else:
                self.view["sheet"] = None
        return self.sheet

    def commit(self, outcome: Outcome[Fight]) -> Step:
        """Make an outcome the fight. All that one tap commits is one step, and so is a whole run."""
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
            run["lines"] += [] if entry.get("passing") else [outcome.title]
            run["title"] = "\n".join(run["lines"]) or outcome.title
        step["title"] = run["title"] if run else outcome.title
        return step

    def commit_all(self, actions: Sequence[Action]) -> Step | None:
        """Play actions that need no dice as one step. If one is refused, none is played."""
        rules, fight, outcomes = self.screen.rules, self.fight, []
        for action in actions:
            outcomes.append(rules.finish(rules.begin(fight, action), fight))
            fight = outcomes[-1].fight
        title = ", ".join([each.title for each in outcomes])
        for outcome in outcomes:
            self.commit(outcome)["title"] = title
        return self.step
