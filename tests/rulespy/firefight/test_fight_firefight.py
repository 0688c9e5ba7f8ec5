"""Firefight's tracker. With the starting numbers a shot is d10 + 9, a blow d10 + 8, and BTM takes 2."""

import pytest

from rulespy import RulesError
from rulespy.dice import Roller
from rulespy.fight.tactics import advised, next_action
from tests.support.fighting import Table

RIFLE = {"name": "Rifle", "kind": "automatic", "damage": "5d6", "skill": 4, "rof": 30, "shots": 35}
WIN = {"dice": [9], "defender_dice": [2]}


class Game(Table):
    """A, B and C, whose ids are f1, f2 and f3, on A's go in turn 1."""

    def __init__(self, *, start=True):
        super().__init__("firefight", *"ABC")
        if start:
            self.next()

    def end_turn(self):
        turn = self.fight["round"]
        while self.fight["round"] == turn:
            self.do("next")
        return self

    def new_turn(self):
        return self.end_turn().do("next")

    def miss(self, by=None, target="f2", **values):
        return self.do("attack", by, target=target, range="extreme", dice=[2], **values)

    def step(self, label):
        return next(step.value for step in self.outcome.working if step.label == label)

    @property
    def order(self):
        return "".join(self.names)


@pytest.fixture
def game():
    return Game()


def test_names_and_next_make_a_turn_counter(game):
    seen = [game.do("next").title for _ in range(4)]
    assert seen == ["B is up", "C is up", "Turn 2 begins", "A is up"]


def test_initiative_orders_each_turn_and_a_fast_draw_lasts_one():
    game = Game(start=False).do("initiative", dice={"f1": 5, "f2": 7, "f3": 5}, fast_draw=["f3"])
    assert (game.order, game.fight["turn"], game.fight["round"]) == ("CBA", "f3", 1)
    assert [each["initiative"] for each in game.fight["fighters"]] == [16, 15, 13]
    assert game.miss().step("Added to the die") == 6
    game.refuses("under way", "initiative", dice={"f1": 1, "f2": 2, "f3": 3})
    game.end_turn().do("initiative", dice={"f1": 4, "f2": 4, "f3": 1}, tiebreaks={"f1": 9, "f2": 3})
    assert (game.order, game["C"]["fast_draw"]) == ("ABC", False)


def test_wounds_lower_initiative():
    game = Game(start=False).edit("A", wounds=9).do("initiative", dice={"f1": 6, "f2": 4, "f3": 2})
    assert (game.order, game["A"]["initiative"]) == ("BAC", 11)


def test_a_fast_draw_two_actions_and_a_burst_are_each_named_and_add_up():
    game = Game(start=False).do("add-weapon", "A", **RIFLE)
    game.do("initiative", dice={"f1": 9, "f2": 2, "f3": 1}, fast_draw=["f1"])
    game.do("attack", target="f2", mode="burst", range="medium", actions=2, dice=[7])
    terms = [(step.label, step.value) for step in game.outcome.working if step.role in ("start", "term")]
    assert terms == [("REF", 6), ("Skill", 4), ("2 actions", -3), ("Fast draw", -3), ("Burst", 3), ("d10", 7)]
    assert (game.step("Total"), game["A"]["weapons"][1]["loaded"]) == (14, 32)


def test_an_action_beyond_those_declared_is_the_gms_call(game):
    game.do("declare", actions=2).do("dodge").do("aim")
    game.refuses("no actions left", "move", metres=1)
    game.refuses("already acted", "declare", actions=3)
    assert game.do("move", metres=1, override=True).title == "A moves 1 m (GM's call)"


def test_moves_share_an_allowance_that_shrinks_with_more_actions(game):
    game.do("move", metres=10, actions=2)
    game.refuses("15 m this turn is not under 15 m", "move", metres=5)
    assert game.do("move", metres=4)["A"]["metres"] == 14


def test_a_delayed_action_keeps_its_penalty_and_ends_with_the_turn(game):
    game.do("delay", actions=2)
    assert game.fight["turn"] == "f2"
    assert game.miss("A").step("Added to the die") == 6
    game.end_turn()
    game.refuses("no delayed action", "dodge", "A")


def test_a_borrowed_parry_counts_next_turn_and_wins_initiative(game):
    game.do("dodge").do("next").do("melee", target="f1", parrying=True, dice=[7], defender_dice=[5])
    assert (game.title, game["A"]["borrowed"]) == ("A parries B", 1)
    game.end_turn().do("initiative", dice={"f1": 1, "f2": 8, "f3": 9})
    assert game.order == "CAB"
    assert game.do("next").miss().step("Added to the die") == 6
    game.end_turn().do("initiative", dice={"f1": 1, "f2": 8, "f3": 9})
    assert (game.order, game["A"]["owed"]) == ("CBA", 0)


def test_a_second_borrowed_parry_is_at_minus_three(game):
    blow = {"target": "f1", "parrying": True, "dice": [2], "defender_dice": [9]}
    assert game.do("next").do("melee", actions=2, **blow).step("Parry") == 17
    assert game.do("melee", **blow).step("Parry") == 14


def test_a_parry_before_ones_place_comes_out_of_this_turn(game):
    game.do("melee", target="f2", parrying=True, dice=[2], defender_dice=[9]).do("next")
    assert game.miss(target="f1").step("Added to the die") == 6
    assert game.end_turn()["B"]["owed"] == 0


def test_aim_builds_to_three_and_one_attack_spends_it(game):
    for _ in range(4):
        game.do("aim").new_turn()
    assert game.miss().step("Aim") == 3
    assert game["A"]["aim"] == 0


def test_aim_counts_once_a_turn_and_lapses_after_a_turn_without(game):
    game.do("aim", actions=2)
    game.refuses("already aimed", "aim")
    assert game.new_turn()["A"]["aim"] == 1
    assert game.new_turn()["A"]["aim"] == 0


def test_dodge_lasts_for_the_turn(game):
    assert game.do("dodge").do("next").miss(target="f1").step("Added to the die") == 7
    assert game.new_turn().do("next").miss(target="f1").step("Added to the die") == 9


def test_a_sweep_changes_one_attack_each(game):
    game.do("melee", target="f2", move="sweep", actions=3, **WIN)
    assert game["B"]["prone"]
    assert [game.miss().step("Added to the die") for _ in range(2)] == [5, 3]
    assert game.do("next").miss(target="f1", actions=2).step("Added to the die") == 4
    assert game.do("move").title == "B gets up"


def test_a_grapple_opens_hold_and_a_hold_leaves_only_escape(game):
    game.refuses("not in a grapple", "melee", target="f2", move="hold")
    game.do("melee", target="f2", move="grapple", actions=2, **WIN).do(
        "melee", target="f2", move="hold", **WIN
    )
    game.do("next").refuses("can only escape", "dodge")
    game.do("melee", target="f1", move="escape", actions=2, dice=[8], defender_dice=[5])
    assert game.title == "A keeps hold of B"
    game.do("melee", target="f1", move="escape", dice=[9], defender_dice=[5])
    assert (game["A"]["grappling"], game["B"]["held_by"]) == (None, None)


@pytest.mark.parametrize("ending", ["let-go", "drop", "remove"])
def test_a_hold_ends_with_its_holder(game, ending):
    game.edit("A", grappling="f2").do("melee", target="f2", move="hold", **WIN)
    assert game["B"]["held_by"] == "f1"
    assert game.do(ending, "A")["B"]["held_by"] is None


def test_a_choke_ignores_armour_and_a_throw_always_calls_for_a_save(game):
    game.edit("A", grappling="f2").edit("B", armor__torso=[20])
    game.do("melee", target="f2", move="choke", actions=2, damage_dice=[5], **WIN)
    game.do("melee", target="f2", move="throw", damage_dice=[6], location_die=3, **WIN)
    assert (game["B"]["wounds"], game["B"]["stun_saves"]) == (5, [5, 3])
    assert (game["B"]["prone"], game["A"]["grappling"]) == (True, None)


def test_two_strikes_and_one_kick_a_turn(game):
    blow = {"target": "f2", "dice": [2], "defender_dice": [9]}
    game.do("melee", actions=5, **blow).do("melee", **blow).do("melee", move="kick", **blow)
    game.refuses("Too many strikes", "melee", **blow)
    game.refuses("Too many kicks", "melee", move="kick", **blow)


def test_a_blade_halves_only_soft_armour(game):
    game.do("add-weapon", name="Sword", kind="blade", damage="2d6")
    game.edit("B", armor__torso=[10]).edit("C", armor__torso=[10], hard_layer__torso=1)
    swing = {"move": "weapon", "damage_dice": [5, 5], "location_die": 2, **WIN}
    game.do("melee", target="f3", actions=2, **swing)
    game.do("melee", target="f2", override=True, **swing)
    assert (game["B"]["wounds"], game["C"]["wounds"]) == (3, 0)


def test_a_disarmed_gun_must_be_picked_up(game):
    game.do("melee", target="f2", move="disarm", **WIN).do("next")
    game.refuses("not in hand", "attack", target="f1")
    assert game.do("change-weapon", in_hand=[0], actions=2).miss(target="f1").title == "B misses A"


def test_ammunition_and_rate_of_fire_are_limits_that_the_gm_can_waive(game):
    game.edit("A", weapons__0__loaded=2).miss(actions=5).miss()
    game.refuses("rate of fire", "attack", target="f2")
    assert game.miss(override=True)["A"]["weapons"][0]["loaded"] == 0
    game.new_turn().refuses("holds 0 rounds", "attack", target="f2")
    assert game.do("reload")["A"]["weapons"][0]["loaded"] == 10


def test_a_burst_wears_armour_from_hit_to_hit_and_leaves_saves_due(game):
    game.do("add-weapon", **RIFLE).edit("B", armor__torso=[10], body=8)
    hits = {"location_dice": [3, 2, 8], "damage_dice": [{"called": total} for total in (15, 10, 8)]}
    game.do("attack", target="f2", mode="burst", dice=[2], burst_die=5, **hits)
    assert (game["B"]["wounds"], game["B"]["wear"]["torso"], game["B"]["stun_saves"]) == (8, 2, [8, 8, 7])
    game.do("next").refuses("stun save to roll", "dodge")
    assert game.do("saves", stun_dice=[8, 8, 7]).title == "B stays up"


def test_cover_is_one_more_layer_and_does_not_wear(game):
    shot = {"target": "f1", "dice": [9], "location_dice": [2], "damage_dice": [6, 6]}
    game.do("move", cover=8).do("next").do("attack", actions=2, **shot)
    assert (game["A"]["wounds"], game["A"]["cover"]) == (2, 8)
    assert game.do("attack", past_cover=True, **shot)["A"]["wounds"] == 12


def test_the_rulings_of_the_fight_apply(game):
    game.do("edit-fight", changes={"rulings.armor_wear": False, "rulings.head_before_btm": True})
    game.edit("B", armor__head=[4]).do("damage", "B", damage=8, location="head")
    assert (game["B"]["wounds"], game["B"]["wear"]["head"]) == (6, 0)


def test_full_auto_at_two_targets_is_one_action(game):
    game.do("add-weapon", **RIFLE).miss(mode="full-auto", rounds=11, targets=2)
    game.miss(target="f3", next_target=True)
    assert game.step("Full auto, 5 rounds") == -5
    assert (game["A"]["weapons"][1]["loaded"], game["A"]["used"]) == (24, 1)
    with pytest.raises(RulesError, match="No full auto"):
        game.miss(next_target=True)


def test_a_jam_lasts_its_turns(game):
    game.do("attack", target="f2", dice=[1], fumble_die=7, reliability_die=5, jam_die=1)
    game.new_turn().refuses("until turn 2 ends", "attack", target="f2")
    assert game.new_turn().miss().title == "A misses B"


def test_a_zone_pools_its_fire_and_is_settled_before_the_turn_ends(game):
    game.do("add-weapon", **RIFLE).do("suppress", rounds=28, caught=["f3"])
    game.refuses("once everyone has acted", "settle-zone", "C")
    game.do("next").do("suppress", rounds=2, zone=0, actions=2).do("move", metres=3, zones=[0])
    game.do("next").do("dodge").refuses("not settled for B, C", "next")
    assert game.do("settle-zone", "B", dice=[8]).title == "B avoids Zone 1"
    game.do("settle-zone", "C", dice=[7], hits_die=1, location_dice=[3], damage_dice=[1, 1, 1, 1, 2])
    assert game["C"]["wounds"] == 4
    game.do("saves", "C", stun_dice=[1]).do("next")
    assert (game.fight["zones"], game["B"]["owed"], game["C"]["owed"]) == ([], 1, 1)


def test_a_zone_lands_no_more_rounds_than_were_fired(game):
    game.do("suppress", rounds=1, caught=["f2", "f3"]).do("next").do("next")
    game.do("settle-zone", "B", avoiding=False, hits_die=6, location_dice=[3], damage_dice=[2, 3])
    assert game.do("settle-zone", "C", avoiding=False).title == "C is not hit in Zone 1"
    assert (game["B"]["wounds"], game["B"]["borrowed"]) == (3, 0)


def test_the_stunned_are_passed_over_until_they_come_round(game):
    game.do("damage", "B", damage=7, location="torso").do("saves", "B", stun_dice=[6])
    assert game.do("next").title == "C is up"
    assert game.do("next")["B"]["stun_saves"] == [5]
    assert game.do("saves", "B", stun_dice=[5]).title == "B comes round"
    assert game.do("next").do("next").title == "B is up"


def test_the_mortal_save_every_turn_and_die_at_its_end(game):
    game.do("damage", "B", damage=19, location="torso")
    assert (game["B"]["stun_saves"], game["B"]["death_saves"]) == ([2], [5])
    game.do("next").do("next").refuses("still due for B", "next")
    game.do("saves", "B", stun_dice=[1], death_dice=[5]).do("next").do("saves", "B", death_dice=[6])
    assert not game["B"]["out"]
    assert game.end_turn()["B"]["dead"]


def test_stabilising_ends_death_saves_until_the_next_wound(game):
    game.edit("B", wounds=13).do("aid", target="f2", dice=[7])
    assert game.end_turn()["B"]["death_saves"] == []
    game.do("damage", "B", damage=1, location="torso")
    assert (game["B"]["stabilized"], game["B"]["death_saves"]) == (False, [6])


def test_a_big_wound_takes_a_limb_or_a_life(game):
    game.do("damage", "B", damage=11, location_die=5).do("damage", "C", damage=7, location_die=1)
    assert (game["B"]["limbs_lost"], game["B"]["death_saves"]) == (["right-arm"], [6])
    assert (game["C"]["out"], game["C"]["stun_saves"]) == (True, [])


def test_a_jury_rig_says_when_it_ends(game):
    game.do("repair", difficulty=5, dice=[7], duration_die=2)
    assert game.title == "A's jury-rig holds 6 turns, to turn 7"


def test_a_copy_is_fresh_and_leaves_the_original_alone(game):
    game.miss().do("copy", "A")
    assert [game[name]["weapons"][0]["loaded"] for name in ("A", "A 2")] == [9, 10]


@pytest.mark.parametrize(("heal", "left"), [(False, (3, 1, 9)), (True, (0, 0, 10))])
def test_the_next_fight_keeps_harm_unless_healed(game, heal, left):
    game.miss().edit("A", armor__torso=[5]).do("damage", "A", damage=10, location="torso")
    kept = game.do("next-fight", keep=["f1"], heal=heal)["A"]
    assert (kept["wounds"], kept["wear"]["torso"], kept["weapons"][0]["loaded"]) == left


@pytest.mark.parametrize(
    ("do", "values", "field"),
    [
        ("attack", {"target": "f1"}, "target"),
        ("attack", {"target": "f2", "weapon": 3}, "weapon"),
        ("attack", {"target": "f2", "distance": 101}, "distance"),
        ("attack", {"target": "f2", "dice": [9], "location_dice": [2]}, "damage_dice"),
        ("suppress", {"rounds": 2, "width": 0}, "width"),
        ("add-weapon", {"name": "Club", "damage": "lots"}, "damage"),
        ("initiative", {"dice": {"f1": 3}}, "dice"),
        ("declare", {"actions": 0}, "actions"),
    ],
)
def test_bad_values_name_their_field(game, do, values, field):
    with pytest.raises(RulesError) as caught:
        game.do(do, **values)
    assert caught.value.field == field


def test_a_parrier_goes_first_in_the_same_order_too(game):
    game.do("melee", target="C", parrying=True, dice=[2], defender_dice=[9])
    assert (game.new_turn().order, game.up) == ("CAB", "C")


def test_initiative_is_due_only_before_anyone_is_up(game):
    assert game.rules.due(game.fight) == []
    assert game.rules.due(game.end_turn().fight) == [("Roll initiative", {"do": "initiative"})]
    assert game.rules.due(game.next().do("add", name="D").fight) == []


def test_a_second_tie_is_rolled_off_again():
    game, dice = Game(start=False), {"f1": 4, "f2": 4, "f3": 1}
    assert game.rejects("initiative", dice=dice, tiebreaks={"f1": 3, "f2": 3}) == "tiebreaks"
    assert game.do("initiative", dice=dice, tiebreaks={"f1": [3, 2], "f2": [3, 7]}).order == "BAC"


def test_like_enemies_can_share_one_initiative():
    game = Table("firefight", "Solo").do("add", name="Ganger", side="enemy", count=2)
    game.do("edit-fight", changes={"one_initiative": True}).do("initiative", dice={"f1": 2, "f2": 9})
    assert game.names == ["Ganger 1", "Ganger 2", "Solo"]


def test_full_auto_offers_each_target_once_and_drops_no_share_unasked(game):
    game.do("add", name="D").do("add-weapon", **RIFLE).miss(mode="full-auto", rounds=9, targets=3)
    game.miss(target="C", next_target=True)
    offered = [name for name in "BCD" if game.rules.attack_on(game.fight, game["A"], game[name])]
    assert (offered, game.rules.due(game.fight)[0][0]) == (["D"], "A: full auto at D")
    game.refuses("had their share", "attack", target="B", next_target=True)
    game.refuses("1 more target", "next").refuses("1 more target", "attack", target="B")
    assert game.do("next", override=True)["A"]["targets_left"] == 0


def test_no_save_is_asked_for_after_one_has_failed(game):
    game.edit("B", stun_saves=[6, 5, 4])
    assert game.asks("saves", "B", stun_dice=[6]).throw.goal == "5 or under"
    assert game.do("saves", "B", stun_dice=[7], ask=True).title == "B is stunned"


def test_a_new_weapon_takes_the_place_of_the_one_in_hand(game):
    game.do("add-weapon", name="Revolver", rof=1).miss(actions=2)
    game.refuses("allows 0 more rounds", "attack", target="B")


def test_one_shot_settles_location_damage_and_the_save(game):
    shot = {"target": "B", "dice": [6], "location_dice": [3], "damage_dice": [{"called": 8}]}
    assert str(game.asks("attack", target="B").chance) == "50%"
    save = game.asks("attack", **shot)
    assert (save.fighter, save.throw.label, save.throw.goal) == ("f2", "B's stun save", "5 or under")
    game.do("attack", stun_dice=[6], **shot)
    assert game.title == "A hits B: 6 damage to the torso, Serious. B is stunned"


@pytest.mark.parametrize(
    ("damage", "faces", "wounds"), [("2d6+1d3+1", [4, 5, 3], 11), ("1d6/2+3", [5], 4), ("1d10×2", [7], 12)]
)
def test_damage_may_have_two_kinds_of_dice_a_half_or_a_multiplier(game, damage, faces, wounds):
    game.edit("A", weapons__0__damage=damage)
    assert (
        game.do("attack", target="B", dice=[9], location_dice=[3], damage_dice=faces)["B"]["wounds"] == wounds
    )


def test_damage_that_cannot_get_through_is_not_rolled(game):
    game.edit("B", armor__torso=[12]).do("attack", target="B", dice=[9], location_dice=[3], ask=True)
    assert game.title == "A hits B: no wound to the torso"


def test_an_attack_is_made_as_the_last_was(game):
    game.do("add-weapon", **RIFLE).miss(mode="burst", actions=3).do("attack", target="B", dice=[2])
    assert (game["A"]["weapons"][1]["loaded"], game.step("Extreme range")) == (29, 30)


def test_the_defender_is_asked_to_parry_once_the_blow_is_rolled(game):
    asked = game.asks("melee", target="B", dice=[5])
    assert (asked.fighter, asked.question.label) == ("f2", "A comes at B with 13. Parry?")
    assert asked.question.options[0] == (False, "Defend for free: 60% to stop it")
    assert game.edit("B", stunned=True).asks("melee", target="B", dice=[5]).field == "defender_dice"


def test_a_fighter_with_no_gun_in_hand_attacks_in_melee(game):
    game.do("add-weapon", name="Knife", kind="blade", damage="1d6")
    blow = {"do": "melee", "actor": "f1", "target": "f2", "move": "weapon"}
    assert game.rules.attack_on(game.fight, game["A"], game["B"]) == blow


@pytest.mark.parametrize("do", ["attack", "melee"])
def test_an_attack_on_someone_who_is_out_is_refused(game, do):
    game.do("drop", "B").refuses("B is out", do, target="B")


def test_edit_derives_death_and_death_saves_from_wounds(game):
    assert game.edit("B", wounds=45)["B"]["dead"]
    assert game.rejects("edit", "B", changes={"out": False}) == "wounds"
    assert (game.edit("B", wounds=17)["B"]["out"], game["B"]["death_saves"]) == (False, [5])
    assert game.edit("B", wounds=3)["B"]["death_saves"] == []
    assert game.do("add", name="D", wounds=45)["D"]["out"]


def test_a_gun_holds_no_more_than_its_magazine(game):
    assert game.rejects("edit", "A", changes={"weapons.0.loaded": 99}) == "weapons.0.loaded"
    assert game.rejects("add-weapon", name="Derringer", shots=2, loaded=3) == "loaded"
    assert game.edit("A", weapons__0__shots=6)["A"]["weapons"][0]["loaded"] == 6


def test_the_next_fight_keeps_the_party_with_its_mortal_and_its_dead(game):
    game.edit("A", side="party", wounds=17).edit("B", side="party", wounds=17).edit("C", side="enemy")
    game.do("saves", "A", death_dice=[1]).do("saves", "B", death_dice=[9]).do("next-fight")
    assert (game.order, game["A"]["death_saves"], game["B"]["dead"]) == ("AB", [5], True)


@pytest.mark.parametrize("seed", range(8))
def test_tactics_play_a_fight_with_zones_holds_and_jams_to_its_end(seed):
    game = Table("firefight", *"AB", side="party").do("add", name="Thug", side="enemy", count=3).next()
    game.do("add-weapon", **RIFLE).do("add-weapon", "Thug 1", name="Knife", kind="blade", damage="1d6")
    game.edit("Thug 2", grappling="f2").edit("B", held_by="f4").edit("Thug 3", weapons__0__jammed_until=2)
    game.do("suppress", rounds=4, caught=["f2", "f5"])
    fight, dice = game.fight, Roller(seed)
    while len({each["side"] for each in fight["fighters"] if not each["out"]}) > 1:
        game.rules.step(fight, next_action(game.rules, fight), dice=dice, choose=advised)
        assert fight["round"] < 100
    assert game.rules.upgrade(fight) == fight
