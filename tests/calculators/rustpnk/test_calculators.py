import pytest

from rulespy.rustpnk import ACTIONS, RESULTS
from tests.support.asking import follow


def marks(shown):
    return [
        attrs["class"].removeprefix("rs-") for tag, attrs in shown.tags if tag == "i" and "class" in attrs
    ]


def test_spending_more_armour_than_is_left_is_refused_beside_the_spend():
    shown = follow("rustpnk/armour", "harm=trauma&track=3&marked=2&spend=2")
    assert shown.errors == {"spend": "The track has 1 box left, so spend from 0 to 1."}
    assert shown.results == {}


def test_each_affordable_spend_is_offered_and_can_be_tapped():
    shown = follow("rustpnk/armour", "harm=trauma&track=3&marked=1")
    assert "Mark 0 Trauma 2 Mark 1 Level Two Wound 1 Mark 2 Level One Wound 0" in shown.text
    assert "Mark 3" not in shown.text
    assert shown.tap("set", "spend", 2).results["harm_taken"] == "level-one"


def test_the_track_tells_old_marks_from_this_hits():
    shown = follow("rustpnk/armour", "harm=trauma&track=4&marked=1&spend=2")
    assert marks(shown) == ["slash", "cross", "cross", "empty"]


def test_a_check_has_no_odds_or_roll_and_says_why():
    shown = follow("rustpnk/check", "skill=3&toughness=2")
    assert shown.results == {"plus": 3, "minus": 2}
    assert "we do not know how Rustpnk reads its dice" in shown.text
    assert "roll" not in [attrs.get("data-do") for _, attrs in shown.tags]


@pytest.mark.parametrize("action", [each.key for each in ACTIONS])
def test_the_builder_and_the_short_form_offer_the_same_choices(action):
    for result in RESULTS:
        query = f"action={action}&result={result}"
        assert follow("rustpnk/check", query).results == {
            **follow("rustpnk/result", query).results,
            "plus": 0,
            "minus": 0,
        }


def test_a_seize_protects_both_choices_of_a_minor_attack():
    assert follow("rustpnk/check", "result=minor&seized=yes").results["momentum"] == ["players", "players"]


@pytest.mark.parametrize(
    ("name", "query", "field"),
    [
        ("momentum", "holder=enemies&event=seize&action_points=0", "action_points"),
        ("momentum", "holder=players&event=seize", "event"),
        ("feature", "feature=cultist-1&used=1", "used"),
        ("check", "gang=2,2,2", "gang"),
        ("npc", "toughness=31", "toughness"),
        ("npc", "toughness=2&tallies=-1", "tallies"),
    ],
)
def test_a_refusal_stands_beside_its_cause(name, query, field):
    assert list(follow("rustpnk/" + name, query).errors) == [field]


def test_the_elite_switch_changes_the_answer_and_shows_in_the_working():
    query = "toughness=3&elite=yes&tallies=8"
    runs_on, resets = follow("rustpnk/npc", query), follow("rustpnk/npc", query + "&elite_tally=resets")
    assert (runs_on.results["current_toughness"], resets.results["current_toughness"]) == (1, 3)
    assert "Ruling: An elite's tally" in resets.text
    assert "Ruling: An elite's tally" not in runs_on.text
    assert marks(runs_on) == ["cross"] * 8 + ["empty"] * 4
    assert marks(resets) == ["full"] * 6 + ["cross"] * 2 + ["empty"] * 4


def test_a_ready_made_threat_brings_its_own_toughness():
    assert follow("rustpnk/npc", "threat=cerberus-enforcer&toughness=1").results["maximum_wounds"] == 8


def test_a_feature_of_your_own_may_have_no_limit():
    assert follow("rustpnk/feature", "feature=own&used=7").results == {"used": 8}
    assert follow("rustpnk/feature", "feature=own&uses=2").results == {"used": 1, "uses_left": 1}


def test_boxes_stay_marked_for_the_next_hit():
    first = follow("rustpnk/armour", "harm=level-two&track=3&spend=1")
    second = first.tap("carry")
    assert (second.results["armour_left"], second.type(spend=2).results["armour_left"]) == (2, 0)
    assert first.tap("set", "spend", 0).results["armour_left"] == 3
