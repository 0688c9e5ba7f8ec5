"""The import linter's contracts in pyproject.toml refuse what they are meant to."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from sitegen import PROJECT
from sitegen.games import find_games

SETTINGS = PROJECT / "pyproject.toml"
GAMES = [game.package for game in find_games().values()]
TYPES_ONLY = "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    "


def broken_by(folder, files):
    """The names of the contracts that these files break, in an otherwise empty project."""
    roots = tomllib.loads(SETTINGS.read_text("utf-8"))["tool"]["importlinter"]["root_packages"]
    games = [f"{top}/{game}" for top in ("rulespy", "calculators") for game in GAMES]
    features = [f"calculators/{init.parent.name}" for init in PROJECT.glob("calculators/*/__init__.py")]
    for package in [*roots, *games, *features]:
        (folder / package).mkdir(exist_ok=True)
        (folder / package / "__init__.py").touch()
    for path, text in files.items():
        (folder / path).write_text(text)
    command = [Path(sys.executable).with_name("lint-imports"), "--no-cache", "--config", SETTINGS]
    report = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8").stdout
    assert "Contracts:" in report, report
    return [line.partition(" BROKEN")[0] for line in report.splitlines() if " BROKEN" in line]


@pytest.mark.parametrize(
    ("files", "contract"),
    [
        ({"calculators/firefight/a.py": "import sitegen"}, "No import points up"),
        ({"calculators/sheet/a.py": "import calculators.tracker"}, "A feature imports only those below it"),
        ({"launcher/a.py": "import calculators"}, "The launcher ships with the library alone"),
        ({"rulespy/firefight/a.py": "import rulespy.roanapur"}, "No game imports another"),
        ({"calculators/firefight/a.py": "import rulespy.roanapur"}, "No game imports another"),
        ({"sitegen/a.py": "import sitegen.b", "sitegen/b.py": TYPES_ONLY + "import sitegen.a"}, "No circles"),
        (
            {"rulespy/rustpnk/a.py": "from . import b", "rulespy/rustpnk/b.py": "from . import a"},
            "No circles",
        ),
    ],
)
def test_a_wrong_import_breaks_its_contract(tmp_path, files, contract):
    assert broken_by(tmp_path, files) == [contract]


def test_every_game_is_kept_apart_from_the_others():
    contracts = tomllib.loads(SETTINGS.read_text("utf-8"))["tool"]["importlinter"]["contracts"]
    (apart,) = (each for each in contracts if each["type"] == "independence")
    assert apart["modules"] == [f"*.{game}" for game in GAMES]
