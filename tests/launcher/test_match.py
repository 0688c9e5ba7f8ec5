"""`rulespy match`."""

import json
import os
import pty
import signal
import subprocess
import sys

import pytest

from launcher.command import main
from rulespy.match import play_match
from sitegen import PROJECT
from tests.support.matches import SIDES

A, B = SIDES["roanapur"]
MATCH = ["match", "roanapur", "--a", A, "--b", B]


@pytest.mark.parametrize("workers", ["1", "4"])
def test_any_number_of_workers_gives_the_functions_answer(capsys, workers):
    options = ["--b", B, "--tactic-a", "kick", "--ruling", "ties-hit=true", "--opening", "party_cover=true"]
    assert main([*MATCH, *options, "--fights", "80", "--seed", "9", "--workers", workers, "--json"]) == 0
    rulings, opening = {"ties_hit": True}, {"party_cover": True}
    tally = play_match(
        "roanapur", [A], [B, B], tactic_a="kick", fights=80, seed=9, rulings=rulings, opening=opening
    )
    assert json.loads(capsys.readouterr().out) == {
        "a_wins": tally.won * 1.25,
        "b_wins": tally.lost * 1.25,
        "undecided": 0,
        "margin": tally.margin.percent,
        "rounds": pytest.approx(tally.all_rounds / 80, abs=0.0051),
        "fights": 80,
        "actions": tally.actions,
    }


def test_the_report_has_no_flat_zero_and_says_what_it_skipped(capsys):
    assert main(["match", "roanapur", "--a", "Statue: Wits 0, Charm 3", "--b", A, "--fights", "100"]) == 0
    out, err = capsys.readouterr()
    assert out.startswith("A wins: under 3.7%\nB wins: over 96.3%\n")
    assert "left out" in out
    assert err == "rulespy: Statue: skipped Charm 3\n"


@pytest.mark.parametrize(
    ("more", "said"),
    [
        (["--fights", "1000001"], "--fights: Needs a whole number from 1 to 1000000."),
        (["--b", "60x Thug"], "--b: A fight holds up to 60 fighters."),
        (["--tactic-a", "headbutt"], "--tactic-a: Knows no tactic headbutt."),
        (["--ruling", "ties_hit=perhaps"], "--ruling ties_hit: "),
        (["--seed", "-1"], "--seed: "),
    ],
)
def test_a_slip_is_refused_by_name(capsys, more, said):
    assert main(MATCH + more) == 1
    assert capsys.readouterr().err.startswith("rulespy: " + said)


def test_a_terminal_shows_progress_and_ctrl_c_stops_it_quietly():
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        [sys.executable, "-m", "launcher", *MATCH, "--fights", "1000000"],
        cwd=PROJECT,
        stderr=terminal,
        start_new_session=True,
        # A test run in the background inherits a deaf ear.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        os.close(terminal)
        try:
            assert b"of 1,000,000" in os.read(screen, 1000)
        finally:
            os.killpg(command.pid, signal.SIGINT)
        assert command.wait(60) == 130
    assert b"Traceback" not in os.read(screen, 100_000)
    os.close(screen)
