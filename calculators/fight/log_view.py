"""The log, for the screen and as Markdown."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.answer_view import step_value, working_view
from calculators.engine.controls import tap_button
from calculators.engine.html import html
from rulespy import reading
from rulespy.working import Step

if TYPE_CHECKING:
    from typing import Any

    from calculators.engine.html import Html
    from calculators.engine.place import Place

# What Markdown, or a chat's dialect of it, would take for markup. The backslash must come first.
_MARKUP = "\\`*_[]<>|~#&@$"


def log_view(entries: list[dict[str, Any]], count: int, round_word: str, place: Place) -> Html:
    """The last entries of a log of `count`, newest first."""
    if not entries:
        return html("")
    lines = []
    for number, entry in enumerate(entries, count - len(entries) + 1):
        line = html("<i>{}</i> <span>{}</span>", _stage(entry, round_word), entry["title"])
        # A log outlives the headings that it cites.
        steps = [
            Step(a, b, rule if rule in place.rules else "", role) for a, b, rule, role in entry["working"]
        ]
        if steps:
            line = html("<details><summary>{}</summary>{}</details>", line, working_view(steps, place))
        lines.append(html('<li id="{}-entry{}">{}</li>', place.prefix, number, line))
    lines.reverse()
    return html(
        '<header><b>Log</b>{}</header><ol class="rs-entries">{}</ol>{}',
        tap_button("Copy as Markdown", "copy-log"),
        lines,
        tap_button("Show earlier", "more-log") if count > len(entries) else None,
    )


def log_markdown(entries: list[dict[str, Any]], round_word: str, round_before: int | None) -> str:
    """Entries as a list under a line for each round. `round_before` is that of the entry before them."""
    lines = []
    for entry in entries:
        if entry["round"] != round_before:
            lines.append(f"\n**{_stage(entry, round_word)}**\n")
        round_before = entry["round"]
        lines.append("- " + _escaped(entry["title"]))
        for step in [Step(*each) for each in entry["working"]]:
            value = step_value(step)
            lines.append("    - " + _escaped(f"{step.label}: {value}" if value else step.label))
    return "\n".join(lines) + "\n"


def _stage(entry: dict[str, Any], round_word: str) -> str:
    return f"{round_word} {entry['round']}" if entry["round"] else "Setup"


def _escaped(text: str) -> str:
    text = reading.tidy(text)
    for mark in _MARKUP:
        if mark in text:
            text = text.replace(mark, "\\" + mark)
    # At the start of a line, "-", "+" and "1." would open a list.
    rest = text.lstrip("0123456789")
    if rest and rest[0] in ("-+" if rest == text else ".)"):
        text = text[: len(text) - len(rest)] + "\\" + rest
    return text.replace("://", "\\://")
