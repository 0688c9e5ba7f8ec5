"""A shared link is whole, short and private."""

import random

import pytest
from playwright.sync_api import expect

from benchmarks import people
from sitegen.scripts import SOURCE, bundle
from tests.support.browsing import stopped
from tests.support.preparing import Preparing, backup_of
from tests.support.tracking import Tracking

pytestmark = pytest.mark.slow
PILOTS = [
    "Anvil",
    "Bastion",
    "Cinder",
    "Drifter",
    "Ember",
    "Fenrir",
    "Gallows",
    "Halberd",
    "Ibis",
    "Juggler",
    "Kestrel",
    "Longshot",
]
WEAPONS = [
    "Railgun",
    "Autocannon",
    "Flamer",
    "Mortar",
    "Harpoon",
    "Chaingun",
    "Howitzer",
    "Lance",
    "Scattergun",
    "Rocketpod",
]
SECTORS = ["Front", "Head", "Torso", "Limbs", "Rear", "Turret", "Cockpit", "Tail"]
SYSTEMS = ["Scanner", "Reactor", "Drive", "Radiator", "Radar", "Gyro", "Winch", "Battery", "Jammer", "Medbay"]
# Each cut and each single wrong character after `#` that is not refused, with what was read of it.
DAMAGE = """async link => {
    const read = [];
    for (let at = link.indexOf("#") + 1; at < link.length; at++) {
        const [head, tail] = [link.slice(0, at), link.slice(at + 1)];
        const swapped = [..."Aq7_"].filter(each => each !== link[at]).map(each => head + each + tail);
        for (const damaged of [head, head + "z", head + tail, head + "B" + link.slice(at), ...swapped]) {
            const pairs = await links.pairsIn(new URL(damaged)).catch(error => error.message);
            if (damaged !== link && !/cut short or altered/.test(pairs)) read.push([damaged, pairs]);
        }
    }
    return read;
}"""


def mech(name, rng):
    """A mech with numbers, two weapons, sectors and systems of its own."""
    roll, weapons, sectors = rng.randint, rng.sample(WEAPONS, 2), rng.sample(SECTORS, 5)
    skills = [f"{each} {roll(1, 5)}" for each in ("Focus", "Agility", "Dodging", "Cover", "Perception")]
    parts = [f"{name}: party, mech, {', '.join(skills)}"]
    parts += [
        f"{each}, skill {roll(1, 5)}, damage {roll(4, 18)}, optimum {roll(1, 16) * 50}, heat {roll(1, 9)}"
        for each in weapons
    ]
    for sector, system in zip(sectors, weapons + rng.sample(SYSTEMS, 3), strict=True):
        parts += [f"sector {sector}, protection {roll(1, 6)}, structure {roll(1, 6)}", f"system {system}"]
    return "; ".join(parts)


def link_to(library, *labels):
    library.press(*labels, "Copy link")
    return library.page.evaluate("navigator.clipboard.readText()")


def test_twelve_different_mechs_fit_a_chat_message_and_a_code_and_61_people_go_as_a_file(page, phone):
    page.add_init_script("navigator.share = async (shared) => { window.shared = shared }")
    rng, library = random.Random(12), Preparing(page, "endworld")
    library.restore(backup_of("endworld", [mech(name, rng) for name in PILOTS]))
    link = link_to(library, "Share the party", "Share…")
    assert len(link) <= 2000
    assert "?" not in link
    assert library.scanned == page.evaluate("shared.url") == link
    receiver = Preparing(phone(), "endworld", link)
    receiver.press("Add to my library")
    assert list(receiver.lines) == PILOTS
    assert receiver.lines == library.lines

    library = Preparing(page, "rustpnk")
    library.restore(backup_of("rustpnk", [f"Hand {number}: party" for number in range(61)]))
    library.press("Share the party")
    expect(library.widget).to_contain_text("too large for a QR code or a link")
    receiver.restore(library.download("Save as a file"))
    assert receiver.lines == library.lines


def test_a_link_that_is_cut_or_altered_anywhere_never_gives_other_characters(page):
    library = Preparing(page, "firefight")
    library.add("\n".join(people.party("firefight")))
    link, lines = link_to(library, "Share the party"), list(library.lines.values())
    page.add_script_tag(content=bundle(SOURCE / "common" / "links.js", "--global-name=links").decode())
    read = page.evaluate(DAMAGE, link)
    # A few bits mean nothing: the padding of the last byte, or which of two like passages is repeated.
    assert all(pairs == [["add", line] for line in lines] and len(text) >= len(link) for text, pairs in read)
    assert len(read) < 10
    page.evaluate("link => (location = link)", link[:-40])
    expect(page.get_by_role("alert")).to_contain_text("cut short or altered")
    expect(library.widget.locator("[data-do=accept]")).to_have_count(0)


def test_the_name_box_takes_a_pasted_link(page, phone):
    library = Preparing(page, "roanapur")
    library.add("Boxer: Str 4\nThief: Dex 4")
    party = link_to(library, "Share the party")
    library.press("Close")
    library.encounter("Gate", "2x Thug: Str 2")
    library.open("Gate")
    encounter = link_to(library, "Share")

    receiver = Preparing(phone(), "roanapur")
    receiver.add(party[:-9])
    expect(receiver.widget.locator("[data-error]")).to_contain_text("cut short or altered")
    receiver.add(f"Here we are: {party}.")
    receiver.widget.get_by_label("Name", exact=True).fill(encounter)
    receiver.press("Add to my library")
    assert receiver.records == library.records
    fight = Tracking(receiver.page, "roanapur")
    fight.add(party, encounter)
    assert fight.roster == ["Boxer", "Thief", "Thug 1", "Thug 2"]


def test_a_pasted_link_to_a_match_a_sheet_or_another_game_is_opened(page):
    match = "https://elsewhere.example/rules/match/roanapur/?a=Boxer&b=Thug&fights=20"
    Tracking(page, "roanapur").widget.get_by_label("Name", exact=True).fill(f"Try this: {match}")
    expect(stopped(page).locator(".rs-team").last).to_contain_text("Thug")
    page.get_by_text("Type or paste").first.click()
    page.locator("textarea").first.fill(match.replace("Thug", "Brute"))
    expect(page.locator(".rs-team").last).to_contain_text("Brute")

    page.goto("sheet/roanapur/")
    page.locator("[data-do=ready]").first.tap()
    expect(page.locator("[data-do=hit]")).to_be_visible()
    page.get_by_role("button", name="Mara").first.tap()
    page.get_by_role("button", name="Copy a link").tap()
    expect(page.get_by_text("Link copied")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    box = Tracking(page, "rustpnk").widget.get_by_label("Name", exact=True)
    box.focus()
    page.keyboard.press("Control+V")
    expect(page.get_by_role("button", name="Add Mara")).to_be_visible()
    assert page.url == link
