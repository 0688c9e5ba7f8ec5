"""Each quick reference prints whole, dark on white, on two sheets at most."""

import io
import re
import unicodedata

import pytest
from pypdf import PdfReader

from sitegen.games import find_games

GAMES = find_games()


def words(text):
    # NFKC spells out ligatures.
    return re.findall(r"\w+", unicodedata.normalize("NFKC", text))


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("game", [game.slug for game in GAMES.values() if game.quick_reference])
def test_a_quick_reference_prints_on_two_sheets(phone, game, theme):
    page = phone(color_scheme=theme)
    page.goto(f"{game}/quick-reference/")
    assert page.get_attribute("body", "data-md-color-scheme") == {"light": "default", "dark": "slate"}[theme]
    wanted = page.locator(".rs-game b, .rs-quick :is(h2, p, li, td), .rs-notice").all_inner_texts()
    assert len(wanted) > 20

    for paper in ["A4", "Letter"]:
        sheets = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
        assert len(sheets) <= 2, paper
        printed = "".join(words("".join(sheet.extract_text() for sheet in sheets)))
        assert [word for word in words(" ".join(wanted)) if word not in printed] == []
        assert "Gamessidebyside" not in printed

    page.emulate_media(media="print")
    size, ink = page.locator(".rs-quick td").first.evaluate(
        "e => [parseFloat(getComputedStyle(e).fontSize), getComputedStyle(e).color]"
    )
    assert size * 72 / 96 >= 9
    assert max(int(channel) for channel in re.findall(r"\d+", ink)[:3]) < 64


def test_the_print_button_prints(page):
    page.goto("roanapur/quick-reference/")
    page.evaluate("() => { window.print = () => { window.printed = true } }")
    page.get_by_role("button", name="Print").tap()
    assert page.evaluate("window.printed")
