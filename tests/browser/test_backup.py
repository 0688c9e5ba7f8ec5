"""Back up holds everything, Restore takes whatever it wrote, and released storage still opens."""

import json
from datetime import date

import pytest
from playwright.sync_api import expect

from tests.browser.test_library import GAME, SAVES, another_tab
from tests.browser.test_storage import DISK_FULL, clear_site_data
from tests.support.preparing import Preparing, backup_of
from tests.support.tracking import Tracking, stored

pytestmark = pytest.mark.slow
PUT = """async ({local, databases}) => {
    for (const [key, text] of Object.entries(local)) localStorage[`rulespy:/club/rules/:${key}`] = text;
    for (const [name, records] of Object.entries(databases)) {
        const opening = indexedDB.open(`rulespy:/club/rules/:${name}`);
        opening.onupgradeneeded = () => {
            const store = opening.result.createObjectStore("records");
            for (const [key, value] of records) store.put(value, key);
        };
        await new Promise(done => (opening.onsuccess = done));
        opening.result.close();
    }
}"""


def saved(name):
    return json.loads((SAVES / name).read_text("utf-8"))


def holding(page, storage):
    page.goto("licences.txt")
    page.evaluate(PUT, storage)
    return Preparing(page, GAME)


@pytest.fixture
def library(page):
    library = Preparing(page, GAME)
    library.add("Boxer: Str 3", "Thief: Dex 4")
    return library


def test_the_first_releases_storage_and_its_backup_open_whole_and_are_known_for_the_same(page, phone):
    backup, library = saved("backup.v1.json"), holding(page, saved("stored.v1.json"))
    library.restore(backup)
    assert library.last == "Added nothing. 23 were here already."
    fresh = Preparing(phone(), GAME)
    fresh.restore(backup)
    assert fresh.last.startswith("Added 10 characters, 5 encounters, 7 fights, 1 ruling.")
    assert fresh.lines == library.lines
    fight = Tracking(page, GAME)
    assert fight.roster == [each["name"] for each in backup["games"][GAME]["fights"][0]["fight"]["fighters"]]
    fight.undo()
    assert "Zoë" not in fight.roster


def test_format_2_fights_are_restored_once_however_often_they_come(page):
    backup, games = backup_of(GAME), [path.name.split(".")[0] for path in SAVES.glob("*.v2.json")]
    for game in games:
        old = saved(f"{game}.v2.json")
        fights = [{"when": "2026-01-01T10:00:00Z", "fight": old["fight"], "log": old["log"]}]
        backup["games"] |= backup_of(game, fights=fights)["games"]
    library = Preparing(page, GAME)
    library.restore(backup)
    assert library.last.startswith("Added 5 fights.")
    for again in (backup, library.download("Backup", "Back up")):
        library.restore(again)
        assert library.last == "Added nothing. 5 were here already."


def test_a_backup_holds_what_cannot_be_read_and_still_restores(page, phone, tmp_path):
    broken = {"name": "a", "title": "Bar", "when": "2026-01-01", "fight": '{"fighters": [7]}', "log": "[]"}
    boxer = {"name": "Boxer", "side": "party", "line": "Boxer: Str 3"}
    characters = [[[GAME, "fights", "a"], broken], [[GAME, "characters", "Boxer"], boxer]]
    characters.append([[GAME, "characters", "Odd"], {"name": "Odd", "line": 7}])
    databases = {"characters": characters, "fights": [[[GAME, 0, "step", 4], {"fight": "half a fight"}]]}
    library = holding(page, {"local": {}, "databases": databases})
    backup = library.download("Backup", "Back up")
    assert library.last == "Backed up 1 character, 3 damaged items."
    assert all(text in backup.decode() for text in ("half a fight", "[7]", "Odd"))
    fresh = Preparing(phone(), GAME)
    (tmp_path / "large.json").write_bytes(backup + b" " * 30_000_000)
    fresh.restore(tmp_path / "large.json")
    assert fresh.last == "Added Boxer. Left in the file: 3 damaged items."


def test_play_that_storage_refused_is_in_the_backup_and_closing_the_tab_asks_first(page):
    fight = Tracking(page, GAME)
    fight.add("Boxer")
    stored(page)
    page.evaluate(DISK_FULL)
    fight.add("Lookout")
    expect(page.get_by_role("alert")).to_contain_text("Not saved")
    with page.expect_download() as download:
        fight.press("Back up")
    latest = json.loads(download.value.path().read_bytes())["games"][GAME]["fights"][0]
    assert [each["name"] for each in latest["fight"]["fighters"]] == ["Boxer", "Lookout"]
    with page.expect_event("dialog") as asking:
        page.close(run_before_unload=True)
    assert asking.value.type == "beforeunload"
    asking.value.dismiss()


def test_a_browser_that_may_erase_what_is_saved_gets_a_line_with_the_last_backup(page):
    page.add_init_script("navigator.storage.persist = async () => localStorage.agrees === 'yes'")
    library, line = Preparing(page, GAME), page.locator("rules-backup-line")
    expect(line).to_be_empty()
    library.add("Boxer")
    expect(line).to_contain_text("Last backup: never")
    expect(line.get_by_role("link", name="Install")).to_be_in_viewport()
    library.download("Back up")
    expect(line).to_contain_text(f"Last backup: {date.today():%b} {date.today().day},")
    page.evaluate("localStorage.agrees = 'yes'")
    Preparing(page, GAME).add("Thief")
    expect(line).to_be_empty()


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
        ({**good, "version": 3}, "newer Rulespy"),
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
