"""`%load_ext gpuwhy` in real kernels: the current ipykernel, which captures descriptor 2, and one that does not."""

import stat

import pytest
from kernels import Kernel, wait_until
from support import KERAS_CAUSE, KERAS_LOG, WINDOWS, linux_only

LINES = KERAS_LOG.splitlines(keepends=True)
FIRST_FAILURE = next(number for number, line in enumerate(LINES) if "failed to create cublas" in line)
AT_IMPORT = "".join(LINES[:FIRST_FAILURE])
AT_FAILURE = "".join(LINES[FIRST_FAILURE : FIRST_FAILURE + 2])
# A traceback quotes the line that raises, so that line must hold none of the evidence. The first error has many causes.
RAISE = "\ntext = 'Failed to get convolution algorithm.'\nraise RuntimeError(text)"
WRONG_DEVICE = "\ntext = 'CUDA error: invalid device ordinal'\nraise RuntimeError(text)"


@pytest.fixture
def start(python, target, work):
    started = []

    def start():
        started.append(Kernel(python, target, work, f"kernel{len(started)}"))
        return started[-1]

    yield start
    for kernel in started:
        kernel.stop()


@pytest.fixture
def kernel(start):
    kernel = start()
    loading = kernel.run("%load_ext gpuwhy")
    assert (loading.stdout, loading.errors, loading.shown, kernel.stderr) == ("", [], [], "")
    return kernel


def test_native_output_of_this_cell_and_earlier_ones_is_read(kernel):
    assert kernel.run(f"native({AT_IMPORT!r})").shown == []
    cell = kernel.run(f"native({AT_FAILURE!r}){RAISE}")
    assert cell.errors == ["RuntimeError"]
    assert f"error[{KERAS_CAUSE}]" in cell.text
    assert "GTX 1060" in cell.text
    assert "2 times" not in cell.text
    assert "failed to create cublas handle" in cell.shown[0]["text/html"]

    # That failure is not held against later cells.
    for ordinary in ("1 / 0", "undefined_name", "if:", "sys.exit(3)", "x = 1"):
        assert kernel.run(ordinary).shown == []
    later = kernel.run(WRONG_DEVICE).text
    assert later.startswith("error[device-selection]")


def test_an_ordinary_error_is_not_blamed_on_a_warning(kernel):
    warning = (
        "2021-01-01 10:00:00.000000: W tensorflow/stream_executor/platform/default/dso_loader.cc:64] "
        "Could not load dynamic library 'libcudart.so.11.0'; dlerror: libcudart.so.11.0: cannot open shared object file"
    )
    kernel.run("class Mine(Exception): pass")
    for ordinary in ("raise Mine()", "assert 1 == 2", "raise TimeoutError('timed out')"):
        assert kernel.run(f"native({warning!r})\n{ordinary}").shown == []
    assert "library-missing" in kernel.run(f"native({warning!r})\ngpus = []\nassert gpus").text
    assert KERAS_CAUSE in kernel.run(f"native({AT_IMPORT + AT_FAILURE!r})\nraise Mine()").text


def test_a_warning_of_an_earlier_cell_settles_a_doubt(kernel):
    warning = "CUDA initialization: The NVIDIA driver on your system is too old (found version 11040)."
    kernel.run(f"warnings.warn({warning!r})")
    assert kernel.stderr.count("UserWarning") == 1
    assert kernel.run("raise RuntimeError('No CUDA GPUs are available')").text.startswith("error[driver-too-old]")


def test_output_is_not_lost_reordered_or_repeated(kernel):
    kernel.run("for n in range(3000): native(f'<{n}>\\n')")
    kernel.run("for n in range(3000, 6000): native(f'<{n}>\\n')" + WRONG_DEVICE)
    # The first byte of the relay's marker.
    kernel.run("native(b'\\xff')")
    kernel.run(
        "import subprocess; subprocess.call([sys.executable, '-c', 'import os; os.write(2, b\"<6000>\")'], stderr=2)"
    )
    kernel.run("%unload_ext gpuwhy")
    kernel.run("native('<6001>')")
    output = kernel.native_output("<6001>")
    expected = "".join(f"<{n}>\n" for n in range(6000)) + "\ufffd<6000><6001>"
    assert output[output.index("<0>") :] == expected


def test_what_is_kept_is_bounded_and_private(kernel):
    kernel.run(f"native({AT_IMPORT!r})")
    size = "sum(entry.stat().st_size for entry in os.scandir(folder))"
    (folder,) = kernel.journals()
    flood = "for n in range(100): native('step done\\n' * 6000)"
    for _ in range(2):
        assert int(kernel.run(f"folder = {str(folder)!r}\n{flood}\nprint({size})").stdout) < 4_300_000
    assert WINDOWS or stat.S_IMODE(folder.stat().st_mode) == 0o700
    assert "GTX 1060" in kernel.run(f"native({AT_FAILURE!r}){RAISE}").text


@linux_only
def test_an_interrupt_is_silent_and_the_capture_outlives_it(kernel):
    code = f"import time; native({KERAS_LOG!r}); print(end='waiting', flush=True); time.sleep(600)"
    cell = kernel.run(code, on_stdout=kernel.manager.interrupt_kernel)
    assert (cell.errors, cell.shown) == (["KeyboardInterrupt"], [])
    assert "CUBLAS_STATUS_NOT_INITIALIZED" in kernel.run(f"native({AT_FAILURE!r}){RAISE}").text


def test_unloading_leaves_nothing(start):
    kernel = start()
    state = "print(os.fstat(2).st_ino, {k: len(v) for k, v in get_ipython().events.callbacks.items()})"
    before = kernel.run(state).stdout
    kernel.run("%load_ext gpuwhy")
    kernel.run("%reload_ext gpuwhy")
    assert "device-selection" in kernel.run(WRONG_DEVICE).text
    kernel.run("%unload_ext gpuwhy")
    assert kernel.run(state).stdout == before
    assert kernel.run(WRONG_DEVICE).shown == []
    assert kernel.journals() == []
    threads = "import threading; print([t for t in threading.enumerate() if t.name == 'gpuwhy'])"
    wait_until(lambda: kernel.run(threads).stdout == "[]\n")


def test_a_broken_gpuwhy_breaks_no_cell(kernel):
    kernel.run("import gpuwhy; gpuwhy._command.HOME += '-gone'")
    for _ in range(2):
        cell = kernel.run("print('work')" + WRONG_DEVICE)
        assert (cell.stdout, cell.errors, cell.shown) == ("work\n", ["RuntimeError"], [])
    assert kernel.stderr.count("gpuwhy could not explain this cell") == 1


@linux_only
def test_stderr_works_on_after_the_relay_is_killed(kernel):
    pipe = kernel.run("print(os.fstat(2).st_ino)").stdout
    (relay,) = kernel.run("print(open(f'/proc/self/task/{os.getpid()}/children').read())").stdout.split()
    kernel.run(f"os.kill({relay}, 9)")
    wait_until(lambda: kernel.run("print(os.fstat(2).st_ino)").stdout != pipe)
    assert "device-selection" in kernel.run(f"native('still here'){WRONG_DEVICE}").text
    assert kernel.native_output("still here").count("still here") == 1


def test_an_abort_is_explained_once_after_the_restart(kernel, start):
    kernel.run(f"native({AT_IMPORT!r})")
    neighbour = start()
    assert neighbour.run("%load_ext gpuwhy").shown == []
    assert len(kernel.journals()) == 2

    # Holding the interpreter's lock from the write to the end, so that no thread of the kernel could read it.
    write = "libc._write" if WINDOWS else "ctypes.PyDLL(None).write"
    end = "os._exit(3)" if WINDOWS else "import resource; resource.setrlimit(resource.RLIMIT_CORE, (0, 0)); os.abort()"
    kernel.die(f"data = {AT_FAILURE.encode()!r}; {write}(2, data, len(data)); {end}")

    restarted = start()
    loading = restarted.run("%load_ext gpuwhy")
    assert "ended abruptly" in loading.stdout
    assert f"error[{KERAS_CAUSE}]" in loading.text and "GTX 1060" in loading.text
    assert restarted.run("%reload_ext gpuwhy").shown == []

    for living in (neighbour, restarted):
        living.manager.shutdown_kernel()
    assert kernel.journals() == []


def test_a_report_renders_and_the_extension_works_from_its_own_cell(start):
    kernel = start()
    cell = kernel.run(f"%load_ext gpuwhy\nnative({AT_IMPORT + AT_FAILURE!r}){RAISE}")
    assert "GTX 1060" in cell.text
    (shown,) = kernel.run("import gpuwhy; gpuwhy.check(gpu='A100')").shown
    assert "A100" in shown["text/plain"] and "A100" in shown["text/html"]
