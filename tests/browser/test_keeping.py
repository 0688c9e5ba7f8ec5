"""What a calculator keeps from one visit, page or keystroke to the next, and what it lets go."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import ready, results, settled, visit

pytestmark = pytest.mark.slow
ATTACK = "roanapur/attack"
A_DAY_LATER = "{ const now = Date.now; Date.now = () => now() + 24 * 3600e3 }"


def field(widget, name):
    return widget.locator(f'[name="{name}"]').first


def press(widget, do, text=None):
    widget.locator(f"[data-do={do}]" + ("" if text is None else f'[data-text="{text}"]')).first.tap()
    settled(widget.page)


def beside_its_rule(page, name):
    link = visit(page, name).page.get_by_role("link", name="Read the rule")
    page.goto(link.evaluate("a => a.href"))
    return ready(page, name)


def test_a_ruling_reaches_the_roll_in_hand_after_back_a_reload_and_a_restart(page):
    widget = visit(page, ATTACK)
    field(widget, "move").select_option("kick")
    for name, text in (("defense_pool", "4"), ("dexterity", "3"), ("brawl", "2"), ("dice", "7 8 1 1 1")):
        field(widget, name).fill(text)
    assert results(widget)["hit"] is False
    address = page.url
    visit(page, "roanapur/rulings").get_by_label("Ties hit").check()
    settled(page)
    page.go_back()
    assert results(ready(page, ATTACK))["hit"] is True
    page.reload()
    assert results(ready(page, ATTACK))["hit"] is True
    restarted = page.context.new_page()
    restarted.goto(address)
    assert results(ready(restarted, ATTACK))["hit"] is True
    visit(page, "roanapur/rulings").get_by_label("Ties hit").uncheck()
    expect(restarted.locator("[data-result=hit]")).to_have_attribute("data-value", "false")


def test_a_day_later_the_numbers_are_there_and_the_verdict_is_not(page):
    widget = visit(page, ATTACK)
    field(widget, "brawl").fill("5")
    press(widget, "call", 4)
    assert results(widget)["hit"] is True
    page.add_init_script(A_DAY_LATER)
    page.reload()
    for widget in (ready(page, ATTACK), visit(page, ATTACK)):
        assert (results(widget)["pool"], results(widget).get("hit")) == (11, None)


def test_an_example_is_a_visit_with_a_way_back(page):
    name = "firefight/initiative"
    widget = beside_its_rule(page, name)
    field(widget, "name").fill("Our Nomad")
    for leave in (lambda: press(widget, "leave"), page.reload):
        page.locator(f'[data-try="{name}"]').first.tap()
        expect(widget).to_contain_text("An example.")
        field(widget, "ref").fill("2")
        settled(page)
        leave()
        expect(field(ready(page, name), "name")).to_have_value("Our Nomad")
        expect(field(widget, "ref")).to_have_value("0")


def test_a_link_replaces_the_players_numbers_only_when_they_keep_it(page):
    field(visit(page, ATTACK), "brawl").fill("9")
    press(visit(page, ATTACK, "dexterity=1&brawl=1"), "roll")
    assert results(visit(page, ATTACK))["pool"] == 15
    press(visit(page, ATTACK, "dexterity=1&brawl=1"), "keep")
    assert results(visit(page, ATTACK))["pool"] == 4


def test_a_hit_is_carried_by_its_button_a_chip_leads_to_what_wore_and_undo_takes_it_back(page):
    widget = visit(page, "firefight/damage")
    field(widget, "armor").fill("12")
    field(widget, "damage").select_text()
    page.keyboard.type("22")
    widget.get_by_role("button", name="Next hit: 8 damage so far, torso SP 11").tap()
    widget.get_by_role("button", name="Torso SP: 11").tap()
    expect(field(widget, "torso")).to_be_in_viewport(ratio=1)
    press(widget, "undo")
    assert (results(widget)["wound"], results(widget)["sp"]) == (8, 12)
    # Both keystrokes are one step.
    press(widget, "undo")
    expect(field(widget, "damage")).to_have_value("0")


def test_a_links_rulings_outlast_an_edit_and_a_look_at_the_rule(page):
    tie = "move=kick&dexterity=3&brawl=2&defense_pool=4&dice=7+8+1+1+1&ties_hit=yes"
    # First with no numbers of the player's own, then as a visit.
    for strength in ("2", "3"):
        widget = visit(page, ATTACK, tie)
        field(widget, "strength").fill(strength)
        settled(page)
        page.get_by_role("link", name="Read the rule").tap()
        page.wait_for_url(lambda url: "calculators/" not in url)
        page.go_back()
        page.wait_for_selector("rules-calculator[own][data-state=ready]")
        assert results(widget)["hit"] is True
        expect(widget).to_contain_text("Not your table's rulings")
    expect(widget).to_contain_text("From a link.")


def test_an_initiative_order_stays_through_other_pages_and_the_next_day(page):
    widget = visit(page, "firefight/initiative")
    press(widget, "face", 3)
    press(widget, "face", 8)
    page.add_init_script(A_DAY_LATER)
    visit(page, "firefight/shot")
    assert results(visit(page, "firefight/initiative"))["order"] == ["Fighter 2", "Fighter 1"]


def test_undo_brings_back_real_dice_that_were_rolled_over(page):
    widget = visit(page, "firefight/shot", "mode=burst&ref=8&skill=5&dice=7&burst_die=3")
    before = results(widget)
    press(widget, "roll")
    press(widget, "undo")
    assert results(widget) == before
    expect(field(widget, "burst_die")).to_have_value("3")


@pytest.mark.parametrize("width", [360, 1200])
def test_the_keys_stay_under_the_thumb_as_the_form_grows(phone, width):
    page = phone(viewport={"width": width, "height": 740})
    widget = visit(page, "firefight/melee", "move=kick&ref=9&skill=9")
    key = widget.locator('[data-do=face][data-text="5"]')
    key.scroll_into_view_if_needed()
    box, keys = key.bounding_box(), widget.locator(".rs-tray-keys")
    place = keys.bounding_box()
    for _ in range(3):
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        settled(page)
        assert keys.bounding_box() == pytest.approx(place, abs=1)
        expect(widget.get_by_role("status")).to_be_in_viewport(ratio=1)
    assert results(widget)["damage"] == 5


def test_the_usual_roll_is_two_taps_from_the_home_page(page):
    widget = visit(page, "roanapur/resist")
    field(widget, "composure").fill("6")
    pool = results(widget)["pool"]
    page.goto("")
    usual = page.locator("rules-yours a")
    expect(usual).to_be_in_viewport(ratio=1)
    usual.tap()
    widget = ready(page, "roanapur/resist")
    expect(widget.locator("[data-do=roll]")).to_be_in_viewport(ratio=1)
    press(widget, "roll")
    assert results(widget)["pool"] == pool
    assert "successes" in results(widget)
