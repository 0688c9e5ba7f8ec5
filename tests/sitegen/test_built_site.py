"""What holds for every page of the built site."""

import re
from html.parser import HTMLParser
from urllib.parse import urljoin, urlsplit

import pytest

from tests.support.asking import CALCULATORS, GAMES


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.text, self.ids, self.links, self.loads = text, [], [], []
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.ids += [attrs["id"]] if "id" in attrs else []
        if address := attrs.get("href") or attrs.get("src"):
            (self.links if tag == "a" else self.loads).append(address)


@pytest.fixture(scope="module")
def pages(site):
    return {
        "/" + file.relative_to(site).as_posix().removesuffix("index.html"): Page(file.read_text("utf-8"))
        for file in site.rglob("index.html")
    }


def test_every_link_leads_somewhere_on_any_sub_path(site, pages):
    dead = []
    for address, page in pages.items():
        for link in page.links + page.loads:
            target = urlsplit(urljoin(address, link))
            if target.scheme:
                continue
            if target.path in pages:
                found = not target.fragment or target.fragment in pages[target.path].ids
            else:
                found = (site / target.path.lstrip("/")).is_file()
            if not found or link.startswith("/"):
                dead.append((address, link))
    assert dead == []


def test_nothing_loads_from_another_host(pages):
    assert [link for page in pages.values() for link in page.loads if urlsplit(link).netloc] == []


def test_each_calculator_has_a_page_with_an_answer_before_any_script(pages):
    for name in CALCULATORS:
        assert 'class="rs-verdict' in pages[f"/calculators/{name}/"].text


def test_red_markets_pages_carry_its_terms(pages):
    about = [page for address, page in pages.items() if "/red-markets/" in address]
    assert len(about) > len(GAMES["red-markets"].pages)
    assert all("CC BY-NC-SA 4.0" in page.text for page in about)


@pytest.mark.parametrize("game", GAMES.values(), ids=lambda game: game.slug)
def test_a_quick_reference_follows_every_ruling_that_a_table_can_change(site, game):
    page = (site / game.quick_reference / "index.html").read_text("utf-8")
    assert set(re.findall(r'<rules-switch game="[^"]+" name="(\w+)"', page)) == set(game.switches)


@pytest.mark.parametrize("game", GAMES.values(), ids=lambda game: game.slug)
def test_a_games_rules_show_all_its_pictures_each_with_a_text_alternative(site, game):
    pages = "".join(file.read_text("utf-8") for file in (site / game.slug).rglob("index.html"))
    assert sum("<svg" in picture.text for picture in game.pictures.values()) >= 3
    for picture in game.pictures.values():
        assert picture.text in pages
        assert re.search(r'role="img" aria-label="[^"]{30}', picture.text)
