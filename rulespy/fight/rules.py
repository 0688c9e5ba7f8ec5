"""What a game supplies to run a fight, and the one pure function that advances it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import MAX_FIGHTERS, RulesError, check_choice, check_flag, check_name
from rulespy.fight import edits, roster, turns
from rulespy.fight.play import GM_CALL, Outcome, Play
from rulespy.fight.shapes import FighterId, Flag, ListOf, OneOf, Record, Whole, Words

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from rulespy.fight.shapes import Entries, Fight, Fighter

SHARED_ACTIONS: dict[str, Callable[..., str]] = {
    "add": roster.add,
    "copy": roster.copy,
    "remove": roster.remove,
    "reorder": roster.move,
    "drop": roster.drop,
    "next-fight": roster.next_fight,
    "next": turns.next_turn,
    "give-turn": turns.give_turn,
    "edit": edits.edit,
    "edit-fight": edits.edit_fight,
    "note": edits.note,
}


class FightRules:
    """A game's fight. Subclass it, and override the methods that make its turn structure.

    Attributes:
        stats: What is on a fighter's sheet. Kept from fight to fight.
        harm: Wounds and whatever else lasts until it is healed.
        status: What lasts for this fight only.
        scene: What the fight keeps beside its fighters.
        rulings: The switches, by the names and values of the calculators' fields.
        actions: Functions by name. Each takes a `Play` and the action's other values as keywords, changes
            `play.fight`, and returns one line for the log.
        pauses: Stop between rounds, for declarations or new initiative.
    """

    pauses = False
    round_word = "Round"

    def __init__(
        self,
        game: str,
        *,
        stats: Entries,
        harm: Entries,
        status: Entries,
        scene: Entries = (),
        rulings: Entries = (),
        actions: dict[str, Callable[..., str]],
    ) -> None:
        self.game = game
        self.stats = stats
        self.harm = [("out", Flag("Out of the fight"))] + list(harm)
        self.status = status
        self.scene = scene
        self.actions = dict(SHARED_ACTIONS)
        self.actions.update(actions)
        who: Entries = [("id", Words("Id")), ("name", Words("Name"))]
        self.fighter = Record("Fighter", list(who) + list(stats) + list(self.harm) + list(status))
        common: Entries = [
            ("game", OneOf("Game", [(game, game)])),
            ("round", Whole(self.round_word)),
            ("turn", FighterId("Whose turn")),
            ("acted", ListOf("Have had their turn", FighterId("Fighter"), MAX_FIGHTERS)),
            ("next_id", Whole("Number of the next id", 1, 999999, 1)),
            ("rulings", Record("Rulings", rulings)),
            ("fighters", ListOf("Fighters", self.fighter, MAX_FIGHTERS)),
        ]
        self.shape = Record("Fight", list(common) + list(scene))

    def queue(self, fight: Fight) -> list[Fighter]:
        """Who is still to act this round, in order."""
        return turns.yet_to_act(fight)

    def begin_turn(self, play: Play, fighter: Fighter) -> None:
        """A turn begins. The fighter is in `acted` only if it is their second."""

    def end_turn(self, play: Play, fighter: Fighter) -> None:
        """A turn ends."""

    def end_round(self, play: Play) -> None:
        """Everyone has acted. May `require` that something is settled first."""

    def settle(self, play: Play) -> None:
        """After every action, edits and removals too: tidy what no longer holds, such as half a grapple."""

    def refresh(self, fighter: Fighter, *, heal: bool) -> None:
        """Ready a fighter for another fight."""
        for key, shape in list(self.status) + (list(self.harm) if heal else []):
            fighter[key] = shape.blank()

    def new_fight(self) -> Fight:
        """A fight with nobody in it. Round 0 is for setting up."""
        fight: Fight = self.shape.blank()
        return fight

    def advance(self, fight: Fight, action: dict[str, Any]) -> Outcome:
        """Apply one action.

        Args:
            fight: The state so far. It is not changed.
            action: `do` names it. `actor` is a fighter's id, by default whose turn it is. `override` allows
                what the rules refuse. Its other keys are the action's own values.

        Raises:
            Refusal: The rules forbid it.
            RulesError: A value is unusable.
        """
        return self.finish(self.begin(fight, action), fight, action)

    def begin(self, fight: Fight, action: dict[str, Any]) -> Play:
        """The first half of `advance`, for a caller that wants the refusals even if dice are missing."""
        override = check_flag("override", action.get("override", False))
        return Play(self, self.shape.copy(fight), action.get("actor", fight["turn"]), override=override)

    def finish(self, play: Play, before: Fight, action: dict[str, Any]) -> Outcome:
        """The second half of `advance`."""
        act = self.actions[check_choice("do", action.get("do", ""), self.actions)]
        title = act(play, **{key: action[key] for key in action if key not in ("do", "actor", "override")})
        self.settle(play)
        # Whatever is saved must open again, so what changed is held to the shape.
        self.check(play.fight, sound=before["fighters"])
        fight = self.shape.copy(play.fight)
        return Outcome(fight, f"{title} ({GM_CALL})" if play.overruled else title, play.working.steps)

    def check(self, fight: Any, sound: list[Fighter] | None = None) -> None:
        """Raise a `RulesError` unless this is a whole fight. Fighters equal to a `sound` one are skipped."""
        fighters = fight.get("fighters") if isinstance(fight, dict) else None
        if not isinstance(fighters, list) or len(fighters) > MAX_FIGHTERS:
            raise RulesError("fighters", f"Needs a list of up to {MAX_FIGHTERS} fighters.")
        ids = [each.get("id", "") if isinstance(each, dict) else "" for each in fighters]
        known = {each["id"]: each for each in sound or ()}
        for index, fighter in enumerate(fighters):
            if not known or known.get(ids[index]) != fighter:
                self.fighter.check(fighter, f"fighters.{index}", ids)
                check_name(f"fighters.{index}.name", fighter["name"])
                if not _is_id(fighter["id"]) or ids.count(fighter["id"]) > 1:
                    raise RulesError(f"fighters.{index}.id", "Needs an id of its own, such as f1.")
        rest = dict(fight)
        rest["fighters"] = []
        self.shape.check(rest, "", ids)


def _is_id(text: str) -> bool:
    return len(text) > 1 and text.rstrip("0123456789") == "f"
