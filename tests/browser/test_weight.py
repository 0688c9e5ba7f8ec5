"""The weight budgets. They are sizes, so they hold on any machine."""

from benchmarks.weights import OFFLINE_BUDGET, PAGE_BUDGET, heaviest_with_calculator, offline_bytes


def test_the_whole_offline_copy_is_within_its_budget(site):
    assert offline_bytes(site) <= OFFLINE_BUDGET


def test_a_first_visit_to_the_heaviest_page_with_a_calculator_is_within_its_budget(site, page, host):
    page.goto(heaviest_with_calculator(site))
    page.locator("rules-calculator[data-state=ready]").last.wait_for(state="attached")
    assert any(path.endswith(".wasm") for path, _ in host.sent)
    assert sum(size for _, size in host.sent) <= PAGE_BUDGET
