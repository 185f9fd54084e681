"""Assembles what the archive and the wheel both hold: a launcher, a runtime with gpuwhy in it, and notices."""

import os
import shutil
import zipfile
from pathlib import Path
from typing import Union

from . import module, notices
from .maven import Built
from .project import ROOT, VERSION, WINDOWS, fail, processor, run, say

LAUNCHER = "gpuwhy.cmd" if WINDOWS else "gpuwhy"


def assemble(built: Built, work: Path) -> Path:
    home = work / "home"
    runtime = home / "runtime"
    home.mkdir()
    say("linking the runtime")
    _link(built, work, runtime)
    shutil.copyfile(ROOT / "scripts" / "jvm.options", runtime / "conf" / "jvm.options")
    if not WINDOWS:
        shutil.copyfile(ROOT / "scripts" / "prepare-jvm.sh", runtime / "conf" / "prepare-jvm.sh")
    say("training the start-up cache")
    _train(runtime, work)

    (home / LAUNCHER).write_bytes((ROOT / "packaging" / LAUNCHER).read_bytes().replace(b"@VERSION@", VERSION.encode()))
    (home / LAUNCHER).chmod(0o755)
    (home / f"release-{VERSION}").touch()
    shutil.copyfile(ROOT / "LICENSE", home / "LICENSE")
    (home / "THIRD-PARTY.txt").write_bytes(notices.collect(built).encode())
    return home


def _link(built: Built, work: Path, runtime: Path) -> None:
    """
    The JVM drops a start-up cache if a jar's modification time has changed, and pip changes it. Classes inside the
    runtime are not checked so, and their cache holds wherever the folder goes.
    """
    classes = work / "classes"
    with zipfile.ZipFile(built.jar) as jar:
        natives = {name for name in jar.namelist() if "/libzstd-jni-" in name}
        jar.extractall(str(classes), [name for name in jar.namelist() if name not in natives])
        # zstd-jni would unpack its library on every start. Where it finds none to unpack, it loads the runtime's.
        folder = "win/amd64/" if WINDOWS else "linux/amd64/" if processor() == "x86_64" else "linux/aarch64/"
        (native,) = (name for name in natives if name.startswith(folder))
        zstd = jar.read(native)

    tools = built.jdk / "bin"
    dependencies = _java(tools / "jdeps", "-verbose:class", "-filter:none", "--ignore-missing-deps", built.jar)
    source = work / "module-info.java"
    source.write_text(module.descriptor(dependencies, classes), encoding="ascii")
    _java(tools / "javac", "--module-version", VERSION, "-d", classes, source)
    _java(
        tools / "jlink",
        *("--module-path", classes, "--add-modules", module.NAME, "--output", runtime),
        # Without the space, some releases take the value for another option.
        *("--no-header-files", "--no-man-pages", f"--add-options= --enable-native-access={module.NAME}"),
    )
    for program in [*runtime.glob("bin/jwebserver*"), *runtime.glob("bin/keytool*")]:
        program.unlink()
    name = Path(native).name
    (runtime / "bin" / name[len("lib") :] if WINDOWS else runtime / "lib" / name).write_bytes(zstd)


def _train(runtime: Path, work: Path) -> None:
    java = (runtime / "bin" / "java", f"@{runtime / 'conf' / 'jvm.options'}")
    recording = f"-XX:AOTConfiguration={work / 'recording'}"
    _java(*java, "-XX:AOTMode=record", recording, "dev.gpuwhy.cli.WarmUp", "examples")
    # Under the name of the default archive, it serves every JVM of this runtime, and so gpuwhy's children too.
    cache = runtime / ("bin" if WINDOWS else "lib") / "server" / "classes.jsa"
    # Cached machine code would use instructions that the user's processor may lack.
    portable = ["-XX:+UnlockDiagnosticVMOptions", "-XX:-AOTAdapterCaching", "-XX:-AOTStubCaching"]
    _java(*java, "-XX:AOTMode=create", recording, f"-XX:AOTCache={cache}", *portable)

    # With this mode the JVM stops where it would otherwise go on without the cache.
    described = _java(
        *java, "-XX:AOTMode=on", "-cp", runtime / "none", "dev.gpuwhy.cli.Main", "describe", "cuda", "700"
    )
    if "cudaErrorIllegalAddress" not in described:
        fail("the linked runtime does not work:\n" + described)


def _java(*command: Union[str, Path]) -> str:
    """The builder's own options and class path must not end up in the cache."""
    unwanted = ("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "CLASSPATH")
    variables = {name: value for name, value in os.environ.items() if name not in unwanted}
    return run(Path(command[0]).name, *command, variables=variables)
