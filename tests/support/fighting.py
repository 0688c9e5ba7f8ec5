"""Plays any game's fight through `advance`, by fighters' names."""

import pytest

from rulespy import RulesError
from rulespy.fight import NeedsAnswer, Refusal
from rulespy.games import rules_of


class Table:
    """One fight. `outcome` is the last action's, with its `title`, and its `steps` by label."""

    def __init__(self, game, *names, fight=None, **values):
        self.rules = rules_of(game)
        self.fight = fight or self.rules.new_fight()
        for name in names:
            self.do("add", name=name, **values)

    def __getitem__(self, who):
        """A fighter, by name or id."""
        return next(each for each in self.fight["fighters"] if who in (each["name"], each["id"]))

    @property
    def names(self):
        return [each["name"] for each in self.fight["fighters"]]

    @property
    def up(self):
        """The name of whoever has the turn."""
        return self.fight["turn"] and self[self.fight["turn"]]["name"]

    def do(self, do, actor=None, /, **values):
        """Applies an action. `actor` and `target` may be names."""
        action = {"do": do, **({"actor": self[actor]["id"]} if actor else {}), **values}
        if "target" in action and action["target"] in self.names:
            action["target"] = self[action["target"]]["id"]
        self.outcome = outcome = self.rules.advance(self.fight, action)
        self.fight, self.title = outcome.fight, outcome.title
        self.steps = {step.label: step.value for step in outcome.working}
        return self

    def next(self, turns=1):
        for _ in range(turns):
            self.do("next")
        return self

    def edit(self, actor, /, **changes):
        """Edits a fighter. A double underscore stands for the dot of a path."""
        return self.do("edit", actor, changes={path.replace("__", "."): new for path, new in changes.items()})

    def refuses(self, reason, do, actor=None, /, **values):
        with pytest.raises(Refusal, match=reason):
            self.do(do, actor, **values)
        return self

    def rejects(self, do, actor=None, /, **values):
        """The key that the action's error names."""
        with pytest.raises(RulesError) as caught:
            self.do(do, actor, **values)
        return caught.value.field

    def asks(self, do, actor=None, /, **values):
        """The `NeedsDice` or `NeedsChoice` at which the action stops."""
        with pytest.raises(NeedsAnswer) as caught:
            self.do(do, actor, ask=True, **values)
        return caught.value
