"""The build backend (PEP 517), which also makes the archive. It needs only Python 3.6, as pip runs it in the user's."""

import tempfile
from pathlib import Path
from typing import List

from . import archives, maven, project, runtime, wheel


def build_all(folder: Path) -> List[Path]:
    with tempfile.TemporaryDirectory(prefix="gpuwhy-build-") as work:
        home = runtime.assemble(maven.build(), Path(work))
        return [archives.write_archive(home, folder), wheel.write(home, folder)]


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    with tempfile.TemporaryDirectory(prefix="gpuwhy-build-") as work:
        return wheel.write(runtime.assemble(maven.build(), Path(work)), Path(wheel_directory)).name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    return archives.write_sources(wheel.metadata(), Path(sdist_directory)).name


def prepare_metadata_for_build_wheel(metadata_directory: str, config_settings: object = None) -> str:
    """Without this, an installer would build the whole wheel to learn its name."""
    folder = Path(metadata_directory, project.NAME_AND_VERSION + ".dist-info")
    folder.mkdir()
    for name, content in wheel.description().items():
        (folder / name).write_bytes(content)
    return folder.name
