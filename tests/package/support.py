"""Runs commands as a user with no Java would."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
WINDOWS = os.name == "nt"
KERAS_LOG = (ROOT / "examples" / "keras-cublas.log").read_text(encoding="utf-8")
KERAS_CAUSE = "gpu-memory-no-headroom"
linux_only = pytest.mark.skipif(WINDOWS, reason="about Linux")


def bare_variables(**more):
    """No Java, and on Linux no program at all, can be found."""
    if not WINDOWS:
        return {"PATH": "/nonexistent", "HOME": "/nonexistent", **more}
    kept = ("SYSTEMROOT", "COMSPEC", "TEMP", "TMP", "PATHEXT", "USERPROFILE")
    system = os.path.join(os.environ["SYSTEMROOT"], "System32")
    return {**{name: os.environ[name] for name in kept if name in os.environ}, "PATH": system, **more}


def run(*command, status=0, **options):
    if "input" not in options:
        options["stdin"] = subprocess.DEVNULL
    result = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", timeout=900, **options)
    assert status is None or result.returncode == status, f"{command}\n{result.stdout}\n{result.stderr}"
    return result


def run_bare(*command, variables=None, **options):
    return run(*command, env=bare_variables(**(variables or {})), **options)


def report_of(result):
    assert result.stderr == ""
    return json.loads(result.stdout)["reports"][0]


def explains_a_log(*command, **options):
    result = run_bare(*command, "explain", "--format", "json", input=KERAS_LOG, status=1, **options)
    return report_of(result)["cause"] == KERAS_CAUSE


def program(prefix, name):
    return prefix / "Scripts" / f"{name}.exe" if WINDOWS else prefix / "bin" / name


def new_venv(folder, python=sys.executable):
    run(python, "-m", "venv", folder)
    return program(folder, "python")


def pip(python, *arguments, **options):
    return run(python, "-m", "pip", "--disable-pip-version-check", *arguments, **options)


def copy_sources(folder):
    """The working tree, with what is not committed yet."""
    listing = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).stdout
    for name in filter(None, listing.split("\0")):
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder
