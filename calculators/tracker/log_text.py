"""The log as text to post: plain, Markdown or BBCode. In each, a name stays text."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from calculators.engine.answer_view import step_value
from calculators.sheet.screen import AnyScreen, Fight
from rulespy import reading
from rulespy.fight.save_file import Entry
from rulespy.working import Step


class Style(TypedDict):
    """Without `enemies`, the working and edits that would give their numbers away are left out."""

    format: Literal["text", "markdown", "bbcode"]
    working: bool
    enemies: bool


# What Markdown, or a chat's dialect of it, would take for markup. The backslash must come first.
_MARKUP = "\\`*_[]<>|~#&@$"
# Embeddings, overrides and isolates. One left open in a name would reverse the rest of its line.
_DIRECTION_MARKS = tuple("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# A heading, a line and a step of working.
_LAYOUTS = {
    "text": ("\n{}", "{}", "    {}"),
    "markdown": ("\n**{}**\n", "- {}", "    - {}"),
    "bbcode": ("\n[b]{}[/b]", "{}", "[i]· {}[/i]"),
}


def without_direction_marks(text: str) -> str:
    """The text without the invisible marks that change the direction of what follows them."""
    for mark in _DIRECTION_MARKS:
        if mark in text:
            text = text.replace(mark, "")
    return text


def stage_of(entry: Entry, round_word: str) -> str:
    """The round that an entry belongs to."""
    return f"{round_word} {entry['round']}" if entry["round"] else "Setup"


def log_text(entries: Sequence[Entry], round_word: str, round_before: int | None, style: Style) -> str:
    """A line an action, under a heading a round. `round_before` is that of the entry before them."""
    heading, line, step_line = _LAYOUTS[style["format"]]
    lines = []
    for entry in entries:
        if entry["round"] != round_before:
            lines.append(heading.format(stage_of(entry, round_word)))
        round_before = entry["round"]
        secret = entry.get("enemy") and not style["enemies"]
        steps = entry["working"] if style["working"] and not secret else []
        if (entry.get("passing") and not steps) or (secret and entry.get("do") == "edit"):
            continue
        dice = entry.get("dice")
        lines.append(line.format(_escaped(entry["title"] + (f" ({dice})" if dice else ""), style)))
        for label, value, _, role in steps:
            said = step_value(Step(label, value, "", role))
            lines.append(step_line.format(_escaped(f"{label}: {said}" if said else label, style)))
    return "".join([each + "\n" for each in lines])


def enemies_text(screen: AnyScreen, fight: Fight, style: Style) -> str:
    """How each enemy stands now, for the end of a log that gives their numbers."""
    heading, line, _ = _LAYOUTS[style["format"]]
    rows = [(each, screen.row(fight, each)) for each in fight["fighters"] if each["side"] == "enemy"]
    lines = [
        line.format(
            _escaped(
                ", ".join(
                    [f"{each['name']}: harm {row.harm[0]} of {row.harm[1]}"] + [text for text, _ in row.tags]
                ),
                style,
            )
        )
        for each, row in rows
    ]
    return "\n".join([heading.format("Enemies")] + lines) + "\n" if lines else ""


def _escaped(text: str, style: Style) -> str:
    text = reading.tidy(without_direction_marks(text))
    if style["format"] == "bbcode":
        # Forums share no way to escape a bracket, but none reads a full-width one as a tag.
        return text.replace("[", "［").replace("]", "］")
    if style["format"] == "text":
        return text
    for mark in _MARKUP:
        if mark in text:
            text = text.replace(mark, "\\" + mark)
    # At the start of a line, "-", "+" and "1." would open a list.
    rest = text.lstrip("0123456789")
    if rest and rest[0] in ("-+" if rest == text else ".)"):
        text = text[: len(text) - len(rest)] + "\\" + rest
    return text.replace("://", "\\://")
