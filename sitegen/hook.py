"""The one place that knows MkDocs. Each event hands over to plain functions."""

from __future__ import annotations

import sys
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any

# MkDocs loads a hook by its path, so the project is not importable yet.
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import markdown
from mkdocs.structure.files import File
from mkdocs.utils import get_theme_dir

from sitegen import offline, pages, precompile
from sitegen.assets import Assets
from sitegen.current_page import CurrentPage
from sitegen.directives import Directives
from sitegen.games import Game, find_games
from sitegen.layouts import laid_out
from sitegen.quotes import with_quotes
from sitegen.runtime import PYODIDE, chosen_runtime
from sitegen.search_index import Converted, search_index
from sitegen.slim import theme_sheet
from sitegen.stale import refuse_stale_text

if TYPE_CHECKING:
    from mkdocs.config.defaults import MkDocsConfig
    from mkdocs.structure.files import Files
    from mkdocs.structure.nav import Navigation
    from mkdocs.structure.pages import Page

_MATERIAL = Path(get_theme_dir("material"))
_directives = Directives()
_games: dict[str, Game] = {}
_previewing = False


def on_startup(command: str, **_: Any) -> None:
    global _previewing
    _previewing = command == "serve"


def on_config(config: MkDocsConfig) -> None:
    global _games
    _games = find_games()
    for game in _games.values():
        game.check_citations()
    refuse_stale_text(_games.values())
    config.site_url = None
    config.theme.static_templates.discard("sitemap.xml")
    home, *rest = config["nav"]
    config.nav = [home, *(pages.navigation(game) for game in _games.values()), *rest]
    config.markdown_extensions.append(_directives)  # type: ignore[arg-type]
    config.extra["assets"] = Assets(_games.values(), chosen_runtime())
    # An offline copy would hide an author's edits from the live preview.
    config.extra["offline"] = not _previewing


def on_files(files: Files, config: MkDocsConfig) -> None:
    # The theme's own scripts and styles: no page loads them as they are.
    for file in list(files):
        if file.src_dir in config.theme.dirs:
            files.remove(file)
    made: dict[str, str | bytes] = dict(config.extra["assets"].files)
    for game in _games.values():
        made.update(pages.made_pages(game))
    for path, content in made.items():
        files.append(File.generated(config, path, content=content))


def on_nav(nav: Navigation, **_: Any) -> None:
    # Previous and Next lead through what is written, past the trackers that the menu lists among it.
    for before, after in pairwise(page for page in nav.pages if not page.file.generated_by):
        before.next_page, after.previous_page = after, before


def on_page_markdown(text: str, page: Page, **_: Any) -> str:
    _directives.current = page.meta["current"] = CurrentPage(page.file.src_uri, _games)
    if game := _directives.current.game:
        page.meta["notice"] = markdown.markdown(game.notice)
        page.meta["bar"] = pages.bar(game, page.file.src_uri)
    return with_quotes(text, page.file.src_uri)


def on_page_content(content: str, page: Page, **_: Any) -> None:
    if game := _directives.current.game:
        page.meta["laid_out"] = laid_out(game, _directives.current, content).text


def on_env(_env: Any, config: MkDocsConfig, files: Files) -> None:
    # Every page is converted by now, and none is written yet.
    found = [file.page for file in files.documentation_pages() if file.page]
    converted = [
        Converted(page.file.src_uri, page.meta["current"].game, page.content or "") for page in found
    ]
    assets = config.extra["assets"]
    templates = [_MATERIAL / "base.html", *Path(config.theme.dirs[0]).rglob("*.html")]
    markup = [*(each.read_text("utf-8") for each in templates), *(page.html for page in converted)]
    for name, content in [
        ("search.json", search_index(_games.values(), converted)),
        ("material.css", theme_sheet(_MATERIAL, markup)),
    ]:
        assets.add(name, content)
        files.append(File.generated(config, assets.addresses[name], content=content))


def on_post_build(config: MkDocsConfig) -> None:
    offline.write_worker(Path(config.site_dir))
    if chosen_runtime() is PYODIDE:
        print(precompile.report())
