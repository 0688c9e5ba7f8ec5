import pytest

from rulespy.firefight import (
    Defender,
    band_at,
    resolve_fumble,
    resolve_melee,
    resolve_shot,
    resolve_suppression,
)


def test_a_burst_as_one_of_two_actions():
    shot = resolve_shot(mode="burst", range="medium", ref=8, skill=5, actions=2, dice=[7], burst_die=3)
    assert (shot.hit_chance.percent, shot.total, shot.hits, shot.rounds_spent) == (40, 20, 2, 3)


def test_a_burst_that_hit_waits_for_its_d6():
    shots = [resolve_shot(mode="burst", range="long", ref=10, skill=10, dice=[face]) for face in (4, 5)]
    assert [(shot.hit, shot.hits) for shot in shots] == [(False, 0), (True, None)]


@pytest.mark.parametrize(("dice", "hits"), [([1], 0), ([2], 0), ([3], 1), ([10, 1], 9), ([10, 10, 4], 10)])
def test_full_auto_lands_its_margin_up_to_the_rounds_fired(dice, hits):
    shot = resolve_shot(mode="full-auto", range="close", ref=2, skill=1, rounds=10, dice=dice)
    assert (shot.total, shot.hits, shot.hit) == (13 + sum(dice), hits, hits > 0)


def test_several_targets_share_the_rounds_and_lose_the_aim():
    shot = resolve_shot(
        mode="full-auto", range="close", ref=5, skill=5, rounds=20, targets=3, aim=2, loaded=30
    )
    assert (shot.rounds_at_target, shot.bonus, shot.base_bonus, shot.loaded) == (6, 16, 10, 10)


def test_every_modifier_is_named():
    shot = resolve_shot(
        mode="burst",
        range="medium",
        ref=9,
        skill=6,
        accuracy=1,
        actions=2,
        fast_draw=True,
        aim=5,
        dodging=True,
        was_swept=True,
        situations=["laser", "telescopic-medium", "telescopic-extreme", "laser"],
        wounds=5,
        encumbrance=1,
    )
    terms = [step.value for step in shot.working if step.role in ("start", "term")]
    assert terms == [9, -1, -2, 6, 1, -3, -3, 3, -2, -2, 1, 1, 3]
    assert shot.bonus == 11


@pytest.mark.parametrize(
    ("metres", "band"),
    [
        (1, "point-blank"),
        (2, "close"),
        (12, "close"),
        (13, "medium"),
        (25, "medium"),
        (50, "long"),
        (100, "extreme"),
    ],
)
def test_a_handguns_bands(metres, band):
    assert band_at(metres, 50).slug == band
    shot = resolve_shot(distance=metres, weapon_range=50, ref=5, skill=5)
    assert (shot.range, shot.maximum_damage) == (band, metres == 1)


@pytest.mark.parametrize(
    ("dice", "mishap", "turns"),
    [
        ({"die": 4}, "miss", None),
        ({"die": 5}, "dropped", None),
        ({"die": 6}, None, None),
        ({"die": 6, "reliability_die": 5}, "goes-off", None),
        ({"die": 7, "reliability_die": 6}, "miss", None),
        ({"die": 7, "reliability_die": 8, "reliability": "unreliable"}, "jammed", 2),
        ({"die": 7, "weapon": "melee"}, "stuck", None),
        ({"die": 8}, "hits-self", None),
        ({"die": 10}, "hits-ally", None),
        ({"weapon": "automatic", "reliability_die": 3, "reliability": "very-reliable"}, "jammed", 2),
    ],
)
def test_the_fumble_table(dice, mishap, turns):
    fumble = resolve_fumble(**dice, jam_die=2)
    assert (fumble.mishap, fumble.jam_turns) == (mishap, turns)


@pytest.mark.parametrize(
    ("rounds", "face", "avoided"), [(30, 5, False), (30, 6, True), (31, 6, True), (4, 1, False)]
)
def test_avoiding_needs_more_than_rounds_over_width(rounds, face, avoided):
    zone = resolve_suppression(rounds=rounds, width=2, ref=6, athletics=4, dice=[face], hits_die=3)
    assert (zone.avoided, zone.hits) == (avoided, 0 if avoided else 3)


def test_a_zone_lands_no_more_rounds_than_were_fired():
    zone = resolve_suppression(
        rounds=6, width=2, ref=9, athletics=9, avoiding=False, earlier_hits=4, hits_die=5
    )
    assert (zone.avoided, zone.hits, zone.rounds_left, zone.avoid_chance.percent) == (False, 2, 0, 0)


def brawl(move="strike", mine=5, theirs=4, defender=None, **more):
    against = defender or Defender(6, 4)
    return resolve_melee(
        move=move, ref=6, skill=4, defender=against, dice=[mine], defender_dice=[theirs], **more
    )


def test_the_defender_wins_ties_and_a_one_loses():
    assert [brawl(mine=5, theirs=face).success for face in (4, 5)] == [True, False]
    assert brawl(mine=2, theirs=1, modifier=-20).success
    assert not brawl(mine=1, theirs=1, modifier=20).success


@pytest.mark.parametrize(
    ("move", "more", "damage"),
    [
        ("strike", {"body": 8}, 3),
        ("strike", {"body": 2, "damage_dice": [1]}, 0),
        ("kick", {"body": 10, "martial_art": True}, 9),
        ("weapon", {"body": 11, "weapon_damage": "2d6+1", "damage_dice": [2, 6], "martial_art": True}, 13),
        ("throw", {"body": 15}, 3),
        ("choke", {"body": 15}, 3),
        ("disarm", {}, None),
    ],
)
def test_melee_damage(move, more, damage):
    assert brawl(move, **{"damage_dice": [3], **more}).damage == damage


def test_only_a_parry_pays_the_turns_penalty():
    assert [
        brawl(defender=Defender(6, 4, parrying, actions=2)).defense_bonus for parrying in (False, True)
    ] == [10, 7]


def test_a_parry_wins_initiative_and_a_fumbled_one_damages_the_object():
    blow = {"move": "weapon", "weapon_damage": "2d6", "body": 8, "defender": Defender(6, 4, True)}
    results = [brawl(**blow, theirs=face) for face in (5, 4, 1)]
    assert [(r.parried, r.success, r.object_damage) for r in results] == [
        (True, False, 0),
        (False, True, 0),
        (False, True, 13),
    ]


def test_an_escape_is_no_attack():
    assert [brawl(move, dodging=True, was_swept=True).bonus for move in ("escape", "hold")] == [10, 6]
