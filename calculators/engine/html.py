"""HTML in which text stays text: whatever is not already `Html` is escaped."""

from __future__ import annotations


class Html:
    """Markup that is safe to put in a page. Make it with `html`."""

    def __init__(self, text: str) -> None:
        self.text = text


def html(template: str, *values: object) -> Html:
    """Fill each `{}` of a literal template. Lists are joined, and None leaves nothing."""
    return Html(template.format(*[_safe(value) for value in values]))


def flag(attribute: str, on: object) -> Html:
    """An attribute such as `open`, or nothing."""
    return Html(" " + attribute if on else "")


def _safe(value: object) -> str:
    if isinstance(value, Html):
        return value.text
    if isinstance(value, (list, tuple)):
        return "".join([_safe(each) for each in value])
    if value is None:
        return ""
    return str(value).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
