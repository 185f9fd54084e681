"""Finds the JDK and Maven, and builds the application's jar with them."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import Dict, List, NamedTuple

from .project import ROOT, WINDOWS, fail, processor, run, say

LIST_LIBRARIES = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath"
NO_BUILD = "A built wheel or archive needs neither Java nor Maven."


class Built(NamedTuple):
    jdk: Path
    jar: Path
    # The other projects' jars, whose classes are in ours.
    libraries: List[Path]


def build() -> Built:
    processor()
    maven = shutil.which("mvn")
    if not maven:
        fail(f"building needs Maven 3.8 or newer, and there is no mvn on the PATH. Install it and JDK 25. {NO_BUILD}")
    jdk = _find_on_windows() if WINDOWS else _provide()
    say("compiling")
    options = ["--batch-mode", "--quiet", "-Dquick", "-DincludeScope=runtime", "-DexcludeGroupIds=dev.gpuwhy"]
    listing = ["-Dmdep.outputFile=target/quick/libraries.txt", "-DoutputEncoding=UTF-8", LIST_LIBRARIES]
    run("Maven", maven, *options, "package", *listing, variables={**os.environ, "JAVA_HOME": str(jdk)})
    target = ROOT / "cli" / "target" / "quick"
    libraries = (target / "libraries.txt").read_text(encoding="utf-8").split(os.pathsep)
    return Built(jdk, target / "gpuwhy.jar", [Path(library) for library in libraries])


def release(jdk: Path) -> Dict[str, str]:
    """What a JDK says of itself, such as its JAVA_VERSION."""
    try:
        return dict(re.findall(r'(?m)^(\w+)="(.*)"', (jdk / "release").read_text(encoding="utf-8")))
    except OSError:
        return {}


def _provide() -> Path:
    result = subprocess.run(["/bin/sh", str(ROOT / "scripts" / "provide-jdk")], stdout=subprocess.PIPE)
    if result.returncode != 0:
        fail(f"set JAVA_HOME if a JDK 25 is installed in an unusual place. {NO_BUILD}")
    return Path(os.fsdecode(result.stdout.rstrip(b"\n")))


def _find_on_windows() -> Path:
    programs = Path(os.environ.get("PROGRAMFILES", "C:/Program Files"))
    vendors = [programs / "Eclipse Adoptium", programs / "Java", programs / "Microsoft", Path.home() / ".jdks"]
    homes = [Path(os.environ.get("JAVA_HOME", "")), Path(shutil.which("javac") or "").parent.parent]
    for home in homes + [home for vendor in vendors for home in vendor.glob("*")]:
        major = re.match(r"\d+", release(home).get("JAVA_VERSION", ""))
        if major and int(major.group()) >= 25 and (home / "bin" / "javac.exe").exists():
            return home
    fail(f"building needs JDK 25: install it (winget install EclipseAdoptium.Temurin.25.JDK). {NO_BUILD}")
