"""`rulespy export`, on a small stand-in site."""

import pytest

from launcher import Refusal
from launcher.export import export


@pytest.fixture
def folder(tmp_path):
    site = tmp_path / "site"
    (site / "rules").mkdir(parents=True)
    (site / "index.html").write_text("home")
    (site / "rules" / "index.html").write_text("rules")
    return site


@pytest.mark.parametrize("name", ["empty", "new", "new/and deeper"])
def test_a_new_or_empty_folder_gets_every_file(folder, tmp_path, name):
    (tmp_path / "empty").mkdir()
    assert export(folder, tmp_path / name) == 2
    assert (tmp_path / name / "rules" / "index.html").read_text() == "rules"


@pytest.mark.parametrize("name", ["index.html", ".hidden"])
def test_a_folder_that_holds_anything_is_left_alone(folder, tmp_path, name):
    target = tmp_path / "target"
    target.mkdir()
    (target / name).write_text("mine")
    with pytest.raises(Refusal, match=f"not empty: it holds {name}"):
        export(folder, target)
    assert [(file.name, file.read_text()) for file in target.iterdir()] == [(name, "mine")]


@pytest.mark.parametrize(("name", "cause"), [("notes", "is a file"), ("notes/site", "could not write")])
def test_a_file_in_the_way_is_left_alone(folder, tmp_path, name, cause):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(Refusal, match=cause):
        export(folder, tmp_path / name)
    assert (tmp_path / "notes").read_text() == "mine"
