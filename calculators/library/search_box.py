"""The box that searches the library by name."""

from calculators.common.html import Html, html


def search_box(prefix: str, key: str, text: str) -> Html:
    """A box whose text the page looks for in the library's names."""
    return html(
        '<input type="text" id="{0}-{1}" name="{1}" data-key="{1}" value="{2}" inputmode="search"'
        ' aria-label="Search the library" placeholder="Search the library"'
        ' autocomplete="off" spellcheck="false">',
        prefix,
        key,
        text,
    )
