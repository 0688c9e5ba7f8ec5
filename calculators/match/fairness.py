"""Make it fair: how dangerous the GM wants the fight, and the matches that find the number of enemies."""

from calculators.engine.fields import Field, Number, Switch
from calculators.match.setup import Setup
from calculators.match.sides import with_count
from calculators.sheet.action_fields import Pick
from rulespy.checks import RulesError
from rulespy.match.fairness import USUAL_DEATHS, USUAL_WINS, Search

NAMES = ("how_many", "enemy", "others", "wins", "deaths", "up_to")
_HOW_MANY = Switch("how_many", "Find how many enemies")
_WINS = Number("wins", "Wins, at least %", 0, 100, default=USUAL_WINS, step=5)
_UP_TO = Number("up_to", "Chart all up to", 1, 20, optional=True, hint="Blank: search")


class Fairness:
    """The form, and its `search` once it is switched on and nothing is refused."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self.search: Search | None = None
        self.form = setup.form_of([_HOW_MANY])
        if setup.running or not (setup.fight and self.form.values["how_many"]):
            return
        options = [(at + 1, each.name) for at, each in enumerate(setup.sides["b"].readings)]
        feared = "Deaths" if setup.plan.tells_death else "Downs"
        fields: list[Field] = [
            _HOW_MANY,
            _WINS,
            Number("deaths", f"{feared}, at most %", 0, 100, default=USUAL_DEATHS, step=5),
            Pick("enemy", "Enemy", options, None).when(lambda _: len(options) > 1),
            _UP_TO,
            Switch("others", "Keep the other enemies").when(lambda _: len(options) > 1),
        ]
        self.form = setup.form_of(fields)
        if not self.form.refused:
            asked = {name: self.form.values[name] for name in NAMES[1:]}
            try:
                self.search = Search(setup.game, setup.added["a"], setup.added["b"], setup.goal, **asked)
            except RulesError as error:
                self.form.refuse(error)

    def job(self, count: int) -> str:
        """The match against this many of the enemy."""
        assert self.search
        setup = self._setup
        asked = [self.form.values[name] for name in NAMES]
        return setup.job(setup.start({"b": self.search.enemies(count)}, {}), {}, asked)

    def lines(self, count: int) -> list[str]:
        """The enemies' lines of that match."""
        side, at = self._setup.sides["b"], self.form.values["enemy"] - 1
        counted = [with_count(side.readings[at], side.lines[at], count)]
        return side.lines[:at] + counted + side.lines[at + 1 :] if self.form.values["others"] else counted
