"""`inspect` against cuobjdump, on the libraries that the frameworks ship."""

import zipfile
from collections import Counter

import pytest

from harness.oracles import cuobjdump_counts
from harness.recipes import PYTORCH, TENSORFLOW

LIBRARIES = {
    TENSORFLOW: ["libtensorflow_cc.so.2*", "libcublas.so.*"],
    PYTORCH: ["libtorch_cuda.so"],
    "conda-torch": ["libtorch_cuda.so"],
    "uv-torch": ["libtorch_cuda.so"],
    "pip-tf": ["libtensorflow_cc.so.2", "libcudnn_ops.so.9"],
    "pip-tf115": ["_pywrap_tensorflow_internal.so"],
    "pip-jax": ["xla_cuda_plugin.so", "_prng.so"],
    "pip-onnxruntime": ["libonnxruntime_providers_cuda.so"],
    "pip-cupy": ["cub.cpython-*.so"],
    "windows-tf20": ["_pywrap_tensorflow_internal.pyd", "cublas64_100.dll"],
}


def counts(file):
    """Without the `a` and `f` suffixes."""
    modules = Counter()
    for target in file["targets"]:
        modules[target["target"].rstrip("af")] += target["modules"]
    return modules


def inspect(gpuwhy, *arguments):
    return gpuwhy("inspect", "--format", "json", *arguments).json()["files"]


@pytest.mark.environments(*LIBRARIES)
def test_counts_agree_with_cuobjdump(gpuwhy, install, environment):
    for name in LIBRARIES[environment.name]:
        library = environment.file(name)
        expected = cuobjdump_counts(install("cuobjdump"), library)
        assert expected, f"cuobjdump finds no code in {library}"
        (file,) = inspect(gpuwhy, library)
        assert counts(file) == expected, library


@pytest.mark.environments("onnxruntime-jar")
def test_a_jar_gives_the_counts_of_the_libraries_in_it(gpuwhy, install, environment, tmp_path):
    jar = environment.file("*.jar")
    with zipfile.ZipFile(jar) as archive:
        members = [name for name in archive.namelist() if "providers_cuda" in name]
        archive.extractall(tmp_path, members)
    expected = {name: cuobjdump_counts(install("cuobjdump"), tmp_path / name) for name in members}
    assert len(expected) == 2, "one for Linux and one for Windows"
    files = inspect(gpuwhy, jar)
    for name, modules in expected.items():
        assert [counts(file) for file in files if file["path"].endswith(name)] == [modules]


@pytest.mark.environments(PYTORCH)
@pytest.mark.parametrize(("gpu", "runs"), [("RTX 4090", True), ("GTX 1080 Ti", False)])
def test_a_cuda_13_build_on_two_cards(gpuwhy, environment, gpu, runs):
    (file,) = inspect(gpuwhy, "--gpu", gpu, environment.file("libtorch_cuda.so"))
    (fit,) = file["gpus"]
    assert (fit["native_modules"] > fit["uncovered_modules"]) == runs
    assert (fit["runs"] == "none") != runs
