"""Ways to break an environment. Each changes a clone, or gives variables that change what the loader finds."""

import os
from collections.abc import Mapping
from pathlib import Path

from harness.cache import Environment


def remove(clone: Environment, pattern: str) -> None:
    files = clone.files(pattern)
    assert files, f"{clone.name} has no {pattern}"
    for file in files:
        file.unlink()


def replace(clone: Environment, pattern: str, impostor: Path) -> Path:
    """Puts another file under the name of the one that matches, and gives that name."""
    file = clone.file(pattern)
    file.unlink()
    os.link(impostor, file)
    return file


def first_on_library_path(machine: Mapping[str, str], folder: Path) -> dict[str, str]:
    return {**machine, "LD_LIBRARY_PATH": f"{folder}:{machine['LD_LIBRARY_PATH']}"}
