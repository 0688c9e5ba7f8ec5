"""How a fight ends, what the tactics do, and what is refused."""

import pytest

from rulespy import RulesError
from rulespy.games import MATCH_GAMES, rules_of
from rulespy.match import MAX_FIGHTS, MAX_ROUNDS, play_match
from rulespy.match.playing import Match, opening_fight, plan_of
from rulespy.roanapur import MOVES
from tests.support.matches import SIDES


def sample(game, a, b, tactic="", number=0, **options):
    """The outcomes of one fight."""
    record = []
    Match(game, opening_fight(game, a, b, **options), tactic_a=tactic).play(0, number, record)
    return record


def by_first(record):
    """What the first fighter of side A chose to do."""
    passive = ("next", "initiative", "saves", "resolve", "noise", "control")
    return [
        each.action for each in record if each.action["actor"] == "f1" and each.action["do"] not in passive
    ]


@pytest.mark.parametrize(
    ("game", "line", "opening"),
    [
        ("endworld", "Hulk: mech, protection 10, structure 10; Peashooter damage 1", {}),
        ("endworld", "Monk: person, unarmed", {}),
        ("endworld", "Looter: person; Pistol damage 9, optimum 20, drop 10", {"distance": 5000}),
        ("firefight", "Tank: SP 40; Pistol 2d6", {}),
        ("red-markets", "Crowd: mob", {}),
        ("red-markets", "Dry: Taker; Rifle charges 0", {}),
        ("roanapur", "Statue: Wits 0", {}),
        (
            "roanapur",
            "Ghost: Dex 1, Wits 1, Brawl 0, Defense dice 20, Defense doubled",
            {"party_cover": True, "enemy_cover": True},
        ),
    ],
)
def test_sides_that_cannot_hurt_each_other_are_soon_undecided(game, line, opening):
    tally = play_match(game, [line], [line], fights=2, opening=opening)
    assert (tally.undecided.percent, tally.all_rounds) == (100, 6)


def test_a_fight_that_drags_on_ends_at_the_limit():
    line = "Blind: REF 0, BODY 10; Pistol 1d6, skill 0, accuracy -30"
    tally = play_match("firefight", [line], [line], fights=1, opening={"range": "extreme"})
    assert (tally.undecided.percent, tally.all_rounds) == (100, MAX_ROUNDS)


def test_empty_guns_are_reloaded():
    fight = opening_fight("firefight", [SIDES["firefight"][0]], [SIDES["firefight"][1]])
    for fighter in fight["fighters"]:
        fighter["weapons"][0]["loaded"] = 0
    record = []
    Match("firefight", fight).play(0, 0, record)
    assert any(each.action["do"] == "reload" for each in record)
    assert any(each["out"] for each in record[-1].fight["fighters"])


def test_tied_attacks_both_land_in_endworld():
    line = "Duellist: person, Dexterity 5; Cannon damage 99, skill 5"
    tally = play_match("endworld", [line], [line], tactic_a="one-attack", tactic_b="one-attack", fights=60)
    both_fell = 60 - tally.won - tally.lost
    assert both_fell > 0
    assert tally.downs == (tally.lost + both_fell,)


def test_someone_already_beaten_is_out_of_a_running_fight():
    fight = opening_fight("endworld", ["Hero: person"], ["Looter: person"])
    hit = {"do": "damage", "actor": "f2", "sector": "Torso", "damage": 20}
    with pytest.raises(RulesError, match="who can fight"):
        Match("endworld", rules_of("endworld").advance(fight, hit).fight)


def test_nobody_wins_a_firefight_who_has_failed_a_death_save():
    fight = opening_fight("firefight", ["Solo: REF 10; Cannon 20d6, skill 20"], ["Punk: REF 0, unarmed"])
    fight["fighters"][0]["dying"] = True
    tally = Match("firefight", fight).tally(0, 0, 10)
    assert (tally.won, tally.deaths) == (0, (10,))


def test_noise_brings_no_mob():
    record = sample("red-markets", [SIDES["red-markets"][0]], [SIDES["red-markets"][1]])
    assert len(record[-1].fight["fighters"]) == 2


def test_a_red_markets_line_is_what_its_numbers_say_on_either_side():
    lines = ["Raider", "Scout: Shoot 2", "Runner: SPD 3", "Guard: Advantage 1"]
    kinds = [each["kind"] for each in opening_fight("red-markets", lines, lines)["fighters"]]
    assert kinds == ["taker", "taker", "taker", "part-time", "part-time", "taker", "taker", "part-time"]


@pytest.mark.parametrize("move", [each.name for each in MOVES])
def test_every_move_is_a_tactic(move):
    record = sample(
        "roanapur", ["Ace: Str 1, Dex 9, Wits 9, Brawl 9"], ["Post: Sta 9, Wits 0, Dex 0, Athletics 0"], move
    )
    used = {action["move"] for action in by_first(record)}
    assert used == {move} | {"grapple": {"crush"}, "stomp": {"roundhouse-kick"}}.get(move, set())


@pytest.mark.parametrize(
    ("game", "line", "tactic", "expected"),
    [
        ("firefight", "A: REF 30; Pistol 1d6, skill 9, ROF 2", "", {"do": "attack", "actions": 2}),
        (
            "firefight",
            "A: REF 6, Initiative bonus 30; Pistol 1d6, skill 3",
            "",
            {"do": "attack", "actions": 1},
        ),
        (
            "firefight",
            "A: REF 30; Pistol 1d6; SMG 2d6, ROF 20, shots 30",
            "",
            {"mode": "full-auto", "rounds": 20},
        ),
        (
            "firefight",
            "A: REF 30; SMG 2d6, ROF 20, shots 30",
            "burst, one action",
            {"mode": "burst", "actions": 1},
        ),
        ("firefight", "A: REF 30", "dodge", {"do": "dodge", "actions": 2}),
        ("endworld", "A: person", "", {"do": "dodge", "actions": 2}),
        ("endworld", "A: person; Pin damage 1; Gun damage 20", "one-attack", {"weapon": 2, "actions": 1}),
        (
            "endworld",
            "A: person; Pin damage 9; Gun damage 20",
            "usual, two-attacks",
            {"weapon": 1, "actions": 2},
        ),
        ("red-markets", "A: SPD 20", "", {"do": "attack", "extra_charges": 2}),
        ("red-markets", "A: SPD 20", "full-offense", {"do": "full-offense"}),
    ],
)
def test_a_tactic_does_what_it_says(game, line, tactic, expected):
    assert by_first(sample(game, [line], [SIDES[game][1]], tactic or "spread"))[0].items() >= expected.items()


def test_a_guarded_fighter_defends_last():
    record = sample("roanapur", ["A: Str 0, Dex 3, Wits 3"], ["Post: Wits 0, Sta 9"], "punch, defend")
    assert [action["do"] for action in by_first(record)[:3]] == ["attack", "attack", "defend"]


@pytest.mark.parametrize(("shamble", "first"), [(2, "attack"), (3, "full-offense")])
def test_a_twitch_is_kept_only_for_a_mob_that_can_bite_this_round(shamble, first):
    record = sample("red-markets", ["Scout"], [f"Crowd: mob, Shamble {shamble}"], "dodge")
    assert by_first(record)[0]["do"] == first


def test_will_is_kept_when_told():
    def left(tactic):
        ends = [sample("red-markets", ["A: Will 5"], ["Raider"], tactic, number)[-1] for number in range(5)]
        return [each["will"] for end in ends for each in end.fight["fighters"] if each["id"] == "f1"]

    assert left("keep-will") == [5] * 5 != left("")


@pytest.mark.parametrize("tactic", ["spread", "gang-up"])
def test_nobody_wastes_shots_on_armour_while_a_softer_foe_stands(tactic):
    record = sample("firefight", ["Solo: REF 9"], ["Tank: SP 40, unarmed", "Punk: REF 0, unarmed"], tactic)
    assert by_first(record)[0]["target"] == "f3"


def test_a_side_that_gangs_up_attacks_the_most_hurt():
    fight, record = opening_fight("roanapur", ["Boxer"], ["3x Post: Wits 0"]), []
    fight["fighters"][2]["bashing"] = 1
    Match("roanapur", fight, tactic_a="gang-up").play(0, 0, record)
    assert by_first(record)[0]["target"] == "f3"


@pytest.mark.parametrize("game", MATCH_GAMES)
def test_no_two_options_share_a_code(game):
    codes = [code for habit in plan_of(game).habits for code, _, _ in habit.options]
    assert len(codes) == len(set(codes))


@pytest.mark.parametrize(
    ("changes", "field", "words"),
    [
        ({"game": "rustpnk"}, "game", "dice"),
        ({"b": []}, "b", "at least one"),
        ({"a": ["30x Boxer"], "b": ["31x Thug"]}, "b", "60"),
        ({"a": ["Boxer: Str 999"]}, "a", "Boxer"),
        ({"b": ["Thug: Dex 2, Stregnth 5"]}, "b", 'Thug: "Stregnth 5" cannot be read'),
        ({"fights": MAX_FIGHTS + 1}, "fights", str(MAX_FIGHTS)),
        ({"tactic_a": "headbutt"}, "tactic_a", "punch"),
        ({"tactic_b": "kick, punch"}, "tactic_b", "not both"),
    ],
)
def test_what_cannot_be_played_is_refused(changes, field, words):
    with pytest.raises(RulesError, match=words) as refused:
        play_match(**{"game": "roanapur", "a": ["Boxer"], "b": ["Thug"], **changes})
    assert refused.value.field == field
