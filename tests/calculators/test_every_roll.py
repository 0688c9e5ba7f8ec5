"""What every calculator does with dice, links and the table's rulings."""

from functools import cache
from itertools import islice

import pytest

from calculators.engine.fields import Dice, Number
from tests.support.asking import CALCULATORS, Shown, follow, request
from tests.support.seeded import requests_for


def fields(name, kind):
    return [field for field in CALCULATORS[name].all_fields() if isinstance(field, kind)]


every_roll = pytest.mark.parametrize("name", [name for name in CALCULATORS if fields(name, Dice)])
every_ruling = pytest.mark.parametrize(
    ("name", "ruling"),
    [
        pytest.param(name, ruling.field, id=f"{name}-{ruling.field.name}")
        for name, calculator in CALCULATORS.items()
        for ruling in calculator.rulings
    ],
)


def dice(shown):
    """The text of each dice field, by key."""
    cells = CALCULATORS[shown.name].form(shown.pairs).all_cells()
    return {cell.key: cell.text for cell in cells if isinstance(cell.field, Dice)}


@cache
def finished_rolls(name):
    rolled = (Shown(asked).tap("new").tap("roll") for asked in requests_for(name, 24))
    found = list(islice((shown for shown in rolled if not shown.errors and any(dice(shown).values())), 3))
    assert found
    return found


def headline(shown):
    return shown.reply["html"].partition("<strong>")[2].partition("</strong>")[0]


def number_keys(shown):
    numbers = [field.name for field in fields(shown.name, Number)]
    return [tag["data-key"] for kind, tag in shown.tags if kind == "input" and tag.get("name") in numbers]


@every_roll
def test_roll_fills_only_what_is_missing(name):
    for shown in finished_rolls(name):
        assert "Roll again" in shown.text
        for seed in range(2):
            shown = shown.tap("erase")
            filled = shown.tap("roll", seed=seed)
            assert "Roll again" not in shown.text
            assert filled.reply["state"]["finished"]
            assert all(dice(filled)[key].startswith(text) for key, text in dice(shown).items())


@every_roll
def test_one_tap_starts_a_new_event_with_none_of_the_old_dice(name):
    for shown in finished_rolls(name):
        assert not any(dice(shown.tap("new")).values())
        assert [text for text in dice(shown.tap("face", text=2)).values() if text] == ["2"]


@every_roll
def test_a_modifier_keeps_the_dice_and_a_change_of_event_clears_them(name):
    events = {each for field in fields(name, Dice) for each in field.about}
    for shown in finished_rolls(name)[:1]:
        for key in number_keys(shown)[:8]:
            changed = shown.tap("set", key, "007")
            for field in fields(name, Dice):
                own = [each for each in dice(shown) if each.partition(".")[0] == field.name]
                if key.partition(".")[0] in field.about:
                    assert not any(dice(changed)[each] for each in own)
                elif key.partition(".")[0] not in events and field.name != "tiebreak":
                    assert all(dice(changed)[each] == dice(shown)[each] for each in own)


@every_roll
def test_a_first_visit_has_no_dice(name):
    assert not any(dice(Shown(request(name))).values())


@every_roll
def test_a_copied_link_shows_what_the_sender_saw(name):
    for shown in finished_rolls(name)[:2]:
        filled = [key for key, text in dice(shown).items() if text]
        states = [shown.tap("erase"), shown.tap("new").tap("call", text=2)]
        states += [shown.tap("set", key, dice(shown)[key] + " 2 2") for key in filled[:3]]
        states += [shown.tap("step", key, way) for key in number_keys(shown)[:4] for way in (1, -1)]
        for sent in states:
            got = follow(name, sent.reply["link"])
            assert (headline(got), got.results) == (headline(sent), sent.results), sent.reply["link"]


def other_option(ruling):
    return next(code for code, _ in ruling.options if code != ruling.write(ruling.default))


def reading_of(shown, ruling):
    return dict(shown.pairs)[ruling.name]


@every_ruling
def test_the_players_own_numbers_follow_the_table(name, ruling):
    own = Shown(request(name)).reply["state"]
    shown = Shown(request(name, state=own, rulings=[[ruling.name, other_option(ruling)]]))
    assert reading_of(shown, ruling) == other_option(ruling)
    assert "Use the table's" not in shown.text


@pytest.mark.parametrize("origin", ["link", "example"])
@every_ruling
def test_a_link_keeps_its_rulings_and_offers_the_tables(name, ruling, origin):
    address, table = Shown(request(name)).reply["address"], [[ruling.name, other_option(ruling)]]
    shown = Shown(request(name, query=address, origin=origin, rulings=table)).tap("new")
    assert reading_of(shown, ruling) == ruling.write(ruling.default)
    assert "Use the table's" in shown.text
    taken = shown.tap("table-rulings")
    assert reading_of(taken, ruling) == other_option(ruling)
    assert "Use the table's" not in taken.text


@pytest.mark.parametrize("name", CALCULATORS)
def test_a_signed_field_does_not_ask_for_a_keypad_without_a_minus(name):
    signed = [field.name for field in fields(name, Number) if field.low < 0]
    assert not [
        tag for _, tag in Shown(request(name)).tags if tag.get("name") in signed and "inputmode" in tag
    ]
