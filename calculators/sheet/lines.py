"""A text box for names, stat lines and pasted blocks, and what it shows of them while they are typed."""

from calculators.common.html import Html, flag, html
from rulespy.characters.character import Character
from rulespy.characters.reader import Reading, read_characters
from rulespy.characters.stat_lines import MAX_TEXT
from rulespy.validate import RulesError

_ACROSS_A_PHONE = 30
_MOST_ROWS = 6
_MOST_SHOWN = 30
# By key, the latest text and its readings, as most taps leave a box as it was.
_latest: dict[str, tuple[object, tuple[Reading, ...]]] = {}


class Lines:
    """The text of one box, read.

    Attributes:
        key: The box's `name` and `data-key`. Typing sends a `set` tap with it.
        readings: One for each character in the text.
        error: What is wrong with the text as a whole. A page may set it.
    """

    def __init__(self, game: str, key: str, text: str, *, side: str = "party", kind: str = "") -> None:
        self.key = key
        self.text = text
        self.error = ""
        self.readings: tuple[Reading, ...] = ()
        asked = game, text, side, kind
        try:
            if key not in _latest or _latest[key][0] != asked:
                _latest[key] = asked, read_characters(game, text, side=side, kind=kind)
            self.readings = _latest[key][1]
        except RulesError as error:
            self.error = error.message

    @property
    def refused(self) -> bool:
        """Whether anything in it must be put right first."""
        return bool(self.error) or any(each.errors for each in self.readings)

    def characters(self) -> list[tuple[Character, int]]:
        """Each character that has no error, and how many of them."""
        return [(each.character, each.count) for each in self.readings if each.character]

    def box(self, prefix: str, label: str = "Name", placeholder: str = "A name, or a stat line") -> Html:
        """The text box. Within a `form[data-submit]`, Enter submits and Shift+Enter begins a line."""
        rows = sum([1 + len(line) // _ACROSS_A_PHONE for line in self.text.split("\n")[:_MOST_ROWS]])
        # HTML drops the newline that follows the opening tag, and so would drop the text's own.
        return html(
            '<div class="rs-field rs-lines"><label for="{0}-{1}">{2}</label><textarea id="{0}-{1}" name="{1}"'
            ' data-key="{1}" data-most="{3}" rows="{4}" placeholder="{5}" aria-describedby="{0}-{1}-says"'
            ' autocomplete="off" spellcheck="false" enterkeyhint="done"{6}>\n{7}</textarea></div>',
            prefix,
            self.key,
            label,
            MAX_TEXT,
            min(rows, _MOST_ROWS),
            placeholder,
            flag('aria-invalid="true"', self.refused),
            self.text,
        )

    def errors(self) -> Html | None:
        """All that must be put right."""
        errors = [self.error] * bool(self.error)
        for each in self.readings:
            errors += [f"{each.name}: " * (len(self.readings) > 1) + error for error in each.errors]
        said = " ".join(_first(errors))
        return html('<p class="rs-error" data-error="{}">{}</p>', self.key, said) if said else None

    def preview(self, prefix: str, *, errors: bool = True) -> Html:
        """Errors, then for each character what was read, what was skipped and which values are defaults."""
        return html(
            '<div class="rs-preview" id="{}-{}-says">{}{}</div>',
            prefix,
            self.key,
            self.errors() if errors else None,
            [reading_view(each) for each in self.readings],
        )


def reading_view(reading: Reading) -> Html:
    """One character's part of a preview."""
    rows = (
        ("Read", "read", list(reading.read), "; "),
        ("Skipped", "skipped", _first(list(reading.skipped)), " · "),
        ("Default", "defaults", list(reading.defaults), "; "),
    )
    return html(
        '<div class="rs-reading"><strong>{}{}</strong><dl>{}</dl></div>',
        f"{reading.count} × " if reading.count > 1 else None,
        reading.name,
        [
            html('<dt class="rs-{0}">{1}</dt><dd data-{0}>{2}</dd>', key, label, between.join(phrases))
            for label, key, phrases, between in rows
            if phrases
        ],
    )


def _first(phrases: list[str]) -> list[str]:
    more = len(phrases) - _MOST_SHOWN
    return phrases[:_MOST_SHOWN] + [f"and {more} more"] * (more > 0)
