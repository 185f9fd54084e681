"""Real Windows DLLs, read by gpuwhy.cmd under Wine. A real Windows Python, also under Wine, says what gets loaded."""

import pytest

from harness.breakages import remove, replace
from harness.reports import libraries, only_report
from harness.wine import windows_path

pytestmark = pytest.mark.environments("windows-tf20")

GTX_1650 = ("--gpu", "GTX 1650", "--driver", "441.22")
WHICH_RUNTIME = """
import ctypes
name = ctypes.create_unicode_buffer(1000)
ctypes.windll.kernel32.GetModuleFileNameW(ctypes.c_void_p(ctypes.WinDLL("cudart64_100.dll")._handle), name, 1000)
print(name.value)
"""


def activated(environment):
    """What `conda activate` puts on the PATH."""
    return [environment.prefix, environment.prefix / "Library/bin"]


@pytest.fixture
def check(windows_gpuwhy):
    def report_on(environment, path):
        command = ("check", "--format", "json", "--env", windows_path(environment.prefix), *GTX_1650)
        return only_report(windows_gpuwhy(*command, path=path))

    return report_on


@pytest.fixture
def really_loads(wine, tmp_path):
    """The file that Python loads for the runtime's name, or its traceback."""
    script, answer = tmp_path / "which_runtime.py", tmp_path / "answer"
    script.write_text(WHICH_RUNTIME)

    def load(environment, path):
        # Python cannot start on the Linux files that Wine passes on as its streams.
        streams = ("<nul", f">{windows_path(answer)}", "2>&1")
        python = windows_path(environment.prefix / "python.exe")
        wine.run("cmd", "/c", python, "-B", windows_path(script), *streams, path=path)
        return answer.read_text().strip()

    return load


def runtime_in(report):
    return libraries(report)["cudart64_100.dll"]


def test_a_healthy_environment_raises_no_alarm(check, really_loads, environment):
    report = check(environment, activated(environment))
    assert (report["cause"], report["findings"]) == ("none", [])
    assert runtime_in(report)["path"] == really_loads(environment, activated(environment))


def test_the_runtime_removed(check, really_loads, clone):
    remove(clone, "cudart64_100.dll")
    assert "WinError 126" in really_loads(clone, activated(clone))
    report = check(clone, activated(clone))
    assert report["cause"] == "library-missing"
    assert "cudart64_100.dll" in str(report["findings"][0])


def test_the_runtime_of_10_1_renamed(check, install, clone):
    replace(clone, "cudart64_100.dll", install("windows-cuda101").file("cudart64_101.dll"))
    report = check(clone, activated(clone))
    assert report["cause"] == "library-mismatch"
    assert runtime_in(report)["version"].startswith("10.1")


def test_a_renamed_runtime_beside_python_shadows_the_right_one(check, really_loads, install, clone):
    impostor = clone.prefix / "cudart64_100.dll"
    impostor.hardlink_to(install("windows-cuda101").file("cudart64_101.dll"))
    path = [clone.prefix / "Library/bin"]
    assert really_loads(clone, path) == windows_path(impostor)
    report = check(clone, path)
    assert (report["cause"], runtime_in(report)["path"]) == ("library-mismatch", windows_path(impostor))


def test_linux_reads_the_same_environment(gpuwhy, install, clone):
    command = ("check", "--format", "json", "--env", clone.prefix, "--os", "windows", *GTX_1650)
    assert only_report(gpuwhy(*command))["cause"] == "none"
    replace(clone, "cudart64_100.dll", install("windows-cuda101").file("cudart64_101.dll"))
    assert only_report(gpuwhy(*command))["cause"] == "library-mismatch"


def test_the_launcher_inspects_as_linux_does(gpuwhy, windows_gpuwhy, environment):
    library = environment.file("_pywrap_tensorflow_internal.pyd")
    (on_windows,) = windows_gpuwhy("inspect", "--format", "json", windows_path(library)).json()["files"]
    (on_linux,) = gpuwhy("inspect", "--format", "json", library).json()["files"]
    assert on_windows["targets"] == on_linux["targets"] != []
