"""Declaring, then resolving: what is checked when, what is asked, and what is left to tactics."""

from fractions import Fraction
from itertools import combinations_with_replacement
from math import factorial, prod

import pytest

from rulespy import RulesError
from rulespy.dice import Roller
from rulespy.fight.state import standing
from rulespy.fight.tactics import advised, next_action
from tests.rulespy.endworld.mechs import ARMOR_2, ARMOR_4, FIVE, NINE, THIRTEEN, Fight

PERSON = {"kind": "person"}


def options(stop):
    return [label for _, label in stop.question.options]


def test_start_opens_declarations_and_each_declarer_comes_up_in_turn():
    fight = Fight().next()
    assert (fight.fight["round"], fight.up, fight.declarer) == (1, None, "A")
    assert fight.do("attack", target="B", dice=FIVE).declarer == "B"
    assert fight.do("attack", target="A", dice=THIRTEEN).declarer == "C"
    assert fight.do("pass").declarer is None
    assert fight.turns() == "CBA"
    assert fight.declarer == "A"


def test_a_double_action_stays_up_and_a_pass_can_be_thought_better_of():
    fight = Fight().next()
    assert fight.do("dodge", actions=2, dice=[*NINE, 10, 10]).declarer == "A"
    assert fight.do("pass").title == "A declares nothing more"
    assert fight.do("attack", "A", target="B", dice=[*NINE, 10, 10]).declarer == "B"


def outgunned(second=FIVE):
    """A's hit has Destroyed B's Autocannon, and B's own attack has come due."""
    fight = Fight().do("add-weapon", "A", name="Lance", damage=60, optimum=9).do("drop", "C")
    fight.do("attack", "A", target="B", dice=NINE).do("attack", "B", target="A", dice=second)
    fight.next().do("resolve", "A", armor_dice=ARMOR_4).do("malfunction", "B", system=1)
    return fight.next() if second == FIVE else fight


def test_a_weapon_destroyed_since_the_declaration_is_refused_and_the_gm_can_overrule():
    fight = outgunned().refuses("B's Autocannon is Destroyed", "resolve", "B")
    assert fight.due == ["Call off B's attack"]
    assert options(fight.asks("call-off", "B")) == ["Call it off", "Let it land anyway (GM's call)"]
    assert fight.do("call-off", "B", anyway=True).due == ["Resolve B's attack"]
    assert fight.do("resolve", "B", armor_dice=ARMOR_4).sector("A", "Front")["damage"] == 4
    assert outgunned().do("resolve", "B", armor_dice=ARMOR_4, override=True).outcome.result.overruled
    assert outgunned().do("call-off", "B")["B"]["attacks"] == []


def test_a_simultaneous_hit_does_not_stop_the_weapon():
    assert outgunned(NINE).do("resolve", "B", armor_dice=ARMOR_4).title == "B hits A's Front: 4 stress"


@pytest.mark.parametrize("gone", "AB")
def test_an_attack_by_or_on_someone_who_has_gone_out_is_refused(gone):
    fight = Fight().do("attack", "A", target="B", dice=NINE).next(3).do("drop", gone)
    assert fight.refuses(f"{gone} is out", "resolve", "A").due == ["Call off A's attack"]


def test_what_the_gm_allowed_at_the_declaration_is_not_asked_again():
    fight = Fight().do("drop", "B").do("attack", "A", target="B", dice=NINE, override=True)
    assert fight.next(2).due == ["Resolve A's attack"]


def test_an_attack_can_flank_cover_that_was_taken_after_it_was_declared():
    fight = Fight().do("attack", "C", target="A", dice=NINE).do("take-cover", "A", dice=THIRTEEN).next(3)
    assert fight.asks("resolve", "C").field == "flanking"
    assert fight.do("resolve", "C", flanking=True, armor_dice=ARMOR_4).title == "C hits A's Front: 4 stress"
    assert fight["A"]["cover"] == 0


@pytest.mark.parametrize(("cover_first", "cover"), [(True, THIRTEEN), (False, FIVE)])
def test_flanking_is_not_asked_twice_nor_when_the_attack_hits_regardless(cover_first, cover):
    fight = Fight()
    moves = [("take-cover", "A", {"dice": cover}), ("attack", "C", {"target": "A", "dice": NINE})]
    for do, actor, values in moves if cover_first else moves[::-1]:
        fight.do(do, actor, **values)
    assert fight.next(3).do("resolve", "C", ask=True, armor_dice=ARMOR_4).due == []


def test_a_sniping_bonus_belongs_whole_to_its_one_shot_in_tactical_combat():
    fight = Fight()
    for _ in range(2):
        fight.shoot("A", "B", NINE, {"armor_dice": ARMOR_4}), fight.turns()
    fight.do("scale", tactical=True).edit("A", sniping=8)
    assert fight.do("attack", "A", target="B", dice=NINE).title.endswith("average 17")
    assert fight["A"]["rolls"]["attack"] == [9, 9, 9]
    fight.turns()
    assert fight.do("attack", "A", target="C", dice=NINE).title.endswith("average 9")


def test_the_verdict_names_what_was_carried_over():
    fight = Fight().do("scale", tactical=True).edit("B", cover=13)
    fight.edit("A", target="f2", rolls__attack=[11, 13], banked__attack=4)
    assert fight.do("attack", "A", target="B", dice=NINE).title.endswith(
        "average 11 + 4 carried over (14 needed)"
    )
    assert fight.do("resolve", "A", override=True, armor_dice=ARMOR_4).outcome.result.blows[0].hit


def test_layers_roll_from_the_outside_in_and_wear_apart():
    fight = Fight().do("armor", "B", protection=1, structure=1, layer=2)
    hit = {"sector": "Front", "damage": 12}
    assert fight.asks("damage", "B", armor_dice=ARMOR_4, **hit).throw.label == "B's Front armor, layer 2"
    front = fight.do("damage", "B", armor_dice=[*ARMOR_4, 3, 4, 5, 6, 7], **hit).sector("B", "Front")
    assert (front["damage"], front["wear"], front["inner_armor"][0]["wear"]) == (12 - 4 - 6, 1, 1)
    rear = fight.do("damage", "B", sector="Rear", damage=12, armor_dice=[9] * 5).sector("B", "Rear")
    assert (rear["damage"], rear["wear"], rear["inner_armor"][0]["wear"]) == (0, 0, 0)
    assert fight.do("heal", "B").sector("B", "Front")["inner_armor"][0]["wear"] == 0


def test_armor_that_cannot_fail_is_not_rolled():
    assert Fight().do("damage", "B", sector="Front", damage=2).title.endswith("nothing gets through")


def test_each_side_is_asked_once_where_the_hit_goes():
    fight = Fight().do("attack", "A", target="B", dice=[2, 2, 2, 9, 9]).next(3)
    pushed = fight.asks("resolve", "A")
    assert (pushed.fighter, options(pushed)[0]) == ("f2", "Stay on Front: Autocannon, armor 2")
    assert options(pushed)[-1] == "Off Limbs: it can be pulled back"
    pulled = fight.asks("resolve", "A", defender=pushed.question.advised)
    assert (pulled.fighter, options(pulled)) == ("f1", ["Empty space: a miss", "Limbs: Drive, armor 2"])
    fight.do("resolve", "A", defender=["Limbs", "outward"], attacker=["inward"], armor_dice=ARMOR_2)
    assert fight.title == "A hits B's Limbs: 6 stress"


@pytest.mark.parametrize(("target", "escape"), [("B", 2), ("P", 1)])
def test_the_chance_to_hit_allows_for_being_shifted_off(target, escape):
    ways = 0
    for dice in combinations_with_replacement(range(1, 11), 5):
        lead = sum((dice.count(face) - 1) * (1 if face <= 5 else -1) for face in set(dice))
        if dice[2] + dice[1] > 7 and lead < escape:
            ways += factorial(5) // prod(factorial(dice.count(face)) for face in set(dice))
    chance = Fight(P=PERSON).edit(target, dodge=7).asks("attack", "A", target=target).chance
    assert Fraction(chance.numerator, chance.denominator) == Fraction(ways, 10**5)


def test_weapon_distance_and_both_shots_are_remembered():
    fight = Fight().do("add-weapon", "A", name="Machine Gun").do("add-weapon", "A", name="Railgun")
    fight.do(
        "attack", "A", target="B", weapon=2, distance=300, both_shots=True, dice=NINE, second_dice=[*FIVE, 9]
    )
    assert fight.title == "A declares two shots at B: 9 and 5 (3 needed)"
    fight.turns()
    assert fight.asks("attack", "A", target="C", dice=NINE).field == "second_dice"
    fight.do("attack", "A", target="C", both_shots=False, dice=NINE)
    assert [(each["weapon"], each["distance"]) for each in fight["A"]["attacks"]] == [(2, 300)]


def test_an_attack_made_twice_is_the_same_as_two_attacks():
    # A double action rolls seven dice, and keeps the lowest five.
    first, second = [*NINE, 10, 10], [*FIVE, 10, 10]
    once = Fight().do("attack", "A", target="B", actions=2, twice=True, dice=first, second_dice=second)
    assert once.title.startswith("A declares two attacks on B: 9 and 5")
    apart = Fight().do("attack", "A", target="B", actions=2, dice=first)
    assert once.fight == apart.do("attack", "A", target="B", dice=second).fight


def test_an_attack_is_not_made_twice_with_one_action_or_with_both_shots():
    with pytest.raises(RulesError, match="has none left"):
        Fight().do("attack", "A", target="B", twice=True, dice=FIVE, second_dice=FIVE)
    fight = Fight().do("add-weapon", "A", name="Machine Gun")
    with pytest.raises(RulesError, match="Does not go with a second shot"):
        fight.do("attack", "A", target="B", weapon=2, actions=2, twice=True, both_shots=True)


def test_an_edit_derives_what_follows():
    fight = Fight().edit("A", sectors__0__damage=30, sectors__1__wear=9, sectors__2__shield_down=True)
    front, head, torso = fight["A"]["sectors"][:3]
    assert (front["systems"][0]["triggered"], head["wear"], torso["shield_down"]) == ("disabled", 3, False)
    fight.edit("A", sectors__0__systems__0__tech="high", weapons__0__name="Old Faithful")
    fight.refuses("Old Faithful is Destroyed", "attack", "A", target="B")
    assert fight.rejects("edit", "A", changes={"facing": ["Tail"]}) == "facing"


def test_a_mech_added_with_stats_alone_gets_sectors_that_hold_its_weapon():
    railgun = Fight().do("add-weapon", "A", name="Railgun")["A"]["weapons"][1]
    fight = Fight(D={"focus": 4}, E={"weapons": [railgun]})
    assert (fight["D"]["weapons"][0]["name"], len(fight["D"]["sectors"])) == ("Autocannon", 5)
    assert (fight.sector("E", "Front")["systems"][0]["name"], fight["E"]["side"]) == ("Railgun", "none")


@pytest.mark.parametrize(("setting", "out"), [(False, False), (True, True)])
def test_the_beaten_go_out_by_themselves_only_if_the_fight_is_set_to(setting, out):
    fight = Fight(P=PERSON).do("edit-fight", changes={"beaten_go_out": setting})
    assert not fight.do("damage", "P", sector="Legs", damage=19)["P"]["out"]
    assert fight.do("damage", "P", sector="Arms", damage=1)["P"]["out"] is out
    assert fight.do("stress", "A", sector="Torso", kind="heat", by=25)["A"]["out"] is out


@pytest.mark.parametrize("seed", range(4))
def test_tactics_play_a_fight_to_its_end(seed):
    table = Fight(P=PERSON).do("add-weapon", "A", name="Rocket Pod").do("shield", "B", shield=3)
    fight, dice = table.do("scale", tactical=seed > 1, share=50).fight, Roller(seed)
    while len(standing(fight)) > 1:
        table.rules.step(fight, next_action(table.rules, fight), dice=dice, choose=advised)
        assert fight["round"] < 40
    assert table.rules.upgrade(fight) == fight


def test_blocking_armor_is_rolled_only_if_it_could_hold():
    fight = Fight().do("armor", "B", model="Ion Armor", structure=2)
    assert fight.asks("damage", "B", sector="Front", damage=20).field == "armor_dice"
    front = fight.do("damage", "B", sector="Front", damage=21).sector("B", "Front")
    assert (front["damage"], front["wear"]) == (0, 6)
