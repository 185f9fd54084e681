"""What the steps of the build share: the sources, the platform, and how a step runs and fails."""

import os
import platform
import subprocess
import sys
from pathlib import Path
from typing import Mapping, NoReturn, Optional, Union
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
_POM = ElementTree.parse(str(ROOT / "pom.xml"))
VERSION = _POM.findtext("{http://maven.apache.org/POM/4.0.0}version", "")
SUMMARY = _POM.findtext("{http://maven.apache.org/POM/4.0.0}description", "")
NAME_AND_VERSION = "gpuwhy-" + VERSION
WINDOWS = os.name == "nt"


def fail(problem: str) -> NoReturn:
    sys.exit("gpuwhy: " + problem)


def say(step: str) -> None:
    print("gpuwhy: " + step, file=sys.stderr, flush=True)


def processor() -> str:
    """x86_64 or aarch64. The runtime is cut from this machine's JDK, so there is no other target."""
    system, machine = platform.system(), platform.machine()
    if (system, machine) not in (("Linux", "x86_64"), ("Linux", "aarch64"), ("Windows", "AMD64")):
        fail(f"packages are built for Linux on x86-64 and Arm and for Windows on x86-64, not for {system} on {machine}")
    return "x86_64" if WINDOWS else machine


def run(step: str, *command: Union[str, Path], variables: Optional[Mapping[str, str]] = None) -> str:
    """Gives what the command printed, and ends the build if it fails."""
    result = subprocess.run(
        [str(word) for word in command],
        cwd=str(ROOT),
        env=variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    output = result.stdout.decode("utf-8", "replace")
    if result.returncode != 0:
        telling = [line for line in output.splitlines() if not line.lstrip().startswith(("at ", "WARNING: "))]
        fail(f"{step} failed with status {result.returncode}:\n" + "\n".join(telling[-30:]))
    return output
