"""Where on the site a widget stands."""

from __future__ import annotations


class Place:
    """What a view needs to make links and ids.

    Attributes:
        root: The site's root, ending in a slash.
        prefix: Keeps this widget's ids apart from others on the page.
        rules: The address of each rule below the root.
        fresh: The widget is being opened, so folds that hold something start unfolded.
    """

    def __init__(self, root: str, prefix: str, rules: dict[str, str], *, fresh: bool = True) -> None:
        self.root = root
        self.prefix = prefix
        self.rules = rules
        self.fresh = fresh

    def rule(self, rule: str) -> str:
        """The address of a rule's heading."""
        return self.root + self.rules[rule]
