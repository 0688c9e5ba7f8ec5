"""Each quick reference prints whole, dark on white, on two sides at most."""

import io
import re
import unicodedata

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from sitegen.games import find_games
from tests.support.browsing import ready

pytestmark = pytest.mark.slow
GAMES = find_games()


def words(text):
    # NFKC spells out ligatures.
    return re.findall(r"\w+", unicodedata.normalize("NFKC", text))


@pytest.mark.parametrize("game", [game.slug for game in GAMES.values() if game.quick_reference])
def test_a_quick_reference_is_columns_on_a_laptop_and_two_sides_on_paper(phone, game):
    page = phone(color_scheme="dark", viewport={"width": 1280, "height": 800})
    page.goto(f"{game}/quick-reference/")
    assert len({panel.bounding_box()["x"] for panel in page.locator(".rs-columns > section").all()}) == 3
    assert page.get_attribute("body", "data-md-color-scheme") == "slate"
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


def test_a_quick_reference_shows_and_prints_the_tables_rulings(page):
    page.goto("roanapur/quick-reference/")
    expect(page.locator(".rs-quick")).to_contain_text("must beat the DV", use_inner_text=True)

    other_tab = page.context.new_page()
    other_tab.goto("roanapur/rulings/")
    ready(other_tab, "roanapur/rulings").get_by_text("Ties hit").tap()
    expect(page.locator(".rs-quick")).to_contain_text("must equal or beat the DV", use_inner_text=True)

    page.reload()
    printed = "".join(words("".join(side.extract_text() for side in PdfReader(io.BytesIO(page.pdf())).pages)))
    assert "mustequalorbeattheDVyourtable" in printed
    assert "mustbeattheDV" not in printed
    assert "7succeeds" in printed

    page.evaluate("() => { window.print = () => { window.printed = true } }")
    page.get_by_role("button", name="Print").tap()
    assert page.evaluate("window.printed")
