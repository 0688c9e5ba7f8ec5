"""What a calculator shows: a headline, results, drawings and the working."""

import json
from collections.abc import Sequence

from calculators.common.drawings import Tone
from calculators.common.html import Html, html
from calculators.engine.next_steps import Carry, Next
from rulespy.odds import Chance, Ratio, decimal
from rulespy.words import number
from rulespy.working import Step


class Answer:
    """An answer.

    Attributes:
        headline: The answer in a few large words. It stays on screen while the form scrolls.
        parts: Figures and drawings, in order. None is skipped.
        detail: One short line under the headline.
        tone: Colours the headline.
        says: Results that the headline states, by key. A None has no value yet and is left out.
        working: The resolver's steps.
        leads_to: The next steps that a calculator offers, the usual one first. None is skipped.
        carries: What this event leaves behind for the next, once it is settled.
    """

    def __init__(
        self,
        headline: str,
        *parts: Html | None,
        detail: str = "",
        tone: Tone = "plain",
        says: dict[str, object] | None = None,
        working: Sequence[Step] = (),
        leads_to: Sequence[Next | None] = (),
        carries: Carry | None = None,
    ) -> None:
        self.headline = headline
        self.parts = parts
        self.detail = detail
        self.tone = tone
        self.says = says or {}
        self.working = working
        self.leads_to = [step for step in leads_to if step]
        self.carries = carries


def result(key: str, value: object, shown: object, look: str = "rs-wide") -> Html:
    """Mark something drawn as the result `key`, for links, worked examples and outside checks."""
    if value is None:
        return html("{}", shown)
    return html('<div class="{}" data-result="{}" data-value="{}">{}</div>', look, key, _json(value), shown)


def figure(key: str, label: str, value: object, text: str = "") -> Html | None:
    """A result as a tile with a large value. Without a value there is no tile."""
    if value is None:
        return None
    if isinstance(value, bool):
        text = text or ("Yes" if value else "No")
    elif isinstance(value, int):
        text = text or number(value)
    return result(key, value, html("<b>{}</b><span>{}</span>", text or value, label), "rs-figure")


def _json(value: object) -> str:
    if isinstance(value, Ratio):
        return decimal(value.scaled(10000 if isinstance(value, Chance) else 100), "-")
    if isinstance(value, (list, tuple)):
        return "[" + ", ".join([_json(each) for each in value]) + "]"
    if isinstance(value, str) and len(value.encode()) != len(value):
        # Only CPython escapes what is beyond ASCII, and both interpreters must draw the same page.
        return '"' + "".join([c if c > "~" else json.dumps(c)[1:-1] for c in value]) + '"'
    return json.dumps(value)
