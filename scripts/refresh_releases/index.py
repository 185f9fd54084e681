"""Lists a package's wheels on the index that pip uses."""

import functools
import json
import re
import ssl
import subprocess
import sys
import urllib.parse
import urllib.request
from dataclasses import dataclass

from packaging.specifiers import SpecifierSet
from packaging.tags import Tag
from packaging.utils import InvalidWheelFilename, parse_wheel_filename
from packaging.version import Version

TIMEOUT_SECONDS = 180
# One context, because loading the certificates costs more than a request.
OPENER = urllib.request.build_opener(urllib.request.HTTPSHandler(context=ssl.create_default_context()))
PLATFORMS = {"linux": re.compile(r"manylinux.*_x86_64|any"), "windows": re.compile("win_amd64|any")}
NAMED_GLIBC = {"manylinux1": "2.5", "manylinux2010": "2.12", "manylinux2014": "2.17"}


@dataclass(frozen=True)
class Wheel:
    version: Version
    url: str
    size: int
    date: str
    tags: frozenset[Tag]
    requires_python: str

    def is_for(self, system: str) -> bool:
        return any(PLATFORMS[system].fullmatch(tag.platform) for tag in self.tags)

    def installs_on(self, python: str) -> bool:
        # A late patch release, so that a bound such as >=3.8.1 admits the series.
        return python + ".99" in SpecifierSet(self.requires_python) and any(_fits(tag, python) for tag in self.tags)

    def glibc(self) -> Version | None:
        found = []
        for tag in self.tags:
            numbered = re.match(r"manylinux_(\d+)_(\d+)", tag.platform)
            named = NAMED_GLIBC.get(tag.platform.split("_")[0])
            if numbered or named:
                found.append(Version(".".join(numbered.groups()) if numbered else str(named)))
        return min(found, default=None)


def _fits(tag: Tag, python: str) -> bool:
    digits = python.replace(".", "")
    if tag.abi == "abi3":
        return Version(python) >= Version(f"3.{tag.interpreter[3:]}")
    free_threaded = tag.abi.endswith("t")
    return not free_threaded and tag.interpreter in (f"cp{digits}", f"py{digits}", f"py{digits[0]}")


@functools.cache
def index_url() -> str:
    """pip's help is the one public place that shows its index after defaults, files and variables are merged."""
    command = [sys.executable, "-m", "pip", "download", "--help"]
    text = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    found = re.search(r"PythonPackageIndex\(default(http[^)]+)\)", re.sub(r"\s", "", text))
    if not found:
        raise SystemExit("cannot tell pip's index from `pip download --help`")
    return found[1].rstrip("/")


@functools.cache
def wheels(package: str) -> dict[Version, list[Wheel]]:
    """The wheels of every final release that is not yanked, oldest first."""
    page = f"{index_url()}/{package}/"
    request = urllib.request.Request(page, headers={"Accept": "application/vnd.pypi.simple.v1+json"})
    with OPENER.open(request, timeout=TIMEOUT_SECONDS) as response:
        files = json.load(response)["files"]
    releases: dict[Version, list[Wheel]] = {}
    for file in files:
        try:
            _, version, _, tags = parse_wheel_filename(file["filename"])
        except InvalidWheelFilename:
            continue
        if not (file.get("yanked") or version.is_prerelease or version.is_postrelease):
            url = urllib.parse.urljoin(page, file["url"])
            wheel = Wheel(version, url, file["size"], file["upload-time"][:10], tags, file.get("requires-python") or "")
            releases.setdefault(version, []).append(wheel)
    return dict(sorted(releases.items()))
