"""Builds the simulated GPU and describes a machine to it. docs/simulator.md explains the variables."""

import contextlib
import itertools
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from harness.cache import Cache, Environment
from harness.commands import ROOT, environ, run

SOURCES = ROOT / "simulator"
DOUBLED = {"CUDART": "libcudart", "CUBLAS": "libcublas", "CUBLAS_LT": "libcublasLt", "CUDNN": "libcudnn"}

# TensorFlow's newer convolution path, its tuning and its overrun check need answers that the doubles do not give.
PLAIN_CONVOLUTIONS = {"TF_CUDNN_USE_FRONTEND": "0", "TF_CUDNN_USE_AUTOTUNE": "0", "TF_DISABLE_RZ_CHECK": "1"}


@dataclass(frozen=True)
class Card:
    name: str = "Tesla T4"
    capability: str = "7.5"
    total_mib: int = 15360
    used_mib: int = 0
    mode: str = "default"

    def __str__(self) -> str:
        return f"{self.name},{self.capability},{self.total_mib},{self.used_mib},{self.mode}"


def header_folders(headers: Environment) -> str:
    return f"{headers.prefix}/targets/x86_64-linux/include {headers.prefix}/include"


class Simulator:
    def __init__(self, folder: Path, cache: Cache) -> None:
        self._folder = folder
        self._cache = cache
        self._machines = itertools.count()
        self._built: set[Path] = set()

    def driver(self) -> Path:
        """The folder that holds libcuda.so.1, libnvidia-ml.so.1 and gpusim-hold."""
        return self._make("driver", "driver")

    def libraries(self, environment: Environment) -> Path:
        """The same, with doubles of this environment's cudart, cuBLAS and cuDNN in preload/."""
        recipe = environment.recipe
        if not recipe.cuda:
            raise ValueError(f"the simulator cannot carry {environment.name}")
        if self._folder / environment.name in self._built:
            return self._folder / environment.name
        headers = self._cache.get("cuda13-headers" if recipe.cuda >= 13000 else "cuda12-headers")
        return self._make(
            environment.name,
            "libraries",
            f"HEADERS={header_folders(headers)}",
            f"RELEASE={recipe.cuda}",
            f"CUDNN_RELEASE={recipe.cudnn}",
            *(f"{name}={environment.file(f'{library}.so.*')}" for name, library in DOUBLED.items()),
        )

    def machine(
        self,
        cards: Sequence[Card] = (Card(),),
        environment: Environment | None = None,
        *,
        driver: str = "595.45.04",
        cuda: str = "13.2",
        faults: Mapping[str, object] | None = None,
    ) -> dict[str, str]:
        """The variables for a new machine. Processes that are given the same ones share its memory.

        With an environment, its framework can run on the cards. Without, only the driver and NVML are doubled.
        """
        folder = self.libraries(environment) if environment else self.driver()
        variables = {
            "LD_LIBRARY_PATH": str(folder),
            "GPUSIM_DEVICES": ";".join(map(str, cards)),
            "GPUSIM_DRIVER": driver,
            "GPUSIM_CUDA": cuda,
            "GPUSIM_STATE": str(self._folder / f"state-{next(self._machines)}"),
            "GPUSIM_FAULTS": ";".join(f"{function}={action}" for function, action in (faults or {}).items()),
        }
        if environment:
            variables["LD_PRELOAD"] = ":".join(sorted(map(str, (folder / "preload").iterdir())))
            variables |= PLAIN_CONVOLUTIONS
        return variables

    @contextlib.contextmanager
    def holding(self, machine: Mapping[str, str], card: int, mib: int) -> Iterator[subprocess.Popen[str]]:
        """Another process, which holds memory on a card of that machine until the block ends."""
        command = [str(self.driver() / "gpusim-hold"), str(card), str(mib)]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, env=environ(machine), stdin=pipe, stdout=pipe, text=True) as holder:
            assert holder.stdout and holder.stdout.readline() == "holding\n"
            yield holder

    def _make(self, name: str, *arguments: str) -> Path:
        out = self._folder / name
        if out not in self._built:
            run("make", "--silent", "-C", SOURCES, f"OUT={out}", *arguments).succeeded()
            self._built.add(out)
        return out
