"""Taking a next step in a phone's browser."""

from tests.support.browsing import ready, results, visit


def test_a_step_keeps_what_was_entered_there_and_its_link_alone_does_not(page):
    visit(page, "rustpnk/armour").get_by_label("Boxes on track", exact=True).fill("5")
    page.wait_for_url("**/*track=5*")
    step = visit(page, "rustpnk/result", "action=defend&result=minor").locator("[data-next]")
    link = step.get_attribute("href")
    step.tap()
    page.wait_for_url("**/*track=5*")
    assert results(ready(page, "rustpnk/armour"))["armour_left"] == 5
    page.reload()
    assert results(ready(page, "rustpnk/armour"))["armour_left"] == 5
    page.goto(link)
    assert results(ready(page, "rustpnk/armour"))["armour_left"] == 0
