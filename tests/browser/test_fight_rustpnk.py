"""One whole Rustpnk fight on a phone, offline."""

from playwright.sync_api import expect

from tests.support.browsing import go_offline, results
from tests.support.tracking import Tracking


def test_a_fight_from_names_to_a_defeat(phone, host):
    page = phone(service_workers="allow")
    page.goto("")
    go_offline(page, host)
    fight = Tracking(page, "rustpnk")
    fight.add("Scout", "Medic")
    fight.add("Ganger", kind="enemy")
    fight.open("Medic", "Edit")
    fight.apply(armour_track=3, armour_plus=1)
    fight.next()
    expect(fight.bar).to_contain_text("Players have Momentum")
    assert fight.acting == "Scout"
    fight.assert_fits()

    # Skill 3 and a weapon feature against Toughness 2. A Minor Wound is 1 tally of 4, and loses Momentum.
    fight.open("Scout", "Attack")
    fight.fill(skill=3, gear=1)
    expect(fight.form).to_contain_text("4 PLUS, 2 MINUS")
    fight.assert_fits()
    fight.fill(result="minor")
    fight.assert_fits()
    fight.apply()
    expect(fight.card("Ganger")).to_contain_text("Wounds 1 of 4")
    expect(fight.bar).to_contain_text("Enemies have Momentum")

    # The Medic has had no turn, so is the target: Skill 2 and Armour 1. One box makes Level Two a Level One.
    fight.next()
    assert fight.acting == "Ganger"
    fight.open("Ganger", "Attack")
    assert results(fight.form) == {"plus": 3, "minus": 2}
    fight.fill(result="failure", feature="Inflict Knocked Down")
    fight.press("Mark 1", fight.form)
    fight.assert_fits()
    fight.apply()
    for tag in ("Armour 2 of 3", "Level One", "Knocked Down"):
        expect(fight.card("Medic")).to_contain_text(tag)

    # After a Seize, the same Minor Wound cannot lose Momentum.
    fight.press("Seize Momentum")
    fight.assert_fits()
    fight.apply(actor="Medic", acts="Scout")
    expect(fight.card("Medic")).to_contain_text("0 Action Points")
    fight.open("Scout", "Attack")
    assert results(fight.form) == {"plus": 4, "minus": 2}
    fight.apply(result="minor")
    expect(fight.bar).to_contain_text("Players have Momentum")

    page.reload()
    fight = Tracking(page, "rustpnk", visit=False)
    expect(fight.card("Ganger")).to_contain_text("Wounds 2 of 4")

    # Knocked Down costs the Medic a die. A Level Two Wound makes 4 tallies.
    fight.next()
    assert fight.acting == "Medic"
    fight.open("Medic", "Attack")
    assert results(fight.form) == {"plus": 2, "minus": 3}
    fight.apply(result="major")
    expect(fight.card("Ganger")).to_contain_text("Defeated")
    assert fight.log[0] == "Medic, Attack (Major Success): Ganger is defeated"
    fight.assert_fits()

    fight.undo()
    expect(fight.card("Ganger")).to_contain_text("Wounds 2 of 4")
    fight.redo()
    expect(fight.widget).to_contain_text("No enemy is left.")
