"""One shape checks a value as data, and reads it as text."""

import pytest

from rulespy import RulesError
from rulespy.shapes import Flag, ListOf, OneOf, Whole, Words

_SIGHTS = OneOf("Sight", [("laser", "Laser sight"), ("scope", "Scope")])


@pytest.mark.parametrize(
    ("shape", "typed", "value", "bad_text", "bad_value"),
    [
        (Whole("Modifier", -5, 5), " −3", -3, "6", 6),
        (Whole("Rounds", 1, 30).optional(), "", None, "0", 0),
        (Flag("AP"), "Yes", True, "perhaps", 1),
        (_SIGHTS, "Laser sight", "laser", "iron", "iron"),
        (Words("Name", longest=4), " Vex ", "Vex", "Vexed", "Vexed"),
        (ListOf("Layers", Whole("SP", 0, 20), 2), "12 4", [12, 4], "1 2 3", [1, 2, 3]),
        (ListOf("Sights", _SIGHTS, 2), "scope, laser", ["laser", "scope"], "iron", ["iron"]),
    ],
)
def test_a_field_and_its_data_have_the_same_limits(shape, typed, value, bad_text, bad_value):
    field = shape.as_field("key", shape.default)
    assert field.copy(field.read(typed)) == value
    assert field.copy(field.read(field.write(value))) == value
    shape.check(value, "key")
    with pytest.raises(RulesError):
        field.read(bad_text)
    with pytest.raises(RulesError):
        shape.check(bad_value, "key")


def test_a_field_leaves_its_shape_as_it_was():
    shape = Whole("Accuracy", default=1).when("kind", "gun")
    field = shape.as_field("accuracy", 4)
    field.label = "WA"
    assert (field.read(""), field.shown({})) == (4, True)
    assert (shape.label, shape.blank(), shape.shown({"kind": "blade"})) == ("Accuracy", 1, False)
