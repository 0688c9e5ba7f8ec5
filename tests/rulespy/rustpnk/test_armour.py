import pytest

from rulespy import RulesError
from rulespy.rustpnk import ArmourOption, spend_armour

LADDER = ["trauma", "level-two", "level-one", "condition", "none"]


def test_each_box_lowers_the_hit_one_step():
    assert [spend_armour("trauma", track=4, spend=n).harm_taken for n in range(5)] == LADDER


def test_the_result_carries_the_new_track():
    hit = spend_armour("level-two", track=5, marked=1, spend=2)
    assert (hit.harm_taken, hit.spent, hit.marked, hit.armour_left) == ("condition", 2, 3, 2)


def test_options_stop_when_the_boxes_run_out():
    assert spend_armour("trauma", track=3, marked=2).options == (
        ArmourOption(0, "trauma", 1),
        ArmourOption(1, "level-two", 0),
    )


def test_boxes_beyond_no_harm_stay_clear():
    hit = spend_armour("condition", track=3, spend=3)
    assert (hit.harm_taken, hit.spent, hit.armour_left) == ("none", 1, 2)
    assert [option.spend for option in hit.options] == [0, 1]
    assert "rustpnk#ruling-armour-per-hit" in [step.rule for step in hit.working]


def test_worn_pieces_lengthen_the_track():
    hit = spend_armour("trauma", track=1, pieces=[2, 1], marked=2, spend=2)
    assert (hit.track, hit.harm_taken, hit.armour_left) == (4, "level-one", 0)


@pytest.mark.parametrize("harm", LADDER)
def test_more_armour_never_means_more_harm_and_no_box_goes_missing(harm):
    for track in range(7):
        for marked in range(track + 1):
            hits = [
                spend_armour(harm, track=track, marked=marked, spend=n) for n in range(track - marked + 1)
            ]
            rungs = [LADDER.index(hit.harm_taken) for hit in hits]
            assert rungs == sorted(rungs)
            for hit, rung in zip(hits, rungs):
                assert hit.marked + hit.armour_left == track
                assert hit.marked - marked == rung - LADDER.index(harm)
                assert ArmourOption(hit.spent, hit.harm_taken, hit.armour_left) in hit.options


@pytest.mark.parametrize(
    ("arguments", "field", "words"),
    [
        ({"marked": 2, "spend": 2}, "spend", "1 box left"),
        ({"marked": 3, "spend": 1}, "spend", "spend 0"),
        ({"marked": 4}, "marked", "from 0 to 3"),
        ({"spend": -1}, "spend", "from 0 to 99"),
        ({"track": 100}, "track", "from 0 to 99"),
        ({"track": True}, "track", "whole number"),
        ({"harm": "scratch"}, "harm", "level-one"),
        ({"pieces": [-1]}, "pieces", "from 0 to 99"),
        ({"pieces": [99]}, "pieces", "102 boxes"),
        ({"pieces": 2}, "pieces", "entries"),
    ],
)
def test_bad_arguments_are_refused_with_the_cause(arguments, field, words):
    with pytest.raises(RulesError, match=words) as refusal:
        spend_armour(**{"harm": "trauma", "track": 3, **arguments})
    assert refusal.value.field == field
