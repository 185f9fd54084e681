"""What really happens, from the framework, the dynamic loader and cuobjdump. gpuwhy's answers are compared with it."""

import re
import tempfile
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from harness.cache import Environment
from harness.commands import Outcome, run

PROBE = Path(__file__).resolve().parent.parent / "probes/start_framework.py"


@dataclass(frozen=True)
class Start:
    outcome: Outcome
    loaded: frozenset[Path]  # Real paths, links followed.

    @property
    def works(self) -> bool:
        return self.outcome.status == 0


def start_framework(environment: Environment, variables: Mapping[str, str]) -> Start:
    with tempfile.TemporaryDirectory() as folder:
        tracing = {"LD_DEBUG": "libs", "LD_DEBUG_OUTPUT": f"{folder}/trace"}
        outcome = run(environment.python, "-B", PROBE, environment.recipe.framework, variables={**variables, **tracing})
        trace = "".join(file.read_text(errors="replace") for file in Path(folder).iterdir())
    return Start(outcome, frozenset(Path(path).resolve() for path in re.findall(r"calling init: (.+)", trace)))


def cuobjdump_counts(cuobjdump: Environment, library: Path) -> Counter[str]:
    """Modules by target, without the `a` and `f` suffixes, which the listing does not give reliably."""
    with tempfile.TemporaryDirectory() as folder:
        if library.suffix in (".dll", ".pyd"):
            library = _as_elf(library, Path(folder))
        listing = run(cuobjdump.prefix / "bin/cuobjdump", "-lelf", "-lptx", library).succeeded().stdout
    entries = re.findall(r"\.sm_(\d+)[af]?\.(cubin|ptx)$", listing, re.MULTILINE)
    return Counter(f"{'sm' if kind == 'cubin' else 'compute'}_{number}" for number, kind in entries)


def _as_elf(dll: Path, folder: Path) -> Path:
    """cuobjdump for Linux reads no DLL, so the DLL's section of GPU code goes into an object file."""
    section, elf = folder / "section", folder / "section.o"
    run("objcopy", "-O", "binary", "--only-section=.nv_fatb", dll, section).succeeded()
    wrap = ("-I", "binary", "-O", "elf64-x86-64", "--rename-section", ".data=.nv_fatbin")
    run("objcopy", *wrap, section, elf).succeeded()
    return elf
