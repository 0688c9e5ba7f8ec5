"""The lists that are made from the games: the home page's cards, the indexes and the credits."""

from __future__ import annotations

from collections.abc import Iterable

from calculators.common.html import Html, html
from sitegen import outline
from sitegen.games import Game, address
from sitegen.pages import places

# Their headings are not rules.
_LISTED_BY_TITLE = ("/first-fight.md", "/quick-reference.md", "/glossary.md", "/rulings.md")
_ON_A_CARD = ("Learn", "Rules", "My character", "Run a fight")


def game_cards(games: Iterable[Game], root: str) -> Html:
    """A card a game, with the four ways into it."""
    cards = [
        html(
            '<section class="rs-card" data-game="{}" style="{}">{}<h3>{}</h3><p>{}</p>'
            '<div class="rs-links">{}</div></section>',
            game.slug,
            game.colours,
            Html(game.icon),
            game.name,
            game.tagline,
            [
                html('<a href="{}{}" aria-label="{}: {}">{}</a>', root, address(to), label, game.name, label)
                for label, to in places(game)
                if label in _ON_A_CARD
            ],
        )
        for game in games
    ]
    return html('<div class="rs-cards">{}</div>', cards)


def calculator_index(games: Iterable[Game]) -> list[Html | str]:
    """Every calculator, once, under its game. Headings are Markdown."""
    games = list(games)
    jumps = _links((f"#{game.slug}", game.name) for game in games)
    pieces: list[Html | str] = [html('<nav class="rs-jumps rs-links" aria-label="Games">{}</nav>', jumps)]
    for game in games:
        links = _links((f"{name}/", each.title) for name, each in game.calculators.items() if each.jobs)
        pieces += [
            html('<section class="rs-card rs-index" style="{}">{}', game.colours, Html(game.icon)),
            f"## {game.name} {{#{game.slug}}}",
            html('<div class="rs-links">{}</div></section>', links),
        ]
    return pieces


def rule_index(game: Game) -> Html:
    """For the game's overview: its main calculators, and every rule's heading under its page's title."""
    names = [f"{game.slug}/{short}" for short in game.featured]
    tools = [(f"../calculators/{name}/", game.calculators[name].title) for name in names]
    tools.append((f"../calculators/#{game.slug}", "All calculators"))
    tools += [(f"../match/{game.slug}/", "Who would win?")] * game.has_matches
    rows = []
    for path, text in list(game.markdown.items())[1:]:
        title, *headings = outline.headings(text)
        page = address(path).removeprefix(f"{game.slug}/")
        rules = [] if path.endswith(_LISTED_BY_TITLE) else [each for each in headings if each.id]
        links = _links((f"{page}#{rule.id}", rule.title) for rule in rules)
        rows.append(html('<div><a href="{}"><b>{}</b></a> {}</div>', page, title.title, links))
    return html(
        '<nav class="rs-links rs-featured" aria-label="Calculators">{}</nav>'
        '<h2 id="every-rule">Every rule</h2><div class="rs-rules">{}</div>',
        _links(tools),
        rows,
    )


def game_credits(games: Iterable[Game]) -> str:
    """Each game's authors and terms, as Markdown."""
    return "\n\n".join(f"## {game.name} {{#{game.slug}}}\n\n{game.credit}" for game in games)


def _links(links: Iterable[tuple[str, str]]) -> list[Html]:
    return [html('<a href="{}">{}</a> ', to, label) for to, label in links]
