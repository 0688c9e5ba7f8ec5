"""The list of options, held to every way that the dice can fall in the engine's own actions."""

import json
from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement
from math import factorial, prod

import pytest

from rulespy import Roller, RulesError
from rulespy.characters import read_characters, ready_enemies
from rulespy.characters.character import add_action
from rulespy.fight.state import foes
from rulespy.fight.tactics import advised, next_action
from rulespy.games import GAMES, rules_of
from tests.support.micropython import evaluate_on_micropython

# Rolls that change neither whether an attack hits nor its harm.
BESIDE_THE_POINT = ("save", "fumble", "reliability", "jam", "Stun roll", "knockdown roll")
# Faces that a rule reads alike, as one of them and how many there are.
ALIKE = {
    "Where": {1: 1, 2: 3, 5: 1, 6: 1, 7: 2, 9: 2},
    "'s burst": {1: 2, 3: 2, 5: 2},
    "roanapur": {1: 6, 7: 3, 10: 1},
}


def falls_of(game, throw):
    """Each way that a throw can fall, with its chance. A third 10 in a row is followed by a 1."""
    if any(words in throw.label for words in BESIDE_THE_POINT):
        return [([1] * throw.count, Fraction(1))]
    if throw.explodes:
        falls = [
            ([10] * tens + [face], Fraction(1, 10 ** (tens + 1))) for tens in (0, 1) for face in range(1, 10)
        ]
        return [*falls, ([10, 10, 1], Fraction(1, 100))]
    alike = [faces for words, faces in ALIKE.items() if words in throw.label or words == game]
    faces = alike[0] if alike else dict.fromkeys(range(1, throw.sides + 1), 1)
    falls = []
    for fall in combinations_with_replacement(faces, throw.count):
        orders = factorial(throw.count) // prod(map(factorial, Counter(fall).values()))
        falls.append((list(fall), Fraction(orders * prod(faces[n] for n in fall), throw.sides**throw.count)))
    return falls


class EveryFall(Roller):
    """Dice that go through every way that an action's throws can fall, one way at each `turn`."""

    def __init__(self, game):
        self.game, self.path, self.depth, self.known = game, [], 0, {}

    def roll(self, throw, faces=()):
        if self.depth == len(self.path):
            if throw not in self.known:
                self.known[throw] = falls_of(self.game, throw)
            self.path.append(list(self.known[throw]))
        self.depth += 1
        return list(self.path[self.depth - 1][-1][0])

    def turn(self):
        """Moves on, and returns the chance of the way that was just played."""
        chance = prod(falls[-1][1] for falls in self.path)
        while self.path and len(self.path[-1]) == 1:
            self.path.pop()
        if self.path:
            self.path[-1].pop()
        self.depth = 0
        return chance


def brute_force(game, fight, action):
    """The chance to hit and the average harm. Nobody spends Will or parries, and both sides shift."""
    rules, dice, hit, harm = rules_of(game), EveryFall(game), 0, 0
    choose = advised if game == "endworld" else None
    while True:
        copy = rules.shape.copy(fight)
        blows = rules.step(copy, action, dice=dice, choose=choose).result.blows
        if not blows:
            blows = rules.step(
                copy, {"do": "resolve", "actor": action["actor"], "override": True}, dice=dice, choose=choose
            ).result.blows
        chance = dice.turn()
        hit, harm = hit + chance * blows[0].hit, harm + chance * blows[0].harm
        if not dice.path:
            return hit, harm


def facing(game, attacker, target, *, edits=(), rulings=()):
    """A fight in which the attacker is up, and the two of them."""
    rules = rules_of(game)
    fight = rules.new_fight()
    fight["rulings"].update(rulings)
    for line, side in ((attacker, "party"), (target, "enemy")):
        read = read_characters(game, line, side=side)[0]
        assert not read.skipped
        rules.step(fight, add_action(read.character))
    if edits:
        fight = rules.advance(fight, {"do": "edit", "actor": "f2", "changes": edits}).fight
    rules.step(fight, {"do": "next"} if game == "endworld" else {"do": "give-turn", "actor": "f1"})
    return fight, *fight["fighters"]


def exact(ratio):
    return Fraction(ratio.numerator, ratio.denominator)


def by_label(game, *sides, given=None):
    return {each.label: each for each in rules_of(game).options(*sides, given)}


GUNMAN = "A: REF 7; Gun 1d6+6, skill 4, ROF 2, shots 9, range 50"
SPRAYER = "A: REF 6; SMG 1d6, skill 2, ROF 3, shots 9, range 50"
VESTED = "B: BODY 6, torso SP 10, arms SP 4"
NO_WEAR = {"rulings": {"armor_wear": False}}
SNIPER = "A: person, Dexterity 3; Rifle damage 4, skill 2, optimum 100, drop 50"
BRAWLER = "A: Str 3, Dex 2, Wits 2, Brawl 2; Pistol skill 1, accuracy 1, damage 4, lethal"
TAKER = "A: SPD 3; Rifle kill, skill 2, damage 1, charges 4"
BOSS = "B: management, Advantage 2, torso armor 1; Carbine kill"
slow = pytest.mark.slow
CASES = [
    ("firefight", GUNMAN, VESTED, {}, {}, "Gun, single"),
    ("firefight", GUNMAN, VESTED, {}, {"actions": 2}, "Gun, single, at the head"),
    (
        "firefight",
        GUNMAN.replace("+6", "+6 AP"),
        VESTED,
        {"edits": {"cover": 5}},
        {"distance": 20},
        "Gun, single",
    ),
    (
        "firefight",
        GUNMAN,
        VESTED,
        {"rulings": {"head_before_btm": True}},
        {"modifier": 3},
        "Gun, single, at the head",
    ),
    ("firefight", SPRAYER, VESTED, NO_WEAR, {"range": "point-blank"}, "SMG, burst, at the right leg"),
    ("firefight", SPRAYER, VESTED, NO_WEAR, {"range": "point-blank"}, "SMG, full auto, at the head"),
    ("endworld", SNIPER, "B: person", {"edits": {"dodge": 6}}, {"distance": 170}, "Rifle"),
    pytest.param(
        "endworld", SNIPER, "B: person", {"edits": {"cover": 4}}, {}, "Rifle, at the Legs", marks=slow
    ),
    ("roanapur", BRAWLER, "B: Sta 2, Dex 4, Wits 4", {}, {}, "Pistol"),
    ("roanapur", BRAWLER, "B: Sta 9", {"edits": {"cover": True}}, {"modifier": 1}, "Haymaker"),
    ("roanapur", BRAWLER, "B: Sta 2", {"rulings": {"rolled_damage": True}}, {}, "Kick"),
    ("roanapur", BRAWLER, "B", {"edits": {"prone": True}}, {}, "Stomp"),
    ("red-markets", TAKER, BOSS, {}, {"modifier": -1}, "Rifle, +2"),
    ("red-markets", TAKER, "B: mob, Mass 2", {}, {"kills": 3}, "Rifle"),
    ("red-markets", TAKER, BOSS, {"rulings": {"critical_doubles": False}}, {}, "Rifle"),
    (
        "red-markets",
        "A: full-time, Advantage 1; Gun kill, damage 2",
        "B: SPD 2, Athletics 3",
        {"edits": {"kind": "taker"}},
        {},
        "Gun",
    ),
    ("red-markets", "A: full-time; Gun kill", "B", {"edits": {"kind": "taker", "twitches": 0}}, {}, "Gun"),
]


@pytest.mark.parametrize(("game", "attacker", "target", "setting", "given", "label"), CASES)
def test_chance_and_harm_are_those_of_the_action(game, attacker, target, setting, given, label):
    sides = facing(game, attacker, target, **setting)
    option = by_label(game, *sides, given=given)[label]
    assert option.harm.numerator
    assert (exact(option.chance), exact(option.harm)) == brute_force(game, sides[0], option.action)


def test_a_blow_is_counted_against_a_free_defence():
    sides = facing("firefight", "A: REF 7, BODY 8; Knife 1d3+3, skill 4", VESTED)
    option = by_label("firefight", *sides)["Knife"]
    # Brute force stops at a third 10, which both sides roll once in 10,000.
    found = brute_force("firefight", sides[0], option.action)
    assert (exact(option.chance), exact(option.harm)) == pytest.approx(found, abs=2e-3)


def test_damage_that_grows_with_the_roll_is_counted():
    fight, sniper, target = facing("endworld", SNIPER, "B: person", edits={"dodge": 5, "dampener": 2})
    sniper["weapons"][0].update(tens_repeat=True, per_leftover=2)
    option = by_label("endworld", fight, sniper, target)["Rifle"]
    assert (exact(option.chance), exact(option.harm)) == brute_force("endworld", fight, option.action)


def test_a_mechs_shield_and_armor_are_counted():
    fight, gunner, mech = facing("endworld", "A: mech; Gun damage 12, skill 3, Armor Piercing", "B: mech")
    mech["sectors"][2]["shield"] = 3
    option = by_label("endworld", fight, gunner, mech)["Gun, at the Torso"]
    hit = {"do": "damage", "actor": "f2", "sector": "Torso", "damage": 12, "armor_piercing": True}
    assert exact(option.harm) == exact(option.chance) * brute_force("endworld", fight, hit)[1]


def test_rapid_fire_adds_a_second_shot_at_a_penalty_die():
    sides = facing("endworld", "A: mech; Gun damage 12, skill 3, Rapid Fire", "B: mech")
    table, second = by_label("endworld", *sides), by_label("endworld", *sides, given={"bonus": -1})["Gun"]
    assert exact(table["Gun, both shots"].harm) == exact(table["Gun"].harm) + exact(second.harm)


@pytest.mark.parametrize(
    ("game", "line", "label"), [("firefight", GUNMAN, "Gun, single"), ("roanapur", BRAWLER, "Pistol")]
)
def test_aiming_shows_the_odds_of_the_attack_that_follows(game, line, label):
    rules, sides = rules_of(game), facing(game, line, "B")
    aim = by_label(game, *sides)["Aim, then " + label]
    fight = rules.advance(sides[0], aim.action).fight
    for action in ({"do": "next"}, {"do": "next"}, {"do": "give-turn", "actor": "f1"}):
        if rules.up(fight) is None or rules.up(fight)["id"] != "f1" or fight["round"] == 1:
            fight = rules.advance(fight, action).fight
    then = by_label(game, fight, *fight["fighters"])[label]
    assert aim.later
    assert (aim.chance, aim.harm) == (then.chance, then.harm)
    assert aim.chance > by_label(game, *sides)[label].chance


def test_sniping_shows_the_odds_of_the_attack_that_follows_over_every_bonus():
    sides = fight, sniper, _ = facing("endworld", SNIPER, "B: person", edits={"cover": 12})
    snipe = by_label("endworld", *sides)["Snipe, then Rifle"]
    rules, dice, bonuses = rules_of("endworld"), EveryFall("endworld"), Counter()
    while not bonuses or dice.path:
        bonus = rules.step(rules.shape.copy(fight), snipe.action, dice=dice).fight["fighters"][0]["sniping"]
        bonuses[bonus] += dice.turn()
    chance = 0
    for bonus, share in bonuses.items():
        sniper.update(sniping=bonus, target="f2")
        chance += share * exact(by_label("endworld", *sides)["Rifle"].chance)
    assert exact(snipe.chance) == chance


def test_what_the_rules_refuse_is_not_listed():
    fight, gunman, target = facing("firefight", GUNMAN, VESTED)
    assert "Gun, single" not in by_label("firefight", fight, gunman, target, given={"distance": 101})
    assert not by_label("firefight", fight, target, gunman)
    gunman["weapons"][0]["loaded"] = 0
    assert list(by_label("firefight", fight, gunman, target)) == [
        "Strike",
        "Kick",
        "Disarm",
        "Sweep",
        "Grapple",
    ]
    sides = facing("red-markets", TAKER, BOSS)
    assert [each.cost for each in by_label("red-markets", *sides).values()][-1] == "4 charges"
    assert "Stomp" not in by_label("roanapur", *facing("roanapur", BRAWLER, "B"))


@pytest.mark.parametrize(("given", "field"), [({"rnge": "close"}, "rnge"), ({"range": "far"}, "range")])
def test_a_bad_value_is_refused_by_name(given, field):
    with pytest.raises(RulesError) as caught:
        by_label("firefight", *facing("firefight", GUNMAN, VESTED), given=given)
    assert caught.value.field == field


def test_rustpnk_gives_dice_and_effects_but_no_odds():
    attack = by_label("rustpnk", *facing("rustpnk", "A: AP 2", "B: Toughness 3"))["Attack"]
    assert (attack.chance, attack.harm) == (None, None)
    assert "2 PLUS, 3 MINUS. Major: Level Two Wound" in attack.effect


def crowd(game):
    rules = rules_of(game)
    fight = rules.new_fight()
    for line, side in [
        ("Hero", "party"),
        (ready_enemies(game)[3], "party"),
        *[(e, "enemy") for e in ready_enemies(game)[:4]],
    ]:
        rules.step(fight, dict(add_action(read_characters(game, line, side=side)[0].character), side=side))
    return fight


@pytest.mark.parametrize("game", GAMES)
def test_through_a_fight_every_option_plays_and_has_the_trackers_chance(game):
    rules, fight, dice, tried = rules_of(game), crowd(game), Roller(4), 0
    for turn in range(45):
        up, before = rules.up(fight), json.dumps(fight)
        against = foes(fight, up) if up else []
        for option in rules.options(fight, up, against[turn % len(against)]) if against else ():
            rules.advance(fight, option.action, dice=dice, choose=advised)
            if not option.later and option.action["do"] != "grapple-move":
                assert rules.chance(fight, option.action) == (option.chance, True)
            tried += 1
        assert json.dumps(fight) == before
        rules.step(fight, next_action(rules, fight), dice=dice, choose=advised)
    assert tried > 10


SOURCE = """
from rulespy.games import rules_of
def table(game, fight):
    found = rules_of(game).options(fight, fight["fighters"][0], fight["fighters"][1])
    return [[each.label, str(each.chance), str(each.harm), each.cost, each.effect] for each in found]
"""


def test_micropython_lists_the_same():
    calls = [[game, facing(game, "A: party", ready_enemies(game)[3])[0]] for game in GAMES]
    packs = sorted({pack for game in GAMES for pack in ("core", "fight", game, game + "-fight")})
    scope = {}
    exec(SOURCE, scope)
    assert evaluate_on_micropython(SOURCE, "table", calls, packs) == [scope["table"](*each) for each in calls]
