"""The log as it is copied for posting."""

import pytest
from markdown_it import MarkdownIt

from calculators.tracker.log_text import log_text
from tests.support.tapping import Phone


def copied(phone, format="text", working=False, enemies=False):
    return log_text(phone.log, "Round", None, {"format": format, "working": working, "enemies": enemies})


@pytest.fixture(scope="module")
def played():
    phone = Phone("roanapur").tap("example").attack("Smuggler 1", move="Kick").faces(8, 9, 1, 1, 1, 1, 1)
    return phone.press("Defend").press("Next").press("Lethal, box 1", "Bouncer")


def test_a_copy_has_a_line_an_action_with_its_dice(played):
    assert copied(played).splitlines()[1:] == [
        "Round 1",
        "Example fight",
        "Boxer's Kick hits Smuggler 1 for 4 bashing (7d10: 8 9 1 1 1 1 1)",
        "Boxer defends",
    ]


def test_working_gives_away_no_enemys_numbers_unless_asked(played):
    ours, everything = copied(played, working=True), copied(played, working=True, enemies=True)
    assert "Boxer is left with" in ours
    for secret in ("Stamina", "Lethal marked"):
        assert secret in everything
        assert secret not in ours


@pytest.mark.parametrize(
    "name", ["*a* _b_ `c` ~~d~~", "[e](http://f) <b>g</b> &amp;", "# h", "1. i", "- j", "> k\\"]
)
def test_names_stay_text_in_markdown(name):
    tokens = MarkdownIt("js-default").parse(copied(Phone("roanapur").add(name), "markdown"))
    line = [token for token in tokens if token.type == "inline"][1]
    assert [(part.type, part.content) for part in line.children] == [("text", f"{name} joins")]


def test_names_stay_text_in_bbcode():
    assert (
        copied(Phone("roanapur").add("[b]Bad\u202e[/b]"), "bbcode")
        == "\n[b]Setup[/b]\n［b］Bad［/b］ joins\n"
    )
