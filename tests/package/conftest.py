import os
import shutil
import sys
import tempfile
from pathlib import Path

import pytest
from support import ROOT, WINDOWS, new_venv, pip, program, run


@pytest.fixture(scope="session")
def place():
    """Outside the checkout, with spaces in its name, and open to other users."""
    folder = Path(tempfile.mkdtemp(prefix="gpuwhy tests "))
    folder.chmod(0o755)
    yield folder
    shutil.rmtree(folder, ignore_errors=True)


@pytest.fixture(autouse=True)
def work(place, monkeypatch):
    """Each test's own working directory."""
    folder = Path(tempfile.mkdtemp(dir=place))
    folder.chmod(0o755)
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture(scope="session")
def dist(place):
    if built := os.environ.get("GPUWHY_TEST_DIST"):
        return Path(built)
    run(sys.executable, ROOT / "scripts" / "package", place / "dist")
    return place / "dist"


@pytest.fixture(scope="session")
def wheel(dist):
    (file,) = dist.glob("*.whl")
    return file


@pytest.fixture(scope="session")
def archive(dist):
    (file,) = dist.glob("*.zip" if WINDOWS else "*.tar.gz")
    return file


@pytest.fixture(scope="session")
def venv(place, wheel):
    pip(new_venv(place / "my venv"), "install", "--no-index", wheel)
    return place / "my venv"


@pytest.fixture(scope="session")
def unpacked(place, archive):
    """Moved after unpacking, into a folder whose name is not ASCII where the system's Java can start from one."""
    shutil.unpack_archive(archive, place / "unpacked")
    (folder,) = (place / "unpacked").iterdir()
    return folder.rename(place / ("my tools (1)" if WINDOWS else "мои программы"))


@pytest.fixture(params=["wheel", "archive", "module"])
def gpuwhy(request):
    """The words that start gpuwhy, for each way to do so."""
    if request.param == "archive":
        return [request.getfixturevalue("unpacked") / ("gpuwhy.cmd" if WINDOWS else "gpuwhy")]
    venv = request.getfixturevalue("venv")
    return [program(venv, "gpuwhy")] if request.param == "wheel" else [program(venv, "python"), "-m", "gpuwhy"]


@pytest.fixture(scope="session")
def target(place, wheel):
    """The package alone, for the PYTHONPATH of any interpreter."""
    pip(sys.executable, "install", "--no-index", "--target", place / "target", wheel)
    return place / "target"


@pytest.fixture(scope="session")
def oldest_python():
    """Python 3.6 with the last ipykernel for it, or None where conda-forge is out of reach."""
    installer = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if WINDOWS or not installer:
        return None
    prefix = Path(os.environ["GPUWHY_TEST_CACHE"], "package-python36")
    if not (prefix / "complete").exists():
        shutil.rmtree(prefix, ignore_errors=True)
        channel = ("--override-channels", "--channel", "conda-forge")
        run(installer, "create", "--yes", "--quiet", "--prefix", prefix, *channel, "python=3.6", "pip")
        pip(program(prefix, "python"), "install", "ipykernel==5.5.6")
        (prefix / "complete").touch()
    return program(prefix, "python")


@pytest.fixture(scope="session", params=["current", "oldest"])
def python(request):
    if request.param == "current":
        return Path(sys.executable)
    return request.getfixturevalue("oldest_python") or pytest.skip("Python 3.6 needs Linux and micromamba or conda")


@pytest.fixture(scope="session")
def simulated_card(place):
    if WINDOWS or not (shutil.which("make") and shutil.which("cc")):
        pytest.skip("the simulator needs Linux, make and a C compiler")
    with tempfile.TemporaryDirectory() as folder:
        run("make", "--silent", "-C", ROOT / "simulator", f"OUT={folder}", "driver")
        yield {"LD_LIBRARY_PATH": folder, "GPUSIM_REFERENCE": "1"}
