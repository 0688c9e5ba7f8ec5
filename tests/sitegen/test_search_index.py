import gzip
import json

import pytest

from sitegen.games import Game, find_games
from sitegen.search_index import Converted, Entry, search_index
from sitegen.sections import Section, sections

GLOSSARY = "## DV, Defense Value {#term-dv}\n\nWhat to beat. [Being hit](defense.md#being-hit)"


def entries(path, html):
    game = Game("demo", "Demo", "", ("#000", "#fff"), [], [], "", "")
    vars(game)["markdown"] = {"demo/glossary.md": GLOSSARY}
    index = search_index([game], [Converted(path, game if "demo" in path else None, html)])
    return [Entry(*entry) for entry in json.loads(index)["pages"][0][3]]


@pytest.fixture(scope="module")
def built(site):
    [file] = site.glob("assets/rulespy/search.*.json")
    return file.read_bytes()


def test_a_page_is_cut_at_its_headings_into_plain_text():
    html = """<h1 id="a">Armor</h1><p>It <em>stop</em>s hits &amp; burns.</p>
        <h2 id="layers">Layers</h2><ul><li>Soft</li><li>Hard.</li></ul>
        <table><tr><td>Vest</td><td>10</td></tr><tr><td>Coat</td><td>14</td></tr></table>"""
    assert sections(html) == [
        Section("", 1, "Armor", "It stops hits & burns."),
        Section("layers", 2, "Layers", "Soft; Hard. Vest, 10; Coat, 14"),
    ]


def test_widgets_examples_marks_and_hidden_parts_are_not_text():
    html = """<p>Before <span class="rs-mark rs-wider">wider game</span></p>
        <div class="rs-widget"><div><h3>Odds</h3><input><svg><path d=""/></svg>Roll</div></div>
        <div class="rs-example"><p>Scout</p></div><p>after</p><div hidden><b>DV</b></div>"""
    assert sections(html) == [Section(text="Before after")]


def test_a_terms_names_find_its_rule_and_what_uses_its_other_name():
    html = '<h2 id="being-hit">Being hit</h2><p>Roll.</p><h2 id="cover">Cover</h2><p>Adds 1 DV.</p>'
    rule, mention = entries("demo/defense.md", html)
    assert (rule.names, rule.also) == ("DV, Defense Value", "")
    assert (mention.names, mention.also) == ("", "Defense Value")


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("demo/index.md", "rule"),
        ("demo/rulings.md", "ruling"),
        ("fight/demo.md", "tracker"),
        ("manual/hosting.md", "manual"),
        ("manual/api.md", "api"),
        ("credits.md", "page"),
    ],
)
def test_a_pages_place_gives_its_kind(path, kind):
    assert [entry.kind for entry in entries(path, '<h1 class="rs-unseen">Title</h1>')] == [kind]


def test_a_quick_reference_does_not_repeat_the_rules():
    html = '<h1>Quick reference</h1><h2 id="cover">Cover</h2><p>Adds 1.</p>'
    assert [entry.title for entry in entries("demo/quick-reference.md", html)] == ["Quick reference"]


def test_the_index_has_every_rule_calculator_and_tracker_and_leads_only_to_real_places(site, built):
    listed = set()
    for address, _, _, found in json.loads(built)["pages"]:
        page = (site / address / "index.html").read_text("utf-8")
        anchors = [Entry(*entry).anchor for entry in found]
        assert [anchor for anchor in anchors if anchor and f'id="{anchor}"' not in page] == []
        listed |= {f"{address}#{anchor}".rstrip("#") for anchor in anchors}
    for game in find_games().values():
        assert {f"calculators/{name}/" for name in game.calculators} <= listed
        assert [rule for rule in game.rules.values() if rule not in listed] == []
        assert (f"fight/{game.slug}/" in listed) == game.has_tracker


def test_the_index_stays_a_small_part_of_the_offline_copy(built):
    assert len(gzip.compress(built)) < 120_000
