"""The lists that span the games: the home page's cards, the calculator index and the credits."""

from __future__ import annotations

from collections.abc import Iterable

from calculators.engine.html import Html, html
from sitegen.games import Game


def game_cards(games: Iterable[Game], root: str) -> Html:
    """A card a game, with its rules, tracker and featured calculators each one tap away."""
    cards = []
    for game in games:
        links = [(f"fight/{game.slug}/", "Run a fight")] if game.has_tracker else []
        for name in (f"{game.slug}/{short}" for short in game.featured):
            links.append((f"calculators/{name}/", game.calculators[name].title))
        cards.append(
            html(
                '<section class="rs-card" style="{}"><a class="rs-card-title" href="{}{}/">{}<b>{}</b>'
                '<span>{}</span></a><div class="rs-chips">{}</div></section>',
                game.colours,
                root,
                game.slug,
                Html(game.icon),
                game.name,
                game.tagline,
                [html('<a class="rs-button" href="{}{}">{}</a>', root, to, label) for to, label in links],
            )
        )
    return html('<div class="rs-cards">{}</div>', cards)


def calculator_index(games: Iterable[Game]) -> str:
    """Every calculator, by game, as Markdown."""
    lines = []
    for game in games:
        lines.append(f"\n## {game.name}\n")
        lines += [f"- [{each.title}]({name}.md): {each.summary}" for name, each in game.calculators.items()]
    return "\n".join(lines)


def game_credits(games: Iterable[Game]) -> str:
    """Each game's authors and terms, as Markdown."""
    return "\n\n".join(f"## {game.name} {{#{game.slug}}}\n\n{game.credit}" for game in games)
