"""A match's page, asked as its script asks it."""

import json
import re
from urllib.parse import parse_qsl

import pytest

from calculators.match.answer_view import share
from calculators.match.examples import example_match
from calculators.page import handle
from rulespy.games import MATCH_GAMES
from rulespy.match import Tally, play_match
from rulespy.match.playing import Match, opening_fight
from sitegen.packs import packs_for
from tests.support.asking import Shown, request
from tests.support.micropython import assert_interpreters_agree

ASH, THUG = "Ash: Str 3, Dex 3, Brawl 3", "Thug: Str 3, Dex 2, Brawl 2"
DUEL = f"a={ASH}&b={THUG}&fights=30"


class Page:
    """`requests` keeps all that it has asked."""

    def __init__(self, query="", game="roanapur", pairs=(), **kept):
        self.game, self.kept, self.requests = game, {"rulings": [], "state": {"pairs": pairs}, **kept}, []
        self.draw(query=parse_qsl(query, keep_blank_values=True))

    def tap(self, do, key="", text=""):
        tap = {"do": do, "key": key, "text": text}
        self.draw(state=self.reply["state"], tap=tap)
        return self

    def ask(self, kind, **asked):
        self.requests.append(request(self.game, kind, **asked))
        return json.loads(handle(json.dumps(self.requests[-1])))

    def answer(self):
        """Plays every job, and gives the results and the words."""
        jobs = self.reply["jobs"]
        parts = self.ask(
            "match-answer",
            pairs=self.shown.pairs,
            fight=self.kept.get("fight"),
            tallies=[self.ask("match-batch", job=job, first=0, count=fights) for job, fights in jobs],
            wanted=sum(fights for _, fights in jobs),
            stopped=False,
            undoable=False,
        )["parts"]
        shown = "".join(parts.values())
        found = re.findall(r'data-result="(\w+)" data-value="([^"]+)"', shown)
        return {key: json.loads(value) for key, value in found}, re.sub("<[^>]+>", " ", shown)

    def watch(self, number):
        """A fight's log, and the reply that ends it."""
        log, part = [], {}
        while "said" not in part:
            part = self.ask("match-sample", job=self.reply["jobs"][0][0], number=number, first=len(log))
            log += part["entries"]
        return log, part

    def draw(self, **asked):
        self.requests.append(request(self.game, "match-tap", **{**self.kept, **asked}))
        self.shown = Shown(self.requests[-1])
        self.reply = self.shown.reply
        self.texts = dict(self.shown.pairs)


def wins(a, b, game="roanapur", **options):
    return play_match(game, a, b, fights=30, **options).a_wins.percent


@pytest.mark.parametrize("game", MATCH_GAMES)
def test_the_example_is_read_whole_and_answers_as_the_library_does(game):
    page = Page(game=game).tap("set", "fights", "8")
    assert "Skipped" not in page.shown.text
    example = example_match(game)
    tally = play_match(game, example["a"].split("\n"), example["b"].split("\n"), fights=8)
    results, said = page.answer()
    assert results == {
        "a_wins": tally.a_wins.percent,
        "b_wins": tally.b_wins.percent,
        "undecided": tally.undecided.percent,
        "margin": tally.margin.percent,
        "rounds": float(str(tally.rounds)),
        "fights": 8,
    }
    assert "Estimate" in said
    # No rule of EndWorld kills.
    assert ("Dead or dying" in said) == (game != "endworld")


@pytest.mark.parametrize(
    ("count", "fights", "said"),
    # With nothing seen in n fights, Wilson's interval ends at 3.84 / (n + 3.84): 27.8% for 10.
    [
        (0, 2000, "<1%"),
        (2000, 2000, ">99%"),
        (1, 2000, "<1%"),
        (0, 10, "<28%"),
        (10, 10, ">72%"),
        (1, 3, "33%"),
    ],
)
def test_an_estimate_is_never_a_flat_0_or_100(count, fights, said):
    assert share(Tally(fights, count, 0, 0, 0, (), (), ()), count) == said


@pytest.mark.parametrize(
    ("query", "field", "said"),
    [
        (f"a={ASH}", "b", "at least one fighter"),
        ("fights=10", "a", "at least one fighter"),
        (f"{DUEL}&fights=1000001", "fights", "1000000"),
        (f"{DUEL}&seed=-1", "seed", "0"),
        (f"{DUEL}&tactic_a=tickle", "tactic_a", "tickle"),
        (f"{DUEL}&dice_rule=coins", "dice_rule", ""),
        ("a=31x Ash&b=30x Thug", "b", "up to 60 fighters"),
        ("a=Ash: Str 99&b=Thug", "a", "30"),
        (f"a={'x' * 20001}&a=Ash&b=Thug", "a", "20"),
    ],
    ids=lambda each: each[-20:],
)
def test_a_limit_is_refused_beside_its_field(query, field, said):
    page = Page(query)
    assert said in page.shown.errors[field]
    results, words = page.answer()
    assert (page.reply["jobs"], results) == ([], {})
    assert "No answer" in words


def test_a_link_ignores_what_the_device_remembers():
    table = [["ties_hit", "yes"]]
    page = Page(DUEL, pairs=[["a", "Mine"], ["tactic_a", "kick"]], rulings=table)
    assert page.reply["jobs"] == Page(DUEL).reply["jobs"]
    assert "Not your table's rulings. Ties hit: No." in page.shown.text
    assert page.tap("table-rulings").reply["jobs"] == Page(DUEL + "&ties_hit=yes").reply["jobs"]
    assert Page("utm_source=mail", pairs=[["a", "Mine"]]).texts["a"] == "Mine"


@pytest.mark.parametrize("block", [f"{ASH}\nKid", "Name: Ash\nStrength 3\nDexterity 4"])
def test_the_copied_link_gives_the_same_matches_elsewhere(block):
    page = Page(rulings=[["rolled_damage", "yes"]]).tap("set", "a", block).tap("set", "tactic_b-move", "kick")
    page.tap("step", "seed", "1").tap("set", "party_cover", "yes").tap("set", "how_many", "yes")
    page.tap("set", "compare", "line").tap("set", "change", "b1").tap("set", "line", "Boss: Str 5")
    assert len(page.reply["jobs"]) == 8
    other = Page(pairs=[["a", "Mine"]], rulings=[["ties_hit", "yes"]])
    other.draw(query=page.reply["link"])
    assert other.reply["jobs"] == page.reply["jobs"]


def test_the_lines_of_a_link_are_read_one_by_one():
    lines = [ASH, "Skills", "Kid", "Strength 4"]
    results, _ = Page("&".join(f"a={line}" for line in lines) + f"&b=3x {THUG}&fights=30").answer()
    assert results["a_wins"] == wins(lines, [f"3x {THUG}"])


def test_taps_count_fighters_up_and_down_and_keep_their_lines():
    page = Page(DUEL)
    assert page.tap("more", "b", "0").texts["b"] == f"2x {THUG}"
    assert page.tap("add", "b", THUG).texts["b"] == f"3x {THUG}"
    assert page.tap("add", "b", "Boss: enemy").texts["b"] == f"3x {THUG}\nBoss: enemy"
    assert page.tap("fewer", "b", "1").tap("fewer", "b", "1").texts["b"] == f"3x {THUG}"
    assert page.tap("fewer", "b", "0").tap("fewer", "b", "0").texts["b"] == THUG
    assert Page().tap("add-saved", "a", ASH).texts["a"] == ASH


def test_an_enemy_moved_to_the_party_raises_its_odds():
    before, _ = Page(f"a={ASH}&b=3x {THUG}, enemy&fights=60").answer()
    after, _ = Page(f"a={ASH}&a={THUG}, enemy&b=2x {THUG}&fights=60").answer()
    assert after["a_wins"] > before["a_wins"] + before["margin"]


@pytest.mark.parametrize(
    ("change", "b", "options"),
    [
        ("compare=ruling&change=rolled-damage-yes", [THUG], {"rulings": {"rolled_damage": True}}),
        ("compare=tactic&change=a-punch", [THUG], {"tactic_a": "punch"}),
        ("compare=more", [THUG, THUG], {}),
        ("compare=line&change=b1&line=Thug: Dex 5, Wits 5, Brawl 5", ["Thug: Dex 5, Wits 5, Brawl 5"], {}),
    ],
)
def test_compare_plays_the_match_with_one_thing_changed(change, b, options):
    results, _ = Page(f"{DUEL}&{change}").answer()
    assert results["a_wins"] == wins([ASH], [THUG])
    assert results["compared_a_wins"] == wins([ASH], b, **options) != results["a_wins"]


def test_how_many_counts_up_one_enemy_alone():
    results, _ = Page(f"a={ASH}&b=Boss&b=5x {THUG}&fights=30&how_many=yes&enemy=2&up_to=3").answer()
    assert [results[f"against_{n}"] for n in (1, 2, 3)] == [wins([ASH], [f"{n}x {THUG}"]) for n in (1, 2, 3)]
    assert "Up to 5" in Page("a=55x Ash&b=Thug&how_many=yes").shown.errors["up_to"]


def test_sides_that_cannot_hurt_each_other_are_undecided():
    results, said = Page("a=Ash: SP 50; Pistol 1d6&b=Bo: SP 50; Pistol 1d6&fights=5", "firefight").answer()
    assert (results["undecided"], results["rounds"] < 10) == (100, True)
    assert "Undecided &gt;" in said


def test_the_fight_to_watch_is_one_of_the_match_however_its_parts_are_asked_for():
    page, record = Page(f"a=25x {ASH}&b=25x {THUG}&seed=5"), []
    match = Match("roanapur", opening_fight("roanapur", [f"25x {ASH}"], [f"25x {THUG}"]))
    ended, _ = match.play(5, 3, record)
    log, last = page.watch(3)
    assert [entry["title"] for entry in log] == [outcome.title for outcome in record]
    assert last["fight"] == ended
    # As after a worker has been replaced.
    assert len(log) > 31
    again = page.ask("match-sample", job=page.reply["jobs"][0][0], number=3, first=31)
    assert again["entries"] == log[31:61]


@pytest.mark.parametrize("game", MATCH_GAMES)
def test_the_page_is_the_same_on_micropython(game):
    page = Page(game=game).tap("set", "fights", "2").tap("set", "seed", str(2**53 - 1)).tap("more", "b", "0")
    page.tap("set", "up_to", "1").tap("set", "how_many", "yes")
    for kind in ("tactic", "line", "ruling"):
        page.tap("set", "compare", kind)
    assert page.answer()[0]["fights"] == 2
    page.ask("match-log", said="", entries=page.watch(1)[0][:20], more=True, opened=3)
    assert_interpreters_agree(page.requests, packs_for("match-tap", game))
