"""Runs Windows programs under Wine, in a Wine prefix of their own."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from harness.cache import Environment
from harness.commands import ROOT, Outcome, Word, run

# Maven would take minutes under Wine, so the launcher's build gets the jar that was built on Linux.
MAVEN_STAND_IN = "@exit /b 0\r\n"


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        # Without the overrides, a new prefix offers to download Mono and Gecko.
        self._variables = {
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree=;mshtml=",
            "LC_ALL": "C.UTF-8",
        }
        self.run("wineboot", "--init").succeeded()

    def run(self, *command: Word, path: Sequence[Path] = (), **variables: str) -> Outcome:
        """`path` goes on Windows' PATH."""
        variables = {**self._variables, "WINEPATH": ";".join(map(windows_path, path)), **variables}
        return run("wine", *command, variables=variables)

    def stop(self) -> None:
        run("wineserver", "--kill", variables=self._variables)

    def checkout(self, jdk: Environment) -> Path:
        """A checkout in a folder with a space, built through its own gpuwhy.cmd. Gives that launcher."""
        checkout = self._folder / "a checkout"
        shutil.copytree(ROOT / "scripts", checkout / "scripts")
        shutil.copy(ROOT / "gpuwhy.cmd", checkout)
        for folder in ("core/src/main", "cli/src/main", "cli/target/quick"):
            (checkout / folder).mkdir(parents=True)
        run(ROOT / "scripts/build", "--if-stale").succeeded()
        shutil.copy(ROOT / "build/gpuwhy.jar", checkout / "cli/target/quick")
        (self._folder / "mvn.cmd").write_text(MAVEN_STAND_IN)

        # The build asks for JDK 25, only for Maven's sake. conda-forge's JDK for Windows is 24, which runs the jar.
        java_home = shutil.copytree(jdk.prefix / "Library/lib/jvm", self._folder / "jdk")
        (java_home / "release").write_text('JAVA_VERSION="25"\r\n')
        launcher = checkout / "gpuwhy.cmd"
        first_use = ("cmd", "/c", "call", windows_path(launcher), "--version")
        self.run(*first_use, path=[self._folder], JAVA_HOME=windows_path(java_home)).succeeded()
        return launcher
