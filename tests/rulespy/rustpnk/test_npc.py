import random

import pytest

from rulespy import RulesError
from rulespy.rustpnk import HARMS, THREATS, Feature, harm_npc, use_feature


@pytest.mark.parametrize(
    ("toughness", "elite", "tallies", "expected"),
    [
        # Current Toughness, Traumas, defeated, may flee.
        (3, False, 3, (3, 0, False, False)),
        (3, False, 4, (2, 0, False, True)),
        (3, False, 6, (2, 1, True, False)),
        (3, False, 40, (0, 1, True, False)),
        (1, False, 1, (1, 0, False, False)),
        (2, False, 3, (2, 0, False, True)),
        (0, False, 0, (0, 0, False, False)),
        (0, False, 1, (0, 1, True, False)),
        (0, True, 1, (0, 1, False, False)),
        (3, True, 6, (2, 1, False, False)),
        (3, True, 7, (2, 1, False, True)),
        (3, True, 11, (1, 1, False, True)),
        (3, True, 12, (0, 2, True, False)),
    ],
)
def test_a_tally_gives_toughness_traumas_and_morale(toughness, elite, tallies, expected):
    npc = harm_npc(toughness, elite=elite, tallies=tallies)
    assert (npc.current_toughness, npc.traumas, npc.defeated, npc.may_flee) == expected


@pytest.mark.parametrize(
    ("hit", "tallies"), [("none", 1), ("condition", 1), ("level-one", 2), ("level-two", 3)]
)
def test_only_wounds_add_tallies(hit, tallies):
    assert harm_npc(4, tallies=1, hit=hit).tallies == tallies


def test_maximum_wounds_stays_tied_to_base_toughness():
    npc = harm_npc(5, tallies=8)
    assert (npc.current_toughness, npc.maximum_wounds, npc.to_defeat) == (3, 10, 2)


def test_an_elites_excess_carries_past_its_first_trauma():
    npc = harm_npc(3, elite=True, tallies=5, hit="level-two")
    assert (npc.tallies, npc.traumas, npc.current_toughness, npc.to_defeat) == (7, 1, 2, 5)
    assert "rustpnk#ruling-elite-tally" not in [step.rule for step in npc.working]


def test_a_reset_wipes_the_tally_and_the_excess():
    npc = harm_npc(3, elite=True, tallies=5, hit="level-two", elite_tally="resets")
    assert (npc.tallies, npc.extra_traumas, npc.traumas, npc.current_toughness, npc.to_defeat) == (
        0,
        1,
        1,
        3,
        6,
    )
    assert "rustpnk#ruling-elite-tally" in [step.rule for step in npc.working]


@pytest.mark.parametrize(("counted", "expected"), [(6, (0, 1)), (8, (2, 1)), (12, (6, 2))])
def test_a_tally_counted_from_the_start_is_split_at_the_reset(counted, expected):
    npc = harm_npc(3, elite=True, tallies=counted, elite_tally="resets")
    assert (npc.tallies, npc.traumas) == expected


def test_the_reset_leaves_ordinary_npcs_alone():
    assert harm_npc(3, tallies=5, hit="level-two", elite_tally="resets") == harm_npc(
        3, tallies=5, hit="level-two"
    )


def test_a_devastating_blow_is_one_trauma():
    assert harm_npc(4, hit="trauma").defeated
    elite = harm_npc(4, elite=True, tallies=1, hit="trauma")
    assert (elite.traumas, elite.tallies, elite.to_defeat, elite.may_flee) == (1, 1, 7, True)
    assert harm_npc(4, elite=True, tallies=8, hit="trauma").defeated


def test_removing_tallies_restores_toughness_but_undoes_no_trauma():
    assert harm_npc(3, tallies=5, healed=2).current_toughness == 3
    assert harm_npc(3, tallies=1, healed=2).tallies == 0
    elite = harm_npc(3, elite=True, tallies=7, healed=4)
    assert (elite.tallies, elite.traumas) == (6, 1)


def test_hopeless_odds_can_rout_an_unhurt_npc():
    assert harm_npc(3, outmatched=True).may_flee
    assert not harm_npc(3, tallies=6, outmatched=True).may_flee


def test_any_run_of_hits_only_wears_an_npc_down():
    rng = random.Random(7)
    for _ in range(300):
        base = {
            "toughness": rng.randint(0, 6),
            "elite": rng.random() < 0.6,
            "elite_tally": rng.choice(["runs-on", "resets"]),
        }
        npc = harm_npc(**base)
        for hit in rng.choices(HARMS, weights=[1, 6, 6, 1, 1], k=12):
            after = harm_npc(**base, tallies=npc.tallies, extra_traumas=npc.extra_traumas, hit=hit)
            assert after.traumas >= npc.traumas
            assert after.to_defeat <= npc.to_defeat
            assert after.defeated == (after.to_defeat == 0)
            assert 0 <= after.current_toughness <= base["toughness"]
            npc = harm_npc(**base, tallies=after.tallies, extra_traumas=after.extra_traumas)
            assert {**vars(npc), "working": ()} == {**vars(after), "working": ()}


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("toughness", 31),
        ("toughness", -1),
        ("elite", "no"),
        ("tallies", -1),
        ("tallies", 2.0),
        ("extra_traumas", 3),
        ("hit", "graze"),
        ("healed", -1),
        ("outmatched", 1),
        ("elite_tally", True),
    ],
)
def test_bad_npc_arguments_are_refused(field, value):
    with pytest.raises(RulesError) as refusal:
        harm_npc(**{"toughness": 2, field: value})
    assert refusal.value.field == field


def test_a_feature_runs_out():
    flames = Feature("Inflict Burning", 2)
    assert [use_feature(flames, used=n).uses_left for n in (0, 1)] == [1, 0]
    with pytest.raises(RulesError, match="2 uses a combat"):
        use_feature(flames, used=2)


def test_an_unlimited_feature_never_does():
    use = use_feature(Feature("Disarm"), used=40, wound="level-one")
    assert (use.used, use.uses_left, use.harm) == (41, None, None)


@pytest.mark.parametrize(
    ("threat", "wound", "harm"),
    [
        ("Ripperdoc", "level-one", "level-two"),
        ("Ripperdoc", "level-two", "trauma"),
        ("Bodyguard", "level-two", "level-one"),
        ("Bodyguard", "level-one", "condition"),
    ],
)
def test_some_features_move_a_wound_along_the_ladder(threat, wound, harm):
    feature = next(each for each in THREATS if each.name == threat).features[-1]
    assert use_feature(feature, wound=wound).harm == harm


@pytest.mark.parametrize(
    ("feature", "options", "field"),
    [
        ("Disarm", {}, "feature"),
        (Feature(" "), {}, "name"),
        (Feature("Disarm", 0), {}, "uses"),
        (Feature("Disarm", 1, 2), {}, "wound_shift"),
        (Feature("Disarm"), {"used": -1}, "used"),
        (Feature("Disarm"), {"wound": "trauma"}, "wound"),
    ],
)
def test_bad_feature_arguments_are_refused(feature, options, field):
    with pytest.raises(RulesError) as refusal:
        use_feature(feature, **options)
    assert refusal.value.field == field
