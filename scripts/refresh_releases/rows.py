"""Turns one release of a package into rows: one for each group of Pythons that have the same requirements."""

import functools
import re
from collections.abc import Iterator

import archive
import index
from index import Wheel
from packages import Source
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import Version

Row = dict[str, str]

# These only pass on to NVIDIA's libraries, whose ranges are what two frameworks can disagree about.
FOLLOWED = re.compile(r"cuda-toolkit|jax-cuda\d+-plugin")
MARKERS = {
    "linux": {"sys_platform": "linux", "platform_system": "Linux", "os_name": "posix", "platform_machine": "x86_64"},
    "windows": {"sys_platform": "win32", "platform_system": "Windows", "os_name": "nt", "platform_machine": "AMD64"},
}
CUDA_STATEMENTS = (
    r"^cuda(?:: [\w\[\]]+)? = '(\d+\.\d+)",
    r"cuda_version(?:_number)?'?(?:,| =) ['\"](\d+\.\d+)",
    r'#define TF_CUDA_VERSION "(\d+\.\d+)',
)


@functools.cache
def known_pythons() -> list[str]:
    """Those that PyTorch has wheels for, which is the widest range. It bounds what a pure wheel is said to fit."""
    tags = {tag.interpreter for files in index.wheels("torch").values() for wheel in files for tag in wheel.tags}
    return sorted((f"{tag[2]}.{tag[3:]}" for tag in tags if tag.startswith("cp")), key=Version)


def wheels_for(distribution: str, version: Version, system: str) -> list[Wheel]:
    """Newest Python last."""
    pythons = known_pythons()
    files = [wheel for wheel in index.wheels(distribution).get(version, []) if wheel.is_for(system)]
    newest = {wheel: max((i for i, p in enumerate(pythons) if wheel.installs_on(p)), default=-1) for wheel in files}
    return sorted((wheel for wheel in files if newest[wheel] >= 0), key=newest.__getitem__)


def rows_of(source: Source, version: Version, system: str) -> list[Row]:
    files = wheels_for(source.distribution, version, system)
    kernels = wheels_for(source.kernels_in, version, system) if source.kernels_in else files
    if not files or not kernels:
        return []
    declared, build_text = archive.describe(files[-1], source.build_files)
    glibc = kernels[-1].glibc()
    stated = (re.search(pattern, build_text, re.MULTILINE) for pattern in CUDA_STATEMENTS)
    common = {
        "distribution": source.distribution,
        "version": str(version),
        "os": system,
        "date": min(wheel.date for wheel in files),
        "mib": str(kernels[-1].size >> 20),
        "glibc": str(glibc or ""),
        "cuda": next((found[1] for found in stated if found), source.cuda),
    }
    groups: dict[tuple[str, str, str], list[str]] = {}
    for python in known_pythons():
        if any(wheel.installs_on(python) for wheel in files):
            try:
                groups.setdefault(_needs(source, declared, system, python), []).append(python)
            except NoWheelError:
                continue
    return [
        common | {"python": " ".join(pythons), "extras": extras, "libraries": libraries, "requires": requires}
        for (extras, libraries, requires), pythons in groups.items()
    ]


class NoWheelError(Exception):
    """A package that the release cannot do without has no wheel for this Python."""


def _needs(source: Source, declared: list[Requirement], system: str, python: str) -> tuple[str, str, str]:
    """The extras to ask for, the ranges of NVIDIA's libraries, and those of everything else."""
    plain = {canonicalize_name(need.name) for need in _applying(declared, (), system, python)}
    ranges: dict[str, SpecifierSet] = {}
    for need in _expanded(declared, source.extras, system, python):
        name = canonicalize_name(need.name)
        ranges[name] = ranges.get(name, SpecifierSet()) & need.specifier
    optional = ranges.keys() - plain
    # TensorRT is published for fewer Pythons than the extras that name it, so those are spelt out without it.
    usable = bool(optional) and not any(name.startswith("tensorrt") for name in optional)
    libraries = [name + str(bounds) for name, bounds in sorted(ranges.items()) if name.startswith("nvidia-")]
    others = [
        name + str(bounds)
        for name, bounds in sorted(ranges.items())
        if bounds and not name.startswith(("nvidia-", "tensorrt"))
    ]
    return ",".join(source.extras) if usable else "", " ".join(libraries), " ".join(others)


def _applying(declared: list[Requirement], extras: tuple[str, ...], system: str, python: str) -> list[Requirement]:
    values = MARKERS[system] | {"python_version": python, "python_full_version": python + ".99"}
    return [
        need
        for need in declared
        if not need.marker or any(need.marker.evaluate(values | {"extra": extra}) for extra in ("", *extras))
    ]


def _expanded(declared: list[Requirement], extras: tuple[str, ...], system: str, python: str) -> Iterator[Requirement]:
    for need in _applying(declared, extras, system, python):
        name = canonicalize_name(need.name)
        if not FOLLOWED.fullmatch(name):
            yield need
            continue
        versions = [version for version in index.wheels(name) if version in need.specifier]
        files = wheels_for(name, versions[-1], system) if versions else []
        if not any(wheel.installs_on(python) for wheel in files):
            raise NoWheelError(name)
        yield from _expanded(archive.describe(files[-1])[0], tuple(need.extras), system, python)
