"""EndWorld's tracker, through its screen."""

import pytest

from tests.support.fighting import Table
from tests.support.tapping import Phone

NINE, THIRTEEN, ARMOR_4 = (1, 4, 5, 8, 9), (2, 6, 7, 8, 9), (1, 2, 5, 6, 7)


def table(players=1, enemies=1):
    fight = Table("endworld")
    for name, side, count in (("Lancer", "party", players), ("Tank", "enemy", enemies)):
        fight.do("add", name=name, side=side, count=count)
    return fight.next()


def duel():
    return Phone("endworld", table().fight)


def choose(phone, words):
    """Taps the option of the open question that has these words."""
    labels = phone.shown.reply["html"].split('data-do="option"')[1:]
    return phone.tap(
        "option", text=next(at for at, each in enumerate(labels) if words in each.split("</")[0])
    )


@pytest.mark.parametrize("seed", range(3))
def test_a_round_of_four_against_six_stops_only_for_choices_and_takes_at_most_35_taps(seed):
    phone = Phone("endworld", table(4, 6).fight)
    for number in range(1, 5):
        assert not phone.controls("auto")
        phone.attack(f"Tank {number}").tap("roll", seed=seed * 9 + number)
    assert "Resolve the round" in phone.tap("auto", seed=seed).text
    phone.tap("auto", seed=seed)
    while phone.view["dialog"]:
        assert phone.highlighted[0]["do"] == "option"
        phone.tap(**phone.highlighted[0], seed=len(phone.asked))
    assert "Round 2: declare" in phone.text
    assert [entry["do"] for entry in phone.log].count("resolve") == 10
    assert len(phone.asked) - 1 <= 35


def test_declaring_nothing_is_one_tap():
    assert duel().press("Nothing").last == "Lancer declares nothing"


def test_resolving_by_hand_asks_for_shifts_and_then_armor():
    phone = duel().attack("Tank").faces(2, 2, 2, 7, 7).press("Nothing", "Tank").press("Next").press("Next")
    choose(choose(phone.press("Resolve Lancer's attack"), "Off Limbs"), "Limbs: Drive, armor 2").faces(
        *ARMOR_4
    )
    assert phone.last == "Lancer hits Tank's Limbs: 4 stress"


def test_the_round_stops_to_ask_whether_an_enemy_flanks_late_cover():
    phone = duel().press("Attack", "Tank").faces(*NINE).press("Cover", "Lancer").faces(*THIRTEEN).tap("auto")
    assert "Does Tank's attack flank it?" in phone.text
    assert "Tank hits Lancer's Front" in choose(phone, "Yes").last


def test_the_round_stops_where_the_rules_now_refuse_an_attack():
    fight = table().do("pass").do("attack", target="Lancer", dice=NINE)
    phone = Phone("endworld", fight.do("stress", "Tank", sector="Front", kind="damage", by=50).fight).tap(
        "auto"
    )
    assert "Tank's Autocannon is Destroyed." in phone.text
    assert "Tank hits Lancer's Front" in choose(phone, "anyway").last


def test_the_round_does_not_run_past_a_player_who_has_not_declared():
    assert "Resolve the round" not in duel().press("End declaring").text


def test_weapon_and_distance_are_remembered_and_the_chip_follows():
    phone = duel().press("Fit weapon", "Lancer", model="Machine Gun").tap("done")
    phone.tap("close").attack("Tank", distance=1150).faces(*NINE).press("Nothing", "Tank").tap("auto")
    assert "Machine Gun, 1150 m" in phone.text
    # A range of −19 takes 10s on the top four dice, which leave the defender no shifts: 46 rolls in 100,000.
    assert "<1%" in phone.chances["Tank"]


def test_a_second_shot_is_offered_on_the_row_after_the_first():
    phone = duel().attack("Tank").faces(*NINE).press("2nd shot, Lancer").faces(*NINE, 10)
    assert phone.last == "Lancer declares a second shot at Tank: 9"


def test_a_called_shot_adds_dice_and_lapses_on_a_target_without_that_sector():
    phone = Phone("endworld", table(1, 2).fight).press("Sector map", "Tank 2", links="Hull-Mast").tap("done")
    assert (phone["Tank 2"]["facing"], phone["Tank 2"]["edges"]) == (["Hull"], [])
    assert "7d10" in phone.tap("close").attack("Tank 1", called="Head −2").text
    assert "5d10" in phone.fill(target="Tank 2").text


def test_listed_armor_goes_beneath_the_first_layer():
    phone = duel().press("Fit armor", "Tank", model="Composite Plating", layer=2).tap("done")
    assert "P2 S2, P3 S2" in phone.card("Tank").text


def test_a_disabled_system_asks_for_its_malfunction():
    phone = duel().press("Heat or other stress", "Lancer", sector="Limbs", by=25).tap("done")
    choose(phone.press("Pick Lancer's malfunction"), "Actuator Jam")
    assert "7d10" in phone.press("Dodge").text


def test_a_fallen_shield_offers_its_restart():
    phone = duel().press("Fit shield", "Tank", model="Advanced").tap("done")
    phone.press("Take a hit", "Tank", sector="Rear", damage=30).tap("done")
    assert phone.last == "Tank is hit in the Rear: nothing gets through, shield down"
    assert phone.press("Restart shield", "Tank").tap("done").last.endswith("Rear shield: up in 1 round")


def test_another_check_shows_its_odds():
    phone = duel().press("Other check", "Tank", selectors="1", threshold=2)
    assert "59" in phone.text.split("% chance")[0].split()[-1]  # No 1 on five dice: 0.9 ** 5.
