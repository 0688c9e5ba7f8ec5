import pytest

from rulespy import RulesError
from rulespy.firefight import (
    ACTIONS,
    PLANS,
    Fighter,
    Plan,
    action_penalty,
    movement_limit,
    order_initiative,
    plan_turn,
    resolve_jury_rig,
    resolve_stabilize,
    resolve_task,
)


def test_a_fast_draw_adds_three_to_initiative():
    result = order_initiative([Fighter("Solo", 8, 4, die=6), Fighter("Ganger", 7, 3, True, die=6)])
    assert [(place.name, place.total) for place in result.places] == [("Ganger", 19), ("Solo", 18)]


def test_there_is_no_order_until_everyone_has_rolled():
    result = order_initiative([Fighter("Solo", 8, 4), Fighter("Guard", 5, die=10)])
    assert result.order is None
    assert [(place.bonus, place.total) for place in result.places] == [(12, None), (5, 15)]


def test_a_tie_goes_to_ref_and_then_to_the_tiebreak_die():
    fighters = [
        Fighter("A", 5, 5, die=5, tiebreak=2),
        Fighter("B", 5, 5, die=5, tiebreak=9),
        Fighter("C", 6, die=9),
    ]
    result = order_initiative(fighters)
    assert result.order == ("C", "B", "A")
    assert not any(place.tied for place in result.places)


@pytest.mark.parametrize("dice", [(None, None), (None, 7), (4, 4)])
def test_an_unsettled_tie_is_marked_and_keeps_the_listed_order(dice):
    result = order_initiative([Fighter(name, 5, die=5, tiebreak=die) for name, die in zip("AB", dice)])
    assert [(place.name, place.tied) for place in result.places] == [("A", True), ("B", True)]


@pytest.mark.parametrize(
    ("parries", "order"),
    [({3: (1,)}, "ADBC"), ({0: (3,)}, "ABCD"), ({3: (0,), 0: (3,)}, "ABCD"), ({3: (2,), 2: (0,)}, "DCAB")],
)
def test_a_parry_moves_you_just_ahead_of_that_opponent(parries, order):
    fighters = [
        Fighter(name, 9 - row, die=5, parried=parries.get(row, ())) for row, name in enumerate("ABCD")
    ]
    assert order_initiative(fighters).order == tuple(order)


def test_a_ring_of_parries_still_places_everyone_once():
    fighters = [Fighter(str(row), 5, die=5, parried=((row + 1) % 60,)) for row in range(60)]
    assert sorted(place.row for place in order_initiative(fighters).places) == list(range(60))


@pytest.mark.parametrize(
    ("fighter", "field"),
    [(Fighter(" ", 5), "name"), (Fighter("B", 31), "ref"), (Fighter("B", 5, parried=(1,)), "parried")],
)
def test_a_bad_fighter_is_refused_by_row(fighter, field):
    with pytest.raises(RulesError) as caught:
        order_initiative([Fighter("A", 5), fighter])
    assert (caught.value.field, caught.value.row) == (field, 1)


def test_every_action_can_be_planned():
    assert [action.slug for action in ACTIONS if action.borrowable] == ["avoid", "parry"]
    turns = {slug: plan_turn([Plan(slug)], ref=5, move=5) for slug, _ in PLANS}
    unrolled = {slug for slug, turn in turns.items() if turn.prospects[0].chance is None}
    assert unrolled == {"move", "dodge", "aim", "suppress", "delay", "reload", "vehicle"}


def test_penalty_and_movement():
    assert [action_penalty(count) for count in (1, 2, 3)] == [0, -3, -6]
    assert [movement_limit(move=6, actions=count) for count in (1, 2, 9)] == [18, 15, 0]
    turn = plan_turn([Plan("move"), Plan("delay")], ref=8, move=6, fast_draw=True, borrowed=1)
    assert (turn.actions, turn.penalty, turn.movement_limit) == (3, -9, 12)


def test_one_more_action_costs_three_faces_of_the_die():
    shot = plan_turn([Plan("move"), Plan("single", skill=5)], ref=8, move=6).prospects[1]
    assert [c.percent for c in (shot.with_one_fewer, shot.chance, shot.with_one_more)] == [90, 60, 30]


def test_aim_counts_once_a_turn_and_only_on_the_next_attack():
    plans = [Plan("aim"), Plan("aim"), Plan("escape"), Plan("single"), Plan("single")]
    assert [p.bonus for p in plan_turn(plans, ref=12, move=6, aim=1).prospects[2:]] == [0, 2, 0]
    assert plan_turn(plans, ref=12, move=6, aim=3).prospects[3].bonus == 3


@pytest.mark.parametrize(
    ("plans", "problems"),
    [
        ([Plan("move", metres=7), Plan("move", metres=7)], []),
        ([Plan("move", metres=7), Plan("move", metres=8)], ["Too far"]),
        ([Plan("burst"), Plan("reload"), Plan("suppress", rounds=8)], ["Over the rate of fire"]),
        ([Plan("burst"), Plan("burst")], ["Out of ammunition"]),
        ([Plan("burst"), Plan("reload"), Plan("burst")], []),
        ([Plan("strike"), Plan("weapon"), Plan("kick")], []),
        ([Plan("strike"), Plan("strike"), Plan("weapon")], ["Too many strikes"]),
        ([Plan("weapon"), Plan("weapon")], ["Too many swings"]),
        ([Plan("kick"), Plan("kick")], ["Too many kicks"]),
    ],
)
def test_the_limits_of_a_turn(plans, problems):
    assert [step.label for step in plan_turn(plans, ref=8, move=6, rof=10, loaded=5).problems] == problems


@pytest.mark.parametrize(("dice", "turns"), [([7], None), ([8], 4), ([9], 4), ([10, 1], 12)])
def test_a_jury_rig_holds_for_a_d6_times_its_margin(dice, turns):
    rig = resolve_jury_rig(difficulty=15, tech=7, skill=5, dice=dice, duration_die=4)
    assert (rig.difficulty, rig.chance.percent, rig.success, rig.turns) == (20, 30, turns is not None, turns)


def test_stabilising_is_rolled_against_total_damage():
    places = ("none", "trauma-team", "hospital")
    assert [resolve_stabilize(wounds=20, tech=6, skill=4, care=c).chance.percent for c in places] == [
        10,
        40,
        60,
    ]


def test_a_first_one_fails_any_task():
    assert [resolve_task(difficulty=5, stat=9, skill=9, dice=[face]).success for face in (1, 2)] == [
        False,
        True,
    ]
