"""An EndWorld fight. A starting mech reads dice 3 and 2, fires 8 damage, and its armor reads die 2 twice."""

import pytest

from rulespy.endworld import MECH, Spot
from rulespy.endworld.targeting import routes_from
from rulespy.fight import Refusal
from tests.rulespy.endworld.mechs import ARMOR_2, ARMOR_4, FIVE, NINE, THIRTEEN, Fight


def test_names_alone_make_a_turn_counter():
    fight = Fight()
    titles = [fight.next().title for _ in range(5)]
    assert titles == ["Round 1 begins", "A is up", "B is up", "C is up", "Round 2 begins"]


def test_the_rest_go_first_then_attacks_from_the_highest_result():
    fight = Fight()
    fight.do("attack", "A", target="B", dice=NINE)
    fight.do("attack", "B", target="A", dice=THIRTEEN, distance=1000)  # Range does not change its place.
    fight.do("dodge", "C", dice=FIVE)
    assert fight.turns() == "CBA"


def test_each_offensive_action_has_its_own_turn():
    fight = Fight()
    fight.do("attack", "A", target="B", dice=THIRTEEN)
    fight.do("attack", "A", target="B", dice=FIVE + [10], second_shot=True)
    fight.do("other", "B", what="Sand", selectors=[3, 2], dice=NINE, offensive=True)
    with pytest.raises(Refusal, match="second shot"):
        fight.do("attack", "A", target="B", second_shot=True)
    assert fight.turns() == "CABA"


def test_a_tied_attack_lands_though_its_maker_goes_out_and_a_lower_one_does_not():
    fight = Fight()
    for actor, target, dice in (("A", "B", NINE), ("B", "A", NINE), ("C", "A", FIVE)):
        fight.do("attack", actor, target=target, dice=dice)
    fight.do("next")
    with pytest.raises(Refusal, match="turn has not come"):
        fight.do("resolve", "C")
    fight.do("resolve", "A", armor_dice=ARMOR_4, out=True)
    fight.do("drop", "C")
    with pytest.raises(Refusal, match="still to resolve: B"):
        fight.do("next")
    assert fight.do("resolve", "B", armor_dice=ARMOR_4).title == "B hits A's Front: 4 stress"
    assert fight.do("next").title == "Round 2 begins"


@pytest.mark.parametrize("gone", "AB")
def test_removing_a_fighter_skips_and_repeats_nobody(gone):
    fight = Fight()
    fight.next(3).do("remove", gone)
    if gone == "A":
        fight.do("next")
    assert fight.fight["turn"] == fight["C"]["id"]
    assert fight.turns() == ""


def test_joining_in_mid_round_refreshes_nothing():
    fight = Fight()
    fight.do("dodge", "A", dice=NINE)
    fight.next(2)
    fight.do("add", name="D"), fight.do("reorder", "D", place=1), fight.do("add", name="E")
    assert (fight.fight["turn"], fight["A"]["dodge"]) == (fight["B"]["id"], 9)
    assert fight.turns() == "DBCE"  # B had done nothing, so the turn comes again after D.


def test_attacks_on_a_removed_fighter_and_with_a_removed_weapon_lapse():
    fight = Fight()
    fight.do("add-weapon", "C", name="Railgun")
    fight.do("attack", "A", target="B", dice=NINE)
    fight.do("attack", "C", target="A", weapon=2, dice=NINE)
    fight.do("remove", "B"), fight.do("remove-weapon", "C", weapon=1)
    assert fight["A"]["attacks"] == []
    assert fight.do("resolve", "C", armor_dice=ARMOR_4, override=True).title.startswith(
        "C hits A's Front: 20 stress"
    )


def test_a_later_dodge_counts_and_ends_with_the_round_while_cover_lasts():
    fight = Fight()
    fight.do("attack", "A", target="B", dice=NINE)
    fight.do("dodge", "B", dice=NINE)
    assert fight.do("take-cover", "C", dice=FIVE, full_cover=3).title == "C takes cover: 8"
    assert fight.do("resolve", "A", override=True).title.startswith("A hits only the vicinity of B")
    fight.turns()
    assert (fight["B"]["dodge"], fight["C"]["cover"], fight["C"]["full_cover"]) == (0, 5, 3)


@pytest.mark.parametrize(
    ("do", "values", "left"),
    [("resolve", {"cover_lost": 4}, 8), ("resolve", {"cover_lost": 20}, 0), ("leave-cover", {}, 0)],
)
def test_cover_is_chipped_or_left(do, values, left):
    fight = Fight()
    fight.do("take-cover", "B", dice=NINE, full_cover=3)
    fight.do("attack", "A", target="B", dice=NINE)
    fight.do(do, "A" if do == "resolve" else "B", override=True, **values)
    assert fight["B"]["cover"] + fight["B"]["full_cover"] == left


def test_flanking_ends_cover():
    fight = Fight()
    fight.do("take-cover", "B", dice=THIRTEEN)
    assert fight.shoot("A", "B", FIVE, {"armor_dice": ARMOR_4}, flanking=True) == "A hits B's Front: 4 stress"
    assert fight["B"]["cover"] == 0


def test_a_double_action_costs_two_dice_on_both_and_a_third_is_the_gms_call():
    fight = Fight()
    assert fight.do("dodge", "A", actions=2, dice=[*NINE, 10, 10]).title == "A dodges: 9"
    assert (
        fight.do("attack", "A", target="B", dice=[*THIRTEEN, 1, 10]).title == "A declares an attack on B: 8"
    )
    with pytest.raises(Refusal, match="none left"):
        fight.do("take-cover", "A")
    assert (
        fight.do("take-cover", "A", dice=[*FIVE, 9, 9], override=True).title == "A takes cover: 5 (GM's call)"
    )


@pytest.mark.parametrize(
    ("between", "target", "result"), [(None, "B", 16), (None, "C", 9), ("dodge", "B", 9)]
)
def test_the_sniping_bonus_serves_only_the_next_action_on_that_target(between, target, result):
    fight = Fight()
    assert fight.do("snipe", "A", target="B", dice=[4, 5, 6, 8, 9], distance=701).title == "A snipes at B: +7"
    fight.turns()
    if between:
        fight.do(between, "A", dice=FIVE), fight.turns()
    assert (
        fight.do("attack", "A", target=target, dice=NINE).title
        == f"A declares an attack on {target}: {result} (5 needed)"
    )
    assert fight["A"]["sniping"] == 0


def test_a_shield_falls_and_reboots_while_armor_wears_away():
    fight = Fight()
    fight.do("shield", "B", shield=3, reboot=2)
    assert fight.shoot("A", "B", NINE, {"armor_dice": ARMOR_4}) == "A hits B's Front: 1 stress, shield down"
    assert fight.shoot("C", "B", NINE, {"armor_dice": ARMOR_4}) == "C hits B's Front: 5 stress"
    title = fight.shoot("C", "B", NINE, {"armor_dice": ARMOR_4})
    assert title == "C hits B's Front: 6 stress, Autocannon Damaged"
    assert fight.shoot("C", "B", NINE) == "C hits B's Front: 8 stress"
    assert not fight.sector("B", "Rear")["shield_down"]
    fight.do("restart-shield", "B", sector="Front"), fight.turns()
    assert fight.sector("B", "Front")["shield_down"]
    fight.turns()
    assert not fight.sector("B", "Front")["shield_down"]


def test_shifts_move_the_hit_or_make_it_miss():
    fight = Fight(P={"kind": "person"})
    moved = {"defender": ["Limbs"], "armor_dice": ARMOR_2}
    assert fight.shoot("A", "B", [3, 3, 5, 8, 9], moved) == "A hits B's Limbs: 6 stress"
    assert fight.shoot("A", "P", [3, 3, 5, 8, 9], {"defender": ["outward"]}) == "A misses P: shifted off"
    assert fight.shoot("A", "P", [*NINE, 9, 10], called="Head") == "A hits P's Head: a wound of 8"
    assert not fight["P"]["out"]


def test_routes_reach_every_spot_by_the_fewest_shifts():
    assert {str(spot): taken for spot, taken in routes_from(MECH, Spot("Front"), 2)} == {
        "Front": (),
        "Torso": ("Torso",),
        "Limbs": ("Limbs",),
        "Head": ("Torso", "Head"),
        "Rear": ("Torso", "Rear"),
        "Empty space, 1 out from Limbs": ("Limbs", "outward"),
    }


def test_blast_meets_each_neighbours_own_armor():
    fight = Fight()
    fight.do("add-weapon", "A", name="Mortar", damage=10, optimum=500, blast=3)
    dice = {"armor_dice": ARMOR_4, "blast_dice": {"Torso": ARMOR_2, "Limbs": ARMOR_4}}
    fight.shoot("A", "B", NINE, dice, weapon=2)
    assert [each["damage"] for each in fight["B"]["sectors"]] == [6, 0, 1, 0, 0]


@pytest.mark.parametrize(("floor", "triggered"), [(False, "damaged"), (True, "disabled")])
def test_cooling_undoes_nothing_and_13_more_disables_only_with_the_floor(floor, triggered):
    fight = Fight()
    fight.do("edit-fight", changes={"rulings.stress_floor": floor})
    fight.do("stress", "A", sector="Front", kind="damage", by=8)
    fight.do("edit", "A", changes={"sectors.0.heat": 6})
    fight.do("stress", "A", sector="Front", kind="heat", by=-4)
    assert fight.do("attack", "A", target="B", dice=[*THIRTEEN, 1]).title == "A declares an attack on B: 8"
    fight.do("stress", "A", sector="Front", kind="damage", by=13)
    assert fight.sector("A", "Front")["systems"][0]["triggered"] == triggered


def test_a_disabled_weapon_is_refused_and_its_malfunction_outlasts_a_poor_repair():
    fight = Fight()
    fight.do("stress", "A", sector="Front", kind="surge", by=25), fight.do("cool", "A")
    with pytest.raises(Refusal, match="Autocannon is Disabled"):
        fight.do("attack", "A", target="B")
    assert (
        fight.do("malfunction", "A", system=1, pick="fcs-error").title
        == "A's Autocannon malfunctions: FCS Error"
    )
    fight.do("repair-system", "A", system=1, selectors=[3, 2], dice=NINE)
    fight.do("attack", "A", target="B", dice=[*NINE, 10])
    assert fight.steps["FCS Error"] == -1
    fight.do("repair-system", "A", system=1, selectors=[3, 2], dice=THIRTEEN)
    assert fight.sector("A", "Front")["systems"][0]["malfunctions"] == []


def test_every_penalty_is_named_and_they_add_up():
    fight = Fight()
    for sector in ("Front", "Head", "Limbs"):
        fight.do("stress", "A", sector=sector, kind="heat", by=12)
    fight.do("attack", "A", target="B", actions=2, called="Torso", distance=10, bonus=1, dice=[5] * 10)
    costs = {label: value for label, value in fight.steps.items() if isinstance(value, int) and value < 0}
    assert costs == {
        "2 actions": -2,
        "Inside minimum range": -1,
        "Called shot": -1,
        "Autocannon is Damaged": -1,
        "Scanner is Damaged": -1,
        "Net bonus dice": -5,
    }


def test_structural_weakness_adds_to_hits_on_its_sector():
    fight = Fight()
    fight.do("malfunction", "B", system=1, pick="structural-weakness", override=True)
    assert (
        fight.do("damage", "B", sector="Front", damage=6, armor_dice=ARMOR_4).title
        == "B is hit in the Front: 3 stress"
    )
    assert (
        fight.do("damage", "B", sector="Rear", damage=6, armor_dice=ARMOR_4).title
        == "B is hit in the Rear: 2 stress"
    )


def test_the_gm_can_allow_a_target_out_of_reach():
    fight = Fight()
    fight.do("add-weapon", "A", name="Mech Sword")
    with pytest.raises(Refusal, match="reaches only 1 m"):
        fight.do("attack", "A", target="B", weapon=2, distance=5)
    assert "16 stress" in fight.shoot("A", "B", NINE, {"armor_dice": ARMOR_4}, weapon=2, distance=5)


def test_tactical_fire_uses_the_average_and_a_near_miss_hits_later():
    fight = Fight()
    fight.do("take-cover", "B", dice=THIRTEEN)
    for dice in (FIVE, NINE, NINE):
        fight.shoot("A", "B", dice), fight.turns()
    fight.do("scale", tactical=True, share=50)
    assert fight.shoot("A", "B", THIRTEEN) == "A hits only the vicinity of B"  # 31 ÷ 3 is 10: 5 is banked.
    assert (fight["A"]["rolls"]["attack"], fight["A"]["banked"]["attack"]) == ([9, 9, 13], 5)
    fight.turns()
    assert fight.shoot("A", "B", FIVE, {"armor_dice": ARMOR_4}) == "A hits B's Front: 4 stress"  # 9 + 5 > 13.
    assert fight["A"]["banked"]["attack"] == 0


def test_a_tactical_task_carries_toward_its_threshold():
    fight = Fight()
    fight.do("scale", tactical=True, share=50)
    titles = []
    for _ in range(5):
        titles.append(fight.do("other", "A", what="Door", selectors=[3, 2], threshold=15, dice=NINE).title)
        fight.turns()
    assert titles[2:] == [
        f"A gets {said} 15"
        for said in ("9 for Door: short of", "13 for Door: short of", "17 for Door: meets")
    ]


def test_a_copy_is_unhurt_and_the_party_keeps_damage_but_not_heat():
    fight = Fight()
    fight.do("damage", "A", sector="Front", damage=16, armor_dice=ARMOR_4)
    fight.do("stress", "A", sector="Front", kind="heat", by=3)
    fight.do("copy", "A")
    assert fight["A 2"]["sectors"] == fight["B"]["sectors"]
    fight.do("next-fight", keep=[fight["A"]["id"]])
    front = fight.sector("A", "Front")
    assert (front["damage"], front["heat"], front["wear"]) == (12, 0, 1)
    assert front["systems"][0]["triggered"] == "damaged"


def test_a_change_of_kind_brings_that_kinds_starting_kit():
    fight = Fight()
    fight.do("edit", "A", changes={"kind": "person"})
    assert [each["name"] for each in fight["A"]["weapons"]] == ["Light Revolver"]
    assert fight.do("damage", "A", sector="Legs", damage=4).title == "A is hit in the Legs: a wound of 4"


@pytest.mark.parametrize(
    ("do", "values", "field"),
    [
        ("add", {"name": "D", "sectors": "many"}, "sectors"),
        ("attack", {"target": "B", "dice": [1, 2]}, "dice"),
        ("attack", {"target": "B", "called": "Tail"}, "called"),
        ("attack", {"target": "B", "weapon": 2}, "weapon"),
        ("attack", {"target": "B", "dice": NINE, "overcharge": "lots"}, "overcharge"),
        ("edit", {"changes": {"weapons.0.minimum": 900}}, "minimum"),
        ("add-system", {"sector": "Front", "name": "Radar", "thresholds": [9, 5, 20]}, "thresholds"),
        ("map", {"sectors": ["Hull", "Mast"], "links": [], "facing": ["Hull"]}, "links"),
        ("resolve", {}, "action"),
    ],
)
def test_bad_values_are_refused_by_name(do, values, field):
    assert Fight().rejects(do, "A", **values) == field
