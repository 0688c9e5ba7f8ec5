"""What the worked examples leave out: switches, refusals, and dice that depend on other dice."""

import pytest

from tests.support.asking import follow

AUTO = "mode=full-auto&range=close&ref=8&skill=6&rounds=30"
TWINS = "name=A&ref=5&die=5&name=B&ref=5&die=5&name=C&ref=5&die=2"


@pytest.mark.parametrize(
    ("name", "query", "expected"),
    [
        (
            "damage",
            "damage=12&location=torso&armor=12&ap=no&body=6&wounds=0",
            {"wound": 0, "state": "unhurt"},
        ),
        ("damage", "damage=42&location=torso&body=6", {"state": "mortal-6", "dead": False, "dying": True}),
        ("damage", "damage=43&location=torso&body=6", {"state": "dead", "dead": True, "dying": False}),
        ("damage", "damage=6&location=head&body=6", {"wound": 8, "dead": False}),
        ("damage", "damage=6&location=head&body=6&head_before_btm=yes", {"wound": 10, "dead": True}),
        (
            "damage",
            "damage=11&location=rolled&location_die=6&body=6",
            {"location": "left-arm", "limb_lost": True},
        ),
        ("suppression", "rounds=30&width=2&ref=6&athletics=4&dice=5", {"needed": 16, "avoided": False}),
        ("suppression", "rounds=30&width=2&avoiding=no&hits_die=6", {"avoided": False, "hits": 6}),
        ("shot", AUTO + "&dice=2", {"total": 46, "hits": 30}),
        ("shot", AUTO + "&dice=2&per_ten_rounds=yes", {"total": 19, "hits": 4}),
        (
            "shot",
            "by_distance=yes&distance=30&weapon_range=50&ref=8&skill=6&dice=0,3",
            {"band": "long", "hits": 1},
        ),
        ("shot", "range=point-blank&ref=10&skill=10&dice=1", {"fumbled": True, "hits": 0}),
        ("range", "distance=101&weapon_range=50", {"band": "none"}),
        ("burst", "damage=2d6&hits=2&torso=9&location_dice=2,2&damage_rolls=10,9", {"each_wound": [1, 1]}),
        (
            "burst",
            "damage=2d6&hits=2&torso=9&location_dice=2,2&damage_rolls=10,9&armor_wear=no",
            {"each_wound": [1, 0]},
        ),
        ("burst", "damage=2d10%2B1&hits=2&location_dice=2,2&damage_d10s=0,1,2,3", {"each_wound": [10, 4]}),
        ("burst", "damage=2d6&hits=1&called=head&point_blank=yes", {"wound": 20, "dead": True}),
        ("initiative", "extras=yes&name=A&ref=9&die=9&name=B&ref=2&die=2&parried=a", {"order": ["B", "A"]}),
    ],
)
def test_a_link_is_answered(name, query, expected):
    shown = follow("firefight/" + name, query)
    assert shown.errors == {}
    assert {key: shown.results.get(key) for key in expected} == expected


@pytest.mark.parametrize(
    ("name", "query", "field"),
    [
        ("suppression", "rounds=30&width=0&ref=6&athletics=4&dice=5", "width"),
        ("shot", "ref=5&skill=5&dice=10", "dice"),
        ("shot", "ref=5&skill=5&dice=4,4", "dice"),
        ("shot", "mode=burst&loaded=2", "loaded"),
        ("shot", "by_distance=yes&distance=101&weapon_range=50", "distance"),
        ("shot", "situations=large,tiny", "situations"),
        ("burst", "damage=9999d6", "weapon_damage"),
        ("burst", "hits=1&damage_rolls=3,4", "damage_rolls"),
        ("initiative", "extras=yes&name=A&parried=Nobody", "parried"),
        ("turn", "borrowed=19&action=move&action=move", "borrowed"),
    ],
)
def test_a_refusal_names_its_field(name, query, field):
    assert list(follow("firefight/" + name, query).errors) == [field]


def test_only_those_who_tie_are_asked_for_a_tiebreak():
    shown = follow("firefight/initiative", TWINS)
    asked = [attrs["data-key"] for tag, attrs in shown.tags if tag == "input" and attrs["name"] == "tiebreak"]
    assert asked == ["tiebreak.0", "tiebreak.1"]
    assert shown.tap("face", "tiebreak.0", 3).tap("face", "tiebreak.1", 8).results["order"] == ["B", "A", "C"]


def test_the_chart_names_the_best_length_of_full_auto():
    # At Medium with +24, N rounds land min(N, d10 + 4 − N): 5 average 3.5, while 4 and 6 average 3.3.
    assert "best with 5" in follow("firefight/shot", "mode=full-auto&range=medium&ref=12&skill=12").text
    assert "best with 12" in follow("firefight/shot", "mode=full-auto&range=close&rof=12").text


@pytest.mark.parametrize("seed", range(10))
def test_one_roll_settles_a_whole_burst(seed):
    shown = follow("firefight/burst", "damage=3d6&hits=4&body=8&head=20&torso=10").tap("roll", seed=seed)
    assert shown.errors == {}
    assert shown.results["dead"] or shown.results["stunned"] in (True, False)
    assert sum(shown.results["each_wound"]) == shown.results["wound"]


@pytest.mark.parametrize("damage", ["5d6", "7d10", "20d10"])
def test_thirty_hits_of_any_weapon_can_be_rolled(damage):
    shown = follow("firefight/burst", f"damage={damage}&hits=30&cover=200").tap("roll").tap("look")
    assert shown.errors == {}
    assert shown.results["each_wound"] == [0] * 30


def test_a_burst_with_too_many_dice_says_how_far_it_got():
    shown = follow("firefight/burst", "damage=7d10&hits=100&cover=100").tap("roll")
    assert "85 of 100 hits" in shown.text
