"""The library, its hand-over and its backup, in the page."""

import json
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks import people
from sitegen import PROJECT
from tests.browser.test_accessibility import AXE, faults
from tests.browser.test_storage import DISK_FREED, DISK_FULL, clear_site_data
from tests.support.browsing import go_offline
from tests.support.preparing import Preparing, backup_of
from tests.support.tracking import Tracking, stored

GAME = "roanapur"
DECODE = """async image => {
    await image.decode();
    const side = 2 * image.clientWidth;
    const canvas = new OffscreenCanvas(side, side).getContext("2d");
    canvas.drawImage(image, 0, 0, side, side);
    return jsQR(canvas.getImageData(0, 0, side, side).data, side, side).data;
}"""


@pytest.fixture
def library(page):
    library = Preparing(page, GAME)
    library.add("Boxer: Str 3", "Thief: Dex 4")
    return library


def another_tab(library):
    return Preparing(library.page.context.new_page(), library.game)


def scanned(library):
    library.page.add_script_tag(path=PROJECT / "node_modules" / "jsqr" / "dist" / "jsQR.js")
    return library.widget.locator(".rs-code img").evaluate(DECODE)


def test_three_taps_make_a_fight_and_the_one_before_can_be_gone_back_to(library):
    library.encounter("Dock ambush", "3x Thug: Str 2")
    before, fight = library.records, Tracking(library.page, GAME)
    expect(fight.widget.locator("[data-character=Boxer]")).to_be_visible()
    for label in ("The party (2)", "Dock ambush", "Start"):
        fight.press(label)
    fight.show_roster()
    everyone = fight.roster
    assert sorted(everyone) == ["Boxer", "Thief", "Thug 1", "Thug 2", "Thug 3"]
    assert library.records == before
    fight.press("New fight")
    fight.press("Done")
    assert sorted(fight.roster) == ["Boxer", "Thief"]
    fight.click(fight.widget.locator("[data-key=fight]", has_text="Dock ambush"))
    assert fight.roster == everyone


def test_only_the_last_five_fights_are_kept(page):
    fight = Tracking(page, GAME)
    for number in range(6):
        fight.add(f"{number + 2}x Thug: enemy")
        fight.press("New fight")
        fight.press("Done")
        expect(fight.widget.locator("[data-key=fight]").first).to_contain_text(f"of {number + 2},")
    expect(fight.widget.locator("[data-key=fight]")).to_have_count(5)


def test_a_fighter_saved_from_a_card_reaches_an_open_library_and_can_be_taken_back(library):
    fight = Tracking(library.page.context.new_page(), GAME)
    fight.add("Boxer: Str 5")
    fight.open("Boxer", "Save to the library")
    expect(library.widget).to_contain_text("Strength 5")
    fight.press("Undo save")
    expect(library.widget).to_contain_text("Strength 3")


def test_an_edit_reaches_encounters_and_a_deletion_spares_them_and_both_are_undone(library):
    library.show("enemy")
    library.open("Dock hand")
    library.press("Done")
    assert "Dock hand" not in library.lines
    library.add("Thug: Str 2")
    library.encounter("Gate", "Thug: Str 2")
    before = library.records
    library.show("enemy")
    library.open("Thug")
    library.fill(name="Brute", strength=5)
    library.press("Save")
    assert "Thug" not in json.dumps(library.records)
    library.open("Brute")
    library.press("Delete")
    assert "Brute" not in library.lines
    assert library.records[-1]["members"][0]["line"].startswith("Brute: enemy, Strength 5")
    library.undo()
    library.undo()
    assert library.records == before


def test_an_edit_survives_a_killed_tab_and_never_overwrites_another_tabs(library):
    other = another_tab(library)
    other.open("Boxer")
    library.open("Boxer")
    other.fill(strength=4)
    other.press("Save")
    library.fill(strength=5)
    page = library.page.context.new_page()
    library.page.close()
    library = Preparing(page, GAME)
    library.press("Save")
    expect(library.widget.locator("[data-clash=Boxer] dd")).to_have_text(["Strength 4", "Strength 5"])
    library.press("Keep both of Boxer")
    assert "Strength 4" in library.lines["Boxer"]
    assert "Strength 5" in library.lines["Boxer 2"]


def test_undo_leaves_what_another_tab_has_changed_since(library):
    other = another_tab(library)
    other.open("Thief")
    other.fill(dexterity=5)
    other.press("Save")
    library.undo()
    assert "changed in another tab" in library.alert
    assert "Dexterity 5" in library.lines["Thief"]
    library.undo()
    assert list(library.lines) == ["Thief"]


def test_full_storage_is_named_and_what_was_typed_stays(library):
    library.page.evaluate(DISK_FULL)
    library.add("Lookout: Wits 4")
    assert "Not saved" in library.alert
    assert "The disk is full" in library.alert
    library.open("Boxer")
    library.fill(name="Champ")
    library.press("Save")
    assert list(library.lines) == ["Boxer", "Thief"]
    library.page.evaluate(DISK_FREED)
    library.press("Save", "Add")
    assert library.names == ["Champ", "Lookout", "Thief"]


def test_a_scanned_encounter_opens_offline_and_is_saved_only_when_added(library, phone, host):
    library.encounter('Café <b>"&" 🎲', "3x Zoë #1 + 50%: Str 4", "Boss")
    library.open('Café <b>"&" 🎲')
    library.press("Share", "Copy link")
    link = scanned(library)
    assert link == library.page.evaluate("navigator.clipboard.readText()")
    page = phone(service_workers="allow")
    page.goto("./")
    go_offline(page, host)
    receiver = Preparing(page, GAME, link)
    expect(receiver.widget).to_contain_text("3 × Zoë #1 + 50%")
    assert receiver.records == []
    receiver.press("Add to my library")
    assert receiver.records == library.records[-1:]
    assert "?" not in page.url
    receiver.open('Café <b>"&" 🎲')
    receiver.press("Share")
    assert scanned(receiver) == link


def test_a_party_too_large_for_a_code_goes_by_the_share_sheet_or_a_file(page, phone):
    page.add_init_script("navigator.share = async (shared) => { window.shared = shared }")
    library = Preparing(page, "endworld")
    library.add(*people.party("endworld")[:2])
    library.press("Share the party")
    assert parse_qs(urlsplit(scanned(library)).query)["add"] == list(library.lines.values())
    library.press("Close")
    library.add(*people.party("endworld")[2:])
    library.press("Share the party", "Share…")
    expect(library.widget).to_contain_text("too large for a QR code")
    expect(library.widget.locator("img")).to_have_count(0)
    assert parse_qs(urlsplit(page.evaluate("shared.url")).query)["add"] == list(library.lines.values())
    receiver = Preparing(phone(), "endworld")
    receiver.restore(library.download("Save as a file"))
    assert receiver.lines == library.lines


def test_a_link_with_a_bad_value_says_so_and_offers_nothing(page):
    library = Preparing(page, GAME, f"characters/{GAME}/?{urlencode({'add': ['Al', 'Bo: Str 99']}, True)}")
    expect(library.widget.locator("[data-error]")).to_contain_text("Bo")
    expect(library.widget.locator("[data-do=accept]")).to_have_count(0)


def test_an_encounter_links_to_its_match_against_the_party(library):
    library.encounter("Gate", "2x Thug")
    library.open("Gate")
    library.page.route("**/match/**", lambda route: route.fulfill(body="A match"))
    library.press("Would the party win?")
    library.page.wait_for_url(f"**/match/{GAME}/?*")
    sides = parse_qs(urlsplit(library.page.url).query)
    assert [line.partition(":")[0] for line in sides["a"] + sides["b"]] == ["Boxer", "Thief", "2x Thug"]


def test_restoring_twice_doubles_and_loses_nothing_and_shows_the_clash(library):
    backup = library.download("Backup", "Back up")
    library.press("Close")
    library.add("Lookout")
    library.open("Boxer")
    library.fill(strength=5)
    library.press("Save")
    library.open("Thief")
    library.press("Delete")
    library.restore(backup)
    assert library.last == "Added Thief. 1 clashed."
    library.restore(backup)
    assert library.last == "Added nothing. 1 was here already. 1 clashed."
    assert list(library.lines) == ["Boxer", "Lookout", "Thief"]
    library.press("Use new Boxer")
    assert "Strength 3" in library.lines["Boxer"]
    library.undo()
    library.undo()
    assert list(library.lines) == ["Boxer", "Lookout"]
    assert "Strength 5" in library.lines["Boxer"]


def test_two_hundred_from_two_tabs_come_back_with_another_games_fight_and_rulings(page, host):
    fight = Tracking(page, "rustpnk")
    fight.add("Vex")
    stored(page)
    key, ruling = "rulespy:/club/rules/:rulings:rustpnk", '[["some_ruling","yes"]]'
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, ruling])
    library = Preparing(page, GAME)
    other = another_tab(library)
    for tab, first in ((library, 0), (other, 50), (library, 100), (other, 150)):
        tab.add("\n".join(f"Hand {first + number}: Str 3" for number in range(50)))
    other.page.close()
    before, backup = library.lines, library.download("Backup", "Back up")
    assert library.last == "Backed up 200 characters, 1 fight, 1 ruling."
    clear_site_data(page, host)
    library = Preparing(page, GAME)
    library.restore(backup)
    assert library.last.startswith("Added 200 characters, 1 fight, 1 ruling.")
    assert page.evaluate("key => localStorage.getItem(key)", key) == ruling
    library.restore(backup)
    assert library.last == "Added nothing. 202 were here already."
    assert library.lines == before
    library.fill(search="HAND 199")
    assert library.names == ["Hand 199"]
    library.fill(search="")
    while library.widget.locator("[data-do=more]").count():
        library.click(library.widget.locator("[data-do=more]"))
    assert library.names == [f"Hand {number}" for number in range(200)]
    fight = Tracking(page, "rustpnk")
    fight.click(fight.widget.locator("[data-key=fight]"))
    assert fight.roster == ["Vex"]


def test_a_backup_saved_again_by_an_editor_doubles_nothing(library):
    library.add("Zoë")
    text = library.download("Backup", "Back up").decode()
    library.restore(text.replace("ë", "e\u0308").replace("\n", "\r\n").encode("utf-16"))
    assert library.last == "Added nothing. 3 were here already."


def test_a_bad_backup_names_its_fault_and_changes_nothing(library):
    good, before = backup_of(GAME, ["Lookout"]), library.records
    for content, cause in [
        (json.dumps(good).encode()[:-20], "cut short"),
        ({**good, "version": 2}, "newer Rulespy"),
        ({"format": "rulespy-fight"}, "It is one fight"),
        (backup_of("chess"), "chess"),
        (backup_of(GAME, [3]), "games.roanapur.characters"),
        (backup_of(GAME, ["Lookout", "Giant: Str 99"]), "Giant"),
        (backup_of(GAME, ["Bard: Str 2, Lute 3"]), "Lute 3"),
        (backup_of(GAME, ["Lookout"], [{"name": "", "lines": []}]), "games.roanapur.encounters"),
        (backup_of(GAME, ["Lookout"], fights=[{"when": "2026-01-01", "fight": {}, "log": []}]), "damaged"),
    ]:
        library.restore(content)
        assert cause in library.alert
        assert library.records == before


def test_each_screen_is_accessible_and_fits_a_phone(page):
    page.add_init_script(path=AXE)
    library, found = Preparing(page, GAME), []
    library.add("W" * 60, "W" * 60 + ": Str 5")
    for step in (
        lambda: None,
        lambda: library.press("Close"),
        lambda: library.open("W" * 60),
        lambda: library.press("Share"),
        lambda: (library.press("Close", "Done"), library.encounter("Gate", "Thug"), library.open("Gate")),
    ):
        step()
        found += faults(page)
    assert not found, "\n".join(found)


def test_a_page_of_rules_loads_none_of_the_library(page, host):
    page.goto("roanapur/quick-reference/")
    page.wait_for_load_state("networkidle")
    assert not [
        path for path, _ in host.sent if any(word in path for word in ("library", "characters", "qr."))
    ]
