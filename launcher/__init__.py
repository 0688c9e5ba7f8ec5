"""The `rulespy` command, which serves or exports the site and plays matches. Installed as `rulespy_site`."""

__all__: list[str] = []


class Refusal(Exception):
    """Why the command cannot do what was asked, in words for whoever typed it."""
