"""Takes out of the built pages what each would repeat, and out of Material's styles what none uses."""

from __future__ import annotations

import re
from pathlib import Path

from sitegen.assets import HASHED, digest

# What main.html links. Its real name depends on what the pages turn out to use.
THEME_SHEET = "assets/stylesheets/material.css"

_VERBATIM_OR_INDENT = re.compile(r"(<(pre|textarea|script)\b.*?</\2>)|[ \t]*\n[ \t\n]*", re.DOTALL)
_ICON = re.compile(r'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="[^"]+"/></svg>')
_ICON_STYLE = (
    ".rs-i{background:currentColor;-webkit-mask:var(--rs-i);mask:var(--rs-i)}"
    "@media (forced-colors:active){.rs-i{background:CanvasText}}"
)
_RULE = re.compile(r"([^{}]+)(\{[^{}]*\})")
_SETTING = re.compile(r"\[(dir|data-md-color-(?:primary|accent))=([\w-]+)\]")


def slim(site: Path) -> None:
    """Rewrite every page, and put one small style sheet in place of Material's two."""
    icons: dict[str, int] = {}

    def masked(icon: re.Match[str]) -> str:
        return f'<svg class="rs-i rs-i{icons.setdefault(icon[0], len(icons))}" viewBox="0 0 24 24"></svg>'

    pages = {
        page: _ICON.sub(masked, unindent(page.read_text("utf-8"))) for page in sorted(site.rglob("*.html"))
    }
    scripts = [file.read_text("utf-8") for file in site.glob("assets/*/*.js")]
    sheets = sorted(site.glob("assets/stylesheets/*.min.css"))
    styles = "".join(file.read_text("utf-8") for file in sheets)
    styles = prune(styles, "".join(pages.values()), "".join(scripts)) + _ICON_STYLE
    for icon, number in icons.items():
        styles += f".rs-i{number}{{--rs-i:url('data:image/svg+xml,{icon}')}}"
    address = f"{HASHED}material.{digest(styles.encode())}.css"
    (site / address).write_text(styles, "utf-8")
    for file in sheets:
        file.unlink()
    for page, text in pages.items():
        page.write_text(text.replace(f'{THEME_SHEET}">', f'{address}">', 1), "utf-8")


def unindent(page: str) -> str:
    """The page without the templates' indents and blank lines, which no browser shows."""
    return _VERBATIM_OR_INDENT.sub(lambda found: found[1] or "\n", page)


def prune(styles: str, pages: str, scripts: str) -> str:
    """Minified styles without the selectors that can match nothing, and the pictures that only those show."""
    classes = set(re.findall(r"[\w-]+", " ".join([*re.findall(r'class="([^"]*)"', pages), scripts])))
    settings = set(re.findall(r'\b(dir|data-md-color-\w+)="([\w-]+)"', pages))

    def can_match(selector: str) -> bool:
        needed = re.findall(r"\.([a-zA-Z][\w-]*)", re.sub(r"\[.*?\]", "", selector))
        return classes.issuperset(needed) and settings.issuperset(_SETTING.findall(selector))

    def pruned(rule: re.Match[str]) -> str:
        if rule[1].startswith("@"):
            return rule[0]
        outside = _outside_brackets(rule[1])
        spans = [each.span() for each in re.finditer("[^,]+", outside)]
        kept = [rule[1][start:end] for start, end in spans if can_match(outside[start:end])]
        return ",".join(kept) + rule[2] if kept else ""

    styles = _RULE.sub(pruned, re.sub(r"/\*.*?\*/|@charset[^;]*;", "", styles))
    shown = set(re.findall(r"var\((--[\w-]+)", styles))
    return re.sub(r"(--[\w-]+):url\((['\"]).*?\2\);?", lambda each: each[0] * (each[1] in shown), styles)


def _outside_brackets(selectors: str) -> str:
    """The same length, with the insides of `:not()` and the like blanked, as they need not match."""
    while found := re.search(r"\([^()]*\)", selectors):
        selectors = selectors.replace(found[0], " " * len(found[0]))
    return selectors
