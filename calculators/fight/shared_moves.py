"""The moves that every tracker has: the roster, the GM's edits, rulings and the next fight."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.fields import Checklist, Group, Number, Switch, Text
from calculators.fight.editing import changes, groups_for
from calculators.fight.screen import Move
from rulespy.fight.edits import MAX_NOTE

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from calculators.engine.fields import Layout, Values
    from calculators.fight.screen import Screen
    from rulespy.fight.shapes import Fight, Fighter

MANAGE = "Reorder, copy, remove"
TOOLS = "tools"


def fighter_moves(screen: Screen) -> list[Move]:
    """For the open card, after the game's own."""
    rules = screen.rules

    def sheet(fight: Fight, fighter: Fighter) -> Layout:
        groups = groups_for("Stats", [rules.fighter.entries[1]] + list(rules.stats), fighter, fight)
        groups[0].folded = False
        return (
            groups
            + groups_for("Harm", rules.harm, fighter, fight)
            + groups_for("This fight", rules.status, fighter, fight)
        )

    def place(fight: Fight, fighter: Fighter) -> Layout:
        order = [each["id"] for each in fight["fighters"]]
        return [Number("place", "Place", 1, len(order), default=order.index(fighter["id"]) + 1)]

    return [
        _editor("edit", "Edit", "edit", sheet, ""),
        Move("reorder", "Reorder", fields=place, fold=MANAGE),
        Move(
            "give-turn", "Give the turn", offered=lambda fight, who: fight["turn"] != who["id"], fold=MANAGE
        ),
        Move("copy", "Copy", fold=MANAGE),
        Move("drop", "Out of the fight", offered=lambda _, who: not who["out"], fold=MANAGE),
        Move(
            "revive", "Back in the fight", action=lambda *_: {"do": "drop"}, offered=lambda _, who: who["out"]
        ),
        Move("remove", "Remove", fold=MANAGE),
    ]


def fight_moves(screen: Screen) -> list[Move]:
    """For the tools under the roster."""
    rules = screen.rules
    entries = dict(rules.shape.entries)

    def scene(fight: Fight, _: Fighter) -> Layout:
        keys = ["round", "acted"] if fight["fighters"] else ["round"]
        groups = groups_for("Fight", [(key, entries[key]) for key in keys] + list(rules.scene), fight, fight)
        groups[0].folded = False
        return groups

    def switches(fight: Fight, _: Fighter) -> Layout:
        return [Group("Rulings", groups_for("", [("rulings", entries["rulings"])], fight, fight)[0].fields)]

    def party(fight: Fight, _: Fighter) -> Layout:
        everyone = [(each["id"], each["name"]) for each in fight["fighters"]]
        kept = [each["id"] for each in fight["fighters"] if screen.in_party(each)]
        return [Checklist("keep", "Keep", everyone, default=kept), Switch("heal", "Heal and repair")]

    return [
        Move("note", "Note", fields=lambda *_: [Text("text", "For the log", longest=MAX_NOTE)], fold=TOOLS),
        _editor("edit-fight", "Edit the fight", "edit-fight", scene, TOOLS),
        _editor("rulings", "Rulings", "edit-fight", switches, TOOLS),
        Move("next-fight", "New fight", fields=party, offered=lambda fight, _: fight["fighters"], fold=TOOLS),
    ]


def _editor(name: str, label: str, do: str, fields: Callable[[Fight, Fighter], Layout], fold: str) -> Move:
    def action(fight: Fight, fighter: Fighter, values: Values) -> dict[str, Any]:
        return dict(changes(fields(fight, fighter), values), do=do)

    return Move(name, label, fields=fields, action=action, fold=fold)
