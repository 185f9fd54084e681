"""`python -m gpuwhy`, which on Windows is also the `gpuwhy` command."""

import os
import signal
import subprocess
import sys
from typing import Dict

from . import _command


def main() -> int:
    try:
        command, variables = _command.launch(sys.argv[1:])
        if sys.platform == "win32":
            # The console sends Ctrl-C to gpuwhy too, which decides what follows.
            for name in (signal.SIGINT, signal.SIGBREAK):
                signal.signal(name, lambda *_: None)
            status = subprocess.call(command, env=variables, close_fds=False)
            # Python cannot exit with the unsigned form of a crash's status, such as 0xC0000005.
            return status - (1 << 32) if status >= 1 << 31 else status
        else:
            # Python ignores these, and a job would inherit that.
            for name in (signal.SIGPIPE, signal.SIGXFSZ):
                signal.signal(name, signal.SIG_DFL)
            os.execve(command[0], command, _variables_as_given())
    except (_command.Error, OSError) as problem:
        print(f"gpuwhy: {problem}", file=sys.stderr)
        return 2


def _variables_as_given() -> Dict[str, str]:
    """Python adds LC_CTYPE to its own in the C locale."""
    try:
        with open("/proc/self/environ", "rb") as block:
            pairs = [os.fsdecode(entry).partition("=") for entry in block.read().split(b"\0")]
        return {name: value for name, equals, value in pairs if name and equals}
    except OSError:
        return dict(os.environ)


if __name__ == "__main__":
    sys.exit(main())
