"""The dice tray, drawn with no form."""

import re

from calculators.common.tray import tray_view
from rulespy.dice import Throw


def keys(tray, do):
    return [int(text) for text in re.findall(f'data-do="{do}" data-text="(\\d+)"', tray.text)]


def words(tray):
    return re.sub("<[^>]*>", "", tray.text)


def test_it_names_the_roll_and_keeps_a_name_as_text():
    tray = tray_view(Throw("<Ganger>'s stun save", goal="6 or under"), [], "p")
    assert "&lt;Ganger&gt;'s stun save: 1d10, 6 or under" in words(tray)
    assert (keys(tray, "face"), keys(tray, "call")) == (list(range(1, 11)), [])


def test_it_shows_the_faces_so_far_and_counts_an_exploding_die():
    assert "10 4 2 more dice" in words(tray_view(Throw("Pool", 3, explodes=True), [10, 4], "p"))


def test_every_number_that_the_dice_can_give_has_a_key():
    assert keys(tray_view(Throw("Pool", 3, called="successes"), [], "p"), "call") == list(range(7))
    totals = keys(tray_view(Throw("Damage", 3, 6, called="total"), [], "p"), "call")
    assert (totals[:6], totals[6:]) == (list(range(8, 14)), list(range(3, 19)))
