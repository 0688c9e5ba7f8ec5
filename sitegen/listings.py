"""The lists that are made from the games: the home page's cards, the indexes and the credits."""

from __future__ import annotations

from collections.abc import Iterable

from calculators.common.html import Html, html
from sitegen import outline
from sitegen.games import Game, address

JOBS = {
    "initiative": "Initiative",
    "attack": "Attack",
    "defense": "Defense",
    "damage": "Damage",
    "odds": "Odds",
    "other": "Other",
}
# Their headings are not rules.
_LISTED_BY_TITLE = ("/quick-reference.md", "/glossary.md", "/rulings.md")


def game_cards(games: Iterable[Game], root: str) -> Html:
    """A card a game, with its rules, quick reference, tracker and featured calculators one tap away."""
    cards = []
    for game in games:
        main = [(f"{root}fight/{game.slug}/", "Run a fight")] if game.has_tracker else []
        if game.quick_reference:
            main.append((root + game.quick_reference, "Quick reference"))
        if game.has_matches:
            main.append((f"{root}match/{game.slug}/", "Who would win?"))
        names = [f"{game.slug}/{short}" for short in game.featured]
        featured = [(f"{root}calculators/{name}/", game.calculators[name].title) for name in names]
        featured += [(f"{root}characters/{game.slug}/", "Characters")] if game.has_tracker else []
        cards.append(
            html(
                '<section class="rs-card" data-game="{}" style="{}">'
                '<a class="rs-card-title" href="{}{}/">{}<b>{}</b> '
                '<span>{}</span></a><div class="rs-links rs-main">{}</div><div class="rs-links">{}</div>'
                "</section>",
                game.slug,
                game.colours,
                root,
                game.slug,
                Html(game.icon),
                game.name,
                game.tagline,
                _links(main),
                _links(featured),
            )
        )
    # It reads the cards, so it must be parsed after them. Its style puts it first.
    return html('<div class="rs-cards">{}<rules-frequent></rules-frequent></div>', cards)


def calculator_index(games: Iterable[Game]) -> list[Html | str]:
    """Every tracker and calculator by game, then the calculators by job. Headings are Markdown."""
    games = list(games)
    pieces: list[Html | str] = [
        html(
            '<nav class="rs-jumps" aria-label="On this page"><b>By game</b><div class="rs-links">{}</div>'
            '<b>By job</b><div class="rs-links">{}</div></nav>',
            _links((f"#{game.slug}", game.name) for game in games),
            _links((f"#{job}", title) for job, title in JOBS.items()),
        )
    ]
    for game in games:
        tracker = html(
            '<a class="rs-tracker" href="../fight/{0}/">Fight tracker</a> '
            '<a href="../characters/{0}/">Characters</a> ',
            game.slug,
        )
        links = _links([(f"../match/{game.slug}/", "Who would win?")] * game.has_matches)
        links += _links((f"{name}/", each.title) for name, each in game.calculators.items())
        pieces += [
            html('<section class="rs-card rs-index" style="{}">{}', game.colours, Html(game.icon)),
            f"## {game.name} {{#{game.slug}}}",
            html('<div class="rs-links">{}{}</div></section>', tracker if game.has_tracker else None, links),
        ]
    for job, title in JOBS.items():
        rows = [_job_row(game, job) for game in games]
        pieces += [f"## {title} {{#{job}}}", html('<div class="rs-job">{}</div>', rows)]
    return pieces


def rule_index(game: Game) -> Html:
    """Every rule's heading under its page's title, for the game's overview."""
    rows = []
    for path, text in list(game.markdown.items())[1:]:
        title, *headings = outline.headings(text)
        page = address(path).removeprefix(f"{game.slug}/")
        rules = [] if path.endswith(_LISTED_BY_TITLE) else [each for each in headings if each.id]
        links = _links((f"{page}#{rule.id}", rule.title) for rule in rules)
        rows.append(html('<div><a href="{}"><b>{}</b></a> {}</div>', page, title.title, links))
    return html('<h2 id="every-rule">Every rule</h2><div class="rs-rules">{}</div>', rows)


def game_credits(games: Iterable[Game]) -> str:
    """Each game's authors and terms, as Markdown."""
    return "\n\n".join(f"## {game.name} {{#{game.slug}}}\n\n{game.credit}" for game in games)


def _job_row(game: Game, job: str) -> Html | None:
    found = [(f"{name}/", each.title) for name, each in game.calculators.items() if job in each.jobs]
    row = '<div class="rs-card" style="{}"><b>{}</b><div class="rs-links">{}</div></div>'
    return html(row, game.colours, game.name, _links(found)) if found else None


def _links(links: Iterable[tuple[str, str]]) -> list[Html]:
    return [html('<a href="{}">{}</a> ', to, label) for to, label in links]
