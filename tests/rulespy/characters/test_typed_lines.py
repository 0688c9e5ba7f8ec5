"""What people type and paste."""

import re

import pytest

from rulespy import RulesError
from rulespy.characters import MAX_TEXT, read_character, read_characters
from rulespy.characters.pasted.text import MAX_LINES, MAX_PROSE
from sitegen import PROJECT
from tests.support.characters import DOCK_BOSS, MIKA, RAZOR

PLACES = ("head", "torso", "right-arm", "left-arm", "right-leg", "left-leg")


def one(game, text, **options):
    (found,) = read_characters(game, text, **options)
    return found


def picked(record, keys):
    return [record[key] for key in keys.split()]


def test_a_firefight_line():
    found = one(
        "firefight",
        "6x Ganger: enemy, REF 7, BODY 6, MA 5, Awareness 3, SP 10, head SP 0;"
        " SMG 2d6+1, skill 3, ROF 20, shots 30, range 150",
    )
    stats = found.character.stats
    assert (found.count, found.name, found.character.side, found.skipped) == (6, "Ganger", "enemy", ())
    assert picked(stats, "ref body move awareness") == [7, 6, 5, 3]
    assert [stats["armor"][place] for place in PLACES] == [[]] + [[10]] * 5
    (smg,) = stats["weapons"]
    assert picked(smg, "name kind damage skill") == ["SMG", "automatic", "2d6+1", 3]
    assert picked(smg, "rof shots loaded range") == [20, 30, 30, 150]
    assert "TECH 6" in found.defaults[0]
    assert "REF" not in found.defaults[0]


def test_the_other_games_lines():
    boxer = read_character("roanapur", "Boxer: party, Str 3, Dex 4, Sta 2, Wits 3, Brawl 3").stats
    assert picked(boxer, "strength dexterity stamina wits brawl") == [3, 4, 2, 3, 3]
    scout = read_character(
        "red-markets", "Scout: party, SPD 3, Athletics 2; Rifle stun, skill 3, charges 12"
    ).stats
    assert picked(scout, "kind spd athletics") == ["taker", 3, 2]
    assert [picked(each, "name kind skill charges capacity") for each in scout["weapons"]] == [
        ["Rifle", "stun", 3, 12, 12]
    ]
    thug, vex = read_characters("rustpnk", "2x Thug: enemy, Toughness 3\nVex: party, Armour track 3, AP 2")
    assert (thug.count, *picked(thug.character.stats, "kind toughness")) == (2, "enemy", 3)
    assert picked(vex.character.stats, "kind armour_track action_points") == ["player", 3, 2]
    lancer = read_character(
        "endworld", "Lancer: mech, Focus 4, Agility 2; Railgun damage 12, skill 3, optimum 800"
    )
    assert picked(lancer.stats, "kind focus agility facing") == ["mech", 4, 2, ["Front", "Rear"]]
    assert [picked(each, "name damage skill optimum") for each in lancer.stats["weapons"]] == [
        ["Railgun", 12, 3, 800]
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Solo: REF 8, BODY 7, SP 4, head SP 9",
        "Solo: HEAD sp 9, sp 4, body 7, ref 8",
        "Solo: REF: 8 | BT=7 | Armour [4] | SP head 9",
        "Solo: REF8 BODY +7 • SP (4) and head 9",
        "Solo REF 8 BODY 7 SP 4 head SP 9",
        "Solo, REF 8; BODY 7; SP 4; head SP 9.",
        "Solo：ＲＥＦ ８，BODY\u00a07, SP 4, head SP 9",
        "Name: Solo\r\nREF\r\n8, BODY 7\r\n(BODY) SP 4\r\n(HEAD) SP 9\r\n",
        "**Solo**\n| REF | BODY |\n|---|---|\n| 8 | 7 |\n\n| SP | 4 |\n| head SP | 9 |",
        "Solo\nREF\tBODY\n8\t7\nHead Torso R.Arm L.Arm R.Leg L.Leg\nSP 9 4 4 4 4 4",
    ],
)
def test_every_spelling_gives_the_same_character(text):
    found = one("firefight", text)
    assert (found.name, found.skipped, *picked(found.character.stats, "ref body")) == ("Solo", (), 8, 7)
    assert [found.character.stats["armor"][place] for place in PLACES] == [[9]] + [[4]] * 5


def test_a_generators_block():
    found = one("firefight", DOCK_BOSS)
    stats = found.character.stats
    assert (found.name, *picked(stats, "ref tech move body awareness")) == ("Dock Boss", 6, 3, 5, 9, 4)
    assert stats["skills"]["melee"] == 4
    assert [stats["armor"][place] for place in PLACES] == [[], [14], [14], [14], [], []]
    pistol, smg = stats["weapons"]
    assert picked(pistol, "name kind damage skill") == ["Harker Model 6", "gun", "3d6", 5]
    assert picked(smg, "name kind accuracy damage") == ["Kestrel 12", "automatic", 1, "2d6+1"]
    assert picked(smg, "shots rof reliability") == [30, 25, "very-reliable"]
    assert {"COOL [7]", "Melee Modifier [2]", "Strong"} < set(found.skipped)


def test_a_wikis_block_and_its_traps():
    found = one("firefight", RAZOR)
    stats = found.character.stats
    assert (found.name, *picked(stats, "ref body move"), stats["skills"]["dodge"]) == ("Razor", 7, 8, 8, 3)
    assert [stats["armor"][place] for place in PLACES] == [[12], [14], [13], [11], [], []]
    assert [picked(each, "name damage skill rof") for each in stats["weapons"]] == [
        ["Heavy Pistol", "3d6", 6, 1]
    ]
    assert found.skipped == (
        "the second number of MOVE 8/7",
        "Armor Jacket 2",
        "Cyberarm",
        "(BODY +2)",
        "Rifle 4 (nothing here uses it)",
    )


def test_die_faces_are_not_armour():
    found = one("firefight", "Solo\nREF 8\nHead 1 Torso 2-4 R.Arm 5 L.Arm 6 R.Leg 7-8 L.Leg 9-0")
    assert not any(found.character.stats["armor"].values())


def test_two_blocks_with_headings_and_dots():
    mika, noor = read_characters("roanapur", MIKA)
    assert picked(mika.character.stats, "strength dexterity stamina wits athletics brawl") == [
        3,
        2,
        3,
        3,
        2,
        3,
    ]
    assert mika.skipped == ("Charisma 2", "(Clinches +1)", "Dodge 2")
    assert picked(noor.character.stats, "strength dexterity composure wits") == [3, 2, 1, 1]
    (knife,) = noor.character.stats["weapons"]
    assert picked(knife, "name damage kind adds_strength") == ["Knife", 1, "lethal", "full"]


@pytest.mark.parametrize(
    "name", ["Dr: No", "Unit 731", "Move 5", "AV-4", "*a* | b", "<b>Zoë</b>", "Armor", "6x"]
)
def test_text_with_nothing_readable_is_a_name(name):
    assert (one("firefight", name).name, one("firefight", name).read) == (name, ())


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Alice\nBob\n\nCara", ["Alice", "Bob", "Cara"]),
        ("Alice: REF 7\nBob\nCara: BODY 4", ["Alice", "Bob", "Cara"]),
        ("Alice\nREF 7\nBob\nREF 4", ["Alice", "Bob"]),
        ("Alice\nREF 7\nCyberarm\nVitals: BODY 4\nPistol: 3d6", ["Alice"]),
        ("Alice: REF 7\nSkills: Melee 4\nShe never gives up.", ["Alice"]),
        ("REF 7, BODY 5\nName: Alice", ["Alice"]),
        ("Dr: No: REF 7", ["Dr: No"]),
        ("Move 5: enemy", ["Move 5"]),
        ("Alice: Pistol 2d6; REF 7", ["Alice"]),
        ("Alice: 2d6+1, skill 4", ["Alice"]),
        ("Alice: REF 7; enemy", ["Alice"]),
        ("Alice: COOL 5, Skills: Melee 3", ["Alice"]),
        ("Alice REF: 7, BODY: 6", ["Alice"]),
        ("Squad: 2", ["Squad: 2"]),
        (" \n ", []),
    ],
)
def test_who_is_in_a_text(text, names):
    assert [each.name for each in read_characters("firefight", text)] == names


@pytest.mark.parametrize(
    ("game", "text", "said"),
    [
        ("firefight", "A: REF 77", "REF 77: Needs a whole number from 0 to 30."),
        ("firefight", "A: REF 7.5", "REF 7.5: Needs a whole number from 0 to 30."),
        ("firefight", "A: SP 11/7", "SP 11/7: Needs one number, or several joined by +."),
        ("firefight", "A: enemy; Gun 2d6, range 50 ft", "Give metres"),
        ("firefight", "A: enemy; Shotgun 4d6/3d6/2d6", "more than one damage"),
        ("firefight", "A: enemy" + "; Gun 1d6" * 11, "Weapons: There is room for 10."),
        ("firefight", "61x A", "61x: Needs a whole number from 1 to 60."),
        ("firefight", "REF 7, BODY 6", "Needs a name"),
        ("red-markets", "A: Mass 0", "Mass: Needs a whole number from 1"),
        ("rustpnk", "A: enemy, player", "cannot be a player"),
        ("endworld", "A: mech; Gun damage 5, minimum 100", "Cannot be more than the optimum"),
        ("endworld", "A: mech; sector Core; sector Fin; links Core-Leg", "No chain of links joins “Fin”"),
    ],
)
def test_a_value_that_cannot_be_is_named(game, text, said):
    found = one(game, text)
    assert found.character is None
    assert said in found.errors[0]
    with pytest.raises(RulesError):
        read_character(game, text)


def test_an_error_spoils_only_its_own_character():
    bad, good = read_characters("roanapur", "A: Str 99\nB: Str 4")
    assert (bad.character, good.character.stats["strength"]) == (None, 4)


def test_what_is_not_used_is_reported():
    found = one("red-markets", "Thug: enemy, SPD 3, Advantage 1, Advantage 2; Rifle")
    assert found.skipped == (
        "Advantage 2 (given twice, and the first is taken)",
        "Rifle",
        "SPD 3 (nothing here uses it)",
    )


@pytest.mark.parametrize(
    ("game", "text", "options", "side", "kind"),
    [
        ("red-markets", "A", {"side": "enemy"}, "enemy", "part-time"),
        ("red-markets", "A", {"side": "enemy", "kind": "mob"}, "enemy", "mob"),
        ("red-markets", "A: Mass 12", {}, "enemy", "mob"),
        ("red-markets", "A: party, full-time", {}, "party", "full-time"),
        ("red-markets", "A: party", {"side": "enemy", "kind": "mob"}, "party", "taker"),
        ("red-markets", "A: enemy", {"kind": "taker"}, "enemy", "part-time"),
        ("rustpnk", "A: Toughness 3", {}, "enemy", "enemy"),
        ("rustpnk", "A: party, Toughness 3", {}, "party", "enemy"),
        ("rustpnk", "A: AP 2", {"side": "enemy"}, "party", "player"),
        ("endworld", "A: Dexterity 4", {"side": "enemy"}, "enemy", "person"),
        ("endworld", "A: enemy", {"kind": "person"}, "enemy", "person"),
    ],
)
def test_side_and_kind_follow_from_what_is_given(game, text, options, side, kind):
    character = one(game, text, **options).character
    assert (character.side, character.stats["kind"]) == (side, kind)


def test_a_mech_of_its_own():
    stats = read_character(
        "endworld",
        "Tank: mech, protection 3; sector Core protection 5, shield 10;"
        " system Reactor, tech high, for everything;"
        " sector Turret; layer protection 1; links Hull-core-Turret; facing hull",
    ).stats
    core, turret, hull = stats["sectors"]
    assert [picked(each, "name protection shield") for each in (core, turret, hull)] == [
        ["Core", 5, 10],
        ["Turret", 3, 0],
        ["Hull", 3, 0],
    ]
    assert picked(core["systems"][0], "name tech used_for") == ["Reactor", "high", "everything"]
    assert turret["inner_armor"][0]["protection"] == 1
    assert picked(stats, "links facing") == [[["Hull", "Core"], ["Core", "Turret"]], ["Hull"]]


def test_a_standard_sector_is_changed_by_name():
    sectors = read_character("endworld", "Tank: mech; sector rear, protection 4").stats["sectors"]
    assert [each["protection"] for each in sectors] == [2, 2, 2, 2, 4]


def test_the_manuals_examples_are_read_whole():
    page = (PROJECT / "docs" / "manual" / "stat-lines.md").read_text("utf-8")
    examples = re.findall(r"^\| ([A-Za-z ]+) \| `(.*)` \|$", page, re.MULTILINE)
    assert len(examples) >= 5
    for game, line in examples:
        found = one(game.lower().replace(" ", "-"), line)
        assert (found.skipped, found.errors) == ((), ()), line
    assert f"{MAX_TEXT:,} characters" in page
    assert f"{MAX_PROSE:,} in {MAX_LINES:,} lines" in page
    pastes = [
        read_characters("firefight", text) for text in re.findall(r"```text\n(.*?)```", page, re.DOTALL)
    ]
    assert [[(each.count, each.name) for each in found] for found in pastes] == [
        *[[(1, "Vex"), (1, "Moth")]] * 2,
        *([(1, "Guard")], [(6, "Ganger")], [(1, "Guard")]),
    ]
    skipped = {text for found in pastes for each in found for text in each.skipped}
    assert skipped == {
        "Role: Solo",
        "Role: Fixer",
        "Hornet: Cost 400",
        "INT 4",
        "the second number of REF: 7 (9)",
    }
