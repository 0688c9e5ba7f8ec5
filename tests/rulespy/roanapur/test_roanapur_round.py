"""Initiative, actions, defense, grapples and the other rolls; and bad arguments to them all."""

import pytest

from rulespy import Chance, RulesError
from rulespy import roanapur as rules
from rulespy.roanapur import Attacker, Fighter, Grappler, Target, Weapon

HOLDER, HELD = Grappler(2, 1, 1), Grappler(1, 2, 1, wound_penalty=1)


def test_initiative_goes_by_successes_then_wits_then_the_die():
    result = rules.initiative(
        [
            Fighter("Boxer", 1, 2, [7, 8, 1], 9),
            Fighter("Thief", 2, 1, [10, 1, 2], 1),
            Fighter("Guard", 1, 2, [9, 9, 1], 10),
            Fighter("Driver", 1, 1, [10, 7]),
        ]
    )
    assert (result.order, result.tied) == (("Driver", "Thief", "Guard", "Boxer"), ())


@pytest.mark.parametrize("dice", [(None, None), (None, 9), (4, 4)])
def test_an_unbroken_tie_is_reported_and_stays_as_listed(dice):
    result = rules.initiative([Fighter("A", 1, 0, [7], dice[0]), Fighter("B", 1, 0, [8], dice[1])])
    assert (result.order, result.tied) == (("A", "B"), ((0, 1),))


def test_initiative_gives_pools_until_all_have_rolled():
    result = rules.initiative([Fighter("A", 3, 2, modifier=1), Fighter("B", 1, 0, [8])])
    assert result.order is None
    assert [(place.pool, place.actions) for place in result.places] == [(6, 2), (1, 0)]


def test_an_initiative_error_names_the_row():
    with pytest.raises(RulesError) as caught:
        rules.initiative([Fighter("A", 1, 1), Fighter("B", 1, 1, [7])])
    assert (caught.value.field, caught.value.row) == ("dice", 1)


def test_ten_again_needs_a_die_for_each_ten():
    assert rules.dice_needed(3, [10, 7, 10], dice_rule="again") == 5
    assert rules.roll_pool(3, [10, 7, 8, 10, 2], dice_rule="again").successes == 3


@pytest.mark.parametrize(
    ("actions", "left", "dv_dice", "problem"),
    [
        ([], 3, 0, None),
        (["punch", "kick"], 1, -3, None),
        (["dash", "defend", "shield"], 0, 0, None),
        (["weapon", "distraction"], 1, -3, None),
        (["aim"], 0, -2, None),
        (["take-cover"], 0, 0, None),
        (["rise"], 1, 0, None),
        (["defend", "defend"], 1, 2, "Defend counts once a turn."),
        (["punch", "aim"], 0, -3, "Aim takes the whole turn."),
        (["take-cover", "punch"], 0, -1, "Take Cover ends the turn."),
        (["rise", "punch", "kick"], 0, -3, "No action is left for Kick."),
    ],
)
def test_a_turn(actions, left, dv_dice, problem):
    turn = rules.plan_turn(4, 3, actions, weapon_cost=2)
    assert (turn.actions_left, turn.dv_dice, turn.problem) == (left, dv_dice, problem)


def test_only_attacks_count_as_attacks_and_stun_takes_the_turn():
    assert rules.plan_turn(4, 4, ["punch", "distraction", "weapon", "dash"]).attacks == 2
    assert rules.plan_turn(4, 4, stunned=True).actions_left == 0


def test_dash():
    assert rules.dash(3, 2).meters == 5


def test_the_defense_pool_and_its_refresh():
    result = rules.defense(
        3, 4, ["kick", "punch"], doubled=True, merits=2, stunt=1, wound_penalty=1, cover=True
    )
    assert (result.pool, result.dv, result.needed) == (9, 4, 5)
    assert (result.refreshed_pool, result.refreshed_dv) == (12, 6)


def test_dv_never_falls_below_1():
    result = rules.defense(2, 2, ["roundhouse-kick", "kick"])
    assert (result.pool, result.dv, result.refreshed_pool) == (0, 1, 2)


def test_defense_rulings():
    result = rules.defense(5, 5, whole_pool=True, ties_hit=True)
    assert (result.dv, result.needed) == (5, 5)


def test_an_ambush_passes_but_prone_lasts():
    assert (rules.defense(6, 6, ambushed=True).dv, rules.defense(6, 6, ambushed=True).refreshed_dv) == (1, 3)
    assert rules.defense(6, 6, prone=True).refreshed_dv == 1


def test_the_holder_keeps_ties_and_the_sixth_round_ends_a_choke():
    result = rules.grapple_control(HOLDER, HELD, [7, 1, 1], [8, 1], choking=True, choke_rounds=5)
    assert (result.contest.won, result.choke_rounds, result.choked_out) == (True, 6, True)


def test_losing_control_restarts_a_choke():
    result = rules.grapple_control(HOLDER, HELD, [7, 1, 1], [10, 1], choking=True, choke_rounds=4)
    assert (result.contest.won, result.choke_rounds, result.choke_chance) == (False, 0, None)


def test_the_chance_to_finish_a_choke():
    # One die each: the holder loses 0.6 × 0.4 + 0.3 × 0.1 of the time.
    result = rules.grapple_control(Grappler(1, 0, 0), Grappler(1, 0, 0), choking=True, choke_rounds=4)
    assert result.choke_chance == Chance(73**2, 100**2)


def test_grapple_moves():
    crush = rules.grapple_move("crush", 4, bashing=1)
    assert (crush.damage, crush.health.bashing, crush.ends_grapple) == (4, 5, True)
    throw = rules.grapple_move("throw", 4)
    assert (throw.damage, throw.effects, throw.ends_grapple) == (0, ("prone", "stun-roll"), True)
    assert not any(rules.grapple_move(move).ends_grapple for move in ("restrain", "choke", "human-shield"))


@pytest.mark.parametrize("contest", [rules.surprise, rules.distraction])
def test_the_target_wins_a_tied_contest(contest):
    assert contest(1, 1, 1, 0, [7, 1], [8]).won is False
    assert contest(1, 1, 1, 0, [10, 1], [8]).won is True
    assert contest(1, 1, 1, 0, [10, 1]).won is None


def test_one_success_resists():
    assert rules.resist_stun(1, 1).chance == Chance(64, 100)
    assert rules.resist_stun(1, 1, [6, 6]).passed is False
    assert rules.resist_knockdown(2, 2, [7, 1], wound_penalty=2).passed
    assert rules.rise(1, 1, wound_penalty=4).chance == Chance(1, 10)


@pytest.mark.parametrize(
    ("field", "call"),
    [
        ("pool", lambda: rules.roll_pool(9999)),
        ("dice", lambda: rules.roll_pool(2, [7, 11])),
        ("dice", lambda: rules.roll_pool(2, "77")),
        ("dice", lambda: rules.roll_pool(2, [10, 7], dice_rule="again")),
        ("dice_rule", lambda: rules.roll_pool(2, dice_rule="triple")),
        ("fighters", lambda: rules.initiative([])),
        ("fighters", lambda: rules.initiative(["Boxer"])),
        ("tiebreak", lambda: rules.initiative([Fighter("A", 1, 1, tiebreak=11)])),
        ("actions", lambda: rules.defense(2, 2, ["fly"])),
        ("actions", lambda: rules.defense(2, 2, "punch")),
        ("cover", lambda: rules.defense(2, 2, cover="no")),
        ("move", lambda: rules.attack("headbutt", Attacker(), Target())),
        ("attacker", lambda: rules.attack("punch", Target(), Attacker())),
        ("strength", lambda: rules.attack("punch", Attacker(31), Target())),
        ("stamina", lambda: rules.attack("grapple", Attacker(), Target(stamina=-1))),
        ("ties_hit", lambda: rules.compare_moves(Attacker(), Target(), ties_hit=1)),
        ("damage_dice", lambda: rules.attack("punch", Attacker(), Target(), [7, 7], [7], rolled_damage=True)),
        ("kind", lambda: rules.weapon_attack(Weapon(kind="fire"), 1, 1, Attacker(), Target())),
        ("effects", lambda: rules.weapon_attack(Weapon(effects=("burn",)), 1, 1, Attacker(), Target())),
        ("damage", lambda: rules.soak_damage(-1)),
        ("bashing", lambda: rules.take_damage(1, bashing=4, lethal=4)),
        ("target_brawl", lambda: rules.grapple_control(HOLDER, Grappler(1, 1, 1.5))),
        ("target_dice", lambda: rules.surprise(1, 1, 1, 1, None, [7])),
        ("choke_rounds", lambda: rules.grapple_control(HOLDER, HELD, choke_rounds=6)),
        ("resolve", lambda: rules.resist_stun(1, True)),
    ],
)
def test_bad_arguments_are_refused_by_name(field, call):
    with pytest.raises(RulesError) as caught:
        call()
    assert caught.value.field == field
