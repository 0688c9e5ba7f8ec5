"""The pages and navigation that are made, not written."""

from __future__ import annotations

import json
from typing import Any

from sitegen.games import Game


def made_pages(game: Game) -> dict[str, str]:
    """A page of its own for each of the game's calculators, as Markdown by path."""
    pages = {}
    for name, calculator in game.calculators.items():
        page, _, heading = game.rules[calculator.rule].partition("/#")
        rule = f"../../{page}{'' if '/' in page else '/index'}.md#{heading}"
        pages[f"calculators/{name}.md"] = _page(
            f"{game.name}: {calculator.title}",
            calculator.summary,
            f"# {calculator.title}\n\n{calculator.summary} [Read the rule]({rule}).\n\n"
            f"::: calculator {name}\n",
        )
    return pages


def navigation(game: Game) -> dict[str, Any]:
    """The game's section of the menu."""
    return {game.name: list(game.markdown)}


def _page(title: str, description: str, body: str) -> str:
    about = {"title": title, "description": description, "hide": ["toc", "footer"]}
    return f"---\n{json.dumps(about)}\n---\n{body}"
