"""Calculators that are filled from a player's own sheet."""

from playwright.sync_api import expect

from tests.support.browsing import follow_link, ready, results
from tests.support.sheets import Sheet
from tests.support.tracking import stored


def test_calculators_open_with_my_character_as_they_now_stand_and_never_change_them(page):
    sheet = Sheet(page, "firefight").add("Vex: REF 9, BODY 8, torso SP 12; Pistol 2d6, skill 5")
    # 22 less SP 12 and BTM 3.
    sheet.hit("torso", 22).faces(1)
    stored(page)
    other = page.context.new_page()
    other.goto("calculators/firefight/turn/")
    turn = ready(other, "firefight/turn")
    expect(turn.locator("[data-from=Vex] [name=wounds]")).to_have_value("7")
    expect(turn.locator("[name=skill]")).to_have_value("5")

    follow_link(other, "../initiative/")
    order = ready(other, "firefight/initiative")
    # A Serious wound takes 2 off REF.
    expect(order.locator("[name=ref]").first).to_have_value("7")
    order.get_by_role("button", name="Undo").tap()
    expect(order.get_by_label("Character", exact=True)).to_have_value("")

    follow_link(other, "../damage/")
    damage = ready(other, "firefight/damage")
    damage.get_by_label("Target", exact=True).select_option("Vex")
    expect(damage.locator("[name=armor]")).to_have_value("11")
    damage.locator("[name=damage]").fill("17")
    assert (results(damage)["wound"], results(damage)["state"]) == (3, "critical")
    damage.locator("[data-do=carry]").tap()
    expect(damage.locator("[name=wounds]")).to_have_value("10")
    assert sheet.me["wounds"] == 7
    sheet.hit("left-leg", 5).faces(1)
    expect(damage.locator("[name=wounds]")).to_have_value("9")
