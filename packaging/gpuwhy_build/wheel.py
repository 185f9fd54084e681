"""Lays out the wheel: the Python package with the assembled folder inside it, the command, and the metadata."""

import base64
import hashlib
from pathlib import Path
from typing import Dict

from . import archives, platform_tag
from .archives import Entry
from .project import NAME_AND_VERSION, ROOT, SUMMARY, VERSION, WINDOWS


def metadata() -> bytes:
    fields = [
        "Metadata-Version: 2.1",
        "Name: gpuwhy",
        f"Version: {VERSION}",
        f"Summary: {SUMMARY}",
        "License: Apache-2.0; the bundled runtime and libraries have their own, in THIRD-PARTY.txt",
        "Classifier: Framework :: IPython",
        "Classifier: Typing :: Typed",
        "Requires-Python: >=3.6",
        "Description-Content-Type: text/markdown",
    ]
    return "\n".join(fields).encode() + b"\n\n" + (ROOT / "README.md").read_bytes()


def description() -> Dict[str, bytes]:
    """The files of dist-info that are known before the build."""
    files = {"METADATA": metadata(), "LICENSE": (ROOT / "LICENSE").read_bytes()}
    if WINDOWS:
        # A batch file would have its arguments parsed again, and other programs could not start it without a shell.
        files["entry_points.txt"] = b"[console_scripts]\ngpuwhy = gpuwhy.__main__:main\n"
    return files


def write(home: Path, folder: Path) -> Path:
    platforms = platform_tag.of(home)
    tags = "".join(f"Tag: py3-none-{platform}\n" for platform in platforms.split("."))
    info = {
        **description(),
        "THIRD-PARTY.txt": (home / "THIRD-PARTY.txt").read_bytes(),
        "WHEEL": f"Wheel-Version: 1.0\nGenerator: gpuwhy_build\nRoot-Is-Purelib: false\n{tags}".encode(),
    }
    content = [*archives.entries(ROOT / "python" / "gpuwhy", "gpuwhy"), *archives.entries(home, "gpuwhy/_app")]
    if not WINDOWS:
        # A shell script works where the environment's Python is broken, and leaves a job's signals and variables alone.
        content.append(archives.entry(home / "gpuwhy", f"{NAME_AND_VERSION}.data/scripts/gpuwhy"))
    content += [Entry(f"{NAME_AND_VERSION}.dist-info/{name}", text) for name, text in info.items()]

    record = f"{NAME_AND_VERSION}.dist-info/RECORD"
    content.append(Entry(record, ("".join(map(_record_line, content)) + f"{record},,\n").encode()))
    return archives.write(folder / f"{NAME_AND_VERSION}-py3-none-{platforms}.whl", content)


def _record_line(entry: Entry) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(entry.content).digest()).rstrip(b"=").decode()
    return f"{entry.name},sha256={digest},{len(entry.content)}\n"
