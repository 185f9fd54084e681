#!/usr/bin/env python3
"""bench/installed.py WHEEL: times the installed command on a small log, beside the checkout's launcher."""

import subprocess
import sys
import tempfile
import venv
from pathlib import Path

import logs
from explain import ROOT, Command, measure

RUNS = 30
IN_PYTHON = "import gpuwhy, pathlib, sys; gpuwhy.explain(pathlib.Path(sys.argv[1]))"


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    subprocess.run([ROOT / "scripts" / "build", "--if-stale"], check=True)
    log = logs.EXAMPLES / "keras-cublas.log"
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        venv.create(home, with_pip=True)
        python = home / "bin" / "python"
        subprocess.run([python, "-m", "pip", "install", "--quiet", "--no-index", sys.argv[1]], check=True)
        commands: dict[str, Command] = {
            "`./gpuwhy` in the checkout": [ROOT / "gpuwhy", log],
            "`gpuwhy` from the wheel": [home / "bin" / "gpuwhy", log],
            "`python -m gpuwhy`": [python, "-m", "gpuwhy", log],
            "`gpuwhy.explain`, with Python's start": [python, "-c", IN_PYTHON, log],
        }
        results = measure(list(commands.values()), RUNS, home)
    print("| Start | Time |\n|---|---|")
    for name, result in zip(commands, results, strict=True):
        print(f"| {name} | {result.seconds:.2f} s |")


if __name__ == "__main__":
    main()
