import re

import markdown
import pytest

from sitegen.current_page import CurrentPage
from sitegen.directives import Directives
from sitegen.games import Game, find_games
from sitegen.glossary import Glossary, glossary

GLOSSARY = """# Glossary

## Casualty, Casualties {#term-casualty}

One of the <em>dead</em>. [[wider]] [Mobs](mobs.md#mobs)

## Defense {#term-defense}

Not being hit. [Defense](index.md#defense)

## DV, Defense Value {#term-dv}

What an attack must beat, 2 < 3. [[ruling:ties]] [Defense Value](defense.md#dv)

## Twitch {#term-twitch}

A reaction, unlike a [defense](#term-defense). [Twitches](actions.md#twitch)

## Will {#term-will}

A pool of points. [Will](checks.md#will)
"""
TERMS = Glossary("demo/glossary.md", GLOSSARY, "Spend 1 Will, and lose Will. It will pass.")


def demo(entries=GLOSSARY):
    game = Game("demo", "Demo", "", ("#000", "#fff"), [], [], "", "")
    vars(game)["markdown"] = {"demo/glossary.md": entries}
    return game


def convert(text, path="demo/actions.md", entries=GLOSSARY):
    directives = Directives()
    directives.current = CurrentPage(path, {"demo": demo(entries)})
    return markdown.markdown(text, extensions=["attr_list", "tables", "toc", directives])


def marked(text, **options):
    return re.findall(r'<a class="rs-glossed" href="[^"]*">([^<]*)</a>', convert(text, **options))


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("DV, DVs and the DV's floor", ["DV", "DVs", "DV"]),
        ("dv, Dv, DVD", []),
        ("TWITCH, twitch, Twitches", ["TWITCH", "twitch", "Twitches"]),
        ("twitchy, twitch-like, retwitch", []),
        ("one casualty, two casualties", ["casualty", "casualties"]),
        ("a defense\nvalue is a defense", ["defense\nvalue", "defense"]),
        ("it twitches down, and we twitch", []),
        ("you will spend Will", ["Will"]),
    ],
)
def test_names_match_whole_words_and_only_abbreviations_mind_case(text, found):
    assert [text[start:end] for _, start, end in TERMS.uses(text)] == found


def test_an_entry_gives_its_names_and_its_rule():
    assert [(term.names, term.rule) for term in TERMS.terms] == [
        (("Casualty",), "demo/mobs/#mobs"),
        (("Defense",), "demo/#defense"),
        (("DV", "Defense Value"), "demo/defense/#dv"),
        (("Twitch",), "demo/actions/#twitch"),
        (("Will",), "demo/checks/#will"),
    ]


def test_a_term_is_marked_once_a_section_under_any_of_its_names():
    text = "## One\n\nA **DV** is a Defense Value.\n\nThe DV.\n\n## Two\n\nIts defense value, or DV."
    assert marked(text) == ["DV", "defense value"]


def test_marking_keeps_the_text_and_its_order():
    page = convert("A twitch, *then* a DV and **a casualty** too.")
    assert re.sub("<[^>]*>", "", page).strip() == "A twitch, then a DV and a casualty too."


@pytest.mark.parametrize(
    "text",
    [
        "## Spending a twitch",
        "[a twitch here](https://example.org/)",
        "`twitch`",
        "    twitch",
        '<div class="rs-widget"><p>twitch</p></div>',
        "| twitch |\n|---|\n| 1 |",
        "## Reactions {#twitch}\n\nA twitch is this section's subject.",
        "A [twitch](https://example.org/) was linked, so this twitch is plain.",
    ],
)
def test_what_is_left_plain(text):
    assert "rs-glossed" not in convert(text)


def test_a_crowded_paragraph_leaves_terms_to_the_next():
    text = "DV, twitch, casualty, Will, defense.\n\nThen defense and DV."
    assert marked(text) == ["DV", "twitch", "casualty", "defense"]


def test_only_a_games_own_pages_are_marked_and_never_its_glossary():
    assert marked("A twitch.", path="calculators/demo/attack.md") == ["twitch"]
    assert marked("A twitch.", path="demo/glossary.md") == []
    assert marked("A twitch.", path="credits.md") == []
    assert marked("A twitch.", entries="") == []


def test_a_marked_page_links_to_the_glossary():
    page = convert("A DV.", path="calculators/demo/attack.md")
    assert 'href="../../demo/glossary.md#term-dv"' in page


def test_a_definition_is_its_sentences_as_plain_text():
    assert [term.definition for term in TERMS.terms[2:4]] == [
        "What an attack must beat, 2 < 3.",
        "A reaction, unlike a defense.",
    ]


@pytest.mark.parametrize("game", find_games().values(), ids=lambda game: game.slug)
def test_every_entry_of_a_glossary_is_a_term_with_a_rule_and_names_of_its_own(game):
    terms = glossary(game).terms
    assert len(terms) == game.markdown[f"{game.slug}/glossary.md"].count("\n## ")
    assert [term.id for term in terms if not term.rule] == []
    names = [name for term in terms for name in term.names]
    assert sorted(names) == sorted(set(names))
