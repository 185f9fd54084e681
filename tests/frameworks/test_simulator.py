"""The simulator itself: against NVIDIA's headers and stub libraries, and through NVIDIA's own NVML bindings."""

import signal
import subprocess
import sys
import textwrap

import pytest

from harness.commands import run
from harness.recipes import PYTORCH, TENSORFLOW
from harness.simulator import SOURCES, Card, header_folders

MIB = 1 << 20
TWO_CARDS = (Card("Tesla K80", "3.7", 11441, 70), Card("NVIDIA A100", "8.0", 40960, 0))
PRELUDE = """
import ctypes, json, os
from ctypes import byref, c_int, c_size_t, c_void_p
from pynvml import *
cuda = ctypes.CDLL("libcuda.so.1")
def open_context(device=0):
    return cuda.cuInit(0) or cuda.cuCtxCreate_v2(byref(c_void_p()), 0, device)
def allocate(mib, pointer=None):
    return cuda.cuMemAlloc_v2(byref(c_void_p() if pointer is None else pointer), c_size_t(mib << 20))
def card(index):
    nvmlInit()
    return nvmlDeviceGetHandleByIndex(index)
"""


def start(machine, expression, setup="", **options):
    program = f"{PRELUDE}\n{textwrap.dedent(setup)}\nprint(json.dumps({expression}))"
    return run(sys.executable, "-c", program, variables=machine, **options)


def ask(machine, expression, setup=""):
    return start(machine, expression, setup).succeeded().json()


def exports(library):
    return {line.split()[-1] for line in run("nm", "-D", "--defined-only", library).succeeded().stdout.splitlines()}


@pytest.mark.parametrize("library", ["libcuda.so.1", "libnvidia-ml.so.1"])
def test_nvidias_headers_give_the_same_bytes(simulator, install, tmp_path, library):
    """A wrong signature fails to compile, and a wrong constant or layout changes the code."""
    headers = header_folders(install("cuda12-headers"))
    run("make", "-C", SOURCES, f"OUT={tmp_path}", f"DRIVER_HEADERS={headers}", tmp_path / library).succeeded()
    assert (tmp_path / library).read_bytes() == (simulator.driver() / library).read_bytes()


@pytest.mark.parametrize(("library", "own"), [("libcuda.so", {"gpusimTakeMemory"}), ("libnvidia-ml.so", set())])
def test_every_name_exists_in_nvidias_stub(simulator, install, library, own):
    stub = install("cuda12-headers").prefix / "targets/x86_64-linux/lib/stubs" / library
    assert exports(simulator.driver() / f"{library}.1") - exports(stub) == own


def test_nvml_describes_every_card_whatever_is_visible(simulator):
    machine = simulator.machine(TWO_CARDS, driver="535.104.05", cuda="12.2") | {"CUDA_VISIBLE_DEVICES": "1"}
    cards = """[[nvmlDeviceGetName(c), nvmlDeviceGetCudaComputeCapability(c), nvmlDeviceGetMemoryInfo(c).free >> 20,
                nvmlDeviceGetMemoryInfo(c, nvmlMemory_v2).used >> 20] for c in (card(0), card(1))]"""
    assert ask(machine, f"[{cards}, nvmlSystemGetDriverVersion(), nvmlSystemGetCudaDriverVersion()]") == [
        [["Tesla K80", [3, 7], 11371, 70], ["NVIDIA A100", [8, 0], 40960, 0]],
        "535.104.05",
        12020,
    ]


@pytest.mark.parametrize(
    ("visible", "status", "names"),
    [
        ("1,0", 0, ["NVIDIA A100", "Tesla K80"]),
        ("0,7,1", 0, ["Tesla K80"]),
        ("GPU-a1", 0, ["NVIDIA A100"]),
        ("GPU-a", 100, []),
        ("-1", 100, []),
        ("", 100, []),
        ("0,0", 101, []),
    ],
)
def test_the_driver_shows_only_the_visible_cards(simulator, visible, status, names):
    setup = """
        status, count, name = cuda.cuInit(0), c_int(), ctypes.create_string_buffer(96)
        cuda.cuDeviceGetCount(byref(count))
        names = [cuda.cuDeviceGetName(name, 96, i) or name.value.decode() for i in range(count.value)]
    """
    machine = simulator.machine(TWO_CARDS) | {"CUDA_VISIBLE_DEVICES": visible}
    assert ask(machine, "[status, names]", setup) == [status, names]


def test_memory_is_shared_and_comes_back_when_its_holder_is_killed(simulator):
    machine = simulator.machine([Card(total_mib=1000, used_mib=100)])
    holders = "[[p.pid, p.usedGpuMemory] for p in nvmlDeviceGetComputeRunningProcesses(card(0))]"
    with simulator.holding(machine, 0, 600) as holder:
        assert ask(machine, holders) == [[holder.pid, 600 * MIB]]
        assert ask(machine, "[open_context(), allocate(301), allocate(300)]") == [0, 2, 0]
        holder.kill()
        holder.wait()
        assert ask(machine, f"[{holders}, open_context(), allocate(900)]") == [[], 0, 0]


def test_freed_memory_comes_back(simulator):
    calls = "[open_context(), allocate(900, block), allocate(900), cuda.cuMemFree_v2(block), allocate(900)]"
    assert ask(simulator.machine([Card(total_mib=1000)]), calls, "block = c_void_p()") == [0, 0, 2, 0, 0]


def test_a_graphics_process_is_listed_apart(simulator):
    machine = simulator.machine()
    lists = "(nvmlDeviceGetComputeRunningProcesses, nvmlDeviceGetGraphicsRunningProcesses)"
    with simulator.holding(machine | {"GPUSIM_GRAPHICS": "1"}, 0, 50):
        names = ask(machine, f"[[nvmlSystemGetProcessName(p.pid) for p in of(card(0))] for of in {lists}]")
    assert names == [[], [str(simulator.driver() / "gpusim-hold")]]


def test_a_forked_child_cannot_use_the_driver(simulator):
    setup = """
        open_context()
        if os.fork() == 0:
            os._exit(allocate(1))
    """
    assert ask(simulator.machine(), "[os.wait()[1] >> 8, allocate(1)]", setup) == [3, 0]


def test_an_exclusive_card_takes_one_process(simulator):
    machine = simulator.machine([Card(mode="exclusive")])
    with simulator.holding(machine, 0, 1):
        assert ask(machine, "[nvmlDeviceGetComputeMode(card(0)), open_context()]") == [3, 46]
    assert ask(machine, "open_context()") == 0


def test_faults(simulator):
    assert ask(simulator.machine(faults={"cuInit": 803}), "open_context()") == 803
    assert ask(simulator.machine(faults={"cuCtxCreate": "CUDA_ERROR_UNKNOWN"}), "open_context()") == 999
    assert start(simulator.machine(faults={"nvmlInit": "crash"}), "card(0)").status == -signal.SIGSEGV
    with pytest.raises(subprocess.TimeoutExpired):
        start(simulator.machine(faults={"cuInit": "hang"}), "open_context()", timeout=2)


@pytest.mark.parametrize(
    "setting",
    [{"GPUSIM_DEVICES": "T4,7.5,15360"}, {"GPUSIM_DEVICES": "T4,75,1,0"}, {"GPUSIM_FAULTS": "cuInit=stall"}],
)
def test_a_mistyped_setting_stops_the_process(simulator, setting):
    outcome = start(simulator.machine() | setting, "open_context()")
    assert outcome.status == 78
    assert next(iter(setting)) in outcome.stderr


@pytest.mark.environments(TENSORFLOW, PYTORCH, "conda-tf26", "conda-torch")
def test_the_cudnn_double_claims_the_real_version(simulator, environment):
    real = environment.file("libcudnn.so.*")
    (double,) = simulator.libraries(environment).glob("preload/libcudnn.so.*")
    version = "ctypes.CDLL('{}').cudnnGetVersion()"
    doubled = ask(simulator.machine(environment=environment), version.format(double))
    assert doubled == ask(simulator.machine(), version.format(real))
