"""Build time only: turns the rules text and the calculators into the site."""

from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent


class BuildError(Exception):
    """A fault in the sources that must stop the build."""
