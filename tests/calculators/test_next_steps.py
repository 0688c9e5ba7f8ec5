"""An answer leads on to the next calculator, with its numbers filled in."""

from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.support.asking import CALCULATORS, Shown, follow, request
from tests.support.seeded import requests_for

LEADING = {
    "endworld": ["attack", "damage", "sniping"],
    "firefight": ["burst", "damage", "melee", "shot", "suppression"],
    "red-markets": ["attack", "automatic-hit", "dodge"],
    "roanapur": ["attack", "soak", "weapon"],
    "rustpnk": ["check", "result"],
}


def steps(shown):
    links = [attrs for _, attrs in shown.tags if "data-next" in attrs]
    return [(link["data-next"], parse_qsl(urlsplit(link["href"]).query, True)) for link in links]


def step_to(name, shown, remembered="", rulings=""):
    """Take a step as the page does, with what the device remembers of that calculator."""
    memory = {"state": {"pairs": parse_qsl(remembered)}, "rulings": parse_qsl(rulings)}
    return Shown(request(name, query=dict(steps(shown))[name], origin="step", **memory))


@pytest.mark.parametrize("name", [f"{game}/{each}" for game in LEADING for each in LEADING[game]])
def test_every_step_names_real_fields_and_is_answered(name):
    taken = 0
    for asked in requests_for(name, 30):
        shown = Shown(asked)
        rulings = {ruling.field.name for ruling in CALCULATORS[name].rulings}
        for target, query in steps(shown):
            taken += 1
            assert set(dict(query)) - rulings <= {field.name for field in CALCULATORS[target].all_fields()}
            assert follow(target, query).errors == {}, query
    assert taken


def test_a_firefight_hit_leads_to_damage_and_then_saves():
    shot = follow("firefight/shot", "mode=burst&range=point-blank&ref=8&skill=5&dice=7&burst_die=3")
    burst = step_to("firefight/damage", shot, "weapon_damage=1d6%2B1&hits=5&body=8&location_dice=1+1")
    assert "wound" not in burst.results
    burst = burst.tap("set", "location_dice", "2 3")
    assert burst.results["each_wound"] == [4, 4]
    assert step_to("firefight/saves", burst).results["stun_target"] == 7


def test_a_second_burst_is_offered_what_the_first_did_to_its_target():
    shot = follow("firefight/shot", "mode=burst&ref=8&skill=5&dice=7&burst_die=1")
    first = "rolling=yes&weapon_damage=3d6&body=8&armor=10&location_dice=2&damage_rolls=18"
    second = step_to("firefight/damage", shot, first)
    assert "Last time left 5 damage so far, torso SP 9." in second.text
    second = second.tap("carry-earlier").type(location_dice=2, damage_rolls=16)
    assert (second.results["wound"], second.results["state"]) == (16 - 9 - 3, "critical")
    assert "Last time" not in second.text


@pytest.mark.parametrize(("location", "offered"), [("right-arm", True), ("head", False)])
def test_boxes_are_offered_only_for_the_location_that_they_were_marked_on(location, offered):
    hit = follow("red-markets/attack", "modifier=2&black=6&red=5")
    assert (
        "Last time left" in step_to("red-markets/wounds", hit, f"location={location}&damage=3").text
    ) is offered


def test_a_miss_leads_nowhere():
    assert steps(follow("firefight/shot", "mode=single&range=long&dice=2")) == []


def test_the_tables_rulings_hold_on_the_way():
    kick = follow("firefight/melee", "move=kick&body=6&dice=9&defender_dice=2&damage_dice=5")
    damage = step_to("firefight/damage", kick, "body=6", "head_before_btm=yes").tap("set", "location_die", 1)
    assert damage.results["wound"] == 5 * 2 - 2


def test_an_endworld_attack_leads_to_targeting_damage_and_stress():
    attack = follow("endworld/attack", "damage=22&attribute=5&called=1&dice=3+3+5+8+9+10")
    called = step_to("endworld/targeting", attack)
    assert "location" not in called.results
    placed = called.tap("set", "called", "Torso").tap("set", "defender", "Head")
    assert placed.results["location"] == "Head"
    damage = step_to("endworld/damage", placed, "shield=4")
    stress = step_to("endworld/stress", damage, "damage=8&system=Cannon&tech=base")
    assert (stress.results["stress"], stress.results["status"]) == (26, ["disabled"])


def test_systems_entered_for_an_attack_come_along_by_their_names():
    name = "Zoë's & 100% #1"
    attack = follow(
        "endworld/attack", [["damage", "12"], ["attribute", "5"], ["system", name], ["dice", "1 2 3 4 5"]]
    )
    assert f"{name} is Damaged" in step_to("endworld/stress", attack, "system=Old&system=Older").text


def test_a_roanapur_hit_leads_to_health_and_stun():
    hit = follow("roanapur/attack", "move=haymaker&strength=1&dexterity=1&dice=8+8")
    assert step_to("roanapur/health", hit, "bashing=1").results["bashing"] == 1 + 4
    assert step_to("roanapur/resist", hit, "roll=rise&composure=2&resolve=3").results["pool"] == 5


def test_a_red_markets_hit_leads_to_wounds():
    hit = follow("red-markets/attack", "modifier=2&black=6&red=5")
    wounds = step_to("red-markets/wounds", hit, "location=torso&kill=15")
    assert wounds.results["kill"] == 6
    assert "Right arm, of 10 boxes" in wounds.text


def test_a_rustpnk_result_leads_to_armour():
    result = follow("rustpnk/result", "action=defend&result=minor")
    armour = step_to("rustpnk/armour", result, "harm=trauma&track=3&marked=1")
    assert (armour.results["harm_taken"], armour.results["armour_left"]) == (result.results["harm_taken"], 2)
