import pytest

from rulespy import RulesError
from rulespy import red_markets as rm

MOB = rm.Mob(5, 4)

REFUSED = [
    ("modifier", lambda: rm.resolve_check("2")),
    ("black", lambda: rm.resolve_check(0, 11, 1)),
    ("red", lambda: rm.resolve_automatic_hit(None, 0)),
    ("will", lambda: rm.resolve_check(will=None)),
    ("charges", lambda: rm.resolve_attack(charges=0)),
    ("extra_charges", lambda: rm.resolve_dodge(charges=3, extra_charges=3)),
    ("kind", lambda: rm.resolve_attack(kind="lethal")),
    ("critical_doubles", lambda: rm.resolve_attack(critical_doubles="no")),
    ("potential", lambda: rm.resolve_untrained(31)),
    ("damage", lambda: rm.apply_damage(-1, "head")),
    ("location", lambda: rm.apply_damage(1, "tail")),
    ("stun", lambda: rm.apply_damage(1, "head", kill=6, stun=5)),
    ("location", lambda: rm.assess_health([rm.Wound("head"), rm.Wound("head")])),
    ("hit", lambda: rm.assess_health([], 5)),
    ("reds", lambda: rm.order_initiative([], [rm.Force("A"), rm.Force("B")], [3])),
    ("takers", lambda: rm.order_initiative(["Scout"])),
    ("rerolls", lambda: rm.order_initiative([rm.Taker("A", 0, 1)] * 2, ties="reroll", rerolls=[1])),
    ("other_twitches", lambda: rm.plan_round("full-offense", other_twitches=1)),
    ("twitches", lambda: rm.spend_action(rm.Actions(twitches=-1), "tactic")),
    ("successes", lambda: rm.advance_task(rm.Task(rounds=2, successes=2))),
    ("rounds", lambda: rm.advance_task(rm.Task())),
    ("needs_check", lambda: rm.advance_task(rm.Task(successes=2, needs_check=False))),
    ("progress", lambda: rm.advance_task(rm.Task(rounds=2, progress=2))),
    ("dice", lambda: rm.gather_mob([3, 11])),
    ("mass", lambda: rm.advance_mob(rm.Mob(0, 3))),
    ("distance", lambda: rm.peel_mob(MOB, 0)),
    ("rolled", lambda: rm.peel_mob(MOB, 2, rolled=5)),
    ("noise", lambda: rm.lure_mob(MOB, 2, noise=[3])),
    ("rations", lambda: rm.keep_luring(2, -1)),
    ("level", lambda: rm.chum_mob(1, 2, level=1)),
    ("marked", lambda: rm.lose_humanity(1, marked=16)),
    ("track", lambda: rm.resolve_self_control(1, track="sanity")),
]


@pytest.mark.parametrize(("field", "call"), REFUSED)
def test_a_bad_argument_is_refused_by_name(field, call):
    with pytest.raises(RulesError) as refusal:
        call()
    assert refusal.value.field == field


def test_a_bad_fighter_is_refused_by_row():
    with pytest.raises(RulesError) as refusal:
        rm.order_initiative([rm.Taker("Scout"), rm.Taker("Medic", 31)])
    assert (refusal.value.field, refusal.value.row) == ("spd", 1)
