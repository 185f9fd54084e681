"""A real Jupyter kernel, driven as a front end would."""

import os
import time
from dataclasses import dataclass, field

from jupyter_client import KernelManager
from jupyter_client.kernelspec import KernelSpec
from support import WINDOWS, bare_variables

# `native` writes through the C library, as TensorFlow does.
PRELUDE = """
import ctypes, os, sys, warnings
libc = ctypes.CDLL("ucrtbase" if os.name == "nt" else None)
def native(text):
    data = text.encode() if isinstance(text, str) else text
    assert (libc._write if os.name == "nt" else libc.write)(2, data, len(data)) == len(data)
"""


@dataclass
class Cell:
    stdout: str = ""
    errors: list = field(default_factory=list)
    shown: list = field(default_factory=list)

    @property
    def text(self):
        (only,) = self.shown
        return " ".join(only["text/plain"].split())


class Kernel:
    def __init__(self, python, target, folder, name="kernel"):
        self.temporary = folder / "temporary"
        self.temporary.mkdir(exist_ok=True)
        self.terminal = folder / f"{name}.stderr"
        # All of the stream, since ipykernel may give native output to a later cell.
        self.stderr = ""
        self.manager = KernelManager(connection_file=str(folder / f"{name}.json"), transport="tcp", ip="127.0.0.1")
        command = [str(python), "-m", "ipykernel_launcher", "-f", "{connection_file}"]
        self.manager._kernel_spec = KernelSpec(argv=command, language="python")
        places = {name: str(self.temporary) for name in (("TEMP", "TMP") if WINDOWS else ("TMPDIR",))}
        variables = bare_variables(PYTHONPATH=str(target), IPYTHONDIR=str(folder / name), **places)
        with self.terminal.open("ab") as terminal:
            self.manager.start_kernel(env=variables, cwd=os.fspath(folder), stderr=terminal)
        self.client = self.manager.client()
        self.client.start_channels()
        self.client.wait_for_ready(120)
        self.run(PRELUDE)

    def run(self, code, on_stdout=None):
        cell = Cell()

        def take(message):
            content = message["content"]
            if message["msg_type"] == "stream" and content["name"] == "stdout":
                cell.stdout += content["text"]
                if on_stdout:
                    on_stdout()
            elif message["msg_type"] == "stream":
                self.stderr += content["text"]
            elif message["msg_type"] == "error":
                cell.errors.append(content["ename"])
            elif message["msg_type"] in ("display_data", "execute_result"):
                cell.shown.append(content["data"])

        request = self.client.execute(code, stop_on_error=False)
        while True:
            message = self.client.get_iopub_msg(timeout=120)
            take(message)
            if (
                message["parent_header"].get("msg_id") == request
                and message["content"].get("execution_state") == "idle"
            ):
                return cell

    def native_output(self, last_words):
        """In the notebook where ipykernel captures the descriptor, and otherwise in the kernel's terminal."""
        captures = self.run("print(hasattr(sys.stderr, 'watch_fd_thread'))").stdout == "True\n"

        def seen():
            return self.stderr if captures else self.terminal.read_text("utf-8", "replace")

        wait_until(lambda: self.run("sys.stderr.flush()") and last_words in seen())
        return seen()

    def die(self, code):
        self.client.execute(code)
        wait_until(lambda: not self.manager.is_alive())

    def journals(self):
        return list(self.temporary.glob("gpuwhy-kernel-*"))

    def stop(self):
        self.client.stop_channels()
        if self.manager.has_kernel:
            self.manager.shutdown_kernel(now=True)


def wait_until(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.1)
    raise TimeoutError
