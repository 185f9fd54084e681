#!/usr/bin/env python3
"""bench/check.py ENVIRONMENT: times `gpuwhy check` beside `env-doctor check` on one PyTorch environment.

Both get the same simulated driver. env-doctor finds no card on it and so does a little less: its NVML calls fail with
current bindings, and there is no nvidia-smi. It is installed into build/ on first use, outside the environment.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from explain import ROOT, Command, measure

PEER = ROOT / "build" / "env-doctor"
RUNS = 10
# env-doctor downloads these tables unless its copies in the home folder are less than a day old.
TABLES = {"compatibility.json": ".env_doctor_cache.json", "inference_engines.json": ".env_doctor_engines_cache.json"}


def prepare_peer(python: Path, home: Path) -> Command:
    if not (PEER / "env_doctor").exists():
        pip: Command = [sys.executable, "-m", "pip", "--python", python]
        subprocess.run([*pip, "install", "--quiet", "--target", PEER, "env-doctor==0.3.5"], check=True)
    for shipped, cached in TABLES.items():
        shutil.copyfile(PEER / "env_doctor" / "data" / shipped, home / cached)
    # It examines the Python that it runs in.
    return ["env", f"PYTHONPATH={PEER}", "HF_HUB_OFFLINE=1", python, PEER / "bin" / "env-doctor", "check"]


def main() -> None:
    if len(sys.argv) != 2 or not (python := Path(sys.argv[1], "bin", "python").absolute()).exists():
        sys.exit(__doc__)
    subprocess.run([ROOT / "scripts" / "build", "--if-stale"], check=True)
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        subprocess.run(["make", "--silent", "-C", ROOT / "simulator", f"OUT={home}", "driver"], check=True)
        peer = prepare_peer(python, home)
        os.environ["LD_LIBRARY_PATH"] = folder
        os.chdir(home)  # env-doctor also reads every Python file under the working directory.
        ours, theirs = measure([[ROOT / "gpuwhy", "check", "--env", python.parent.parent], peer], RUNS, home)
    print("| Command | Time | Peak memory |\n|---|---|---|")
    print(f"| `gpuwhy check` | {ours.seconds:.2f} s | {ours.peak_mb:.0f} MB |")
    ratio = theirs.seconds / ours.seconds
    print(f"| `env-doctor check` | {theirs.seconds:.2f} s ({ratio:.1f} times ours) | {theirs.peak_mb:.0f} MB |")


if __name__ == "__main__":
    main()
