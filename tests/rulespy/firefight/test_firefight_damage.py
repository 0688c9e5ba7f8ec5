import pytest

from rulespy import RulesError
from rulespy.dice import Called
from rulespy.firefight import (
    Armor,
    body_type,
    combined_sp,
    current_ref,
    location_of,
    read_damage,
    resolve_hit,
    resolve_saves,
    resolve_volley,
    wound_state,
)


def test_the_tables():
    assert [body_type(body).btm for body in range(1, 13)] == [0, 0, 1, 1, 2, 2, 2, 3, 3, 4, 5, 5]
    assert [body_type(body).damage_bonus for body in (2, 4, 7, 9, 10, 12, 14, 15)] == [
        -2,
        -1,
        0,
        1,
        2,
        4,
        6,
        8,
    ]
    assert " ".join(location_of(face) for face in range(1, 11)) == (
        "head torso torso torso right-arm left-arm right-leg right-leg left-leg left-leg"
    )
    assert " ".join(wound_state(total).slug for total in (0, 1, 4, 5, 8, 9, 12, 13, 16, 17, 40, 41)) == (
        "unhurt light light serious serious critical critical mortal-0 mortal-0 mortal-1 mortal-6 dead"
    )


def test_layers_give_the_larger_plus_a_bonus():
    gaps = (0, 4, 5, 8, 9, 14, 15, 20, 21, 26, 27)
    assert [combined_sp([30, 30 - gap]) - 30 for gap in gaps] == [5, 5, 4, 4, 3, 3, 2, 2, 1, 1, 0]
    assert (combined_sp([4, 0, 4, 20]), combined_sp([20, 4, 4]), combined_sp([10], cover=10)) == (23, 24, 15)


def test_wounds_lower_ref_after_encumbrance():
    assert [current_ref(9, wounds=total, encumbrance=2) for total in (4, 5, 9, 13)] == [7, 5, 4, 3]
    assert (current_ref(2, wounds=5, encumbrance=3), current_ref(0)) == (1, 0)


@pytest.mark.parametrize(
    ("hit", "wound", "armor"),
    [
        ({"damage": 25, "armor": [10, 14]}, 4, (9, 13)),
        ({"damage": 25, "armor": [10, 14], "armor_wear": False}, 4, (10, 14)),
        ({"damage": 12, "armor": [12]}, 0, (12,)),
        ({"damage": 13, "armor": [12, 0]}, 1, (11, 0)),
        ({"damage": 20, "armor": [10], "ap": True, "body": 2}, 7, (9,)),
        ({"damage": 6, "armor": [11], "ap": True, "body": 2}, 1, (10,)),
        ({"damage": 5, "location": "head"}, 6, ()),
        ({"damage": 5, "location": "head", "head_before_btm": True}, 8, ()),
        ({"damage": 1, "location": "head"}, 2, ()),
        ({"damage": 12, "armor": [15], "source": "blade"}, 3, (14,)),
        ({"damage": 12, "armor": [15], "source": "blade", "hard_layer": 1}, 0, (15,)),
        ({"damage": 20, "armor": [9, 18], "source": "monoblade", "hard_layer": 2}, 3, (8, 17)),
        ({"damage": 5, "armor": [20], "source": "choke", "location": "head"}, 5, (20,)),
    ],
)
def test_a_hit_through_armour_and_btm(hit, wound, armor):
    result = resolve_hit(**{"body": 6, **hit})
    assert (result.wound, result.armor, result.stun is not None) == (wound, armor, wound > 0)


def test_more_than_eight_kills_or_takes_the_limb():
    assert [resolve_hit(damage=n, body=6, location="head").dead for n in (6, 7)] == [False, True]
    arms = [resolve_hit(damage=n, body=6, location="left-arm") for n in (10, 11)]
    assert [(hit.limb_lost, hit.death and hit.death.target) for hit in arms] == [(False, None), (True, 6)]
    assert resolve_hit(damage=11, body=6, location="left-arm", wounds=13).death.target == 4
    assert not resolve_hit(damage=11, body=6).limb_lost


def test_running_off_the_track_kills():
    assert [resolve_hit(damage=3, body=6, wounds=total).killed for total in (39, 40)] == [False, True]


def test_a_throw_calls_for_a_stun_save_even_when_stopped():
    hit = resolve_hit(damage=3, body=6, armor=[10], source="throw", stun_die=5)
    assert (hit.wound, hit.stun.target, hit.stun.passed, hit.death) == (0, 4, False, None)


def test_saves_pass_at_or_under_their_target():
    now = resolve_saves(body=8, wounds=17, ref=8, stun_die=4, death_die=8)
    assert (now.stun.target, now.stun.passed, now.death.target, now.death.passed, now.ref) == (
        4,
        True,
        7,
        False,
        3,
    )
    assert resolve_saves(body=3, wounds=13).stun.passed is False
    assert resolve_saves(body=8, wounds=12).death is None


def test_a_volley_carries_armour_and_wounds_from_hit_to_hit():
    volley = resolve_volley(
        hits=4,
        damage="3d6",
        body=6,
        armor=Armor(torso=(10,)),
        location_dice=[2, 3, 4, 7],
        damage_rolls=[10, 14, 10, 12],
        stun_dice=[6, 1, 4],
        death_dice=[6],
    )
    assert [hit.wound for hit in volley.hits] == [0, 2, 1, 10]
    assert (volley.armor.torso, volley.state, volley.limbs_lost) == ((8,), "mortal-0", ("right-leg",))
    assert [save.target for save in volley.stun_saves] == [6, 6, 3]
    assert (volley.stunned, volley.dead, volley.stay_up_chance.percent) == (True, False, 10.8)


def test_a_volley_goes_as_far_as_its_dice():
    volley = resolve_volley(
        hits=3, damage="2d6", body=6, armor=Armor(), location_dice=[2, 2], damage_rolls=[5]
    )
    assert (volley.wounds, volley.complete, volley.stunned, volley.dead) == (3, False, None, None)


def test_a_called_head_shot_at_point_blank_ends_the_volley():
    volley = resolve_volley(hits=3, damage="2d6", body=6, armor=Armor(), called="head", point_blank=True)
    assert (len(volley.hits), volley.wound, volley.complete, volley.dead) == (1, 20, True, True)


@pytest.mark.parametrize(
    ("typed", "read"),
    [(" 2D6 + 1 ", "2d6+1"), ("2d6 1", "2d6+1"), ("d10−2", "1d10−2"), ("1d6/2+1", "1d6/2+1")],
)
def test_a_stat_line_is_read_as_people_type_it(typed, read):
    assert str(read_damage(typed)) == read


def test_each_kind_of_dice_is_scaled_on_its_own():
    damage = read_damage("1d6/2+2d10x2+1")
    assert damage.groups == ((1, 6), (2, 10))
    assert (damage.total([5, 10, 1]), damage.from_sums([5, 11]), damage.highest) == (26, 26, 44)
    assert damage.totals([5, 10, 1, 1, 1, 1]) == (26, 6)
    with pytest.raises(RulesError, match="A d6 cannot show 10"):
        damage.total([10, 5, 1])
    with pytest.raises(RulesError, match="Give each die"):
        damage.total(Called(16))
    assert read_damage("2d6+1d3+1").total(Called(15)) == 16


def test_ap_in_the_stat_line_halves_armour_and_wound():
    armor = Armor(torso=[10])
    volley = resolve_volley(hits=1, damage="3d6 AP", body=2, armor=armor, called="torso", damage_rolls=[13])
    assert volley.wound == 4
