"""EndWorld's tracker, through its screen."""

from itertools import product

from tests.support.fighting import Table


def duel():
    return Table("endworld").add("Lancer", "Tank", "Scout")


def entered(table):
    return dict(table.view["move"][2])


def names(table):
    return {tag["name"] for _, tag in table.shown.tags if "name" in tag}


def test_the_odds_follow_the_targets_dodge():
    table = duel().do("dodge", "Tank", dice="1 4 5 8 9").open("attack", "Lancer")
    hits = sum(sum(sorted(dice)[1:3]) > 9 for dice in product(range(1, 11), repeat=5))
    assert abs(table.shown.results["hit_chance"] - hits / 1000) < 0.01
    assert table.tap("set", "target", "Scout").shown.results["hit_chance"] == 100


def test_target_weapon_and_distance_are_remembered():
    table = duel().do("weapon", "Lancer", model="Railgun")
    table.do("attack", "Lancer", target="Scout", weapon="Railgun", distance=300, dice="1 4 5 8 9")
    kept = entered(table.open("attack", "Lancer"))
    assert (kept["target"], kept["weapon"], kept["distance"]) == ("f3", "2", "300")
    assert "actions" not in names(table)


def test_resolving_asks_only_for_shifts_and_armor():
    table = duel().do("attack", "Lancer", dice="2 2 2 7 7").do("give-turn", "Lancer")
    assert "Resolve Lancer's attack" in table.shown.text
    table.open("resolve", "Lancer", defender="Off Limbs")
    assert "Shifted into empty space" in table.shown.text
    assert not {"dice", "armor_dice"} & names(table)
    table.tap("set", "attacker", "Limbs").tap("set", "armor_dice", "1 2 5 6 7").tap("apply")
    assert table.log[-1]["title"] == "Lancer hits Tank's Limbs: 4 stress"


def test_netted_shifts_leave_one_side_a_choice():
    table = Table("endworld", [["net_shifts", "yes"]]).add("Lancer", "Tank")
    table.do("attack", "Lancer", dice="2 2 2 7 7").open("resolve", "Lancer")
    assert names(table) & {"defender", "attacker"} == {"defender"}
    assert "Off Limbs" not in table.shown.text


def test_a_called_shot_adds_dice_and_lapses_on_a_target_without_that_sector():
    table = duel().do("map", "Scout", links="Hull-Mast", facing="", edges="Mast")
    assert "Roll 7 dice" in table.open("attack", "Lancer", called="@Head").shown.text
    assert "Roll 5 dice" in table.tap("set", "target", "Scout").shown.text


def test_blast_asks_only_for_armor_rolls_that_matter():
    table = duel().do("weapon", "Lancer", model="Rocket Pod")
    table.do("armor", "Tank", model="custom", protection=0, structure=0, sectors="s3")
    table.do("attack", "Lancer", dice="1 4 5 8 9").do("give-turn", "Lancer")
    table.do("resolve", "Lancer", armor_dice="1 2 5 6 7")
    assert [each["damage"] for each in table["Tank"]["sectors"]] == [6, 0, 0, 1, 0]


def test_a_disabled_system_asks_for_its_malfunction_until_it_is_picked():
    table = duel().do("stress", "Tank", sector="Limbs", by=25)
    assert "Pick Tank's malfunction" in table.shown.text
    table.do("malfunction", "Tank", pick="actuator-jam")
    assert "Pick Tank's malfunction" not in table.shown.text
    assert "Roll 7 dice" in table.open("dodge", "Tank").shown.text


def test_tactical_odds_are_for_the_average():
    table = duel().do("cover", "Tank", dice="1 4 5 8 9").do("attack", "Lancer", dice="1 4 5 8 9")
    table.do("second-shot", "Lancer", dice="1 2 3 4 5 6").do("tactical").open("attack", "Lancer")
    # With 9 and 5 behind it, an average of 10 takes a 16.
    hits = sum(sum(sorted(dice)[1:3]) >= 16 for dice in product(range(1, 11), repeat=5))
    assert abs(table.shown.results["hit_chance"] - hits / 1000) < 0.01


def test_a_fallen_shield_offers_its_restart():
    table = duel().do("shield", "Tank", model="Advanced").do("hit", "Tank", sector="Rear", damage=30)
    assert table.log[-1]["title"] == "Tank is hit, Rear: stopped"
    table.do("restart-shield", "Tank")
    assert table.log[-1]["title"] == "Tank restarts the Rear shield: up in 1 round"
    assert ("restart-shield", "f2") not in table.buttons


def test_another_action_shows_its_odds_and_why_it_takes_more_dice():
    table = duel().open("other", "Tank", selectors="1", threshold=2)
    assert "59" in table.shown.text.split("% to succeed")[0].split()[-1]  # No 1 on five dice: 0.9 ** 5.
    table.do("stress", "Tank", sector="Torso", by=12).open("other", "Tank")
    assert "Roll 6 dice" in table.shown.text
    assert "Reactor is Damaged" in table.shown.text
