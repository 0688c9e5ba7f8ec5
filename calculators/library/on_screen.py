"""What the page tells Python of the library, which is only what is on screen."""

from typing import TypedDict


class Sharing(TypedDict):
    """What is being handed over. `system` says that the browser has a share sheet."""

    title: str
    length: int
    system: bool


class Shared(TypedDict):
    """What a link carries. `encounter` is its name, if it is one."""

    lines: list[str]
    encounter: str | None


class Page(TypedDict):
    """`tab` is `party`, `enemy` or `encounter`, and `counts` says how many of each match the `search`.

    `rows` are the first of the tab's, as (name, how its lines begin, whether it is a ready one), and
    `enemies` the first names for an encounter, with how many more there are. `clashes` are the first of
    `clashing` ones, as (name, the saved text, the new text, whether both can be kept). `last` is the
    latest change, and `match` says that there is a party to match against an encounter.
    """

    tab: str
    search: str
    counts: dict[str, int]
    rows: list[tuple[str, str, bool]]
    enemies: tuple[list[str], int]
    match: bool
    menu: bool
    sharing: Sharing | None
    shared: Shared | None
    clashes: list[tuple[str, str, str, bool]]
    clashing: int
    last: str
    undo: str | None


def blank_page() -> Page:
    """An empty library."""
    return {
        "tab": "party",
        "search": "",
        "counts": {},
        "rows": [],
        "enemies": ([], 0),
        "match": False,
        "menu": False,
        "sharing": None,
        "shared": None,
        "clashes": [],
        "clashing": 0,
        "last": "",
        "undo": None,
    }
