"""A whole Firefight on a phone, offline, with real dice."""

from playwright.sync_api import expect

from tests.support.browsing import go_offline
from tests.support.tracking import Tracking


def test_a_whole_fight(phone, host):
    page = phone(service_workers="allow")
    page.goto("firefight/")
    go_offline(page, host)
    fight = Tracking(page, "firefight")
    fight.add("Solo", "Ganger")
    fight.open("Solo", "New weapon")
    fight.apply(name="SMG", kind="automatic", damage="2d6+1", skill=6, rof=20, shots=30)
    fight.open("Ganger", "Edit")
    fight.apply(**{"armor.torso": "6"})

    # 4 + 8 + 3 for the fast draw beats 6 + 8.
    fight.press("Roll initiative")
    fight.press("Solo", fight.form)
    fight.fill(f1=[4], f2=[6])
    fight.assert_fits()
    fight.apply()
    assert fight.acting == "Solo"

    # REF 6 + skill 6, −3 for two actions, −3 for the fast draw, +3 for the burst: d10 + 9 against 15.
    fight.open("Solo", "Shoot")
    fight.fill(mode="burst", actions=2)
    expect(fight.form).to_contain_text("50% to hit")
    # 10 and 9 damage meet SP 6 and then 5. After BTM each wounds for 2.
    fight.fill(dice=[6], burst_die=[3], location_dice=[2, 4], damage_dice=[5, 4, 4, 4])
    fight.assert_fits()
    fight.apply()
    assert fight.log[0] == "Solo hits Ganger with 2 rounds: 4 damage, Light"
    fight.press("Ganger: 2 stun saves")
    fight.apply(stun_dice=[6, 2])
    fight.open("Solo", "Suppress")
    fight.press("Ganger", fight.form)
    fight.apply(rounds=16)
    expect(fight.card("Solo")).to_contain_text("11/30")
    fight.assert_fits()

    # Both add 8, and a borrowed parry wins the tie.
    fight.next()
    fight.open("Ganger", "Melee")
    fight.apply(parrying=True, dice=[5], defender_dice=[5])
    assert fight.log[0] == "Solo parries Ganger"

    # 16 rounds over 2 m need 9, but a 1 fails. 13 damage less SP 4 and BTM makes 11 in all.
    fight.press("Ganger: fire zone")
    fight.fill(dice=[1], hits_die=[1], location_dice=[3], damage_dice=[6, 6])
    fight.assert_fits()
    fight.apply()
    expect(fight.card("Ganger")).to_contain_text("Critical (11)")
    fight.press("Ganger: stun save")
    fight.apply(stun_dice=[4])

    # The Ganger's 10 + 5 beats 1 + 8, but the parry puts the Solo first.
    fight.next()
    fight.press("Roll initiative")
    fight.apply(f1=[1], f2=[10])
    assert fight.roster == ["Solo", "Ganger"]

    # The borrowed parry makes this the second action. 7 to the head, less BTM, doubles to 10.
    fight.open("Solo", "Shoot")
    fight.apply(mode="single", dice=[6], location_dice=[1], damage_dice=[3, 3])
    assert fight.log[0] == "Solo hits Ganger: 10 damage, dead"
    fight.undo()
    expect(fight.card("Solo")).to_contain_text("11/30")
    fight.redo()
    expect(fight.card("Solo")).to_contain_text("10/30")
    expect(fight.card("Ganger")).to_contain_text("Dead")
    fight.assert_fits()
