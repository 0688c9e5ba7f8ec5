"""The wheel, built from the source distribution and installed in an empty environment with no Node."""

import json
import signal
import subprocess
import sys
import venv
import zipfile
from email import message_from_bytes
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from sitegen import PROJECT
from sitegen.licences import shipped_packages

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("wheel")]
BUILD = [sys.executable, "-m", "build", "--no-isolation", PROJECT, "--outdir"]


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, **options)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    done = run(*BUILD, folder)
    assert done.returncode == 0, done.stdout + done.stderr
    (built,) = folder.glob("rulespy-*-py3-none-any.whl")
    return built


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    """The options that run a command with nothing but that environment on PATH, away from the checkout."""
    folder = tmp_path_factory.mktemp("installed")
    venv.create(folder, symlinks=True)
    options = {"cwd": folder, "env": {"PATH": str(folder / "bin")}}
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin" / "python"]
    done = run(*pip, "install", "--no-index", wheel, **options)
    assert done.returncode == 0, done.stderr
    return options


def files_of(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_it_holds_the_typed_library_and_the_command_and_nothing_else(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    assert {name.split("/")[0] for name in names if ".dist-info/" not in name} == {"rulespy", "rulespy_site"}
    assert "rulespy/py.typed" in names
    assert [name for name in names if name.endswith(".pyc")] == []


def test_its_metadata_names_every_licence_and_no_dependency(wheel):
    archive = zipfile.ZipFile(wheel)
    (info,) = {name.split("/")[0] for name in archive.namelist() if ".dist-info/" in name}
    metadata = message_from_bytes(archive.read(f"{info}/METADATA"))
    assert metadata.get_all("Requires-Dist") is None
    named = metadata["License-Expression"].split(" AND ")
    needed = ["MIT", "CC-BY-NC-SA-4.0", "BSD-3-Clause", *shipped_packages().values()]
    assert {licence.lower() for licence in needed} <= {licence.lower() for licence in named}
    on_site = archive.read("rulespy_site/site/licences.txt").decode()
    for licence in named:
        assert archive.read(f"{info}/licenses/LICENSES/{licence}.txt").decode().strip() in on_site
    for holder in (
        "Hebanon Games",
        "2018, x4dr",
        "Damien P. George",
        "PyScript Development Team",
        "Google LLC",
    ):
        assert holder in on_site


def test_the_library_works_alone(installed):
    games = [f"rulespy.{folder.parent.name}" for folder in PROJECT.glob("rulespy/*/__init__.py")]
    done = run("python", "-c", f"import {', '.join(games)}; print(rulespy.__file__)", **installed)
    assert done.stdout.startswith(str(installed["cwd"])), done.stderr


@pytest.mark.parametrize(
    ("command", "word"),
    [([], "export"), (["serve"], "--port"), (["export"], "DIR"), (["match"], "--tactic-a")],
)
def test_each_command_has_help(installed, command, word):
    done = run("rulespy", *command, "--help", **installed)
    assert done.returncode == 0
    assert word in done.stdout


def test_a_match_runs_on_several_cores(installed):
    match = ["match", "roanapur", "--a", "Giant: Str 9, Dex 9, Wits 9, Brawl 9", "--b", "Mouse: Wits 0"]
    done = run("rulespy", *match, "--fights", "200", "--workers", "2", "--json", **installed)
    assert json.loads(done.stdout)["a_wins"] == 100, done.stderr


def test_export_writes_the_site_that_the_browser_tests_drive_and_only_once(installed, site, tmp_path):
    assert run("rulespy", "export", tmp_path, **installed).returncode == 0
    exported, built = files_of(tmp_path), files_of(site)
    assert exported.keys() == built.keys()
    assert [path for path in built if exported[path] != built[path]] == []
    again = run("rulespy", "export", tmp_path, **installed)
    assert again.returncode == 1
    assert again.stderr.startswith(f"rulespy: {tmp_path} is not empty")


def test_serve_answers_on_loopback_and_stops_quietly(installed, site):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}

    def heed_ctrl_c():
        # A test run in the background inherits a deaf ear.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(
        ["rulespy", "serve", "-p", "0"], preexec_fn=heed_ctrl_c, **pipes, **installed
    ) as server:
        try:
            address = urlsplit(server.stdout.readline().split()[3])
            assert address.hostname == "127.0.0.1"
            connection = HTTPConnection(address.netloc, timeout=30)
            connection.request("GET", "/")
            assert connection.getresponse().read() == (site / "index.html").read_bytes()
            second = run("rulespy", "serve", "--port", str(address.port), timeout=60, **installed)
            assert second.returncode == 1
            assert second.stderr.startswith(f"rulespy: port {address.port} is already in use")
            server.send_signal(signal.SIGINT)
            assert server.wait(60) == 0
            assert server.stderr.read() == ""
        finally:
            server.kill()


def test_building_without_node_says_so(tmp_path):
    done = run(*BUILD, tmp_path, "--wheel", env={"PATH": str(tmp_path)})
    assert done.returncode != 0
    assert "needs Node.js 20 or newer" in done.stdout + done.stderr
