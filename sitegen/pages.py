"""The pages and navigation that are made, not written."""

from __future__ import annotations

import json
from typing import Any

from rulespy.validate import MAX_FIGHTERS
from sitegen import api
from sitegen.games import Game, address


def made_pages(game: Game) -> dict[str, str]:
    """A page of its own for each of the game's calculators, its tracker and its API, as Markdown by path."""
    pages = {f"manual/api-{game.slug}.md": api.game_page(game)}
    for name, calculator in game.calculators.items():
        rule = f"../../{game.written_at(calculator.rule)}"
        pages[f"calculators/{name}.md"] = _page(
            f"{game.name}: {calculator.title}",
            calculator.summary,
            f'<div class="rs-intro" markdown>\n\n# {calculator.title}\n\n'
            f'[Rule]({rule}){{aria-label="Read the rule" data-onward=""}}\n\n'
            '<details markdown><summary><span class="rs-unseen">What it does</span></summary>\n\n'
            f"{calculator.summary}\n\n</details>\n\n</div>\n\n"
            f"::: calculator {name}\n",
        )
    if game.has_sheet:
        pages[f"sheet/{game.slug}.md"] = _page(
            f"{game.name}: My character",
            "Your own wounds, armour and ammunition, with the odds of every attack.",
            f"# My character {{.rs-unseen}}\n\n::: sheet {game.slug}\n\n"
            "Your character is saved on this device only, so add Rulespy to your home screen, and back up. "
            "See [My character](../manual/my-character.md).\n",
        )
    if game.has_tracker:
        pages[f"fight/{game.slug}.md"] = _page(
            f"{game.name}: Fight tracker",
            "Run a whole fight: turns, wounds, a log and undo.",
            f"# Fight tracker {{.rs-unseen}}\n\n::: fight {game.slug}\n\n"
            "Every action is saved on this device. A phone may erase a site's data after a week unused, "
            "so add Rulespy to your home screen, and export a fight that matters.\n"
            + f"\nBefore the game, ask [who would win](../match/{game.slug}.md).\n"
            * game.has_matches,
        )
        pages[f"fight/{game.slug}/players.md"] = _page(
            f"{game.name}: Players' view",
            "The fight as the players may see it, for a second screen or a phone turned round.",
            f"# Players' view {{.rs-unseen}}\n\n::: board {game.slug}\n",
        )
        pages[f"characters/{game.slug}.md"] = _page(
            f"{game.name}: Characters",
            "Keep the party, enemies and encounters, to use in any fight or hand to another phone.",
            f"# Characters {{.rs-unseen}}\n\n::: characters {game.slug}\n\n"
            "They are saved on this device only, so back them up. "
            "See [Preparing for a game night](../manual/preparing.md).\n",
        )
    if game.has_matches:
        pages[f"match/{game.slug}.md"] = _page(
            f"{game.name}: Who would win?",
            "Each side's chance, estimated from thousands of fights by the tracker's own rules.",
            f"# Who would win?\n\n::: match {game.slug}\n\n"
            "Every fight is played on this device, by the tracker's own rules. The two sides can have "
            f"{MAX_FIGHTERS} fighters in all. [How matches work](../manual/matches.md).\n",
        )
    return pages


def places(game: Game) -> list[tuple[str, str]]:
    """The labels of a game's bar and of its menu, in order, each with its page's path below docs/."""
    slug, pages = game.slug, {*game.markdown, *made_pages(game)}
    every = [
        ("Learn", game.walk),
        ("Rules", game.overview),
        ("Quick ref", f"{slug}/quick-reference.md"),
        ("My character", f"sheet/{slug}.md"),
        ("Run a fight", f"fight/{slug}.md"),
        ("Characters", f"characters/{slug}.md"),
    ]
    return [(label, path) for label, path in every if path in pages]


def bar(game: Game, path: str) -> list[tuple[str, str, bool]]:
    """The links at the top of the page at `path`: label, address, and whether the page belongs under it."""
    own = game.overview if path in _rules_pages(game) else path
    return [(label, address(to), to == own) for label, to in places(game)]


def navigation(game: Game) -> dict[str, Any]:
    """The game's section of the menu."""
    entries = [{label: _rules_pages(game) if to == game.overview else to} for label, to in places(game)]
    return {game.name: entries + [{"Who would win?": f"match/{game.slug}.md"}] * game.has_matches}


def _rules_pages(game: Game) -> list[str]:
    return [path for path in game.markdown if not path.endswith(("/first-fight.md", "/quick-reference.md"))]


def _page(title: str, description: str, body: str) -> str:
    about = {"title": title, "description": description, "hide": ["toc", "footer"]}
    return f"---\n{json.dumps(about)}\n---\n{body}"
