"""`plan --apply` with the real installers. Each environment passes `check`, starts on the simulator, and is deleted."""

import shutil
import sys
import tempfile
from pathlib import Path

import pytest

from harness.cache import cache_folder
from harness.commands import run
from harness.installers import INSTALL_SECONDS
from harness.simulator import Card

PROBE = Path(__file__).parent / "probes/start_framework.py"
OWN_PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"
PASCAL = Card("GeForce GTX 1080 Ti", "6.1", 11264)
KEPLER = Card("Tesla K80", "3.7", 11441)

# What the pins for NumPy, protobuf, h5py and Keras are for. It runs on the CPU.
KERAS = """
import keras, numpy
model = keras.models.Sequential([keras.layers.LSTM(2, input_shape=(3, 1))])
model.compile("sgd", keras.losses.binary_crossentropy)
model.fit(numpy.zeros((4, 3, 1)), numpy.zeros((4, 2)))
model.save("model.h5")
keras.models.load_model("model.h5", compile=False)
"""
TORCH = "import torch, torchaudio, torchvision; torchvision.ops.nms(torch.zeros(1, 4), torch.ones(1), 0.5).numpy()"
ON_THE_CPU = {"tensorflow": KERAS, "torch": TORCH}

# Packages, installer, Python, card, driver, the driver's CUDA.
PLANS = {
    "tensorflow": ("tensorflow", "pip", OWN_PYTHON, PASCAL, "580.95.05", "13.0"),
    "torch": ("torch torchvision torchaudio", "uv", OWN_PYTHON, Card(), "595.45.04", "13.2"),
    "tensorflow-kepler": ("tensorflow<2.14", "uv", "3.11", KEPLER, "470.256.02", "11.4"),
    "tensorflow-1": ("tensorflow==1.15.*", "conda", "3.7", PASCAL, "535.104.05", "12.2"),
    "tensorflow-2.10": ("tensorflow==2.10.*", "conda", "3.10", Card(), "535.104.05", "12.2"),
    "shared": ("tensorflow torch torchvision torchaudio", "uv", OWN_PYTHON, Card(), "570.86.15", "12.8"),
}


@pytest.fixture
def scratch():
    """Beside the other environments, since a temporary folder may be too small or in memory."""
    with tempfile.TemporaryDirectory(dir=cache_folder(), prefix=".plan-") as folder:
        yield Path(folder)


def uncached(folder):
    caches = {name: str(folder / name) for name in ("UV_CACHE_DIR", "CONDA_PKGS_DIRS", "TMPDIR")}
    (folder / "TMPDIR").mkdir()
    return caches | {"PIP_NO_CACHE_DIR": "1", "PIP_NO_COMPILE": "0", "UV_SYSTEM_CERTS": "1"}


def activated(prefix, installer):
    """A command that runs Python in the environment, entered as its user would."""
    if installer == "conda":
        return (shutil.which("micromamba") or shutil.which("mamba") or "conda", "run", "-p", prefix, "python")
    return ("bash", "-c", '. "$0/bin/activate" && exec python "$@"', prefix)


@pytest.mark.matrix
@pytest.mark.parametrize("name", PLANS)
def test_an_applied_plan_passes_check_and_starts(gpuwhy, simulator, scratch, name):
    packages, installer, python, card, driver, cuda = PLANS[name]
    machine = simulator.machine([card], driver=driver, cuda=cuda)
    prefix = scratch / "environment"
    options = ("--installer", installer, "--python-version", python, "--apply", prefix, "--format", "json")

    outcome = gpuwhy(
        "plan", *packages.split(), *options, variables=machine | uncached(scratch), timeout=INSTALL_SECONDS
    )

    answer = outcome.succeeded().json()
    assert "step 1 of" in outcome.stderr
    assert [report["cause"] for report in answer["reports"]] == ["none"]
    for package in answer["plans"][0]["packages"]:
        if script := ON_THE_CPU.get(package["package"]):
            run(*activated(prefix, installer), PROBE, package["package"], variables=machine).succeeded()
            (scratch / "job.py").write_text(script)
            run(*activated(prefix, installer), "job.py", cwd=scratch).succeeded()


def test_a_failed_install_is_reported_and_the_folder_is_then_left_alone(gpuwhy, scratch):
    prefix = scratch / "environment"
    command = ("plan", "torch", "--gpu", "T4", "--driver", "595.45", "--installer", "pip", "--apply", prefix)

    offline = gpuwhy(*command, "--python-version", OWN_PYTHON, variables={"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": ""})

    assert offline.status == 1
    assert "No matching distribution found for torch" in offline.stderr
    assert "step 2 of 2 ended with status 1" in offline.stderr
    before = sorted(prefix.rglob("*"))
    assert prefix / "pyvenv.cfg" in before
    assert gpuwhy(*command).status == 2
    assert sorted(prefix.rglob("*")) == before
