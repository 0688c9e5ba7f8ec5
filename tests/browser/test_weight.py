"""The weight budgets. They are sizes, so they hold on any machine."""

from benchmarks.weights import OFFLINE_BUDGET, PAGE_BUDGET, heaviest, heaviest_with_calculator, offline_bytes
from sitegen.games import address, find_games

RULES_PAGE_BUDGET = 150_000


def test_the_whole_offline_copy_is_within_its_budget(site):
    assert offline_bytes(site) <= OFFLINE_BUDGET


def test_a_first_visit_to_the_heaviest_page_with_a_calculator_is_within_its_budget(site, page, host):
    page.goto(heaviest_with_calculator(site))
    page.evaluate("for (const fold of document.querySelectorAll('.rs-folded')) fold.open = true")
    page.locator("rules-calculator[data-state=ready]").last.wait_for(state="attached")
    assert any(path.endswith(".wasm") for path, _ in host.sent)
    assert sum(size for _, size in host.sent) <= PAGE_BUDGET


def test_the_heaviest_rules_page_is_within_its_budget_and_fetches_no_python(site, page, host):
    paths = [path for game in find_games().values() for path in game.markdown]
    page.clock.install()
    page.goto(heaviest(site, [address(path) for path in paths]))
    page.clock.run_for(60_000)
    page.wait_for_load_state("networkidle")
    assert [path for path, _ in host.sent if "runtime" in path or path.endswith(".pack")] == []
    assert sum(size for _, size in host.sent) <= RULES_PAGE_BUDGET
