"""The Name box: text, with a side and a kind for whoever it gives none, and the button that adds them."""

from calculators.common.html import Html, html
from calculators.common.protocol import Pairs, Tap
from calculators.engine import taps
from calculators.engine.controls import control, segments
from calculators.engine.fields import Choice, Field, Number
from calculators.engine.form import Form
from calculators.sheet.draft import Draft
from calculators.sheet.screen import Fight
from rulespy.characters.character import Character
from rulespy.characters.notation import notation_of
from rulespy.characters.reader import MOST_CHARACTERS
from rulespy.characters.stat_lines import MAX_LINE
from rulespy.checks import MAX_FIGHTERS
from rulespy.fight.names import family_name, taken_names
from rulespy.fight.state import SIDES

PREFIX = "new-"
_NAME, _SIDE, _KIND, _COUNT, _PICKED = [PREFIX + key for key in ("name", "side", "kind", "count", "picked")]
_SIDE_FIELD = Choice(_SIDE, "Side", SIDES[:2])
_COUNT_FIELD = Number(_COUNT, "How many", 1, MAX_FIGHTERS, default=1)


class NameBox:
    """One box. Its state is its `pairs`, and the keys of its taps begin with `PREFIX`.

    With `counted` it also asks how many, for a text of one character that does not say. Beside a `fight`,
    until a side is picked, a namesake of its fighters takes theirs, and a latecomer is an enemy.
    """

    def __init__(self, game: str, pairs: Pairs, *, counted: bool = True, fight: Fight | None = None) -> None:
        self.game = game
        self._counted = counted
        self._fight = fight
        self._fill({pair[0]: pair[1] for pair in pairs})

    def pairs(self) -> list[list[str]]:
        """Everything entered."""
        if self._fight is None:
            return [[_NAME, self.lines.text]] + self._form.pairs() + self.lines.pairs()
        own = [[key, self._texts.get(key, "")] for key in (_NAME, _SIDE, _KIND, _PICKED)]
        return own + [[_COUNT, self._form.cells[_COUNT].text]] + self.lines.pairs()

    def apply(self, tap: Tap) -> None:
        """Take a keystroke, or a tap on one of its controls."""
        taps.apply(self._form, tap)
        self.lines.apply(tap)
        texts = {pair[0]: pair[1] for pair in self.pairs()}
        if tap["do"] == "set" and tap["key"] == _NAME:
            texts[_NAME] = str(tap["text"])
        elif tap.get("key") in (_SIDE, _KIND):
            texts.update({pair[0]: pair[1] for pair in self._form.pairs()})
            texts[_PICKED] = "yes"
        self._fill(texts)

    def take(self) -> list[tuple[Character, int]]:
        """Each character and how many of them. If there are none, or anything is refused, the box says so."""
        lines = self.lines
        if not lines.wanted() and not lines.error:
            lines.error = "Needs a name."
        found = [] if self._form.refused else lines.characters()
        if len(found) == 1 and found[0][1] == 1 and self._counted:
            return [(found[0][0], self._form.values[_COUNT])]
        return found

    def clear(self) -> None:
        """Empty it for the next, who is likely to be of the same side and kind."""
        self._fill({pair[0]: pair[1] for pair in self.pairs() if pair[0] in (_SIDE, _KIND)})

    def view(self, prefix: str, submit: str, button: str = "Add") -> Html:
        """The whole form. Its button, and Enter, send the tap `submit`."""
        cells = self._form.cells
        has_count = self._counted and [each.count for each in self.lines.readings] in ([], [1])
        return html(
            '<form class="rs-join" id="{}-join" data-submit="{}" novalidate>{}'
            '<button class="rs-button">{}</button>{}{}{}{}</form>',
            prefix,
            submit,
            self.lines.box(prefix),
            button,
            html('<div class="rs-field">{}</div>', segments(cells[_SIDE])),
            control(cells[_COUNT], prefix) if has_count or (self._counted and cells[_COUNT].error) else None,
            html('<div class="rs-field rs-kinds">{}</div>', segments(cells[_KIND]))
            if _KIND in cells
            else None,
            self.lines.preview(prefix),
        )

    def _fill(self, texts: dict[str, str]) -> None:
        fight, self._texts = self._fight, texts
        late = fight and fight["round"] and not texts.get(_SIDE)
        self._read(dict(texts, **{_SIDE: "enemy"}) if late else texts)
        if fight and self.lines.readings and not texts.get(_PICKED):
            taken = taken_names(fight)
            families = [family_name(each.name, taken) for each in self.lines.readings]
            for each in [each for each in fight["fighters"] if family_name(each["name"], taken) in families][
                :1
            ]:
                self._read(dict(texts, **{_SIDE: each["side"], _KIND: str(each.get("kind"))}))

    def _read(self, texts: dict[str, str]) -> None:
        notation, side = notation_of(self.game), "enemy" if texts.get(_SIDE) == "enemy" else "party"
        codes = [code for code in notation.kinds(side) if notation.side_of(code) in ("", side)]
        fields: list[Field] = [_SIDE_FIELD, _COUNT_FIELD] if self._counted else [_SIDE_FIELD]
        kind = texts[_KIND] if texts.get(_KIND) in codes else "".join(codes[:1])
        if len(codes) > 1:
            choice = notation.sheet.by_key["kind"].choice
            assert choice
            fields.append(Choice(_KIND, "Kind", [each for each in choice.options if each[0] in codes]))
        self._form = Form(fields, (), [[_SIDE, side], [_KIND, kind], [_COUNT, texts.get(_COUNT, "1")]])
        self._form.read()
        most = MAX_FIGHTERS if self._counted else MOST_CHARACTERS
        self.lines = Draft(self.game, _NAME, texts.get(_NAME, ""), texts, side=side, kind=kind, most=most)
        refuse_link(self.game, self.lines)


def refuse_link(game: str, lines: Draft, *, takes_sheets: bool = False) -> None:
    """Keep a link in a Name box from becoming a character. The page has already taken any sound one."""
    unread = _unread_link(game, lines.text, takes_sheets)
    if unread:
        lines.error, lines.readings = unread, ()


def _unread_link(game: str, text: str, takes_sheets: bool) -> str:
    if len(text) > MAX_LINE or "://" not in text:
        return ""
    words = text.split()
    for path in [word.split("#")[0].split("?")[0].split("/") for word in words if "://" in word]:
        if len(path) > 3 and path[-3] in ("characters", "match", "sheet") and not path[-1]:
            if path[-2] != game:
                return f"This link is for another game ({path[-2][:40]}). Paste it on that game's page."
            if path[-3] == "sheet" and not takes_sheets:
                return "This link is to a player's sheet. Paste it under My character, then add them here."
            return "This link is cut short or altered. Ask for it again."
    return "This link is cut short, or is not to characters from Rulespy." if len(words) == 1 else ""
