"""A Red Markets fight, action by action. The numbers are worked by hand."""

import pytest

from rulespy.dice import Roller
from rulespy.fight import Blow, NeedsChoice, NeedsDice
from rulespy.fight.state import standing
from rulespy.fight.tactics import advised, next_action
from tests.support.fighting import Table

SCOUT, RAIDER, MEDIC, MOB = "f1", "f2", "f3", "f4"
HIT = {"black": 6, "red": 3}
MISS = {"black": 1, "red": 9}


def set_up():
    """Scout, Raider, Medic and a mob of 7 at Shamble 4 from the Medic."""
    fight = Table("red-markets", "Scout", spd=3).do("add", name="Raider", kind="part-time")
    return fight.do("add", name="Medic").do("add", name="Mob", kind="mob", mass=7, shamble=4, victim=MEDIC)


def turns(fight, count):
    """Who is up after each of so many Nexts."""
    return [fight.next().up for _ in range(count)]


@pytest.fixture
def fight():
    return set_up().next()


def test_initiative_orders_the_roster_with_mobs_last_and_persists():
    fight = set_up()
    fight.do("add", name="Boss", kind="vector", murder=2)
    fight.do("initiative", blacks={SCOUT: 4, MEDIC: 9}, reds=[1, 7, 6])
    # Medic 9 + 2, Boss 6 + 2, then Raider 7 before Scout 4 + 3, as the Market wins ties.
    assert turns(fight, 10) == ["Medic", "Boss", "Raider", "Scout", "Mob"] * 2


def test_takers_can_win_ties():
    fight = set_up()
    fight.do("edit-fight", changes={"rulings.ties": "takers"})
    fight.do("initiative", blacks={SCOUT: 4, MEDIC: 1}, reds=[7])
    assert fight.names == ["Scout", "Raider", "Medic", "Mob"]


def test_latecomers_slot_in_without_moving_the_actor_or_refreshing_anyone():
    fight = set_up()
    fight.do("initiative", blacks={SCOUT: 8, MEDIC: 2}, reds=[7])
    fight.next(2)
    fight.do("twitch", SCOUT, use="knockback")
    fight.do("add", name="Sniper")
    fight.do("add", name="Driver")
    fight.do("initiative", blacks={"f5": 10, "f6": 2})
    assert fight.names == ["Sniper", "Scout", "Raider", "Medic", "Driver", "Mob"]
    assert (fight.fight["turn"], fight[SCOUT]["twitches"]) == (RAIDER, 0)
    assert turns(fight, 5) == ["Sniper", "Medic", "Driver", "Mob", "Sniper"]
    fight.refuses("whole fight", "initiative")


@pytest.mark.parametrize(("gone", "taps"), [(SCOUT, 1), (RAIDER, 0)])
def test_removing_a_fighter_skips_nobody(fight, gone, taps):
    fight.next()
    fight.do("remove", gone)
    fight.next(taps)
    assert fight.fight["turn"] == MEDIC


def test_an_attack_spends_the_tactic_and_charges_and_marks_the_location(fight):
    title = fight.do("attack", target=RAIDER, extra_charges=2, black=5, red=7).title
    assert title == "Scout hits Raider for 5 Kill, torso"
    assert fight[RAIDER]["wounds"]["torso"] == {"kill": 5, "stun": 0}
    assert fight[SCOUT]["weapons"][0]["charges"] == 7
    fight.refuses("already spent", "attack", target=RAIDER)
    assert fight.do("attack", target=RAIDER, override=True, **HIT).title.endswith("Drops (GM's call)")
    assert turns(fight, 1) == ["Medic"]


@pytest.mark.parametrize(("doubles", "kill"), [(True, 8), (False, 4)])
def test_the_switch_for_criticals(fight, doubles, kill):
    fight.do("edit-fight", changes={"rulings.critical_doubles": doubles})
    fight.do("attack", target=RAIDER, black=4, red=4)
    assert fight[RAIDER]["wounds"]["left-leg"]["kill"] == kill


def test_every_modifier_is_named_and_they_add_up(fight):
    fight.do("edit", SCOUT, changes={"penalty": 2, "weapons.0.skill": 4})
    fight.do("edit", RAIDER, changes={"advantage": 1})
    # Black 5 + 4 − 2 − 1 + 1 is 7, which only ties Red 6 + 1.
    assert (
        fight.do("attack", target=RAIDER, modifier=-1, extra_charges=1, black=5, red=6).title
        == "Scout misses Raider"
    )
    steps = [(step.label, step.value) for step in fight.outcome.working]
    named = [("Skill with Weapon", 4), ("The Market's penalty", -2), ("This roll's modifier", -1)]
    assert {*named, ("Modifier", 1), ("Black's total", 7), ("Red's total", 7)} <= set(steps)


def test_an_empty_gun_is_refused_before_the_roll_until_it_is_reloaded(fight):
    fight.do("edit", SCOUT, changes={"weapons.0.charges": 0})
    fight.refuses("0 charges", "attack", target=RAIDER)
    fight.do("tactic", use="reload")
    assert fight[SCOUT]["weapons"][0]["charges"] == 10


def test_a_second_weapon_can_pay_in_rations_and_stays_in_hand(fight):
    fight.do("add-weapon", name="Bat", kind="stun", bonus=1, spends="rations")
    assert (
        fight.do("attack", target=RAIDER, weapon=2, **HIT).title == "Scout hits Raider for 7 Stun, left leg"
    )
    assert (fight[SCOUT]["rations"], fight[SCOUT]["weapon"]) == (9, 2)
    fight.do("remove-weapon", weapon=1)
    assert (fight[SCOUT]["weapons"][0]["name"], fight[SCOUT]["weapon"]) == ("Bat", 1)


def test_will_swaps_the_dice_and_runs_out(fight):
    fight.do("attack", target=RAIDER, will="swap-and-promote", black=1, red=3)
    assert (fight[RAIDER]["wounds"]["right-leg"]["kill"], fight[SCOUT]["will"]) == (6, 0)
    fight.refuses("0 Will", "twitch", use="cover", will="swap", **MISS)


def test_a_dodge_takes_the_twitch_and_the_next_attack_hits_automatically(fight):
    fight.next()
    assert fight.do("attack", target=MEDIC, **HIT).title == "Medic dodges Raider"
    assert (fight[MEDIC]["twitches"], fight[MEDIC]["rations"]) == (0, 9)
    title = fight.do("attack", target=MEDIC, black=8, red=8, override=True).title
    assert title == "Raider hits Medic automatically for 8 Kill, torso (GM's call)"
    fight.next(3)
    assert fight[MEDIC]["twitches"] == 1


def test_a_critically_failed_dodge_maims_and_a_full_head_kills(fight):
    fight.next()
    assert fight.do("attack", target=SCOUT, black=5, red=5).title.endswith("10 Kill, right arm: Maimed")
    assert not fight[SCOUT]["out"]
    assert fight.do("damage", SCOUT, damage=10, location="head").title == "Scout takes 10 Kill, head: Dead"
    assert turns(fight, 3) == ["Medic", "Mob", "Raider"]


def test_a_taker_with_no_rations_is_hit_and_keeps_the_twitch(fight):
    fight.do("edit", MEDIC, changes={"rations": 0})
    fight.next()
    assert "automatically" in fight.do("attack", target=MEDIC, **HIT).title
    assert fight[MEDIC]["twitches"] == 1


def test_armor_works_only_where_it_covers_and_wears_out(fight):
    fight.do("edit", SCOUT, changes={"armor_charges": 4})
    fight.do("damage", SCOUT, damage=6, location="head", armor=3)
    fight.do("damage", SCOUT, damage=6, location="torso", armor=3)
    fight.do("damage", SCOUT, damage=5, location="torso", armor=3)
    assert fight[SCOUT]["wounds"]["head"] == {"kill": 6, "stun": 0}
    assert fight[SCOUT]["wounds"]["torso"] == {"kill": 0, "stun": 4 + 5}
    fight.do("edit", RAIDER, changes={"armor_points.torso": 1})
    for _ in range(2):
        fight.do("damage", RAIDER, damage=6, location="torso")
    assert fight[RAIDER]["wounds"]["torso"]["kill"] == 6


def test_twitch_and_freebie_are_spent_out_of_turn_but_a_tactic_is_not(fight):
    fight.do("freebie", MEDIC, use="awareness")
    fight.do("twitch", MEDIC, use="cover", **HIT)
    fight.refuses("already spent", "freebie", MEDIC)
    fight.refuses("No twitch", "twitch", MEDIC)
    fight.refuses("not Medic's turn", "tactic", MEDIC)
    fight.next()
    fight.refuses("in cover", "attack", target=MEDIC)


def test_a_failed_dive_costs_the_twitch_and_finds_no_cover(fight):
    fight.do("twitch", use="cover", **MISS)
    assert (fight[SCOUT]["in_cover"], fight[SCOUT]["twitches"], fight[SCOUT]["rations"]) == (False, 0, 9)


def test_late_tactics_follow_everyone_in_initiative_order(fight):
    fight.do("full-offense", MEDIC)
    fight.do("full-offense", SCOUT)
    assert turns(fight, 4) == ["Raider", "Medic", "Mob", "Scout"]
    fight.do("attack", target=RAIDER, **HIT)
    fight.refuses("spent once", "tactic")
    assert turns(fight, 6) == ["Medic", "Scout", "Raider", "Medic", "Mob", "Scout"]


def test_full_offense_needs_the_twitch(fight):
    fight.do("twitch")
    fight.refuses("unspent twitch", "full-offense")
    fight.do("full-offense", override=True)
    assert (fight[SCOUT]["twitches"], fight[SCOUT]["late_tactics"]) == (0, 1)


@pytest.mark.parametrize(("gear", "twitches"), [(False, 1), (True, 2)])
def test_full_defense_gives_two_twitches_and_only_gear_keeps_one(fight, gear, twitches):
    fight.do("edit", SCOUT, changes={"keeps_twitch": gear})
    fight.do("full-defense")
    assert (fight[SCOUT]["tactics"], fight[SCOUT]["twitches"]) == (0, 2)
    fight.next(4)
    assert fight[SCOUT]["twitches"] == twitches


def test_a_turn_given_by_the_gm_comes_with_a_tactic(fight):
    fight.do("tactic")
    fight.next()
    fight.do("give-turn", SCOUT)
    assert fight.do("tactic", use="barricade").title == "Scout barricades"


def test_a_task_with_no_check_finishes_by_itself_whatever_the_freebies(fight):
    fight.do("start-task", name="Generator", measure="no-check", length=2)
    fight.do("freebie")
    fight.next(4)
    assert fight[SCOUT]["task"]["progress"] == 1
    fight.next(4)
    assert "Scout finishes Generator" in [step.label for step in fight.outcome.working]
    assert fight[SCOUT]["task"]["measure"] == "none"
    assert fight[SCOUT]["finished"] == "Generator"
    fight.next(4)
    assert fight[SCOUT]["finished"] == ""


@pytest.mark.parametrize(
    ("focus", "defense", "progress"),
    [("uninterrupted", "dodge", 0), ("cumulative", "dodge", 1), ("uninterrupted", "none", 2)],
)
def test_an_attack_in_the_second_round_of_a_task(fight, focus, defense, progress):
    fight.do("start-task", length=3, focus=focus)
    fight.next(5)
    fight.do("attack", target=SCOUT, defense=defense, **HIT)
    fight.next(3)
    assert fight[SCOUT]["task"]["progress"] == progress


def test_a_twitch_before_ones_turn_loses_the_rounds_work(fight):
    fight.next(2)
    fight.do("start-task", length=3, focus="cumulative")
    fight.next(2)
    fight.do("twitch", MEDIC)
    fight.next(4)
    assert fight[MEDIC]["task"]["progress"] == 1


def test_a_task_check_falls_due_and_cannot_be_forgotten(fight):
    fight.do("start-task", name="Door", measure="successes", length=2, focus="cumulative", skill=2)
    fight.next(4)
    fight.refuses("task check first", "tactic")
    assert fight.do("task-check", black=5, red=6).title == "Scout works on Door: 1 of 2"
    fight.next(7)
    fight.refuses("task check first", "next")
    assert fight.do("task-check", SCOUT, **HIT).title == "Scout finishes Door"


def test_a_mob_closes_each_round_and_bites_in_reach(fight):
    fight.next(3)
    assert fight[MOB]["shamble"] == 3
    fight.refuses("not in reach", "attack", target=MEDIC)
    fight.next(8)
    fight.refuses("someone else", "attack", target=SCOUT)
    assert fight.do("attack", target=MEDIC, black=2, red=6).title == "Mob hits Medic for 2 Kill, left arm"


def test_hits_thin_a_mob_until_it_is_gone(fight):
    assert fight.do("attack", target=MOB, **HIT).title == "Scout hits Mob: Mass 6"
    fight.next(2)
    assert fight.do("attack", target=MOB, kills=9, **HIT).title == "Medic hits Mob: none left"
    assert turns(fight, 1) == ["Scout"]


def test_a_miss_at_close_quarters_draws_a_bite_out_of_turn(fight):
    fight.do("hunt", MOB, victim=SCOUT, shamble=1)
    fight.do("attack", target=MOB, **MISS)
    assert fight.do("attack", MOB, target=SCOUT, **HIT).title == "Scout dodges Mob"
    fight.refuses("turn", "attack", MOB, target=SCOUT)


def test_running_adds_spd(fight):
    fight.next(2)
    assert fight.do("run", mobs=[MOB], **HIT).title == "Medic runs: Mob at Shamble 6"


def test_peeling_splits_the_mob_for_a_tactic_and_a_freebie(fight):
    fight.refuses("nearer than Shamble 4", "peel", mob=MOB, distance=4)
    fight.do("peel", mob=MOB, distance=3)
    mobs = [(each["mass"], each["shamble"], each["victim"]) for each in (fight[MOB], fight["f5"])]
    assert mobs == [(4, 4, MEDIC), (3, 3, SCOUT)]
    assert (fight[SCOUT]["tactics"], fight[SCOUT]["freebies"]) == (0, 0)


def test_a_peel_that_the_gm_allows_goes_through(fight):
    fight.do("peel", mob=MOB, distance=6, peeled=5, override=True)
    assert (fight[MOB]["mass"], fight[MOB]["shamble"], fight["f5"]["mass"], fight["f5"]["shamble"]) == (
        2,
        4,
        5,
        6,
    )


def test_casualties_peeled_by_a_late_tactic_do_not_move_twice(fight):
    fight.do("full-offense")
    fight.next(4)
    fight.do("peel", mob=MOB, distance=2)
    assert turns(fight, 1) == ["Scout"]


def test_a_lure_is_loud_and_costs_rations_until_they_run_out(fight):
    fight.do("edit", SCOUT, changes={"rations": 3})
    fight.do("lure", mob=MOB, distance=5, terrain=1, **HIT)
    assert fight.do("noise", dice=[4, 9]).title == "Mob 2 arrives: Mass 4, Shamble 9"
    fight.next(3)
    assert (fight[MOB]["victim"], fight[MOB]["shamble"], fight[SCOUT]["rations"]) == (SCOUT, 5, 1)
    fight.next(5)
    assert (fight[MOB]["doing"], fight[MOB]["shamble"], fight[SCOUT]["rations"]) == ("hunting", 4, 1)


def test_a_driver_lures_for_free_until_they_stop(fight):
    fight.do("lure", mob=MOB, distance=5, vehicle=True, **HIT)
    fight.next(4)
    assert (fight[MOB]["shamble"], fight[SCOUT]["rations"]) == (5, 10)
    fight.do("stop-luring")
    fight.next(3)
    assert fight[MOB]["shamble"] == 4


def test_a_failed_lure_changes_nothing(fight):
    assert fight.do("lure", mob=MOB, distance=5, **MISS).title == "Mob ignores Scout"
    assert (fight[MOB]["victim"], fight[MOB]["shamble"], fight[SCOUT]["noise"]) == (MEDIC, 4, 0)


def test_chumming_holds_the_mob_and_tests_those_who_watch(fight):
    fight.refuses("nearer than Shamble 4", "chum", mob=MOB, distance=4)
    fight.do("chum", mob=MOB, distance=2, watchers=[MEDIC])
    assert (fight[SCOUT]["self_control_level"], fight[MEDIC]["self_control_level"]) == (0, 2)
    fight.do("humanity", MEDIC, loss=3)
    fight.do("freebie", MEDIC)
    title = fight.do("self-control", MEDIC, level=2, **MISS).title
    assert title == "Medic fails Self-Control and marks 2 Detachment: Crack"
    fight.next(3)
    assert fight[MOB]["shamble"] == 4


def test_healing_the_party_refills_gear_but_not_humanity(fight):
    fight.do("attack", target=RAIDER, **HIT)
    fight.do("damage", damage=4, location="head")
    fight.do("humanity", loss=2, track="stress")
    fight.do("copy")
    assert [fight[ident]["weapons"][0]["charges"] for ident in (SCOUT, "f5")] == [9, 10]
    fight.do("next-fight", keep=[SCOUT], heal=True)
    scout = fight[SCOUT]
    assert (scout["weapons"][0]["charges"], scout["wounds"]["head"]["kill"], scout["humanity"]["stress"]) == (
        10,
        0,
        2,
    )


def test_kill_edited_in_overwrites_stun(fight):
    fight.do("edit", SCOUT, changes={"wounds.head.kill": 7, "wounds.head.stun": 6})
    assert fight[SCOUT]["wounds"]["head"] == {"kill": 7, "stun": 3}


@pytest.mark.parametrize(
    ("do", "values", "field"),
    [
        ("attack", {"target": "f9", **HIT}, "target"),
        ("attack", {"target": RAIDER, "black": 11, "red": 1}, "black"),
        ("attack", {"target": RAIDER, "black": 1}, "red"),
        ("attack", {"target": RAIDER, "weapon": 2, **HIT}, "weapon"),
        ("tactic", {"use": "fly"}, "use"),
        ("twitch", {"use": "cover"}, "black"),
        ("start-task", {"length": 0}, "length"),
        ("peel", {"mob": RAIDER, "distance": 1}, "mob"),
        ("peel", {"mob": MOB, "distance": 1, "peeled": 7}, "peeled"),
        ("damage", {"damage": 1, "location": "tail"}, "location"),
        ("add-mob", {"dice": [3]}, "dice"),
    ],
)
def test_a_bad_value_is_named(fight, do, values, field):
    assert fight.rejects(do, **values) == field


def test_initiative_after_start_puts_the_new_leader_up(fight):
    fight.do("initiative", blacks={SCOUT: 1, MEDIC: 9}, reds=[7])
    assert [fight.up, *turns(fight, 4)] == ["Medic", "Raider", "Scout", "Mob", "Medic"]


def test_a_reroll_is_rolled_until_it_is_settled():
    fight = set_up().do("edit-fight", changes={"rulings.ties": "reroll"})
    dice = {"blacks": {SCOUT: 4, MEDIC: 1}, "reds": [7]}
    assert fight.asks("initiative", tiebreaks={SCOUT: [5], RAIDER: [5]}, **dice).field == "tiebreaks"
    assert fight.do("initiative", tiebreaks={SCOUT: [5, 9], RAIDER: [5, 2]}, **dice).names[0] == "Scout"


def test_twins_on_opposite_sides_roll_off_and_share_no_reds():
    takers = Table("red-markets", "A").do("add", name="B", kind="taker", side="enemy")
    takers.do("initiative", blacks={"f1": 5, "f2": 5}, tiebreaks={"f1": 2, "f2": 3})
    forces = Table("red-markets", "A", kind="part-time", side="party").do("add", name="B", kind="part-time")
    assert takers.names == forces.do("initiative", reds=[2, 9]).names == ["B", "A"]


def test_like_enemies_can_share_a_red():
    fight = Table("red-markets", "Scout").do("add", name="Raider", kind="part-time", count=3)
    fight.do("edit-fight", changes={"one_initiative": True}).do("initiative", blacks={SCOUT: 1}, reds=[9])
    assert [each["initiative"] for each in fight.fight["fighters"]] == [9, 9, 9, 3]


def test_kind_and_side_imply_each_other_until_the_gm_says_otherwise(fight):
    assert [each["side"] for each in fight.fight["fighters"]] == ["party", "enemy", "party", "enemy"]
    assert fight.do("add", name="Thug", side="enemy")["Thug"]["kind"] == "part-time"
    assert fight.edit(MEDIC, kind="vector")[MEDIC]["side"] == "enemy"
    assert fight.edit(RAIDER, side="party").edit(RAIDER, kind="full-time")[RAIDER]["side"] == "party"


def test_edited_wounds_and_mass_decide_who_is_out(fight):
    assert fight.edit(RAIDER, wounds__torso__kill=10)[RAIDER]["out"]
    assert not fight.edit(RAIDER, kind="management")[RAIDER]["out"]
    assert fight.edit(MEDIC, wounds__head__stun=10)[MEDIC]["out"]
    assert not fight.edit(MEDIC, wounds__head__stun=9)[MEDIC]["out"]
    assert fight.edit(MOB, mass=0)[MOB]["out"]
    assert not fight.edit(MOB, mass=2)[MOB]["out"]
    assert fight.do("add", name="Gone", kind="mob", mass=0)["Gone"]["out"]


def test_a_weapon_holds_no_more_than_it_can(fight):
    fight.refuses("holds 10 charges, not 99", "edit", changes={"weapons.0.charges": 99})
    fight.refuses("holds 6 charges, not 8", "add-weapon", name="Revolver", capacity=6, charges=8)
    fight.edit(SCOUT, weapons__0__capacity=6, armor_charges_spent=3).do("add-weapon", name="Belt", charges=30)
    assert [(each["charges"], each["capacity"]) for each in fight[SCOUT]["weapons"]] == [(6, 6), (30, 30)]
    assert fight[SCOUT]["armor_charges_spent"] == 0


def test_a_mob_that_joins_goes_after_someone_who_is_not_hunted(fight):
    assert fight.do("add", name="Horde", kind="mob")["Horde"]["victim"] == SCOUT
    assert fight.do("add-mob", dice=[3, 4])["Mob 2"]["victim"] in (SCOUT, MEDIC)


def test_a_mob_whose_victim_is_out_is_due_another(fight):
    fight.do("drop", MEDIC).next(2)
    assert fight.rules.due(fight.fight) == [("Mob: new victim", {"do": "hunt", "actor": MOB})]
    assert fight.do("hunt").title == "Mob hunts Scout, at Shamble 3"


def test_nobody_attacks_someone_who_is_out(fight):
    fight.do("drop", RAIDER).refuses("Raider is out", "attack", target=RAIDER)


def test_a_force_attacks_a_force_with_advantage_on_both_sides(fight):
    fight.do("add", name="Guard", kind="full-time", side="party", advantage=1).edit(
        RAIDER, advantage=3
    ).next()
    assert fight.asks("attack", target="Guard").chance.percent == 59
    # Black 5 + 3 beats Red 6 + 1.
    assert (
        fight.do("attack", target="Guard", black=5, red=6).title == "Raider hits Guard for 5 Kill, left arm"
    )
    assert fight.outcome.result.blows == [Blow("f5", True, 5)]


def test_a_force_thins_a_mob_which_bites_back_at_a_miss(fight):
    fight.do("hunt", MOB, victim=RAIDER, shamble=1).next()
    assert fight.do("attack", target=MOB, **HIT).title == "Raider hits Mob: Mass 6"
    assert fight.next(4).do("attack", target=MOB, **MISS).title == "Raider misses Mob, which bites back"
    assert fight.do("attack", MOB, target=RAIDER, **HIT).title == "Mob hits Raider for 6 Kill, left leg"


@pytest.mark.parametrize(
    ("dodge", "title"), [((8, 2), "Medic dodges Scout"), ((3, 3), "Scout hits Medic for 6 Kill, left leg")]
)
def test_a_taker_may_dodge_a_taker_who_has_hit(fight, dodge, title):
    stop = fight.asks("attack", target=MEDIC, will="none", **HIT)
    assert (stop.fighter, [code for code, _ in stop.question.options]) == (MEDIC, ["dodge", "none"])
    fight.do("attack", target=MEDIC, defense="dodge", dodge_black=dodge[0], dodge_red=dodge[1], **HIT)
    assert (fight.title, fight[MEDIC]["twitches"], fight[MEDIC]["rations"]) == (title, 0, 9)


def test_a_taker_spends_no_twitch_on_a_miss(fight):
    assert fight.do("attack", target=MEDIC, defense="dodge", **MISS)[MEDIC]["twitches"] == 1


@pytest.mark.parametrize(
    ("target", "black", "red", "offered"),
    [
        (RAIDER, 1, 7, ["swap", "swap-and-promote"]),
        (RAIDER, 6, 3, ["promote"]),
        (MOB, 1, 7, ["swap"]),
        # It drops the Raider already, is a critical already, cannot be saved, or can kill no more.
        (RAIDER, 10, 3, []),
        (RAIDER, 2, 2, []),
        (RAIDER, 3, 3, []),
        (MOB, 6, 3, []),
    ],
)
def test_will_is_offered_only_where_it_changes_something(fight, target, black, red, offered):
    if offered:
        stop = fight.asks("attack", target=target, black=black, red=red)
        assert [code for code, _ in stop.question.options] == ["none", *offered]
    else:
        assert fight.do("attack", target=target, black=black, red=red, ask=True)[SCOUT]["will"] == 2


def test_each_use_of_will_says_what_it_leads_to(fight):
    question = fight.next().asks("attack", target=SCOUT, black=5, red=5).question
    assert question.options == [
        ("none", "Keep it: 10 Kill, right arm: Maimed"),
        ("demote", "No critical, 1 Will: 5 Kill, right arm"),
    ]
    assert question.advised == "demote"
    assert (
        fight.edit(SCOUT, will=0)
        .do("attack", target=SCOUT, black=5, red=5, ask=True)
        .title.endswith("Maimed")
    )


def test_the_defense_is_asked_only_where_it_is_a_trade(fight):
    fight.do("start-task", length=3).next()
    assert isinstance(fight.asks("attack", target=MEDIC), NeedsDice)
    assert [code for code, _ in fight.asks("attack", target=SCOUT).question.options] == ["dodge", "none"]
    stop = fight.edit(MEDIC, block=3).asks("attack", target=MEDIC)
    assert [code for code, _ in stop.question.options] == ["dodge", "block"]


def test_armor_is_offered_only_where_it_covers(fight):
    fight.edit(SCOUT, armor_charges=10).do("damage", damage=4, location="head", ask=True)
    stop = fight.asks("damage", damage=4, location="torso")
    assert isinstance(stop, NeedsChoice)
    assert [label for _, label in stop.question.options] == [
        "0 charges: take 4 Kill",
        "1 charge: take 4 Stun",
        "3 charges: take 2 Stun",
        "5 charges: take 0 Stun",
    ]


def test_a_new_fight_keeps_a_downed_taker_and_no_enemy(fight):
    fight.do("damage", MEDIC, damage=10, location="head", kind="stun").do("next-fight")
    assert (fight.names, fight[MEDIC]["out"]) == (["Scout", "Medic"], True)


def test_tactics_keep_a_loud_weapon_for_the_living(fight):
    fight.edit(SCOUT, twitches=0, weapons__0__loud=True, weapons__0__skill=1).do("add-weapon", name="Axe")
    assert fight.rules.tactic(fight.fight, fight[SCOUT])["weapon"] == 1
    assert fight.do("drop", RAIDER).rules.tactic(fight.fight, fight[SCOUT])["weapon"] == 2


@pytest.mark.parametrize("seed", range(8))
def test_tactics_play_a_loud_fight_on_few_charges_to_its_end(seed):
    table = set_up().edit(SCOUT, weapons__0__loud=True, weapons__0__capacity=2, armor_charges=5)
    table.edit(MEDIC, weapons__0__spends="rations", rations=1).do(
        "add", name="Guard", kind="vector", side="party"
    )
    fight, dice = table.fight, Roller(seed)
    while len({each["side"] for each in standing(fight)}) > 1:
        table.rules.step(fight, next_action(table.rules, fight), dice=dice, choose=advised)
        assert fight["round"] < 100
    assert table.rules.upgrade(fight) == fight
