"""
A program that passes its input on to its stderr, and appends it to a file.

It is a process of its own because native code often aborts right after its last message, which a thread of the dying
kernel would never get to read.
"""

import os
import sys
import time
from contextlib import suppress

MOST_BYTES = 2 << 20
KEPT_AT_EACH_END = MOST_BYTES // 4


def append(path: str, data: bytes) -> None:
    """Keeps the start and the end of what outgrows the file. A file that is gone, or a full disk, is no error."""
    with suppress(OSError), open(path, "a+b", opener=lambda name, flags: os.open(name, flags & ~os.O_CREAT)) as file:
        file.write(data)
        size = file.tell()
        if size > MOST_BYTES:
            file.seek(0)
            start = file.read(KEPT_AT_EACH_END)
            file.seek(size - KEPT_AT_EACH_END)
            end = file.read()
            file.truncate(start.rfind(b"\n") + 1)
            file.write(end[end.find(b"\n") + 1 :] or end)


def _pass_on(path: str, data: bytes) -> None:
    if data:
        append(path, data)
    # Once the kernel has died, nobody may be reading.
    with suppress(OSError):
        while data:
            try:
                data = data[os.write(2, data) :]
            except BlockingIOError:
                time.sleep(0.01)


def relay(path: str, marker: bytes) -> None:
    """Takes each marker out of the input, and answers it on stdout once all before it has been dealt with."""
    held = b""
    for data in iter(lambda: os.read(0, 1 << 16), b""):
        *answered, rest = (held + data).split(marker)
        for part in answered:
            _pass_on(path, part)
            with suppress(OSError):
                os.write(1, b".")
        # A read can end inside a marker. Its first byte is in no UTF-8 text, so text is never held back.
        start = rest.rfind(marker[:1])
        held = rest[start:] if start >= 0 and marker.startswith(rest[start:]) else b""
        _pass_on(path, rest[: len(rest) - len(held)])
    _pass_on(path, held)


if __name__ == "__main__":
    relay(sys.argv[1], bytes.fromhex(sys.argv[2]))
