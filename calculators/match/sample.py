"""One fight of a match, with its log."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.controls import tap_button
from calculators.engine.drawings import note
from calculators.engine.html import Html, html
from calculators.fight.hand import chips
from calculators.fight.log_text import without_direction_marks
from calculators.fight.log_view import entry_view
from rulespy.fight.saves import log_entry
from rulespy.fight.state import names_of, standing

if TYPE_CHECKING:
    from collections.abc import Sequence

    from calculators.engine.place import Place
    from calculators.fight.screen import Fight
    from rulespy.fight.outcome import Outcome
    from rulespy.fight.saves import Entry
    from rulespy.match.playing import Match


def play_sample(match: Match, seed: int, number: int) -> tuple[Fight, list[Entry], str]:
    """A fight's last state, its log, and how it ended in words."""
    record: list[Outcome[Fight]] = []
    fight, _ = match.play(seed, number, record)
    left = standing(fight)
    sides = {each["side"] for each in left}
    ending = (
        "the party wins" if sides == {"party"} else "the enemies win" if sides == {"enemy"} else "undecided"
    )
    said = f"Fight {number + 1}: {ending}. Left standing: {names_of(left) or 'nobody'}."
    return fight, [log_entry(each) for each in record], said


def sample_view(
    said: str, entries: Sequence[Entry], more: bool, opened: int, round_word: str, place: Place
) -> Html:
    """The start of a log, in order. The entry numbered `opened` shows its working."""
    lines = [
        entry_view(entry, at + 1, at + 1 == opened, round_word, place)
        for at, entry in enumerate(entries)
        if entry["working"] or not entry.get("passing")
    ]
    whole = html(
        '<div role="status">{}</div>{}<ol class="rs-entries">{}</ol>{}',
        note(said),
        chips(tap_button("Open it in the tracker", "to-tracker")),
        lines,
        tap_button("Show more", "more-log") if more else None,
    )
    return Html(without_direction_marks(whole.text))
