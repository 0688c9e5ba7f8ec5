"""A whole Red Markets fight on a phone, offline."""

from playwright.sync_api import expect

from tests.support.browsing import go_offline
from tests.support.tracking import Tracking


def test_a_whole_fight_offline(phone, host):
    page = phone(service_workers="allow")
    page.goto("")
    go_offline(page, host)
    table = Tracking(page, "red-markets")
    table.add("Medic", "Scout")
    table.add("Raider", kind="part-time")
    table.press("New mob")
    table.apply(victim="Medic", dice=[7, 4])
    table.press("Roll initiative")
    table.fill(f1=[3], f2=[9], reds=[8])
    table.assert_fits()
    table.apply()
    assert table.roster == ["Scout", "Raider", "Medic", "Mob"]

    table.next()
    table.open("Scout", "Full offense")
    table.open("Scout", "Attack")
    table.fill(target="Raider", extra_charges=2)
    expect(table.form).to_contain_text("67% to hit")
    table.assert_fits()
    table.apply(black=[5], red=[7])
    assert table.log[0] == "Scout hits Raider for 5 Kill, torso"
    table.open("Medic", "Freebie")
    table.apply()

    table.next()
    table.open("Raider", "Attack")
    expect(table.form).to_contain_text("Scout has no twitch")
    table.apply(black=[6], red=[6])
    assert table.log[0] == "Raider hits Scout automatically for 6 Kill, left arm"

    table.next()
    table.open("Medic", "Start a task")
    table.assert_fits()
    table.apply(name="Lock", length=3)
    table.next()
    expect(table.card("Mob")).to_contain_text("Shamble 3")

    table.next()
    expect(table.bar).to_contain_text("late tactic")
    table.open("Scout", "Peel")
    table.apply()
    assert table.log[0] == "Scout peels 3 off Mob, as Mob 2"

    table.next()
    expect(table.card("Medic")).to_contain_text("Lock 1/3")
    table.open("Scout", "Lure")
    table.apply(distance=5, black=[7], red=[3])
    table.press("Scout's noise: roll a mob")
    table.apply(dice=[2, 9])
    table.next()
    table.open("Raider", "Attack")
    table.fill(target="Medic")
    expect(table.form).to_contain_text("Interrupts the task")
    table.assert_fits()
    table.apply(black=[5], red=[5])
    expect(table.card("Medic")).to_contain_text("Maimed")
    expect(table.card("Medic")).to_contain_text("Lock 0/3")

    page.reload()
    table = Tracking(page, "red-markets", visit=False)
    assert table.acting == "Raider"
    expect(table.card("Medic")).to_contain_text("No twitch")
    table.undo()
    expect(table.card("Medic")).to_contain_text("Lock 1/3")
    table.redo()

    table.next()
    table.open("Medic", "Attack")
    table.apply(target="Raider", black=[5], red=[2])
    assert table.log[0] == "Medic hits Raider for 5 Kill, right leg: Drops"
    expect(table.card("Raider")).to_contain_text("Out")
    table.assert_fits()
