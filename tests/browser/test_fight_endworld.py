"""A whole EndWorld fight on a phone, offline."""

from playwright.sync_api import expect

from tests.support.browsing import go_offline
from tests.support.tracking import Tracking


def test_a_whole_fight_offline(phone, host):
    page = phone(service_workers="allow")
    page.goto("")
    go_offline(page, host)
    table = Tracking(page, "endworld")
    table.add("Lancer", "Tank")
    table.add("Scout", kind="person")
    table.open("Lancer", "Fit weapon")
    table.apply(model="Railgun", sector="Limbs")
    table.open("Tank", "Fit shield")
    table.assert_fits()
    table.apply()

    table.open("Lancer", "Attack")
    table.fill(distance=300)
    expect(table.form).to_contain_text("100% to hit")
    table.assert_fits()
    table.apply(dice=[3, 3, 5, 8, 9])
    table.open("Tank", "Attack")
    table.apply(target="Scout", dice=[1, 4, 5, 8, 9])
    table.open("Scout", "Dodge")
    table.apply(dice=[2, 4, 6, 7, 10])
    assert table.log[:3] == ["Scout dodges: 10", "Tank attacks Scout: 9", "Lancer attacks Tank: 8"]
    table.assert_fits()

    table.next()
    assert table.acting == "Scout"
    table.next()
    table.press("Resolve Tank's attack")
    assert table.log[0] == "Tank hits only the vicinity of Scout"
    table.next()
    table.press("Resolve Lancer's attack")
    table.fill(defender="Limbs", armor_dice=[1, 3, 5, 8, 10])
    table.assert_fits()
    table.apply()
    # 22, less 3 for the shield, less half of 3 + 3.
    assert table.log[0] == "Lancer hits Tank's Limbs: 16 stress, Drive Damaged"

    table.next()
    table.open("Tank", "Dodge")
    expect(table.form).to_contain_text("Roll 6 dice")
    table.apply(dice=[1, 2, 3, 7, 8, 9])
    table.open("Lancer", "Attack")
    table.apply(called="@Limbs", dice=[2, 5, 6, 7, 9, 10])
    for _ in range(3):
        table.next()
    page.reload()
    table = Tracking(page, "endworld", visit=False)
    table.press("Resolve Lancer's attack")
    table.apply(armor_dice=[2, 4, 6, 8, 9])
    # The shield is down, and the worn armor stops half of 2 + 4.
    assert table.log[0] == "Lancer hits Tank's Limbs: 19 stress, Drive Disabled"
    table.press("Pick Tank's malfunction")
    table.apply(pick="actuator-jam")
    table.card("Tank").locator(".rs-fighter").click()
    expect(table.card("Tank")).to_contain_text("15 more to Destroyed")
    table.assert_fits()
    table.open("Tank", "Out of the fight")
    expect(table.card("Tank")).to_have_class("rs-out")
