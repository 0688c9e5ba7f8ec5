"""Attacks, soak and wounds."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulespy.roanapur import (
    MOVES,
    Attacker,
    Target,
    Weapon,
    attack,
    compare_moves,
    soak_damage,
    take_damage,
    weapon_attack,
)

BOXER = Attacker(strength=3, dexterity=4, brawl=3)
THUG = Target(defense_pool=4, stamina=2)
seeded = settings(derandomize=True, deadline=None, max_examples=60)


def showing(successes, pool):
    return [7] * successes + [1] * (pool - successes)


@pytest.mark.parametrize(
    ("move", "pool", "damage", "kind", "cost", "effects"),
    [
        ("punch", 9, 2, "bashing", 1, ()),
        ("kick", 7, 4, "bashing", 2, ()),
        ("grapple", 5, 0, None, 3, ("grappled",)),
        ("slap", 9, 1, "bashing", 1, ("stun-roll",)),
        ("roundhouse-kick", 7, 7, "bashing", 3, ("knockdown-roll",)),
        ("haymaker", 8, 4, "bashing", 2, ("stun-roll",)),
        ("elbow-strike", 8, 3, "bashing", 1, ()),
        ("knee-strike", 6, 4, "bashing", 3, ("stun-roll",)),
        ("knifehand-strike", 10, 1, "bashing", 1, ()),
        ("stomp", 11, 5, "bashing", 2, ()),
        ("bite", 6, 1, "lethal", 2, ("stun-roll",)),
        ("eye-gouge", 4, 2, "bashing", 2, ("stunned", "crippling")),
    ],
)
def test_each_move(move, pool, damage, kind, cost, effects):
    result = attack(move, BOXER, THUG, showing(3, pool))
    assert (result.hit, result.damage, result.damage_kind) == (True, damage, kind)
    assert (result.move.dv_cost, result.effects) == (cost, effects)


def test_without_dice_it_gives_odds_and_what_a_hit_would_do():
    result = attack("punch", BOXER, THUG)
    assert (result.pool, result.dv, result.hit_chance.percent, result.on_hit.damage) == (9, 2, 83.88, 2)
    assert (result.hit, result.damage, result.health) == (None, None, None)


def test_a_tie_misses_unless_ruled_otherwise():
    miss = attack("slap", BOXER, THUG, showing(2, 9))
    assert (miss.hit, miss.damage, miss.effects, miss.health) == (False, 0, (), None)
    assert attack("slap", BOXER, THUG, showing(2, 9), ties_hit=True).hit


def test_every_modifier_counts():
    attacker = replace(
        BOXER,
        earlier_attacks=3,
        free_attacks=1,
        wound_penalty=1,
        stunt=2,
        aimed=True,
        called_shot=True,
        style=5,
    )
    assert attack("punch", attacker, THUG).pool == 9 - 2 - 1 + 2 + 2 - 3 + 3


def test_a_grapple_uses_the_higher_attribute():
    assert attack("grapple", Attacker(5, 2, 3), THUG).pool == 6
    assert attack("kick", Attacker(5, 2, 3), THUG).pool == 5


@pytest.mark.parametrize("state", ["prone", "grappled", "ambushed"])
def test_a_helpless_target_has_dv_1_even_in_cover(state):
    assert attack("kick", BOXER, Target(9, cover=True, **{state: True}), whole_pool=True).dv == 1


def test_a_stomp_takes_its_target_to_be_prone():
    assert attack("stomp", BOXER, Target(10)).dv == 1


def test_an_empty_pool_rolls_the_chance_die():
    weak = Attacker(1, 1, 0)
    assert attack("eye-gouge", weak, Target(2), [9]).successes == 0
    assert attack("eye-gouge", weak, Target(2), [10]).hit


def test_rolled_damage_adds_extra_successes_and_counts_a_ten_once():
    waiting = attack("punch", BOXER, THUG, showing(4, 9), rolled_damage=True)
    assert (waiting.damage_pool, waiting.damage) == (6, None)
    done = attack("punch", BOXER, THUG, showing(4, 9), [10, 10, 7, 8, 9, 6], rolled_damage=True)
    assert (done.damage, done.health.wound_penalty) == (3, 1)


def test_a_hit_with_no_damage_dice_deals_the_minimum():
    result = attack("bite", Attacker(1, 2, 1), THUG, [7, 7], rolled_damage=True, ties_hit=True)
    assert (result.damage_pool, result.damage, result.damage_kind) == (0, 1, "bashing")


def test_a_weapon_uses_its_own_numbers_and_may_ignore_cover():
    target = Target(4, stamina=5, armor_lethal=1, lethal_soak=1, cover=True, bashing=1)
    rifle = Weapon(accuracy=1, damage=5)
    assert weapon_attack(rifle, 3, 2, BOXER, target).dv == 4
    result = weapon_attack(replace(rifle, ignores_cover=True), 3, 2, BOXER, target, showing(3, 6))
    assert (result.damage, result.damage_kind) == (3, "lethal")
    assert (result.health.bashing, result.health.lethal, result.health.wound_penalty) == (1, 3, 2)


def test_a_weapon_with_no_damage_rating_has_no_minimum():
    assert weapon_attack(Weapon(), 3, 0, BOXER, THUG, showing(3, 3)).damage == 0


def test_soak():
    armor = {"stamina": 3, "armor_bashing": 2, "armor_lethal": 1}
    assert soak_damage(8, **armor).damage == 3
    assert soak_damage(8, "lethal", **armor).damage == 7
    assert soak_damage(8, unsoakable=True, **armor).damage == 8
    stopped = soak_damage(3, "lethal", lethal_soak=2, **armor)
    assert (stopped.damage, stopped.kind) == (1, "bashing")


def test_wound_penalties_down_the_track():
    assert [take_damage(each).wound_penalty for each in range(7)] == [0, 0, 1, 1, 2, 2, 4]


@pytest.mark.parametrize(
    ("damage", "kind", "after"),
    [
        (2, "bashing", (6, 1, "incapacitated", 0)),
        (4, "bashing", (4, 3, "incapacitated", 0)),
        (3, "lethal", (3, 4, "incapacitated", 0)),
        (10, "bashing", (0, 7, "dying", 2)),
    ],
)
def test_a_full_track_turns_bashing_lethal(damage, kind, after):
    health = take_damage(damage, kind, bashing=4, lethal=1)
    assert (health.bashing, health.lethal, health.state, health.overflow) == after


def test_comparing_ranks_by_damage_and_leaves_stomp_last():
    result = compare_moves(BOXER, THUG, own_defense_pool=6)
    first, last = result.options[0], result.options[-1]
    assert (first.attack.move.name, first.dv_left) == ("roundhouse-kick", 1)
    assert (last.attack.move.name, last.allowed) == ("stomp", False)
    assert (result.likeliest.attack.move.name, result.likeliest.dv_left) == ("knifehand-strike", 2)
    assert compare_moves(BOXER, replace(THUG, prone=True)).likeliest.attack.move.name == "stomp"


small = st.integers(0, 6)
moves = st.sampled_from([move.name for move in MOVES])
attackers = st.builds(
    Attacker, small, small, small, small, style=small, aimed=st.booleans(), extra_damage=st.integers(-9, 3)
)
targets = st.builds(Target, small, small, small, small, cover=st.booleans(), prone=st.booleans())
rulings = st.fixed_dictionaries(
    {"dice_rule": st.sampled_from(["double", "again"])}
    | {name: st.booleans() for name in ("whole_pool", "ties_hit", "rolled_damage")}
)


@seeded
@given(moves, attackers, targets, rulings)
def test_more_soak_or_defense_never_helps_the_attacker(move, attacker, target, ruled):
    before = attack(move, attacker, target, **ruled)
    for field in ("stamina", "armor_bashing", "armor_lethal", "lethal_soak", "defense_pool"):
        after = attack(move, attacker, replace(target, **{field: getattr(target, field) + 1}), **ruled)
        assert after.average_damage <= before.average_damage
        assert after.hit_chance <= before.hit_chance


@seeded
@given(moves, attackers, targets, rulings, st.randoms(use_true_random=False))
def test_the_working_adds_up_and_a_damaging_hit_hurts(move, attacker, target, ruled, random):
    pool = attack(move, attacker, target, **ruled).pool
    dice = [random.randint(5, 9) for _ in range(max(1, pool))]
    count = attack(move, attacker, target, dice, **ruled).damage_pool or 0
    result = attack(move, attacker, target, dice, [random.randint(1, 10) for _ in range(count)], **ruled)
    assert (result.damage >= 1) == (result.hit and move != "grapple")
    running = 0
    for step in result.working:
        if step.role in ("start", "term"):
            running = step.value + (running if step.role == "term" else 0)
        elif step.role == "total":
            assert step.value == running


@seeded
@given(st.integers(0, 12), st.integers(0, 12), st.sampled_from(["bashing", "lethal"]))
def test_two_wounds_mark_the_same_as_their_sum(one, two, kind):
    first = take_damage(one, kind)
    second = take_damage(two, kind, bashing=first.bashing, lethal=first.lethal)
    whole = take_damage(one + two, kind)
    assert (second.bashing, second.lethal) == (whole.bashing, whole.lethal)
