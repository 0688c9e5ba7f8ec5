"""A fight from turn to turn. Every number is worked by hand from the rules pages."""

import pytest

from rulespy import RulesError
from rulespy.roanapur.fight.derived import actions_left, defense_of
from rulespy.roanapur.fight.state import MERITS
from tests.support.fighting import Table

A, B, C = "f1", "f2", "f3"


def pool(size, successes=0):
    return [8] * successes + [2] * (size - successes)


class Brawl(Table):
    """Three alike: 3 actions, defense pool 6 (DV 3), Dexterity + Brawl 5, Strength 2, Stamina 2."""

    def __init__(self, start=True):
        super().__init__(
            "roanapur", *"ABC", wits=3, dexterity=3, brawl=2, merits=dict(MERITS.blank(), defense=3)
        )
        if start:
            self.next()

    def attack(self, move, target, size, successes=0, **values):
        return self.do("attack", move=move, target=target, dice=pool(size, successes), **values)

    def guard(self, ident):
        guard = defense_of(self.fight, self[ident])
        return guard.pool, guard.dv

    def left(self, ident):
        return actions_left(self.fight, self[ident])

    def grapple(self):
        """A holds B."""
        return self.do("attack", move="grapple", target=B, dice=[10, 10, 2])

    def control(self, holder, held):
        return self.do("control", dice=pool(5, holder), target_dice=pool(5, held))

    @property
    def order(self):
        return "".join(each["name"] for each in self.fight["fighters"])


@pytest.fixture
def brawl():
    return Brawl()


def test_initiative_goes_by_successes_then_wits_then_a_die():
    brawl = Brawl(start=False).edit(C, wits=4)
    dice = {A: pool(6, 2), B: pool(6, 2), C: pool(7, 2)}
    with pytest.raises(RulesError, match="tiebreaks"):
        brawl.do("initiative", dice=dice)
    assert brawl.rejects("initiative", dice=dice, tiebreaks={A: 4, B: 4}) == "tiebreaks"
    assert brawl.do("initiative", dice=dice, tiebreaks={A: [4, 2], B: [4, 9]}).order == "CBA"
    assert brawl.next().fight["turn"] == C


def test_latecomers_leave_the_actor_old_ties_and_lowered_guards_alone():
    brawl = Brawl(start=False)
    brawl.do("initiative", dice={A: pool(6, 2), B: pool(6, 2), C: pool(6)}, tiebreaks={A: 1, B: 2})
    brawl.next().attack("kick", C, 5).next().do("add", name="D").do("add", name="E")
    brawl.do("initiative", dice={"f4": pool(4, 3), "f5": pool(4, 1)})
    assert (brawl.order, brawl.fight["turn"], brawl.guard(B)) == ("DBAEC", A, (4, 2))
    assert [brawl.next().fight["turn"] for _ in range(5)] == ["f4", "f5", C, "f4", B]


def test_the_last_fighters_kick_keeps_their_dv_low_until_their_own_turn(brawl):
    brawl.next(2).attack("kick", A, 5).next()
    assert (brawl.fight["round"], brawl.guard(C)) == (2, (4, 2))
    assert brawl.attack("punch", C, 7, 3).title == "A's Punch hits C for 1 bashing"
    assert brawl.next().guard(C) == (4, 2)
    assert brawl.next().guard(C) == (6, 3)


def test_repeat_attacks_lose_dice_and_actions_run_out(brawl):
    for size, left, guard in ((7, 2, (5, 2)), (6, 1, (4, 2)), (5, 0, (3, 1))):
        brawl.attack("punch", B, size)
        assert (brawl.left(A), brawl.guard(A)) == (left, guard)
    brawl.refuses("No action is left", "attack", move="punch", target=B)
    assert brawl.attack("punch", B, 4, override=True).title == "A's Punch misses B (GM's call)"
    assert brawl.next(3).attack("punch", B, 7).left(A) == 2


def test_one_allowed_breach_does_not_taint_the_rest_of_the_turn(brawl):
    assert brawl.do("defend").guard(A) == (8, 4)
    brawl.refuses("once a turn", "defend")
    assert brawl.do("defend", override=True).attack("punch", B, 7).guard(A) == (7, 3)


def test_a_counterattack_is_the_gms_call_and_costs_defense(brawl):
    brawl.refuses("not B's turn", "attack", B, move="kick", target=A)
    assert brawl.attack("kick", A, 5, actor=B, override=True).guard(B) == (4, 2)
    assert brawl.next().left(B) == 3


def test_each_weapon_costs_its_own_dv_dice(brawl):
    brawl.do("add-weapon").do("add-weapon", name="Axe", attribute="strength", dv_cost=3)
    assert brawl.attack("weapon-1", B, 6, 4).title == "A's Pistol hits B for 4 lethal"
    assert brawl.attack("weapon-2", C, 4).guard(A) == (2, 1)
    assert brawl.do("remove-weapon", weapon=2).guard(A) == (2, 1)


def test_wounds_lower_both_pools_and_a_full_track_is_out(brawl):
    brawl.attack("kick", B, 5, 4).next()
    assert (brawl[B]["bashing"], brawl.guard(B)) == (3, (5, 2))
    brawl.attack("punch", A, 6).next().attack("roundhouse-kick", B, 5, 3)
    assert (brawl[B]["bashing"], brawl[B]["lethal"], brawl[B]["knockdown_rolls"]) == (5, 2, 0)
    assert brawl.title.endswith("incapacitated")
    assert brawl.next(2).fight["turn"] == C


def test_aim_takes_the_turn_and_helps_one_attack_on_that_target(brawl):
    assert (brawl.do("aim", target=B).left(A), brawl.guard(A)) == (0, (4, 2))
    brawl.next(3).attack("kick", C, 5)
    assert brawl.attack("kick", B, 6).steps["Aim"] == 2
    assert "Aim" not in brawl.attack("kick", B, 3).steps


def test_unused_aim_lapses(brawl):
    assert "Aim" not in brawl.do("aim", target=B).next(6).attack("kick", B, 5).steps


def test_cover_ends_the_turn_counts_once_and_lasts_until_a_dash(brawl):
    brawl.do("take-cover").refuses("ends the turn", "defend")
    assert "misses" in brawl.next().attack("punch", A, 7, 5).title
    assert brawl.steps["Defense pool in cover"] == 10
    assert "hits" in brawl.attack("punch", A, 6, 4, past_cover=True).title
    assert brawl.next(2)[A]["cover"]
    assert (brawl.do("dash").title, brawl[A]["cover"]) == ("A dashes 4 m", False)


def test_stun_costs_one_turn_but_not_the_refresh(brawl):
    brawl.next().attack("kick", C, 5).next().attack("slap", B, 7, 3).attack("slap", B, 6, 3)
    assert brawl[B]["stun_rolls"] == 2
    brawl.do("resist-stun", B, dice=pool(4)).next(2)
    assert (brawl[B]["stun_rolls"], brawl.left(B), brawl.guard(B)) == (0, 0, (5, 2))
    brawl.refuses("stunned", "defend")
    assert brawl.next(3).left(B) == 3


@pytest.mark.parametrize(("successes", "left"), [(0, 0), (1, 3)])
def test_a_stun_roll_put_off_is_made_before_acting(brawl, successes, left):
    brawl.attack("slap", B, 7, 4).next().refuses("against Stun", "defend")
    assert brawl.do("resist-stun", dice=pool(4, successes)).left(B) == left
    assert brawl.next(3).left(B) == 3


def test_an_eye_gouge_stuns_outright_and_asks_for_crippling(brawl):
    brawl.do("attack", move="eye-gouge", target=B, dice=[10, 10])
    assert (brawl[B]["bashing"], brawl[B]["stunned"], brawl[B]["crippling_due"]) == (2, True, True)
    brawl.do("cripple", B, injury="One eye").do("next-fight", keep=[B])
    assert (brawl[B]["injuries"], brawl[B]["stunned"]) == (["One eye"], False)


@pytest.mark.parametrize(("successes", "left"), [(0, 0), (1, 1)])
def test_knockdown_stomp_and_rising(brawl, successes, left):
    brawl.edit(B, stamina=8).refuses("not prone", "attack", move="stomp", target=B)
    brawl.attack("roundhouse-kick", B, 5, 4).do("resist-knockdown", B, dice=pool(4))
    assert brawl.guard(B) == (6, 1)
    assert "hits" in brawl.attack("stomp", B, 8, 2).title
    brawl.next().do("rise", dice=pool(3, successes))
    assert (brawl.left(B), brawl.guard(B)) == (left, (5, 2))


def test_a_choke_takes_six_rounds_of_control(brawl):
    brawl.grapple().do("grapple-move", move="choke")
    assert (brawl.guard(A)[1], brawl.guard(B)[1]) == (1, 1)
    for won in range(1, 6):
        brawl.next(3).refuses("control", "defend")
        assert brawl.control(2, 2).title == f"A keeps control: Choke {won} of 6"
        brawl.refuses("already settled", "control")
    assert brawl.next(3).control(1, 0).title == "A chokes B out"
    assert (brawl[B]["out"], brawl.guard(A)) == (True, (6, 3))


def test_losing_control_turns_the_grapple_round_and_ends_the_choke(brawl):
    brawl.grapple().do("grapple-move", move="choke").next(3).control(1, 0).next(3).control(0, 1)
    assert (brawl[A]["holding"], brawl[A]["choke_rounds"], brawl[B]["holding"]) == (None, 0, A)
    brawl.refuses("B has control", "let-go")
    assert brawl.next().do("let-go").guard(B) == (6, 3)


def test_restrain_crush_and_throw(brawl):
    brawl.grapple().refuses("in a grapple", "dash")
    brawl.do("grapple-move", move="restrain").next().refuses("restrained", "defend")
    brawl.next(2).control(0, 0).do("grapple-move", move="crush")
    assert (brawl[B]["bashing"], brawl[A]["holding"]) == (2, None)
    brawl.grapple().do("grapple-move", move="throw")
    assert (brawl[B]["prone"], brawl[B]["stun_rolls"], brawl[B]["bashing"]) == (True, 1, 2)


@pytest.mark.parametrize("do", ["remove", "drop"])
def test_a_grapple_ends_when_either_leaves(brawl, do):
    brawl.grapple().do("grapple-move", move="choke").do(do, B)
    assert (brawl[A]["holding"], brawl[A]["hold"]) == (None, "plain")


def test_an_allowed_second_grapple_replaces_the_first(brawl):
    brawl.grapple().next(2).refuses("already in a grapple", "attack", move="grapple", target=B)
    brawl.attack("grapple", B, 3, 2, override=True)
    assert (brawl[A]["holding"], brawl[C]["holding"]) == (None, B)


def test_a_human_shield_takes_outside_attacks_only(brawl):
    brawl.grapple().do("grapple-move", move="human-shield")
    assert "hits A" in brawl.next().attack("punch", A, 7, 2).title
    assert "hits B" in brawl.next().attack("punch", A, 7, 2).title
    assert "hits A" in brawl.attack("punch", A, 6, 2, past_shield=True).title


def test_shield_lasts_until_the_guards_next_turn(brawl):
    assert "hits A" in brawl.do("shield", target=C).next().attack("punch", C, 7, 4).title
    assert "hits C" in brawl.next(3).attack("punch", C, 7, 4).title


@pytest.mark.parametrize(("do", "size", "left"), [("distraction", 3, 2), ("surprise", 4, 3)])
def test_an_opening_is_good_for_one_attack(brawl, do, size, left):
    assert brawl.do(do, target=B, dice=pool(size, 2), target_dice=pool(5, 1)).left(A) == left
    assert "hits" in brawl.attack("punch", B, 7, 2).title
    assert "misses" in brawl.attack("punch", B, 6, 2).title


def test_a_stunt_helps_attack_and_defense_all_fight(brawl):
    assert brawl.do("stunt", rating=2).next(3).guard(A) == (8, 4)
    assert brawl.attack("kick", B, 7).steps["Stunt"] == 2


def test_the_fights_rulings_apply(brawl):
    brawl.do("edit-fight", changes={"rulings.ties_hit": True, "rulings.rolled_damage": True})
    with pytest.raises(RulesError, match="damage_dice"):
        brawl.attack("kick", B, 5, 3)
    assert brawl.attack("kick", B, 5, 3, damage_dice=pool(5, 4))[B]["bashing"] == 2


def test_other_damage_is_soaked_and_an_edit_cannot_overfill_the_track(brawl):
    assert brawl.do("damage", B, amount=6).title == "B takes 4 bashing"
    assert brawl.edit(B, lethal=5)[B]["bashing"] == 2


def test_endless_allowed_actions_never_jam(brawl):
    brawl.do("add-weapon")
    for made in range(40):
        brawl.attack("weapon-1", B, max(1, 6 - made), override=True)
    assert brawl.next(3).guard(A) == (6, 3)


@pytest.mark.parametrize(
    ("do", "values", "field"),
    [
        ("attack", {"move": "weapon-1", "target": B}, "move"),
        ("attack", {"move": "punch", "target": A}, "target"),
        ("attack", {"move": "punch", "target": B, "dice": [1]}, "dice"),
        ("initiative", {"dice": {}}, "dice"),
        ("initiative", {"dice": {"f9": [1]}}, "dice"),
        ("add-weapon", {"damage": -1}, "damage"),
        ("remove-weapon", {"weapon": 1}, "weapon"),
        ("let-go", {}, "actor"),
        ("add", {"name": "D", "lethal": "x"}, "lethal"),
    ],
)
def test_bad_values_are_named(brawl, do, values, field):
    assert brawl.rejects(do, **values) == field


def test_a_prone_fighter_must_rise_to_dash(brawl):
    brawl.edit(A, prone=True).refuses("prone", "dash")
    assert brawl.do("rise", dice=pool(4, 1)).do("dash").title == "A dashes 4 m"


@pytest.mark.parametrize(("turns", "lost"), [(0, "their next"), (1, "this")])
def test_a_failed_stun_roll_names_the_turn_that_it_costs(brawl, turns, lost):
    brawl.attack("slap", B, 7, 4).next(turns)
    assert brawl.do("resist-stun", B, dice=pool(4)).title == f"B is stunned, and loses {lost} turn"


def test_a_turn_that_was_put_off_is_the_one_lost_to_stun(brawl):
    brawl.do("give-turn", C).attack("slap", A, 7, 4, stun_dice=pool(4)).next()
    assert (brawl.up, brawl.left(A)) == ("A", 0)
    assert brawl.next(2).left(A) == 3


@pytest.mark.parametrize("do", ["attack", "aim", "distraction", "surprise"])
def test_someone_who_is_out_is_no_target(brawl, do):
    brawl.do("drop", B).refuses("B is out", do, target=B)


def test_an_allowed_grapple_on_someone_who_is_out_holds_nobody(brawl):
    assert brawl.do("drop", B).attack("grapple", B, 3, 3, override=True)[A]["holding"] is None


def test_an_attack_asks_for_its_pool_and_then_for_the_stun_roll(brawl):
    stop = brawl.asks("attack", move="slap", target=B)
    assert (stop.field, stop.fighter, stop.throw.count) == ("dice", A, 7)
    stop = brawl.asks("attack", move="slap", target=B, dice=[{"called": 4}])
    # Four dice all miss 7+ with a chance of 0.6 ** 4.
    assert (stop.field, stop.fighter, stop.throw.count, stop.chance.percent) == ("stun_dice", B, 4, 87.04)
    brawl.do("attack", move="slap", target=B, dice=[{"called": 4}], stun_dice=[{"called": 0}])
    assert (brawl[B]["stunned"], brawl[B]["stun_rolls"]) == (True, 0)


def test_editing_the_track_full_puts_a_fighter_out_and_freeing_it_brings_them_back(brawl):
    assert brawl.edit(B, bashing=7)[B]["out"]
    assert not brawl.edit(B, bashing=6)[B]["out"]
