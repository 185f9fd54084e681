"""A kernel's stderr in a private temporary folder, which is left behind only if the kernel dies."""

import hashlib
import os
import shutil
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import IO, List, NamedTuple

from . import _relay

PREFIX = "gpuwhy-kernel-"
KEPT_SECONDS = 7 * 24 * 3600


class Output(NamedTuple):
    earlier: bytes
    cell: bytes


class Journal:
    def __init__(self) -> None:
        self._folder = Path(tempfile.mkdtemp(prefix=_own_prefix()))
        self._lock = _lock(self._folder)
        (self._folder / "earlier").touch()
        # Made last, as other kernels take it for the sign that the lock is in place.
        (self._folder / "cell").touch()
        self.cell_path = str(self._folder / "cell")

    def end_cell(self) -> bytes:
        """Gives the lines that were written since the last call, and moves them to the earlier output."""
        with open(self.cell_path, "r+b") as file:
            cell = file.read()
            if cell:
                file.truncate(0)
                cell += b"" if cell.endswith(b"\n") else b"\n"
                _relay.append(str(self._folder / "earlier"), cell)
        return cell

    def read(self) -> Output:
        return _read(self._folder)

    def delete(self) -> None:
        self._lock.close()
        shutil.rmtree(self._folder, ignore_errors=True)


def take_from_dead_kernels() -> List[Output]:
    """Gives and deletes what this notebook's dead kernels left, oldest first. Other notebooks' is kept for a week."""
    found = []
    for folder in Path(tempfile.gettempdir()).glob(PREFIX + "*"):
        # Among the errors is that of a lock that a living kernel holds.
        with suppress(OSError):
            if sys.platform != "win32" and folder.lstat().st_uid != os.getuid():
                continue
            written = (folder / "cell").stat().st_mtime
            is_ours = folder.name.startswith(_own_prefix())
            if is_ours or time.time() - written > KEPT_SECONDS:
                _lock(folder).close()
                if is_ours:
                    found.append((written, _read(folder)))
                shutil.rmtree(folder)
    return [output for _, output in sorted(found)]


def _own_prefix() -> str:
    """Jupyter Server names the notebook. Elsewhere, the folder that the kernel is in has to stand for it."""
    notebook = os.environ.get("JPY_SESSION_NAME") or os.getcwd()
    return f"{PREFIX}{hashlib.sha256(os.fsencode(notebook)).hexdigest()[:12]}-"


def _read(folder: Path) -> Output:
    return Output((folder / "earlier").read_bytes(), (folder / "cell").read_bytes())


def _lock(folder: Path) -> IO[bytes]:
    """The system lets go of it when the kernel ends in any way, and forked workers do not inherit it."""
    file = (folder / "lock").open("ab")
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        file.close()
        raise
    return file
