"""A Rustpnk fight, action by action. The numbers are worked by hand from the rules."""

import pytest

from rulespy import RulesError
from rulespy.fight import Refusal
from rulespy.rustpnk.fight import advance, new_fight

SCOUT, MEDIC, HACKER, GANGER, BOSS = "f1", "f2", "f3", "f4", "f5"


class Fight:
    def __init__(self):
        self.state = new_fight()
        self.do("add", name="Scout", attack_skill=3, armour_track=3, armour_plus=2, action_points=2)
        self.do("add", name="Medic")
        self.do("add", name="Hacker", action_points=0)
        self.do("add", name="Ganger", kind="enemy")
        self.do("add", name="Boss", kind="enemy", toughness=3, elite=True)

    def __getitem__(self, ident):
        return next(each for each in self.state["fighters"] if each["id"] == ident)

    def do(self, do, actor=None, **values):
        self.last = advance(self.state, {"do": do, **({"actor": actor} if actor else {}), **values})
        self.state = self.last.fight
        return self

    def attack(self, target, result, actor=SCOUT, **values):
        return self.do("act", actor, target=target, result=result, **values)

    def react(self, result, attacker=GANGER, actor=SCOUT, **values):
        if self.state["momentum"] == "players":
            self.do("shift-momentum")
        return self.do("react", actor, attacker=attacker, result=result, **values)

    def turns(self, count):
        return [self.do("next").state["turn"] for _ in range(count)]

    @property
    def pools(self):
        totals = {step.label: step.value for step in self.last.working}
        return totals["PLUS dice"], totals["MINUS dice"]


@pytest.fixture
def fight():
    return Fight().do("next")


def test_next_goes_round_the_side_with_momentum(fight):
    assert fight.turns(4) == [MEDIC, HACKER, SCOUT, MEDIC]
    assert fight.do("shift-momentum").state["turn"] == GANGER
    assert fight.turns(2) == [BOSS, GANGER]
    # The Medic had the spotlight and did nothing with it, so is still owed a turn.
    assert fight.do("shift-momentum").state["turn"] == MEDIC


def test_acting_out_of_the_spotlight_costs_its_holder_nothing(fight):
    assert fight.attack(BOSS, "major", HACKER).state["turn"] == HACKER
    assert fight.turns(3) == [SCOUT, MEDIC, HACKER]


def test_a_reaction_counts_as_a_turn(fight):
    assert fight.react("major").turns(3) == [MEDIC, HACKER, SCOUT]


@pytest.mark.parametrize("gone", [SCOUT, MEDIC])
def test_removing_someone_skips_nobody(fight, gone):
    fight.do("next").do("remove", gone)
    assert (fight.state["turn"] if gone == MEDIC else fight.turns(1)[0]) == HACKER


def test_joining_and_reordering_leave_the_spotlight_alone(fight):
    fight.do("next").do("add", name="Driver").do("reorder", "f6", place=1).do("reorder", SCOUT, place=6)
    assert fight.state["turn"] == MEDIC
    assert fight.turns(3) == ["f6", HACKER, SCOUT]


def test_next_never_dead_ends(fight):
    for player in (SCOUT, MEDIC, HACKER):
        fight.do("drop", player)
    assert fight.turns(2) == [GANGER, BOSS]
    assert fight.do("drop", GANGER).do("drop", BOSS).turns(1) == [None]
    for fighter in (SCOUT, MEDIC, HACKER, GANGER, BOSS):
        fight.do("remove", fighter)
    assert fight.state["fighters"] == []


@pytest.mark.parametrize("turn", [1, 9998])
def test_the_spotlight_survives_any_turn_number(fight, turn):
    fight.turns(2)
    fight.do("edit-fight", changes={"round": turn})
    assert fight.turns(6) == [SCOUT, MEDIC, HACKER] * 2


def test_whoever_starts_the_fight_has_momentum():
    assert Fight().do("react", SCOUT, attacker=GANGER, result="failure").state["momentum"] == "enemies"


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
    assert fight.state["momentum"] == momentum


def test_acting_without_momentum_is_refused_before_the_roll_and_can_be_allowed(fight):
    fight.attack(GANGER, "major", momentum="enemies")
    with pytest.raises(Refusal, match="enemies hold Momentum"):
        fight.attack(GANGER, None)
    assert "GM's call" in fight.attack(GANGER, "major", override=True).last.title
    assert fight[GANGER]["out"]


def test_a_seize_costs_a_point_and_protects_one_check(fight):
    fight.do("shift-momentum").do("seize", SCOUT, acts=MEDIC)
    assert (fight[SCOUT]["action_points"], fight.state["turn"]) == (1, MEDIC)
    fight.do("assist", HACKER, ally=MEDIC, result="failure")
    with pytest.raises(Refusal, match="safe"):
        fight.attack(GANGER, "failure", MEDIC, momentum="enemies")
    assert fight.attack(GANGER, "failure", MEDIC).state["momentum"] == "players"
    assert fight.attack(GANGER, "failure", MEDIC).state["momentum"] == "enemies"


def test_the_gm_can_grant_a_seize_and_end_its_protection(fight):
    with pytest.raises(Refusal, match="already"):
        fight.do("seize", SCOUT)
    with pytest.raises(Refusal, match="no Action Point"):
        fight.do("shift-momentum").do("seize", HACKER)
    fight.do("seize", HACKER, override=True)
    assert (fight[HACKER]["action_points"], fight.state["seized"]) == (0, True)
    assert fight.attack(GANGER, "failure", momentum="enemies", override=True).state["momentum"] == "enemies"


def test_pools_come_from_the_fight(fight):
    fight.do("edit", BOSS, changes={"tallies": 4, "conditions": ["Burning"]})
    fight.do("suffer", SCOUT, harm="condition", condition="Drunk")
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
        fight.do("suffer", SCOUT, harm="condition", condition=name)
    fight.do("act", SCOUT, action="recover", result="hollow", condition="Stunned", momentum="players")
    assert fight[SCOUT]["conditions"] == ["Stunned", "Burning"]
    fight.do("act", SCOUT, action="recover", result="major", condition="Stunned")
    assert fight.do("clear-condition", SCOUT, condition="Burning")[SCOUT]["conditions"] == []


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
    assert fight.do("suffer", BOSS, harm="trauma")[BOSS]["out"]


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
    fight.do("new-feature", BOSS, name="Stim", uses=1, heals=2).do("edit", BOSS, changes={"tallies": 5})
    assert fight.do("use-feature", BOSS, feature=0)[BOSS]["tallies"] == 3
    assert fight.do("drop-feature", BOSS, feature=0)[BOSS]["features"] == []


def test_the_next_fight_restores_features_and_keeps_wounds(fight):
    fight.react("failure", gang=[BOSS], spend=1).do("flee", BOSS).do("next-fight", keep=[SCOUT, GANGER])
    assert (fight.state["momentum"], fight[GANGER]["features"][1]["used"]) == ("players", 0)
    assert (fight[SCOUT]["armour_marked"], fight[SCOUT]["level_one_wounds"]) == (1, 1)


@pytest.mark.parametrize(
    ("field", "values"),
    [
        ("target", {"target": MEDIC}),
        ("result", {"result": "no-check"}),
        ("choice", {"choice": 2}),
        ("condition", {"choice": 1}),
        ("causes", {"causes": {"toughness": 0}}),
        ("skill", {"causes": {"skill": 99}}),
        ("guard", {"guard": BOSS}),
        ("momentum", {"momentum": "both"}),
    ],
)
def test_bad_values_are_named(fight, field, values):
    with pytest.raises(RulesError) as error:
        fight.do("act", SCOUT, **{"target": GANGER, "result": "major", **values})
    assert error.value.field == field
