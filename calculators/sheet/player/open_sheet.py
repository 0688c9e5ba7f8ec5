"""A player's sheet between two taps: the fight that holds their character, and an action tried on it."""

from collections.abc import Sequence
from typing import TypedDict

from calculators.common.protocol import Pairs
from calculators.engine.form import Form
from calculators.sheet.action_dialog import ActionDialog, Draft
from calculators.sheet.open_fight import Dialogs, OpenFight, Step
from calculators.sheet.player.dialogs import HIT, HitDialog, OwnDialog, OwnEdit
from calculators.sheet.player.game_sheet import AnySheet
from calculators.sheet.screen import Fight, Fighter
from rulespy import working
from rulespy.checks import RulesError
from rulespy.fight import solo
from rulespy.fight.outcome import Outcome
from rulespy.fight.play import GM_CALL, Action
from rulespy.fight.state import STAND_IN, find, foes, is_hidden, is_stand_in


class View(Dialogs, TypedDict):
    """What is on screen but no part of the character. The page hands it back with each tap.

    `pane` is `people`, `more`, `options`, `log` or empty. `told` holds the texts about the stand-in, and
    `given` those of the options' own fields. `follows` is the title of the step that the open dialog
    completes. `actor` is whose dialogs these are.
    """

    pane: str
    told: dict[str, str]
    given: dict[str, str]
    follows: str
    actor: str


def blank_view() -> View:
    """Only the sheet."""
    return {
        "pane": "",
        "dialog": None,
        "reopened": False,
        "erased": [],
        "drafts": [],
        "told": {},
        "given": {},
        "follows": "",
        "actor": "",
    }


def played_id(fight: Fight, name: str) -> str:
    """The id of the played character of this name."""
    for each in fight["fighters"]:
        if each["name"] == name and not is_stand_in(each):
            return each["id"]
    raise RulesError("name", f"{name} is not in this fight.")


def _as_their_own(title: str, name: str) -> str:
    """A correction of one's own sheet is nobody's call, and need only say what has changed."""
    title = title[len(GM_CALL) + 2 :] if title.startswith(GM_CALL) else title
    opening = f"{name} is edited ("
    change, _, ending = title[len(opening) :].rpartition(")")
    return change + ending.replace(", and", f". {name}", 1) if title.startswith(opening) else title


class OpenSheet(OpenFight):
    """What a tap on a sheet works on.

    Attributes:
        running: The fight is the tracker's. Otherwise it is the character's own fight of one.
        last: The title of the step that the fight stands at.
        taken: The names of everyone else who is saved on this device.
    """

    view: View
    taken: Sequence[str] = ()

    def __init__(
        self,
        sheet: AnySheet,
        fight: Fight,
        view: View,
        remembered: Pairs,
        name: str,
        *,
        running: bool,
        last: str,
    ) -> None:
        self.sheet, self.rules, self.running, self.last = sheet, sheet.screen.rules, running, last
        self.ident = played_id(fight, name)
        if not (running or any(is_stand_in(each) for each in fight["fighters"])):
            fight = solo.after_the_fight(self.rules, fight, self.ident)
        super().__init__(sheet.screen, fight, view, remembered)
        if not running:
            self.rules.rulings_of(fight).update(self.usual_rulings)
        # In another fight, the same id is somebody else's.
        actor = self.ident + " running" * running
        if view["actor"] != actor:
            view.update({"dialog": None, "drafts": [], "erased": [], "actor": actor})

    @property
    def me(self) -> Fighter:
        """The player's character."""
        return find(self.fight, self.ident)

    @property
    def among_foes(self) -> bool:
        """Whether they are in a running fight that has begun. It then has the targets and the turns."""
        return self.running and bool(self.fight["round"] and self.foes)

    @property
    def foes(self) -> list[Fighter]:
        """Their foes, but for those whom the GM keeps hidden."""
        return [each for each in foes(self.fight, self.me) if not is_hidden(each)]

    @property
    def due(self) -> Sequence[tuple[str, Action]]:
        """What they must roll or settle first."""
        return self.sheet.due(self.fight, self.me)

    def facing(self, do: str = "attack") -> tuple[Fight, Fighter, Fighter]:
        """A fight that has a target for them, them in it, and that target. A copy, unless `among_foes`."""
        if self.among_foes:
            usual = self.screen.target(self.fight, self.me)
            return self.fight, self.me, usual if usual and not is_hidden(usual) else self.foes[0]
        if self.running:
            fight = solo.with_stand_in(self.rules, solo.only(self.rules, self.fight, self.ident))
        else:
            fight = self.rules.shape.copy(self.fight)
        fields = {each.name: each for some in self.sheet.target_fields.values() for each in some}
        told = Form(list(fields.values()), (), list(self.view["told"].items()))
        told.read()
        values = {name: cell.field.default if cell.error else cell.value for name, cell in told.cells.items()}
        self.sheet.fit_target(find(fight, STAND_IN), values, do)
        return fight, find(fight, self.ident), find(fight, STAND_IN)

    def make_room(self, fight: Fight, action: Action) -> tuple[working.Step, ...]:
        """If this turn has no room for an action, begin the next in a fight from `facing`, and say so."""
        me = find(fight, self.ident)
        if self.among_foes or me["out"] or self.sheet.can_do(fight, me, action):
            return ()
        steps = solo.new_turn(self.rules, fight)
        # The first turn of a fight still counts what was done before it.
        if fight["round"] == 1 and not (self.sheet.can_do(fight, me, action) or self.sheet.due(fight, me)):
            steps += solo.new_turn(self.rules, fight)
        return (working.Step(f"{self.rules.round_word} {fight['round']} begins", "", ""),) + steps

    def ready_to_attack(self) -> tuple[Fight, Fighter, Fighter]:
        """As `facing`, in a turn that has room for an attack."""
        fight, me, target = self.facing()
        attack = self.sheet.attack(fight, me, target)
        if attack:
            self.make_room(fight, attack)
        return fight, me, target

    def dialog_of(self, draft: Draft) -> ActionDialog | None:
        action = draft["action"]
        if action["do"] == "edit":
            if "changes" in action:
                return super().dialog_of(draft)
            edit = OwnEdit(self.screen, self.fight, draft)
            edit.taken, edit.running = self.taken, self.running
            return edit
        # Before the running fight has begun, only what needs no turn and no foe is done in it directly.
        free = self.rules.rule(action["do"]).free and action["do"] != "initiative"
        direct = self.among_foes or (self.running and free and STAND_IN not in action.values())
        fight = self.fight if direct else self.facing(str(action["do"]))[0]
        lead_in = () if direct else self.make_room(fight, action)
        try:
            dialog = (HitDialog if draft["label"] == HIT else OwnDialog)(
                self.sheet, fight, draft, self.view["told"]
            )
        except RulesError:
            return None
        dialog.lead_in = lead_in
        return dialog

    def commit(self, outcome: Outcome[Fight]) -> Step:
        fight, dialog = outcome.fight, self.dialog
        title = self.sheet.say(outcome, find(fight, self.ident))
        if not self.running:
            title = _as_their_own(title, self.me["name"])
        if self.running and any(is_stand_in(each) for each in fight["fighters"]):
            fight = self._back_in_running(fight)
        lead_in = tuple(dialog.lead_in) if isinstance(dialog, OwnDialog) else ()
        step = super().commit(
            Outcome(fight, title, lead_in + outcome.working, outcome.result, outcome.action)
        )
        if self.view["follows"] and self.view["follows"] == self.last:
            step["title"], step["joins"] = f"{self.last}. {title}", True
        return step

    def open(self, draft: Draft | None) -> None:
        super().open(draft)
        self.view["follows"] = ""

    def _back_in_running(self, alone: Fight) -> Fight:
        """The running fight, with them as an action against the stand-in left them, and ready for a turn."""
        solo.new_turn(self.rules, alone)
        me, fight = solo.only(self.rules, alone, self.ident)["fighters"][0], self.fight.copy()
        fight["fighters"] = [me if each["id"] == self.ident else each for each in fight["fighters"]]
        return fight
