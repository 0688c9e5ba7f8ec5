"""The log as text to post: plain, Markdown or BBCode. In each, a name stays text."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from calculators.engine.answer_view import step_value
from calculators.sheet.screen import AnyScreen, Fight
from calculators.sheet.words import lines_of, with_figures, words_of
from calculators.tracker.players_know import known_to_players
from rulespy import reading
from rulespy.fight.save_file import Entry
from rulespy.working import Step


class Style(TypedDict):
    """Without `enemies`, a copy has only what players may know. With `round`, it has only the last round."""

    format: Literal["text", "markdown", "bbcode"]
    round: bool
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


def log_text(
    screen: AnyScreen, fight: Fight, log: Sequence[Entry], round_before: int | None, style: Style
) -> tuple[str, int | None]:
    """A part of a fight's log: a line an action, under a heading a round. Also the round of its last heading.

    `round_before` is that of the part before it.
    """
    heading, line, step_line = _LAYOUTS[style["format"]]
    entries = (
        [_in_full(each) for each in log] if style["enemies"] else known_to_players(screen, fight, log)["log"]
    )
    lines = []
    for entry in entries:
        steps = entry["working"] if entry and style["working"] else []
        if not entry or (entry.get("passing") and not steps):
            continue
        if entry["round"] != round_before and screen.round_length(fight) == 1:
            lines.append(heading.format(stage_of(entry, screen.rules.round_word)))
        round_before, dice = entry["round"], entry.get("dice")
        lines.append(line.format(_escaped(entry["title"] + (f" ({dice})" if dice else ""), style)))
        for label, value, _, role in steps:
            said = step_value(Step(label, value, "", role))
            lines.append(step_line.format(_escaped(f"{label}: {said}" if said else label, style)))
    return "".join([each + "\n" for each in lines]), round_before


def full_title(entry: Entry) -> str:
    """An entry for the GM: its title, which has every number, with whatever a title leaves out."""
    if "order" in entry:
        return lines_of(entry)[0]
    untold = entry.get("said", []) if entry.get("do") in ("next", "give-turn") else []
    return " ".join(untold + [entry["title"]])


def _in_full(entry: Entry) -> Entry | None:
    whole = entry.copy()
    whole["title"] = full_title(entry)
    return whole


def enemies_text(screen: AnyScreen, fight: Fight, style: Style) -> str:
    """How each enemy stands now, in the game's own numbers, for the end of a log that gives them."""
    heading, line, _ = _LAYOUTS[style["format"]]
    lines = []
    for each in fight["fighters"]:
        if each["side"] != "party":
            tags = with_figures(screen.row(fight, each).tags, words_of(fight["game"]).figures(fight, each))
            standing = "; ".join([text for text, _ in tags])
            lines.append(line.format(_escaped(f"{each['name']}: {standing}", style)))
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
