"""What a player builds up: their sheet and their own weapons, through the library and its backup."""

import json

import pytest
from playwright.sync_api import expect

from rulespy.characters import read_character, read_characters
from tests.support.preparing import Preparing
from tests.support.sheets import Sheet
from tests.support.tracking import Tracking, stored

pytestmark = pytest.mark.slow
GAME = "firefight"
# BTM is −3, so a hit of 5 on a bare leg is 2 damage.
VEX = "Vex: REF 9, BODY 8; Viper 2d6+3, skill 5, shots 40"


def wounded(sheet):
    stored(sheet.hit("left-leg", 5).faces(1).page)
    return sheet


def test_a_sheet_is_in_the_backup_and_an_old_backup_heals_nobody_unasked(page, phone):
    wounded(Sheet(page, GAME).add(VEX))
    library = Preparing(page, GAME)
    backup = library.download("Backup", "Back up")
    assert library.last == "Backed up 1 character, 1 sheet, 1 weapon."

    other = phone()
    library = Preparing(other, GAME)
    damaged = json.loads(backup)
    damaged["games"][GAME]["sheets"][0]["name"] = "Moth"
    library.restore(damaged)
    assert "games.firefight.sheets: Moth is not on their sheet" in library.alert
    library.restore(backup)
    library.undo()
    library.restore(backup)
    assert library.last == "Added 1 character, 1 sheet, 1 weapon."
    assert wounded(Sheet(other, GAME)).me["wounds"] == 4

    library = Preparing(other, GAME)
    library.restore(backup)
    expect(library.widget.locator("[data-clash] dd")).to_contain_text(["4", "2"])
    library.press("Use new Vex's sheet")
    library.open("Vex")
    library.fill(name="Vesper")
    library.press("Save")
    me = Sheet(other, GAME).me
    assert (me["name"], me["wounds"]) == ("Vesper", 2)


def test_a_weapon_typed_in_a_fight_or_pasted_in_a_table_is_offered_for_anybody(page):
    fight = Tracking(page, GAME)
    fight.add(VEX, "Moth")
    fight.open("Moth", "Add a weapon")
    page.get_by_label("My own weapons").select_option(index=1)
    expect(fight.form.locator("[name=damage]")).to_have_value("2d6+3")
    fight.press("Done")
    assert json.loads(fight.export())["fight"]["fighters"][1]["weapons"][-1]["loaded"] == 40

    library = Preparing(page, GAME)
    library.press("My own weapons")
    page.get_by_label("New weapons").fill("Name\tDamage\tShots\nAdder\t1d6\t8\nCobra\t4d6\t6")
    library.press("Add", "Delete Viper")
    expect(library.widget.locator(".rs-own b")).to_have_text(["Adder", "Cobra"])
    library.press("Close")
    library.add("Zoë")
    library.open("Zoë")
    library.press("Add a weapon")
    page.get_by_label("My own weapons").select_option(index=2)
    expect(library.widget.locator("[name=damage]")).to_have_value("4d6")
    library.press("Done", "Save")
    (zoe,) = read_characters(GAME, library.download("Export as CSV").decode())
    assert zoe.character == read_character(GAME, library.lines["Zoë"])
    assert zoe.character.stats["weapons"][-1]["name"] == "Cobra"
