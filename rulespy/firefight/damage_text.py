"""Finding a weapon's damage in what people paste, and telling it from the notes around it."""

from __future__ import annotations

import re

from rulespy import reading
from rulespy.checks import RulesError

MAX_DAMAGE_DICE = 20
MAX_LINE = 200
MAX_TIMES = 10
SIDES = (6, 10, 2, 3, 4, 8)

# All that comes before the first dice, with their fraction or multiplier.
_BEFORE = re.compile(r"^(|.*?[^a-z0-9.])(\d+ ?[x*] ?)?(1/[23] ?)?\d* ?d\d")
_DICE = re.compile(r"^(?:(\d+) ?[x*] ?)?(?:1/([23]) ?)?(\d*) ?d(\d+)")
_SPACED_D = re.compile(r"^(\d* ?d) (\d.*)$")
_CALIBRE = re.compile(r"^(\d*\.\d|00|\d+ ?(mm|ga|cal|x ?\d))")
_OPERATION = re.compile(r"^ ?([-+/x*]) ?(\d+)")
_LOST_PLUS = re.compile(r"^ \d\d?( ?[(/].*| ap)?$")
# What would change the damage if it were arithmetic, and so cannot be passed over as a note.
_LOOSE_END = re.compile(r"^( ?\+|-[^a-z]| ?-$|[.,]\d|[ ()]*([+/x*] ?|-)\d|!|[a-z]+\d| (plus|minus|times) )")
_LOOSE_START = re.compile(r"^(\d* ?-|\d+,?|.*[+]|.*\d ?/|(.* )?(half|twice|double)( of)?) ?$")


class DamageText:
    """The damage in a line of text. The line is refused, under the name `field`, unless it has just one.

    Attributes:
        dice: For each kind of dice: count, sides, divisor and multiplier.
        plus: The modifier.
        before: The text before the damage, in its own letter case.
        after: The text after it, in lower case.
    """

    def __init__(self, text: str, field: str) -> None:
        self._field = field
        if not isinstance(text, str) or len(text) > MAX_LINE:
            raise RulesError(field, f"Needs damage such as 2d6+1, in up to {MAX_LINE} characters.")
        text = reading.plain(text.strip().replace("\t", " | "))
        line = reading.lower(text)
        spaced = _SPACED_D.match(line)
        line = spaced.group(1) + spaced.group(2) if spaced else line
        start = _BEFORE.match(line)
        if not start:
            raise self._unreadable()
        self.before = text[: len(start.group(1))]
        self.after = line[len(self.before) :].strip()
        self.dice: list[tuple[int, int, int, int]] = []
        self.plus = 0
        if self.before.rstrip().endswith(" -"):
            # Dashes part this line's columns, so they are no minus signs.
            self.after = self.after.replace(" - ", " | ")
        self._read_sum()
        self._read_surroundings()
        self._check()

    @property
    def ap(self) -> bool:
        """Whether AP stands just before the damage, or anywhere after it."""
        words = reading.items(reading.lower(self.before), "(")[-1:] + reading.items(self.after, "()[],;/*†-")
        return "ap" in [word for last, word in zip([""] + words, words) if last not in ("no", "non", "not")]

    def _read_sum(self) -> None:
        self._read_dice()
        if not self.before and _LOST_PLUS.match(self.after):
            # An unescaped plus in a link arrives as a space.
            self.after = "+" + self.after
        while True:
            rest = self.after.strip()
            if rest[:1] == "+" and _DICE.match(rest[1:].strip()):
                self.after = rest[1:].strip()
                if self.after.startswith("1/"):
                    raise self._several()
                self._read_dice()
                continue
            sign, amount = self._take("+-")
            if not sign:
                return
            self.plus += amount if sign == "+" else -amount

    def _read_dice(self) -> None:
        found = _DICE.match(self.after)
        assert found
        self.after = self.after[len(found.group(0)) :]
        times, divisor, count, sides = [int(found.group(index) or 1) for index in (1, 2, 3, 4)]
        divisor *= self._take("/")[1]
        self.dice.append((count, sides, divisor, times * self._take("x*")[1]))

    def _take(self, signs: str) -> tuple[str, int]:
        """Consume one of the signs and its number, unless that begins a calibre or dice. Else ("", 1)."""
        found = _OPERATION.match(self.after)
        if not found or found.group(1) not in signs:
            return "", 1
        rest = self.after[len(found.group(0)) :]
        if _CALIBRE.match(found.group(2) + rest) and not rest.strip().startswith("x"):
            return "", 1
        if _DICE.match(rest) and not rest.startswith(" "):
            return "", 1
        self.after = rest
        return found.group(1), int(found.group(2))

    def _read_surroundings(self) -> None:
        """Take in a leading modifier, as in 3+2d6, and a multiplier outside brackets."""
        lead = reading.lower(self.before).replace(" ", "")
        if lead.endswith("+") and reading.is_digits(lead[:-1]):
            self.before, self.plus = "", self.plus + int(lead[:-1])
        elif lead.endswith("(") and self.after.strip().startswith(")"):
            self.after = self.after.strip()[1:]
            times = self._take("x*")[1]
            if lead[-2:-1] in ("x", "*") and reading.is_digits(lead[:-2]):
                self.before, times = "", times * int(lead[:-2])
            self.dice = [(count, sides, divisor, own * times) for count, sides, divisor, own in self.dice]
            self.plus *= times

    def _check(self) -> None:
        if _BEFORE.match(self.after):
            raise self._several()
        if self.after[:2] in ("vr", "st", "ur"):
            # A reliability code that has lost its space.
            self.after = " " + self.after
        calibre = self.after.strip()[:1] == "/" and _CALIBRE.match(self.after.strip()[1:].strip())
        if _LOOSE_START.match(reading.lower(self.before)) or (_LOOSE_END.match(self.after) and not calibre):
            raise RulesError(
                self._field,
                "Cannot tell how the rest changes the dice. Write it like 2d6+1, 1d6/2+1 or (2d6+1)×2, "
                "with any note in brackets.",
            )
        for count, sides, divisor, times in self.dice:
            if not (count and sides in SIDES and 1 <= divisor <= 3 and 1 <= times <= MAX_TIMES):
                raise self._unreadable()
        if sum([dice[0] for dice in self.dice]) > MAX_DAMAGE_DICE or abs(self.plus) > 99:
            raise self._unreadable()

    def _several(self) -> RulesError:
        return RulesError(
            self._field, "That is more than one damage, as a shotgun has by range. Give the one that applies."
        )

    def _unreadable(self) -> RulesError:
        return RulesError(
            self._field,
            f"Needs 1 to {MAX_DAMAGE_DICE} d6 or d10 (or d2, d3, d4, d8), written like 2d6+1, 6d10 or "
            f"1d6/2. The most is +99, /3 and ×{MAX_TIMES}.",
        )
