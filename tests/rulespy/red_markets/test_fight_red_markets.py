"""A Red Markets fight, action by action. The numbers are worked by hand."""

import pytest

from rulespy import RulesError
from rulespy.fight import Refusal
from rulespy.red_markets.fight import advance, new_fight

SCOUT, RAIDER, MEDIC, MOB = "f1", "f2", "f3", "f4"
HIT = {"black": 6, "red": 3}
MISS = {"black": 1, "red": 9}


class Fight:
    """Scout, Raider, Medic and a mob of 7 at Shamble 4 from the Medic, on the Scout's first turn."""

    def __init__(self, *, start=True):
        self.state = new_fight()
        self.do("add", name="Scout", spd=3)
        self.do("add", name="Raider", kind="part-time")
        self.do("add", name="Medic")
        self.do("add", name="Mob", kind="mob", mass=7, shamble=4, victim=MEDIC)
        if start:
            self.next()

    def __getitem__(self, ident):
        return next(each for each in self.state["fighters"] if each["id"] == ident)

    @property
    def order(self):
        return [each["name"] for each in self.state["fighters"]]

    def do(self, do, actor=None, **values):
        self.last = advance(self.state, {"do": do, **({"actor": actor} if actor else {}), **values})
        self.state = self.last.fight
        return self.last.title

    def edit(self, ident, changes):
        self.do("edit", ident, changes=changes)

    def next(self, turns=1):
        return [self.do("next").removesuffix(" is up") for _ in range(turns)]

    def refuses(self, reason, do, actor=None, **values):
        with pytest.raises(Refusal, match=reason):
            self.do(do, actor, **values)


@pytest.fixture
def fight():
    return Fight()


def test_initiative_orders_the_roster_with_mobs_last_and_persists():
    fight = Fight(start=False)
    fight.do("add", name="Boss", kind="vector", murder=2)
    fight.do("initiative", blacks={SCOUT: 4, MEDIC: 9}, reds=[1, 7, 6])
    # Medic 9 + 2, Boss 6 + 2, then Raider 7 before Scout 4 + 3, as the Market wins ties.
    assert fight.next(10) == ["Medic", "Boss", "Raider", "Scout", "Mob"] * 2


def test_takers_can_win_ties():
    fight = Fight(start=False)
    fight.do("edit-fight", changes={"rulings.ties": "takers"})
    fight.do("initiative", blacks={SCOUT: 4, MEDIC: 1}, reds=[7])
    assert fight.order == ["Scout", "Raider", "Medic", "Mob"]


def test_latecomers_slot_in_without_moving_the_actor_or_refreshing_anyone():
    fight = Fight(start=False)
    fight.do("initiative", blacks={SCOUT: 8, MEDIC: 2}, reds=[7])
    fight.next(2)
    fight.do("twitch", SCOUT, use="knockback")
    fight.do("add", name="Sniper")
    fight.do("add", name="Driver")
    fight.do("initiative", blacks={"f5": 10, "f6": 2})
    assert fight.order == ["Sniper", "Scout", "Raider", "Medic", "Driver", "Mob"]
    assert (fight.state["turn"], fight[SCOUT]["twitches"]) == (RAIDER, 0)
    assert fight.next(5) == ["Sniper", "Medic", "Driver", "Mob", "Sniper"]
    fight.refuses("whole fight", "initiative")


@pytest.mark.parametrize(("gone", "taps"), [(SCOUT, 1), (RAIDER, 0)])
def test_removing_a_fighter_skips_nobody(fight, gone, taps):
    fight.next()
    fight.do("remove", gone)
    fight.next(taps)
    assert fight.state["turn"] == MEDIC


def test_an_attack_spends_the_tactic_and_charges_and_marks_the_location(fight):
    title = fight.do("attack", target=RAIDER, extra_charges=2, black=5, red=7)
    assert title == "Scout hits Raider for 5 Kill, torso"
    assert fight[RAIDER]["wounds"]["torso"] == {"kill": 5, "stun": 0}
    assert fight[SCOUT]["weapons"][0]["charges"] == 7
    fight.refuses("already spent", "attack", target=RAIDER)
    assert fight.do("attack", target=RAIDER, override=True, **HIT).endswith("Drops (GM's call)")
    assert fight.next() == ["Medic"]


@pytest.mark.parametrize(("doubles", "kill"), [(True, 8), (False, 4)])
def test_the_switch_for_criticals(fight, doubles, kill):
    fight.do("edit-fight", changes={"rulings.critical_doubles": doubles})
    fight.do("attack", target=RAIDER, black=4, red=4)
    assert fight[RAIDER]["wounds"]["left-leg"]["kill"] == kill


def test_every_modifier_is_named_and_they_add_up(fight):
    fight.edit(SCOUT, {"penalty": 2, "weapons.0.skill": 4})
    fight.edit(RAIDER, {"advantage": 1})
    # Black 5 + 4 − 2 − 1 + 1 is 7, which only ties Red 6 + 1.
    assert (
        fight.do("attack", target=RAIDER, modifier=-1, extra_charges=1, black=5, red=6)
        == "Scout misses Raider"
    )
    steps = [(step.label, step.value) for step in fight.last.working]
    named = [("Skill with Weapon", 4), ("The Market's penalty", -2), ("This roll's modifier", -1)]
    assert {*named, ("Modifier", 1), ("Black's total", 7), ("Red's total", 7)} <= set(steps)


def test_an_empty_gun_is_refused_before_the_roll_until_it_is_reloaded(fight):
    fight.edit(SCOUT, {"weapons.0.charges": 0})
    fight.refuses("0 charges", "attack", target=RAIDER)
    fight.do("tactic", use="reload")
    assert fight[SCOUT]["weapons"][0]["charges"] == 10


def test_a_second_weapon_can_pay_in_rations_and_stays_in_hand(fight):
    fight.do("new-weapon", name="Bat", kind="stun", bonus=1, spends="rations")
    assert fight.do("attack", target=RAIDER, weapon=2, **HIT) == "Scout hits Raider for 7 Stun, left leg"
    assert (fight[SCOUT]["rations"], fight[SCOUT]["weapon"]) == (9, 2)
    fight.do("lose-weapon", weapon=1)
    assert (fight[SCOUT]["weapons"][0]["name"], fight[SCOUT]["weapon"]) == ("Bat", 1)


def test_will_swaps_the_dice_and_runs_out(fight):
    fight.do("attack", target=RAIDER, will="swap-and-promote", black=1, red=3)
    assert (fight[RAIDER]["wounds"]["right-leg"]["kill"], fight[SCOUT]["will"]) == (6, 0)
    fight.refuses("0 Will", "twitch", use="cover", will="swap", **MISS)


def test_a_dodge_takes_the_twitch_and_the_next_attack_hits_automatically(fight):
    fight.next()
    assert fight.do("market-attack", target=MEDIC, **HIT) == "Medic dodges Raider"
    assert (fight[MEDIC]["twitches"], fight[MEDIC]["rations"]) == (0, 9)
    title = fight.do("market-attack", target=MEDIC, black=8, red=8, override=True)
    assert title == "Raider hits Medic automatically for 8 Kill, torso (GM's call)"
    fight.next(3)
    assert fight[MEDIC]["twitches"] == 1


def test_a_critically_failed_dodge_maims_and_a_full_head_kills(fight):
    fight.next()
    assert fight.do("market-attack", target=SCOUT, black=5, red=5).endswith("10 Kill, right arm: Maimed")
    assert not fight[SCOUT]["out"]
    assert fight.do("hurt", SCOUT, damage=10, location="head") == "Scout takes 10 Kill, head: Dead"
    assert fight.next(3) == ["Medic", "Mob", "Raider"]


def test_a_taker_with_no_rations_is_hit_and_keeps_the_twitch(fight):
    fight.edit(MEDIC, {"rations": 0})
    fight.next()
    assert "automatically" in fight.do("market-attack", target=MEDIC, **HIT)
    assert fight[MEDIC]["twitches"] == 1


def test_armor_works_only_where_it_covers_and_wears_out(fight):
    fight.edit(SCOUT, {"armor_charges": 4})
    fight.do("hurt", SCOUT, damage=6, location="head", armor=3)
    fight.do("hurt", SCOUT, damage=6, location="torso", armor=3)
    fight.do("hurt", SCOUT, damage=5, location="torso", armor=3)
    assert fight[SCOUT]["wounds"]["head"] == {"kill": 6, "stun": 0}
    assert fight[SCOUT]["wounds"]["torso"] == {"kill": 0, "stun": 4 + 5}
    fight.edit(RAIDER, {"armor_points.torso": 1})
    for _ in range(2):
        fight.do("hurt", RAIDER, damage=6, location="torso")
    assert fight[RAIDER]["wounds"]["torso"]["kill"] == 6


def test_twitch_and_freebie_are_spent_out_of_turn_but_a_tactic_is_not(fight):
    fight.do("freebie", MEDIC, use="awareness")
    fight.do("twitch", MEDIC, use="cover", **HIT)
    fight.refuses("already spent", "freebie", MEDIC)
    fight.refuses("No twitch", "twitch", MEDIC)
    fight.refuses("not Medic's turn", "tactic", MEDIC)
    fight.next()
    fight.refuses("in cover", "market-attack", target=MEDIC)


def test_a_failed_dive_costs_the_twitch_and_finds_no_cover(fight):
    fight.do("twitch", use="cover", **MISS)
    assert (fight[SCOUT]["in_cover"], fight[SCOUT]["twitches"], fight[SCOUT]["rations"]) == (False, 0, 9)


def test_late_tactics_follow_everyone_in_initiative_order(fight):
    fight.do("full-offense", MEDIC)
    fight.do("full-offense", SCOUT)
    assert fight.next(4) == ["Raider", "Medic", "Mob", "Scout"]
    fight.do("attack", target=RAIDER, **HIT)
    fight.refuses("spent once", "tactic")
    assert fight.next(6) == ["Medic", "Scout", "Raider", "Medic", "Mob", "Scout"]


def test_full_offense_needs_the_twitch(fight):
    fight.do("twitch")
    fight.refuses("unspent twitch", "full-offense")
    fight.do("full-offense", override=True)
    assert (fight[SCOUT]["twitches"], fight[SCOUT]["late_tactics"]) == (0, 1)


@pytest.mark.parametrize(("gear", "twitches"), [(False, 1), (True, 2)])
def test_full_defense_gives_two_twitches_and_only_gear_keeps_one(fight, gear, twitches):
    fight.edit(SCOUT, {"keeps_twitch": gear})
    fight.do("full-defense")
    assert (fight[SCOUT]["tactics"], fight[SCOUT]["twitches"]) == (0, 2)
    fight.next(4)
    assert fight[SCOUT]["twitches"] == twitches


def test_a_turn_given_by_the_gm_comes_with_a_tactic(fight):
    fight.do("tactic")
    fight.next()
    fight.do("give-turn", SCOUT)
    assert fight.do("tactic", use="barricade") == "Scout barricades"


def test_a_task_with_no_check_finishes_by_itself_whatever_the_freebies(fight):
    fight.do("start-task", name="Generator", measure="no-check", length=2)
    fight.do("freebie")
    fight.next(4)
    assert fight[SCOUT]["task"]["progress"] == 1
    fight.next(4)
    assert "Scout finishes Generator" in [step.label for step in fight.last.working]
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
    fight.do("market-attack", target=SCOUT, defense=defense, **HIT)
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
    assert fight.do("task-check", black=5, red=6) == "Scout works on Door: 1 of 2"
    fight.next(7)
    fight.refuses("task check first", "next")
    assert fight.do("task-check", SCOUT, **HIT) == "Scout finishes Door"


def test_a_mob_closes_each_round_and_bites_in_reach(fight):
    fight.next(3)
    assert fight[MOB]["shamble"] == 3
    fight.refuses("not in reach", "market-attack", target=MEDIC)
    fight.next(8)
    fight.refuses("someone else", "market-attack", target=SCOUT)
    assert fight.do("market-attack", target=MEDIC, black=2, red=6) == "Mob hits Medic for 2 Kill, left arm"


def test_hits_thin_a_mob_until_it_is_gone(fight):
    assert fight.do("attack", target=MOB, **HIT) == "Scout hits Mob: Mass 6"
    fight.next(2)
    assert fight.do("attack", target=MOB, kills=9, **HIT) == "Medic hits Mob: none left"
    assert fight.next() == ["Scout"]


def test_a_miss_at_close_quarters_draws_a_bite_out_of_turn(fight):
    fight.do("hunt", MOB, victim=SCOUT, shamble=1)
    fight.do("attack", target=MOB, **MISS)
    assert fight.do("market-attack", MOB, target=SCOUT, **HIT) == "Scout dodges Mob"
    fight.refuses("turn", "market-attack", MOB, target=SCOUT)


def test_running_adds_spd(fight):
    fight.next(2)
    assert fight.do("run", mobs=[MOB], **HIT) == "Medic runs: Mob at Shamble 6"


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
    assert fight.next() == ["Scout"]


def test_a_lure_is_loud_and_costs_rations_until_they_run_out(fight):
    fight.edit(SCOUT, {"rations": 3})
    fight.do("lure", mob=MOB, distance=5, terrain=1, **HIT)
    assert fight.do("noise", dice=[4, 9]) == "Mob 2 arrives: Mass 4, Shamble 9"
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
    assert fight.do("lure", mob=MOB, distance=5, **MISS) == "Mob ignores Scout"
    assert (fight[MOB]["victim"], fight[MOB]["shamble"], fight[SCOUT]["noise"]) == (MEDIC, 4, 0)


def test_chumming_holds_the_mob_and_tests_those_who_watch(fight):
    fight.refuses("nearer than Shamble 4", "chum", mob=MOB, distance=4)
    fight.do("chum", mob=MOB, distance=2, watchers=[MEDIC])
    assert (fight[SCOUT]["self_control_level"], fight[MEDIC]["self_control_level"]) == (0, 2)
    fight.do("humanity", MEDIC, loss=3)
    fight.do("freebie", MEDIC)
    title = fight.do("self-control", MEDIC, level=2, **MISS)
    assert title == "Medic fails Self-Control and marks 2 Detachment: Crack"
    fight.next(3)
    assert fight[MOB]["shamble"] == 4


def test_healing_the_party_refills_gear_but_not_humanity(fight):
    fight.do("attack", target=RAIDER, **HIT)
    fight.do("hurt", damage=4, location="head")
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
    fight.edit(SCOUT, {"wounds.head.kill": 7, "wounds.head.stun": 6})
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
        ("hurt", {"damage": 1, "location": "tail"}, "location"),
        ("new-mob", {"dice": [3]}, "dice"),
    ],
)
def test_a_bad_value_is_named(fight, do, values, field):
    with pytest.raises(RulesError) as caught:
        fight.do(do, **values)
    assert caught.value.field == field
