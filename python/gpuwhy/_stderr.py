"""Copies both kinds of stderr to a file, and leaves them going where they went."""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Any

from . import _command, _relay

PATIENCE_SECONDS = 5


class NativeTap:
    """Puts the relay between file descriptor 2 and whatever reads it, which is usually ipykernel's own capture."""

    def __init__(self, path: str) -> None:
        self._marker = b"\xff" + os.urandom(8).hex().encode()
        self._answers = threading.Semaphore(0)
        self._unanswered = 0
        self._closing = threading.Lock()
        self._open = True
        self._before = os.dup(2)
        source, self._pipe = os.pipe()
        try:
            # In a session of its own, it outlives the signals that interrupt and restart the kernel.
            relay = subprocess.Popen(
                [sys.executable, "-S", _relay.__file__, path, self._marker.hex()],
                stdin=source,
                stdout=subprocess.PIPE,
                stderr=self._before,
                cwd=os.path.dirname(_relay.__file__),
                start_new_session=True,
                creationflags=_command.NO_WINDOW,
            )
        except OSError:
            self.close()
            raise
        finally:
            os.close(source)
        threading.Thread(target=self._listen, args=(relay,), name="gpuwhy", daemon=True).start()
        started = self.catch_up()
        with self._closing:
            if started and self._open:
                os.dup2(self._pipe, 2)
                return
        self.close()
        raise OSError("the process that copies stderr did not start")

    def catch_up(self) -> bool:
        """Waits until all that was written so far is in the file, and has been passed on."""
        with self._closing:
            if not self._open:
                return False
            with suppress(OSError):
                os.write(self._pipe, self._marker)
                self._unanswered += 1
        while self._unanswered and self._answers.acquire(timeout=PATIENCE_SECONDS):
            self._unanswered -= 1
        return not self._unanswered

    def close(self) -> None:
        """The relay goes on until the children that inherited the pipe have closed it too."""
        with self._closing:
            if self._open:
                self._open = False
                # Another tool may have redirected it since.
                with suppress(OSError):
                    if os.path.sameopenfile(2, self._pipe):
                        os.dup2(self._before, 2)
                os.close(self._pipe)
                os.close(self._before)

    def _listen(self, relay: "subprocess.Popen[bytes]") -> None:
        with relay:
            while relay.stdout and relay.stdout.read(1):
                self._answers.release()
            # If it was killed, stderr must not be left leading nowhere.
            self.close()
            self._answers.release()


class PythonTap:
    """A kernel's sys.stderr bypasses the descriptor, and PyTorch and JAX say why they see no GPU in warnings."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._open = True
        stream: Any = sys.stderr
        self._stream, self._before = stream, stream.write
        stream.write = self._write

    def _write(self, text: str) -> object:
        written = self._before(text)
        # That thread of ipykernel's repeats what came through the descriptor.
        if self._open and threading.current_thread() is not getattr(self._stream, "watch_fd_thread", None):
            _relay.append(self._path, _command.encode(str(text)))
        return written

    def close(self) -> None:
        self._open = False
        # IPython wraps the same method for the length of a cell, and then puts back what it found.
        if self._stream.write == self._write:
            self._stream.write = self._before
