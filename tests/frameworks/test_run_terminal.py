"""`gpuwhy run` on a real terminal, which the test holds the other end of."""

import fcntl
import os
import pty
import select
import signal
import struct
import sys
import termios

import pytest

from harness.commands import environ, gpuwhy_command

DEADLINE_SECONDS = 120


class Terminal:
    def __init__(self, script, redirection):
        command = ["sh", "-c", f'exec "$@" {redirection}', "-", *gpuwhy_command(), "run", "--"]
        self.pid, self.end = pty.fork()
        if self.pid == 0:
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            os.execvpe("sh", [*command, sys.executable, "-c", script], environ())
        self.resize(33, 111)
        self.screen = b""

    def resize(self, rows, columns):
        fcntl.ioctl(self.end, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def type(self, keys):
        os.write(self.end, keys)

    def wait_for(self, text):
        while text not in self.screen:
            assert select.select([self.end], [], [], DEADLINE_SECONDS)[0], self.screen
            self.screen += os.read(self.end, 4096)

    def status(self):
        pid, self.pid = self.pid, 0
        return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


@pytest.fixture
def terminal(gpuwhy):
    opened = []

    def start(script, redirection=""):
        opened.append(Terminal(script, redirection))
        return opened[-1]

    yield start
    for each in opened:
        if each.pid:
            os.killpg(each.pid, signal.SIGKILL)
            each.status()
        os.close(each.end)


def test_only_the_streams_that_are_terminals_look_like_one(terminal):
    job = terminal("import os, sys; print([os.isatty(n) for n in range(3)], file=sys.stderr)", ">/dev/null")
    job.wait_for(b"\n")
    assert job.screen == b"[True, False, True]\r\n"
    assert job.status() == 0


def test_bars_and_colours_arrive_as_written_and_typing_works(terminal):
    job = terminal(r"print('\x1b[32m 50%\r100%\x1b[0m'); print('hello', input('name? '))")
    job.wait_for(b"name? ")
    job.type(b"you\n")
    job.wait_for(b"hello you\r\n")
    assert job.screen == b"\x1b[32m 50%\r100%\x1b[0m\r\nname? you\r\nhello you\r\n"
    assert job.status() == 0


def test_the_job_follows_the_windows_size(terminal):
    job = terminal(
        "import os, signal, time\n"
        "def show(*_): os.write(1, b'%d columns' % os.get_terminal_size(1).columns)\n"
        "signal.signal(signal.SIGWINCH, show); show(); time.sleep(500)"
    )
    job.wait_for(b"111 columns")
    job.resize(20, 77)
    job.wait_for(b"77 columns")


def test_ctrl_c_arrives_once_and_the_job_may_finish_saving(terminal):
    job = terminal(
        "import signal, sys\n"
        "signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGUSR1}); print('ready')\n"
        "while True:\n"
        "    got = signal.sigwait({signal.SIGINT, signal.SIGUSR1}); print(got.name)\n"
        "    if got == signal.SIGUSR1: sys.exit(5)"
    )
    job.wait_for(b"ready")
    job.type(b"\x03")
    job.wait_for(b"SIGINT")
    os.kill(job.pid, signal.SIGUSR1)  # Passed on after any second SIGINT would be.
    job.wait_for(b"SIGUSR1")
    assert job.screen.count(b"SIGINT") == 1
    assert job.status() == 5
