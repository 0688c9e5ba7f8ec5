"""What must hold for every registered calculator, over seeded inputs."""

import pytest

from tests.support.asking import CALCULATORS, Shown, follow, request
from tests.support.micropython import assert_interpreters_agree
from tests.support.seeded import requests_for

pytestmark = pytest.mark.parametrize("name", CALCULATORS)


def test_both_interpreters_draw_the_same_page(name):
    assert_interpreters_agree(list(requests_for(name, 80)), ["core", name.split("/")[0]])


def test_field_names_are_distinct_and_the_example_uses_them(name):
    names = [field.name for field in CALCULATORS[name].all_fields()]
    assert len(names) == len(set(names))
    assert {field for field, _ in CALCULATORS[name].example} <= set(names)


def test_the_example_is_answered(name):
    shown = Shown(request(name))
    assert shown.results
    assert shown.errors == {}


def test_a_refusal_stands_beside_a_field_and_a_link_repeats_the_answer(name):
    fields = {field.name for field in CALCULATORS[name].all_fields()}
    answered = 0
    for asked in requests_for(name, 80):
        shown = Shown(asked)
        assert set(shown.errors) <= fields
        assert "<kbd>" not in shown.reply["html"]
        if not shown.errors:
            answered += 1
            assert follow(name, shown.reply["link"]).results == shown.results, shown.reply["link"]
    assert answered


def test_the_terms_of_each_sum_make_its_total(name):
    calculator = CALCULATORS[name]
    for asked in requests_for(name, 40):
        form = calculator.form(Shown(asked).reply["pairs"])
        form.read()
        running = 0
        for step in calculator.solve(form).working:
            assert step.rule
            if step.role == "total":
                assert step.value == running, step
            elif step.role != "note":
                running = step.value + (running if step.role == "term" else 0)
