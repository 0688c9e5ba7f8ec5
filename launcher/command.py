"""The command line."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

from . import Refusal, match
from .export import export
from .server import Server

# The wheel's build puts the site here.
_PACKAGED_SITE = Path(__file__).with_name("site")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    asked = _parser().parse_args(arguments)
    try:
        if asked.command == "match":
            return match.run(asked)
        if not (asked.site / "index.html").is_file():
            raise Refusal(f"{asked.site} holds no built site. `make site` builds one in a checkout.")
        if asked.command == "serve":
            _serve(asked.site, asked.host, asked.port)
        else:
            _export(asked.site, asked.folder)
    except Refusal as refusal:
        print(f"rulespy: {refusal}", file=sys.stderr)
        return 1
    return 0


def _serve(site: Path, host: str, port: int) -> None:
    with Server(site, host, port) as server:
        try:
            print(server.greeting(), flush=True)
            server.serve_forever()
        except KeyboardInterrupt:
            print()


def _export(site: Path, folder: Path) -> None:
    count = export(site, folder)
    print(f"Wrote {count} files to {folder}. Before you publish them, read its manual/hosting/ page.")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="rulespy", description="Combat rules, calculators and fight trackers for five tabletop games."
    )
    parser.add_argument("--version", action="version", version=f"rulespy {_version()}")
    commands = parser.add_subparsers(dest="command", required=True)

    serve = commands.add_parser(
        "serve", help="serve the site to a browser", description="Serve the site until you press Ctrl+C."
    )
    serve.add_argument("-p", "--port", type=_port, default=8000, help="default 8000; 0 takes any free port")
    serve.add_argument(
        "--host",
        default="127.0.0.1",
        help="the address to listen on. The default, 127.0.0.1, serves only this computer; 0.0.0.0 serves "
        "your network too. Browsers keep an offline copy only from https or localhost",
    )
    serve.add_argument(
        "--site",
        type=Path,
        default=_PACKAGED_SITE,
        metavar="DIR",
        help="serve the build in this folder in place of the packaged one",
    )

    write = commands.add_parser(
        "export",
        help="write the site to a folder, for any static host",
        description="Write the site to a folder. Its files work on any static host, under any sub-path.",
    )
    write.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    write.set_defaults(site=_PACKAGED_SITE)

    match.add_arguments(
        commands.add_parser(
            "match",
            help="play two sides against each other many times",
            description="Estimate who would win, by playing many fights under the tracker's rules.",
        )
    )
    return parser


def _port(text: str) -> int:
    if text.isdecimal() and len(text) <= 5 and int(text) <= 65535:
        return int(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 0 to 65535")


def _version() -> str:
    try:
        return metadata.version("rulespy")
    except metadata.PackageNotFoundError:
        return "(not installed)"
