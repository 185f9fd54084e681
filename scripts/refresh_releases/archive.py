"""Reads single files out of a wheel on the index, without downloading the rest."""

import email
import functools
import http.client
import io
import json
import re
import shutil
import subprocess
import tempfile
import urllib.request
import zipfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from index import OPENER, TIMEOUT_SECONDS, Wheel
from packaging.requirements import Requirement

SMALLEST_READ = 1 << 18
COPY_BLOCK = 1 << 25
ATTEMPTS = 3
# Not higher, because the newest cards get up to three times as many kernels as the oldest.
COMMON_SHARE = 0.25


class RemoteFile(io.RawIOBase):
    """A seekable file over HTTP range requests."""

    def __init__(self, wheel: Wheel) -> None:
        self.wheel = wheel
        self.position = 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self.position = offset + (0, self.position, self.wheel.size)[whence]
        return self.position

    def readinto(self, buffer: Any) -> int:  # noqa: ANN401 (the base class takes any writable buffer)
        end = min(self.position + len(buffer), self.wheel.size)
        data = self._fetch(end) if end > self.position else b""
        buffer[: len(data)] = data
        self.position += len(data)
        return len(data)

    def _fetch(self, end: int, attempts: int = ATTEMPTS) -> bytes:
        request = urllib.request.Request(self.wheel.url, headers={"Range": f"bytes={self.position}-{end - 1}"})
        try:
            with OPENER.open(request, timeout=TIMEOUT_SECONDS) as response:
                if response.status != http.client.PARTIAL_CONTENT:
                    raise SystemExit(f"the index does not serve parts of files: {self.wheel.url}")
                return bytes(response.read())
        except (OSError, http.client.HTTPException) as error:
            if attempts == 1:
                raise SystemExit(f"cannot read {self.wheel.url}: {error}") from error
            return self._fetch(end, attempts - 1)


@contextmanager
def _opened(wheel: Wheel) -> Iterator[zipfile.ZipFile]:
    with zipfile.ZipFile(io.BufferedReader(RemoteFile(wheel), SMALLEST_READ)) as archive:
        yield archive


@functools.cache
def describe(wheel: Wheel, build_files: str = "") -> tuple[list[Requirement], str]:
    """The wheel's requirements, and the text of its files whose names match the pattern."""
    with _opened(wheel) as archive:
        names = archive.namelist()
        # The shortest name, because a wheel may vendor other packages.
        metadata = min((name for name in names if re.search(r"\.dist.info/METADATA$", name)), key=len)
        lines = email.message_from_bytes(archive.read(metadata)).get_all("Requires-Dist", [])
        texts = [archive.read(name).decode() for name in names if build_files and re.search(build_files, name)]
    # Early metadata has wildcards after ordering operators, which installers used to ignore.
    return [Requirement(re.sub(r"([<>]=?\s*[\d.]+)\.\*", r"\1", line)) for line in lines], "\n".join(texts)


def targets(wheel: Wheel, libraries: str, gpuwhy: str) -> str:
    """The GPU code in the largest library that matches the pattern, by `gpuwhy inspect`.

    A target that only a few modules have, such as one kernel for sm_89, does not make the build run on that card.
    """
    with _opened(wheel) as archive, tempfile.TemporaryDirectory() as folder:
        members = [member for member in archive.infolist() if re.search(libraries, member.filename)]
        if not members:
            return ""
        member = max(members, key=lambda candidate: candidate.file_size)
        copy = Path(folder, Path(member.filename).name)
        with archive.open(member) as source, copy.open("wb") as destination:
            shutil.copyfileobj(source, destination, COPY_BLOCK)
        result = subprocess.run([gpuwhy, "inspect", "--format", "json", str(copy)], capture_output=True, text=True)
    if not result.stdout:
        raise SystemExit(f"`gpuwhy inspect` failed on {member.filename} of {wheel.url}: {result.stderr}")
    modules: Counter[str] = Counter()
    for file in json.loads(result.stdout)["files"]:
        modules.update({entry["target"]: entry["modules"] for entry in file["targets"]})
    common = [target for target, count in modules.items() if count >= COMMON_SHARE * max(modules.values())]
    return " ".join(sorted(common, key=lambda target: (target.startswith("compute"), int(re.sub(r"\D", "", target)))))
