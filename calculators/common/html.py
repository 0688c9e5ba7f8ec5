"""HTML in which text stays text: whatever is not already `Html` is escaped."""

from typing import Any


class Html:
    """Markup that is safe to put in a page. Make it with `html`."""

    def __init__(self, text: str) -> None:
        self.text = text


_NOTHING = Html("")


def html(template: str, *values: Any) -> Html:
    """Fill each `{}` of a literal template. Lists are joined, and None leaves nothing."""
    # MicroPython looks up each new string among all its names, so a number is left for `format` to write.
    return Html(
        template.format(
            *[
                each.text if type(each) is Html else each if type(each) is int else _safe(each)
                for each in values
            ]
        )
    )


def flag(attribute: str, on: object) -> Html:
    """An attribute such as `open`, or nothing."""
    return Html(" " + attribute) if on else _NOTHING


def _safe(value: object) -> str:
    if not isinstance(value, str):
        if value is None:
            return ""
        if isinstance(value, Html):
            return value.text
        if isinstance(value, (list, tuple)):
            return "".join([_safe(each) for each in value])
        value = str(value)
    return value.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
