"""GitHub Pages gets only what has passed."""

import yaml

from sitegen import PROJECT


def jobs(path):
    return yaml.safe_load((PROJECT / path).read_text("utf-8"))["jobs"]


def test_publishing_waits_for_the_quick_and_the_slow_tests():
    pages = jobs(".github/workflows/pages.yml")
    (publish,) = [job for job in pages.values() if "deploy-pages" in str(job)]
    called = jobs(pages[publish["needs"]]["uses"])
    commands = {step.get("run") for job in called.values() for step in job["steps"]}
    assert {"make test", "make test-slow"} <= commands
