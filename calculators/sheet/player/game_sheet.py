"""What a game declares for a player's own sheet, beyond what its `Screen` gives the tracker."""

from collections.abc import Mapping, Sequence
from typing import Generic, TypeAlias

from calculators.common.drawings import Tone
from calculators.common.html import Html, html
from calculators.common.page_context import module
from calculators.engine.fields import Field, Values
from calculators.sheet.action_fields import Forms
from calculators.sheet.screen import Fight, Fighter, Move, Screen
from rulespy.fight.outcome import Outcome
from rulespy.fight.play import Action, GameFight, GameFighter

# Begins the name of each field that is about the stand-in.
TARGET = "target-"
# The key of `target_fields` for the table of options.
OPTIONS = "options"


class GameSheet(Generic[GameFight, GameFighter]):
    """`calculators/<game>/sheet/sheet.py` subclasses this, and registers one as `SHEET`.

    In its methods `me` is the player's character. `target` is the stand-in, or a real foe while `me` is
    in a running fight that has begun.

    Attributes:
        ready: Stat lines of characters to start with.
        forms: As a `Screen`'s, for actions that a player is asked about differently. `hit` is I'm hit.
        target_fields: By action, and under `OPTIONS`, what the player may say about the stand-in, such as its
            armour. Their names begin with `TARGET`, and what is typed in them is remembered.
        place_key: The value of the hit that `places` picks.
        amount_key: The value of the hit that is typed beside Take, if it has one.
        saves_follow: A hit is marked at once, and what it makes due is rolled next. It then asks no choice.
        has_turns: A turn of their own ends by a tap. Without, the sheet has no End turn.
        new_turn: The label of the button that begins their next turn, if "End turn" would mislead.
    """

    ready: Sequence[str] = ()
    place_key = "location"
    amount_key = "damage"
    saves_follow = False
    has_turns = True
    new_turn = ""

    def __init__(
        self,
        screen: Screen[GameFight, GameFighter],
        *,
        forms: Forms,
        target_fields: Mapping[str, Sequence[Field]],
    ) -> None:
        self.screen = screen
        self.forms = forms
        self.target_fields = target_fields

    def state(self, fight: GameFight, me: GameFighter) -> tuple[str, Tone]:
        """How they are, in a few words: "Serious, 6 damage". It heads the sheet, and is on the home page."""
        raise NotImplementedError

    def fit_target(self, target: GameFighter, told: Values, do: str) -> None:
        """Ready the stand-in for the action `do`, with the values of all the `target_fields`."""

    def can_do(self, fight: GameFight, me: GameFighter, action: Action) -> bool:
        """Whether this turn still has room for an action. If not, the sheet begins a new turn first."""
        raise NotImplementedError

    def due(self, fight: GameFight, me: GameFighter) -> Sequence[tuple[str, Action]]:
        """What they must roll or settle before going on. The sheet opens the first by itself."""
        return [each for each in self.screen.rules.due(fight) if each[1].get("actor") == me["id"]]

    def attack(self, fight: GameFight, me: GameFighter, target: GameFighter) -> Action | None:
        """What Attack begins."""
        return self.screen.rules.attack_on(fight, me, target)

    def hit(self, fight: GameFight, me: GameFighter, target: GameFighter) -> Action:
        """What I'm hit begins. Its fields are those of the form `hit`."""
        return {"do": "damage", "actor": me["id"]}

    def places(self, me: GameFighter, chosen: object) -> Html | None:
        """Where they may be hit, as a drawing whose parts have the attributes of `place_tap`."""
        return None

    def place_tap(self, code: str, chosen: bool) -> Html:
        """The attributes of a button that picks a place, or gives it up if it is `chosen` already."""
        return html(
            ' data-place="{0}" data-do="set" data-key="{1}" data-text="{2}" aria-pressed="{3}"',
            code,
            self.place_key,
            "" if chosen else code,
            "true" if chosen else "false",
        )

    def option_fields(self, fight: GameFight, me: GameFighter) -> Sequence[Field]:
        """Values of an attack that hold for the whole table of options, such as the range."""
        return ()

    def moves(self, fight: GameFight, me: GameFighter, target: GameFighter) -> Sequence[Move]:
        """All else that they can do. The first with no fold stands in the bar, in place of End turn."""
        raise NotImplementedError

    def say(self, outcome: Outcome[GameFight], me: GameFighter) -> str:
        """What happened, where the tracker's sentence lacks what the GM must be told."""
        return outcome.title


AnySheet: TypeAlias = GameSheet[Fight, Fighter]


def sheet_of(game: str) -> AnySheet:
    """The `SHEET` that a game registers."""
    sheet: AnySheet = module(game + "/sheet/sheet").SHEET
    return sheet
