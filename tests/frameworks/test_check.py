"""`check` predicts from files alone. Here the framework is then really started, and the two must agree."""

from dataclasses import dataclass
from pathlib import Path

import pytest

from harness.breakages import first_on_library_path, remove, replace
from harness.commands import run
from harness.oracles import Start, start_framework
from harness.recipes import PYTORCH, TENSORFLOW
from harness.reports import libraries, only_report
from harness.simulator import Card

TENSORFLOWS = (TENSORFLOW, "conda-tf26", "pip-tf", "pip-tf115")
PYTORCHES = (PYTORCH, "conda-torch", "uv-torch")
WITH_CUDNN = (*TENSORFLOWS, *PYTORCHES, "pip-jax", "pip-onnxruntime")
CUDA_BUILDS = (*WITH_CUDNN, "pip-cupy")


@dataclass(repr=False)
class Trial:
    report: dict
    really: Start

    def __repr__(self):
        return f"{self.report['headline']} {self.report['findings']}"

    @property
    def cause(self):
        return self.report["cause"]

    def blames(self, text):
        return text in str(self.report["findings"][0])


def predicted_files(report):
    return {Path(library["path"]).resolve() for library in libraries(report).values()}


def family(path):
    return path.name.split(".so")[0]


@pytest.fixture
def check(gpuwhy):
    def report_on(environment, variables, *options):
        command = ("check", "--format", "json", "--env", environment.prefix, *options)
        return only_report(gpuwhy(*command, variables=variables))

    return report_on


@pytest.fixture
def trial(check):
    """Checks and starts an environment. Of each library that the loader loaded, `check` must name that very file."""

    def check_and_start(environment, variables):
        report, really = check(environment, variables), start_framework(environment, variables)
        families = set(map(family, really.loaded))
        compared = {file for file in predicted_files(report) if family(file) in families}
        assert compared - really.loaded == set()
        if really.works:
            assert compared, "nothing was compared"
        return Trial(report, really)

    return check_and_start


@pytest.mark.environments(*CUDA_BUILDS)
def test_a_healthy_environment_raises_no_alarm(trial, simulator, environment):
    result = trial(environment, simulator.machine())
    assert result.really.works, result.really.outcome
    assert (result.cause, result.report["findings"]) == ("none", [])


@pytest.mark.environments("conda-tf114", "conda-tf11")
def test_a_cpu_build_is_named(check, simulator, environment):
    program = "import tensorflow as tf; print(tf.test.is_built_with_cuda())"
    assert run(environment.python, "-B", "-c", program).succeeded().stdout == "False\n"
    assert check(environment, simulator.machine())["cause"] == "cpu-only-build"


@pytest.mark.environments(*WITH_CUDNN)
def test_cudnn_removed(trial, simulator, clone):
    remove(clone, "libcudnn.so*")
    result = trial(clone, simulator.machine())
    assert not result.really.works
    assert result.cause == "library-missing"
    assert result.blames("libcudnn")


@pytest.mark.environments(*TENSORFLOWS, *PYTORCHES, "pip-onnxruntime")
def test_cudart_removed(trial, simulator, clone):
    remove(clone, "libcudart.so*")
    result = trial(clone, simulator.machine())
    assert not result.really.works
    assert result.cause == "library-missing"
    assert result.blames("libcudart")


@pytest.mark.environments(TENSORFLOW, "pip-tf115")
def test_a_runtime_of_another_release_under_the_right_name(trial, simulator, install, clone):
    impostor = replace(clone, "libcudart.so*", install(PYTORCH).file("libcudart.so*"))
    result = trial(clone, simulator.machine())
    assert impostor in result.really.loaded
    assert result.cause == "library-mismatch"
    assert result.blames("libcudart")


@pytest.mark.environments(PYTORCH)
def test_an_older_cudnn_in_place_of_the_right_one(trial, simulator, install, clone):
    remove(clone, "libcudnn*.so*")
    (folder,) = clone.prefix.glob("lib/*/site-packages/nvidia/cudnn/lib")
    for library in install("old-nvidia-wheels").files("libcudnn*.so*"):
        (folder / library.name).hardlink_to(library)
    result = trial(clone, simulator.machine())
    assert "cuDNN version incompatibility" in result.really.outcome.stderr
    assert result.cause == "library-mismatch"
    assert result.blames("9.12")


@pytest.mark.environments(PYTORCH)
@pytest.mark.parametrize(
    ("library", "error"), [("libcudnn.so.9", "cuDNN version incompatibility"), ("libnccl.so.2", "undefined symbol")]
)
def test_an_older_library_preloaded(trial, simulator, install, environment, library, error):
    result = trial(environment, simulator.machine() | {"LD_PRELOAD": str(install("old-nvidia-wheels").file(library))})
    assert error in result.really.outcome.stderr
    assert result.cause == "library-mismatch"
    assert result.blames(library)


@pytest.mark.environments(PYTORCH, "conda-torch")
def test_an_older_cudnn_on_the_library_path_loses_to_rpath(trial, simulator, install, environment):
    older = install("old-nvidia-wheels").file("libcudnn.so.9")
    result = trial(environment, first_on_library_path(simulator.machine(), older.parent))
    assert result.really.works
    assert older not in result.really.loaded
    assert result.cause == "none"


@pytest.mark.environments("pip-tf")
def test_a_new_enough_cudnn_on_the_library_path_beats_runpath(trial, simulator, install, environment):
    other = install("old-nvidia-wheels").file("libcudnn.so.9")
    result = trial(environment, first_on_library_path(simulator.machine(), other.parent))
    assert other in result.really.loaded
    assert other in predicted_files(result.report)


@pytest.mark.environments(TENSORFLOW, "conda-torch")
def test_an_old_libstdcxx(trial, simulator, install, clone):
    replace(clone, "libstdc++.so.6*", install("old-libstdcxx").file("libstdc++.so.6*"))
    result = trial(clone, simulator.machine())
    assert "version `GLIBCXX_" in result.really.outcome.stderr or "version `CXXABI_" in result.really.outcome.stderr
    assert result.cause == "library-mismatch"
    assert result.blames("libstdc++")


@pytest.mark.environments(PYTORCH)
def test_an_old_libstdcxx_that_is_just_new_enough(trial, simulator, install, environment):
    old = install("old-libstdcxx").file("libstdc++.so.6*")
    result = trial(environment, first_on_library_path(simulator.machine(), old.parent))
    assert result.really.works
    assert old in result.really.loaded
    assert result.cause == "none"


def cuda_start_error(environment, variables):
    """What PyTorch's real runtime makes of the driver."""
    return run(environment.python, "-B", "-c", "import torch; torch.cuda.init()", variables=variables).stderr


@pytest.mark.environments(PYTORCH)
def test_the_stub_driver(check, simulator, install, environment, tmp_path):
    stub = install("cuda12-headers").prefix / "targets/x86_64-linux/lib/stubs/libcuda.so"
    (tmp_path / "libcuda.so.1").symlink_to(stub)
    machine = first_on_library_path(simulator.machine(), tmp_path)
    assert "stub library" in cuda_start_error(environment, machine)
    report = check(environment, machine)
    assert (report["cause"], report["findings"][0]["fault"]) == ("driver-missing", "stub-driver-loaded")


@pytest.mark.environments(PYTORCH)
def test_a_driver_of_an_earlier_major_release(check, simulator, environment):
    machine = simulator.machine(driver="535.104.05", cuda="12.2")
    assert "driver on your system is too old" in cuda_start_error(environment, machine)
    assert check(environment, machine)["cause"] == "driver-too-old"


@pytest.mark.environments(PYTORCH)
def test_a_driver_that_differs_from_its_kernel_module(check, simulator, environment):
    machine = simulator.machine(faults={"cuInit": 803, "nvmlInit": "NVML_ERROR_LIB_RM_VERSION_MISMATCH"})
    assert "Error 803" in cuda_start_error(environment, machine)
    report = check(environment, machine)
    assert report["cause"] == "driver-mismatch"
    assert report["findings"][0]["remedies"][0]["kind"] == "reload-driver"


@pytest.mark.environments(TENSORFLOW)
def test_a_hidden_card(trial, simulator, environment):
    result = trial(environment, simulator.machine() | {"CUDA_VISIBLE_DEVICES": "1"})
    assert "CUDA_ERROR_NO_DEVICE" in result.really.outcome.stderr
    assert result.cause == "device-selection"


@pytest.mark.environments(PYTORCH)
def test_a_full_card_is_reported_with_its_holder(check, simulator, environment):
    machine = simulator.machine([Card(total_mib=15360)])
    with simulator.holding(machine, 0, 15300) as holder:
        report = check(environment, machine)
    assert report["cause"] == "gpu-memory-held-elsewhere"
    assert str(holder.pid) in str(report["findings"][0])


A100 = Card("NVIDIA A100-SXM4-40GB", "8.0", 40960)
GTX_1080_TI = Card("NVIDIA GeForce GTX 1080 Ti", "6.1", 11264)
RTX_4090 = Card("NVIDIA GeForce RTX 4090", "8.9", 24564)
RTX_5090 = Card("NVIDIA GeForce RTX 5090", "12.0", 32607)
CAUSES_BY_CARD = {
    PYTORCH: {RTX_4090: "none", RTX_5090: "none", GTX_1080_TI: "gpu-too-old"},
    "uv-torch": {RTX_4090: "none", RTX_5090: "gpu-too-new", GTX_1080_TI: "none"},
}


@pytest.mark.environments(*CAUSES_BY_CARD)
def test_cards_agree_with_pytorchs_own_list_of_targets(check, simulator, environment):
    program = "import torch; print(torch._C._cuda_getArchFlags())"
    targets = run(environment.python, "-B", "-c", program).succeeded().stdout.split()
    for card, cause in CAUSES_BY_CARD[environment.name].items():
        major, minor = card.capability.split(".")
        listed = any(f"sm_{major}{older}" in targets for older in range(int(minor) + 1))
        assert listed == (cause == "none")
        assert check(environment, simulator.machine([card]))["cause"] == cause, card


@pytest.mark.environments("uv-torch", "conda-torch")
def test_a_later_cuda_12_runs_on_driver_535(check, simulator, environment):
    assert check(environment, simulator.machine([A100], driver="535.104.05", cuda="12.2"))["cause"] == "none"


@pytest.mark.environments(TENSORFLOW, PYTORCH)
def test_a_snapshot_gives_the_same_findings_without_the_environment(gpuwhy, check, simulator, clone, tmp_path):
    remove(clone, "libcudnn.so*")
    here = check(clone, simulator.machine(), "--save", tmp_path / "snapshot.json")
    clone.prefix.rename(clone.prefix.with_name("gone"))
    elsewhere = only_report(gpuwhy("check", "--format", "json", "--from", tmp_path / "snapshot.json"))
    assert [finding["fault"] for finding in elsewhere["findings"]] == [finding["fault"] for finding in here["findings"]]
    assert elsewhere["cause"] == "library-missing"
