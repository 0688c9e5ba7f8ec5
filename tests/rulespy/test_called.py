"""Numbers called out in place of faces."""

import pytest

from rulespy import firefight, roanapur
from rulespy.checks import RulesError
from rulespy.dice import Called

BOXER = roanapur.Attacker(strength=3, dexterity=4, brawl=3)
THUG = roanapur.Target(defense_pool=4, stamina=2)


def called_steps(result):
    return [step.value for step in result.working if "called" in step.label]


@pytest.mark.parametrize("successes", range(10))
def test_called_successes_do_what_their_faces_would(successes):
    faces = roanapur.attack("punch", BOXER, THUG, [7] * successes + [1] * (9 - successes))
    called = roanapur.attack("punch", BOXER, THUG, Called(successes))
    assert (called.successes, called.hit, called.damage) == (successes, faces.hit, faces.damage)
    assert (called_steps(called), called_steps(faces)) == ([successes], [])


def test_rolled_damage_may_be_called_but_not_beyond_its_dice():
    hit = roanapur.attack("punch", BOXER, roanapur.Target(), Called(3), Called(2), rolled_damage=True)
    assert called_steps(hit) == [3, 2]
    with pytest.raises(RulesError, match=f"0 to {hit.damage_pool}, not 40"):
        roanapur.attack("punch", BOXER, roanapur.Target(), Called(3), Called(40), rolled_damage=True)


def test_initiative_mixes_called_successes_and_faces():
    fighters = [roanapur.Fighter("Ana", 1, 1, [7, 8]), roanapur.Fighter("Bo", 1, 1, Called(3))]
    assert roanapur.initiative(fighters).order == ("Bo", "Ana")


@pytest.mark.parametrize(("pool", "successes"), [(3, 7), (3, -1), (0, 1), (3, True), (3, "2")])
def test_successes_that_the_pool_cannot_give_are_refused(pool, successes):
    with pytest.raises(RulesError) as refused:
        roanapur.roll_pool(pool, Called(successes))
    assert refused.value.field == "dice"


def test_ten_again_has_no_highest_result():
    assert roanapur.roll_pool(1, Called(4), dice_rule="again").successes == 4


def test_a_called_total_is_the_sum_before_the_modifier():
    assert firefight.read_damage("2d6+3").total(Called(7)) == 10
    assert firefight.read_damage("1d6/2").total(Called(5)) == 3
    with pytest.raises(RulesError, match="2 to 12, not 13"):
        firefight.read_damage("2d6+3").total(Called(13))
