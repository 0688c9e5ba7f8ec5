"""Faults in the text or the code must stop the build, and say where they are."""

import pytest

from tests.support.building import build, copy_project

PAGE = "docs/rustpnk/index.md"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "added", "says"),
    [
        (
            "rulespy/rustpnk/armour.py",
            'RULE = "rustpnk#no-such-rule"',
            "armour.py cites rustpnk#no-such-rule",
        ),
        (PAGE, "::: calculator rustpnk/no-such", "no calculator 'rustpnk/no-such'"),
        (PAGE, "::: table rustpnk/no-such", "no table 'rustpnk/no-such'"),
        (PAGE, "Guess. [[ruling:no-such]]", "[[ruling:no-such]]"),
        (PAGE, "[Dead](rulings.md#no-such)", "#no-such"),
        (PAGE, "## Again {#armour-track}", "both have a heading #armour-track"),
    ],
)
def test_the_build_fails(tmp_path, file, added, says):
    project = copy_project(tmp_path)
    with (project / file).open("a", encoding="utf-8") as source:
        source.write(f"\n{added}\n")
    done = build(tmp_path / "site", project)
    assert done.returncode != 0
    assert says in done.stderr
