"""Runs programs with a deadline, and apart from the GPU settings of whoever started the tests."""

import contextlib
import json
import os
import shlex
import signal
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

ROOT = Path(__file__).resolve().parents[3]
DEADLINE_SECONDS = 900
NOT_INHERITED = ("CUDA_", "CONDA_PREFIX", "GPUSIM_", "LD_", "PYTHON", "PYTORCH_", "TF_", "VIRTUAL_ENV", "XLA_")

Word = str | Path


@dataclass(frozen=True, repr=False)
class Outcome:
    command: Sequence[Word]
    status: int
    stdout: str
    stderr: str

    @property
    def output(self) -> str:
        return self.stdout + self.stderr

    def json(self) -> Any:
        try:
            return json.loads(self.stdout)
        except ValueError:
            raise AssertionError(f"no JSON on stdout: {self}") from None

    def succeeded(self) -> "Outcome":
        if self.status != 0:
            raise AssertionError(str(self))
        return self

    def __repr__(self) -> str:
        return f"`{shlex.join(map(str, self.command))}` exited {self.status}\n{self.output[-6000:]}"


def environ(variables: Mapping[str, str] | None = None) -> dict[str, str]:
    """The whole environment for a child: ours without its GPU, loader and Python settings, plus `variables`."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(NOT_INHERITED)}
    # Without NO_GCE_CHECK, TensorFlow may probe a cloud metadata address.
    return {**inherited, "NO_GCE_CHECK": "true", "PYTHONNOUSERSITE": "1", **(variables or {})}


def run(
    *command: Word,
    variables: Mapping[str, str] | None = None,
    cwd: Path | None = None,
    timeout: float = DEADLINE_SECONDS,
) -> Outcome:
    """Runs a command to its end. Whatever it leaves running in its process group is ended too."""
    # Files, because a pipe stays open for as long as a crashed job's workers live.
    with tempfile.TemporaryFile() as stdout, tempfile.TemporaryFile() as stderr:
        child = subprocess.Popen(
            command,
            env=environ(variables),
            cwd=cwd,
            stdin=subprocess.DEVNULL,
            stdout=stdout,
            stderr=stderr,
            start_new_session=True,
        )
        try:
            child.wait(timeout)
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(child.pid, signal.SIGKILL)
        return Outcome(command, child.wait(), _text_of(stdout), _text_of(stderr))


def _text_of(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read().decode(errors="replace")


def gpuwhy_command() -> list[str]:
    """This checkout's launcher, or the command line in GPUWHY_COMMAND."""
    return shlex.split(os.environ.get("GPUWHY_COMMAND", "")) or [str(ROOT / "gpuwhy")]
