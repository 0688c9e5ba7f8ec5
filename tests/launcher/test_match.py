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


@pytest.mark.parametrize("workers", ["1", "3"])
def test_any_number_of_workers_stops_after_the_same_fights(capsys, workers):
    assert main([*MATCH, "--b", B, "--margin", "8", "--workers", workers, "--json"]) == 0
    printed, tally = json.loads(capsys.readouterr().out), play_match("roanapur", [A], [B, B], margin=8)
    assert (printed["fights"], printed["actions"]) == (tally.fights, tally.actions)


def test_it_finds_a_fair_number_of_enemies(capsys):
    fair = [*MATCH, "--fair", "--wins", "60", "--deaths", "100", "--fights", "40"]
    assert main([*fair, "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    wins, count = {each["enemies"]: each["a_wins"] for each in printed["tried"]}, printed["fair"]
    assert wins[count] == play_match("roanapur", [A], [f"{count}x {B}"], fights=40).a_wins.percent
    assert wins[count] >= 60 > wins[count + 1]
    assert main(fair) == 0
    assert capsys.readouterr().out.startswith(f"{count} x Thug is fair")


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
        (["--margin", "0"], "--margin: Needs a whole number from 1 to 10."),
        (["--wins", "50"], "--wins: Goes with --fair."),
        (["--fair", "--enemy", "2"], "--enemy: Needs a whole number from 1 to 1."),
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


def test_a_side_may_be_a_file(capsys, tmp_path):
    party = tmp_path / "party.csv"
    party.write_text("Name;Str;Dex;Cha\r\nZoë;4;3;2\r\nRock;2;2;\r\n", "utf-8-sig")
    options = ["--b", B, "--fights", "25", "--workers", "1"]
    assert main(["match", "roanapur", "--a", str(party), *options]) == 0
    from_file = capsys.readouterr()
    assert main(["match", "roanapur", "--a", "Zoë: Str 4, Dex 3", "--a", "Rock: Str 2, Dex 2", *options]) == 0
    assert (from_file.out, from_file.err) == (capsys.readouterr().out, "rulespy: Zoë: skipped Cha 2\n")


@pytest.mark.parametrize(("content", "said"), [(None, "Cannot open"), (b"Zo\xeb", "UTF-8"), (b"", "empty")])
def test_a_file_that_cannot_be_read_is_never_a_name(capsys, tmp_path, content, said):
    party = tmp_path / "party.csv"
    if content is not None:
        party.write_bytes(content)
    assert main(["match", "roanapur", "--a", str(party), "--b", B]) != 0
    assert said in capsys.readouterr().err
