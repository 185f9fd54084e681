"""The real resolver accepts each sampled plan, and picks the versions that the plan names. No wheel is downloaded."""

import shlex
import sys

import pytest

from harness.commands import run

PLATFORMS = {"linux": "x86_64-manylinux_2_28", "windows": "x86_64-pc-windows-msvc"}

# Packages, card, driver, system, Python.
SAMPLES = [
    ("tensorflow", "GTX 1650", "551.61", "windows", "3.10"),
    ("tensorflow", "Tesla K80", "470.256", "linux", "3.11"),
    ("tensorflow", "GTX 1080 Ti", "580.95", "linux", "3.12"),
    ("tensorflow==1.15", "GTX 1080 Ti", "535.104", "linux", "3.7"),
    ("torch torchvision torchaudio", "RTX 5090", "580.95", "linux", "3.13"),
    ("torch torchvision torchaudio", "GTX 1080 Ti", "580.95", "linux", "3.11"),
    ("jax", "Tesla V100", "535.104", "linux", "3.12"),
    ("onnxruntime-gpu", "RTX 3060", "560.94", "windows", "3.12"),
    ("tensorflow torch", "RTX 3090", "570.86", "linux", "3.11"),
    ("jax torch onnxruntime-gpu keras", "A100", "590.48", "linux", "3.12"),
]
TENSORFLOWS = {"3.6": "1.4 1.8 1.12", "3.7": "1.13 1.14 2.0 2.1", "3.8": "2.2 2.3 2.4", "3.9": "2.5 2.6 2.7 2.8 2.9"}
TENSORFLOWS |= {"3.10": "2.10 2.11 2.12", "3.11": "2.13 2.14 2.15 2.16 2.17", "3.12": "2.18 2.19 2.20 2.21 2.22"}
TORCHES = {"3.8": "1.7 1.10", "3.10": "1.13 2.0 2.2", "3.12": "2.4 2.6 2.8 2.10 2.12 2.14"}
MORE_SAMPLES = [
    *(
        (f"tensorflow=={v}.*", "GTX 1080 Ti", "580.95", "linux", py)
        for py, vs in TENSORFLOWS.items()
        for v in vs.split()
    ),
    *(
        (f"torch=={v}.* torchvision torchaudio", "T4", "580.95", "linux", py)
        for py, vs in TORCHES.items()
        for v in vs.split()
    ),
    *((f"jax=={v}", "Tesla P100", "580.95", "linux", "3.11") for v in ("0.4.26", "0.4.30", "0.4.35", "0.5.3", "0.6.2")),
    *((f"onnxruntime-gpu=={v}.*", "T4", "550.54", "linux", "3.10") for v in ("1.14", "1.18", "1.20", "1.22")),
    *((both, "A100", "575.57", "linux", "3.11") for both in ("tensorflow jax", "torch tensorflow jax onnxruntime-gpu")),
    ("tensorflow torch", "Tesla T4", "470.256", "linux", "3.10"),
    ("tensorflow onnxruntime-gpu", "RTX 3060", "551.61", "windows", "3.9"),
]


def resolve(plan, system, folder):
    (install,) = [shlex.split(line) for line in plan["commands"] if line.startswith("uv pip install ")]
    (folder / "plan.in").write_text("\n".join(install[3:]))
    uv = (sys.executable, "-m", "uv", "--no-python-downloads", "--system-certs", "--cache-dir", folder / "cache")
    target = ("--python-version", plan["python"], "--python-platform", PLATFORMS[system])
    # Old releases depend on pure packages that have only sources. The compiled ones must have wheels.
    wheels = [f"--only-binary={name}" for name in ("numpy", "scipy", "h5py", "grpcio", "ml-dtypes", "pillow")]
    pinned = run(*uv, "pip", "compile", "--no-header", "--no-annotate", *target, *wheels, folder / "plan.in")
    return dict(line.split("==") for line in pinned.succeeded().stdout.split())


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("resolve")


@pytest.mark.parametrize(
    "sample",
    [*SAMPLES, *(pytest.param(sample, marks=pytest.mark.matrix) for sample in MORE_SAMPLES)],
    ids=lambda sample: "-".join(sample).replace(" ", "_"),
)
def test_the_installer_resolves_the_plan(gpuwhy, folder, sample):
    packages, card, driver, system, python = sample
    machine = ("--gpu", card, "--driver", driver, "--os", system, "--python-version", python)
    answer = gpuwhy("plan", *packages.split(), *machine, "--installer", "uv", "--format", "json").succeeded().json()
    # PyTorch's own index is left out, so that the tests need nothing but the default one.
    plans = [plan for plan in answer["plans"] if "index" not in plan]
    assert plans
    for plan in plans:
        versions = resolve(plan, system, folder)
        for package in plan["packages"]:
            name = package["package"]
            assert versions.get(name, versions.get(f"{name}-gpu")) == package["version"]
        majors = {name[-2:] for name in versions if name.startswith("nvidia-cudnn-cu")}
        assert majors <= {plan["cuda"].split(".")[0]}
