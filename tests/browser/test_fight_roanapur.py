"""A whole Roanapur Quest fight on a phone, offline, with real dice."""

from playwright.sync_api import expect

from tests.support.browsing import go_offline
from tests.support.tracking import Tracking


def shows(fight, name, *tags):
    for tag in tags:
        expect(fight.card(name).locator(".rs-fighter")).to_contain_text(tag)


def test_a_fight_from_names_to_a_knockout(phone, host):
    page = phone(service_workers="allow")
    page.goto("")
    go_offline(page, host)
    fight = Tracking(page, "roanapur")
    fight.add("Thug", "Boxer")
    fight.open("Boxer", "Edit")
    fight.fill(strength=3, dexterity=4, wits=3, brawl=2, **{"merits.defense": 3})
    fight.assert_fits()
    fight.apply()

    fight.press("Roll initiative")
    fight.fill(**{"dice-f1": [7, 3, 3, 1], "dice-f2": [10, 6, 5, 4, 3, 2, 1]})
    fight.assert_fits()
    fight.apply()
    fight.next()
    shows(fight, "Boxer", "DV 3", "3 actions left")
    assert fight.roster == ["Boxer", "Thug"]

    # A Slap is 4 + 2 + 2 dice against DV 1. Strength 3, less Stamina 2, is 1 bashing.
    fight.open("Boxer", "Attack")
    fight.fill(move="slap")
    expect(fight.form).to_contain_text("8 dice, 2 successes needed")
    fight.assert_fits()
    fight.apply(dice=[9, 8, 6, 5, 4, 3, 2, 1])
    shows(fight, "Thug", "Hurt 1/7")
    fight.press("Thug: Stun roll")
    fight.apply(dice=[7, 3, 2, 1])

    # A Grapple as the second attack is 4 + 2 − 2 − 1 dice.
    fight.open("Boxer", "Attack")
    fight.apply(move="grapple", dice=[10, 3, 2])
    fight.open("Boxer", "Choke")
    shows(fight, "Boxer", "DV 1", "0 actions left", "Chokes Thug, 0/6")
    fight.assert_fits()

    # The Thug's Punch is 2 + 1 + 2 dice. Two successes beat the holder's DV 1.
    fight.next()
    fight.open("Thug", "Attack")
    fight.apply(dice=[3, 3, 5, 8, 9])
    shows(fight, "Boxer", "Hurt 1/7")

    fight.next()
    fight.press("Roll for control")
    fight.fill(dice=[8, 7, 4, 3, 2, 1], target_dice=[10, 2, 1])
    fight.assert_fits()
    fight.apply()
    shows(fight, "Thug", "Choked by Boxer, 1/6")

    page.reload()
    fight = Tracking(page, "roanapur", visit=False)
    fight.open("Boxer", "Throw")
    shows(fight, "Thug", "Prone")
    fight.press("Thug: Stun roll")
    fight.apply(dice=[6, 3, 2, 1])
    shows(fight, "Thug", "Stunned")

    # A Stomp is 4 + 2 + 4 dice. Strength 3 + 4, less Stamina 2, is 5 bashing.
    fight.open("Boxer", "Attack")
    fight.apply(move="stomp", dice=[9, 7, 6, 6, 5, 4, 3, 2, 1, 1])
    shows(fight, "Thug", "Hurt 6/7, −4")
    fight.next()
    shows(fight, "Thug", "0 actions left")
    shows(fight, "Boxer", "DV 2")
    fight.next()
    shows(fight, "Boxer", "DV 3")

    fight.open("Boxer", "Attack")
    fight.apply(move="punch", dice=[10, 6, 5, 4, 3, 2, 1, 1])
    shows(fight, "Thug", "Out", "Incapacitated")
    expect(fight.widget).to_contain_text("Boxer's Punch hits Thug for 2 bashing: incapacitated")
    fight.assert_fits()
    fight.undo()
    shows(fight, "Thug", "Hurt 6/7")
