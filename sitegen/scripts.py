"""Runs esbuild on our JavaScript and CSS."""

from __future__ import annotations

import json
import subprocess
import tempfile
from pathlib import Path

from sitegen import PROJECT, BuildError
from sitegen.runtime import NODE_MODULES

SOURCE = PROJECT / "calculators"
_OLDEST_BROWSERS = "safari16.4,ios16.4,chrome111,firefox121"
# The program itself, as .bin holds a script that starts Node first, or on Windows a shell.
_ESBUILD = next(NODE_MODULES.glob("@esbuild/*/**/esbuild*"), NODE_MODULES / ".bin" / "esbuild")


def bundle(entry: Path, *options: str) -> bytes:
    """A script or style sheet with its imports, minified."""
    # A wheel is built without tsconfig.json, and must hold the same files as any other build.
    options = ("--tsconfig-raw={}", *options)
    command = [str(_ESBUILD), str(entry), "--bundle", "--minify", f"--target={_OLDEST_BROWSERS}", *options]
    done = subprocess.run(command, capture_output=True, check=False, cwd=PROJECT)
    if done.returncode:
        raise BuildError(f"esbuild failed on {entry.name}:\n{done.stderr.decode()}")
    return done.stdout


class Modules:
    """`app.js`, split so that what it loads with `import()` is in files of its own.

    Attributes:
        files: Contents by hashed name.
    """

    def __init__(self, build: object) -> None:
        with tempfile.TemporaryDirectory() as folder:
            report = Path(folder, "report.json")
            bundle(
                SOURCE / "app.js",
                *[
                    "--format=esm",
                    "--splitting",
                    "--entry-names=[name].[hash]",
                    "--chunk-names=[name].[hash]",
                ],
                *[f"--outdir={folder}", f"--metafile={report}", f"--define:BUILD={json.dumps(build)}"],
            )
            self.files = {file.name: file.read_bytes() for file in Path(folder).glob("*.js")}
            outputs = json.loads(report.read_bytes())["outputs"]
        self._needed = {
            output["entryPoint"]: [
                Path(each).name
                for each in [path, *(i["path"] for i in output["imports"] if i["kind"] == "import-statement")]
            ]
            for path, output in outputs.items()
            if "entryPoint" in output
        }

    def needed(self, script: str) -> list[str]:
        """The file that a script below `calculators/` became, and then the files that it imports."""
        return self._needed[f"calculators/{script}"]
