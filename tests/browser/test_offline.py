"""The offline copy, and the way from one build to the next."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import go_offline, ready, results, visit
from tests.support.building import build, copy_project
from tests.support.tracking import Tracking


@pytest.fixture
def page(phone):
    return phone(service_workers="allow")


def test_after_one_visit_everything_works_with_the_server_gone(page, host):
    page.goto("credits/")
    expect(page.locator(".rs-toasts")).to_contain_text("Ready to use offline", timeout=120_000)
    go_offline(page, host)
    assert results(visit(page, "endworld/stress", "damage=8&heat=6&system=Cannon&tech=base"))["to_next"] == [
        11
    ]
    page.get_by_role("link", name="Read the rule").tap()
    expect(page.locator("rules-calculator:not([own])[data-state=ready]").first).to_be_attached()
    page.goto("calculators/red-markets/attack?modifier=2")
    assert results(ready(page, "red-markets/attack"))["chance"] == 59
    page.goto("no/such/page/")
    page.wait_for_selector(f'a[href="{host.url}"]').click()
    expect(page.locator("footer")).to_contain_text("Ready to use offline", use_inner_text=True)


def test_it_is_installable(page):
    page.goto("rustpnk/")
    session = page.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    problems = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [each for each in problems if each["errorId"] != "in-incognito"] == []


def test_two_sites_on_one_origin_keep_apart(page, host, site):
    host.sites["/other/"] = site
    Tracking(page, "roanapur").add("Boxer")
    page.wait_for_selector("html[data-offline=ready]", timeout=120_000)
    page.goto(f"{host.origin}/other/fight/roanapur/")
    assert Tracking(page, "roanapur", visit=False).roster == []
    go_offline(page, host)
    assert Tracking(page, "roanapur").roster == ["Boxer"]


def test_an_update_is_offered_never_forced_and_the_fight_survives(page, host, tmp_path):
    project = copy_project(tmp_path)
    for file, old, new in [
        ("calculators/rustpnk/armour.py", "Armour left", "Second edition"),
        ("docs/credits.md", "# Credits", "# Second edition"),
    ]:
        (project / file).write_text((project / file).read_text("utf-8").replace(old, new), "utf-8")
    assert build(tmp_path / "site", project).returncode == 0

    Tracking(page, "roanapur").add("Boxer", "Thief")
    page.wait_for_selector("html[data-offline=ready]", timeout=120_000)
    host.sites["/club/rules/"] = tmp_path / "site"
    page.reload()
    expect(page.get_by_role("button", name="Update")).to_be_visible(timeout=120_000)
    page.get_by_role("button", name="Later").tap()

    other = page.context.new_page()
    other.goto("credits/")
    expect(other.locator("h1")).to_have_text("Credits")
    widget = visit(other, "rustpnk/armour")
    expect(widget).to_contain_text("Armour left")
    other.get_by_role("button", name="Update").tap()
    expect(other.locator("rules-calculator[data-state=ready]")).to_contain_text("Second edition")

    # The first tab still runs the old script, which must not be fed the new build's pages.
    expect(page.get_by_role("button", name="Reload")).to_be_visible()
    host.stop()
    page.evaluate("document.querySelector('a.rs-brand').href += 'calculators/rustpnk/armour/'")
    page.evaluate("document.querySelector('a.rs-brand').click()")
    expect(page.locator("rules-calculator[data-state=ready]")).to_contain_text("Second edition")
    assert Tracking(page, "roanapur").roster == ["Boxer", "Thief"]
