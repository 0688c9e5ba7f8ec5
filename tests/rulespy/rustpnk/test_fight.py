"""A Rustpnk fight, action by action. The numbers are worked by hand from the rules."""

import pytest

from rulespy import RulesError
from rulespy.fight import Blow, Refusal
from tests.support.fighting import Table

SCOUT, MEDIC, HACKER, GANGER, BOSS = "f1", "f2", "f3", "f4", "f5"


class Fight(Table):
    def __init__(self):
        super().__init__("rustpnk")
        self.do("add", name="Scout", attack_skill=3, armour_track=3, armour_plus=2, action_points=2)
        self.do("add", name="Medic")
        self.do("add", name="Hacker", action_points=0)
        self.do("add", name="Ganger", kind="enemy")
        self.do("add", name="Boss", kind="enemy", toughness=3, elite=True)

    def attack(self, target, result, actor=SCOUT, **values):
        return self.do("act", actor, target=target, result=result, **values)

    def react(self, result, attacker=GANGER, actor=SCOUT, **values):
        if self.fight["momentum"] == "players":
            self.do("shift-momentum")
        return self.do("react", actor, attacker=attacker, result=result, **values)

    def turns(self, count):
        return [self.do("next").fight["turn"] for _ in range(count)]

    def options(self, do, actor=None, /, **values):
        return dict(self.asks(do, actor, **values).question.options)

    @property
    def pools(self):
        return self.steps["PLUS dice"], self.steps["MINUS dice"]


@pytest.fixture
def fight():
    return Fight().do("next")


def test_next_goes_round_the_side_with_momentum(fight):
    assert fight.turns(4) == [MEDIC, HACKER, SCOUT, MEDIC]
    assert fight.do("shift-momentum").fight["turn"] == GANGER
    assert fight.turns(2) == [BOSS, GANGER]
    # The Medic had the spotlight and did nothing with it, so is still owed a turn.
    assert fight.do("shift-momentum").fight["turn"] == MEDIC


def test_acting_out_of_the_spotlight_costs_its_holder_nothing(fight):
    assert fight.attack(BOSS, "major", HACKER).fight["turn"] == SCOUT
    assert fight.turns(2) == [MEDIC, HACKER]


def test_a_reaction_counts_as_a_turn(fight):
    assert fight.react("major").fight["turn"] == MEDIC
    assert fight.turns(2) == [HACKER, SCOUT]


@pytest.mark.parametrize("gone", [SCOUT, MEDIC])
def test_removing_someone_skips_nobody(fight, gone):
    fight.do("next").do("remove", gone)
    assert (fight.fight["turn"] if gone == MEDIC else fight.turns(1)[0]) == HACKER


def test_joining_and_reordering_leave_the_spotlight_alone(fight):
    fight.do("next").do("add", name="Driver").do("reorder", "f6", place=1).do("reorder", SCOUT, place=6)
    assert fight.fight["turn"] == MEDIC
    assert fight.turns(3) == ["f6", HACKER, SCOUT]


def test_next_never_dead_ends(fight):
    for player in (SCOUT, MEDIC, HACKER):
        fight.do("drop", player)
    assert fight.fight["turn"] == GANGER
    assert fight.turns(2) == [BOSS, GANGER]
    assert fight.do("drop", GANGER).do("drop", BOSS).turns(1) == [None]
    for fighter in (SCOUT, MEDIC, HACKER, GANGER, BOSS):
        fight.do("remove", fighter)
    assert fight.fight["fighters"] == []


@pytest.mark.parametrize("turn", [1, 9998])
def test_the_spotlight_survives_any_turn_number(fight, turn):
    fight.turns(2)
    fight.do("edit-fight", changes={"round": turn})
    assert fight.turns(6) == [SCOUT, MEDIC, HACKER] * 2


def test_whoever_starts_the_fight_has_momentum():
    assert Fight().do("react", SCOUT, attacker=GANGER, result="failure").fight["momentum"] == "enemies"


@pytest.mark.parametrize(
    ("result", "choice", "tallies", "conditions", "momentum"),
    [
        ("major", 0, 2, [], "players"),
        ("major", 1, 1, ["Stunned"], "players"),
        ("minor", 0, 1, [], "enemies"),
        ("minor", 1, 0, ["Stunned"], "players"),
        ("hollow", 0, 0, ["Stunned"], "enemies"),
        ("failure", 0, 0, [], "enemies"),
    ],
)
def test_an_attack(fight, result, choice, tallies, conditions, momentum):
    fight.attack(GANGER, result, choice=choice, condition="Stunned")
    assert (fight[GANGER]["tallies"], fight[GANGER]["conditions"]) == (tallies, conditions)
    assert fight.fight["momentum"] == momentum


def test_acting_without_momentum_is_refused_before_the_roll_and_can_be_allowed(fight):
    fight.attack(GANGER, "major", momentum="enemies")
    with pytest.raises(Refusal, match="enemies hold Momentum"):
        fight.attack(GANGER, None)
    assert "GM's call" in fight.attack(GANGER, "major", override=True).title
    assert fight[GANGER]["out"]


def test_a_seize_costs_a_point_and_protects_one_check(fight):
    fight.do("shift-momentum").do("seize", SCOUT, acts=MEDIC)
    assert (fight[SCOUT]["action_points"], fight.fight["turn"]) == (1, MEDIC)
    fight.do("assist", HACKER, ally=MEDIC, result="failure")
    with pytest.raises(Refusal, match="safe"):
        fight.attack(GANGER, "failure", MEDIC, momentum="enemies")
    assert fight.attack(GANGER, "failure", MEDIC).fight["momentum"] == "players"
    assert fight.attack(GANGER, "failure", MEDIC).fight["momentum"] == "enemies"


def test_the_gm_can_grant_a_seize_and_end_its_protection(fight):
    with pytest.raises(Refusal, match="already"):
        fight.do("seize", SCOUT)
    with pytest.raises(Refusal, match="no Action Point"):
        fight.do("shift-momentum").do("seize", HACKER)
    fight.do("seize", HACKER, override=True)
    assert (fight[HACKER]["action_points"], fight.fight["seized"]) == (0, True)
    assert fight.attack(GANGER, "failure", momentum="enemies", override=True).fight["momentum"] == "enemies"


def test_pools_come_from_the_fight(fight):
    fight.do("edit", BOSS, changes={"tallies": 4, "conditions": ["Burning"]})
    fight.do("damage", SCOUT, harm="condition", condition="Drunk")
    fight.do("act", SCOUT, action="reposition", result="no-check")
    fight.do("assist", MEDIC, ally=SCOUT, result="hollow")
    # Skill 3, weapon, position, help and Burning, against Toughness 3 − 1 and Drunk.
    assert fight.attack(BOSS, "major", causes={"gear": 1}).pools == (7, 3)
    # The help is used up, and the weapon remembered.
    assert fight.attack(BOSS, "major", causes={"conditions": 0}).pools == (6, 2)
    # 8 tallies leave Toughness 1. Skill 2, Armour 2 and Burning.
    assert fight.do("leave-position", SCOUT).react("major", BOSS).pools == (5, 2)


def test_armour_runs_out_from_hit_to_hit(fight):
    fight.react("failure", spend=2, suffered="Bleeding")
    assert (fight[SCOUT]["armour_marked"], fight[SCOUT]["conditions"]) == (2, ["Bleeding"])
    with pytest.raises(RulesError, match="1 box left"):
        fight.react("failure", spend=2)
    fight.react("failure", spend=1).react("failure").react("failure", harm="trauma")
    scout = fight[SCOUT]
    assert (scout["level_one_wounds"], scout["level_two_wounds"], scout["traumas"]) == (1, 1, 1)
    assert not scout["out"]


def test_a_counter_hurts_both(fight):
    fight.react("major", action="counter", suffered="Stunned")
    assert (fight[SCOUT]["conditions"], fight[GANGER]["tallies"]) == (["Stunned"], 2)


def test_conditions_count_once_and_clear(fight):
    for name in ("Stunned", "stunned", "Burning"):
        fight.do("damage", SCOUT, harm="condition", condition=name)
    fight.do("act", SCOUT, action="recover", result="hollow", condition="Stunned", momentum="players")
    assert fight[SCOUT]["conditions"] == ["Stunned", "Burning"]
    fight.do("act", SCOUT, action="recover", result="major", condition="Stunned")
    assert fight[SCOUT]["conditions"] == ["Burning"]


def test_only_a_major_success_disarms(fight):
    assert fight.attack(GANGER, "minor", action="disarm", choice=1)[GANGER]["conditions"] == []
    assert fight.attack(GANGER, "major", action="disarm")[GANGER]["conditions"] == ["Disarmed"]


@pytest.mark.parametrize(
    ("ruling", "tallies"), [("runs-on", [2, 4, 6, 8, 10, 12]), ("resets", [2, 4, 0, 2, 4, 6])]
)
def test_an_elite_takes_two_traumas(fight, ruling, tallies):
    fight.do("edit-fight", changes={"rulings.elite_tally": ruling})
    hits = [dict(fight.attack(BOSS, "major")[BOSS]) for _ in range(6)]
    assert [each["tallies"] for each in hits] == tallies
    assert [each["out"] for each in hits] == [False] * 5 + [True]


def test_a_devastating_blow_is_one_trauma(fight):
    assert not fight.attack(GANGER, "failure", devastating=True, momentum="players")[GANGER]["out"]
    assert fight.attack(GANGER, "major", devastating=True)[GANGER]["out"]
    assert not fight.attack(BOSS, "major", devastating=True)[BOSS]["out"]
    assert fight.do("damage", BOSS, harm="trauma")[BOSS]["out"]


def test_ganging_up_adds_toughness_and_runs_out(fight):
    fight.do("copy", GANGER)
    for _ in range(2):
        assert fight.react("major", gang=["f6", BOSS]).pools == (4, 7)
    with pytest.raises(Refusal, match="no use of Gang up left"):
        fight.react("major", gang=["f6"])
    assert fight.react("major", gang=["f6"], override=True).pools == (4, 4)
    assert [each["used"] for each in fight.do("copy", GANGER)["f7"]["features"]] == [0, 0]
    assert fight[GANGER]["features"][1]["used"] == 3


def test_a_feature_worsens_a_wound_before_armour(fight):
    fight.do("make-threat", GANGER, threat="Ripperdoc").react("failure", feature=1, spend=1)
    assert (fight[SCOUT]["level_two_wounds"], fight[GANGER]["features"][1]["used"]) == (1, 1)


def test_a_bodyguard_takes_the_wound_a_level_milder(fight):
    fight.do("make-threat", BOSS, threat="Bodyguard").attack(GANGER, "major", guard=BOSS)
    assert (fight[GANGER]["tallies"], fight[BOSS]["tallies"], fight[BOSS]["features"][0]["used"]) == (0, 1, 1)


def test_a_feature_of_ones_own_heals(fight):
    fight.do("add-feature", BOSS, name="Stim", uses=1, heals=2).do("edit", BOSS, changes={"tallies": 5})
    assert fight.do("use-feature", BOSS, feature=0)[BOSS]["tallies"] == 3
    assert fight.do("remove-feature", BOSS, feature=0)[BOSS]["features"] == []


def test_the_next_fight_restores_features_and_keeps_wounds(fight):
    fight.react("failure", gang=[BOSS], spend=1).do("flee", BOSS).do("next-fight", keep=[SCOUT, GANGER])
    assert (fight.fight["momentum"], fight[GANGER]["features"][1]["used"]) == ("players", 0)
    assert (fight[SCOUT]["armour_marked"], fight[SCOUT]["level_one_wounds"]) == (1, 1)


@pytest.mark.parametrize(
    ("field", "values"),
    [
        ("target", {"target": MEDIC}),
        ("result", {"result": "no-check"}),
        ("choice", {"choice": 2}),
        ("causes.toughness", {"causes": {"toughness": 0}}),
        ("causes.skill", {"causes": {"skill": 99}}),
        ("guard", {"guard": BOSS}),
        ("momentum", {"momentum": "both"}),
    ],
)
def test_bad_values_are_named(fight, field, values):
    assert fight.rejects("act", SCOUT, **{"target": GANGER, "result": "major", **values}) == field


def test_an_attack_asks_for_its_outcome_and_says_where_each_leads(fight):
    fight.edit(GANGER, tallies=2, conditions=["Stunned"])
    stop = fight.asks("attack", target=GANGER)
    assert (stop.field, stop.fighter, stop.question.label) == ("result", SCOUT, "Scout rolls 4 PLUS, 2 MINUS")
    assert dict(stop.question.options) == {
        "major": "Major: Level Two Wound, defeated",
        "major-2": "Major: Pinned Down and Level One Wound",
        "minor": "Minor: Level One Wound; lose Momentum",
        "minor-2": "Minor: Pinned Down",
        "hollow": "Hollow: Pinned Down; lose Momentum",
        "failure": "Failure: no harm; lose Momentum",
    }
    fight.do("attack", target=GANGER, result="major-2")
    assert (fight[GANGER]["tallies"], fight[GANGER]["conditions"]) == (3, ["Stunned", "Pinned Down"])
    assert list(fight.outcome.result.blows) == [Blow(GANGER, True, 1)]


def test_a_result_is_never_assumed(fight):
    assert fight.rejects("attack", target=GANGER) == fight.rejects("assist", ally=MEDIC) == "result"


def test_an_enemys_attack_is_the_targets_reaction_and_then_their_armour(fight):
    fight.do("shift-momentum")
    assert fight.asks("attack", target=SCOUT).fighter == SCOUT
    assert list(fight.options("attack", target=SCOUT).values()) == [
        "Major: unhurt; win Momentum",
        "Minor: Stunned; win Momentum",
        "Hollow: Level One Wound",
        "Failure: Level Two Wound",
    ]
    assert fight.options("attack", target=SCOUT, result="hollow") == {
        0: "Mark none: Level One Wound",
        1: "Mark 1: Stunned",
        2: "Mark 2: unhurt",
    }
    fight.do("attack", target=SCOUT, result="hollow", spend=1)
    assert (
        fight.title
        == "Ganger attacks Scout, who defends (Hollow Success): Scout marks 1 Armour and is Stunned"
    )
    # With no Armour there is nothing to ask.
    assert fight.do("attack", target=MEDIC, result="failure", ask=True)[MEDIC]["level_two_wounds"] == 1


def test_the_spotlight_follows_momentum_without_being_asked(fight):
    exchanges = [(BOSS, "major"), (BOSS, "failure"), (SCOUT, "failure"), (MEDIC, "major")]
    ups = [fight.do("attack", target=target, result=result).up for target, result in exchanges]
    assert ups == ["Medic", "Ganger", "Boss", "Hacker"]
    assert fight.do("edit-fight", changes={"momentum": "enemies"}, ask=True).up == "Ganger"
    assert fight.do("flee", ask=True).up == "Boss"
    assert fight.do("give-turn", SCOUT, ask=True).fight["momentum"] == "players"


def test_a_spotlight_left_with_the_wrong_side_is_due_to_pass(fight):
    assert fight.rules.due({**fight.fight, "momentum": "enemies"}) == [
        ("Pass to Ganger", {"do": "give-turn", "actor": GANGER})
    ]


def test_the_last_enemy_to_fall_takes_no_momentum(fight):
    fight.do("drop", BOSS).edit(GANGER, tallies=3).do("attack", target=GANGER, result="minor")
    assert (
        fight.title == "Scout attacks Ganger (Minor Success): Ganger takes a Level One Wound and is defeated"
    )
    assert (fight.fight["momentum"], fight.up) == ("players", "Medic")


def test_giving_the_turn_away_loses_nobody_theirs(fight):
    assert fight.do("give-turn", HACKER).next().up == "Scout"


def test_a_seize_asks_who_acts(fight):
    fight.do("shift-momentum")
    assert list(fight.options("seize", MEDIC).values()) == ["Medic", "Scout", "Hacker"]
    assert fight.do("seize", MEDIC).options("attack", target=GANGER)["failure"] == "Failure: no harm"


def test_ganging_up_costs_one_use_and_needs_a_gang(fight):
    assert fight.react("major", gang=[BOSS], feature=1).pools == (4, 5)
    assert fight[GANGER]["features"][1]["used"] == 1
    assert (
        fight.do("shift-momentum").rejects("react", SCOUT, attacker=GANGER, result="major", feature=1)
        == "gang"
    )
    fight.refuses("part of an attack", "use-feature", GANGER, feature=1)


def test_a_feature_waits_for_a_result_that_lets_it_work(fight):
    fight.do("make-threat", GANGER, threat="Ripperdoc")
    for result, used, wounds in [("minor", 0, 0), ("hollow", 1, 1)]:
        fight.do("give-turn", GANGER, ask=True).do("attack", target=MEDIC, result=result, feature=1)
        assert (fight[GANGER]["features"][1]["used"], fight[MEDIC]["level_two_wounds"]) == (used, wounds)
    assert fight.do("attack", GANGER, target=HACKER, result="major", feature=0)[HACKER]["conditions"] == []


def test_a_bodyguard_is_offered_and_can_take_a_devastating_blow(fight):
    fight.do("make-threat", BOSS, threat="Bodyguard")
    assert fight.options("attack", target=GANGER, result="major", devastating=True) == {
        GANGER: "No. Ganger: Trauma, defeated",
        BOSS: "Boss steps in: Level Two Wound",
    }
    fight.attack(GANGER, "major", devastating=True, guard=BOSS)
    assert (fight[GANGER]["out"], fight[BOSS]["tallies"], fight[BOSS]["features"][0]["used"]) == (False, 2, 1)


def test_disarming_nobody_says_to_add_an_enemy_only_if_there_is_none(fight):
    with pytest.raises(RulesError, match="Choose one"):
        fight.attack(None, "major", action="disarm")
    with pytest.raises(RulesError, match="Add one"):
        fight.do("remove", GANGER).do("remove", BOSS).attack(None, "major", action="disarm")


def test_an_edit_leaves_no_contradiction(fight):
    assert fight.edit(GANGER, tallies=45)[GANGER]["out"]
    assert not fight.edit(GANGER, tallies=3)[GANGER]["out"]
    assert fight.do("make-threat", GANGER, threat="Hoodlum")[GANGER]["out"]
    fight.refuses("only 3 boxes", "edit", SCOUT, changes={"armour_marked": 9})
    assert fight.edit(SCOUT, armour_marked=3).edit(SCOUT, armour_track=2)[SCOUT]["armour_marked"] == 2
    fight.do("add-feature", BOSS, name="Stim", uses=1)
    fight.refuses("only 1 use", "edit", BOSS, changes={"features.0.used": 2})
    assert fight.edit(SCOUT, conditions=["Drunk", " drunk"])[SCOUT]["conditions"] == ["Drunk"]


def test_side_and_kind_follow_each_other_as_far_as_they_must(fight):
    assert [fight[each]["side"] for each in (SCOUT, GANGER)] == ["party", "enemy"]
    assert fight.do("add", name="Hoodlum", side="enemy", count=2)["Hoodlum 2"]["toughness"] == 1
    assert fight.edit(HACKER, side="enemy")[HACKER]["kind"] == "enemy"
    assert fight.edit(HACKER, kind="player")[HACKER]["side"] == "party"


def test_an_npc_in_the_party_moves_with_the_players_and_the_gm_calls_its_harm(fight):
    fight.edit(BOSS, side="party")
    assert fight.asks("attack", BOSS, target=GANGER).field == "harm"
    fight.do("attack", BOSS, target=GANGER, harm="level-two")
    assert (fight[GANGER]["tallies"], fight.fight["momentum"]) == (2, "players")
