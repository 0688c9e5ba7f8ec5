"""What is left of our Python once the build has stripped its types."""

import pytest

from calculators.routes import ROUTES
from sitegen.packs import make_packs, packs_for
from tests.support.asking import GAMES
from tests.support.micropython import evaluate_on_micropython

IMPORTING = """
def failures(modules):
    found = []
    for module in modules:
        try:
            __import__(module)
        except Exception as error:
            found.append(module + ": " + repr(error))
    return found
"""


def test_every_shipped_module_imports_on_micropython():
    packs = make_packs(GAMES.values())
    modules = [
        path.removesuffix(".py").replace("/", ".")
        for pack in packs.values()
        for path in pack
        if not path.endswith("__init__.py")
    ]
    assert evaluate_on_micropython(IMPORTING, "failures", [[modules]], list(packs)) == [[]]


@pytest.mark.parametrize("kind", {route[::2]: kind for kind, route in ROUTES.items()}.values())
def test_a_route_lists_the_packs_that_its_handler_imports(kind):
    module = "calculators." + ROUTES[kind][0].replace("/", ".")
    assert evaluate_on_micropython(IMPORTING, "failures", [[[module]]], packs_for(kind, "firefight")) == [[]]
