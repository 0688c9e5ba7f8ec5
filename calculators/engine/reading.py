"""Reading what people type. Only ASCII is case-folded, so that both interpreters agree."""

from __future__ import annotations

_DASHES = "−–—‒‑"
_SPACES = tuple("\t\r\n\u00a0\u2009\u202f\u3000")


def tidy(text: str) -> str:
    """The text without stray spaces."""
    if text.isdigit() or text.isalpha() or not text:
        return text
    for space in _SPACES:
        text = text.replace(space, " ")
    return " ".join([word for word in text.split(" ") if word])


def slug(text: str) -> str:
    """The text as an option's code: "Left Arm" becomes `left-arm`."""
    words = tidy(text).replace(" ", "-").replace("_", "-")
    if len(words.encode()) == len(words):
        return words.lower()
    return "".join([letter.lower() if letter < "\x7f" else letter for letter in words])


def whole(text: str) -> int | None:
    """The whole number that the text spells, if it spells one."""
    text = tidy(text)
    sign = -1 if text and text[0] in "-" + _DASHES else 1
    if sign < 0 or text[:1] == "+":
        text = text[1:].lstrip(" ")
    if not 0 < len(text) < 10 or text.strip("0123456789"):
        return None
    return sign * int(text)


def items(text: str) -> list[str]:
    """A list split at spaces, commas or semicolons."""
    for mark in ",;":
        text = text.replace(mark, " ")
    return [word for word in tidy(text).split(" ") if word]


def pairs(query: str) -> list[list[str]]:
    """The fields of a query that we wrote ourselves, so without percent escapes."""
    return [[part.strip() for part in pair.split("=", 1)] for pair in query.split("&") if pair.strip()]
