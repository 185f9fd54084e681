"""The steps that install an environment into a folder. None leaves a download behind."""

import shutil
import sys
import tempfile
import zipfile
from dataclasses import dataclass
from pathlib import Path

from harness.commands import Word, run

INSTALL_SECONDS = 3600
PIP_ALONE = (sys.executable, "-m", "pip", "install", "--no-cache-dir", "--no-compile", "--no-deps")


def _install(*command: Word, variables: dict[str, str] | None = None) -> None:
    run(*command, variables=variables, timeout=INSTALL_SECONDS).succeeded()


@dataclass(frozen=True)
class Conda:
    """Packages of conda-forge. `cuda` is the driver to pretend, so that CUDA builds install without one."""

    specs: str
    cuda: str = ""
    options: str = ""

    def install(self, prefix: Path) -> None:
        installer = shutil.which("micromamba") or shutil.which("mamba") or "conda"
        index = prefix.parent / ".conda-index"
        index.mkdir(exist_ok=True)
        # The environment keeps its files through hard links when this package cache goes.
        with tempfile.TemporaryDirectory(dir=prefix.parent, prefix=".packages-") as packages:
            Path(packages, "cache").symlink_to(index)
            _install(
                *(installer, "create", "--yes", "--prefix", prefix, "--override-channels", "-c", "conda-forge"),
                *self.options.split(),
                *self.specs.split(),
                variables={"CONDA_OVERRIDE_CUDA": self.cuda, "CONDA_PKGS_DIRS": packages},
            )


@dataclass(frozen=True)
class Pip:
    """Wheels, for the Python that an earlier step installed, or else in a new venv."""

    specs: str

    def install(self, prefix: Path) -> None:
        if not prefix.exists():
            _install(sys.executable, "-m", "venv", prefix)
        _install(prefix / "bin/python", "-m", "pip", "install", "--no-cache-dir", "--no-compile", *self.specs.split())


@dataclass(frozen=True)
class Uv:
    specs: str

    def install(self, prefix: Path) -> None:
        uv = (sys.executable, "-m", "uv", "--no-cache", "--no-python-downloads", "--system-certs")
        _install(*uv, "venv", "--python", sys.executable, prefix)
        _install(*uv, "pip", "install", "--python", prefix / "bin/python", *self.specs.split())


@dataclass(frozen=True)
class Unpacked:
    """Wheels without their dependencies, and with no Python around them."""

    specs: str

    def install(self, prefix: Path) -> None:
        _install(*PIP_ALONE, "--target", prefix, *self.specs.split())


@dataclass(frozen=True)
class WindowsWheel:
    """A wheel for Windows, unpacked where Windows' Python keeps its packages."""

    spec: str
    python: str

    def install(self, prefix: Path) -> None:
        # Run on Linux, conda puts pip into these, which no Windows environment has.
        for folder in ("bin", "lib"):
            shutil.rmtree(prefix / folder, ignore_errors=True)
        _install(
            *PIP_ALONE,
            *("--platform", "win_amd64", "--python-version", self.python, "--only-binary", ":all:"),
            *("--target", prefix / "Lib/site-packages", self.spec),
        )


@dataclass(frozen=True)
class Jar:
    artifact: str

    def install(self, prefix: Path) -> None:
        prefix.mkdir(exist_ok=True)
        copy = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy"
        with tempfile.TemporaryDirectory(dir=prefix.parent, prefix=".maven-") as repository:
            _install(
                *("mvn", "--batch-mode", "--non-recursive", f"-Dmaven.repo.local={repository}", copy),
                *(f"-Dartifact={self.artifact}", f"-DoutputDirectory={prefix}"),
            )


@dataclass(frozen=True)
class WindowsCuda:
    """NVIDIA's DLLs out of one of JavaCPP's `redist` jars, put where conda puts them."""

    artifact: str

    def install(self, prefix: Path) -> None:
        folder = prefix / "Library/bin"
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=prefix.parent, prefix=".jar-") as download:
            Jar(f"{self.artifact}:jar:windows-x86_64-redist").install(Path(download))
            with zipfile.ZipFile(next(Path(download).glob("*.jar"))) as jar:
                for name in filter(lambda name: name.endswith(".dll"), jar.namelist()):
                    (folder / Path(name).name).write_bytes(jar.read(name))


Step = Conda | Pip | Uv | Unpacked | WindowsWheel | WindowsCuda | Jar
