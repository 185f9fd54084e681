"""Works out a wheel's platform tag from what its binaries ask of the system (PEP 600)."""

import re
import struct
from pathlib import Path
from typing import Set, Tuple

from .project import WINDOWS, processor, say

# What every manylinux system has. A JDK that needs more, such as a distribution's libstdc++, is good only at home.
ALWAYS_THERE = re.compile(r"(lib(c|m|dl|rt|pthread|z)|ld-linux[-\w]*)\.so\.\d")
# pip before 20.3 knows this release of glibc only as manylinux2014, and there is no older tag for Arm.
OLDEST = 17
DYNAMIC_SECTION = 6
NEEDED = 1


def of(home: Path) -> str:
    if WINDOWS:
        return "win_amd64"
    files = [file for file in home.rglob("*") if file.is_file()]
    libraries: Set[str] = set()
    glibc = OLDEST
    for file in filter(_is_elf, files):
        needed, minor = _needs(file.read_bytes())
        libraries |= needed
        glibc = max(glibc, minor)
    foreign = sorted(name for name in libraries - {file.name for file in files} if not ALWAYS_THERE.fullmatch(name))
    if foreign:
        say(f"this JDK needs {', '.join(foreign)}, so the result suits only systems like this; Temurin's suits all")
        return f"linux_{processor()}"
    tag = f"manylinux_2_{glibc}_{processor()}"
    return f"manylinux2014_{processor()}.{tag}" if glibc == OLDEST else tag


def _is_elf(file: Path) -> bool:
    with file.open("rb") as content:
        return content.read(4) == b"\x7fELF"


def _needs(elf: bytes) -> Tuple[Set[str], int]:
    """The libraries that a 64-bit little-endian file names, and the minor number of the newest glibc that it names."""
    (table,) = struct.unpack_from("<Q", elf, 0x28)
    entry_size, count = struct.unpack_from("<HH", elf, 0x3A)
    sections = [struct.unpack_from("<4xI16xQQI", elf, table + index * entry_size) for index in range(count)]
    for kind, start, size, link in sections:
        if kind == DYNAMIC_SECTION:
            _, names_start, names_size, _ = sections[link]
            names = elf[names_start : names_start + names_size].decode("latin-1")
            entries = struct.iter_unpack("<qQ", elf[start : start + size])
            libraries = {names[at : names.index("\0", at)] for tag, at in entries if tag == NEEDED}
            return libraries, max(map(int, re.findall(r"GLIBC_2\.(\d+)", names)), default=0)
    return set(), 0
