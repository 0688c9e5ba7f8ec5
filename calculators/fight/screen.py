"""What a game declares for its tracker: its moves, and how its fighters look."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.fields import Choice

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from calculators.engine.answer import Answer, Tone
    from calculators.engine.fields import Layout, Ruling, Values
    from calculators.engine.html import Html
    from rulespy.fight.rules import FightRules
    from rulespy.fight.shapes import Fight, Fighter


class Move:
    """A button for one action, and the form behind it. With no fields, one tap applies it.

    Each function gets the fight and the acting fighter, who is `{}` for a move of the whole fight.

    Attributes:
        name: Unique among the game's moves. Also the action's `do`, unless `action` gives another.
        fields: The form. Ask for nothing that the fight already knows.
        preview: The odds and drawings for the values so far. Dice may still be None.
        action: The action's values. By default they are the form's.
        waiting: What the table has still to supply, in words, where that is not a field of dice.
        offered: Whether to show the button at all. What is merely against the rules should be shown,
            and refused by the action, so that the GM can override it.
        rulings: Those that enter the log when they are not at their default.
        fold: The fold that holds the button. The few common moves have none.
    """

    def __init__(
        self,
        name: str,
        label: str,
        *,
        fields: Callable[[Fight, Fighter], Layout] | None = None,
        preview: Callable[[Fight, Fighter, Values], Answer] | None = None,
        action: Callable[[Fight, Fighter, Values], dict[str, Any]] | None = None,
        waiting: Callable[[Values], str] | None = None,
        offered: Callable[[Fight, Fighter], object] | None = None,
        rulings: Sequence[Ruling] = (),
        fold: str = "",
    ) -> None:
        self.name = name
        self.label = label
        self.fields = fields
        self.preview = preview
        self.action = action
        self.waiting = waiting
        self.offered = offered
        self.rulings = rulings
        self.fold = fold


class Screen:
    """A game's tracker. `calculators/<game>/fight/screen.py` subclasses it and registers one as `SCREEN`.

    Attributes:
        moves: What a fighter can do.
        fight_moves: What concerns everyone, such as initiative.
        example: The actions that set up the example fight. Ids run f1, f2 and so on.
        asked_on_joining: Keys of the few stats that stand beside Name, such as a fighter's kind.
    """

    def __init__(
        self,
        rules: FightRules,
        *,
        moves: Sequence[Move],
        fight_moves: Sequence[Move] = (),
        rulings: Sequence[Ruling] = (),
        example: Sequence[dict[str, Any]],
        asked_on_joining: Sequence[str] = (),
    ) -> None:
        self.rules = rules
        self.moves = moves
        self.fight_moves = fight_moves
        self.rulings = rulings
        self.example = example
        self.asked_on_joining = asked_on_joining

    def stage(self, fight: Fight) -> str:
        """The small line of the turn bar."""
        return f"{self.rules.round_word} {fight['round']}" if fight["round"] else "Setting up"

    def next_label(self, fight: Fight) -> str:
        """The Next button's words."""
        return "Next" if fight["round"] else "Start"

    def scene(self, fight: Fight) -> Html | None:
        """What stands above the roster, such as fire zones."""
        return None

    def due(self, fight: Fight) -> Sequence[tuple[str, str, str]]:
        """What should be done now, as (label, move, actor's id). The id is empty for a fight's move."""
        return ()

    def tags(self, fight: Fight, fighter: Fighter) -> Sequence[tuple[str, Tone]]:
        """A fighter at a glance. Drawn for everyone on every tap, so keep it cheap."""
        return ()

    def sheet(self, fight: Fight, fighter: Fighter) -> Sequence[Html | None]:
        """The tracks and figures of the one fighter whose card is open."""
        return ()

    def in_party(self, fighter: Fighter) -> bool:
        """Whether New fight offers to keep them."""
        return not fighter["out"]


def pick_fighter(name: str, label: str, fighters: Sequence[Fighter], default: str | None = None) -> Choice:
    """A field that reads as a fighter's id. Those who are out come last."""
    ordered = [each for each in fighters if not each["out"]] + [each for each in fighters if each["out"]]
    options = [(each["id"], each["name"] + (" (out)" if each["out"] else "")) for each in ordered]
    usual = [each["id"] for each in ordered if each["id"] == default and not each["out"]]
    return Choice(name, label, options or [("nobody", "Nobody")], default=usual[0] if usual else "")


def others(fight: Fight, fighter: Fighter) -> list[Fighter]:
    """Everyone but this fighter."""
    return [each for each in fight["fighters"] if each["id"] != fighter["id"]]
