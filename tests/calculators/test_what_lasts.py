"""Only the player changes a field: by typing in it, or by the one button that carries an event over."""

import pytest

from tests.support.asking import CALCULATORS, GAMES, Shown, follow, request


def opened(name):
    return Shown(request(name))


@pytest.mark.parametrize(("damage", "status"), [(3, "intact"), (20, "damaged")])
def test_stress_triggers_only_what_its_numbers_reach(damage, status):
    shown = follow("endworld/stress", "damage=8&heat=6&system=Cannon").type(damage=damage, heat=2)
    assert shown.results["status"] == [status]
    assert opened("endworld/stress").type(damage=damage, heat=2).results == shown.results


# A settled event, what its button says, the next event, and results that only both together give.
CARRIED = [
    # 22 less SP 12 and BTM 2 is 8. Then 19 less SP 11 and 2 is 6.
    (
        "firefight/damage",
        "damage=22&armor=12&body=6",
        "Next hit: 8 damage so far, torso SP 11",
        {"damage": 19},
        {"wound": 6, "state": "mortal-0"},
    ),
    # The leg's armour has not worn: 19 less 12 and 2.
    (
        "firefight/damage",
        "damage=22&armor=12&body=6",
        "Next hit: 8 damage so far, torso SP 11",
        {"damage": 19, "location": "left-leg"},
        {"wound": 5, "sp": 12},
    ),
    # 15 less SP 10 and BTM 3 is 2, and 14 less 9 and 3 is 2. Then 13 less 8 and 3.
    (
        "firefight/burst",
        "damage=3d6&hits=2&body=8&torso=10&location_dice=2 3&damage_rolls=15 14",
        "Next hit: 4 damage so far, torso SP 8",
        {"hits": 1, "location_dice": 2, "damage_rolls": 13},
        {"wound": 2, "state": "serious"},
    ),
    ("firefight/shot", "mode=burst&loaded=10&dice=2", "Next shot: 7 rounds left", {}, {"rounds_left": 4}),
    (
        "firefight/suppression",
        "rounds=5&width=1&avoiding=no&hits_die=4",
        "Next person: 4 hits on others",
        {"hits_die": 6},
        {"hits": 1},
    ),
    (
        "endworld/stress",
        "damage=8&hit=6&system=Cannon",
        "Next hit: 14 damage so far, Cannon Damaged",
        {"damage": 2},
        {"stress": 2, "status": ["damaged"]},
    ),
    # The shield takes 4, and the armor's roll of 6 + 4 leaves 8.
    (
        "endworld/damage",
        "damage=22&shield=4&protection=3&structure=2&dice=2 4 6 8 9",
        "Next hit: shield down, Protection 2",
        {"damage": 22, "dice": "2 4 6 8 9"},
        {"stress_added": 14},
    ),
    (
        "endworld/attack",
        "damage=7&attribute=5&dice=1 2 3 4 5",
        "Next attack: 7 damage so far",
        {"dice": "1 2 3 4 5"},
        {"stress": 14},
    ),
    (
        "endworld/tactical",
        "rolls=9 12 6&selectors=5&dice=1 1 1 1 3",
        "Next interval: results 12, 6, 3",
        {"dice": "1 1 1 1 9"},
        {"average": 6},
    ),
    (
        "endworld/repair",
        "job=sector&damage=14&selectors=5&dice=1 1 1 1 3",
        "Repair again: 11 damage left",
        {"dice": "1 1 1 1 4"},
        {"damage_left": 7},
    ),
    (
        "red-markets/wounds",
        "damage=4&location=left-arm",
        "Next hit: 4 Kill, 0 Stun on the left arm",
        {"damage": 3},
        {"kill": 7},
    ),
    (
        "red-markets/attack",
        "charges=5&extra_charges=1&black=3&red=8",
        "Next roll: 3 charges left",
        {},
        {"charges_left": 1},
    ),
    (
        "red-markets/humanity",
        "track=stress&loss=2&marked=1",
        "Next loss: 3 Stress marked",
        {"loss": 1},
        {"marked": 4},
    ),
    (
        "red-markets/mob",
        "mass=7&shamble=4&kills=2",
        "Next round: Mass 5, Shamble 3",
        {},
        {"mass": 5, "shamble": 2},
    ),
    ("red-markets/task", "measure=no-check&length=3", "Next round: 1 done so far", {}, {"progress": 2}),
    (
        "roanapur/health",
        "damage=2&kind=lethal",
        "Next hit: 0 bashing, 2 lethal marked",
        {"damage": 1, "kind": "bashing"},
        {"bashing": 1, "lethal": 2},
    ),
    (
        "roanapur/control",
        "strength=3&choking=yes&dice=2 successes&target_dice=0 successes",
        "Next round: 1 round of Choke won",
        {"dice": "2 successes", "target_dice": "0 successes"},
        {"choke_rounds": 2},
    ),
    (
        "rustpnk/armour",
        "harm=level-two&track=3&spend=2",
        "Next hit: 2 marked",
        {"spend": 1},
        {"armour_left": 0},
    ),
    (
        "rustpnk/npc",
        "toughness=3&hit=level-two",
        "Next hit: 2 tallies so far",
        {"hit": "level-two"},
        {"tallies": 4, "current_toughness": 2},
    ),
    ("rustpnk/feature", "uses=3", "Next use: 1 used before", {}, {"uses_left": 1}),
    (
        "rustpnk/momentum",
        "holder=enemies&event=seize&action_points=2",
        "Next Check: the players have it, Seized, 1 Action Point left",
        {"event": "shifts"},
        {"holder": "players"},
    ),
    (
        "rustpnk/spotlight",
        "name=A&name=B",
        "Next turn: A has acted, the others have waited",
        {},
        {"next": "B"},
    ),
]


@pytest.mark.parametrize(("name", "query", "button", "then", "results"), CARRIED)
def test_one_button_says_what_lasts_and_carries_it(name, query, button, then, results):
    shown = follow(name, query)
    assert shown.labels("carry") == [button]
    after = shown.tap("carry").type(**then)
    assert {key: after.results.get(key) for key in results} == results


@pytest.mark.parametrize("game", GAMES)
def test_whatever_a_worked_example_carries_is_accepted_by_its_form(game):
    for example in GAMES[game].examples:
        shown = follow(example.calculator, example.given)
        assert set(shown.tap("carry").errors) <= {"charges", "extra_charges", "loaded", "rounds"}, (
            example.title
        )


def test_choosing_another_harm_marks_no_armour():
    shown = follow("rustpnk/armour", "harm=level-two&track=3&spend=2").type(harm="trauma")
    assert (dict(shown.pairs)["marked"], shown.results["armour_left"]) == ("0", 1)


def test_what_is_in_force_out_of_sight_has_a_chip():
    shown = opened("firefight/shot").type(actions=2, situations="called", dodging="yes", skill=6)
    assert [chip.partition(" −")[0] for chip in shown.chips] == [
        "Target dodges",
        "Situation: Called location",
        "Actions this turn: 2",
    ]
    assert opened("firefight/melee").type(defender_wounds=5).chips == ["Defender's Damage taken: 5"]
    assert follow("endworld/stress", "system=Cannon&triggered=damaged").chips == ["Cannon: Damaged"]
    assert Shown(request("roanapur/attack", rulings=[["ties_hit", "yes"]])).chips == ["Ties hit"]


def test_a_first_visit_has_no_enemy_and_no_second_action():
    # A d10 and 8 + 5 reach 20 on a 7 or more.
    assert opened("firefight/shot").type(range="medium").results["hit_chance"] == 40
    assert opened("rustpnk/check").results["minus"] == 0


@pytest.mark.parametrize("name", [name for name in CALCULATORS if name.endswith("/initiative")])
def test_an_order_outlasts_the_hours_after_which_other_dice_go(name):
    example = next(each for each in GAMES[name.split("/")[0]].examples if each.calculator == name)
    assert follow(name, example.given).tap("expire").results["order"] == example.expect["order"]
    assert "total" not in follow("firefight/shot", "dice=7").tap("expire").results


@pytest.mark.parametrize(
    ("name", "query", "lines"),
    [
        ("firefight", "name=A&die=9&name=B&die=5&name=C&die=5&name=D&die=2", "A goes first Then B = C › D"),
        ("firefight", "name=A&die=5&name=B&die=5&name=C&die=1", "2 tie for first A = B › C"),
        ("endworld", "name=A&result=9&name=B&result=5&name=C&result=5", "A goes first Then B = C"),
        ("roanapur", "name=A&wits=1&dice=9&name=B&wits=1&dice=2&name=C&wits=1&dice=2", "Then B = C"),
        (
            "red-markets",
            "".join(f"name=T{n}&black={9 - n}&" for n in range(7)),
            "T1 › T2 › T3 › T4 … and 2 more",
        ),
    ],
)
def test_the_bottom_bar_shows_ties_as_ties_and_marks_a_list_cut_short(name, query, lines):
    assert lines in follow(f"{name}/initiative", query).text
