"""The widget that a request comes from, and where on the site it stands."""

import sys
from types import ModuleType


def module(name: str) -> ModuleType:
    """The module at a path below `calculators/`. Only what a page uses is ever imported."""
    path = "calculators." + name.replace("-", "_").replace("/", ".")
    __import__(path)
    return sys.modules[path]


class PageContext:
    """What a view needs to make links and ids.

    Attributes:
        name: The widget's name: a game, or `game/calculator`.
        root: The site's root, ending in a slash.
        prefix: Keeps this widget's ids apart from others on the page.
        rules: The address of each rule below the root. In the browser, the game's pack has them.
        fresh: The widget is being opened, so folds that hold something start unfolded.
    """

    def __init__(
        self, name: str, root: str, prefix: str, rules: dict[str, str] | None = None, *, fresh: bool = True
    ) -> None:
        self.name = name
        self.game = name.split("/")[0]
        self.root = root
        self.prefix = prefix
        self.rules = rules or module(self.game + "/addresses").RULES
        self.fresh = fresh

    def rule(self, rule: str) -> str:
        """The address of a rule's heading."""
        return self.root + self.rules[rule]
