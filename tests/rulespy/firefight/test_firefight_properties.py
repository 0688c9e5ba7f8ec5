"""What holds for every input, and what is refused."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulespy import RulesError
from rulespy import firefight as ff

seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)
traits = st.integers(0, 30)
rolls = st.builds(lambda tens, last: [10] * tens + [last], st.integers(0, 2), st.integers(1, 9))
hits = st.fixed_dictionaries(
    {
        "damage": st.integers(0, 60),
        "body": traits,
        "location": st.sampled_from([slug for slug, _, _ in ff.LOCATIONS]),
        "armor": st.lists(st.integers(0, 30), max_size=3),
        "wounds": st.integers(0, 45),
        "ap": st.booleans(),
        "head_before_btm": st.booleans(),
    }
)
shots = st.fixed_dictionaries(
    {
        "mode": st.sampled_from(["single", "burst", "full-auto"]),
        "range": st.sampled_from([band.slug for band in ff.BANDS]),
        "ref": traits,
        "skill": traits,
        "rounds": st.integers(1, 40),
        "actions": st.integers(1, 5),
        "fast_draw": st.booleans(),
        "wounds": st.integers(0, 40),
        "per_ten_rounds": st.booleans(),
    }
)


@seeded
@given(hits)
def test_more_damage_never_wounds_less_and_more_armour_never_more(hit):
    result = ff.resolve_hit(**hit)
    assert ff.resolve_hit(**{**hit, "damage": hit["damage"] + 1}).wound >= result.wound
    assert ff.resolve_hit(**hit, cover=5).wound <= result.wound
    assert result.sp == ff.combined_sp(hit["armor"])


@seeded
@given(hits)
def test_a_wound_is_what_its_working_adds_up_to(hit):
    result = ff.resolve_hit(**hit)
    through = hit["damage"] - (result.sp // 2 if hit["ap"] else result.sp)
    assert (result.wound >= 1) == (through > 0)
    assert next(step.value for step in result.working if step.role == "total") == result.wound


@seeded
@given(shots, rolls)
def test_a_shot_lands_exactly_when_the_die_reaches_what_it_needs(shot, dice):
    result = ff.resolve_shot(**shot, dice=dice, burst_die=6)
    assert (result.hits > 0) == result.hit == (sum(dice) >= result.needed)
    assert 0 <= result.hits <= result.rounds_spent


@seeded
@given(shots)
def test_the_planner_agrees_with_the_shot(shot):
    plans = [ff.Plan(shot["mode"], shot["skill"], shot["range"], shot["rounds"])]
    shared = {name: shot[name] for name in ("ref", "fast_draw", "wounds", "per_ten_rounds")}
    prospect = ff.plan_turn(plans, move=5, borrowed=shot["actions"] - 1, **shared).prospects[0]
    assert prospect.chance == ff.resolve_shot(**shot).hit_chance
    assert prospect.with_one_more == ff.resolve_shot(**{**shot, "actions": shot["actions"] + 1}).hit_chance
    assert prospect.with_one_more <= prospect.chance


GOOD = {
    ff.resolve_shot: {"ref": 5, "skill": 5, "range": "close"},
    ff.resolve_suppression: {"rounds": 10, "width": 2, "ref": 5, "athletics": 5},
    ff.resolve_melee: {"move": "weapon", "ref": 5, "skill": 5, "defender": ff.Defender(5, 5)},
    ff.resolve_hit: {"damage": 5, "body": 5},
    ff.resolve_volley: {"hits": 2, "damage": "2d6", "body": 5, "armor": ff.Armor()},
    ff.resolve_saves: {"body": 5, "wounds": 5},
    ff.resolve_fumble: {},
    ff.resolve_task: {"difficulty": 10, "stat": 5, "skill": 5},
    ff.resolve_jury_rig: {"difficulty": 10, "tech": 5, "skill": 5},
    ff.resolve_stabilize: {"wounds": 15, "tech": 5, "skill": 5},
    ff.plan_turn: {"plans": [ff.Plan("move")], "ref": 5, "move": 5},
}


@pytest.mark.parametrize("resolver", GOOD)
@pytest.mark.parametrize("bad", ["nonsense", 10**9, 1.5])
def test_every_argument_is_checked(resolver, bad):
    code = resolver.__code__
    # These two are read only by full auto and with a distance.
    unread = {"rounds", "weapon_range"} if resolver is ff.resolve_shot else set()
    for name in set(code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]) - unread:
        with pytest.raises(RulesError) as caught:
            resolver(**{**GOOD[resolver], name: bad})
        assert caught.value.field == name


@pytest.mark.parametrize(
    ("resolver", "arguments", "field"),
    [
        (ff.resolve_shot, {"dice": [10]}, "dice"),
        (ff.resolve_shot, {"dice": [4, 4]}, "dice"),
        (ff.resolve_shot, {"dice": []}, "dice"),
        (ff.resolve_shot, {"mode": "full-auto"}, "rounds"),
        (ff.resolve_shot, {"mode": "burst", "loaded": 2}, "loaded"),
        (ff.resolve_shot, {"mode": "full-auto", "rounds": 31, "rof": 30}, "rof"),
        (ff.resolve_shot, {"range": None, "distance": 101, "weapon_range": 50}, "distance"),
        (ff.resolve_shot, {"situations": ["large", "tiny"]}, "situations"),
        (ff.resolve_suppression, {"width": 0}, "width"),
        (ff.resolve_melee, {"defender": ff.Defender(31, 5)}, "defender_ref"),
        (ff.resolve_melee, {"move": "choke", "defender": ff.Defender(5, 5, True)}, "defender_parrying"),
        (ff.resolve_melee, {"damage_dice": [3, 3]}, "damage_dice"),
        (ff.resolve_hit, {"source": "choke", "ap": True}, "ap"),
        (ff.resolve_volley, {"damage": "999d6"}, "damage"),
        (ff.resolve_volley, {"damage": "2d6+"}, "damage"),
        (ff.resolve_volley, {"armor": ff.Armor(left_leg=(-1,))}, "left_leg"),
        (ff.resolve_volley, {"location_dice": [1, 2, 3]}, "location_dice"),
        (ff.resolve_stabilize, {"wounds": 12}, "wounds"),
    ],
)
def test_what_the_rules_forbid_is_refused(resolver, arguments, field):
    with pytest.raises(RulesError) as caught:
        resolver(**{**GOOD[resolver], **arguments})
    assert caught.value.field == field
