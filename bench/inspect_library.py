#!/usr/bin/env python3
"""bench/inspect_library.py LIBRARY...: times `gpuwhy inspect` beside `cuobjdump -lelf -lptx` from the PATH."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from explain import ROOT, Command, measure

RUNS = 5


def main() -> None:
    libraries = [Path(argument) for argument in sys.argv[1:]]
    if not libraries or not all(library.is_file() for library in libraries) or not shutil.which("cuobjdump"):
        sys.exit(__doc__)
    subprocess.run([ROOT / "scripts" / "build", "--if-stale"], check=True)
    print("| Library | Size | gpuwhy | Peak memory | `cuobjdump -lelf -lptx` |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as home:
        for library in libraries:
            commands: list[Command] = [[ROOT / "gpuwhy", "inspect", library], ["cuobjdump", "-lelf", "-lptx", library]]
            ours, theirs = measure(commands, RUNS, Path(home))
            print(
                f"| `{library.name}` | {library.stat().st_size / 1e6:.0f} MB | {ours.seconds:.2f} s "
                f"| {ours.peak_mb:.0f} MB | {theirs.seconds:.2f} s ({theirs.seconds / ours.seconds:.1f} times ours) |",
                flush=True,
            )


if __name__ == "__main__":
    main()
