#!/usr/bin/env python3
"""Times what `gpuwhy run` adds to a job, and how fast it passes output on beside `cat`.

Needs Linux, a C compiler and make for the simulated card, and 1 GiB free in the temporary folder.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import logs

ROOT = Path(__file__).resolve().parent.parent
GPUWHY = str(ROOT / "gpuwhy")
GIB = 1 << 30


def seconds(stages: list[list[str]], variables: dict[str, str], peaks: list[float]) -> float:
    """Runs a pipeline into /dev/null, and adds the peak memory of its first stage to `peaks`, in MB."""
    start = time.perf_counter()
    children: list[subprocess.Popen[bytes]] = []
    for stage in stages:
        source = children[-1].stdout if children else None
        children.append(
            subprocess.Popen(
                stage,
                stdin=source or subprocess.DEVNULL,
                stdout=subprocess.DEVNULL if stage is stages[-1] else subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=os.environ | variables,
            )
        )
        if source:
            source.close()
    _, status, usage = os.wait4(children[0].pid, 0)
    children[0].returncode = os.waitstatus_to_exitcode(status)
    if any(child.wait() not in (0, 1) for child in children):
        sys.exit(f"{stages} failed")
    peaks.append(usage.ru_maxrss * 1024 / 1e6)
    return time.perf_counter() - start


def row(
    name: str,
    ours: list[list[str]],
    theirs: list[list[str]],
    runs: int,
    compare: Callable[[float, float], str],
    variables: dict[str, str],
) -> None:
    """Medians of alternating runs, after one that fills the page cache."""
    peaks: list[float] = []
    rounds = [(seconds(ours, variables, peaks), seconds(theirs, variables, [])) for _ in range(runs + 1)][1:]
    with_us, without = (statistics.median(times) for times in zip(*rounds, strict=True))
    print(f"| {name} | {with_us:.2f} s | {without:.2f} s | {compare(with_us, without)} | {max(peaks):.0f} MB |")


def added(with_us: float, without: float) -> str:
    return f"{with_us - without:.2f} s more"


def ratio(with_us: float, without: float) -> str:
    return f"{with_us / without:.1f} times"


def main() -> None:
    subprocess.run([ROOT / "scripts" / "build", "--if-stale"], check=True)
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["make", "--silent", "-C", ROOT / "simulator", f"OUT={folder}", "driver"], check=True)
        card = {"LD_LIBRARY_PATH": folder, "GPUSIM_STATE": f"{folder}/state"}
        print(f"{os.cpu_count()} cores\n")
        print("| Job | Under `run` | Without | Cost | Peak memory |\n|---|---|---|---|---|")

        prints = ["sh", "-c", "echo 'Epoch 1/1 - loss: 0.31'; sleep 1"]
        fails = ["sh", "-c", 'cat "$0" >&2; exit 1', str(logs.EXAMPLES / "keras-cublas.log")]
        for name, options, job, variables in (
            ("`true`", [], ["true"], {}),
            ("One second, sampled on a simulated card", [], prints, card),
            ("The same with `--fix`", ["--fix"], prints, card),
            ("Fails at once, and is explained", [], fails, {}),
        ):
            row(name, [[GPUWHY, "run", *options, "--", *job]], [job], 10, added, variables)

        writer = ["cat", str(logs.training_log(Path(folder) / "job.log", GIB))]
        supervised = [GPUWHY, "run", "--", *writer]
        row(
            "1 GiB into a pipe, beside `cat` in its place",
            [supervised, ["cat"]],
            [writer, ["cat"], ["cat"]],
            5,
            ratio,
            {},
        )
        row("1 GiB to /dev/null, beside `cat` in its place", [supervised], [writer, ["cat"]], 5, ratio, {})


if __name__ == "__main__":
    main()
