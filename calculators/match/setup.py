"""A match as it is entered: two sides or the running fight, tactics, the opening and the rulings."""

import json
from collections.abc import Mapping, Sequence

from calculators.engine.fields import Choice, Field, Number
from calculators.engine.form import Form
from calculators.match.sides import Side
from calculators.sheet.open_fight import ruling_pairs
from calculators.sheet.screen import AnyScreen, Fight
from rulespy.dice import MAX_SEED
from rulespy.match.playing import MAX_FIGHTS, USUAL_FIGHTS, Match, opening_fight, plan_of
from rulespy.reading import DIGITS
from rulespy.validate import MAX_FIGHTERS, RulesError, check_whole


class _Seed(Number):
    """Takes what the command line does, which is longer than any number of a game."""

    def read(self, text: str) -> int | None:
        if 0 < len(text) < 20 and not text.strip(DIGITS):
            return check_whole(self.name, int(text), self.low, self.high)
        return super().read(text)


FIGHTS = Number(
    "fights", "Fights", 1, MAX_FIGHTS, default=USUAL_FIGHTS, step=1000, hint=f"Up to {MAX_FIGHTS}."
)
SEED = _Seed("seed", "Seed", 0, MAX_SEED, default=0, hint="Another gives other dice.")


def opening_fields(game: str) -> list[Field]:
    """A field for each thing that the game sets before the first round."""
    return [shape.as_field(key, shape.default) for key, shape in plan_of(game).opening.entries]


class Setup:
    """The inputs of one match, read.

    Attributes:
        running: The tracker's fight, if it stands in place of the sides, the opening and the rulings.
        tactics: For `a` and `b`, a form with a field for each habit.
        faults: The refusals that no field or box shows, by field.
        fight: Where each fight starts. None while anything is refused.
    """

    def __init__(self, screen: AnyScreen, texts: Mapping[str, str], running: Fight | None) -> None:
        self.screen, self.texts, self.running = screen, texts, running
        self.game = game = screen.rules.game
        self.plan = plan_of(game)
        self.faults: dict[str, str] = {}
        self.sides = {} if running else {key: Side(game, key, texts.get(key, "")) for key in "ab"}
        self.opening = [] if running else opening_fields(game)
        pairs = [[name, texts[name]] for name in texts] + (ruling_pairs(screen, running) if running else [])
        self.form = Form(self.opening + [FIGHTS, SEED], screen.rulings, pairs)
        self.form.read()
        self.tactics = {key: self._tactic(key) for key in "ab"}
        self.fight: Fight | None = None
        if sum([side.count for side in self.sides.values()]) > MAX_FIGHTERS:
            self.sides["b"].error = f"The two sides can have up to {MAX_FIGHTERS} fighters in all."
        if not self.refusal():
            self._open()

    def refusal(self) -> str:
        """The first reason why there is no answer, if there is one."""
        found = [side.error for side in self.sides.values()]
        for side in self.sides.values():
            found += [f"{each.name}: {each.errors[0]}" for each in side.readings if each.errors]
        found += [self.faults[field] for field in sorted(self.faults)]
        found += [f"{cell.field.label}: {cell.error}" for cell in self.form.all_cells() if cell.error]
        return "".join([each for each in found if each][:1])

    def habits(self, key: str) -> list[str]:
        """The code of each of a side's habits."""
        return [cell.value for cell in self.tactics[key].all_cells()]

    def start(self, lines: Mapping[str, Sequence[str]], rulings: Mapping[str, object]) -> Fight:
        """Where each fight would start, with other lines for some sides and some rulings changed."""
        rules, values = self.screen.rules, self.form.values
        if self.running:
            fight = rules.shape.copy(self.running)
            rules.rulings_of(fight).update(rulings)
            return fight
        in_force = {each.field.name: values[each.field.name] for each in self.screen.rulings}
        in_force.update(rulings)
        a, b = [lines.get(key, [self.sides[key].text]) for key in "ab"]
        opening = {field.name: field.copy(values[field.name]) for field in self.opening}
        return opening_fight(self.game, a, b, rulings=in_force, opening=opening)

    def job(self, fight: Fight, habits: Mapping[str, Sequence[str]]) -> str:
        """All that a worker needs to play a match, with other habits for some sides."""
        a, b = [",".join(habits.get(key) or self.habits(key)) for key in "ab"]
        return json.dumps([fight, a, b, self.form.values["seed"]])

    def _tactic(self, key: str) -> Form:
        field, habits = "tactic_" + key, self.plan.habits
        tactic: Mapping[str, str] = {}
        try:
            tactic = self.plan.read_tactic(field, self.texts.get(field, ""))
        except RulesError as error:
            self.faults[field] = error.message
        fields = [
            Choice(f"{field}-{each.key}", each.label, [(code, label) for code, label, _ in each.options])
            for each in habits[: len(tactic) or 1]
        ]
        form = Form(fields, (), [[f"{field}-{name}", tactic[name]] for name in tactic])
        form.read()
        return form

    def _open(self) -> None:
        try:
            fight = self.start({}, {})
            Match(self.game, fight)
            self.fight = fight
        except RulesError as error:
            if error.field in self.sides:
                self.sides[error.field].error = error.message
            elif error.field in ("a", "b"):
                self.faults["fight"] = "The running fight needs someone standing on each side."
            else:
                self.faults["fight"] = error.message
