"""Notations as people type and paste them, read alike by CPython and MicroPython."""

import random

import pytest

from rulespy.firefight.weapon_line import read_reliability, read_rof, read_weapon
from tests.support.micropython import evaluate_on_micropython

READERS = """
from rulespy import reading
from rulespy.checks import RulesError
from rulespy.endworld.notation import read_chains, read_selector_list
from rulespy.firefight.damage_dice import read_damage
from rulespy.firefight.weapon_line import read_reliability, read_rof, read_weapon

def weapon(text):
    it = read_weapon(text, "it")
    return [it.name, it.type, it.accuracy, str(it.damage), it.shots, it.rof, it.reliability, it.range]

READERS = {
    "metres": lambda text: reading.read_number("it", text, -9999, 9999, "Weapon range, m"),
    "rounds": lambda text: reading.read_number("it", text, 0, 9999, "Rounds loaded"),
    "armour": lambda text: list(reading.read_numbers("it", text, 0, 200, most=3, label="Armour SP")),
    "totals": lambda text: list(reading.read_numbers("it", text, 0, 9999, most=5)),
    "d10": lambda text: reading.read_faces("it", text, 10),
    "damage": lambda text: str(read_damage(text, "it")),
    "rof": lambda text: read_rof("it", text),
    "reliability": lambda text: read_reliability("it", text),
    "weapon": weapon,
    "selectors": lambda text: list(read_selector_list("it", text)),
    "links": lambda text: read_chains("it", text),
}

def read(kind, text):
    try:
        return READERS[kind](text)
    except RulesError as error:
        return {error.field: error.message}
"""
_names = {}
exec(READERS, _names)
read = _names["read"]

KESTREL = ["Kestrel 12", "smg", 1, "2d6+1", 30, 25, "very-reliable", None]
HUB = [["Core", "Head"], ["Core", "Legs"]]
READ = {
    "metres": [
        (
            50,
            ["50", "50m", "50 M", "50 metres", "50 meters.", "Range: 50", "５０ｍ", "50.0", "50,00", "[50]"],
        ),
        (1200, ["1,200", "1 200", "1\u202f200 m", "1'200", "1,200.00", "1.2km", "1.200 km"]),
        (-3, ["-3", "− 3", "–3", "－３", "-3.0"]),
    ],
    "rounds": [(30, ["30 rounds", "30rds", "30 shots", "+30", "\ufeff30"])],
    "armour": [
        ([10, 14], ["10,14", "10, 14", "[10; 14]", "SP 10, SP 14", "10sp 14sp", "10.0, 14.0", "１０、１４"]),
        ([10, 100], ["10,100"]),
        ([], ["", " "]),
    ],
    "totals": [([1000, 5], ["1,000, 5", "1,000 5"]), ([5, 100, 200], ["5,100,200"])],
    "d10": [
        (
            [7, 10, 1],
            ["7 0 1", "7,10,1", "7+10+1", "[7, 10, 1]", "[7!,10!!,1]", "７ １０ １", "[7] [10] [1]"],
        ),
        ([7, 10, 1], ["7, 10, 1 ==> 18", "7 10 1 -> 3", "(7+10+1)=18", "3d10: 7, 10, 1", "7 10 1 Total: 18"]),
        (
            [7, 10, 1],
            ["3d10 (7, **10**, ~~1~~) + 2 = `20`", "` 18 ` ⟵ [7, 10, 1] 3d10", "{7,10,1} 3 successes"],
        ),
        ([7, 10, 1], ["**Result**: 3d10 (7, 10, 1)\n**Total**: 18", "Roll: `[7, 10, 1]` Result: `18`"]),
        ([7, 10, 1], ["[7, 10, 1] Successes: 2", "7 10 1 (2 successes)", "7, 10, 1 - 2 successes"]),
        ([7, 10, 1], ["2 successes: 7, 10, 1", "3d10>7 {7,10,1}: 2 Successes!", "[7,10,1] 2 hits, 1 botch"]),
        ([7, 10, 1], ["3d10cs>=7 [7,10,1] 2 success(es)", "Rolled: 7, 10, 1. You got 2 successes."]),
    ],
    "damage": [
        (
            "2d6+1",
            ["2D6 + 1", "2d6 1", "2 d 6+1", "２Ｄ６＋１", "1+2d6", "2D6+1 (9mm)", "2D6+1/9mm", "2d6+1(.45)"],
        ),
        ("2d6+1", ["2d6+1*", "2d6+1†", "2d6+1[2]", "2d6+1²", "2d6+1 9mm", "2d6+1/.45", "2d6+1 (no AP)"]),
        ("2d6+1", ["Damage: 2d6+1", "2d6+1 - 9mm", "AK-47D 2d6+1", "2d6+1 (7.62x39)", "AP-9 pistol 2d6+1"]),
        ("4d6", ["4d6 (00)", "4d6/12ga", "4d6 10mm", "4d6/5.56", "4d6**", "Harker Model 6 (11mm, 4d6, P)"]),
        ("2d6+1", ["2D6 1/9mm", "Pistol\t2d6+1\t-1\t10", "\t2d6+1\n"]),
        ("2d6−1", ["2d6-1", "2d6–1", "2d6 — 1", "2d6‐1", "2d6−1"]),
        ("1d6/2", ["1d6/2", "1/2d6", "½d6", "1/2 D6", "d6/2", "1d6 ÷ 2"]),
        ("3d6 AP", ["3D6 AP", "3d6AP", "3d6 (AP)", "AP 3d6", "3d6 (11mm AP)", "3d6ap*"]),
        ("2d6+1d3+1", ["2D6+1D3+1", "2d6 + 1 + d3"]),
        ("4d10×2", ["4d10x2", "4D10 × 2", "4d10*2", "2x4d10"]),
        ("2d6×2+2", ["(2d6+1)x2", "2 × (2d6+1)", "2d6×2+2"]),
    ],
    "rof": [(30, ["30", "3/30", "1/3/30", "30 / 3", "ROF 30"])],
    "reliability": [("very-reliable", ["VR", "Very reliable"]), ("standard", ["st"]), ("unreliable", ["UR"])],
    "weapon": [
        (KESTREL, ["Kestrel 12 • SMG • +1 • J • C • 2D6+1/9mm • 30 • 25 • VR"]),
        (KESTREL, ["Kestrel 12\tSMG\t1\tJ\tC\t2D6+1 (9 mm)\t30\t3/25\tVR"]),
        (KESTREL, ["Kestrel 12 - SMG - +1 - J - C - 2D6+1 - 30 - 25 - VR"]),
        (
            ["Wren SMG", "p", -1, "3d6", 8, 2, "standard", 50],
            ["| Wren SMG | P | –1 | J | 3D6 | 8 | 2 | ST | 50m |"],
        ),
        (["Harker Model 6", "", None, "3d6", None, None, None, None], ["Harker Model 6 (11mm, 3d6, P)"]),
    ],
    "selectors": [([2, 3], ["2,3", "2,3@5", "2, 3 @ 5", "２，３＠５", "2,3@5d10"])],
    "links": [
        (
            [["Core", "Left Arm"]],
            ["Core-Left Arm", "Core – Left Arm", "Core <-> Left Arm", "Core connects to Left Arm."],
        ),
        ([["Kopf ü", "R. Arm"]], ["Kopf ü is connected to R. Arm"]),
        (HUB, ["Core connects to Head, Core links to Legs", "Core connects to Head and Legs"]),
        (HUB, ["Core connects to Head, and Legs", "Core connects to Head. Core connects to Legs."]),
        (HUB, ["Core connects to Head\nCore-Legs"]),
    ],
}
REFUSED = {
    "selectors": [("Bonus dice", ["2,3@6", "2,3@5R1"]), ("1 to 4", ["@5"])],
    "links": [("Cannot tell", ["Core connects to Head Core connects to Legs", "Core goes to Head"])],
    "metres": [
        ("“ft”", ["50 ft"]),
        ("thousands or a fraction", ["1.200"]),
        ("whole", ["1.5", "1,20", "5-10"]),
    ],
    "rounds": [("“m”", ["30m"]), ("“k”", ["1k"]), ("whole", ["BODY 7", "3/30", "2d6"])],
    "armour": [("reads as 1000", ["1,000"]), ("0 to 3 whole", ["1 2 3 4", "10 kevlar", "SP", "10/14"])],
    "totals": [("one number or two", ["1,200"])],
    "d10": [
        ("1 to 10", ["11", "-3", "7.5", "3d10", "= 18", "[]", "4 successes", "[7, x]", "7: 8 9"]),
        ("roll of d6", ["2d6 (3, 4) = 7"]),
        ("outside the brackets", ["[7, 10] 1", "7 10 (1)"]),
    ],
    "damage": [
        ("more than one damage", ["4d6/3d6/2d6", "4d6 (2d6 far)", "1d6+1/2d6", "2d6-1d6", "4d6/2d6"]),
        (
            "Cannot tell",
            ["2d6+1x2", "2d6+1/2", "2d6+", "1d6+BODY", "2d6 (x2)", "4/3/2d6", "-2d6", "(1d6+1)/2"],
        ),
        ("Cannot tell", ["1-3d6", "1 1/2d6", "Half 2d6", "2d6 plus 1", "3d6!", "4d6kh3"]),
        ("Cannot tell", ["2d6+1.5", "2d6x1.5", "2d6-"]),
        (
            "1 to 20 d6",
            ["", "lots", "12", "0d6", "21d6", "2d7", "1d6/0", "1d6/9", "1.5d6", "2d6x0", "2d6+100"],
        ),
        ("200 characters", ["2d6 " + "x" * 200]),
    ],
    "rof": [("every other turn", ["1/2"]), ("whole", ["3/", "fast"])],
    "reliability": [("Very reliable", ["OK"])],
}


def cases(table):
    return [(kind, text, right) for kind in table for right, texts in table[kind] for text in texts]


def jumbles():
    """Pieces of every notation, in any order."""
    pieces = [*"0126d/x+-(), .[]=*!", "10", "d6", "2d6", "mm", "AP", "½", "•", "é", "km", "000", "SMG", "VR"]
    dice = random.Random(1)
    texts = ["".join(dice.choices(pieces, k=dice.randint(1, 9))) for _ in range(400)]
    texts += [piece * count for piece in ("1", "(", "1,", "d6+", "é ") for count in (19, 66, 1200)]
    return [(kind, text) for kind in READ for text in texts]


@pytest.mark.parametrize(("kind", "text", "right"), cases(READ))
def test_a_notation_is_read_as_a_person_reads_it(kind, text, right):
    assert read(kind, text) == right


@pytest.mark.parametrize(("kind", "text", "cause"), cases(REFUSED))
def test_what_is_ambiguous_or_wrong_is_refused_with_its_cause(kind, text, cause):
    assert cause in read(kind, text)["it"]


def test_micropython_reads_everything_alike():
    asked = [(kind, text) for kind, text, _ in cases(READ) + cases(REFUSED)] + jumbles()
    theirs = evaluate_on_micropython(READERS, "read", asked, ["core", "firefight", "endworld"])
    assert [(*each, their) for each, their in zip(asked, theirs, strict=True) if read(*each) != their] == []


@pytest.mark.parametrize("end", ["30 25VR", "30 3/25VR150m", "30 25/VR", "30 25 (VR)", "30 25 Rel:VR"])
def test_a_reliability_code_needs_no_space_before_it(end):
    line = read_weapon("Kestrel SMG +1 J C 2D6+1(9mm) " + end)
    assert (line.shots, line.rof, line.reliability) == (30, 25, "very-reliable")


def test_a_joined_code_is_taken_by_each_field_that_it_may_be_pasted_into():
    assert read_rof("rof", "3/25VR") == 25
    assert read_reliability("reliability", "Rel.UR") == "unreliable"
    assert str(read_weapon("3d6ST50m").damage) == "3d6"
