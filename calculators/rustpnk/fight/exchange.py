"""The two sides of a Check on a form, and the fields that build its pools and settle its result.

One side is the open card and the other is picked on the form. A field that depends on the pick exists once
for each candidate, named with their id, and only the picked one's is shown.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.answer import Answer
from calculators.engine.drawings import tracks
from calculators.engine.fields import Checklist, Choice, Group, Number, Switch, trait
from calculators.rustpnk.drawings import pool
from calculators.rustpnk.fight.fields import (
    NOBODY,
    condition_fields,
    condition_named,
    condition_options,
    feature_label,
    someone,
)
from calculators.rustpnk.outcomes import RESULT_OPTIONS, dealing
from rulespy.checks import MAX_TRAIT
from rulespy.rustpnk.fight.checks import guard_feature
from rulespy.rustpnk.fight.pools import CHECK_OPTIONAL, NO_CHECK, pools, skill_key
from rulespy.rustpnk.fight.state import find_on, is_enemy, is_player, members
from rulespy.rustpnk.results import RESULTS, Outcome, read_result

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from calculators.engine.fields import Field, Values, When
    from rulespy.fight.shapes import Fight, Fighter

_UNROLLED = ""
_SUGGESTED = "suggested"
_NOTHING = Outcome("", "")
_PLAIN_CAUSES = ("expertise", "gear", "useful_conditions", "drive", "disadvantages")


def waiting(values: Values) -> str:
    """What is still wanted from the table."""
    return "Roll, then pick the result" if not values["result"] and not values["no_check"] else ""


MOMENTUM = Choice(
    "momentum", "Momentum", [(_SUGGESTED, "Suggested"), ("players", "Players"), ("enemies", "Enemies")]
).when(lambda values: not waiting(values))


class Exchange:
    """A Check between the open card and whoever the field `target` names.

    Attributes:
        actions: The keys that the move covers. With several, the field `action` picks one.
    """

    def __init__(self, fight: Fight, card: Fighter, actions: Sequence[str]) -> None:
        self.fight = fight
        self.card = card
        self.actions = actions
        self.players = [card] if is_player(card) else members(fight, "players")
        self.enemies = [card] if is_enemy(card) else members(fight, "enemies")

    def action(self, values: Values) -> str:
        """The action or reaction taken."""
        return str(values.get("action", self.actions[0]))

    def player(self, values: Values) -> Fighter:
        """Who rolls."""
        if is_player(self.card):
            return self.card
        return find_on("players", self.fight, values["target"], "target")

    def enemy(self, values: Values) -> Fighter | None:
        """Who they roll against."""
        if is_enemy(self.card):
            return self.card
        found = [each for each in self.enemies if each["id"] == values.get("target")]
        return found[0] if found else None

    def key(self, name: str, owner: Fighter) -> str:
        """The name of a field that is this fighter's own."""
        return name if owner is self.card else f"{name}_{owner['id']}"

    def own(self, field: Field, owner: Fighter, shown: When | None = None) -> Field:
        """Make a field this fighter's own."""
        field.name = self.key(field.name, owner)
        return field.when(
            lambda values: (
                (owner is self.card or values.get("target") == owner["id"])
                and (shown is None or shown(values))
            )
        )

    def pool_fields(self, more: Sequence[Field] = ()) -> list[Field | Group]:
        """What goes into the pools, filled in from the fight."""
        common: list[Field] = []
        rare: list[Field] = []
        for player in self.players:
            rank = player[skill_key(self.actions[0])]
            common.append(self.own(Number("skill", "Skill rank", 0, MAX_TRAIT, default=rank), player))
            position = Number("advantages", "Position, cover", 0, MAX_TRAIT, default=player["position"])
            rare.append(self.own(position, player))
            rare.append(self.own(Switch("assisted", "Assisted", default=player["assisted"]), player))
        weapon = self.card["weapon_plus"] if self.actions[0] == "attack" else 0
        common.append(Number("gear", "Weapon and Gear", 0, MAX_TRAIT, default=weapon))
        common += self._conditions("exploited", "Conditions exploited", self.enemies)
        common += self._conditions("conditions", "Conditions that hinder", self.players)
        rare += [
            Switch("drive", "Following Drive"),
            trait("expertise", "Expertise"),
            trait("useful_conditions", "Conditions that help"),
            trait("disadvantages", "Other MINUS"),
        ]
        layout: list[Field | Group] = list(common)
        return layout + [Group("More PLUS and MINUS", rare + list(more), folded=True)]

    def result_fields(self) -> list[Field]:
        """The result, and the choice that it offers."""
        rolled = Choice("result", "Result rolled", RESULT_OPTIONS)
        rolled.default = _UNROLLED
        fields = [
            Switch("no_check", "No Check needed").when(lambda values: self.action(values) in CHECK_OPTIONAL),
            rolled.when(lambda values: not values["no_check"]),
        ]
        for action in self.actions:
            for result in RESULTS:
                choices = read_result(action, result).choices
                if len(choices) > 1:
                    fields.append(self._choice(action, result, choices))
        return fields

    def dealt_fields(self) -> list[Field]:
        """Who takes a Wound that is dealt, and what a Condition is called."""
        fields: list[Field] = []
        guards = [(each, guard_feature(each)) for each in members(self.fight, "enemies") if not each["out"]]
        options = [(each["id"], f"{each['name']}: {feature_label(used)}") for each, used in guards if used]
        if options:
            fields.append(
                Choice("guard", "Who steps in", [(NOBODY, "Nobody")] + options).when(
                    lambda values: (
                        self.outcome(values).wound != "none"
                        and [code for code, _ in options] != [(self.enemy(values) or self.card)["id"]]
                    )
                )
            )

        def named(values: Values) -> object:
            outcome = self.outcome(values)
            eased = outcome.wound == "level-one" and someone(values.get("guard", NOBODY))
            return self.enemy(values) and (outcome.condition or eased)

        return fields + condition_fields("condition", "Condition dealt", named)

    def outcome(self, values: Values) -> Outcome:
        """What the result and choice come to. Empty until there is a result."""
        if waiting(values):
            return _NOTHING
        result = RESULTS[0] if values["no_check"] else values["result"]
        return read_result(self.action(values), result).choices[self._chosen(values)]

    def causes(self, values: Values) -> dict[str, Any]:
        """The form's part of the pools."""
        player, enemy = self.player(values), self.enemy(values)
        causes = {name: values[name] for name in _PLAIN_CAUSES}
        for name in ("skill", "advantages", "assisted"):
            causes[name] = values[self.key(name, player)]
        for name, owner in (("conditions", player), ("exploited", enemy)):
            causes[name] = min(MAX_TRAIT, len(values.get(self.key(name, owner), ()))) if owner else 0
        return causes

    def rolled(self, values: Values) -> dict[str, Any]:
        """The values that every Check's action takes."""
        result = NO_CHECK if values["no_check"] else None if waiting(values) else values["result"]
        return {"actor": self.player(values)["id"], "result": result, "causes": self.causes(values)}

    def settled(self, values: Values) -> dict[str, Any]:
        """The values that `act` and `react` share."""
        return dict(
            self.rolled(values),
            action=self.action(values),
            choice=self._chosen(values),
            condition=condition_named(values, "condition") if "condition" in values else "",
            guard=someone(values.get("guard", NOBODY)),
            momentum=None if values["momentum"] == _SUGGESTED else values["momentum"],
        )

    def dice(self, values: Values, gang: Sequence[Fighter] = ()) -> Answer:
        """The dice to pick up."""
        player = self.player(values)
        check = pools(self.fight, player, self.action(values), self.enemy(values), self.causes(values), gang)
        return Answer(
            f"{check.plus} PLUS, {check.minus} MINUS",
            tracks("", [("PLUS", pool("PLUS", check.plus)), ("MINUS", pool("MINUS", check.minus))]),
            detail=f"{player['name']} rolls. Pick the result" if check.plus else "No PLUS: the GM decides",
            tone="plain" if check.plus else "warn",
            says={"plus": check.plus, "minus": check.minus},
            working=check.working,
        )

    def _chosen(self, values: Values) -> int:
        return int(values.get(f"{self.action(values)}_{values['result']}") or 0)

    def _choice(self, action: str, result: str, choices: Sequence[Outcome]) -> Field:
        deals = action in ("attack", "counter")
        options = [
            (str(place), dealing(each) if deals else each.effect) for place, each in enumerate(choices)
        ]
        return Choice(f"{action}_{result}", "Deal" if deals else "Outcome", options).when(
            lambda values: self.action(values) == action and values["result"] == result
        )

    def _conditions(self, name: str, label: str, owners: Sequence[Fighter]) -> list[Field]:
        fields = []
        for owner in owners:
            if owner["conditions"]:
                options = condition_options(owner)
                ticks = Checklist(name, label, options, default=[code for code, _ in options])
                fields.append(self.own(ticks, owner))
        return fields
