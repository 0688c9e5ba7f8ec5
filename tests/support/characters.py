"""Seeded characters of any game, made from its shapes, and seeded text that is nearly a stat line."""

import json

from calculators.page import PASTED
from rulespy import RulesError
from rulespy.characters import character_of, ready_enemies
from rulespy.characters.notation import notation_of
from rulespy.fight.shapes import Flag, ListOf, OneOf, Record, Whole, Words
from rulespy.games import rules_of
from sitegen.packs import packs_for
from tests.support.micropython import evaluate_on_micropython
from tests.support.seeded import NAMES

AWKWARD = [name for name in NAMES if name.strip()] + [
    *[
        "Dr: No",
        "6x Ganger",
        "AV-4",
        "Unit 731",
        "Move 5",
        "Old Man 2",
        "enemy",
        "party",
        "Name",
        "Name Bob",
        "Skills",
        "Armor",
        "x-",
        "2d6",
    ],
    *[
        "the rest 0",
        "sector",
        "system Core",
        "layer",
        "links",
        "facing",
        "Front",
        "front door",
        "Up to here",
        "A-B",
        "A and B",
        "outer",
    ],
    *[
        "a, b; c",
        '"quoted"',
        "“smart”",
        'say "hi\\"',
        "two\nlines",
        "tab\there",
        "two  spaces",
        "(brackets)",
        "# Heading",
    ],
    *[
        "Stun baton",
        "Nail gun",
        "Laser",
        "Melee",
        "Rifle",
        "SP 10",
        "Autocannon",
        "Ganger",
        "AP",
        "kill",
        "@home",
        "●●○",
        "ＲＥＦ ７",
        "d6",
    ],
    "x" * 60,
]
DAMAGE = ["2d6", "1d6/2", "4D6 + 1", "2d6+3 (10mm)", "3d6 AP", "4d10×2", "2d6-1", "2d6+1d3+1", "d10"]
MARKS = [*',;:()[]"“\\|•●○/-+=*#&@\n\t', " and ", "the rest 0", "999999999999", "2d6", "d", "x ", "½", "🎲"]


_READ = """
from rulespy.characters.reader import read_characters
from rulespy.characters.writer import write_character
from rulespy.checks import RulesError
def read(game, text):
    try:
        return [
            [r.name, r.count, r.read, r.defaults, r.skipped, r.errors, r.notes]
            + [[[q.key, q.options] for q in r.questions], r.character and write_character(r.character)]
            for r in read_characters(game, text)
        ]
    except RulesError as error:
        return error.message
"""


def assert_read_alike(game, texts):
    """Whatever is read, left out, asked or refused is the same on MicroPython."""
    here = {}
    exec(_READ, here)
    calls = [[game, text] for text in texts]
    packs = packs_for("tracker-tap", game) + [name.replace("*", game) for name in PASTED]
    for call, answer in zip(calls, evaluate_on_micropython(_READ, "read", calls, packs), strict=True):
        assert answer == json.loads(json.dumps(here["read"](*call))), call


def value_for(shape, rng):
    if shape.nullable and rng.random() < 0.3:
        return None
    if isinstance(shape, Record):
        return {key: value_for(each, rng) for key, each in shape.entries}
    if isinstance(shape, ListOf):
        count = rng.randint(shape.least, min(shape.most, shape.least + 3))
        return [value_for(shape.item, rng) for _ in range(count)]
    if isinstance(shape, Whole):
        usual = min(max(rng.randint(0, 4), shape.low), shape.high)
        return rng.choice([usual, usual, shape.low, shape.high, rng.randint(shape.low, shape.high)])
    if isinstance(shape, Flag | OneOf):
        return rng.random() < 0.5 if isinstance(shape, Flag) else rng.choice(shape.options)[0]
    return rng.choice([*AWKWARD, ""] if type(shape) is Words else DAMAGE)


def _make_possible(game, stats, rng):
    """Mends what chance would seldom get right."""
    for place, layers in stats.get("armor", {}).items():
        stats["hard_layer"][place] = rng.randint(0, len(layers))
    if game == "endworld":
        names = rng.sample(AWKWARD, rng.randint(1, 6))
        shape = rules_of(game).stats.shapes["sectors"].item
        stats["sectors"] = [{**value_for(shape, rng), "name": name} for name in names]
        stats["links"] = [
            rng.sample([name, rng.choice(names[:at])], 2) for at, name in enumerate(names) if at
        ]
        rng.shuffle(stats["links"])
        stats["facing"] = rng.sample(names, rng.randint(1, len(names)))
        stats["edges"] = rng.sample(names, rng.randint(0, len(names)))
        shape = rules_of(game).stats.shapes["zones"].item
        zones = rng.sample(["Head", "Arms", "Torso", "Legs", "Grazing"], 5)
        stats["zones"] = [{**value_for(shape, rng), "name": name} for name in zones]
        for weapon in stats["weapons"]:
            weapon["minimum"] = min(weapon["minimum"], weapon["optimum"])
        for system in [each for sector in stats["sectors"] for each in sector["systems"]]:
            system["thresholds"] = rng.choice([[], sorted(rng.sample(range(1, 99), 3))])


def fighter_for(game, rng):
    """A fighter whom the fight accepts, with any stats and with wear inside them."""
    rules = rules_of(game)
    for _ in range(200):
        stats = value_for(rules.stats, rng)
        _make_possible(game, stats, rng)
        side = rng.choice(["party", "enemy", "none"])
        action = {**stats, "do": "add", "name": rng.choice(AWKWARD), "side": side, "override": True}
        try:
            return rules.advance(rules.new_fight(), action).fight["fighters"][0]
        except RulesError:
            continue
    raise AssertionError("The fight refuses every fighter.")


def character_for(game, rng):
    return character_of(game, fighter_for(game, rng))


def mangled(game, rng):
    """Real lines, cut about and mixed with the game's own labels and with marks."""
    sheet = notation_of(game).sheet
    sheets = [sheet, *sheet.parts, *(inner for part in sheet.parts for inner in part.parts)]
    known = sorted({word for each in sheets for word in [*each.valued, *each.whole, each.word]})
    words = "\n".join(rng.sample(ready_enemies(game), rng.randint(1, 2))).split(" ")
    for _ in range(rng.choice([1, 3, 20])):
        at = rng.randrange(len(words) + 1)
        more = rng.choice([known, known, MARKS, MARKS, AWKWARD, ["3", "-1", "8/7", "links", "facing"]])
        words[at : at + rng.choice([0, 0, 1, 5])] = [rng.choice(more)]
    text = " ".join(words)
    return text[: rng.randint(1, len(text) + 1)] if rng.random() < 0.3 else text


DOCK_BOSS = """Dock Boss
INT  [4]  REF [6] TECH [3] COOL [7]
ATTR [4] LUCK [2]   MA [5] BODY [9]
SAVE [9] BTM [-3] Melee Modifier [2], Strong
Handgun 5, Melee 4, Awareness/Notice 4
Harker Model 6 (11mm, 3d6, P)
Light Armor Jacket (SP 14)
Kestrel 12 • SMG • +1 • J • C • 2D6+1/9mm • 30 • 25 • VR"""
RAZOR = """### Razor
**Stats:** ref:7, BT=8, MOVE 8/7
**Skills:** Handgun[6], Rifle +4 and Dodge & Escape 3
Head 1 Torso 2-4 R.Arm 5 L.Arm 6 R.Leg 7-8 L.Leg 9-0
SP 12 14 13 11 0 0
- Heavy Pistol: 3d6, ROF 1
- Armor Jacket 2
Cyberware: Cyberarm (BODY +2)"""
MIKA = """Name: Mika
Attributes: Strength 3, Dexterity 2, Stamina 3, Charisma 2, Wits 3
Abilities: Athletics 2, Brawl 3 (Clinches +1), Dodge 2

Name: Noor
Strength ●●●○○ | Dexterity •• | Composure ●○○○○ 1
Wits •
Knife Str+1L"""
BLOCKS = [DOCK_BOSS, RAZOR, MIKA]
