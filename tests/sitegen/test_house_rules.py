"""Each recipe of the manual's House rules page, followed in a copy of the project."""

import json
import re
import subprocess
import sys

import pytest

from sitegen import PROJECT
from tests.support.building import build, copy_project

PAGE = (PROJECT / "docs/manual/house-rules.md").read_text("utf-8")
# What the build checks, and then what a player would see, without the rest of the build.
LOOK = """
import json, sys
from sitegen import BuildError
from sitegen.stale import refuse_stale_text
from tests.support.asking import GAMES, follow

name, query = sys.argv[1:]
game, refusal = GAMES[name.split("/")[0]], ""
try:
    refuse_stale_text([game])
except BuildError as error:
    refusal = str(error)
printed = [*map(str, game.tables.values()), *game.markdown.values()]
printed += [each.text for each in game.pictures.values()]
print(json.dumps({"refusal": refusal, "results": follow(name, query).results, "text": " ".join(printed)}))
"""


def recipe(heading):
    """The file and the diff of each edit under a heading."""
    section = PAGE.split(f"{{#{heading}}}")[1].split("\n## ")[0]
    return re.findall(r"In\s`([^`]+)`:\n\n```diff\n(.*?)```", section, re.DOTALL)


def edit(project, file, diff):
    text = (project / file).read_text("utf-8")
    for hunk in diff.strip("\n").split("\n\n"):
        old, new = [
            "\n".join(line[1:] for line in hunk.split("\n") if line[0] in kept) for kept in (" -", " +")
        ]
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    (project / file).write_text(text, "utf-8")


@pytest.fixture
def project(tmp_path):
    (tmp_path / "tests").symlink_to(PROJECT / "tests")
    return copy_project(tmp_path)


def look(project, calculator, query):
    command = [sys.executable, "-c", LOOK, calculator, query]
    done = subprocess.run(command, cwd=project, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_a_changed_number_is_refused_until_its_examples_are_rewritten(project):
    rule, examples = recipe("number")
    shot = "firefight/shot", "range=medium&ref=8&skill=5"
    edit(project, *rule)
    refusal = look(project, *shot)["refusal"].split("\n")[1:]
    promised = re.search(r"```text\n(.*?)\n```", PAGE, re.DOTALL)[1].split("\n")
    assert [line[: len(start)] for line, start in zip(refusal, promised, strict=True)] == promised

    edit(project, *examples)
    seen = look(project, *shot)
    # 13 reaches 22 on a 9 or a 10.
    assert (seen["refusal"], seen["results"]["hit_chance"]) == ("", 20)
    assert "Medium, up to 25 m, needs 22" in seen["text"]


def test_prose_follows_its_table_and_a_first_fight_is_held_to_it(project):
    edit(
        project, "rulespy/firefight/ranges.py", '-"Extreme", 30\n+"Extreme", 35\n\n-"Close", 15\n+"Close", 16'
    )
    edit(project, "rulespy/firefight/modes.py", "-BURST_BONUS = 3\n+BURST_BONUS = 4")
    seen = look(project, "firefight/shot", "")
    assert "from 10 to 35" in seen["text"]
    assert "+4 at Close or Medium" in seen["text"]
    assert "+3 at Close or Medium" not in seen["text"]
    assert 'first-fight.md: the step "Shoot" expects Close range 15, but the rules give 16' in seen["refusal"]


def test_a_picture_of_the_order_and_a_repeated_number_follow_their_rules(project):
    edit(project, "rulespy/red_markets/initiative.py", "-or 0) + taker.spd\n+or 0) + 2 * taker.spd")
    edit(project, "rulespy/roanapur/defending.py", "-LOWEST_DV = 1\n+LOWEST_DV = 0")
    # The Medic's 6 + 4 now ties the Raider's 10.
    assert "Medic, Black 6 + SPD 2 = 10" in look(project, "red-markets/check", "")["text"]
    text = look(project, "roanapur/roll", "")["text"]
    assert "On the ground your DV is 0" in text
    assert "have DV 1" not in text


def test_an_added_situation_counts_and_is_listed(project):
    edit(project, *recipe("situation")[0])
    seen = look(project, "firefight/shot", "range=close&ref=8&skill=5&situations=smoke&dice=5")
    assert (seen["refusal"], seen["results"]["total"]) == ("", 8 + 5 - 2 + 5)
    assert "Through smoke" in seen["text"]


def test_an_added_weapon_and_move_can_be_used_and_are_listed(project):
    for each in recipe("weapon"):
        edit(project, *each)
    seen = look(
        project, "endworld/attack", "weapon=plasma-lance&attribute=3&skill=2&distance=200&dice=1 4 5 8 9"
    )
    # 5 + 4, less one drop of 50 m.
    assert (seen["refusal"], seen["results"]["attack_value"], seen["results"]["damage"]) == ("", 8, 18)
    assert "Plasma Lance" in seen["text"]

    seen = look(project, "roanapur/attack", "move=headbutt&strength=3&dexterity=2&brawl=1&dice=10 9 8 1")
    assert (seen["refusal"], seen["results"]["pool"], seen["results"]["damage"]) == ("", 4, 5)
    assert "Headbutt" in seen["text"]


@pytest.mark.slow
def test_the_site_builds_with_every_recipe_but_not_halfway(project):
    first, *rest = recipe("number") + recipe("situation") + recipe("weapon")
    edit(project, *first)
    done = build(project / "site", project)
    assert done.returncode != 0
    assert "A burst as one of two actions" in done.stderr
    for each in rest:
        edit(project, *each)
    done = build(project / "site", project)
    assert done.returncode == 0, done.stderr
    assert "Through smoke" in (project / "site/firefight/quick-reference/index.html").read_text("utf-8")
